//! What a scene builds, for use outside Tilescope.

use program::Subject;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::general::scene_from_js;
use crate::listing::Listings;
use crate::value::typed;

fn subject(scene: &JsValue) -> Result<Subject, TilescopeError> {
    Ok(judge::vetted(Subject::new(&scene_from_js(scene)?)?)?)
}

#[wasm_bindgen(js_name = romImage, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn rom_image(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<Vec<u8>, TilescopeError> {
    Ok(subject(scene)?.for_lookup()?.image()?)
}

#[wasm_bindgen(js_name = exportSource)]
pub fn export_source(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<String, TilescopeError> {
    Ok(program::export(&scene_from_js(scene)?)?.listing.text.clone())
}

#[wasm_bindgen(js_name = setupNotes)]
pub fn setup_notes(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<Vec<String>, TilescopeError> {
    Ok(subject(scene)?.for_calls()?.notes)
}

#[wasm_bindgen(js_name = listingsOf)]
pub fn listings_of(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<Ts<Listings>, TilescopeError> {
    Ok(typed(&Listings::new(&subject(scene)?.for_lookup()?.units)))
}

#[wasm_bindgen(js_name = standInBios)]
pub fn stand_in_bios(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<Option<Vec<u8>>, TilescopeError> {
    Ok(program::find_machine(&scene_from_js(scene)?.machine)?.stand_in_bios())
}

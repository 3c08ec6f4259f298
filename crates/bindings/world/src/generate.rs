//! Recipes to scenes, and back.

use boundary::{from_js, to_js};
use scene::{Scene, Value, setting_range};
use wasm_bindgen::prelude::*;
use world::{GENERATORS, Setting};

use boundary::TilescopeError;

#[wasm_bindgen(unchecked_return_type = "import('../../api/world.ts').Generator[]")]
pub fn generators() -> JsValue {
    let generators = GENERATORS.iter().enumerate().map(|(place, generator)| {
        let settings = generator.settings.iter().map(|setting| describe(place, setting));
        Value::object(vec![
            ("name", Value::text(generator.name)),
            ("version", Value::Number(generator.version)),
            ("description", Value::text(generator.description)),
            ("settings", Value::List(settings.collect())),
        ])
    });
    to_js(&Value::List(generators.collect()))
}

fn describe(generator: usize, setting: &Setting) -> Value {
    let (lowest, highest) = setting_range(generator, setting.name).unwrap_throw();
    Value::object(vec![
        ("name", Value::text(setting.name)),
        ("label", Value::text(setting.label)),
        ("min", Value::Number(lowest)),
        ("max", Value::Number(highest)),
        ("default", Value::Number(setting.default)),
    ])
}

/// `scene` has a recipe in place of tiles.
#[wasm_bindgen(js_name = expandScene, unchecked_return_type = "import('../document/document.js').Scene")]
pub fn expand_scene(
    #[wasm_bindgen(unchecked_param_type = "unknown")] scene: &JsValue,
) -> Result<JsValue, TilescopeError> {
    Ok(to_js(&world::expand(&from_js(scene)?)?.to_value()))
}

/// Repacks a scene that has a recipe, with edits in place of tiles, unless its size has changed.
#[wasm_bindgen(js_name = packEdits, unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
pub fn pack_edits(scene: &[u8]) -> Result<Option<Vec<u8>>, TilescopeError> {
    let scene = Scene::unpack(scene)?;
    // Beside tiles, a recipe is only a record, and one that cannot be followed does no harm.
    Ok(world::generate(&scene.recipe).ok().and_then(|generated| scene.pack_edits(&generated)))
}

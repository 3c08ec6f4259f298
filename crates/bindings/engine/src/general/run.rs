//! The run of any scene.

use scene::Scene;
use wasm_bindgen::prelude::*;

use super::{TilescopeError, scene_from_js, with_linked_cpu};
use crate::run::Run;

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
    ) -> Result<Run, TilescopeError> {
        Ok(lab::Run::new(&scene_from_js(scene)?)?.into())
    }

    /// Takes an editor's `pack`.
    pub fn unpack(scene: &[u8]) -> Result<Run, TilescopeError> {
        Ok(lab::Run::new(&with_linked_cpu(Scene::unpack(scene)?)?)?.into())
    }
}

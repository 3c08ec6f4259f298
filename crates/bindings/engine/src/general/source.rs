//! What the code editor asks about a user's source.

use scene::Scene;
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::general::scene_from_js;

fn cpu_of(scene: &Scene) -> Result<cpu::Cpu, TilescopeError> {
    Ok(program::find_machine(&scene.machine)?.cpu)
}

/// Our routines with the scene's faults, for the user to take over.
#[wasm_bindgen(js_name = starterSource)]
pub fn starter_source(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<String, TilescopeError> {
    let scene = scene_from_js(scene)?;
    Ok(program::starter_source(cpu_of(&scene)?, &scene)?)
}

/// The user's source as it is assembled, with the patches that are on.
#[wasm_bindgen(js_name = patchedSource)]
pub fn patched_source(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<Option<String>, TilescopeError> {
    let scene = scene_from_js(scene)?;
    Ok(scene.patched_source(cpu_of(&scene)?.id())?)
}

/// The dialect in which the user's source is read, whether it assembles or not.
#[wasm_bindgen(js_name = dialectOf)]
pub fn dialect_of(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<String, TilescopeError> {
    let scene = scene_from_js(scene)?;
    Ok(program::Subject::dialect(program::find_machine(&scene.machine)?, &scene).name.into())
}

#[wasm_bindgen]
pub struct LineCosts(lab::LineCosts);

#[wasm_bindgen]
impl LineCosts {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
    ) -> Result<LineCosts, TilescopeError> {
        Ok(LineCosts(lab::LineCosts::new(&scene_from_js(scene)?)?))
    }

    /// Runs about `steps` more instructions. Returns whether the run is over.
    pub fn advance(&mut self, steps: u32) -> bool {
        self.0.advance(steps)
    }

    /// Five numbers for each line that emits bytes: its number, its bytes, 1 if it holds an
    /// instruction, and its fewest and most cycles, which are 0 if it never ran.
    pub fn lines(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        for cost in self.0.lines() {
            let (fewest, most) = cost.cycles.unwrap_or_default();
            numbers.extend_from_slice(&[cost.line, cost.bytes, cost.is_code.into(), fewest, most]);
        }
        numbers
    }

    /// Whether the source supplies `tile_get`, `tile_set`, `tile_property` and `tile_pixel8`.
    pub fn supplied(&self) -> Vec<u8> {
        tilemap::Routine::ALL.map(|routine| self.0.supplied().contains(&routine).into()).to_vec()
    }
}

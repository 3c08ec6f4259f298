//! What an engine has beyond ordinary runs: any scene's run, and the code editor's needs.

pub mod assemble;
mod check;
mod error;
mod play;
mod run;
mod source;
mod vocabulary;

use cpu::Cpu;
use program::Problem;
use scene::Scene;
use wasm_bindgen::prelude::*;

#[cfg(feature = "tools")]
pub use check::Coverage;
pub use error::TilescopeError;

/// The way in for every scene that JavaScript passes.
pub fn scene_from_js(scene: &JsValue) -> Result<Scene, TilescopeError> {
    with_linked_cpu(Scene::from_value(&boundary::from_js(scene)?)?)
}

fn with_linked_cpu(scene: Scene) -> Result<Scene, TilescopeError> {
    linked(program::find_machine(&scene.machine)?.cpu)?;
    Ok(scene)
}

fn linked(cpu: Cpu) -> Result<Cpu, TilescopeError> {
    if cpu.is_linked() { Ok(cpu) } else { Err(Problem::of_missing_cpu().into()) }
}

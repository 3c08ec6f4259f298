//! The machines that a scene can name.

use boundary::{TilescopeError, to_js};
use machine::{MACHINES, Machine};
use scene::{Scene, Value};
use wasm_bindgen::prelude::*;

use crate::scenes::scene_from_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Machine {
  /** As a scene's `machine` gives it. */
  id: string;
  name: string;
  cpu: Cpu;
  /** The part number, such as 6510. */
  chip: string;
  clockHz: number;
  ramBytes: number;
  /** The file name ending that emulators expect of its ROM image. */
  romExtension: string;
}"#;

pub fn describe(machine: &Machine) -> JsValue {
    to_js(&Value::object(vec![
        ("id", Value::text(machine.id)),
        ("name", Value::text(machine.name)),
        ("cpu", Value::text(machine.cpu.id())),
        ("chip", Value::text(machine.chip)),
        ("clockHz", Value::Number(machine.clock_hz)),
        ("ramBytes", Value::Number(machine.ram_size())),
        ("romExtension", Value::text(machine.extension)),
    ]))
}

pub fn machine_in(scene: &Scene) -> Result<&'static Machine, TilescopeError> {
    Ok(program::find_machine(&scene.machine)?)
}

#[wasm_bindgen(unchecked_return_type = "Machine[]")]
pub fn machines() -> Vec<JsValue> {
    MACHINES.iter().map(describe).collect()
}

#[wasm_bindgen(js_name = machineOf, unchecked_return_type = "Machine")]
pub fn machine_of(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
) -> Result<JsValue, TilescopeError> {
    Ok(describe(machine_in(&scene_from_js(scene)?)?))
}

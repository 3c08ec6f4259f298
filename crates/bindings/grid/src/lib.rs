//! Reading a level from text. Few first results need it, so it is a module of its own.
//!
//! Invariant: this crate only converts.

use boundary::{TilescopeError, to_js};
use scene::Value;
use wasm_bindgen::prelude::*;

extent::declare!(extent::EVERYTHING);

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = readGrid, unchecked_return_type = "{ tiles: number[][]; legend?: import('../document/document.js').Tile[]; notes: string[] }")]
pub fn read_grid(text: &str) -> Result<JsValue, TilescopeError> {
    let grid = scene::read_grid(text)?;
    Ok(to_js(&Value::object(vec![
        ("tiles", Value::tiles(&grid.level)),
        ("legend", grid.legend.as_ref().map_or(Value::Null, Value::legend)),
        ("notes", Value::List(grid.notes.into_iter().map(Value::Text).collect())),
    ])))
}

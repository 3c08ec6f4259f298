//! Single calls of the built-in routines, which lessons check answers against.

use serde::Serialize;
use tilemap::Query;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::general::scene_from_js;
use crate::value::typed;

#[derive(Serialize, Tsify)]
pub struct Reply {
    valid: u8,
    /// The tile or the property byte.
    value: u8,
    column: u32,
    row: u32,
    /// How far from the start of the map it read.
    offset: Option<i32>,
}

#[wasm_bindgen]
pub struct Probe(lab::Probe);

impl Probe {
    fn call(&mut self, query: Query) -> Ts<Reply> {
        let (call, [column, row], offset) = self.0.call(query);
        typed(&Reply { valid: call.answer.valid, value: call.answer.value, column, row, offset })
    }
}

#[wasm_bindgen]
impl Probe {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
    ) -> Result<Probe, TilescopeError> {
        Ok(Probe(lab::Probe::new(&scene_from_js(scene)?)?))
    }

    pub fn cell(&mut self, column: u8, row: u8) -> Ts<Reply> {
        self.call(Query::get(column.into(), row.into()))
    }

    pub fn pixel(&mut self, x: u16, y: u16) -> Ts<Reply> {
        self.call(Query::pixel(x.into(), y.into()))
    }

    pub fn property(&mut self, tile: u8) -> Ts<Reply> {
        self.call(Query::property(tile))
    }
}

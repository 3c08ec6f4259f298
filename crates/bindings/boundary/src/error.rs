//! Bad input is thrown as the API's own error class, which tells it from a bug.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../api/error.ts")]
extern "C" {
    pub type TilescopeError;

    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> TilescopeError;
}

impl From<scene::Error> for TilescopeError {
    fn from(error: scene::Error) -> TilescopeError {
        TilescopeError::new(&error.message)
    }
}

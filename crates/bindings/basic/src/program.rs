//! Programs in and out.

use wasm_bindgen::prelude::*;

use crate::convert::{self, TilescopeError};

#[wasm_bindgen]
pub struct Program(pub(crate) basic::Program);

#[wasm_bindgen]
impl Program {
    /// Reads a listing. A mistake in it is thrown with its line and column in `errors`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Program, TilescopeError> {
        Ok(Program(basic::Program::parse(text)?))
    }

    #[wasm_bindgen(js_name = fromPrg)]
    pub fn from_prg(bytes: &[u8]) -> Result<Program, TilescopeError> {
        Ok(Program(basic::Program::from_prg(bytes)?))
    }

    pub fn text(&self) -> String {
        self.0.to_text()
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn prg(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Expansion")] expansion: &str,
    ) -> Result<Vec<u8>, TilescopeError> {
        Ok(self.0.to_prg(convert::expansion(expansion)?)?)
    }

    /// How it keeps its map.
    #[wasm_bindgen(unchecked_return_type = "Storage")]
    pub fn storage(&self) -> String {
        basic_lab::Storage::of(&self.0).name().into()
    }

    /// The bytes that it takes in memory.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// How many bytes of a `.prg` follow the program. `text` leaves them out.
    #[wasm_bindgen(js_name = appendixSize)]
    pub fn appendix_size(&self) -> usize {
        self.0.appendix_size()
    }
}

/// In the order in which they are looked for.
#[wasm_bindgen]
pub fn keywords() -> Vec<String> {
    basic::KEYWORDS.iter().map(|&(_, word)| word.into()).collect()
}

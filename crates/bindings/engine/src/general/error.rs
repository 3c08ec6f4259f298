//! Bad input is thrown as the API's own error class, which tells it from a bug.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::listing::SourceMessage;
use crate::value::typed;

#[wasm_bindgen(raw_module = "../../api/error.ts")]
extern "C" {
    pub type TilescopeError;

    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> TilescopeError;

    #[wasm_bindgen(constructor)]
    fn with_details(message: &str, details: JsValue) -> TilescopeError;
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ErrorDetails<'a> {
    errors: Vec<SourceMessage>,
    roomier_machine: Option<&'static str>,
    other_machine: Option<&'static str>,
    undefined_names: Vec<&'a str>,
    missing_files: Vec<&'a str>,
    needs_every_cpu: bool,
}

impl From<scene::Error> for TilescopeError {
    fn from(error: scene::Error) -> TilescopeError {
        TilescopeError::new(&error.message)
    }
}

impl From<program::Problem> for TilescopeError {
    fn from(problem: program::Problem) -> TilescopeError {
        let errors = SourceMessage::list(&problem.errors);
        let program::Problem { roomier_machine, other_machine, needs_every_cpu, .. } = problem;
        let [undefined_names, missing_files] = problem.lacks();
        let details = ErrorDetails {
            errors,
            roomier_machine,
            other_machine,
            undefined_names,
            missing_files,
            needs_every_cpu,
        };
        TilescopeError::with_details(&problem.message, typed(&details).into())
    }
}

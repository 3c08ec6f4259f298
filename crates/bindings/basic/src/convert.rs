//! What every call shares: typed results, names of choices, and bad input as the API's error class.

use basic::{Expansion, ListingError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CHOICES: &str = r#"
export type Expansion = "none" | "3k" | "8k" | "16k";
export type Storage = "floats" | "integers" | "bytes";
export type Routine = "get" | "set" | "property" | "position" | "region";
"#;

#[wasm_bindgen(raw_module = "../../api/error.ts")]
extern "C" {
    pub type TilescopeError;

    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> TilescopeError;

    #[wasm_bindgen(constructor)]
    fn placed(message: &str, details: JsValue) -> TilescopeError;
}

#[derive(Serialize, Tsify)]
struct ErrorPlaces {
    errors: Vec<ErrorPlace>,
}

#[derive(Serialize, Tsify)]
struct ErrorPlace {
    line: u32,
    column: u32,
    length: u32,
    message: String,
    hint: &'static str,
    /// Always empty: BASIC has one dialect.
    choices: Vec<&'static str>,
}

impl From<ListingError> for TilescopeError {
    fn from(ListingError { place, message }: ListingError) -> TilescopeError {
        let place = place.map(|(line, column)| ErrorPlace {
            line,
            column,
            length: 1,
            message: message.clone(),
            hint: "",
            choices: Vec::new(),
        });
        TilescopeError::placed(
            &message,
            typed(&ErrorPlaces { errors: Vec::from_iter(place) }).into(),
        )
    }
}

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).ok().unwrap_throw()
}

/// The one of `all` that has a name, in either letter case.
pub fn choose<T: Copy>(
    what: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, TilescopeError> {
    all.iter().copied().find(|&choice| name_of(choice).eq_ignore_ascii_case(name)).ok_or_else(
        || {
            let known: Vec<_> = all.iter().copied().map(name_of).collect();
            TilescopeError::new(&format!("unknown {what} \"{name}\" (known: {})", known.join(", ")))
        },
    )
}

pub fn expansion(name: &str) -> Result<Expansion, TilescopeError> {
    let known = || choose("expansion", name, &Expansion::ALL, Expansion::name);
    Expansion::named(name).map_or_else(known, Ok)
}

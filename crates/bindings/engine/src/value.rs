//! JavaScript's values to and from the engine's.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Cpu, Fault, Scene } from "../document/document.js";"#;

/// Becomes a `Uint8Array` of its own, where a `Vec<u8>` would become an array of numbers.
#[derive(Serialize)]
pub struct Bytes(#[serde(with = "serde_bytes")] pub Vec<u8>);

pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    // Only a number beyond 2^53 can fail, and no type here holds one.
    Ts::from_rust(value).ok().unwrap_throw()
}

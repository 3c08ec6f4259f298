//! The assembler and the disassembler, on their own.

use boundary::from_js;
use cpu::Cpu;
use scene::{Scene, Value};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::{TilescopeError, linked};
use crate::inspect::timeline::Instruction;
use crate::listing::SourceMessage;
use crate::value::{Bytes, typed};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export interface AssemblyOptions {
  dialect?: string;
  files?: Record<string, string | { hex: string } | Uint8Array>;
  define?: Record<string, number | string> | string[];
}"#;

#[derive(Serialize, Tsify)]
pub struct Assembly {
    /// The address of the first byte.
    origin: u32,
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: Bytes,
    notes: Vec<SourceMessage>,
    /// The one in which the source was read.
    dialect: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Survey {
    dialect: &'static str,
    /// For each file that is missing, the paths at which it may be, from the source's folder.
    wanted: Vec<Vec<String>>,
    /// The same for files that others stand for. A host that can look for them should.
    substituted: Vec<Vec<String>>,
}

pub fn find_cpu(id: &str) -> Result<Cpu, TilescopeError> {
    linked(Cpu::from_id(id).ok_or_else(|| scene::Error::unknown("cpu", "CPU", id, &scene::CPUS))?)
}

/// The options are fields of a scene, and are read as such.
fn assembly(cpu: &str, options: &JsValue) -> Result<program::Assembly, TilescopeError> {
    let (cpu, options) = (find_cpu(cpu)?, from_js(options)?);
    let field = |name| (name, options.get(name).clone());
    let convention = ("convention", Value::object(vec![field("define")]));
    let fields = Value::object(vec![field("dialect"), field("files"), convention]);
    Ok(program::Assembly::of(&Scene::from_value(&fields)?, cpu)?)
}

#[wasm_bindgen]
pub fn assemble(
    source: &str,
    cpu: &str,
    #[wasm_bindgen(unchecked_optional_param_type = "AssemblyOptions")] options: &JsValue,
) -> Result<Ts<Assembly>, TilescopeError> {
    let program = assembly(cpu, options)?.assemble(source)?;
    let (notes, dialect) = (SourceMessage::list(&program.notes), program.dialect.name);
    Ok(typed(&Assembly { origin: program.origin, bytes: Bytes(program.bytes), notes, dialect }))
}

/// Throws for bad options, but never for the source.
#[wasm_bindgen]
pub fn survey(
    source: &str,
    cpu: &str,
    #[wasm_bindgen(unchecked_optional_param_type = "AssemblyOptions")] options: &JsValue,
) -> Result<Ts<Survey>, TilescopeError> {
    let program::Outline { dialect, wanted, substituted } = assembly(cpu, options)?.outline(source);
    Ok(typed(&Survey { dialect: dialect.name, wanted, substituted }))
}

#[wasm_bindgen]
pub fn disassemble(
    bytes: &[u8],
    cpu: &str,
    address: u32,
) -> Result<Ts<Instruction>, TilescopeError> {
    Ok(Instruction::at(find_cpu(cpu)?, bytes, address))
}

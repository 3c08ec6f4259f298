//! Tiles' pictures, and the arithmetic of a sheet of characters.
//!
//! Invariant: this crate only converts.

mod looks;
mod sheet;

extent::declare!(extent::EVERYTHING);

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

//! BASIC as JavaScript sees it.
//!
//! Invariant: this crate only converts. Every decision is made in the crates below it.

mod convert;
mod experiments;
mod level;
mod program;
mod session;
mod state;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

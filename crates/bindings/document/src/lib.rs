//! Scenes as JavaScript sees them: their edits, links and machines. It has no processor.
//! Of the two programs in `src/bin`, the small one reads only the fields that most scenes have.
//!
//! Invariant: this crate only converts. Every decision is made in the crates below it.

mod editor;
mod machines;
mod scenes;

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

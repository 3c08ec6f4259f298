//! The engines as JavaScript sees them. Features choose what one can do, and each program in
//! `src/bin` chooses its processor.
//!
//! Invariant: this crate only converts. Every decision is made in the crates below it.

mod listing;
mod placement;
mod report;
mod run;
mod value;

#[cfg(feature = "inspect")]
mod inspect;

#[cfg(feature = "general")]
mod general;

#[cfg(feature = "tools")]
mod tools;

pub use {cpu::Cpu, extent};

pub const IS_GENERAL: bool = cfg!(feature = "general");

/// Makes a program the module for one processor or, without one, for all.
#[macro_export]
macro_rules! module {
    () => { $crate::module!(@ $crate::extent::EVERY_CPU); };
    ($cpu:ident) => { $crate::module!(@ 1 << $crate::Cpu::$cpu as u8); };
    (@ $cpus:expr) => {
        $crate::extent::program!($crate::extent::Extent { cpus: $cpus, is_general: $crate::IS_GENERAL });
    };
}

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

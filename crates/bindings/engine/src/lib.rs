//! The engines as JavaScript sees them. Features choose what one can do, and each program in
//! `src/bin` chooses its processor.
//!
//! Invariant: this crate only converts. Every decision is made in the crates below it.

#[cfg(feature = "run")]
mod listing;
#[cfg(feature = "run")]
mod placement;
#[cfg(feature = "run")]
mod report;
#[cfg(feature = "run")]
mod run;
#[cfg(feature = "run")]
mod value;

#[cfg(feature = "play")]
mod play;

#[cfg(feature = "inspect")]
mod inspect;

#[cfg(feature = "general")]
mod general;

#[cfg(feature = "tools")]
mod tools;

pub use {cpu::Cpu, extent};

pub const SCENES: extent::Scenes = match (cfg!(feature = "run"), cfg!(feature = "play")) {
    (true, true) => extent::Scenes::General,
    (false, true) => extent::Scenes::Games,
    _ => extent::Scenes::Ordinary,
};

/// Makes a program the module for one processor or, without one, for all.
#[macro_export]
macro_rules! module {
    () => { $crate::module!(@ $crate::extent::EVERY_CPU); };
    ($cpu:ident) => { $crate::module!(@ 1 << $crate::Cpu::$cpu as u8); };
    (@ $cpus:expr) => {
        $crate::extent::program!($crate::extent::Extent { cpus: $cpus, scenes: $crate::SCENES });
    };
}

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

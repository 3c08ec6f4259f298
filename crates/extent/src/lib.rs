//! How much of the engine a WASM module holds.
//!
//! Each module answers with [`declare!`], and the linker then drops all code behind a test that it
//! fails. Cargo features would do the same, but would compile every crate again for each module.
//!
//! Invariant: a module refuses what lies beyond its extent, and never gives another result for it.
//! Outside WASM, the extent is everything.

#[derive(Clone, Copy)]
pub struct Extent {
    /// [`EVERY_CPU`], or the bit of one processor, counted as in `Cpu::ALL`.
    pub cpus: u8,
    /// Without this, it reads only the fields that `scene::reads_field` allows, and runs only
    /// the scenes that `Scene::is_ordinary` describes.
    pub is_general: bool,
}

pub const EVERY_CPU: u8 = u8::MAX;

pub const EVERYTHING: Extent = Extent { cpus: EVERY_CPU, is_general: true };

#[cfg(not(target_family = "wasm"))]
const TILESCOPE_EXTENT: Extent = EVERYTHING;

#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
// Safety: only `declare!` defines it, with this type.
unsafe extern "Rust" {
    safe static TILESCOPE_EXTENT: Extent;
}

/// Gives a module its extent. One that asks for it without this does not link.
#[macro_export]
macro_rules! declare {
    ($extent:expr) => {
        #[unsafe(no_mangle)]
        static TILESCOPE_EXTENT: $crate::Extent = $extent;
    };
}

/// As [`declare!`], for a module that is built as a program, so that a package can have several.
#[macro_export]
macro_rules! program {
    ($extent:expr) => {
        $crate::declare!($extent);

        #[cfg(not(target_family = "wasm"))]
        fn main() {}
    };
}

#[inline(always)]
pub fn cpus() -> u8 {
    TILESCOPE_EXTENT.cpus
}

#[inline(always)]
pub fn is_general() -> bool {
    TILESCOPE_EXTENT.is_general
}

/// For what an ordinary scene never has. It tells the linker so.
#[inline(always)]
pub fn if_general<T>(option: Option<T>) -> Option<T> {
    if is_general() { option } else { None }
}

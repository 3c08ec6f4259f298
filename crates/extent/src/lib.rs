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
    pub scenes: Scenes,
}

/// A module that is not general reads only the fields that `scene::reads_field` allows.
#[derive(Clone, Copy)]
pub enum Scenes {
    /// It runs those that `Scene::is_ordinary` describes.
    Ordinary,
    /// It plays those that `Scene::is_simple` describes.
    Games,
    General,
}

pub const EVERY_CPU: u8 = u8::MAX;

pub const EVERYTHING: Extent = Extent { cpus: EVERY_CPU, scenes: Scenes::General };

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
    matches!(TILESCOPE_EXTENT.scenes, Scenes::General)
}

/// Whether it runs the diagnostic.
#[inline(always)]
pub fn runs() -> bool {
    !matches!(TILESCOPE_EXTENT.scenes, Scenes::Games)
}

/// Whether it plays games, and so has single calls, generated routines and a game's fields.
#[inline(always)]
pub fn plays() -> bool {
    !matches!(TILESCOPE_EXTENT.scenes, Scenes::Ordinary)
}

/// For what an ordinary scene never has. It tells the linker so.
#[inline(always)]
pub fn if_general<T>(option: Option<T>) -> Option<T> {
    if is_general() { option } else { None }
}

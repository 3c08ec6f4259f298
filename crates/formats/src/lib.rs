//! Other programs' level files, in and out.
//!
//! Invariant: nothing here touches a file, and whatever is changed or left out leaves a note.

mod about;
mod art;
mod canvas;
mod character_map;
mod csv;
mod ctm;
mod export;
mod format;
mod import;
mod json;
mod ldtk;
mod listing;
mod map;
mod marks;
mod memory;
mod nes;
mod options;
mod pico8;
mod picture;
mod raw;
mod screenshot;
mod stacks;
mod tiled;
mod tileset;

pub use art::Console;
pub use export::{ArtSource, Export, ExportOptions, export};
pub use format::{FORMATS, Format};
pub use import::{Cure, Refusal, import};
pub use json::value_of;
pub use options::{ImportOptions, Report};
pub use raw::Suggestion;

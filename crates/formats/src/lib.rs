//! Other programs' level files, in and out.
//!
//! Invariant: nothing here touches a file, and whatever is changed or left out leaves a note.

mod about;
mod art;
mod canvas;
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
mod nametable;
mod picture;
mod raw;
mod stacks;
mod tiled;

pub use export::{ArtSource, Export, ExportOptions, export};
pub use format::{FORMATS, Format};
pub use import::{Cure, ImportOptions, Refusal, Report, import};
pub use json::value_of;

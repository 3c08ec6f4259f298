//! A level, its layout and the four queries on it: the reference that emulated routines are judged against.
//!
//! Invariant: this crate shares no code with the assembler, the CPUs or the routines.

mod art;
mod checks;
mod geometry;
mod layout;
mod legend;
mod level;
pub mod lines;
mod picture;
mod query;
mod reference;
mod region;
mod sheet;
mod verdict;

pub use art::{Art, Colour, Glyph, Line, Look, MAX_DITHER};
pub use checks::{CHECKS, FINISHED, Keeps, Script, Step, UNTOUCHED};
pub use geometry::{Edges, Geometry};
pub use layout::{Arrangement, Form, Layout, PRESETS, Preset, Spot, Stored, Stride};
pub use legend::{BLOCKING, EXIT, HAZARD, Legend, Tile};
pub use level::{Level, MAX_CELLS, MAX_SIDE};
pub use picture::{MAX_PICTURE_SIDE, Paint, Picture};
pub use query::{Answer, Cell, Map, Query, Routine};
pub use reference::{Expected, Reference};
pub use region::{Anchor, Region, Shift};
pub use sheet::{CharacterSteps, PixelSteps, Sheet, TileSteps};
pub use verdict::Verdict;

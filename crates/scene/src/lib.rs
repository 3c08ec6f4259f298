//! The document that files, links, embeds and the API all carry.
//!
//! Invariant: a scene holds the user's inputs, never results, and knows no CPU or machine but by name.

mod assembly;
mod convention;
mod document;
mod edit;
mod error;
mod fault;
mod field;
mod from_value;
mod grid;
mod hex;
mod history;
mod layout;
mod legend;
mod numeral;
mod ordinary;
mod pack;
mod patch;
mod recipe;
mod schema;
mod shape;
mod sheet;
mod simple;
mod steps;
mod to_value;
mod value;
mod version;
mod views;

pub use assembly::{DIALECTS, Dialects, File, dialects_of};
pub use convention::{Convention, Conventions};
pub use document::{
    CPUS, MAX_REGIONS, MAX_SPAWNS, MAX_TEXT_BYTES, Patch, SIZE_LIMIT, Scene, Source, Strategy,
    implied_legend,
};
pub use error::{Error, counted, quoted};
pub use fault::{Fault, Faults};
pub use from_value::{read_legend, read_sheet, reads_field};
pub use grid::{
    EMPTY, FLIPS, Grid, Ids, MAX_GRID_CELLS, Numbers, read_grid, read_numbers, too_big, write_grid,
};
pub use history::History;
pub use numeral::parse as parse_number;
pub use pack::unpack_fields;
pub use recipe::{GENERATORS, KEEP, PIECES, setting_range};
pub use schema::typescript;
pub use value::Value;
pub use views::VIEWS;

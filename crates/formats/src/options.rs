//! What can be asked of a reader, and what it tells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::art::Console;
use crate::raw::Suggestion;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ImportOptions {
    /// The cells in a row, for files that do not say.
    pub width: Option<u32>,
    /// The rows, where a layout hides them.
    pub height: Option<u32>,
    /// The bytes before the cells.
    pub skip: Option<u32>,
    /// The bits in a cell: 1, 2, 4, 8 or 16.
    pub bits: Option<u8>,
    /// As a scene gives it. Raw bytes and listings are read through it, and any scene gets it.
    pub layout: Option<serde_json::Value>,
    /// Without it, the order that explains the bytes best.
    pub big_endian: Option<bool>,
    /// Each is a name from the report, or a place in its list, from 1.
    pub layer: Option<String>,
    pub level: Option<String>,
    /// The ID for empty cells.
    pub empty: Option<u8>,
    /// Column, row, width and height.
    pub region: Option<[u32; 4]>,
    /// Reads the numbers of one layer as they are: no pictures, and no objects among the cells.
    pub bare: bool,
    /// In pixels, across and down. A screenshot or a tileset is cut by it, and the scene gets it.
    pub cell_size: Option<[u16; 2]>,
    /// Where the first cell of a screenshot or a tileset starts.
    pub margin: Option<[u16; 2]>,
    /// The pixels between a tileset's tiles.
    pub spacing: Option<u16>,
    /// Pictures for the tiles: a PNG, or a console's characters.
    #[serde(skip)]
    pub tileset: Option<Vec<u8>>,
    /// Whose characters those are. Without it, the likelier.
    pub console: Option<Console>,
    /// The NES's colour numbers.
    #[serde(skip)]
    pub palette: Option<Vec<u8>>,
    /// The tileset's tile that ID 0 shows.
    pub first_tile: Option<u32>,
    /// Also takes the tileset's tiles that the level does not use.
    pub every_tile: bool,
    /// Other files, by the path that the main file gives. Text is in UTF-8.
    #[serde(skip)]
    pub files: BTreeMap<String, Vec<u8>>,
    /// The text of a Tiled project, which no map names.
    pub project: Option<String>,
}

/// What was learnt about a file, even if it was then refused.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// What was changed, assumed or left out.
    pub notes: Vec<String>,
    /// The choices on offer, and those that were made.
    pub layers: Vec<String>,
    pub levels: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// Other files that were wanted and not given.
    pub missing: Vec<String>,
    /// Columns and rows, before any region is cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<[u64; 2]>,
    /// Ways to read raw bytes, the likeliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Suggestion>,
    /// What these options came to, where they applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell_size: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spacing: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub console: Option<Console>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_tile: Option<u32>,
}

//! A level with its switches, its listing and its cost in memory.

use basic_lab::{Setup, Storage, Stride};
use serde::Serialize;
use tilemap::{Legend, Tile};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{self, TilescopeError, choose, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    text: String,
    /// The line of the text, from 1, that the broken stride changed.
    faulty_line: Option<u32>,
}

/// In bytes.
#[derive(Serialize, Tsify)]
pub struct Cost {
    /// What is free at power-on.
    capacity: u16,
    /// The tokenised listing, with the level as DATA.
    program: u32,
    /// The map alone, unless it fits no machine even then.
    map: Option<u16>,
    /// What is free when the program has run, or else the message that ended it.
    free: Option<u16>,
    error: Option<String>,
}

#[wasm_bindgen]
pub struct Level(pub(crate) Setup);

fn storage(name: &str) -> Result<Storage, TilescopeError> {
    choose("storage", name, &Storage::ALL, Storage::name)
}

#[wasm_bindgen]
impl Level {
    /// `properties` are the legend's, with the exit open.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: u16,
        height: u16,
        cells: Vec<u8>,
        properties: &[u8],
    ) -> Result<Level, TilescopeError> {
        if width.max(height) > 255 {
            return Err(TilescopeError::new("the BASIC listing takes up to 255 × 255 cells"));
        }
        let tiles = properties.iter().map(|&property| Tile { property, ..Tile::plain(0) });
        let parts = tilemap::Level::new(width, height, cells).zip(Legend::new(tiles.collect()));
        let (level, mut legend) = parts.ok_or_else(|| {
            TilescopeError::new("a level needs width × height cells, and 1 to 256 properties")
        })?;
        legend.extend_to(level.highest_id());
        Ok(Level(Setup { level, legend, ..Setup::default() }))
    }

    #[wasm_bindgen(js_name = sampleRoom)]
    pub fn sample_room() -> Level {
        Level(Setup::sample_room())
    }

    pub fn width(&self) -> u8 {
        self.0.level.width() as u8
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0.level.cells().to_vec()
    }

    /// A broken stride is `stride`, or else the width less 1.
    #[wasm_bindgen(js_name = setSwitches)]
    pub fn set_switches(&mut self, closed_exit: bool, broken_stride: bool, stride: Option<u32>) {
        self.0.closed_exit = closed_exit;
        self.0.stride = if broken_stride {
            stride.map_or(Stride::OneShort, Stride::Fixed)
        } else {
            Stride::Width
        };
    }

    pub fn listing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Storage")] kept_as: &str,
    ) -> Result<Ts<Listing>, TilescopeError> {
        let listing = basic_lab::Listing::new(&self.0, storage(kept_as)?);
        Ok(typed(&Listing { text: listing.text, faulty_line: listing.faulty_line }))
    }

    /// One reading of the memory gauge, from a run of our listing.
    pub fn cost(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Storage")] kept_as: &str,
        #[wasm_bindgen(unchecked_param_type = "Expansion")] expansion: &str,
    ) -> Result<Ts<Cost>, TilescopeError> {
        let expansion = convert::expansion(expansion)?;
        let cost = basic_lab::measure(&self.0, storage(kept_as)?, expansion);
        Ok(typed(&Cost {
            capacity: expansion.capacity(),
            program: cost.program as u32,
            map: cost.map,
            free: cost.outcome.ok(),
            error: cost.outcome.err().map(|failure| failure.to_string()),
        }))
    }
}

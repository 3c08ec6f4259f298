//! The tiles' pictures. The page draws them, as it does for every other view.

use super::CELL;
use super::pixels::{DARK, Pixel};

#[derive(Clone)]
pub struct Tileset {
    /// A cell in the frame's pixels. The camera counts 8 to a side, whatever this is.
    pub(super) cell: (i32, i32),
    /// By tile ID: each variant in turn, row by row.
    tiles: Vec<Vec<Pixel>>,
    blank: Vec<Pixel>,
}

impl Tileset {
    /// `variants` says how many of the pictures in `pixels` each tile has.
    /// None if the two disagree, or if a cell is too small for a letter.
    pub fn new(cell: (u16, u16), variants: &[u8], mut pixels: &[Pixel]) -> Option<Tileset> {
        let area = usize::from(cell.0) * usize::from(cell.1);
        let tile = |&count: &u8| Some(pixels.split_off(..usize::from(count) * area)?.to_vec());
        let tiles = variants.iter().map(tile).collect::<Option<_>>()?;
        let cell = (i32::from(cell.0), i32::from(cell.1));
        let is_right = pixels.is_empty() && cell.0.min(cell.1) >= CELL;
        is_right.then(|| Tileset { cell, tiles, blank: vec![DARK; area] })
    }

    pub(super) fn blank(&self) -> &[Pixel] {
        &self.blank
    }

    /// All of a tile's variants, or a blank cell if it has none.
    pub(super) fn variants(&self, id: u8) -> &[Pixel] {
        self.tiles.get(usize::from(id)).filter(|all| !all.is_empty()).unwrap_or(&self.blank)
    }

    pub(super) fn picture(&self, id: u8, variant: usize) -> &[Pixel] {
        let (all, area) = (self.variants(id), self.blank.len());
        &all[variant * area % all.len()..][..area]
    }
}

/// Blank cells, for a camera that nobody looks through.
impl Default for Tileset {
    fn default() -> Tileset {
        Tileset { cell: (CELL, CELL), tiles: Vec::new(), blank: vec![DARK; (CELL * CELL) as usize] }
    }
}

//! An editor's layers and objects, piled up cell by cell. A level has one tile in a cell, so each
//! different pile becomes a tile.

mod flatten;
mod layer_marks;

use std::collections::BTreeMap;

use scene::MAX_SPAWNS;
use tilemap::{Cell, Paint, Tile};

use crate::art::{Gallery, Sprite};
use crate::canvas::Rectangle;
use crate::import::{Cure, Refusal};
use crate::marks::Marks;

/// The choice of a layer that reads them all.
pub const ALL_LAYERS: &str = "All layers";

const MAX_PILES: usize = 100_000;
const MAX_PLACINGS: i64 = 8_000_000;

/// A tile or an object of the file, in one layer and one way round.
pub struct Piece {
    /// Its place among the layers.
    pub layer: usize,
    /// The tile ID that it has in the file.
    pub number: Option<u32>,
    pub flips: u32,
    pub tile: Tile,
    /// The marks that the file sets or clears outright, so that no name can give them.
    pub stated: Marks,
    pub sprite: Option<Sprite>,
}

impl Piece {
    pub fn new(layer: usize, number: Option<u32>, marks: Marks) -> Piece {
        let mut tile = Tile::new(marks.name(), 0);
        marks.apply(&mut tile);
        Piece { layer, number, flips: 0, tile, stated: Marks::NONE, sprite: None }
    }
}

/// A piece, as one cell has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    piece: usize,
    /// Of its sprite, in pixels from that of the cell.
    corner: [i64; 2],
    /// Otherwise its sprite only hangs over the cell.
    is_home: bool,
}

pub struct Stacks {
    pub window: Rectangle,
    /// In pixels.
    pub cell: [i64; 2],
    pub gallery: Gallery,
    /// Behind all layers.
    pub background: Option<Paint>,
    pub spawns: Vec<Cell>,
    layers: Vec<String>,
    /// For each layer, how many cells have been given a piece of it.
    filled: Vec<usize>,
    pieces: Vec<Piece>,
    /// Each pile but the empty one, 0: the pile below, and the part on top of that.
    piles: Vec<(usize, Part)>,
    known: BTreeMap<(usize, Part), usize>,
    /// The pile that each piece last topped. It most often makes the same one again.
    latest_piles: Vec<usize>,
    /// The pile in each cell of the window.
    cells: Vec<usize>,
    placings: i64,
}

fn too_varied() -> Refusal {
    Cure::Region.of("this map has too many different tiles: the limit is 256")
}

impl Stacks {
    pub fn new(window: Rectangle, cell: [i64; 2], gallery: Gallery) -> Stacks {
        Stacks {
            window,
            cell: cell.map(|side| side.clamp(1, 1 << 16)),
            gallery,
            background: None,
            spawns: Vec::new(),
            layers: Vec::new(),
            filled: Vec::new(),
            pieces: Vec::new(),
            piles: Vec::new(),
            known: BTreeMap::new(),
            latest_piles: Vec::new(),
            cells: vec![0; (window.width * window.height) as usize],
            placings: 0,
        }
    }

    pub fn add_layer(&mut self, name: &str) -> usize {
        self.layers.push(name.into());
        self.filled.push(0);
        self.layers.len() - 1
    }

    pub fn add(&mut self, piece: Piece) -> Result<usize, Refusal> {
        self.pieces.push(piece);
        self.latest_piles.push(0);
        if self.pieces.len() > MAX_PILES { Err(too_varied()) } else { Ok(self.pieces.len() - 1) }
    }

    /// Says whether the cell is in the level.
    pub fn add_spawn(&mut self, x: i64, y: i64) -> bool {
        let cell = Rectangle::cell(x, y).region_in(self.window, "");
        let cell = cell.filter(|_| self.spawns.len() < MAX_SPAWNS);
        cell.map(|cell| self.spawns.push(Cell::new(cell.column, cell.row))).is_some()
    }

    /// Puts a piece on top of the `home` cells. Its sprite starts at the map's pixel `corner`.
    pub fn put(&mut self, piece: usize, home: Rectangle, corner: [i64; 2]) -> Result<(), Refusal> {
        let [across, down] = self.cell;
        let drawn = self.pieces[piece].sprite.map(|Sprite { size: [width, height], .. }| {
            let (x, y) = (corner[0].div_euclid(across), corner[1].div_euclid(down));
            let right = (corner[0] + width - 1).div_euclid(across);
            let bottom = (corner[1] + height - 1).div_euclid(down);
            Rectangle { x, y, width: right + 1 - x, height: bottom + 1 - y }
        });
        let reach = drawn.map_or(home, |drawn| drawn.union(home));
        let Some(reach) = reach.overlap(self.window) else { return Ok(()) };
        self.placings += reach.width * reach.height;
        if self.placings > MAX_PLACINGS {
            return Err(Cure::Region.of("this map's layers hold over 8 million tiles in all"));
        }
        for y in reach.y..reach.y + reach.height {
            for x in reach.x..reach.x + reach.width {
                let offset = [corner[0] - x * across, corner[1] - y * down];
                let is_home = reach == home || home.overlap(Rectangle::cell(x, y)).is_some();
                let part = Part { piece, corner: drawn.map_or([0; 2], |_| offset), is_home };
                let at = ((y - self.window.y) * self.window.width + x - self.window.x) as usize;
                self.filled[self.pieces[piece].layer] += usize::from(is_home);
                self.cells[at] = self.pile((self.cells[at], part))?;
            }
        }
        Ok(())
    }

    fn pile(&mut self, pile: (usize, Part)) -> Result<usize, Refusal> {
        let latest = &mut self.latest_piles[pile.1.piece];
        if *latest == 0 || self.piles[*latest - 1] != pile {
            *latest = *self.known.entry(pile).or_insert_with(|| {
                self.piles.push(pile);
                self.piles.len()
            });
        }
        if self.piles.len() > MAX_PILES { Err(too_varied()) } else { Ok(*latest) }
    }

    /// Puts an object in the cells whose middles its box holds, or else under its own middle. Its
    /// sprite is stretched over them. A spawn or a coin takes one cell. Says whether any is in the level.
    pub fn put_object(
        &mut self,
        mut piece: Piece,
        marks: Marks,
        [near, far]: [[f64; 2]; 2],
    ) -> Result<bool, Refusal> {
        let is_single = marks.has(Marks::SPAWN) || marks.has(Marks::COIN);
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let [near, far] = [near, far].map(|it| it[axis] / self.cell[axis] as f64);
            let whole = |number: f64| i64::from(number.floor() as i32);
            match (whole(near + 0.5), whole(far + 0.5)) {
                (first, end) if end > first && !is_single => (first, (end - first).min(8192)),
                _ => (whole(near.midpoint(far)), 1),
            }
        });
        if marks.has(Marks::SPAWN) {
            return Ok(self.add_spawn(x, y));
        }
        let [across, down] = self.cell;
        piece.sprite =
            piece.sprite.map(|it| Sprite { size: [width * across, height * down], ..it });
        let is_same = |other: &Piece| {
            (other.layer, other.number, other.flips, &other.tile, other.sprite)
                == (piece.layer, piece.number, piece.flips, &piece.tile, piece.sprite)
        };
        let latest = self.pieces.iter().enumerate().rev().take(64);
        let known = latest.into_iter().find(|(_, other)| is_same(other)).map(|(place, _)| place);
        let piece = known.map_or_else(|| self.add(piece), Ok)?;
        let home = Rectangle { x, y, width, height };
        self.put(piece, home, [x * across, y * down])?;
        Ok(home.overlap(self.window).is_some())
    }
}

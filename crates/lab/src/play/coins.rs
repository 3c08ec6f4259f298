//! Which coins are left. A game keeps such a list where its map is in ROM or packed, and so does this one.

use scene::Scene;
use tilemap::{Cell, Map, Tile};

pub struct Coins {
    /// Cells in row order, each with whether its coin is still there.
    cells: Vec<(u32, bool)>,
    pub taken: Vec<u32>,
    /// For each tile that does nothing, how many cells hold it. For the others, none.
    plain: Vec<Option<u32>>,
    is_coin: Vec<bool>,
}

impl Coins {
    pub fn of(scene: &Scene) -> Coins {
        let (tiles, mut counts) = (scene.legend.tiles(), [0u32; 256]);
        let mut cells = Vec::new();
        for (cell, &id) in (0..).zip(scene.level.cells()) {
            counts[usize::from(id)] += 1;
            if tiles[usize::from(id)].coin {
                cells.push((cell, true));
            }
        }
        let count =
            |(tile, count): (&Tile, u32)| (!tile.coin && !tile.has_effect()).then_some(count);
        let plain = tiles.iter().zip(counts).map(count).collect();
        let is_coin = tiles.iter().map(|tile| tile.coin).collect();
        Coins { cells, taken: Vec::new(), plain, is_coin }
    }

    /// The tile that a coin leaves behind: of those that do nothing, the commonest around it, and
    /// then in the level.
    pub fn blank(&self, map: &Map, Cell { column, row }: Cell) -> u8 {
        let near = |at: u16, by: u16| (at + by).wrapping_sub(1);
        let around =
            Cell::all(3, 3).map(|by| Cell::new(near(column, by.column), near(row, by.row)));
        let around = Vec::from_iter(around.filter_map(|cell| map.get(cell)));
        let rank = |(id, count): (u8, &Option<u32>)| {
            Some((around.iter().filter(|&&tile| tile == id).count(), (*count)?, !id))
        };
        (0..=u8::MAX).zip(&self.plain).filter_map(rank).max().map_or(0, |best| !best.2)
    }

    pub fn total(&self) -> usize {
        self.cells.len()
    }

    pub fn are_gone(&self) -> bool {
        self.taken.len() == self.cells.len()
    }

    pub fn is_coin(&self, tile: Option<u8>) -> bool {
        tile.and_then(|tile| self.is_coin.get(usize::from(tile))) == Some(&true)
    }

    pub fn left(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().filter(|coin| coin.1).map(|coin| coin.0)
    }

    /// Returns whether the cell still had a coin.
    pub fn take(&mut self, cell: u32) -> bool {
        let Ok(at) = self.cells.binary_search_by_key(&cell, |coin| coin.0) else { return false };
        let was_there = std::mem::take(&mut self.cells[at].1);
        self.taken.extend(was_there.then_some(cell));
        was_there
    }
}

//! Which coins are left. A game keeps such a list where its map is in ROM or packed, and so does this one.

use scene::Scene;

pub struct Coins {
    /// Cells in row order, each with whether its coin is still there.
    cells: Vec<(u32, bool)>,
    pub taken: Vec<u32>,
    /// The tile that a coin leaves behind: the commonest that does nothing.
    pub blank: u8,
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
        let plain = (0..tiles.len()).filter(|&id| !tiles[id].coin && !tiles[id].has_effect());
        let blank = plain.rev().max_by_key(|&id| counts[id]).unwrap_or(0) as u8;
        let is_coin = tiles.iter().map(|tile| tile.coin).collect();
        Coins { cells, taken: Vec::new(), blank, is_coin }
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

//! What each tile ID means.

use crate::Art;

/// Property bits of the sample levels. The routines give them no meaning.
pub const BLOCKING: u8 = 1;
pub const HAZARD: u8 = 2;
pub const EXIT: u8 = 4;

const STANDARD: [(&str, u8); 4] =
    [("floor", 0), ("wall", BLOCKING), ("hazard", HAZARD), ("exit", EXIT)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub name: String,
    pub property: u8,
    /// What a step onto this tile costs: at least 1.
    pub cost: u8,
    /// Whether it blocks sight.
    pub cover: bool,
    /// Whether it stands for a cell with no tile. At most one in a legend does.
    pub empty: bool,
    /// Whether a player collects it.
    pub coin: bool,
    pub art: Art,
}

impl Tile {
    pub fn new(name: &str, property: u8) -> Tile {
        let art = Art::default();
        Tile { name: name.into(), property, cost: 1, cover: false, empty: false, coin: false, art }
    }

    pub fn empty() -> Tile {
        Tile { empty: true, ..Tile::new("empty", 0) }
    }

    /// Whether it blocks, hurts or is an exit.
    pub fn has_effect(&self) -> bool {
        self.property & (BLOCKING | HAZARD | EXIT) != 0
    }

    /// A tile with no properties, named after its ID.
    pub fn plain(id: u8) -> Tile {
        Tile::new(&format!("tile {id}"), 0)
    }
}

/// One to 256 tiles, indexed by ID.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend(Vec<Tile>);

impl Default for Legend {
    /// Floor, wall, hazard and exit.
    fn default() -> Legend {
        Legend(STANDARD.map(|(name, property)| Tile::new(name, property)).into())
    }
}

impl Legend {
    /// `None` unless there are 1 to 256 tiles.
    pub fn new(tiles: Vec<Tile>) -> Option<Legend> {
        (1..=256).contains(&tiles.len()).then_some(Legend(tiles))
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.0
    }

    pub fn highest_id(&self) -> u8 {
        (self.0.len() - 1) as u8
    }

    /// Adds plain tiles until `id` has an entry.
    pub fn extend_to(&mut self, id: u8) {
        while self.highest_id() < id {
            self.0.push(Tile::plain(self.highest_id() + 1));
        }
    }

    /// Adds plain tiles before it, if need be.
    pub fn set(&mut self, id: u8, tile: Tile) {
        self.extend_to(id);
        self.0[usize::from(id)] = tile;
    }

    /// The tile that stands for a cell with none.
    pub fn empty(&self) -> Option<u8> {
        self.0.iter().position(|tile| tile.empty).map(|id| id as u8)
    }

    /// The lowest ID with the exit bit.
    pub fn exit(&self) -> Option<u8> {
        self.0.iter().position(|tile| tile.property & EXIT != 0).map(|id| id as u8)
    }

    /// The tile that the diagnostic writes: the exit or, where there is none, the highest ID.
    pub fn exit_or_highest(&self) -> u8 {
        self.exit().unwrap_or(self.highest_id())
    }

    /// The property table. Closing the exit adds blocking to each tile with the exit bit.
    pub fn properties(&self, closed_exit: bool) -> Vec<u8> {
        let closing = |property| if closed_exit && property & EXIT != 0 { BLOCKING } else { 0 };
        self.0.iter().map(|tile| tile.property | closing(tile.property)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_blocks_every_exit_and_nothing_else() {
        let mut legend = Legend::default();
        legend.extend_to(5);
        legend.tiles_mut()[5].property = EXIT | HAZARD;
        assert_eq!(legend.properties(false), [0, 1, 2, 4, 0, 6]);
        assert_eq!(legend.properties(true), [0, 1, 2, 5, 0, 7]);
        assert_eq!(legend.exit(), Some(3));
    }

    #[test]
    fn the_highest_id_stands_in_for_a_missing_exit() {
        let legend = Legend::new(vec![Tile::plain(0), Tile::plain(1)]).unwrap();
        assert_eq!((legend.exit(), legend.exit_or_highest()), (None, 1));
    }

    #[test]
    fn a_legend_holds_1_to_256_tiles() {
        assert_eq!(Legend::new(Vec::new()), None);
        assert_eq!(Legend::new(vec![Tile::plain(0); 257]), None);
        let mut legend = Legend::default();
        legend.extend_to(255);
        assert_eq!(legend.tiles()[255].name, "tile 255");
    }
}

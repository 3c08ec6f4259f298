//! The games that the small players run, in a form that takes next to no code to read.

use tilemap::{Cell, Geometry, Legend, Level, Tile};

use crate::views::VIEW_FIELDS;
use crate::{Scene, Strategy, Value};

impl Scene {
    /// Whether, on this CPU, its map is a byte per cell in RAM, and right routines of ours read it.
    /// The level and its cells may have any size.
    pub fn is_simple(&self, cpu: &str) -> bool {
        let usual = Geometry { cell_size: self.geometry.cell_size, ..Geometry::default() };
        self.source(cpu).is_none()
            && self.convention(cpu).is_none()
            && self.strategy == Strategy::Add
            && self.map_at.is_none()
            && self.geometry == usual
            && self.layout.is_plain()
            && self.formula.is_none()
            && self.faults.is_empty()
    }

    /// All that the game of a simple scene depends on. These bytes are never stored.
    pub fn game_brief(&self) -> Vec<u8> {
        let ([across, down], spawn) = (self.geometry.cell_size, self.spawns.first());
        let Cell { column, row } = spawn.copied().unwrap_or(Cell::new(u16::MAX, 0));
        let (width, height, movement) = (self.level.width(), self.level.height(), self.movement());
        let (highest, is_closed) = (self.legend.highest_id().into(), self.closed_exit.into());
        let head =
            [width, height, across, down, column, row, highest, is_closed, movement.len() as u16];
        let mut bytes = Vec::from(head.map(u16::to_le_bytes).as_flattened());
        for tile in self.legend.tiles() {
            bytes.extend_from_slice(&[tile.property, tile.coin.into()]);
        }
        [&bytes, self.level.cells(), movement.as_bytes(), self.machine.as_bytes()].concat()
    }

    pub fn from_game_brief(bytes: &[u8]) -> Option<Scene> {
        let (head, rest) = bytes.as_chunks().0.split_first_chunk::<9>()?;
        let [width, height, across, down, column, row, highest, is_closed, letters] =
            head.map(u16::from_le_bytes);
        let tiles = rest.get(..=highest.into())?;
        let rest = &bytes[2 * (head.len() + tiles.len())..];
        let (cells, rest) = rest.split_at_checked(usize::from(width) * usize::from(height))?;
        let (movement, machine) = rest.split_at_checked(letters.into())?;
        let text = |bytes: &[u8]| String::from_iter(bytes.iter().map(|&byte| char::from(byte)));
        let tile =
            |&[property, coin]: &[u8; 2]| Tile { coin: coin == 1, ..Tile::new("", property) };
        let mut scene = Scene {
            level: Level::new(width, height, cells.into())?,
            legend: Legend::new(tiles.iter().map(tile).collect())?,
            spawns: Vec::from_iter((column < width).then_some(Cell::new(column, row))),
            geometry: Geometry { cell_size: [across, down], ..Geometry::default() },
            machine: text(machine),
            closed_exit: is_closed == 1,
            ..Scene::default()
        };
        let play = VIEW_FIELDS.iter().position(|field| field.0 == "play")?;
        scene.view_fields[play] =
            Value::Object(vec![("movement".into(), Value::Text(text(movement)))]);
        Some(scene)
    }
}

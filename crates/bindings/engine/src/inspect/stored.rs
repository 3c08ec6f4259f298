//! How a strategy holds the map in a machine's memory.

use cpu::Bus;
use program::Rig;
use serde::Serialize;
use tsify::Tsify;

use crate::report::cells_per_byte;
use crate::value::Bytes;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    #[tsify(type = "import('../document/document.js').Strategy | undefined")]
    strategy: Option<&'static str>,
    cells_per_byte: u32,
    map_at: u32,
    map_end: u32,
    /// What `tile_set` writes to: the map, or an overlay's list. The diagnostic's guard follows it.
    ram_at: u32,
    ram_end: u32,
    changes: Vec<Change>,
    /// A row table as it was assembled, or nothing.
    rows_at: u32,
    #[tsify(type = "Uint8Array")]
    rows: Bytes,
}

/// An entry of an overlay's list.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// The cell's offset in the map.
    cell: u32,
    tile: u8,
    tile_at: u32,
}

impl Stored {
    pub fn new(rig: &Rig, bus: &Bus) -> Stored {
        let mut changes = Vec::new();
        if let Some(list) = rig.changes {
            let change =
                |(entry, (cell, tile))| Change { cell, tile, tile_at: list.tile_at(entry) };
            changes.extend((0..).zip(list.listed(bus, rig.map.start)).map(change));
        }
        let (rows, ram) = (rig.row_table(), rig.changeable());
        Stored {
            strategy: rig.strategy.map(|strategy| strategy.name()),
            cells_per_byte: cells_per_byte(rig),
            map_at: rig.map.start,
            map_end: rig.map.end,
            ram_at: ram.start,
            ram_end: ram.end,
            changes,
            rows_at: rows.start,
            rows: Bytes(bus.dump(rows)),
        }
    }
}

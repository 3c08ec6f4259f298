//! Where each cell is in a machine's memory.

use program::Rig;
use serde::Serialize;
use tilemap::{Cell, Form, Spot};
use tsify::Tsify;

use crate::value::Bytes;

/// Where the layout puts each cell of the level.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    map_at: u32,
    /// From the map's address on, as the run was given them.
    #[tsify(type = "Uint8Array")]
    bytes: Bytes,
    /// Four bytes for each cell in row order, lowest first: the offset of its first byte × 8, plus the
    /// number of its lowest bit. With rooms, the offset is in the buffer.
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    spots: Bytes,
    cell_bits: u8,
    /// How far into a cell its tile ID is.
    id_byte: u32,
    /// The size in cells of a block or a room.
    part: Option<[u16; 2]>,
    /// With blocks, the offset of their table, and the spots of their numbers in row order.
    table_at: Option<u32>,
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    number_spots: Bytes,
    number_bits: u8,
    /// With rooms, the address of the buffer and its size.
    room_at: Option<u32>,
    room_bytes: u32,
    is_big_endian: bool,
}

impl Placement {
    pub fn new(Rig { level, stored, map, room, .. }: &Rig) -> Placement {
        let (mut spots, mut number_spots) = (Vec::new(), Vec::new());
        for cell in Cell::all(level.width, level.height) {
            spots.extend_from_slice(&packed(stored.spot(cell)));
        }
        let (part, table_at) = match stored.form {
            Form::Cells => (None, None),
            Form::Rooms { size } => (Some(size), None),
            Form::Blocks { size, table_at, .. } => {
                for block in stored.arrangement.cells() {
                    number_spots.extend_from_slice(&packed(stored.arrangement.spot(block)));
                }
                (Some(size), Some(table_at))
            }
        };
        Placement {
            map_at: map.start,
            bytes: Bytes(stored.bytes.clone()),
            spots: Bytes(spots),
            cell_bits: stored.cell_bits(),
            id_byte: stored.id_byte(),
            part,
            table_at,
            number_spots: Bytes(number_spots),
            number_bits: stored.arrangement.bits,
            room_at: (!room.is_empty()).then_some(room.start),
            room_bytes: stored.buffer_size(),
            is_big_endian: stored.is_big_endian,
        }
    }
}

fn packed(Spot { offset, shift }: Spot) -> [u8; 4] {
    (offset << 3 | u32::from(shift)).to_le_bytes()
}

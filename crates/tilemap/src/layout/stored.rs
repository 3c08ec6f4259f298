//! A level as the bytes that lie in memory, and those bytes as a level again.

use std::collections::BTreeMap;

use super::{Arrangement, Layout, Spot, rooms};
use crate::{Cell, Level, Map};

#[derive(Clone, Debug)]
pub enum Form {
    /// The arrangement holds the level's cells.
    Cells,
    /// It holds block numbers. The table follows from `table_at`: a byte for each cell of each block.
    Blocks { size: [u16; 2], table_at: u32, numbers: Vec<u32> },
    /// It describes the buffer that one room is unpacked into. The bytes are the packed rooms.
    Rooms { size: [u16; 2] },
}

#[derive(Clone, Debug)]
pub struct Stored {
    pub arrangement: Arrangement,
    pub form: Form,
    /// From the map's address on. Padding is 0 here, but no routine may count on that.
    pub bytes: Vec<u8>,
    pub is_big_endian: bool,
}

fn refusal(cause: String) -> String {
    ["The layout ", &cause, "."].concat()
}

/// How many blocks or rooms cover a level, across and down.
pub(super) fn counts(level: [u16; 2], size: [u16; 2]) -> [u16; 2] {
    [level[0].div_ceil(size[0]), level[1].div_ceil(size[1])]
}

/// Which block or room a cell is in, and the cell's place in it.
#[inline]
pub(super) fn split(Cell { column, row }: Cell, [width, height]: [u16; 2]) -> (Cell, Cell) {
    (Cell::new(column / width, row / height), Cell::new(column % width, row % height))
}

/// The tiles of a block or room, in row order. Where it reaches past the level, they are 0.
pub(super) fn part(map: &Map, at: Cell, [width, height]: [u16; 2]) -> Vec<u8> {
    let (left, top) = (at.column * width, at.row * height);
    let tile = |cell: Cell| map.get(Cell::new(left + cell.column, top + cell.row)).unwrap_or(0);
    Cell::all(width, height).map(tile).collect()
}

impl Stored {
    pub fn new(layout: &Layout, map: &Map, is_big_endian: bool) -> Result<Stored, String> {
        let highest = layout.highest_id();
        let too_high = (highest < u8::MAX).then(|| map.bytes.iter().position(|&id| id > highest));
        if let Some(index) = too_high.flatten() {
            let cell = Cell::at(index, map.width).name();
            let [highest, found] = [highest, map.bytes[index]].map(|id| id.to_string());
            let cause = ["holds tile IDs up to ", &highest, ", but ", &cell, " has tile ", &found];
            return Err(refusal(cause.concat()));
        }
        if !layout.is_plain() {
            return Stored::laid_out(layout, map, is_big_endian).map_err(refusal);
        }
        Ok(Stored::plain(map, is_big_endian))
    }

    /// A byte for each cell, row by row.
    pub fn plain(map: &Map, is_big_endian: bool) -> Stored {
        let arrangement = Arrangement::in_order([map.width, map.height], 8);
        let bytes = map.bytes[..arrangement.size as usize].to_vec();
        Stored { arrangement, form: Form::Cells, bytes, is_big_endian }
    }

    fn laid_out(layout: &Layout, map: &Map, is_big_endian: bool) -> Result<Stored, String> {
        let level = [map.width, map.height];
        let empty = |size, form, bits| {
            let arrangement = Arrangement::new(layout, size, layout.bits.unwrap_or(bits))?;
            Ok::<_, String>(Stored { arrangement, form, bytes: Vec::new(), is_big_endian })
        };
        match (layout.blocks, layout.rooms) {
            (Some(_), Some(_)) => Err("may have blocks or rooms, but not both".into()),
            (None, Some(size)) => rooms::pack(empty(size, Form::Rooms { size }, 8)?, map, size),
            (None, None) => {
                let stored = empty(level, Form::Cells, 8)?;
                Ok(Stored { bytes: stored.spread(&|index| map.bytes[index].into()), ..stored })
            }
            (Some(size), None) => {
                let (grid, mut known) = (counts(level, size), BTreeMap::new());
                let (mut numbers, mut table) = (Vec::new(), Vec::new());
                for block in Cell::all(grid[0], grid[1]).map(|at| part(map, at, size)) {
                    let next = known.len() as u32;
                    numbers.push(*known.entry(block).or_insert_with_key(|block| {
                        table.extend_from_slice(block);
                        next
                    }));
                }
                let mut stored = empty(grid, Form::Cells, if known.len() > 256 { 16 } else { 8 })?;
                let most = 1u64 << stored.arrangement.bits;
                if known.len() as u64 > most {
                    let [most, needed] = [most, known.len() as u64].map(|count| count.to_string());
                    return Err(
                        ["can number ", &most, " blocks, but the level has ", &needed].concat()
                    );
                }
                stored.bytes = [stored.spread(&|index| numbers[index]), table].concat();
                stored.form = Form::Blocks { size, table_at: stored.arrangement.size, numbers };
                Ok(stored)
            }
        }
    }

    /// Undoes [`Stored::new`]. A tile ID is the low byte of its cell.
    pub fn read(
        layout: &Layout,
        [width, height]: [u16; 2],
        bytes: &[u8],
        is_big_endian: bool,
    ) -> Result<Level, String> {
        let read = |layout: &Layout| {
            let grid = layout.blocks.map(|size| counts([width, height], size));
            let grid = layout.rooms.or(grid).unwrap_or([width, height]);
            let arrangement = Arrangement::new(layout, grid, layout.bits.unwrap_or(8))?;
            let stored =
                Stored { arrangement, form: Form::Cells, bytes: Vec::new(), is_big_endian };
            let cells = match layout.rooms {
                Some(size) => rooms::unpack(&stored, bytes, [width, height], size),
                None => stored.tiles(layout.blocks, [width, height], bytes),
            };
            let short = || ["needs more than these ", &bytes.len().to_string(), " bytes"].concat();
            cells.and_then(|cells| Level::new(width, height, cells)).ok_or_else(short)
        };
        // Only storing the level again tells whether its blocks had numbers of 16 bits.
        if layout.blocks.is_some()
            && layout.bits.is_none()
            && let Ok(level) = read(&Layout { bits: Some(16), ..layout.clone() })
            && let Ok(again) = Stored::new(layout, &Map::new(&level, Vec::new()), is_big_endian)
            && again.bytes == bytes
        {
            return Ok(level);
        }
        read(layout).map_err(refusal)
    }

    fn tiles(&self, blocks: Option<[u16; 2]>, level: [u16; 2], bytes: &[u8]) -> Option<Vec<u8>> {
        let tile = |cell| {
            let Some(size) = blocks else { return Some(self.number_in(bytes, cell)? as u8) };
            let (block, within) = split(cell, size);
            let at = in_table(self.number_in(bytes, block)?, within, size);
            bytes.get(self.arrangement.size.checked_add(at?)? as usize).copied()
        };
        Cell::all(level[0], level[1]).map(tile).collect()
    }

    /// Where a cell of the level has its tile: from the map's address or, for rooms, the buffer's.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        match &self.form {
            Form::Cells => self.arrangement.spot(cell),
            Form::Rooms { size } => self.arrangement.spot(split(cell, *size).1),
            Form::Blocks { size, table_at, numbers } => {
                let (block, within) = split(cell, *size);
                let number = numbers[block.index(self.arrangement.width)];
                Spot { offset: table_at + in_table(number, within, *size).unwrap_or(0), shift: 0 }
            }
        }
    }

    /// Whether the level's cells simply follow each other, row by row.
    pub fn is_in_order(&self) -> bool {
        matches!(self.form, Form::Cells) && self.arrangement.is_in_order()
    }

    /// The bits of a cell at its [`Stored::spot`].
    #[inline]
    pub fn cell_bits(&self) -> u8 {
        if matches!(self.form, Form::Blocks { .. }) { 8 } else { self.arrangement.bits }
    }

    /// The bits of a tile ID in its byte, before its shift.
    #[inline]
    pub fn id_mask(&self) -> u8 {
        u8::MAX >> 8u8.saturating_sub(self.cell_bits())
    }

    /// How far into a cell the byte with its tile ID is.
    #[inline]
    pub fn id_byte(&self) -> u32 {
        if self.is_big_endian { u32::from(self.cell_bits().div_ceil(8)) - 1 } else { 0 }
    }

    /// The room that a cell is in, where the layout has rooms.
    #[inline]
    pub fn room_of(&self, cell: Cell) -> Option<Cell> {
        if let Form::Rooms { size } = self.form { Some(split(cell, size).0) } else { None }
    }

    /// Where the layout has rooms, the offset from the map of the run's byte that holds a cell's tile.
    /// `width` is the level's.
    pub fn packed_at(&self, cell: Cell, width: u16) -> Option<u32> {
        let Form::Rooms { size } = self.form else { return None };
        let room = split(cell, size).0.index(width.div_ceil(size[0]));
        rooms::find(self, room, self.spot(cell).offset + self.id_byte())
    }

    /// The bytes of RAM that a room is unpacked into, or 0.
    pub fn buffer_size(&self) -> u32 {
        if matches!(self.form, Form::Rooms { .. }) { self.arrangement.size } else { 0 }
    }

    /// For the first of [`Stored::bytes`], the bits that belong to no cell.
    pub fn padding(&self) -> &[u8] {
        if matches!(self.form, Form::Rooms { .. }) { &[] } else { &self.arrangement.padding }
    }

    /// The arrangement's bytes, with a number for each of its cells in row order.
    pub(super) fn spread(&self, number: &dyn Fn(usize) -> u32) -> Vec<u8> {
        let mut bytes = vec![0; self.arrangement.size as usize];
        for (index, cell) in self.arrangement.cells().enumerate() {
            let Spot { offset, shift } = self.arrangement.spot(cell);
            for (byte, part) in self.low_byte_first(offset).zip(number(index).to_le_bytes()) {
                bytes[byte] |= part << shift;
            }
        }
        bytes
    }

    /// What a cell of the arrangement holds, if the bytes reach that far.
    pub(super) fn number_in(&self, bytes: &[u8], cell: Cell) -> Option<u32> {
        self.number_at(bytes, self.arrangement.spot(cell))
    }

    /// The same of any place, whether or not a cell is there.
    pub fn number_at(&self, bytes: &[u8], Spot { offset, shift }: Spot) -> Option<u32> {
        let mut parts = [0; 4];
        for (byte, part) in self.low_byte_first(offset).zip(&mut parts) {
            *part = bytes.get(byte)? >> shift & self.arrangement.mask();
        }
        Some(u32::from_le_bytes(parts))
    }

    fn low_byte_first(&self, offset: u32) -> impl Iterator<Item = usize> {
        let count = self.arrangement.cell_bytes();
        (0..count)
            .map(move |n| (offset + if self.is_big_endian { count - 1 - n } else { n }) as usize)
    }
}

#[inline]
fn in_table(block: u32, within: Cell, [width, height]: [u16; 2]) -> Option<u32> {
    block.checked_mul(u32::from(width) * u32::from(height))?.checked_add(within.index(width) as u32)
}

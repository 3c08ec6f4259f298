//! Run-length packed rooms: a directory with the 16-bit offset of each room, in row order, and then
//! each room's buffer as pairs of a count from 1 to 255 and a byte.

use super::Stored;
use super::stored::{counts, part};
use crate::{Cell, Map};

/// Fills in the bytes of `stored`.
pub fn pack(stored: Stored, map: &Map, size: [u16; 2]) -> Result<Stored, String> {
    let [across, down] = counts([map.width, map.height], size);
    let mut bytes = vec![0; 2 * usize::from(across) * usize::from(down)];
    for (index, room) in Cell::all(across, down).enumerate() {
        let start = u16::try_from(bytes.len())
            .map_err(|_| "has a directory that reaches 64 kB, but these rooms pack to more")?;
        let entry = if stored.is_big_endian { start.to_be_bytes() } else { start.to_le_bytes() };
        bytes[2 * index..][..2].copy_from_slice(&entry);
        let tiles = part(map, room, size);
        let buffer = stored.spread(&|index| tiles[index].into());
        for run in buffer.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(255)) {
            bytes.extend_from_slice(&[run.len() as u8, run[0]]);
        }
    }
    Ok(Stored { bytes, ..stored })
}

/// Where the byte is that a room's buffer would have at `offset`.
pub fn find(stored: &Stored, room: usize, offset: u32) -> Option<u32> {
    let entry = *stored.bytes.get(2 * room..)?.first_chunk()?;
    let start = if stored.is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let (start, mut end) = (usize::from(start(entry)), 0);
    let run = stored.bytes.get(start..)?.chunks_exact(2).position(|run| {
        end += u32::from(run[0]);
        end > offset
    })?;
    Some((start + 2 * run + 1) as u32)
}

/// The level's tiles, or `None` if the bytes end too soon.
pub fn unpack(stored: &Stored, bytes: &[u8], level: [u16; 2], size: [u16; 2]) -> Option<Vec<u8>> {
    let [across, down] = counts(level, size);
    let mut tiles = vec![0; usize::from(level[0]) * usize::from(level[1])];
    for (index, room) in Cell::all(across, down).enumerate() {
        let entry = *bytes.get(2 * index..)?.first_chunk()?;
        let start = if stored.is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let (mut runs, mut buffer) =
            (bytes.get(start(entry).into()..)?.chunks_exact(2), Vec::new());
        while buffer.len() < stored.arrangement.size as usize {
            let run = runs.next()?;
            buffer.resize(buffer.len() + usize::from(run[0]), run[1]);
        }
        for within in stored.arrangement.cells() {
            let cell =
                Cell::new(room.column * size[0] + within.column, room.row * size[1] + within.row);
            if cell.column < level[0] && cell.row < level[1] {
                tiles[cell.index(level[0])] = stored.number_in(&buffer, within)? as u8;
            }
        }
    }
    Some(tiles)
}

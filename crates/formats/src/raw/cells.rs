//! Cells that are not one byte each: words, or several to a byte.

use scene::{Scene, counted};

use crate::canvas::plain_scene;
use crate::import::{Cure, Reading, Refusal};
use crate::memory;

/// `bits` is 1, 2, 4 or 16. Each row starts on a new byte, with its first cell in the top bits.
pub fn read(
    bytes: &[u8],
    bits: usize,
    width: usize,
    reading: &mut Reading,
) -> Result<Scene, Refusal> {
    if reading.layout.bits.is_some_and(|own| own != 8) {
        return Err(Cure::Layout.of("this layout has its own size of cell: leave out --bits"));
    }
    let length = width.saturating_mul(bits).div_ceil(8).max(1);
    let rows = reading.options.height.map_or(bytes.len() / length, |height| height as usize);
    let spare = rows.checked_mul(length).and_then(|used| bytes.len().checked_sub(used));
    let spare = spare.filter(|&spare| spare == 0 || reading.options.height.is_some());
    let spare = spare.ok_or_else(|| {
        let (count, length) = (counted(bytes.len(), "byte"), counted(length, "byte"));
        Cure::Width.of(format!(
            "{count} cannot fill rows of {width} cells, which take {length} each: check --width"
        ))
    })?;
    if spare > 0 {
        reading.note(format!("left out {} after the level", counted(spare, "byte")));
    }
    let bytes = &bytes[..rows * length];
    let words = if bits == 16 { words_of(bytes, reading) } else { Vec::new() };
    let cell = |offset: usize| {
        words.get(offset).copied().unwrap_or_else(|| {
            let bit = offset % width * bits;
            u32::from(bytes[offset / width * length + bit / 8] << (bit % 8) >> (8 - bits))
        })
    };
    if reading.layout.is_plain() || rows * width > tilemap::MAX_CELLS {
        return plain_scene(width, rows, &cell, reading);
    }
    let cells: Vec<u32> = (0..rows * width).map(cell).collect();
    if cells.iter().any(|&number| number > 255) {
        reading.note("in a layout, a tile ID is the low byte of its cell");
    }
    memory::read(
        &cells.iter().map(|&it| it as u8).collect::<Vec<_>>(),
        Some((width, rows)),
        reading,
    )
}

fn words_of(bytes: &[u8], reading: &mut Reading) -> Vec<u32> {
    let is_big_endian = reading.options.big_endian.unwrap_or_else(|| {
        let [first, second] = variety_of_halves(bytes);
        let order = if second > first { "high" } else { "low" };
        reading.note(format!(
            "took words to have their {order} byte first; --machine gives the byte order"
        ));
        second > first
    });
    let word = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut words: Vec<u32> = bytes.as_chunks().0.iter().map(|&pair| word(pair).into()).collect();
    drop_attributes(&mut words, is_big_endian, reading);
    words
}

/// How many different values the first and the second byte of a word have.
pub fn variety_of_halves(bytes: &[u8]) -> [usize; 2] {
    let mut seen = [[false; 256]; 2];
    bytes.iter().enumerate().for_each(|(at, &byte)| seen[at % 2][usize::from(byte)] = true);
    seen.map(|values| values.iter().filter(|&&is_seen| is_seen).count())
}

/// The SNES and the Game Boy Advance number a tile in 10 bits, and the Mega Drive in 11. Above
/// those are its flips, palette and priority.
pub fn drop_attributes(words: &mut [u32], is_big_endian: bool, reading: &mut Reading) {
    let bits = if is_big_endian { 11 } else { 10 };
    let count = words.iter().filter(|&&word| word >> bits != 0).count();
    words.iter_mut().for_each(|word| *word &= (1 << bits) - 1);
    if count > 0 {
        let cells = counted(count, "cell");
        reading.note(format!("dropped the attributes of {cells}, above the low {bits} bits"));
    }
}

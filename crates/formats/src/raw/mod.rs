//! Files that are little more than their bytes: raw maps, APX Mapmaker and character sets.

pub mod cells;
mod suggest;

use scene::{MAX_TEXT_BYTES, Scene, counted};

pub use self::suggest::Suggestion;
use crate::canvas::plain_scene;
use crate::export::{Run, Writing};
use crate::import::{Cure, Reading, Refusal};
use crate::memory;

/// The rows that `count` cells make.
pub fn height_of(count: usize, width: u32) -> Result<usize, Refusal> {
    match count.checked_rem(width as usize) {
        Some(0) => Ok(count / width as usize),
        Some(spare) => Err(Cure::Width.of(format!(
            "{} cannot fill rows of {width}, which leave {spare} over: check --width",
            counted(count, "cell")
        ))),
        None => Err(Cure::Width.of("--width must be at least 1")),
    }
}

pub fn read_bin(whole: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    reading.report.suggestions = suggest::suggest(whole);
    let bytes = reading.skipped(whole)?;
    let bits = reading.options.bits.map_or(8, usize::from);
    if bits == 8 && reading.is_of_memory() {
        return memory::read(bytes, None, reading);
    }
    let Some(width) = reading.options.width else {
        let likeliest = reading.report.suggestions.first();
        return Err(Cure::Width.of(format!(
            "this is not text, so it was taken as {} of tiles: give the cells in a row with \
             --width, or name another format with --from{}",
            counted(bytes.len(), "raw byte"),
            likeliest.map_or(String::new(), |it| format!(". The likeliest is {}", it.flags()))
        )));
    };
    if bits != 8 {
        return cells::read(bytes, bits, width as usize, reading);
    }
    let height = height_of(bytes.len(), width)?;
    plain_scene(width as usize, height, &|offset| bytes[offset].into(), reading)
}

pub fn write_bin(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let Run { numbers, laid_out } = writing.run()?.of_bytes()?;
    let (width, height) = (writing.scene.level.width(), writing.scene.level.height());
    writing.note(match laid_out {
        Some(_) => format!(
            "raw bytes do not say their layout or size: \
             read them with the same --layout, --width {width} and --height {height}"
        ),
        None => {
            format!("raw bytes do not say their width: read them with --width {}", numbers.width)
        }
    });
    Ok(numbers.cells.iter().map(|&number| number as u8).collect())
}

/// Width, height, five colour bytes, then the tiles.
pub fn read_mapmaker(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let [width, height, _, _, _, _, _, tiles @ ..] = bytes else {
        return Err("this Mapmaker file ends within its header of 7 bytes".into());
    };
    let (width, height) = (usize::from(*width), usize::from(*height));
    let spare = tiles.len().checked_sub(width * height).ok_or_else(|| {
        let found = counted(tiles.len(), "tile");
        format!("this Mapmaker file ends too soon: it says {width} × {height}, and holds {found}")
    })?;
    reading.note("left out the five colours");
    if spare > 0 {
        reading.note(format!("left out {} after the tiles", counted(spare, "byte")));
    }
    plain_scene(width, height, &|offset| tiles[offset].into(), reading)
}

/// A scene spells each byte with two digits.
pub fn characters_of(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    match bytes.len() {
        0 => Err("this character set is empty".into()),
        length if length > MAX_TEXT_BYTES / 2 => {
            Err("this character set is too big: the limit is 128 kB".into())
        }
        _ => Ok(bytes.into()),
    }
}

pub fn read_charset(mut bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    match (bytes.len() % 8, bytes) {
        (0, _) => {}
        (2, [low, high, rest @ ..]) => {
            reading
                .note(format!("took the first two bytes as a load address, ${high:02X}{low:02X}"));
            bytes = rest;
        }
        (spare, _) => reading.note(format!("the last character has {spare} of its 8 bytes")),
    }
    reading.note("a character set holds no map");
    let mut scene = Scene { view: "tiles", ..Scene::default() };
    scene.sheet.characters = characters_of(bytes)?;
    Ok(scene)
}

pub fn write_charset(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let sheet = &writing.scene.sheet;
    let mut bytes = characters_of(&sheet.characters)?;
    bytes.resize(bytes.len().next_multiple_of(sheet.bytes_per_character()), 0);
    Ok(bytes)
}

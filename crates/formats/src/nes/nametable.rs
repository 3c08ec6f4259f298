//! NES nametables, as NES Screen Tool, NEXXT and emulators save them.

use scene::{Scene, counted};

use super::{Screen, characters_from, palettes};
use crate::art::Console;
use crate::canvas::plain_scene;
use crate::import::{Cure, Reading, Refusal};
use crate::raw::read_bin;
use crate::tileset::console_of;

const COLUMNS: usize = 32;
const ROWS: usize = 30;
const CELLS: usize = COLUMNS * ROWS;

/// They follow a screen's cells, and choose palettes.
const ATTRIBUTES: usize = 64;

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    if reading.is_of_memory() || reading.options.skip.is_some() || reading.options.bits.is_some() {
        return read_bin(bytes, reading);
    }
    let fits = |length: &usize| !bytes.is_empty() && bytes.len().is_multiple_of(*length);
    let length = match ([CELLS + ATTRIBUTES, CELLS].into_iter().find(fits), reading.options.width) {
        (Some(length), width) if width.is_none_or(|width| width as usize == COLUMNS) => length,
        (_, Some(_)) => return read_bin(bytes, reading),
        (_, None) => {
            return Err(Cure::Width.of(format!(
                "a nametable has 960 bytes, or 1,024 with its attributes, and this file has {}: \
                 save it uncompressed, or read it as raw bytes with --width",
                counted(bytes.len(), "byte")
            )));
        }
    };
    let screens = (1..=bytes.len() / length).map(|number| format!("screen {number}"));
    let screen = &bytes[reading.choose_level(screens.collect())? * length..];
    if let Some(tileset) = reading.tileset
        && reading.options.console != Some(Console::GameBoy)
        && console_of(tileset, reading)?.is_some()
    {
        (reading.tileset, reading.report.console) = (None, Some(Console::Nes));
        let palette = reading.options.palette.as_deref();
        let drawn = Screen {
            width: COLUMNS,
            names: &screen[..CELLS],
            attributes: if palette.is_some() { &screen[CELLS..length] } else { &[] },
            characters: characters_from(tileset, reading.options.first_tile.unwrap_or(0))?,
            palettes: palettes(palette)?,
            marks: &[],
        };
        if palette.is_none() {
            reading.note("with no palette file, the tiles are grey");
        }
        return drawn.into_scene(reading);
    }
    if length > CELLS {
        reading.note("left out the 64 bytes of attributes");
    }
    plain_scene(COLUMNS, ROWS, &|offset| screen[offset].into(), reading)
}

//! PICO-8 cartridges, as text or as a PNG. Both are read into the console's memory.

use std::collections::BTreeMap;

use scene::{Scene, quoted};
use tilemap::Tile;

use crate::art::{Image, give_pictures, opaque};
use crate::canvas::{Canvas, Rectangle};
use crate::import::{Cure, Reading, Refusal};

const COLOURS: [u32; 16] = [
    0x000000, 0x1D2B53, 0x7E2553, 0x008751, 0xAB5236, 0x5F574F, 0xC2C3C7, 0xFFF1E8, 0xFF004D,
    0xFFA300, 0xFFEC27, 0x00E436, 0x29ADFF, 0x83769C, 0xFF77A8, 0xFFCCAA,
];

// Addresses. The sprites are at 0, and their second half is also the map's rows 32 to 63.
const SHARED: usize = 0x1000;
const MAP: usize = 0x2000;
const FLAGS: usize = 0x3000;
const END: usize = 0x3100;

const COLUMNS: usize = 128;

/// Each section's name, where it starts and ends, and the bytes on one of its lines.
const SECTIONS: [(&str, usize, usize, usize); 3] =
    [("__gfx__", 0, MAP, 64), ("__map__", MAP, FLAGS, 128), ("__gff__", FLAGS, END, 128)];

pub fn read_text(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    // Old cartridges have their glyphs as single bytes.
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let (mut memory, mut comments) = (vec![0; END], Vec::new());
    let (mut section, mut row) = ("", 0);
    for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim_ascii)) {
        if line.len() > 4 && line.starts_with("__") && line.ends_with("__") {
            (section, row) = (line, 0);
            continue;
        }
        if section == "__lua__" && row == comments.len() && row < 2 {
            comments.extend(line.strip_prefix("--").filter(|it| !it.starts_with('[')));
        } else if let Some(&(_, start, end, length)) = SECTIONS.iter().find(|it| it.0 == section) {
            if line.is_empty() {
                continue;
            }
            let room = memory[start..end].chunks_mut(length).nth(row);
            store(line, room, section == "__gfx__")
                .map_err(|cause| format!("line {number}, in {section}: {cause}"))?;
        }
        row += 1;
    }
    if section.is_empty() {
        return Err(Cure::From.of("this is not a PICO-8 cartridge: it has no __map__"));
    }
    let mut scene = scene_of(&memory, reading)?;
    // PICO-8 prints the first two comments on the cartridge, as its title and its author.
    let mut comments =
        comments.iter().map(|it| it.trim_ascii().chars().take(100).collect::<String>());
    scene.name = comments.next().unwrap_or_default();
    scene.author =
        comments.next().and_then(|it| Some(it.strip_prefix("by ")?.into())).unwrap_or_default();
    Ok(scene)
}

/// Sprites are written pixel by pixel, and memory has the left one in the low half of a byte.
fn store(line: &str, room: Option<&mut [u8]>, is_swapped: bool) -> Result<(), String> {
    let room = room.ok_or("the section has too many lines")?;
    if line.len() > 2 * room.len() {
        return Err(format!("a line has at most {} digits", 2 * room.len()));
    }
    for (at, letter) in line.chars().enumerate() {
        let wrong = || format!("{} is not a hexadecimal digit", quoted(&letter.to_string()));
        let digit = letter.to_digit(16).ok_or_else(wrong)? as u8;
        room[at / 2] |= if (at % 2 == 1) == is_swapped { digit << 4 } else { digit };
    }
    Ok(())
}

/// Each pixel hides a byte, two bits in each of its opacity, red, green and blue.
pub fn read_png(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let image = Image::decode(bytes).map_err(|cause| format!("this cartridge {cause}"))?;
    if image.size() != [160, 205] {
        let size = format!("{} × {}", image.width, image.height);
        return Err(Cure::From.of(format!("a cartridge is 160 × 205 pixels, and this is {size}")));
    }
    let byte = |&[red, green, blue, opacity]: &[u8; 4]| {
        [opacity, red, green, blue].iter().fold(0, |byte, part| byte << 2 | part & 3)
    };
    scene_of(&image.pixels[..END].iter().map(byte).collect::<Vec<u8>>(), reading)
}

fn scene_of(memory: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let (upper, lower) = (&memory[MAP..FLAGS], &memory[SHARED..MAP]);
    let mut cells = upper.to_vec();
    if lower.iter().any(|&byte| byte != 0) {
        // A map that lay there could not use the sprites that it replaces.
        let is_map = upper.iter().chain(lower).all(|&sprite| sprite < 128);
        let choices = ["rows 0 to 31", "rows 0 to 63"].map(String::from).into();
        if reading.choose_layer(choices, is_map.into())? == 1 {
            cells.extend(lower);
        }
    }
    let last =
        cells.iter().rposition(|&sprite| sprite != 0).ok_or("this cartridge's map is empty")?;
    let map = Rectangle::sized(COLUMNS, last / COLUMNS + 1);
    let mut canvas = Canvas::new(map, reading)?;
    canvas.paint(map, &|offset| cells[offset].into());
    let mut used = canvas.cells().to_vec();
    used.sort_unstable();
    used.dedup();
    let flags = |sprite: u32| memory[FLAGS + sprite as usize];
    // `map` never draws sprite 0.
    let is_empty = |sprite| sprite == 0 && !reading.options.bare;
    let tile = |sprite| if is_empty(sprite) { Tile::empty() } else { Tile::new("", flags(sprite)) };
    let described: BTreeMap<u32, Tile> = used.iter().map(|&it| (it, tile(it))).collect();
    let (mut scene, _) = canvas.with_own_tiles(&described, reading)?;
    if described.values().any(|tile| tile.property != 0) {
        reading.note(
            "the sprites' flags are the property bits: flag 0 blocks, 1 hurts and 2 is an exit",
        );
    }
    if !reading.options.bare {
        let images = used.iter().map(|&sprite| (sprite as u8, draw(memory, sprite as usize)));
        give_pictures(&mut scene.legend, images.collect(), reading);
    }
    Ok(scene)
}

fn draw(memory: &[u8], sprite: usize) -> Image {
    Image::from_fn([8, 8], |x, y| {
        let (x, y) = (sprite % 16 * 8 + x, sprite / 16 * 8 + y);
        let colour = if sprite == 0 { 0 } else { memory[y * 64 + x / 2] >> (x % 2 * 4) & 15 };
        opaque(COLOURS[usize::from(colour)])
    })
}

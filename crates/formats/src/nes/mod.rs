//! NES screens: a nametable, drawn with its characters, attributes and palettes.

pub mod nametable;
pub mod session;

use std::collections::BTreeMap;

use scene::{Scene, counted};
use tilemap::Paint;

use crate::art::{CHARACTER_BYTES, Console, Gallery, Sprite, opaque};
use crate::canvas::{Rectangle, window};
use crate::import::{Reading, Refusal};
use crate::marks::Marks;
use crate::stacks::{Piece, Stacks};

/// The 2C02 makes a video signal, so any such table is one television's view of it.
#[rustfmt::skip]
const COLOURS: [u32; 64] = [
    0x666666, 0x002A88, 0x1412A7, 0x3B00A4, 0x5C007E, 0x6E0040, 0x6C0600, 0x561D00,
    0x333500, 0x0B4800, 0x005200, 0x004F08, 0x00404D, 0x000000, 0x000000, 0x000000,
    0xADADAD, 0x155FD9, 0x4240FF, 0x7527FE, 0xA01ACC, 0xB71E7B, 0xB53120, 0x994E00,
    0x6B6D00, 0x388700, 0x0C9300, 0x008F32, 0x007C8D, 0x000000, 0x000000, 0x000000,
    0xFFFFFF, 0x64B0FF, 0x9290FF, 0xC676FF, 0xF36AFF, 0xFE6ECC, 0xFE8170, 0xEA9E22,
    0xBCBE00, 0x88D800, 0x5CE430, 0x45E082, 0x48CDDE, 0x4F4F4F, 0x000000, 0x000000,
    0xFFFFFF, 0xC0DFFF, 0xD3D2FF, 0xE8C8FF, 0xFBC2FF, 0xFEC4EA, 0xFECCC5, 0xF7D8A5,
    0xE4E594, 0xCFEF96, 0xBDF4AB, 0xB3F3CC, 0xB5EBF2, 0xB8B8B8, 0x000000, 0x000000,
];

const GREYS: [u8; 4] = [0x0F, 0x00, 0x10, 0x30];

/// The four background palettes, which share their first colour. Without any, they are grey.
pub fn palettes(numbers: Option<&[u8]>) -> Result<[[Paint; 4]; 4], Refusal> {
    let numbers = numbers.unwrap_or(&GREYS);
    if ![4, 16, 32].contains(&numbers.len()) {
        let found = counted(numbers.len(), "byte");
        return Err(
            format!("an NES palette has 4, 16 or 32 bytes, and this one has {found}").into()
        );
    }
    let paint = |at: usize| {
        let number = numbers[if at.is_multiple_of(4) { 0 } else { at % numbers.len() }];
        opaque(COLOURS[usize::from(number & 63)])
    };
    Ok(std::array::from_fn(|palette| std::array::from_fn(|shade| paint(4 * palette + shade))))
}

struct Screen<'a> {
    width: usize,
    names: &'a [u8],
    /// A byte for each 4 × 4 cells, with two bits for each quarter, from the top left.
    attributes: &'a [u8],
    /// From the one that name 0 shows.
    characters: &'a [u8],
    palettes: [[Paint; 4]; 4],
    /// By name.
    marks: &'a [Marks],
}

impl Screen<'_> {
    fn name_at(&self, (x, y): (i64, i64)) -> usize {
        self.names[y as usize * self.width + x as usize].into()
    }

    fn palette_at(&self, (x, y): (i64, i64)) -> usize {
        let (x, y) = (x as usize, y as usize);
        let byte = self.attributes.get(y / 4 * self.width.div_ceil(4) + x / 4).unwrap_or(&0);
        usize::from(byte >> (y / 2 % 2 * 4 + x / 2 % 2 * 2) & 3)
    }

    /// A character that is used with several palettes becomes several tiles, if there is room.
    fn into_scene(self, reading: &mut Reading) -> Result<Scene, Refusal> {
        let window = window(Rectangle::sized(self.width, self.names.len() / self.width), reading)?;
        let mut counts = [[0usize; 4]; 256];
        window.cells().for_each(|cell| counts[self.name_at(cell)][self.palette_at(cell)] += 1);
        let has_room = counts.as_flattened().iter().filter(|&&count| count > 0).count() <= 256;
        if !has_room {
            reading.note("gave each character its commonest palette, to stay within 256 tiles");
        }
        let mut stacks = Stacks::new(window, [8, 8], Gallery::default());
        let (layer, mut pieces) = (stacks.add_layer("nametable"), BTreeMap::new());
        for (x, y) in window.cells() {
            let name = self.name_at((x, y));
            let commonest = || (0..4).max_by_key(|&palette| counts[name][palette]).unwrap_or(0);
            let palette = if has_room { self.palette_at((x, y)) } else { commonest() };
            let piece = match pieces.get(&(name, palette)) {
                Some(&piece) => piece,
                None => self.add_piece(layer, [name, palette], &mut stacks, reading)?,
            };
            pieces.insert((name, palette), piece);
            stacks.put(piece, Rectangle::cell(x, y), [8 * x, 8 * y])?;
        }
        stacks.into_scene(BTreeMap::new(), reading)
    }

    fn add_piece(
        &self,
        layer: usize,
        [name, palette]: [usize; 2],
        stacks: &mut Stacks,
        reading: &mut Reading,
    ) -> Result<usize, Refusal> {
        let marks = self.marks.get(name).copied().unwrap_or_default();
        let mut piece = Piece::new(layer, Some(name as u32), marks);
        if name < self.characters.len() / CHARACTER_BYTES {
            let images = &mut stacks.gallery.images;
            images.push(Console::Nes.draw(self.characters, name, self.palettes[palette]));
            piece.sprite = Some(Sprite::new(images.len() - 1, Rectangle::sized(8, 8)));
        } else if !self.characters.is_empty() {
            reading.note_once("the characters end too soon, so some tiles have no pictures");
        }
        stacks.add(piece)
    }
}

/// The characters from the `first` on.
fn characters_from(bytes: &[u8], first: u32) -> Result<&[u8], Refusal> {
    let rest = bytes.get((first as usize).saturating_mul(CHARACTER_BYTES)..);
    rest.filter(|rest| !rest.is_empty()).ok_or_else(|| {
        let count = counted(bytes.len() / CHARACTER_BYTES, "character");
        format!("--first-tile is past the last of the {count}").into()
    })
}

//! A CharPad project's characters, as the VIC-II would show them.

use tilemap::Paint;

use crate::art::opaque;

/// Philip Timmermann's "Colodore" measurements.
const PALETTE: [u32; 16] = [
    0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D, 0x2E2C9B, 0xEDF171, 0x8E5029,
    0x553800, 0xC46C71, 0x4A4A4A, 0x7B7B7B, 0xA9FF9F, 0x706DEB, 0xB2B2B2,
];

// Display modes. Any other is plain text.
pub const MULTICOLOUR: u8 = 1;
const EXTENDED: u8 = 2;
pub const BITMAP: u8 = 3;
pub const MULTICOLOUR_BITMAP: u8 = 4;

/// What a cell has in colour memory and, in a bitmap, in the two halves of screen memory.
#[derive(Clone, Copy, Default)]
pub struct Ink {
    pub colour: u8,
    pub low: u8,
    pub high: u8,
}

impl Ink {
    /// From a character's or a tile's entry, whose length depends on the mode and the version.
    pub fn read(entry: &[u8], mode: u8) -> Ink {
        let [colour, low, high] = match (entry, mode) {
            (&[high, _, _, low], BITMAP) | (&[low, high], _) => [0, low, high],
            (&[_, high, low, colour], _) | (&[colour, low, high], _) => [colour, low, high],
            _ => [entry.first().copied().unwrap_or(0), 0, 0],
        };
        Ink { colour, low, high }
    }
}

#[derive(Default)]
pub struct Colours {
    pub mode: u8,
    /// The screen's colour, the two multicolours, and the fourth background.
    pub backgrounds: [u8; 4],
    pub of_project: Ink,
    /// Each is empty, unless the project is coloured that way.
    pub of_characters: Vec<Ink>,
    pub of_tiles: Vec<Ink>,
}

impl Colours {
    /// A pixel of the character `code`, where it is part of `tile`.
    pub fn paint(&self, characters: &[u8], [tile, code]: [usize; 2], x: usize, y: usize) -> Paint {
        let ink = self.of_tiles.get(tile).or(self.of_characters.get(code));
        let Ink { colour, low, high } = *ink.unwrap_or(&self.of_project);
        let shape = if self.mode == EXTENDED { code % 64 } else { code };
        let row = usize::from(characters.get(8 * shape + y).copied().unwrap_or(0));
        let (bit, pair) = (row >> (7 - x) & 1, row >> (6 - x / 2 * 2) & 3);
        let [screen, first, second, _] = self.backgrounds;
        let number = match self.mode {
            // Bit 3 of its colour makes a character multicolour.
            MULTICOLOUR if colour & 8 != 0 => [screen, first, second, colour & 7][pair],
            EXTENDED => [self.backgrounds[code / 64 % 4], colour][bit],
            BITMAP => [low, high][bit],
            MULTICOLOUR_BITMAP => [screen, high, low, colour][pair],
            _ => [screen, colour][bit],
        };
        opaque(PALETTE[usize::from(number & 15)])
    }
}

//! Characters of 8 × 8 pixels and two bit planes, as the NES and the Game Boy keep them.

use serde::{Deserialize, Serialize};
use tilemap::Paint;

use super::image::Image;

pub const CHARACTER_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Console {
    /// Eight rows of the low plane, then eight of the high one.
    Nes,
    /// Each row's low plane, then its high one.
    GameBoy,
}

impl Console {
    /// From 0 to 3. Past the end of the bytes it is 0.
    pub fn shade(self, bytes: &[u8], character: usize, x: usize, y: usize) -> usize {
        let rows = if self == Console::Nes { [y, y + 8] } else { [2 * y, 2 * y + 1] };
        let bit =
            |row| bytes.get(character * CHARACTER_BYTES + row).map_or(0, |it| it >> (7 - x) & 1);
        usize::from(bit(rows[0]) | bit(rows[1]) << 1)
    }

    /// Whose order makes the pixels agree best with those above them. Nothing else tells them apart.
    pub fn likeliest(bytes: &[u8]) -> Console {
        let changes = |console: Console| {
            let pixels = (0..(bytes.len() / CHARACTER_BYTES).min(512) * 56).filter(|at| {
                let (character, x, y) = (at / 56, at % 8, at % 56 / 8);
                console.shade(bytes, character, x, y) != console.shade(bytes, character, x, y + 1)
            });
            pixels.count()
        };
        if changes(Console::GameBoy) < changes(Console::Nes) {
            Console::GameBoy
        } else {
            Console::Nes
        }
    }

    pub fn draw(self, bytes: &[u8], character: usize, paints: [Paint; 4]) -> Image {
        Image::from_fn([8, 8], |x, y| paints[self.shade(bytes, character, x, y)])
    }
}

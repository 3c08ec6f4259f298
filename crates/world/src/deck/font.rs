//! The capitals of the status and action lines. font.txt draws them, each under its character.

use tilemap::Glyph;

const SHEET: &str = include_str!("font.txt");

pub struct Font(Vec<(char, Glyph)>);

impl Font {
    pub fn new() -> Font {
        let mut glyphs = vec![(' ', [0; 8])];
        let mut lines = SHEET.lines().filter(|line| !line.is_empty());
        while let Some(names) = lines.next() {
            let first = glyphs.len();
            glyphs.extend(names.chars().filter(|&name| name != ' ').map(|name| (name, [0; 8])));
            for (y, line) in lines.by_ref().take(6).enumerate() {
                for ((_, glyph), row) in glyphs[first..].iter_mut().zip(line.split(' ')) {
                    glyph[y + 1] =
                        row.bytes().fold(0, |bits, dot| (bits | u8::from(dot == b'#')) << 1);
                }
            }
        }
        Font(glyphs)
    }

    /// A question mark stands for what the font lacks.
    pub fn glyph(&self, character: char) -> Glyph {
        let find = |wanted: char| self.0.iter().find(|(name, _)| *name == wanted);
        find(character.to_ascii_uppercase()).or_else(|| find('?')).map_or([0; 8], |found| found.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_has_a_glyph_of_its_own() {
        let font = Font::new();
        let mut glyphs: Vec<_> =
            ('a'..='z').chain('0'..='9').chain("? ×".chars()).map(|c| font.glyph(c)).collect();
        glyphs.sort();
        glyphs.dedup();
        assert_eq!(glyphs.len(), 39);
        assert_eq!(font.glyph('L'), [0, 0x60, 0x60, 0x60, 0x60, 0x60, 0x7E, 0]);
    }
}

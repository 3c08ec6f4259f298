//! The bytes of a CharPad file. Words are little-endian, and counts are stored less one.

use super::colours::{BITMAP, Colours, Ink, MULTICOLOUR, MULTICOLOUR_BITMAP};
use crate::import::{Cure, Refusal};

const VERSION_8_2: u8 = 82;

// The colouring methods that add to a file.
const PER_TILE: u8 = 1;
const PER_CHARACTER: u8 = 2;

#[derive(Default)]
pub struct Project<'a> {
    pub colours: Colours,
    pub characters: &'a [u8],
    /// `None` where the map holds characters.
    pub tile_size: Option<(u8, u8)>,
    pub tile_count: usize,
    /// Words. Empty where each tile has the next run of characters.
    pub tiles: &'a [u8],
    pub names: Vec<&'a [u8]>,
    pub width: usize,
    pub height: usize,
    /// Words.
    pub map: &'a [u8],
    /// How many bytes follow the map.
    pub spare: usize,
}

pub fn parse(bytes: &[u8]) -> Result<Project<'_>, Refusal> {
    let [b'C', b'T', b'M', version, rest @ ..] = bytes else {
        return Err(Cure::From.of("this is not a CharPad file, which starts with CTM"));
    };
    let mut file = File(rest);
    let project = match *version {
        5 => file.version_5()?,
        6..=9 | VERSION_8_2 => file.blocks(*version)?,
        _ => {
            return Err(format!(
                "this CharPad file has version {version}; 5 to 9 and 8.2 can be read"
            )
            .into());
        }
    };
    Ok(Project { spare: file.0.len(), ..project })
}

pub fn word(bytes: &[u8], index: usize) -> u32 {
    u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]).into()
}

pub fn damaged(cause: &str) -> Refusal {
    format!("this CharPad file is damaged: {cause}").into()
}

/// Before version 8, a project's one colour may lack the bit that its mode implies.
fn early_colours(mode: u8, given: &[u8], colour: u8) -> Colours {
    let mut backgrounds = [0; 4];
    backgrounds[..given.len()].copy_from_slice(given);
    let colour = if mode == MULTICOLOUR { colour | 8 } else { colour };
    Colours { mode, backgrounds, of_project: Ink::read(&[colour], mode), ..Colours::default() }
}

fn inks(entries: &[u8], length: usize, mode: u8) -> Vec<Ink> {
    entries.chunks(length).map(|entry| Ink::read(entry, mode)).collect()
}

/// The bytes that are still to be read.
struct File<'a>(&'a [u8]);

impl<'a> File<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Refusal> {
        self.0.split_off(..count).ok_or_else(|| damaged("it ends too soon"))
    }

    fn word(&mut self) -> Result<usize, Refusal> {
        Ok(word(self.take(2)?, 0) as usize)
    }

    fn words(&mut self, rows: usize, length: usize) -> Result<&'a [u8], Refusal> {
        self.take(rows.saturating_mul(length).saturating_mul(2))
    }

    fn tile_size(&mut self) -> Result<(u8, u8), Refusal> {
        match *self.take(2)? {
            [width @ 1..=16, height @ 1..=16] => Ok((width, height)),
            _ => Err(damaged("a tile's sides must be from 1 to 16 characters")),
        }
    }

    /// Each block starts with $DA and a number from $B0.
    fn block(&mut self) -> Result<&mut Self, Refusal> {
        match self.take(2)? {
            [0xDA, 0xB0..=0xBF] => Ok(self),
            _ => Err(damaged("a block does not start where it should")),
        }
    }

    fn version_5(&mut self) -> Result<Project<'a>, Refusal> {
        let header = self.take(6)?;
        let (colouring, flags) = (header[4], header[5]);
        let (character_count, tile_count) = (self.word()? + 1, self.word()? + 1);
        let colours = early_colours(u8::from(flags & 4 != 0), &header[..3], header[3]);
        let mut project = Project { colours, tile_count, ..Project::default() };
        let tile_size = File(self.take(2)?).tile_size();
        (project.width, project.height) = (self.word()?, self.word()?);
        project.characters = self.take(character_count * 8)?;
        let attributes = self.take(character_count)?;
        if colouring == PER_CHARACTER {
            project.colours.of_characters = inks(attributes, 1, 0);
        }
        if flags & 1 != 0 {
            let (width, height) = *project.tile_size.insert(tile_size?);
            if flags & 2 == 0 {
                project.tiles = self.words(tile_count, usize::from(width) * usize::from(height))?;
            }
            if colouring == PER_TILE {
                project.colours.of_tiles = inks(self.take(tile_count)?, 1, 0);
            }
        }
        project.map = self.words(project.height, project.width)?;
        Ok(project)
    }

    fn blocks(&mut self, version: u8) -> Result<Project<'a>, Refusal> {
        // An early version 8 has one more byte in its header, and four bytes for each colour.
        let is_early = version == 8 && self.0.get(10..12) != Some(&[0xDA, 0xB0]);
        let version = if version == VERSION_8_2 { 8 } else { version };
        let header = self.take([6, 8, 10 + usize::from(is_early), 15][usize::from(version - 6)])?;
        let (mode, colouring, has_tiles) = match version {
            6 => (header[5] & 1, header[4], header[5] & 2 != 0),
            7 => (header[6], header[5], header[7] & 1 != 0),
            _ => (header[0], header[1], header[2] & 1 != 0),
        };
        let colour_bytes = match mode {
            _ if is_early => 4,
            BITMAP | MULTICOLOUR_BITMAP if version > 7 => usize::from(mode - 1),
            _ => 1,
        };
        let colours = match (version, header) {
            (6, _) => early_colours(mode, &header[..3], header[3]),
            (7, _) => early_colours(mode, &header[..4], header[4]),
            _ => {
                let (backgrounds, ink) = header[if version == 8 { 3 } else { 8 }..].split_at(4);
                Colours { of_project: Ink::read(ink, mode), ..early_colours(mode, backgrounds, 0) }
            }
        };
        let mut project = Project { colours, ..Project::default() };
        let character_count = self.block()?.word()? + 1;
        project.characters = self.take(character_count * 8)?;
        let mut attributes = self.block()?.take(character_count)?;
        if colouring == PER_CHARACTER {
            if version > 7 {
                attributes = self.block()?.take(character_count * colour_bytes)?;
            }
            project.colours.of_characters = inks(attributes, colour_bytes, mode);
        }
        if has_tiles {
            let count = self.block()?.word()? + 1;
            let (width, height) = *project.tile_size.insert(self.tile_size()?);
            project.tile_count = count;
            project.tiles = self.words(count, usize::from(width) * usize::from(height))?;
            if colouring == PER_TILE {
                let entries = self.block()?.take(count * colour_bytes)?;
                project.colours.of_tiles = inks(entries, colour_bytes, mode);
            }
            self.block()?.take(count)?;
            self.block()?;
            for _ in 0..count {
                let length = self.0.iter().take(256).position(|&byte| byte == 0);
                project.names.push(self.take(length.ok_or(damaged("a tile's name has no end"))?)?);
                self.take(1)?;
            }
        }
        (project.width, project.height) = (self.block()?.word()?, self.word()?);
        project.map = self.words(project.height, project.width)?;
        Ok(project)
    }
}

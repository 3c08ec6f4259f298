//! What every writer is given, and what it reports.

use scene::{Numbers, Scene, counted};
use serde::{Deserialize, Serialize};
use tilemap::{Map, Sheet, Stored};

use crate::Format;
use crate::import::{MAX_BYTES, Refusal};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExportOptions {
    /// Whose assembly syntax to write. Without it, the 6809's.
    pub cpu: Option<String>,
    /// The order of the bytes of a word, where the scene's layout has words.
    pub big_endian: bool,
    /// Writes the map as character codes, where a format holds only numbers.
    pub codes: bool,
    /// What a CSV holds for an empty cell. Without it, -1.
    pub empty: Option<u8>,
    /// Without it, what the level is drawn with.
    pub art: Option<ArtSource>,
    /// How many times to enlarge a PNG.
    pub scale: Option<u8>,
    /// The file's name without its ending, after which a companion is named.
    pub stem: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ArtSource {
    Legend,
    Sheet,
}

#[derive(Debug, Default, Serialize)]
pub struct Export {
    #[serde(skip)]
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
    /// Files that belong in the same folder, by name.
    pub companions: Vec<(String, Vec<u8>)>,
}

pub fn export(format: &Format, scene: &Scene, options: &ExportOptions) -> Result<Export, Refusal> {
    let write = format.write.ok_or(format!("{} files can be read, but not written", format.id))?;
    if options.codes && !["csv", "asm", "basic", "c", "bin"].contains(&format.id) {
        return Err("character codes can be written as csv, asm, basic, c or bin".into());
    }
    let mut writing = Writing { scene, options, export: Export::default() };
    let bytes = write(&mut writing)?;
    Ok(Export { bytes, ..writing.export })
}

pub(crate) struct Writing<'a> {
    pub scene: &'a Scene,
    pub options: &'a ExportOptions,
    pub export: Export,
}

impl Writing<'_> {
    pub fn note(&mut self, note: impl Into<String>) {
        self.export.notes.push(note.into());
    }

    /// For a format that holds only numbers: the tile IDs, or the character codes.
    pub fn numbers(&mut self) -> Result<Numbers, Refusal> {
        let Scene { level, spawns, regions, sheet, .. } = self.scene;
        let lost = [
            ("legend", self.scene.has_own_legend()),
            ("spawns", !spawns.is_empty()),
            ("regions", !regions.is_empty()),
            ("sheet", *sheet != Sheet::default() && !self.options.codes),
        ];
        let lost: Vec<&str> = lost.iter().filter(|(_, has)| *has).map(|(name, _)| *name).collect();
        if !lost.is_empty() {
            self.note(format!("this format holds only the cells, not the {}", lost.join(" or ")));
        }
        let width = usize::from(level.width());
        if !self.options.codes {
            return Ok(Numbers {
                width,
                cells: level.cells().iter().map(|&id| id.into()).collect(),
            });
        }
        if level.cells().len() * sheet.characters_per_tile() as usize > MAX_BYTES / 4 {
            return Err("the character codes would be too big: the limit is 32 MB".into());
        }
        if sheet.published_64 && sheet.definitions.is_empty() {
            self.note("the published 64 is on, so tiles below the sheet's first row are wrong");
        }
        let cells = sheet.character_codes(level).map_err(|id| {
            format!("the level uses tile {id}, and the sheet ends at {}", sheet.tile_count() - 1)
        })?;
        Ok(Numbers { width: width * usize::from(sheet.tile_width), cells })
    }

    /// For a format that goes into a program: the level as it lies in memory.
    pub fn run(&mut self) -> Result<Run, Refusal> {
        let Scene { level, layout, .. } = self.scene;
        let numbers = self.numbers()?;
        if layout.is_plain() || self.options.codes {
            if !layout.is_plain() {
                self.note("character codes are written row by row, whatever the layout");
            }
            return Ok(Run { numbers, laid_out: None });
        }
        let stored = Stored::new(layout, &Map::new(level, Vec::new()), self.options.big_endian)?;
        let padding = stored.padding().iter().filter(|&&bits| bits == u8::MAX).count();
        if padding > 0 {
            self.note(format!("wrote 0 for {} of padding", counted(padding, "byte")));
        }
        let cells: Vec<u32> = stored.bytes.iter().map(|&byte| byte.into()).collect();
        // The biggest then stays within the lines that a listing may have.
        let width = if cells.len() > 1 << 20 { 32 } else { 16 };
        Ok(Run {
            numbers: Numbers { width, cells },
            laid_out: Some(layout.preset.unwrap_or("its scene says")),
        })
    }
}

/// The numbers that a program keeps a level as.
pub(crate) struct Run {
    /// In a layout they are bytes, whose rows are mere lines, and the last may be short.
    pub numbers: Numbers,
    /// What to call the layout, unless it is plain.
    pub laid_out: Option<&'static str>,
}

impl Run {
    /// Refuses a number that does not fit in a byte.
    pub fn of_bytes(self) -> Result<Run, Refusal> {
        match self.numbers.cells.iter().find(|&&code| code > 255) {
            Some(code) => Err(format!(
                "the level uses character {code}, and a byte holds at most 255: \
                 use earlier tiles, or write csv, basic or c"
            )
            .into()),
            None => Ok(self),
        }
    }
}

pub(crate) fn joined(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

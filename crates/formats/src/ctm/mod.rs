//! CharPad projects, versions 5 to 9 and 8.2.

mod colours;
mod file;

use std::collections::BTreeSet;

use scene::{Scene, counted};
use tilemap::{Sheet, Tile};

use self::file::{Project, damaged, word};
use crate::art::{Image, give_pictures};
use crate::canvas::{Canvas, Rectangle, set_cell_size};
use crate::import::{Reading, Refusal};
use crate::raw::characters_of;

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let project = file::parse(bytes)?;
    let map = Rectangle::sized(project.width, project.height);
    let mut canvas = Canvas::new(map, reading)?;
    canvas.paint(map, &|offset| word(project.map, offset));
    let names =
        project.names.iter().zip(0..).filter(|(name, _)| !matches!(**name, b"Untitled" | b""));
    let described = names
        .map(|(name, number)| (number, Tile::new(&String::from_utf8_lossy(name), 0)))
        .collect();
    let (mut scene, old) = canvas.with_own_tiles(&described, reading)?;
    scene.sheet = project.sheet(old.clone(), reading)?;
    let (across, down) = project.tile_size.unwrap_or((1, 1));
    let size = [across, down].map(|side| 8 * usize::from(side));
    set_cell_size(&mut scene, size, reading);
    if !reading.options.bare {
        let tile = |id: u8| old.as_ref().map_or(id.into(), |old| old[usize::from(id)] as usize);
        let used = BTreeSet::from_iter(scene.level.cells().iter().copied());
        let images = used.into_iter().map(|id| (id, project.draw(tile(id), size))).collect();
        give_pictures(&mut scene.legend, images, reading);
    }
    reading.note("left out the materials and tags");
    if project.spare > 0 {
        reading.note(format!("left out {} after the map", counted(project.spare, "byte")));
    }
    Ok(scene)
}

impl Project<'_> {
    /// The character at a place in the run of all tiles' characters. Past the end it is 0.
    fn code(&self, at: usize) -> u32 {
        match self.tiles.len() / 2 {
            0 => at as u32,
            count if at < count => word(self.tiles, at),
            _ => 0,
        }
    }

    fn draw(&self, tile: usize, [width, height]: [usize; 2]) -> Image {
        Image::from_fn([width, height], |x, y| {
            let code = self.code((tile * height / 8 + y / 8) * width / 8 + x / 8);
            self.colours.paint(self.characters, [tile, code as usize], x % 8, y % 8)
        })
    }

    /// `old` is the tile that each ID had, if they were renumbered.
    fn sheet(&self, old: Option<Vec<u32>>, reading: &mut Reading) -> Result<Sheet, Refusal> {
        let (tile_width, tile_height) = self.tile_size.unwrap_or((1, 1));
        let count =
            if self.tile_size.is_some() { self.tile_count } else { self.characters.len() / 8 };
        let is_laid_out = self.tile_size.is_none() && old.is_none();
        let kept = old.unwrap_or_else(|| (0..count.min(256) as u32).collect());
        if kept.len() < count && self.tile_size.is_some() {
            reading.note(format!("left out {}", counted(count - kept.len(), "unused tile")));
        }
        let size = usize::from(tile_width) * usize::from(tile_height);
        let mut definitions = Vec::new();
        for &tile in kept.iter().filter(|_| !is_laid_out) {
            let start = tile as usize * size;
            if tile as usize >= count || self.tiles.is_empty() && start + size > 0x1_0000 {
                return Err(damaged(&format!("its map uses tile {tile}, which it lacks")));
            }
            definitions.push((start..start + size).map(|at| self.code(at)).collect());
        }
        let columns = (16 / tile_width).clamp(1, kept.len().min(16) as u8);
        Ok(Sheet {
            columns,
            rows: kept.len().div_ceil(columns.into()).min(255) as u8,
            tile_width,
            tile_height,
            characters: characters_of(self.characters)?,
            definitions,
            ..Sheet::default()
        })
    }
}

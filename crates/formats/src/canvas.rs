//! The part of a file's map that becomes the level. Readers paint their numbers onto it.

use std::collections::BTreeMap;

use scene::{EMPTY, Ids, Numbers, SIZE_LIMIT, Scene, counted};
use tilemap::{Cell, Legend, Level, MAX_SIDE, Region, Shift, Tile};

use crate::import::{Cure, Reading, Refusal};

const MAX_CELL_SIDE: usize = 256;

/// In cells of the file's map, or in pixels of an image.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rectangle {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Rectangle {
    pub fn sized(width: usize, height: usize) -> Rectangle {
        Rectangle { x: 0, y: 0, width: width as i64, height: height as i64 }
    }

    pub fn cell(x: i64, y: i64) -> Rectangle {
        Rectangle { x, y, width: 1, height: 1 }
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = (i64, i64)> {
        let row = move |y| (self.x..self.x + self.width).map(move |x| (x, y));
        (self.y..self.y + self.height).flat_map(row)
    }

    pub fn overlap(self, other: Rectangle) -> Option<Rectangle> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0 && height > 0).then_some(Rectangle { x, y, width, height })
    }

    pub fn union(self, other: Rectangle) -> Rectangle {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let width = (self.x + self.width).max(other.x + other.width) - x;
        let height = (self.y + self.height).max(other.y + other.height) - y;
        Rectangle { x, y, width, height }
    }

    /// The part inside a window, in the window's own cells.
    pub fn region_in(self, window: Rectangle, tag: &str) -> Option<Region> {
        let Rectangle { x, y, width, height } = self.overlap(window)?;
        let (column, row) = ((x - window.x) as u16, (y - window.y) as u16);
        Some(Region { tag: tag.into(), column, row, width: width as u16, height: height as u16 })
    }
}

/// Refuses a map by its declared size, before any of it is decoded.
pub fn window(map: Rectangle, reading: &mut Reading) -> Result<Rectangle, Refusal> {
    if map.width < 1 || map.height < 1 {
        return Err("this map is empty: a level needs at least one cell".into());
    }
    reading.report.size = Some([map.width as u64, map.height as u64]);
    let size = format!("{} × {}", map.width, map.height);
    let fits = |part: &Rectangle| {
        part.width.max(part.height) <= MAX_SIDE as i64
            && Level::can_be(part.width as usize, part.height as usize)
    };
    let Some([x, y, width, height]) = reading.options.region.map(|region| region.map(i64::from))
    else {
        let advice = "Cut out a part with --region X,Y,W,H";
        return Some(map)
            .filter(fits)
            .ok_or(Cure::Region.of(format!("this map is {size}: {SIZE_LIMIT}. {advice}")));
    };
    let part = map.overlap(Rectangle { x: map.x + x, y: map.y + y, width, height });
    let part = part.ok_or(Cure::Region.of(format!("--region holds no cell of this {size} map")))?;
    if !fits(&part) {
        return Err(Cure::Region.of(format!("--region is too big: {SIZE_LIMIT}")));
    }
    if (part.width, part.height) != (map.width, map.height) {
        let kept = format!("{} × {}", part.width, part.height);
        reading.note(format!("kept {kept} cells of {size}, from column {x} and row {y}"));
    }
    Ok(part)
}

pub struct Canvas {
    pub window: Rectangle,
    cells: Vec<u32>,
}

impl Canvas {
    /// Every cell starts empty.
    pub fn new(map: Rectangle, reading: &mut Reading) -> Result<Canvas, Refusal> {
        window(map, reading).map(Canvas::within)
    }

    pub fn within(window: Rectangle) -> Canvas {
        Canvas { window, cells: vec![EMPTY; (window.width * window.height) as usize] }
    }

    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// Asks for the number at each offset of `area` that is in the window.
    pub fn paint(&mut self, area: Rectangle, number_at: &dyn Fn(usize) -> u32) {
        let Some(part) = area.overlap(self.window) else { return };
        for (x, y) in part.cells() {
            let at = (y - self.window.y) * self.window.width + x - self.window.x;
            self.cells[at as usize] = number_at(((y - area.y) * area.width + x - area.x) as usize);
        }
    }

    /// For a file that says nothing of its tiles.
    pub fn with_standard_legend(self, reading: &mut Reading) -> Result<Scene, Refusal> {
        let ids = self.into_ids(reading)?;
        Ok(Scene { legend: ids.standard_legend(), level: ids.level, ..Scene::default() })
    }

    /// For a file with tiles of its own, which mean only what it says of them: `described`, by
    /// number. An empty name is filled in. Also gives the number of each ID, if they were renumbered.
    pub fn with_own_tiles(
        mut self,
        described: &BTreeMap<u32, Tile>,
        reading: &mut Reading,
    ) -> Result<(Scene, Option<Vec<u32>>), Refusal> {
        let marked = described.iter().find(|(_, tile)| tile.empty).map(|(&number, _)| number);
        let marked = marked.filter(|_| reading.options.empty.is_none());
        if let Some(marked) = marked {
            self.cells.iter_mut().filter(|cell| **cell == EMPTY).for_each(|cell| *cell = marked);
        }
        let Ids { level, old, empty } = self.into_ids(reading)?;
        let mut legend = Legend::new(vec![Tile::plain(0)]).unwrap_or_default();
        legend.extend_to(level.highest_id());
        let mut unused = 0;
        for (&number, tile) in described {
            let id = match &old {
                Some(old) => old.binary_search(&number).ok().map(|id| id as u8),
                None => u8::try_from(number).ok(),
            };
            let Some(id) = id.filter(|&id| Some(id) != empty) else {
                unused += usize::from(!tile.empty);
                continue;
            };
            let name = if tile.name.is_empty() { Tile::plain(id).name } else { tile.name.clone() };
            legend.set(id, Tile { name, empty: Some(number) == marked, ..tile.clone() });
        }
        if let Some(id) = empty {
            legend.set(id, Tile::empty());
        }
        if unused > 0 {
            reading.note(format!("left out the details of {}", counted(unused, "unused tile")));
        }
        Ok((Scene { level, legend, ..Scene::default() }, old))
    }

    fn into_ids(self, reading: &mut Reading) -> Result<Ids, Refusal> {
        let numbers = Numbers { width: self.window.width as usize, cells: self.cells };
        let ids = numbers.into_ids(reading.options.empty, &mut reading.report.notes)?;
        reading.old_numbers.clone_from(&ids.old);
        Ok(ids)
    }
}

/// A side of 0 means that the file gives none.
pub fn set_cell_size(scene: &mut Scene, size: [usize; 2], reading: &mut Reading) {
    if size.iter().any(|&side| side > MAX_CELL_SIDE) {
        reading.note("left out the cell size: the limit is 256 pixels");
    } else if !size.contains(&0) {
        scene.geometry.cell_size = size.map(|side| side as u16);
    }
}

/// A level from a whole map that says nothing of its tiles.
pub fn plain_scene(
    width: usize,
    height: usize,
    number_at: &dyn Fn(usize) -> u32,
    reading: &mut Reading,
) -> Result<Scene, Refusal> {
    let map = Rectangle::sized(width, height);
    let mut canvas = Canvas::new(map, reading)?;
    canvas.paint(map, number_at);
    canvas.with_standard_legend(reading)
}

pub fn scene_of(numbers: &Numbers, reading: &mut Reading) -> Result<Scene, Refusal> {
    let Numbers { width, cells } = numbers;
    plain_scene(*width, cells.len() / width, &|offset| cells[offset], reading)
}

/// Applies the region to a scene that was read whole.
pub fn cut(mut scene: Scene, reading: &mut Reading) -> Result<Scene, Refusal> {
    let map = Rectangle::sized(scene.level.width().into(), scene.level.height().into());
    let Rectangle { x, y, width, height } = window(map, reading)?;
    let (across, down) = (-x as i32, -y as i32);
    let marks = |spawns: &[Cell], regions: &[Region]| spawns.len() + regions.len();
    let before = marks(&scene.spawns, &scene.regions);
    scene.shift(Shift { across, down, width: width as u16, height: height as u16 })?;
    let lost = before - marks(&scene.spawns, &scene.regions);
    if lost > 0 {
        reading.note(format!("left out {lost} of the spawns and regions, outside the part kept"));
    }
    Ok(scene)
}

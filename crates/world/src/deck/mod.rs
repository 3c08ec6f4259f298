//! The screen: a status line, the map behind a camera, and an action line.
//!
//! The cells in view are kept as pixels in a buffer that wraps round in both directions. Scrolling
//! draws only the strips that come into it, so a frame costs the same whatever the map's size.

mod camera;
mod font;
mod minimap;
mod overlay;
mod pixels;
mod sprite;
mod tileset;

use std::ops::Range;

use scene::Scene;

pub use camera::{Axis, Camera, Strips};
use font::Font;
use minimap::Minimap;
pub use overlay::Overlay;
pub use pixels::{AMBER, DARK, Pixel, Pixels};
use pixels::{Rect, WHITE, scaled};
pub use sprite::{Figure, Sprite};
pub use tileset::Tileset;

/// A cell's side in the camera's pixels.
const CELL: i32 = 8;

/// The rows include the status line and the action line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub columns: u8,
    pub rows: u8,
    pub colour: bool,
}

impl Display {
    pub const DECK: Display = Display { columns: 128, rows: 75, colour: false };
}

/// All of a frame but the map and the overlay.
#[derive(Clone, Copy, Default)]
pub struct Dressing<'a> {
    pub status: &'a str,
    pub action: &'a str,
    pub sprites: &'a [Sprite],
    /// Shows the strips last loaded in inverse video.
    pub marks_strips: bool,
}

pub struct Deck {
    pub overlay: Overlay,
    scene: Scene,
    colour: bool,
    camera: Camera,
    strips: Strips,
    tileset: Tileset,
    buffer: Pixels,
    frame: Pixels,
    font: Font,
    minimap: Minimap,
}

impl Deck {
    /// With the camera as near as it can be to a pixel of the map.
    pub fn new(scene: Scene, tileset: Tileset, display: Display, x: i32, y: i32) -> Deck {
        let Display { columns, rows, colour } = display;
        let mut across = Axis::new(scene.level.width(), columns.max(1));
        let mut down = Axis::new(scene.level.height(), rows.max(3) - 2);
        across.move_to(x);
        down.move_to(y);
        let mut deck = Deck {
            overlay: Overlay::new(&scene.level),
            colour,
            camera: Camera { across, down },
            strips: Strips::default(),
            buffer: Pixels::new(across.view + 1, down.view + 1, tileset.cell),
            frame: Pixels::new(across.view, down.view + 2, tileset.cell),
            font: Font::new(),
            minimap: Minimap::new(&scene, &tileset, colour),
            tileset,
            scene,
        };
        deck.load(across.held(), down.held());
        deck
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// What was loaded the last time that the coarse position changed.
    pub fn strips(&self) -> &Strips {
        &self.strips
    }

    /// Moves the camera as near as it can go to a pixel of the map.
    pub fn scroll_to(&mut self, x: i32, y: i32) {
        let (columns, rows) = (self.camera.across.move_to(x), self.camera.down.move_to(y));
        let (all_columns, all_rows) = (self.camera.across.held(), self.camera.down.held());
        // The corner where a new column meets a new row is loaded once.
        let old_columns = if columns.start == all_columns.start {
            columns.end..all_columns.end
        } else {
            all_columns.start..columns.start
        };
        let cells = self.load(columns.clone(), all_rows) + self.load(old_columns, rows.clone());
        if cells > 0 {
            self.strips = Strips { columns, rows, cells };
        }
    }

    pub fn draw(&mut self, dressing: Dressing) -> &Pixels {
        let Camera { across, down } = self.camera;
        let (wide, tall) = self.tileset.cell;
        let split = scaled(across.origin(), wide).rem_euclid(self.buffer.width) as usize;
        for (y, from) in (tall..self.frame.height - tall).zip(scaled(down.origin(), tall)..) {
            let (wrapped, first) =
                self.buffer.row(from.rem_euclid(self.buffer.height)).split_at(split);
            let row = self.frame.row_mut(y);
            let (left, right) = row.split_at_mut(first.len().min(row.len()));
            left.copy_from_slice(&first[..left.len()]);
            right.copy_from_slice(&wrapped[..right.len()]);
        }

        let view = Rect {
            x: across.origin(),
            y: down.origin(),
            width: across.view * CELL,
            height: down.view * CELL,
        };
        let mut pen = self.frame.pen(1..down.view + 1, (view.x, view.y));
        let Strips { columns, rows, .. } = &self.strips;
        // After a jump all is new, and there is no strip to tell from the rest.
        if dressing.marks_strips && *columns != across.held() && *rows != down.held() {
            let inverse = |_, _, old: Pixel| match old {
                [red, green, blue, alpha] if self.colour => [!red, !green, !blue, alpha],
                DARK => AMBER,
                _ => DARK,
            };
            let (x, width) = (columns.start * CELL, columns.len() as i32 * CELL);
            pen.paint(Rect { x, width, ..view }, inverse);
            let (y, height) = (rows.start * CELL, rows.len() as i32 * CELL);
            pen.paint(Rect { y, height, ..view }, inverse);
        }
        self.overlay.draw(&mut pen, across.held(), down.held(), self.colour);
        for sprite in dressing.sprites {
            sprite.draw(&mut pen, self.colour);
        }
        self.write(0, dressing.status);
        self.write(down.view + 1, dressing.action);
        &self.frame
    }

    pub fn minimap(&self, sprites: &[Sprite]) -> Pixels {
        self.minimap.draw(self.camera, sprites, self.colour)
    }

    /// Draws cells into the buffer, and counts them. Those beyond the map are blank.
    fn load(&mut self, columns: Range<i32>, rows: Range<i32>) -> u32 {
        let Scene { level, legend, .. } = &self.scene;
        let inside = |at: i32, size: u16| u16::try_from(at).ok().filter(|&at| at < size);
        let (wide, tall) = self.tileset.cell;
        for row in rows.clone() {
            let top = (row * tall).rem_euclid(self.buffer.height);
            for column in columns.clone() {
                let left = (column * wide).rem_euclid(self.buffer.width) as usize;
                let cell = inside(column, level.width()).zip(inside(row, level.height()));
                let picture = cell.map_or(self.tileset.blank(), |(column, row)| {
                    let offset =
                        usize::from(row) * usize::from(level.width()) + usize::from(column);
                    self.tileset.picture(level.cells()[offset], legend.variant(level, column, row))
                });
                for (line, y) in picture.chunks(wide as usize).zip(top..) {
                    self.buffer.row_mut(y)[left..][..line.len()].copy_from_slice(line);
                }
            }
        }
        (columns.len() * rows.len()) as u32
    }

    /// A row of text, with a rule on the side where the map is. What does not fit is cut off.
    fn write(&mut self, row: i32, text: &str) {
        let (width, ink) =
            (self.camera.across.view * CELL, if self.colour { WHITE } else { AMBER });
        let (rule, lift) = if row == 0 { (CELL - 1, -1) } else { (0, 1) };
        let mut pen = self.frame.pen(row..row + 1, (0, 0));
        pen.fill(Rect { x: 0, y: 0, width, height: CELL }, DARK);
        for (character, x) in text.chars().zip((0..width).step_by(8)).filter(|&(c, _)| c != ' ') {
            pen.glyph(x, lift, &self.font.glyph(character), ink, DARK);
        }
        pen.fill(Rect { x: 0, y: rule, width, height: 1 }, ink);
    }
}

//! A rectangle of pixels to draw on.

use std::ops::Range;

use tilemap::{Art, Colour, Glyph, Tile};

use super::CELL;

/// Red, green, blue and alpha, as a canvas takes them.
pub type Pixel = [u8; 4];

pub const AMBER: Pixel = [0xFF, 0xB0, 0x00, 0xFF];
pub const WHITE: Pixel = [0xFF; 4];
pub const DARK: Pixel = [0x12, 0x0E, 0x08, 0xFF];

pub fn opaque([red, green, blue]: Colour) -> Pixel {
    [red, green, blue, 0xFF]
}

/// Blank, ░, ▒, ▓ or █.
pub fn shade(dither: u8) -> Glyph {
    let art = Art { dither, glyphs: vec![[0; 8]], ..Art::default() };
    Tile { art, ..Tile::new("", 0) }.pictures(0)[0]
}

/// The pattern repeats in both directions.
pub fn is_lit(pattern: &Glyph, x: i32, y: i32) -> bool {
    pattern[(y & 7) as usize] << (x & 7) & 0x80 != 0
}

/// One of the camera's pixels as one of the frame's, where a cell's side has `side` of those.
pub fn scaled(at: i32, side: i32) -> i32 {
    (at * side).div_euclid(CELL)
}

/// The camera's pixel that one of the frame's lies in.
fn unscaled(at: i32, side: i32) -> i32 {
    (at * CELL + CELL - 1).div_euclid(side)
}

/// In the camera's pixels.
#[derive(Clone, Copy)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn grown(self, by: i32) -> Rect {
        let Rect { x, y, width, height } = self;
        Rect { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
    }

    /// The four sides, just inside it.
    pub fn sides(self, thickness: i32) -> [Rect; 4] {
        [
            Rect { height: thickness, ..self },
            Rect { y: self.y + self.height - thickness, height: thickness, ..self },
            Rect { width: thickness, ..self },
            Rect { x: self.x + self.width - thickness, width: thickness, ..self },
        ]
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    pub width: i32,
    pub height: i32,
    cell: (i32, i32),
    data: Vec<Pixel>,
}

impl Pixels {
    pub(super) fn new(columns: i32, rows: i32, cell: (i32, i32)) -> Pixels {
        Pixels { cell, ..Pixels::plain(columns * cell.0, rows * cell.1) }
    }

    /// With a pixel for each of the camera's.
    pub(super) fn plain(width: i32, height: i32) -> Pixels {
        Pixels { width, height, cell: (CELL, CELL), data: vec![DARK; (width * height) as usize] }
    }

    pub fn bytes(&self) -> &[u8] {
        self.data.as_flattened()
    }

    pub fn row(&self, y: i32) -> &[Pixel] {
        &self.data[(y * self.width) as usize..][..self.width as usize]
    }

    pub(super) fn row_mut(&mut self, y: i32) -> &mut [Pixel] {
        &mut self.data[(y * self.width) as usize..][..self.width as usize]
    }

    /// Something to draw with that reaches only these rows of cells, with `origin` at their top left.
    pub(super) fn pen(&mut self, rows: Range<i32>, (x, y): (i32, i32)) -> Pen<'_> {
        let (wide, tall) = self.cell;
        let rows = rows.start * tall..rows.end * tall;
        Pen { pixels: self, rows, origin: (scaled(x, wide), scaled(y, tall)) }
    }

    pub(super) fn whole_pen(&mut self) -> Pen<'_> {
        Pen { rows: 0..self.height, pixels: self, origin: (0, 0) }
    }
}

/// It is given the camera's pixels, and keeps the frame's.
pub struct Pen<'a> {
    pixels: &'a mut Pixels,
    rows: Range<i32>,
    origin: (i32, i32),
}

impl Pen<'_> {
    /// Gives each pixel of an area what `paint` makes of its place and its old value.
    pub fn paint(&mut self, area: Rect, paint: impl Fn(i32, i32, Pixel) -> Pixel) {
        let (wide, tall) = self.pixels.cell;
        self.each_run(area, |mut x, y, run| {
            for pixel in run {
                *pixel = paint(unscaled(x, wide), unscaled(y, tall), *pixel);
                x += 1;
            }
        });
    }

    pub fn fill(&mut self, area: Rect, ink: Pixel) {
        self.each_run(area, |_, _, run| run.fill(ink));
    }

    /// Visits the part of each of an area's rows that can be reached, with the place where it starts.
    fn each_run(&mut self, area: Rect, visit: impl Fn(i32, i32, &mut [Pixel])) {
        let ((left, top), (wide, tall)) = (self.origin, self.pixels.cell);
        let start = scaled(area.x, wide).max(left);
        let end = scaled(area.x + area.width, wide).min(left + self.pixels.width);
        let bottom = scaled(area.y + area.height, tall).min(top + self.rows.len() as i32);
        if start >= end {
            return;
        }
        for y in scaled(area.y, tall).max(top)..bottom {
            let row = self.pixels.row_mut(self.rows.start + y - top);
            visit(start, y, &mut row[(start - left) as usize..(end - left) as usize]);
        }
    }

    pub fn glyph(&mut self, left: i32, top: i32, glyph: &Glyph, ink: Pixel, paper: Pixel) {
        let area = Rect { x: left, y: top, width: 8, height: 8 };
        self.paint(area, |x, y, _| if is_lit(glyph, x - left, y - top) { ink } else { paper });
    }

    /// With a dark line on each side, so that it shows on anything.
    pub fn outline(&mut self, area: Rect, thickness: i32, ink: Pixel) {
        for side in area.grown(1).sides(thickness + 2) {
            self.fill(side, DARK);
        }
        for side in area.sides(thickness) {
            self.fill(side, ink);
        }
    }
}

//! The whole map in the shade ramp. A block is as bright as its cells are on the screen.

use std::ops::Range;

use scene::Scene;
use tilemap::EXIT;

use super::pixels::{AMBER, DARK, Pixel, Pixels, Rect, WHITE, is_lit, opaque, shade};
use super::{CELL, Camera, Figure, Sprite, Tileset};

/// The side of a block in pixels, and the most blocks across and down.
const BLOCK: i32 = 4;
const LIMIT: (i32, i32) = (56, 32);

/// The lit pixels in a cell, of 64, from which it gets each shade. Most art is sparse.
const THRESHOLDS: [u32; 4] = [6, 16, 32, 56];

pub(super) struct Minimap {
    /// The map's size in pixels.
    map: (i32, i32),
    ground: Pixels,
    /// The map's pixel at the top left of the first exit.
    exit: Option<(i32, i32)>,
}

/// How many of every 64 pixels are lit, and the mean colour of those.
fn glow(pixels: &[Pixel]) -> (u32, [u32; 3]) {
    let lit = || pixels.iter().filter(|&&pixel| pixel != DARK);
    let count = lit().count() as u32;
    let mean = |part: usize| lit().map(|pixel| u32::from(pixel[part])).sum::<u32>() / count.max(1);
    (count * 64 / pixels.len() as u32, [0, 1, 2].map(mean))
}

/// The cells under one of `blocks` blocks: at least one.
fn span(block: i32, blocks: i32, cells: i32) -> Range<i32> {
    let first = block * cells / blocks;
    first..((block + 1) * cells / blocks).max(first + 1)
}

impl Minimap {
    pub fn new(Scene { level, legend, .. }: &Scene, tileset: &Tileset, colour: bool) -> Minimap {
        let (width, height) = (i32::from(level.width()), i32::from(level.height()));
        // A very long level is stretched, or it would be too thin to point at.
        let least = if level.is_narrow() { 1 } else { 8 };
        let (long, tall) = (width * tileset.cell.0, height * tileset.cell.1);
        let across = (LIMIT.1 * long / tall).clamp(least, LIMIT.0);
        let down = (LIMIT.0 * tall / long).clamp(least, LIMIT.1);
        let mut ground = Pixels::plain(across * BLOCK, down * BLOCK);
        let mut pen = ground.whole_pen();
        let shades = [0, 1, 2, 3, 4].map(shade);
        let glows: Vec<_> =
            (0..=legend.highest_id()).map(|id| glow(tileset.variants(id))).collect();
        for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
            let (mut cells, mut light, mut ink) = (0, 0, [0; 3]);
            for row in span(y, down, height) {
                for column in span(x, across, width) {
                    let id = level.cells()[(row * width + column) as usize];
                    let (lit, mean) = glows[usize::from(id)];
                    (cells, light) = (cells + 1, light + lit);
                    for (sum, part) in ink.iter_mut().zip(mean) {
                        *sum += part;
                    }
                }
            }
            let steps = THRESHOLDS.iter().filter(|&&least| light / cells >= least).count();
            // In colour the ink tells tiles apart, so there is always some.
            let dither = if colour { steps.max(2) } else { steps };
            let ink = if colour { opaque(ink.map(|sum| (sum / cells) as u8)) } else { AMBER };
            let (block, pattern) =
                (Rect { x: x * BLOCK, y: y * BLOCK, width: BLOCK, height: BLOCK }, &shades[dither]);
            pen.paint(block, |x, y, _| if is_lit(pattern, x, y) { ink } else { DARK });
        }
        let is_exit = |&id: &u8| legend.tiles()[usize::from(id)].property & EXIT != 0;
        let exit = level.cells().iter().position(is_exit).map(|at| at as i32);
        let exit = exit.map(|at| (at % width * CELL, at / width * CELL));
        Minimap { map: (width * CELL, height * CELL), ground, exit }
    }

    /// With a frame where the viewport is, a ring for the exit and a dot for the spawn point.
    pub fn draw(
        &self,
        Camera { across, down }: Camera,
        sprites: &[Sprite],
        colour: bool,
    ) -> Pixels {
        let mut pixels = self.ground.clone();
        let x = |at: i32| at.clamp(0, self.map.0) * self.ground.width / self.map.0;
        let y = |at: i32| at.clamp(0, self.map.1) * self.ground.height / self.map.1;
        let mut pen = pixels.whole_pen();
        let ink = if colour { WHITE } else { AMBER };
        let (left, top) = (x(across.origin()), y(down.origin()));
        let width = x(across.origin() + across.view * CELL) - left;
        let height = y(down.origin() + down.view * CELL) - top;
        let view = Rect { x: left, y: top, width, height };
        for side in view.grown(2).sides(6) {
            pen.fill(side, DARK);
        }
        pen.outline(view, 2, ink);
        let spot = |left: i32, top: i32| Rect {
            x: x(left + CELL / 2),
            y: y(top + CELL / 2),
            width: 0,
            height: 0,
        };
        if let Some((left, top)) = self.exit {
            pen.fill(spot(left, top).grown(7), DARK);
            pen.outline(spot(left, top).grown(5), 2, ink);
        }
        for spawn in sprites.iter().filter(|sprite| sprite.figure == Figure::Spawn) {
            let middle = spot(spawn.x, spawn.y);
            pen.fill(middle.grown(5), DARK);
            pen.fill(middle.grown(3), ink);
        }
        pixels
    }
}

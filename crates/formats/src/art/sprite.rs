//! A part of an image, as a map draws it.

use tilemap::Paint;

use super::image::{Image, over};
use crate::canvas::Rectangle;

// Flips, in the bits where Tiled keeps them.
pub const ACROSS: u32 = 0x8000_0000;
pub const DOWN: u32 = 0x4000_0000;
const DIAGONAL: u32 = 0x2000_0000;

pub const UNTINTED: Paint = [255; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sprite {
    /// Its place in the gallery.
    pub image: usize,
    pub source: Rectangle,
    /// In the map's pixels. The source is stretched to it.
    pub size: [i64; 2],
    /// Multiplies each pixel, opacity included.
    pub tint: Paint,
}

impl Sprite {
    pub fn new(image: usize, source: Rectangle) -> Sprite {
        Sprite { image, source, size: [source.width, source.height], tint: UNTINTED }
    }

    /// At the size that it has once it is flipped.
    pub fn turned(self, flips: u32) -> Sprite {
        let [width, height] = self.size;
        if flips & DIAGONAL == 0 { self } else { Sprite { size: [height, width], ..self } }
    }

    /// Paints the picture of a cell of `cell` pixels. The sprite's corner is at `corner` in it.
    pub fn draw(
        &self,
        images: &[Image],
        flips: u32,
        (corner, cell): ([i64; 2], [i64; 2]),
        picture: &mut Image,
    ) {
        let Rectangle { x: left, y: top, width, height } = self.source;
        let is_turned = flips & DIAGONAL != 0;
        let lengths = if is_turned { [height, width] } else { [width, height] };
        // For each column and each row of the picture, how far along the source it is.
        let [columns, rows] = [(0, ACROSS), (1, DOWN)].map(|(axis, flip)| {
            let (count, size) = (picture.size()[axis] as i64, self.size[axis]);
            let along = |at: i64| {
                let pixel = (2 * at + 1) * cell[axis] / (2 * count) - corner[axis];
                (0..size).contains(&pixel).then(|| {
                    let pixel = if flips & flip == 0 { pixel } else { size - 1 - pixel };
                    (2 * pixel + 1) * lengths[axis] / (2 * size)
                })
            };
            (0..count).map(along).collect::<Vec<_>>()
        });
        for (line, &down) in picture.pixels.chunks_mut(columns.len()).zip(&rows) {
            for (below, &across) in line.iter_mut().zip(&columns) {
                let Some((across, down)) = across.zip(down) else { continue };
                let (x, y) = if is_turned { (down, across) } else { (across, down) };
                let paint = images[self.image].at((left + x) as usize, (top + y) as usize);
                let tinted = |at: usize| {
                    ((u32::from(paint[at]) * u32::from(self.tint[at]) + 127) / 255) as u8
                };
                *below = over(std::array::from_fn(tinted), *below);
            }
        }
    }
}

//! Where the tiles are in a tileset's image, for one that comes with no word of that.

use super::image::Image;
use crate::ImportOptions;

/// The sides that a tileset's tiles usually have, and its usual margins and spacings.
const SIDES: [usize; 10] = [8, 12, 16, 18, 20, 24, 32, 48, 64, 70];
const GAPS: [(usize, usize); 6] = [(0, 0), (0, 1), (1, 1), (1, 2), (0, 2), (2, 2)];

/// A change of colour counts up to this much, so that one stark line cannot outweigh the rest.
const SHARP: usize = 48;

/// Where the tiles are in an image, in pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    pub cell: [usize; 2],
    pub margin: [usize; 2],
    pub spacing: usize,
}

impl Grid {
    pub fn counts(&self, image: &Image) -> [usize; 2] {
        [0, 1].map(|axis| {
            let room = (image.size()[axis] + self.spacing).saturating_sub(self.margin[axis]);
            room / (self.cell[axis] + self.spacing)
        })
    }

    pub fn tile(&self, image: &Image, number: usize) -> Image {
        let columns = self.counts(image)[0];
        let place = [number % columns, number / columns];
        let corner = |it: usize| self.margin[it] + place[it] * (self.cell[it] + self.spacing);
        image.cut([0, 1].map(corner), self.cell)
    }

    /// Whether its tiles end, along an axis, just where the image does.
    fn fills(&self, image: &Image, axis: usize) -> bool {
        let end = self.margin[axis] + self.counts(image)[axis] * (self.cell[axis] + self.spacing);
        let sizes = [end, (end + self.margin[axis]).saturating_sub(self.spacing)];
        end > self.margin[axis] && sizes.contains(&image.size()[axis])
    }

    /// How sharply the colours change where its tiles meet.
    fn contrast(&self, image: &Image) -> usize {
        let (mut sum, mut count) = (0, 0);
        for axis in [0, 1] {
            let (step, length) = (self.cell[axis] + self.spacing, image.size()[axis].min(1024));
            for edge in (self.margin[axis] + step..length).step_by(step) {
                for along in 0..image.size()[1 - axis].min(1024) {
                    let at = |edge| {
                        if axis == 0 { image.at(edge, along) } else { image.at(along, edge) }
                    };
                    let parts = at(edge - 1).into_iter().zip(at(edge));
                    let change = parts.map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0);
                    sum += usize::from(change).min(SHARP);
                    count += 1;
                }
            }
        }
        100 * sum / count.max(1)
    }
}

/// What the options leave open is guessed. `own` is the level's cell size, and `needed` how many
/// tiles it needs.
pub fn grid_of(image: &Image, options: &ImportOptions, own: [usize; 2], needed: usize) -> Grid {
    let [cell, margin] =
        [options.cell_size, options.margin].map(|it| it.map(|it| it.map(usize::from)));
    let grid = |guess, (edge, gap)| Grid {
        cell: cell.unwrap_or(guess),
        margin: margin.unwrap_or([edge; 2]),
        spacing: options.spacing.map_or(gap, usize::from),
    };
    let cells = SIDES.map(|side| [side; 2]).into_iter().chain([own]);
    let grids: Vec<Grid> =
        GAPS.iter().flat_map(|&gaps| cells.clone().map(move |it| grid(it, gaps))).collect();
    let plain = grid(own, GAPS[0]);
    let is_plain = |it: &Grid| (it.margin, it.spacing) == (plain.margin, plain.spacing);
    // Each narrows the choice, unless it would leave nothing.
    let wishes: [&dyn Fn(&Grid) -> bool; 4] = [
        &|it| it.fills(image, 0),
        &|it| is_plain(it) || it.fills(image, 1),
        &|it| it.counts(image).iter().product::<usize>() >= needed,
        &|it| is_plain(it) && it.fills(image, 1),
    ];
    if !grids.iter().any(wishes[0]) {
        return plain;
    }
    let grids = wishes.iter().fold(grids, |grids, wish| {
        let kept: Vec<Grid> = grids.iter().copied().filter(|it| wish(it)).collect();
        if kept.is_empty() { grids } else { kept }
    });
    finest(&grids, image).unwrap_or(plain)
}

/// The first whose lines all fall on sharp changes. With half of them astray, twice its size is sharper.
fn finest(grids: &[Grid], image: &Image) -> Option<Grid> {
    let judged: Vec<(Grid, usize)> =
        grids.iter().map(|grid| (*grid, grid.contrast(image))).collect();
    let sharpest = judged.iter().map(|&(_, contrast)| contrast).max()?;
    let is_sound = |&&(grid, contrast): &&(Grid, usize)| {
        let mut doubled = judged.iter().filter(|(other, _)| other.cell[0] == 2 * grid.cell[0]);
        5 * contrast >= 4 * sharpest && doubled.all(|&(_, other)| 10 * other <= 11 * contrast)
    };
    judged.iter().find(is_sound).map(|&(grid, _)| grid)
}

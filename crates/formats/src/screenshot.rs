//! A picture of a level, cut into cells. Cells with the same pixels become one tile.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use scene::Scene;

use crate::art::{Image, give_pictures};
use crate::canvas::{Canvas, Rectangle, set_cell_size};
use crate::import::{Cure, Reading, Refusal};

/// The sides that a game's cells usually have.
const SIDES: [usize; 6] = [8, 12, 16, 20, 24, 32];

/// Emulators enlarge by no more. Larger blocks of one colour are the cells themselves.
const MAX_SCALE: usize = 7;

/// A true grid uses each of its tiles at least this often, on average.
const USES: usize = 3;

/// A grid is sought in this many of a large picture's pixels.
const SAMPLE: usize = 1 << 17;

/// In pixels.
#[derive(Clone, Copy)]
struct Grid {
    cell: [usize; 2],
    /// Where the first whole cell starts.
    margin: [usize; 2],
}

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let mut image = Image::decode(bytes).map_err(|cause| format!("this picture {cause}"))?;
    let options = reading.options;
    let [cell, margin] =
        [options.cell_size, options.margin].map(|it| it.map(|it| it.map(usize::from)));
    let (scale, phase) = enlargement(&image, cell, margin);
    if scale > 1 {
        let size = [0, 1].map(|axis| (image.size()[axis] - phase[axis]) / scale);
        image = Image::from_fn(size, |x, y| image.at(phase[0] + x * scale, phase[1] + y * scale));
        reading.note(format!("the picture was enlarged {scale} times, which was undone"));
    }
    let shrunk = |pair: Option<[usize; 2]>| pair.map(|pair| pair.map(|pixels| pixels / scale));
    let grid = likeliest(&image, shrunk(cell), shrunk(margin));
    let [width, height] = grid.cell.map(|side| side * scale);
    reading.report.cell_size = Some([width, height]);
    reading.report.margin = Some([0, 1].map(|axis| phase[axis] + grid.margin[axis] * scale));
    if cell.is_none() {
        reading.note(format!(
            "took a cell to be {width} × {height} pixels; if it is not, give --cell-size"
        ));
    }
    let [columns, rows] = grid.counts(&image);
    if columns * rows == 0 {
        return Err(Cure::CellSize.of("no whole cell fits in this picture: check --cell-size"));
    }
    if [columns * grid.cell[0], rows * grid.cell[1]] != image.size() {
        reading.note("left out the parts of cells at the edges");
    }
    let mut canvas = Canvas::new(Rectangle::sized(columns, rows), reading)?;
    let images = cut(&image, grid, &mut canvas)?;
    let (mut scene, _) = canvas.with_own_tiles(&BTreeMap::new(), reading)?;
    give_pictures(&mut scene.legend, (0..=255).zip(images).collect(), reading);
    set_cell_size(&mut scene, grid.cell, reading);
    reading.note("a picture does not say which tiles block: mark them in the legend");
    Ok(scene)
}

/// Numbers the canvas's cells, and gives the tiles. The commonest is first.
fn cut(image: &Image, grid: Grid, canvas: &mut Canvas) -> Result<Vec<Image>, Refusal> {
    let (window, mut found) = (canvas.window, BTreeMap::new());
    let mut places = Vec::new();
    for (x, y) in window.cells() {
        let corner =
            [(x, 0), (y, 1)].map(|(at, axis)| grid.margin[axis] + at as usize * grid.cell[axis]);
        let next = found.len();
        let (place, count) = found.entry(image.cut(corner, grid.cell).pixels).or_insert((next, 0));
        *count += 1;
        places.push(*place);
        if found.len() > 256 {
            return Err(Cure::CellSize.of(
                "this picture has over 256 different cells: check --cell-size and --margin, or take \
                 a screenshot that is not smoothed",
            ));
        }
    }
    let mut tiles = Vec::from_iter(found);
    tiles.sort_by_key(|&(_, (place, count))| (Reverse(count), place));
    let mut ids = [0; 256];
    tiles.iter().zip(0..).for_each(|((_, (place, _)), id)| ids[*place] = id);
    canvas.paint(window, &|offset| ids[places[offset]]);
    let [width, height] = grid.cell;
    Ok(tiles.into_iter().map(|(pixels, _)| Image { width, height, pixels }).collect())
}

/// How many times each pixel is repeated, and where the first whole one starts. It agrees with
/// what is given of the grid.
fn enlargement(
    image: &Image,
    cell: Option<[usize; 2]>,
    margin: Option<[usize; 2]>,
) -> (usize, [usize; 2]) {
    let rows: Vec<&[[u8; 4]]> = image.pixels.chunks(image.width).collect();
    let mut changes = vec![false; image.width];
    for row in &rows {
        changes[1..]
            .iter_mut()
            .zip(row.windows(2))
            .for_each(|(it, pair)| *it |= pair[0] != pair[1]);
    }
    let across: Vec<usize> = (1..image.width).filter(|&x| changes[x]).collect();
    let edges = [across, (1..image.height).filter(|&y| rows[y] != rows[y - 1]).collect()];
    let first =
        |axis: usize| margin.map(|it| it[axis]).or(edges[axis].first().copied()).unwrap_or(0);
    let fits = |scale: &usize| {
        cell.is_none_or(|cell| cell.iter().all(|side| side % scale == 0))
            && (0..2).all(|axis| edges[axis].iter().all(|edge| edge % scale == first(axis) % scale))
    };
    let largest = (1..=image.width.min(image.height).min(256)).rev().find(fits);
    let scale = largest.filter(|&scale| scale <= MAX_SCALE).unwrap_or(1);
    (scale, [0, 1].map(|axis| first(axis) % scale))
}

/// The grid that needs the fewest tiles, of those whose tiles are used again and again.
fn likeliest(whole: &Image, cell: Option<[usize; 2]>, margin: Option<[usize; 2]>) -> Grid {
    let width = whole.width.min(512);
    let height = whole.height.min(SAMPLE / width);
    // The top of a level is often only sky.
    let top = whole.height - height;
    let sample = whole.cut([0, top], [width, height]);
    let cells = cell.map_or(SIDES.map(|side| [side; 2]).to_vec(), |cell| vec![cell]);
    let tried = cells.into_iter().map(|cell| {
        let down = |margin: usize| (margin + cell[1] - top % cell[1]) % cell[1];
        let given = margin.map(|[left, upper]| Grid { cell, margin: [left, down(upper)] });
        let grid = given.unwrap_or_else(|| aligned(&sample, Grid { cell, margin: [0, down(0)] }));
        let (tiles, [columns, rows]) = (grid.variety(&sample).0, grid.counts(&sample));
        let uses = 100 * columns * rows / tiles.max(1);
        let doubt = (100 * USES).saturating_sub(uses);
        let rank = (tiles > 256, doubt, tiles, Reverse(cell[0]));
        let found = [grid.margin[0], (grid.margin[1] + top) % cell[1]];
        (rank, Grid { cell, margin: margin.unwrap_or(found) })
    });
    tried.min_by_key(|&(rank, _)| rank).map_or(Grid { cell: [8; 2], margin: [0; 2] }, |it| it.1)
}

/// Moves a grid to where it cuts the fewest different pieces. It stays unless that is clearly better.
fn aligned(image: &Image, mut grid: Grid) -> Grid {
    for axis in [0, 1] {
        let moved = |pixels| {
            let mut margin = grid.margin;
            margin[axis] = pixels;
            let moved = Grid { margin, ..grid };
            (moved.variety(image).1, moved)
        };
        let room = image.size()[axis].saturating_sub(grid.cell[axis]);
        let now = moved(grid.margin[axis]).0;
        let best = (0..grid.cell[axis].min(room + 1)).map(moved).min_by_key(|&(pixels, _)| pixels);
        grid = best.filter(|&(pixels, _)| 20 * pixels < 19 * now).map_or(grid, |it| it.1);
    }
    grid
}

impl Grid {
    fn counts(self, image: &Image) -> [usize; 2] {
        [0, 1].map(|axis| image.size()[axis].saturating_sub(self.margin[axis]) / self.cell[axis])
    }

    /// How many different whole cells it cuts, and the pixels in all different pieces, whole or not.
    fn variety(self, image: &Image) -> (usize, usize) {
        let [columns, rows] = [0, 1].map(|axis| {
            let (length, side) = (image.size()[axis], self.cell[axis]);
            let mut lines = vec![0];
            lines.extend((self.margin[axis] % side..length).step_by(side).chain([length]));
            lines.windows(2).map(|pair| pair[0]..pair[1]).collect::<Vec<_>>()
        });
        let mut pieces = Vec::new();
        for (down, across) in rows.iter().flat_map(|row| columns.iter().map(move |it| (row, it))) {
            let lines = down.clone().map(|y| &image.pixels[y * image.width..][across.clone()]);
            let hash = lines.fold(0u64, |hash, line| {
                line.iter().fold(hash, |hash, &paint| {
                    (hash.rotate_left(5) ^ u64::from(u32::from_le_bytes(paint)))
                        .wrapping_mul(0x517C_C1B7_2722_0A95)
                })
            });
            pieces.push((hash, [across.len(), down.len()]));
        }
        pieces.sort_unstable();
        pieces.dedup();
        let whole = pieces.iter().filter(|(_, size)| *size == self.cell).count();
        (whole, pieces.iter().map(|(_, [width, height])| width * height).sum())
    }
}

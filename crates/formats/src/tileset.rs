//! A tileset that is given beside a level: a PNG, or the characters of the NES or the Game Boy.

use scene::{Scene, counted};
use tilemap::Paint;

use crate::art::{CHARACTER_BYTES, Console, Image, give_pictures, opaque};
use crate::canvas::set_cell_size;
use crate::import::{Cure, Reading, Refusal};
use crate::nes;

/// The first Game Boy's screen, from shade 0 to shade 3.
const GREENS: [u32; 4] = [0xE0F8D0, 0x88C070, 0x346856, 0x081820];

/// The sides that a tileset's tiles usually have.
const SIDES: [usize; 10] = [8, 12, 16, 18, 20, 24, 32, 48, 64, 70];

/// A change of colour counts up to this much, so that one stark line cannot outweigh the rest.
const SHARP: usize = 48;

const MAX_CHARACTER_BYTES: usize = 1 << 20;

enum Tileset<'a> {
    Sheet { image: Image, grid: Grid },
    Characters { bytes: &'a [u8], console: Console, paints: [Paint; 4] },
}

/// Where the tiles are in an image, in pixels.
struct Grid {
    cell: [usize; 2],
    margin: [usize; 2],
    spacing: usize,
}

impl Grid {
    fn counts(&self, image: &Image) -> [usize; 2] {
        [0, 1].map(|axis| {
            let room = (image.size()[axis] + self.spacing).saturating_sub(self.margin[axis]);
            room / (self.cell[axis] + self.spacing)
        })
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

impl Tileset<'_> {
    fn count(&self) -> usize {
        match self {
            Tileset::Sheet { image, grid } => grid.counts(image).iter().product(),
            Tileset::Characters { bytes, .. } => bytes.len() / CHARACTER_BYTES,
        }
    }

    fn tile(&self, number: usize) -> Image {
        match self {
            Tileset::Sheet { image, grid } => {
                let columns = grid.counts(image)[0];
                let place = [number % columns, number / columns];
                let corner =
                    |it: usize| grid.margin[it] + place[it] * (grid.cell[it] + grid.spacing);
                image.cut([0, 1].map(corner), grid.cell)
            }
            Tileset::Characters { bytes, console, paints } => console.draw(bytes, number, *paints),
        }
    }
}

/// Gives each tile ID the picture with that number, counted along the tileset's rows.
pub fn apply(bytes: &[u8], scene: &mut Scene, reading: &mut Reading) -> Result<(), Refusal> {
    let first = reading.options.first_tile.unwrap_or(0) as usize;
    let old = reading.old_numbers.take();
    let number_of = |id: u8| match &old {
        Some(old) => old.get(usize::from(id)).map(|&number| first + number as usize),
        None => Some(first + usize::from(id)),
    };
    let mut used = scene.level.cells().iter().fold([false; 256], |mut used, &id| {
        used[usize::from(id)] = true;
        used
    });
    scene.legend.empty().into_iter().for_each(|id| used[usize::from(id)] = false);
    let ids = || (0..=255).filter(|&id| used[usize::from(id)]);
    let tileset = match console_of(bytes, reading)? {
        Some(console) => characters(bytes, console, reading)?,
        None => sheet(bytes, ids().filter_map(number_of).max().unwrap_or(0), scene, reading)?,
    };
    let count = tileset.count();
    let is_held = |id: u8| number_of(id).is_some_and(|number| number < count);
    let lacking = ids().filter(|&id| !is_held(id)).count();
    if lacking > 0 {
        let (has, lacking) = (counted(count, "tile"), counted(lacking, "ID"));
        reading.note(format!("the tileset has {has}, which leaves {lacking} with no picture"));
    }
    let is_wanted = |id: u8| {
        used[usize::from(id)] || reading.options.every_tile && Some(id) != scene.legend.empty()
    };
    let wanted = (0..=255).filter(|&id| is_wanted(id) && is_held(id));
    let images = wanted.filter_map(|id| Some((id, tileset.tile(number_of(id)?)))).collect();
    give_pictures(&mut scene.legend, images, reading);
    Ok(())
}

/// Whose characters a tileset holds, unless it is a PNG.
pub fn console_of(bytes: &[u8], reading: &mut Reading) -> Result<Option<Console>, Refusal> {
    const OTHER_IMAGES: [&[u8]; 4] = [b"\xFF\xD8\xFF", b"GIF8", b"RIFF", b"BM"];
    if bytes.starts_with(b"\x89PNG") {
        return Ok(None);
    }
    if reading.options.console.is_none() && OTHER_IMAGES.iter().any(|it| bytes.starts_with(it)) {
        return Err("the tileset is an image of another kind: save it as a PNG".into());
    }
    if !(1..=MAX_CHARACTER_BYTES).contains(&bytes.len()) || bytes.len() % CHARACTER_BYTES != 0 {
        return Err(format!(
            "the tileset is not a PNG, and its {} are not characters of 16 bytes, up to 1 MB",
            counted(bytes.len(), "byte")
        )
        .into());
    }
    let console = reading.options.console.unwrap_or_else(|| Console::likeliest(bytes));
    reading.report.console = Some(console);
    Ok(Some(console))
}

fn characters<'a>(
    bytes: &'a [u8],
    console: Console,
    reading: &mut Reading,
) -> Result<Tileset<'a>, Refusal> {
    if reading.options.console.is_none() {
        let name = if console == Console::Nes { "NES" } else { "Game Boy" };
        reading.note(format!("took the tileset as {name} characters; --console chooses"));
    }
    let paints = match console {
        Console::Nes => nes::palettes(reading.options.palette.as_deref())?[0],
        Console::GameBoy => GREENS.map(opaque),
    };
    Ok(Tileset::Characters { bytes, console, paints })
}

/// `highest` is the last tile that the level needs.
fn sheet<'a>(
    bytes: &[u8],
    highest: usize,
    scene: &mut Scene,
    reading: &mut Reading,
) -> Result<Tileset<'a>, Refusal> {
    let image = Image::decode(bytes).map_err(|cause| format!("the tileset {cause}"))?;
    let options = reading.options;
    let margin = options.margin.unwrap_or_default().map(usize::from);
    let grid = |cell| Grid { cell, margin, spacing: options.spacing.unwrap_or(0).into() };
    let grid = match options.cell_size {
        Some(cell) => grid(cell.map(usize::from)),
        None => {
            let own = scene.geometry.cell_size.map(usize::from);
            let sides = SIDES.iter().map(|&side| [side; 2]);
            let grid =
                likeliest(sides.chain([own]).map(grid), &image, highest).unwrap_or(grid(own));
            let [width, height] = grid.cell;
            reading.note(format!(
                "took a tile to be {width} × {height} pixels; if it is not, give --cell-size"
            ));
            grid
        }
    };
    reading.report.cell_size = Some(grid.cell);
    if grid.counts(&image).contains(&0) {
        let size = format!("{} × {}", image.width, image.height);
        return Err(Cure::CellSize
            .of(format!("no whole tile fits in a tileset of {size} pixels: check --cell-size")));
    }
    set_cell_size(scene, grid.cell, reading);
    Ok(Tileset::Sheet { image, grid })
}

/// Of the grids that fill the image, the finest whose lines all fall on sharp changes.
fn likeliest(grids: impl Iterator<Item = Grid>, image: &Image, highest: usize) -> Option<Grid> {
    let fills = |grid: &Grid| {
        [0, 1].into_iter().all(|axis| {
            let taken = grid.counts(image)[axis] * (grid.cell[axis] + grid.spacing);
            let spare = (image.size()[axis] + grid.spacing).saturating_sub(taken);
            taken > 0 && spare <= 2 * grid.margin[axis] + grid.spacing
        })
    };
    let mut grids: Vec<Grid> = grids.filter(fills).collect();
    let is_enough = |grid: &Grid| grid.counts(image).iter().product::<usize>() > highest;
    if grids.iter().any(is_enough) {
        grids.retain(is_enough);
    }
    let sharpest = grids.iter().map(|grid| grid.contrast(image)).max()?;
    grids.into_iter().find(|grid| 5 * grid.contrast(image) >= 4 * sharpest)
}

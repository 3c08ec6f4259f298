//! A tileset that is given beside a level: a PNG, or the characters of the NES or the Game Boy.

use scene::{Scene, counted};
use tilemap::Paint;

use crate::art::{CHARACTER_BYTES, Console, Grid, Image, give_pictures, grid_of, opaque};
use crate::canvas::set_cell_size;
use crate::import::{Cure, Reading, Refusal};
use crate::nes;

/// The first Game Boy's screen, from shade 0 to shade 3.
const GREENS: [u32; 4] = [0xE0F8D0, 0x88C070, 0x346856, 0x081820];

const MAX_CHARACTER_BYTES: usize = 1 << 20;

enum Tileset<'a> {
    Sheet { image: Image, grid: Grid },
    Characters { bytes: &'a [u8], console: Console, paints: [Paint; 4] },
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
            Tileset::Sheet { image, grid } => grid.tile(image, number),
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
    if !(1..=MAX_CHARACTER_BYTES).contains(&bytes.len())
        || !bytes.len().is_multiple_of(CHARACTER_BYTES)
    {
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
    let own = scene.geometry.cell_size.map(usize::from);
    let grid = grid_of(&image, reading.options, own, highest + 1);
    let Grid { cell: [width, height], margin, spacing } = grid;
    if reading.options.cell_size.is_none() {
        reading.note(format!(
            "took a tile to be {width} × {height} pixels; if it is not, give --cell-size"
        ));
    }
    if reading.options.spacing.is_none() && spacing > 0 {
        reading.note(format!("took the tiles to be {} apart", counted(spacing, "pixel")));
    }
    let report = &mut reading.report;
    (report.cell_size, report.margin, report.spacing) =
        (Some(grid.cell), Some(margin), Some(spacing));
    if grid.counts(&image).contains(&0) {
        let size = format!("{} × {}", image.width, image.height);
        return Err(Cure::CellSize
            .of(format!("no whole tile fits in a tileset of {size} pixels: check --cell-size")));
    }
    set_cell_size(scene, grid.cell, reading);
    Ok(Tileset::Sheet { image, grid })
}

//! A level as a PNG, drawn with its legend's art or its sheet's tiles.
//!
//! The built-in pictures are the page's, which hands them over as the tiles' own.

use std::io::Write;

use scene::Scene;
use tilemap::{Legend, Level, Look, Paint, Picture, Sheet, Tile};

use crate::export::{ArtSource, Writing};
use crate::import::Refusal;

const MAX_PIXELS: u64 = 64_000_000;

/// The size of a cell, which is that of the largest picture, and each tile's variants.
pub struct Pictures {
    pub width: usize,
    pub height: usize,
    tiles: Vec<Drawn>,
}

/// Each variant in turn, row by row.
struct Drawn {
    width: usize,
    height: usize,
    pixels: Vec<Paint>,
}

impl Pictures {
    pub fn of(writing: &mut Writing) -> Pictures {
        let Scene { legend, sheet, level, .. } = writing.scene;
        let default = if sheet.draws_level() { ArtSource::Sheet } else { ArtSource::Legend };
        let sheet = (writing.options.art.unwrap_or(default) == ArtSource::Sheet).then_some(sheet);
        let shows_pictures = writing.options.art != Some(ArtSource::Sheet);
        let has_picture = |tile: &Tile| shows_pictures && tile.art.picture.is_some();
        let count = sheet.map_or(u32::MAX, Sheet::tile_count);
        let is_blank =
            |&id: &u8| u32::from(id) >= count && !has_picture(&legend.tiles()[usize::from(id)]);
        if level.cells().iter().any(is_blank) {
            writing.note(format!("the sheet ends at tile {}, so later ones are blank", count - 1));
        }
        let draw = |(tile, id): (&Tile, u8)| match &tile.art.picture {
            Some(picture) if shows_pictures => Drawn::from(picture),
            _ => Drawn::from(tile.look(id, sheet)),
        };
        let tiles: Vec<Drawn> = legend.tiles().iter().zip(0..=255).map(draw).collect();
        let most = |side: fn(&Drawn) -> usize| tiles.iter().map(side).fold(1, usize::max);
        let (width, height) = (most(|tile| tile.width), most(|tile| tile.height));
        Pictures { width, height, tiles }
    }

    /// An ID without a picture is black. Without a legend, each tile shows its first variant.
    pub fn png(
        &self,
        level: &Level,
        scale: usize,
        legend: Option<&Legend>,
    ) -> Result<Vec<u8>, Refusal> {
        let width = usize::from(level.width()) * self.width * scale;
        let height = usize::from(level.height()) * self.height * scale;
        if width as u64 * height as u64 > MAX_PIXELS {
            return Err(format!(
                "the picture would be {width} × {height}: the limit is 64 million pixels"
            )
            .into());
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        let is_opaque =
            self.tiles.iter().flat_map(|tile| &tile.pixels).all(|paint| paint[3] == 255);
        let colours = if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba };
        encoder.set_color(colours);
        // Tiles repeat exactly, which a filter would hide from the compressor.
        encoder.set_filter(png::Filter::NoFilter);
        let encode = || -> Result<(), png::EncodingError> {
            let mut file = encoder.write_header()?;
            let mut stream = file.stream_writer()?;
            for (row, ids) in level.rows().enumerate() {
                let variant = |column| legend.map_or(0, |it| it.variant(level, column, row as u16));
                let variants: Vec<usize> = (0..level.width()).map(variant).collect();
                for y in 0..self.height * scale {
                    let line = self.scanline(ids, &variants, y / scale, scale, colours.samples());
                    stream.write_all(&line)?;
                }
            }
            stream.finish()?;
            file.finish()
        };
        encode().map_err(|error| error.to_string())?;
        Ok(bytes)
    }

    /// A smaller picture is stretched to fill its cell.
    fn scanline(
        &self,
        ids: &[u8],
        chosen: &[usize],
        y: usize,
        scale: usize,
        samples: usize,
    ) -> Vec<u8> {
        let (across, mut line) = (self.width * scale, Vec::new());
        for (&id, variant) in ids.iter().zip(chosen) {
            let Some(Drawn { width, height, pixels }) = self.tiles.get(usize::from(id)) else {
                line.resize(line.len() + across * samples, 0);
                continue;
            };
            let row =
                &pixels[(variant * height + y * height / self.height) * width % pixels.len()..];
            (0..across).for_each(|x| line.extend_from_slice(&row[x * width / across][..samples]));
        }
        line
    }
}

impl From<Look> for Drawn {
    fn from(Look { width, height, ink, ground, pixels }: Look) -> Drawn {
        let paints = [ground, ink].map(|[red, green, blue]| [red, green, blue, 255]);
        Drawn {
            width,
            height,
            pixels: pixels.iter().map(|&lit| paints[usize::from(lit)]).collect(),
        }
    }
}

impl From<&Picture> for Drawn {
    fn from(picture: &Picture) -> Drawn {
        let pixels = picture.pixels().iter().map(|&place| picture.palette()[usize::from(place)]);
        Drawn { width: picture.width(), height: picture.height(), pixels: pixels.collect() }
    }
}

pub fn write(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let scale = writing.options.scale.unwrap_or(1).max(1);
    let mut pictures = Pictures::of(writing);
    // A cell gets its shape by stretching, which loses no pixel of the art.
    let [wide, tall] = writing.scene.geometry.cell_size.map(usize::from);
    if wide != tall {
        pictures.width = pictures.width.max(pictures.height * wide / tall);
        pictures.height = pictures.height.max(pictures.width * tall / wide);
    }
    pictures.png(&writing.scene.level, scale.into(), Some(&writing.scene.legend))
}

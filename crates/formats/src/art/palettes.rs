//! Images as tiles' pictures, with their colours numbered so that a link deflates well.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use scene::counted;
use tilemap::{Legend, MAX_PICTURE_SIDE, Paint, Picture};

use super::image::{CLEAR, Image};
use crate::import::Reading;

const MAX_COLOURS: usize = 256;

/// Tiles of more pixels than this in all are too big for a link, however they are numbered.
const MOST_TO_COMPARE: usize = 1 << 17;

/// The size of the pictures for a cell, which is noted if it is smaller.
pub fn picture_size(cell: [usize; 2], reading: &mut Reading) -> [usize; 2] {
    let longest = cell[0].max(cell[1]);
    if longest <= MAX_PICTURE_SIDE {
        return cell;
    }
    let [width, height] = cell.map(|side| (side * MAX_PICTURE_SIDE / longest).max(1));
    reading.note(format!("shrank the tiles' pictures to {width} × {height} pixels"));
    [width, height]
}

/// The images are by tile ID, and all of one size. A legend that is too short grows.
pub fn give_pictures(legend: &mut Legend, images: Vec<(u8, Image)>, reading: &mut Reading) {
    let Some((_, first)) = images.first() else { return };
    let size = picture_size(first.size(), reading);
    let fitted = images.iter().map(|(_, image)| image.resized(size)).collect();
    for (&(id, _), picture) in images.iter().zip(pictures_of(fitted, reading)) {
        legend.extend_to(id);
        legend.tiles_mut()[usize::from(id)].art.picture = Some(picture);
    }
}

/// One picture for each image, none of which may be over 64 pixels a side.
pub fn pictures_of(mut images: Vec<Image>, reading: &mut Reading) -> Vec<Picture> {
    let reduced = images.iter_mut().map(reduce).filter(|&was_reduced| was_reduced).count();
    if reduced > 0 {
        reading.note(format!("reduced {} to 256 colours", counted(reduced, "picture")));
    }
    // Palettes of their own keep the numbers low, and a shared one lets tiles match each other.
    let own = images.iter().map(|image| numbered(image, commonest_first(&image.pixels)));
    let own: Vec<Picture> = own.collect();
    if images.iter().map(|image| image.pixels.len()).sum::<usize>() > MOST_TO_COMPARE {
        return own;
    }
    let all = commonest_first(images.iter().flat_map(|image| &image.pixels));
    if all.len() > MAX_COLOURS {
        return own;
    }
    let shared: Vec<Picture> = images.iter().map(|image| numbered(image, all.clone())).collect();
    if deflated_length(&shared) < deflated_length(&own) { shared } else { own }
}

/// Drops low bits until the colours are few enough, and says whether it had to.
fn reduce(image: &mut Image) -> bool {
    image.pixels.iter_mut().filter(|paint| paint[3] == 0).for_each(|paint| *paint = CLEAR);
    let mut dropped = 0;
    while commonest_first(&image.pixels).len() > MAX_COLOURS {
        dropped += 1;
        for part in image.pixels.as_flattened_mut() {
            *part = (u32::from(*part >> dropped) * 255 / (255 >> dropped)) as u8;
        }
    }
    dropped > 0
}

fn commonest_first<'a>(pixels: impl IntoIterator<Item = &'a Paint>) -> Vec<Paint> {
    let mut counts = BTreeMap::<u32, usize>::new();
    for &paint in pixels {
        *counts.entry(u32::from_be_bytes(paint)).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(paint, _)| paint.to_be_bytes()).collect()
}

fn numbered(image: &Image, palette: Vec<Paint>) -> Picture {
    let place = |paint| palette.iter().position(|other| other == paint).unwrap_or(0) as u8;
    let pixels = image.pixels.iter().map(place).collect();
    Picture::new(image.width as u8, palette, pixels).expect("its size and colours were bounded")
}

fn deflated_length(pictures: &[Picture]) -> usize {
    let parts = pictures.iter().flat_map(|it| [it.palette().as_flattened(), it.pixels()]);
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(&parts.collect::<Vec<_>>().concat());
    written.and_then(|()| encoder.finish()).map_or(usize::MAX, |bytes| bytes.len())
}

//! The images that a map draws on. Each is decoded once, when a tile first needs it.

use std::collections::BTreeMap;

use scene::quoted;
use tilemap::Paint;

use super::image::{CLEAR, Image, MAX_PIXELS};
use crate::import::{Reading, listed};

/// As many as a level has tiles.
const MOST_TO_ASK_FOR: usize = 256;

#[derive(Default)]
pub struct Gallery {
    pub images: Vec<Image>,
    /// By name and transparent colour. `None` if it is missing or cannot be read.
    places: BTreeMap<(String, Option<Paint>), Option<usize>>,
    missing: Vec<String>,
    pixels: usize,
}

impl Gallery {
    /// Whether any of these files was given. If none was, all are asked for.
    pub fn has_any(&mut self, paths: &[String], reading: &mut Reading) -> bool {
        let is_given = paths.iter().any(|path| reading.options.files.contains_key(path));
        for path in paths.iter().take(if is_given { 0 } else { MOST_TO_ASK_FOR }) {
            self.open(path, None, reading);
        }
        is_given
    }

    /// The place in `images` of a file's image, with `transparent` made clear.
    pub fn open(
        &mut self,
        path: &str,
        transparent: Option<Paint>,
        reading: &mut Reading,
    ) -> Option<usize> {
        let bytes = reading.bytes(path);
        if bytes.is_none() && !self.missing.iter().any(|other| other == path) {
            self.missing.push(path.into());
        }
        self.add(path, bytes?, transparent, reading)
    }

    /// As `open`, for an image that is inside another file.
    pub fn add(
        &mut self,
        name: &str,
        bytes: &[u8],
        transparent: Option<Paint>,
        reading: &mut Reading,
    ) -> Option<usize> {
        let key = (name.into(), transparent);
        if let Some(&place) = self.places.get(&key) {
            return place;
        }
        let decoded = match self.pixels {
            ..MAX_PIXELS => Image::decode(bytes),
            _ => Err("is past the limit of 16 million pixels for all images".into()),
        };
        let place = match decoded {
            Ok(mut image) => {
                let keyed = image.pixels.iter_mut().filter(|paint| Some(**paint) == transparent);
                keyed.for_each(|paint| *paint = CLEAR);
                self.pixels += image.pixels.len();
                self.images.push(image);
                Some(self.images.len() - 1)
            }
            Err(cause) => {
                let name = quoted(name);
                reading.note(format!("the image {name} {cause}, so its tiles have no pictures"));
                None
            }
        };
        *self.places.entry(key).or_insert(place)
    }

    pub fn note_missing(&self, reading: &mut Reading) {
        let names = listed(&self.missing);
        match self.missing.len() {
            0 => {}
            1 => {
                reading.note(format!("the image {names} is missing, so its tiles have no pictures"))
            }
            _ => reading
                .note(format!("the images {names} are missing, so their tiles have no pictures")),
        }
    }
}

//! Where the picture of a tile is, in its tileset's image or in one of its own.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::library::{Library, Stamp, beside};
use super::node::Node;
use super::tilesets::is_stand_in;
use crate::art::{Gallery, Sprite, colour_of};
use crate::canvas::Rectangle;
use crate::import::Reading;

/// Whether any image of the map's tilesets is at hand. If none is, all are asked for.
pub fn any_given(
    map: &Node,
    library: &Library,
    gallery: &mut Gallery,
    reading: &mut Reading,
) -> bool {
    let mut paths = Vec::new();
    for reference in &map.tilesets {
        let Some(tileset) = library.tileset("", reference) else { continue };
        if !tileset.tiles.0.is_empty() && tileset.tiles.0.iter().all(is_stand_in) {
            continue;
        }
        for holder in std::iter::once(tileset).chain(&tileset.tiles.0) {
            if !holder.embedded.is_empty() {
                return true;
            }
            paths.extend(
                (!holder.image.is_empty()).then(|| beside(&reference.source, &holder.image)),
            );
        }
    }
    gallery.has_any(&paths, reading)
}

/// At the size that it has in the image.
pub fn sprite_of(stamp: &Stamp, gallery: &mut Gallery, reading: &mut Reading) -> Option<Sprite> {
    let Stamp { tileset, id, .. } = *stamp;
    let has_image = |node: &&Node| !node.image.is_empty() || !node.embedded.is_empty();
    let own = stamp.tile.filter(has_image);
    let holder = own.or(Some(tileset).filter(has_image))?;
    let transparent = colour_of(&holder.transparentcolor);
    let image = if holder.embedded.is_empty() {
        gallery.open(&beside(&stamp.path(), &holder.image), transparent, reading)?
    } else {
        let digits: String = holder.embedded.split_ascii_whitespace().collect();
        let whose = own.map_or(String::new(), |_| format!(", tile {id}"));
        let name = format!("{}{whose} ({})", tileset.name, stamp.reference.firstgid);
        gallery.add(
            &name,
            &BASE64_STANDARD.decode(digits).unwrap_or_default(),
            transparent,
            reading,
        )?
    };
    let [across, down] = gallery.images[image].size();
    let whole = Rectangle::sized(across, down);
    let pixels = |number: f64| i64::from(number as u16);
    let source = match own {
        Some(&Node { x, y, width, height, .. }) if width > 0.0 && height > 0.0 => {
            Rectangle { x: pixels(x), y: pixels(y), width: pixels(width), height: pixels(height) }
        }
        Some(_) => whole,
        None => {
            let [width, height, margin, spacing] =
                [tileset.tilewidth, tileset.tileheight, tileset.margin, tileset.spacing]
                    .map(pixels);
            // Tiled counts the columns in the image as it is now, whatever the file says.
            let columns = (whole.width - margin + spacing).checked_div(width + spacing)?.max(1);
            let (column, row) = (i64::from(id) % columns, i64::from(id) / columns);
            let (x, y) = (margin + column * (width + spacing), margin + row * (height + spacing));
            Rectangle { x, y, width, height }
        }
    };
    if whole.overlap(source) != Some(source) {
        reading.note_once("some tiles lie outside their image, and have no pictures");
        return None;
    }
    Some(Sprite::new(image, source))
}

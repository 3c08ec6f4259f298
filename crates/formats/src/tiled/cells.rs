//! Decodes a tile layer, in each of Tiled's encodings.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use scene::{EMPTY, FLIPS, counted, quoted};

use super::node::Node;
use super::xml;
use crate::canvas::{Canvas, Rectangle};
use crate::import::MAX_BYTES;

/// Its chunks or, in a map that is not infinite, itself. Each comes with its cells.
fn pieces<'a>(layer: &'a Node<'a>) -> impl Iterator<Item = (&'a Node<'a>, Rectangle)> {
    let is_infinite = !layer.chunks.is_empty();
    let pieces = if is_infinite { &layer.chunks[..] } else { std::slice::from_ref(layer) };
    let whole = |number: f64| i64::from(number as i32);
    pieces.iter().map(move |piece| {
        let (x, y) = if is_infinite { (whole(piece.x), whole(piece.y)) } else { (0, 0) };
        let [width, height] = [piece.width, piece.height].map(|side| whole(side).max(0));
        (piece, Rectangle { x, y, width, height })
    })
}

pub fn bounds(layer: &Node) -> Rectangle {
    pieces(layer).map(|(_, area)| area).reduce(Rectangle::union).unwrap_or(Rectangle::sized(0, 0))
}

/// An unpainted layer of an infinite map has none.
pub fn has_any(layer: &Node) -> bool {
    !layer.chunks.is_empty() || !layer.data.trim_ascii().is_empty()
}

/// `first_id` is the global ID that becomes 0.
pub fn read(layer: &Node, first_id: u32, window: Rectangle) -> Result<Canvas, String> {
    let mut canvas = Canvas::within(window);
    let mut cells_left = MAX_BYTES as i64 / 4;
    for (piece, area) in pieces(layer) {
        if area.overlap(canvas.window).is_none() {
            continue;
        }
        cells_left -= area.width * area.height;
        if cells_left < 0 {
            return Err("it expands past the limit of 32 MB".into());
        }
        let ids = decode(piece.data, layer, (area.width * area.height) as usize)?;
        if let Some(id) = ids.iter().map(|id| id & !FLIPS).find(|id| (1..first_id).contains(id)) {
            return Err(format!("tile {id} is in no tileset: the first starts at {first_id}"));
        }
        canvas.paint(area, &|at| if ids[at] & !FLIPS == 0 { EMPTY } else { ids[at] - first_id });
    }
    Ok(canvas)
}

pub fn parse_id(text: &str) -> Result<u32, String> {
    let text = text.trim_ascii();
    text.parse().map_err(|_| format!("{} is not a tile ID", quoted(text)))
}

/// Stops one past `count`, so that a bomb costs no more than an honest layer.
fn decode(data: &str, layer: &Node, count: usize) -> Result<Vec<u32>, String> {
    let ids: Vec<u32> = match layer.encoding.as_str() {
        "csv" | "" if data.trim_ascii().is_empty() => Vec::new(),
        "csv" | "" => {
            let cells = data.trim_ascii().trim_end_matches(',').split(',');
            cells.take(count + 1).map(parse_id).collect::<Result<_, _>>()?
        }
        "base64" => {
            let bytes = expand(data, &layer.compression, 4 * (count + 1))?;
            bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
        }
        xml::ELEMENTS => xml::tile_ids(data, count + 1)?,
        other => return Err(format!("the encoding {} is unknown", quoted(other))),
    };
    match ids.len() {
        found if found < count => {
            Err(format!("it has {} where its size needs {count}", counted(found, "cell")))
        }
        found if found > count => {
            Err(format!("it has more than the {} that its size needs", counted(count, "cell")))
        }
        _ => Ok(ids),
    }
}

fn expand(data: &str, compression: &str, limit: usize) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("its data is damaged ({error})");
    // JSON may spell a slash `\/`.
    let digits: Vec<u8> =
        data.bytes().filter(|&b| !b.is_ascii_whitespace() && b != b'\\').collect();
    let packed = BASE64_STANDARD.decode(digits).map_err(|error| damaged(&error))?;
    let packed = packed.as_slice();
    let source: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            let decoder = StreamingDecoder::new_with_max_window_size(packed, MAX_BYTES as u64);
            Box::new(decoder.map_err(|error| damaged(&error))?)
        }
        other => return Err(format!("the compression {} is unknown", quoted(other))),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}

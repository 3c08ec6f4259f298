//! Writes a map with its own tileset, as Tiled's JSON or as the same tree in XML.

use base64::prelude::{BASE64_STANDARD, Engine};
use scene::{Scene, Value};
use tilemap::{BLOCKING, EXIT, HAZARD, Level, Sheet};

use super::places::{REGION, SPAWN};
use super::tilesets::{PICTURE, STAND_IN};
use super::xml_writer::{scalar, to_xml};
use crate::about::properties_of;
use crate::art::{CLEAR, Image};
use crate::export::{ArtSource, Writing};
use crate::import::Refusal;
use crate::json::to_text;
use crate::picture::Pictures;

/// The tiles in a row of the tileset's image.
const COLUMNS: usize = 16;

const BITS: [(&str, u8); 3] = [("blocking", BLOCKING), ("hazard", HAZARD), ("exit", EXIT)];

/// JSON cannot hold an image, so the tileset's is a file of its own.
pub fn write_tmj(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let name = format!("{}-tiles.png", writing.options.stem.as_deref().unwrap_or("level"));
    let images = images(writing)?;
    let [width, height] = images[0].size();
    let (columns, rows) = (images.len().min(COLUMNS), images.len().div_ceil(COLUMNS));
    let all = Image::from_fn([columns * width, rows * height], |x, y| {
        let tile = images.get(y / height * columns + x / width);
        tile.map_or(CLEAR, |tile| tile.at(x % width, y % height))
    });
    let tileset = vec![
        ("tilecount", number(columns * rows)),
        ("columns", number(columns)),
        ("image", Value::text(&name)),
        ("imagewidth", number(all.width)),
        ("imageheight", number(all.height)),
    ];
    writing.note(format!("Tiled shows the tiles only with {name} in the same folder"));
    writing.export.companions.push((name, all.encode()?));
    Ok(to_text(&build(writing, [width, height], tileset, &[])).into())
}

/// Each tile holds its own image: Tiled 1.8 does not draw one that a whole tileset holds.
pub fn write_tmx(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let images = images(writing)?;
    let text = |image: &Image| Ok(Value::Text(BASE64_STANDARD.encode(image.encode()?)));
    let texts = images.iter().map(text).collect::<Result<Vec<_>, String>>()?;
    let tileset = vec![("tilecount", number(images.len())), ("columns", number(0u8))];
    let map = build(writing, images[0].size(), tileset, &texts);
    Ok(to_xml(&map, writing.scene.level.width().into()).into())
}

/// One for each tile, all as large as the largest picture.
fn images(writing: &mut Writing) -> Result<Vec<Image>, Refusal> {
    let (tiles, drawn) = (writing.scene.legend.tiles(), Pictures::of(writing));
    let mut images = Vec::new();
    for (id, tile) in tiles.iter().enumerate() {
        let alone = Level::new(1, 1, vec![id as u8]).unwrap_or_default();
        images.push(match tile.art.picture.as_ref().filter(|_| has_pictures(writing)) {
            Some(picture) => Image::of(picture),
            None => Image::decode(&drawn.png(&alone, 1, None)?)?,
        });
    }
    let pictures = images
        .iter()
        .zip(tiles)
        .filter(|(_, tile)| tile.art.picture.is_some() && has_pictures(writing));
    let longest = |axis: usize| pictures.clone().map(|(image, _)| image.size()[axis]).max();
    let size = [0, 1].map(|axis| longest(axis).map_or(images[0].size()[axis], |side| side.max(8)));
    Ok(images.iter().map(|image| image.resized(size)).collect())
}

fn has_pictures(writing: &Writing) -> bool {
    writing.options.art != Some(ArtSource::Sheet)
}

fn number(number: impl Into<usize>) -> Value {
    Value::Number(number.into() as u32)
}

/// `tileset` has the fields that say where the pictures are, and `images` those of single tiles.
fn build(
    writing: &mut Writing,
    [width, height]: [usize; 2],
    mut tileset: Vec<(&str, Value)>,
    images: &[Value],
) -> Value {
    let Scene { level, legend, sheet, .. } = writing.scene;
    if *sheet != Sheet::default() {
        writing.note("this format holds the tiles' pictures, not the sheet");
    }
    let mut legend = legend.clone();
    if !has_pictures(writing) {
        legend.tiles_mut().iter_mut().for_each(|tile| tile.art.picture = None);
    }
    let entries =
        if let Value::List(entries) = Value::legend(&legend) { entries } else { Vec::new() };
    let tiles = entries.into_iter().enumerate().map(|(id, entry)| tile(id, entry, images.get(id)));
    tileset.extend([
        ("firstgid", number(1u8)),
        ("name", Value::text("tiles")),
        ("tilewidth", number(width)),
        ("tileheight", number(height)),
        ("tiles", Value::List(tiles.collect())),
    ]);
    let empty = legend.empty();
    let global_id = |&id: &u8| number(if Some(id) == empty { 0 } else { usize::from(id) + 1 });
    let ids = level.cells().iter().map(global_id);
    let size = [("width", number(level.width())), ("height", number(level.height()))];
    let mut cells = size.to_vec();
    cells.push(("data", Value::List(ids.collect())));
    let mut layers = vec![layer(1, "tilelayer", "Tiles", cells)];
    let objects = objects(writing.scene, [width, height]);
    let next_object = number(objects.len() + 1);
    if !objects.is_empty() {
        layers.push(layer(2, "objectgroup", "Places", vec![("objects", Value::List(objects))]));
    }
    let about = properties_of(writing.scene, [width, height]).into_iter();
    let mut map = vec![
        ("type", Value::text("map")),
        ("version", Value::text("1.8")),
        ("orientation", Value::text("orthogonal")),
        ("renderorder", Value::text("right-down")),
        ("tilewidth", number(width)),
        ("tileheight", number(height)),
        ("nextlayerid", number(3u8)),
        ("nextobjectid", next_object),
    ];
    map.extend(size);
    map.push((
        "properties",
        Value::List(about.map(|(name, value)| property(&name, value)).collect()),
    ));
    map.push(("tilesets", Value::List(vec![Value::object(tileset)])));
    map.push(("layers", Value::List(layers)));
    Value::object(map)
}

fn layer(id: u8, kind: &str, name: &str, content: Vec<(&str, Value)>) -> Value {
    let mut fields =
        vec![("type", Value::text(kind)), ("id", number(id)), ("name", Value::text(name))];
    fields.extend([("opacity", number(1u8)), ("visible", Value::Bool(true))]);
    fields.extend(content);
    Value::object(fields)
}

fn property(name: &str, value: Value) -> Value {
    let kind = match value {
        Value::Bool(_) => "bool",
        Value::Number(_) => "int",
        _ => "string",
    };
    Value::object(vec![("name", Value::text(name)), ("type", Value::text(kind)), ("value", value)])
}

/// The name is the tile's class. The three named bits are Booleans, and `property` has the rest.
fn tile(id: usize, entry: Value, image: Option<&Value>) -> Value {
    let (mut class, mut properties) = (Value::Null, Vec::new());
    let Value::Object(fields) = entry else { return entry };
    let mut picture = String::from(STAND_IN);
    for (name, value) in fields {
        match (name.as_str(), value) {
            ("name", value) => class = value,
            ("property", Value::Number(mut bits)) => {
                for &(name, bit) in &BITS {
                    properties.push(property(name, Value::Bool(bits & u32::from(bit) != 0)));
                    bits &= !u32::from(bit);
                }
                properties.extend((bits != 0).then(|| property("property", Value::Number(bits))));
            }
            (PICTURE, own) => {
                let (width, digits) = (scalar(own.get("width")), scalar(own.get("pixels")).len());
                picture = format!("{width}x{}", digits / 2 / width.parse().unwrap_or(1));
            }
            (name, Value::List(items)) => {
                let texts: Vec<String> = items.iter().map(scalar).collect();
                properties.push(property(name, Value::Text(texts.join(" "))));
            }
            (name, value) => properties.push(property(name, value)),
        }
    }
    properties.push(property(PICTURE, Value::Text(picture)));
    Value::object(vec![
        ("id", number(id)),
        ("type", class),
        ("image", image.cloned().unwrap_or(Value::Null)),
        ("properties", Value::List(properties)),
    ])
}

fn objects(scene: &Scene, [across, down]: [usize; 2]) -> Vec<Value> {
    let spawns = scene.spawns.iter().map(|cell| (SPAWN, "", [cell.column, cell.row, 1, 1]));
    let regions =
        scene.regions.iter().map(|r| (REGION, &*r.tag, [r.column, r.row, r.width, r.height]));
    let object = |(index, (class, name, cells)): (usize, (&str, &str, [u16; 4]))| {
        let [x, y, width, height] = cells.map(usize::from);
        Value::object(vec![
            ("id", number(index + 1)),
            ("name", Value::text(name)),
            ("type", Value::text(class)),
            ("x", number(x * across)),
            ("y", number(y * down)),
            ("width", number(width * across)),
            ("height", number(height * down)),
            ("visible", Value::Bool(true)),
        ])
    };
    spawns.chain(regions).enumerate().map(object).collect()
}

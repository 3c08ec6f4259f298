//! How a level was generated. This crate checks a recipe's shape, and `world` follows it.

mod edits;

use crate::field::Field;
use crate::schema::{RECIPE, STAMP};
use crate::shape::Shape::{self, Choice, List, Number, Object};
use crate::{Error, Value, version};

pub const GENERATORS: [&str; 5] = ["caves", "terrain", "rooms", "walk", "network"];

/// The pieces that a stamp can name.
pub const PIECES: [&str; 6] = ["ruin", "keep", "circle", "shrine", "vault", "maze"];

/// In a stamp's tiles, this leaves the cell under it as it is.
pub const KEEP: u8 = 255;

const PERCENT: Shape = Number(0, 100);

/// For each of [`GENERATORS`].
const SETTINGS: [&[(&str, Shape)]; 5] = [
    &[
        ("rock", Number(35, 60)),
        ("smoothing", Number(1, 6)),
        ("water", PERCENT),
        ("hazards", PERCENT),
        ("ruins", PERCENT),
    ],
    &[
        ("scale", Number(8, 64)),
        ("water", Number(0, 80)),
        ("forest", PERCENT),
        ("hills", PERCENT),
        ("rivers", PERCENT),
        ("towns", PERCENT),
        ("hazards", PERCENT),
        ("ruins", PERCENT),
    ],
    &[("size", Number(7, 24)), ("loops", PERCENT), ("hazards", PERCENT), ("ruins", PERCENT)],
    &[
        ("open", Number(15, 70)),
        ("straight", Number(0, 90)),
        ("water", PERCENT),
        ("hazards", PERCENT),
        ("ruins", PERCENT),
    ],
    &[("size", Number(12, 48)), ("nodes", PERCENT), ("loops", PERCENT), ("hazards", PERCENT)],
];

/// The lowest and highest value of a setting, where `generator` is a place in [`GENERATORS`].
pub fn setting_range(generator: usize, name: &str) -> Option<(u32, u32)> {
    SETTINGS[generator].iter().find_map(|(known, shape)| match *shape {
        Number(lowest, highest) if *known == name => Some((lowest, highest)),
        _ => None,
    })
}

/// Refuses a recipe in place of tiles, so that none can pass for the standard level.
pub fn read_beside_tiles(scene: &Field) -> Result<Value, Error> {
    let field = scene.get("recipe");
    if !field.is_given() {
        return Ok(Value::Null);
    }
    let recipe = read(&field)?;
    if !scene.get("tiles").is_given() {
        return Err(field.error(&[" has no tiles yet: normalizeScene makes them"]));
    }
    if field.get("edits").is_given() {
        return Err(field.error(&[" has edits, so the scene cannot have tiles too"]));
    }
    Ok(recipe)
}

/// All but the edits.
fn read(field: &Field) -> Result<Value, Error> {
    // Every generator is at version 1. A later one explains any unknown name.
    version::check(&field.get("version"), 1)?;
    field.check_keys("field", &RECIPE)?;
    let generator = field.get("generator").choice(&GENERATORS)?;
    let shapes = [
        Choice(&GENERATORS),
        Number(1, 1),
        Number(0, u32::MAX),
        Number(22, 255),
        Number(13, 255),
        Object(SETTINGS[generator]),
        List("stamp", 100, &STAMP),
    ];
    let mut fields = Vec::new();
    for (name, shape) in RECIPE.into_iter().zip(&shapes) {
        fields.push((name, shape.read(&field.get(name))?));
    }
    Ok(Value::object(fields))
}

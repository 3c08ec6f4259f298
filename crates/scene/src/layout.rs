//! Where a scene's cells are in memory and in the world: `layout`, `formula`, `language`,
//! `cellSize`, `origin` and `edges`. Only their syntax is checked, so that a scene opens whatever
//! its level has become.

use formula::{Formula, Name};
use tilemap::{Edges, Geometry, Layout, PRESETS};

use crate::field::Field;
use crate::schema::LAYOUT;
use crate::to_value::{text, unless};
use crate::views::LANGUAGES;
use crate::{Error, Scene, Value, numeral};

/// A scene's fields that this module reads.
pub const FIELDS: [&str; 6] = ["layout", "formula", "language", "cellSize", "origin", "edges"];

const MAX_ORIGIN: i32 = 32_767;

/// Of a cell in pixels, and of a block or a room in cells.
const MAX_SIZE: i32 = 256;

/// Fills in the scene's [`FIELDS`], but for [`cell_size`].
pub fn read(root: &Field, scene: &mut Scene) -> Result<(), Error> {
    let field = root.get("layout");
    let layout = layout(&field)?;
    if !layout.is_plain() {
        scene.layout_is_object = matches!(field.value(), Value::Object(_));
        scene.layout = layout;
    }
    scene.formula = formula(&root.get("formula"), Name::ALL)?;
    let language = root.get("language");
    if !language.is_blank() {
        scene.language = LANGUAGES[language.choice(&LANGUAGES)?];
    }
    let geometry = &mut scene.geometry;
    geometry.origin = pair(&root.get("origin"), "x, y", -MAX_ORIGIN, MAX_ORIGIN)?.unwrap_or([0; 2]);
    let edges = root.get("edges");
    if !edges.is_blank() {
        geometry.edges = Edges::ALL[edges.choice(&Edges::ALL.map(Edges::name))?];
    }
    Ok(())
}

pub fn cell_size(root: &Field) -> Result<[u16; 2], Error> {
    Ok(size(&root.get("cellSize"))?.unwrap_or(Geometry::default().cell_size))
}

/// The values of [`FIELDS`]. Each is null where it is the default.
pub fn to_values(scene: &Scene) -> [Value; FIELDS.len()] {
    let (Geometry { cell_size, origin, edges }, usual) = (scene.geometry, Geometry::default());
    let own = extent::if_general(Some(scene));
    [
        own.map_or(Value::Null, |it| layout_value(&it.layout, it.layout_is_object)),
        own.map_or(Value::Null, |it| formula_value(&it.formula)),
        text(scene.language, LANGUAGES[0]),
        size_value(Some(cell_size).filter(|&size| size != usual.cell_size)),
        unless(origin == usual.origin, Value::List(origin.map(Value::signed).into())),
        text(edges.name(), usual.edges.name()),
    ]
}

fn layout(field: &Field) -> Result<Layout, Error> {
    match field.value() {
        Value::Null => Ok(Layout::default()),
        Value::Text(text) => named_layout(field, text.trim_ascii()),
        Value::Object(_) => described_layout(field),
        _ => Err(field.expected("a preset's name, a formula or an object")),
    }
}

/// A preset, or else a formula for the offset.
fn named_layout(field: &Field, text: &str) -> Result<Layout, Error> {
    let is_gap = |byte: &u8| b" _-".contains(byte);
    let letters = |text: &str| -> Vec<u8> {
        text.bytes().filter(|byte| !is_gap(byte)).map(|byte| byte.to_ascii_lowercase()).collect()
    };
    let typed = letters(text);
    if let Some(preset) = PRESETS.iter().find(|preset| letters(preset.name) == typed) {
        return Ok(preset.layout());
    }
    match formula(field, Name::OF_CELLS) {
        Ok(offset) => Ok(Layout { offset, ..Layout::default() }),
        Err(_) if typed.iter().all(u8::is_ascii_alphanumeric) && !text.contains(' ') => {
            let names: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
            Err(field.unknown("preset", text, &names))
        }
        Err(error) => Err(error),
    }
}

fn described_layout(field: &Field) -> Result<Layout, Error> {
    field.check_keys("field", &LAYOUT)?;
    let bits = field.get("bits");
    let known_bits = bits.byte().ok().filter(|bits| Layout::BITS.contains(bits));
    if bits.is_given() && known_bits.is_none() {
        return Err(bits.expected("1, 2, 4, 8, 16 or 32"));
    }
    let layout = Layout {
        preset: None,
        offset: formula(&field.get("offset"), Name::OF_CELLS)?,
        bits: known_bits,
        shift: formula(&field.get("shift"), Name::OF_CELLS)?,
        blocks: size(&field.get("blocks"))?,
        rooms: size(&field.get("rooms"))?,
    };
    if layout.blocks.is_some() && layout.rooms.is_some() {
        return Err(field.error(&[" may have blocks or rooms, but not both"]));
    }
    Ok(layout)
}

fn formula(field: &Field, scope: &[Name]) -> Result<Option<Formula>, Error> {
    if field.is_blank() {
        return Ok(None);
    }
    let parsed = Formula::parse(&field.text_or_number()?, scope);
    parsed.map(Some).map_err(|error| field.error(&[": ", &error.message()]))
}

fn size(field: &Field) -> Result<Option<[u16; 2]>, Error> {
    Ok(pair(field, "width, height", 1, MAX_SIZE)?.map(|sides| sides.map(|side| side as u16)))
}

/// Two numbers as a list or as text, such as `16x16` or `-8,16`. A lone number stands for both.
fn pair(field: &Field, names: &str, lowest: i32, highest: i32) -> Result<Option<[i32; 2]>, Error> {
    if field.is_blank() {
        return Ok(None);
    }
    let wanted = || {
        let (lowest, highest) = (lowest.to_string(), highest.to_string());
        ["a whole number from ", &lowest, " to ", &highest].concat()
    };
    let in_range = |number: &i32| (lowest..=highest).contains(number);
    if matches!(field.value(), Value::List(items) if items.len() == 2) {
        let mut numbers = [0; 2];
        for (number, item) in numbers.iter_mut().zip(field.items("number", 1, 2)?) {
            let found = numeral::parse_signed(&item.text_or_number().unwrap_or_default());
            *number = found.filter(in_range).ok_or_else(|| item.expected(&wanted()))?;
        }
        return Ok(Some(numbers));
    }
    let numbers = numeral::parse_pair(&field.text_or_number().unwrap_or_default());
    let numbers = numbers.filter(|numbers| numbers.iter().all(in_range));
    numbers.map(Some).ok_or_else(|| field.expected(&["[", names, "], each ", &wanted()].concat()))
}

fn layout_value(layout: &Layout, is_object: bool) -> Value {
    let Layout { preset, offset, bits, shift, blocks, rooms } = layout;
    if let Some(name) = preset {
        return Value::text(name);
    }
    let has_more = bits.is_some() || shift.is_some() || blocks.or(*rooms).is_some();
    if !has_more && (!is_object || offset.is_none()) {
        return formula_value(offset);
    }
    let values = [
        formula_value(offset),
        bits.map_or(Value::Null, |bits| Value::Number(bits.into())),
        formula_value(shift),
        size_value(*blocks),
        size_value(*rooms),
    ];
    Value::record(&LAYOUT, values)
}

fn formula_value(formula: &Option<Formula>) -> Value {
    formula.as_ref().map_or(Value::Null, |formula| Value::text(&formula.text))
}

fn size_value(size: Option<[u16; 2]>) -> Value {
    size.map_or(Value::Null, |[width, height]| Value::pair(width, height))
}

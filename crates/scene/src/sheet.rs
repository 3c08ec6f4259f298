//! The sheet of tiles made of characters, to and from values.

use tilemap::Sheet;

use crate::error::counted;
use crate::field::Field;
use crate::schema::SHEET;
use crate::to_value::{flag, list, number, text, unless};
use crate::{Error, Value, hex};

/// The lowest and highest value of each of the first fields.
const RANGES: [(u8, u8); 8] =
    [(1, 255), (1, 255), (1, 16), (1, 16), (1, 16), (1, 16), (0, 255), (0, 255)];

fn settings(sheet: &mut Sheet) -> [&mut u8; 8] {
    [
        &mut sheet.columns,
        &mut sheet.rows,
        &mut sheet.tile_width,
        &mut sheet.tile_height,
        &mut sheet.character_width,
        &mut sheet.character_height,
        &mut sheet.left,
        &mut sheet.top,
    ]
}

pub fn read(field: &Field) -> Result<Sheet, Error> {
    let mut sheet = Sheet::default();
    if !field.is_given() {
        return Ok(sheet);
    }
    field.check_keys("field", &SHEET)?;
    for (index, setting) in settings(&mut sheet).into_iter().enumerate() {
        *setting = field.get(SHEET[index]).byte_or(*setting, RANGES[index].0, RANGES[index].1)?;
    }
    sheet.published_64 = field.get("published64").flag()?;
    sheet.keep_glyphs = field.get("keepGlyphs").flag()?;
    let characters = field.get("characters");
    sheet.characters = hex::decode(&characters.text_or("")?)
        .ok_or_else(|| characters.expected("pairs of hexadecimal digits"))?;
    for tile in field.get("definitions").items("tile", 0, 256)? {
        let mut codes = Vec::new();
        for code in tile.items("character", 1, 256)? {
            codes.push(code.number(0, 0xFFFF)?);
        }
        let size = sheet.characters_per_tile() as usize;
        if codes.len() != size {
            return Err(tile.expected(&counted(size, "character")));
        }
        sheet.definitions.push(codes);
    }
    Ok(sheet)
}

pub fn to_value(sheet: &Sheet) -> Value {
    let (mut own, mut standard) = (sheet.clone(), Sheet::default());
    let is_standard = own == standard;
    let mut values = Vec::new();
    for (own, standard) in settings(&mut own).into_iter().zip(settings(&mut standard)) {
        values.push(number(*own, *standard));
    }
    let codes = |tile: &Vec<u32>| list(tile.iter().copied().map(Value::Number).collect());
    values.push(flag(sheet.published_64));
    values.push(text(&hex::encode(&sheet.characters), ""));
    values.push(list(sheet.definitions.iter().map(codes).collect()));
    values.push(flag(sheet.keep_glyphs));
    unless(is_standard, Value::named(&SHEET, values))
}

//! The arithmetic of tiles made of characters, with each step. www/api/sheet.ts has the types.

use boundary::{TilescopeError, from_js, to_js};
use scene::Value;
use tilemap::Sheet;
use wasm_bindgen::prelude::*;

pub fn sheet_from_js(sheet: &JsValue) -> Result<Sheet, TilescopeError> {
    Ok(scene::read_sheet(from_js(sheet)?)?)
}

/// Numbers by name, which may be negative, unlike those of a scene.
fn numbers(fields: &[(&str, i32)], others: Vec<(&str, Value)>) -> JsValue {
    let object = to_js(&Value::object(others));
    for &(name, number) in fields {
        // A new plain object refuses no property.
        let _ = js_sys::Reflect::set(&object, &name.into(), &number.into());
    }
    object
}

#[wasm_bindgen(js_name = sheetLayout)]
pub fn sheet_layout(sheet: &JsValue) -> Result<JsValue, TilescopeError> {
    let sheet = sheet_from_js(sheet)?;
    let fields = [
        ("columns", sheet.columns.into()),
        ("rows", sheet.rows.into()),
        ("tileWidth", sheet.tile_width.into()),
        ("tileHeight", sheet.tile_height.into()),
        ("characterWidth", sheet.character_width.into()),
        ("characterHeight", sheet.character_height.into()),
        ("left", sheet.left.into()),
        ("top", sheet.top.into()),
        ("tileCount", sheet.tile_count() as i32),
        ("stride", sheet.stride() as i32),
        ("boxWidth", sheet.tile_pixels().0 as i32),
        ("boxHeight", sheet.tile_pixels().1 as i32),
        ("bytesPerCharacter", sheet.bytes_per_character() as i32),
    ];
    Ok(numbers(&fields, Vec::new()))
}

#[wasm_bindgen(js_name = tileSteps)]
pub fn tile_steps(sheet: &JsValue, tile: u32) -> Result<JsValue, TilescopeError> {
    let Some(steps) = sheet_from_js(sheet)?.tile(tile) else { return Ok(JsValue::UNDEFINED) };
    let fields = [
        ("column", steps.column as i32),
        ("row", steps.row as i32),
        ("rowStep", steps.row_step as i32),
        ("above", steps.above as i32),
        ("before", steps.before as i32),
        ("x", steps.x as i32),
        ("y", steps.y as i32),
    ];
    let characters = steps.characters.into_iter().map(Value::Number).collect();
    Ok(numbers(&fields, vec![("characters", Value::List(characters))]))
}

#[wasm_bindgen(js_name = characterSteps)]
pub fn character_steps(sheet: &JsValue, character: u32) -> Result<JsValue, TilescopeError> {
    let Some(steps) = sheet_from_js(sheet)?.character(character) else {
        return Ok(JsValue::UNDEFINED);
    };
    let fields = [
        ("sheetColumn", steps.sheet_column as i32),
        ("sheetRow", steps.sheet_row as i32),
        ("column", steps.column as i32),
        ("row", steps.row as i32),
        ("innerColumn", steps.inner_column as i32),
        ("innerRow", steps.inner_row as i32),
        ("tile", steps.tile as i32),
    ];
    Ok(numbers(&fields, Vec::new()))
}

#[wasm_bindgen(js_name = pixelSteps)]
pub fn pixel_steps(sheet: &JsValue, x: u16, y: u16) -> Result<JsValue, TilescopeError> {
    let steps = sheet_from_js(sheet)?.pixel(x, y);
    let fields = [
        ("across", steps.across),
        ("down", steps.down),
        ("column", steps.column),
        ("row", steps.row),
        ("unchecked", steps.unchecked),
    ];
    let found = |number: Option<u32>| number.map_or(Value::Null, Value::Number);
    Ok(numbers(&fields, vec![("tile", found(steps.tile)), ("character", found(steps.character))]))
}

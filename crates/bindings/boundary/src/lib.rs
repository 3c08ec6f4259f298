//! JavaScript's values to and from a scene's, for each WASM module that takes or gives one.

mod error;

use js_sys::{Array, Float64Array, Object, Reflect, Uint8Array};
use scene::{Error, SIZE_LIMIT, Value};
use wasm_bindgen::prelude::*;

pub use error::TilescopeError;

/// Deeper than any scene. It also ends the walk of an object that contains itself.
const MAX_DEPTH: usize = 8;

/// More than the largest scene holds, with its cells and its spawns.
const MAX_VALUES: u32 = 1_400_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn spelling(value: &JsValue) -> String;

    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isInteger)]
    static IS_INTEGER: JsValue;

    /// An array or a typed array.
    type List;
    #[wasm_bindgen(method)]
    fn every(this: &List, test: &JsValue) -> bool;
}

pub fn from_js(value: &JsValue) -> Result<Value, Error> {
    let mut budget = MAX_VALUES;
    convert(value, 0, false, &mut budget)
        .ok_or_else(|| Error::new(&["this is too big for a scene: ", SIZE_LIMIT]))
}

/// `None` once the budget of values is spent. `in_tiles` is true within the scene's `tiles`.
fn convert(value: &JsValue, depth: usize, in_tiles: bool, budget: &mut u32) -> Option<Value> {
    *budget = budget.checked_sub(1)?;
    Some(if value.is_null_or_undefined() {
        Value::Null
    } else if let Some(number) = value.as_f64().filter(|&number| f64::from(number as u32) == number)
    {
        Value::Number(number as u32)
    } else if let Some(number) = value.as_f64().filter(|&number| f64::from(number as i32) == number)
    {
        Value::signed(number as i32)
    } else if let Some(flag) = value.as_bool() {
        Value::Bool(flag)
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if !value.is_object() {
        Value::Other(spelling(value))
    } else if depth == MAX_DEPTH {
        Value::Other("something nested this deeply".into())
    } else if Array::is_array(value) || value.is_instance_of::<Uint8Array>() {
        let array = value.unchecked_ref::<Array>();
        let rest = budget.checked_sub(array.length())?;
        if let Some(ids) = (in_tiles && depth == 2).then(|| row(value)).flatten() {
            *budget = rest;
            return Some(Value::Row(ids));
        }
        let mut items = Vec::new();
        for item in array.iter() {
            items.push(convert(&item, depth + 1, in_tiles, budget)?);
        }
        Value::List(items)
    } else {
        let mut fields = Vec::new();
        for key in Object::keys(value.unchecked_ref::<Object>()).iter() {
            let field = Reflect::get(value, &key).unwrap_or_default();
            let name = spelling(&key);
            let is_tiles = depth == 0 && name.eq_ignore_ascii_case("tiles");
            fields.push((name, convert(&field, depth + 1, is_tiles, budget)?));
        }
        Value::Object(fields)
    })
}

/// A list of numbers that are all tile IDs, copied in one piece.
fn row(list: &JsValue) -> Option<Vec<u8>> {
    IS_INTEGER.with(|test| list.unchecked_ref::<List>().every(test)).then_some(())?;
    let numbers = Float64Array::new(list).to_vec();
    let are_ids = numbers.iter().all(|number| (0.0..=255.0).contains(number));
    are_ids.then(|| numbers.iter().map(|&id| id as u8).collect())
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Negative(size) => (-f64::from(*size)).into(),
        Value::Row(ids) => Array::from(&Uint8Array::from(&ids[..])).into(),
        Value::Text(text) | Value::Other(text) => text.into(),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Object(fields) => {
            let object = Object::new();
            for (name, field) in fields {
                // A new plain object refuses no property.
                let _ = Reflect::set(&object, &name.into(), &to_js(field));
            }
            object.into()
        }
    }
}

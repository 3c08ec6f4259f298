//! The scene as strict JSON.

use scene::{Numbers, Scene, Value};
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;
use serde_json::value::RawValue;
use tilemap::Level;

use crate::canvas::{cut, scene_of};
use crate::export::Writing;
use crate::import::{Reading, Refusal, text_of};

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let mut fields = match value_of(parse(text_of(bytes)?, "scene")?) {
        Value::Object(fields) => fields,
        rows @ Value::List(_) => vec![("tiles".into(), rows)],
        other => return Ok(Scene::from_value(&other)?),
    };
    let tiles = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case("tiles"));
    let Some(numbers) = tiles.and_then(|(_, tiles)| oversized(tiles)) else {
        return cut(Scene::from_value(&Value::Object(fields))?, reading);
    };
    let level = scene_of(&numbers, reading)?.level;
    fields.retain(|(name, _)| !name.eq_ignore_ascii_case("tiles"));
    let placed = fields.extract_if(.., |(name, _)| ["spawns", "regions"].contains(&name.as_str()));
    reading.leave_out("field", &placed.map(|(name, _)| name).collect::<Vec<_>>());
    fields.push(("tiles".into(), Value::tiles(&level)));
    Ok(Scene::from_value(&Value::Object(fields))?)
}

/// Rows of IDs that would be a level but for their size.
fn oversized(tiles: &Value) -> Option<Numbers> {
    let Value::List(rows) = tiles else { return None };
    let Value::List(first) = rows.first()? else { return None };
    let (width, mut cells) = (first.len(), Vec::new());
    if width == 0 || Level::can_be(width, rows.len()) {
        return None;
    }
    for row in rows {
        let Value::List(row) = row else { return None };
        for cell in row {
            let Value::Number(id @ ..=255) = cell else { return None };
            cells.push(*id);
        }
        (row.len() == width).then_some(())?;
    }
    Some(Numbers { width, cells })
}

/// `kind` names what the text should be.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str, kind: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        format!("this {kind} is damaged: {cause}").into()
    })
}

/// Any value, as the text that XML would give it.
#[derive(Default)]
pub struct Scalar(pub String);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Scalar, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        Ok(Scalar(serde_json::from_str(text).unwrap_or_else(|_| text.into())))
    }
}

/// A bound on what parsing can allocate.
pub fn check_object_count(text: &str, limit: usize) -> Result<(), Refusal> {
    match text.matches('{').nth(limit) {
        Some(_) => Err(format!("this file has too many objects: the limit is {limit}").into()),
        None => Ok(()),
    }
}

pub fn value_of(json: Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(flag),
        Json::Number(number) => match number.as_i64() {
            Some(whole @ 0..=0xFFFF_FFFF) => Value::Number(whole as u32),
            Some(whole @ -0xFFFF_FFFF..0) => Value::Negative(-whole as u32),
            _ => Value::Other(number.to_string()),
        },
        Json::String(text) => Value::Text(text),
        Json::Array(items) => Value::List(items.into_iter().map(value_of).collect()),
        Json::Object(fields) => {
            Value::Object(fields.into_iter().map(|(name, json)| (name, value_of(json))).collect())
        }
    }
}

/// Gives the tiles even where they are the default.
pub fn write(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let level = &writing.scene.level;
    let mut value = writing.scene.to_value();
    if let Value::Object(fields) = &mut value
        && fields.iter().all(|(name, _)| name != "tiles")
    {
        fields.push(("tiles".into(), Value::tiles(level)));
    }
    Ok(to_text(&value).into())
}

/// A list of numbers stays on one line, so that a file looks like its map.
pub fn to_text(value: &Value) -> String {
    let mut text = String::new();
    append(&mut text, value, "\n");
    text + "\n"
}

fn append(text: &mut String, value: &Value, line_start: &str) {
    let quote = |text: &str| Json::from(text).to_string();
    match value {
        Value::Null => *text += "null",
        Value::Bool(flag) => *text += &flag.to_string(),
        Value::Number(number) => *text += itoa::Buffer::new().format(*number),
        Value::Negative(size) => text.extend(["-", itoa::Buffer::new().format(*size)]),
        Value::Row(ids) => append(text, &Value::bytes(ids), line_start),
        Value::Text(content) | Value::Other(content) => *text += &quote(content),
        Value::List(items) => {
            let is_flat =
                matches!(items.first(), None | Some(Value::Number(_) | Value::Negative(_)));
            let inner = [line_start, "  "].concat();
            text.push('[');
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    text.push(',');
                }
                if !is_flat {
                    *text += &inner;
                }
                append(text, item, &inner);
            }
            text.extend([if is_flat { "" } else { line_start }, "]"]);
        }
        Value::Object(fields) => {
            let inner = [line_start, "  "].concat();
            text.extend(["{", &inner]);
            for (index, (name, field)) in fields.iter().enumerate() {
                if index > 0 {
                    text.extend([",", &inner]);
                }
                text.extend([&quote(name), ": "]);
                append(text, field, &inner);
            }
            text.extend([line_start, "}"]);
        }
    }
}

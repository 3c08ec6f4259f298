//! JSON's shapes without its syntax, which JavaScript parses.

use tilemap::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(u32),
    /// A whole number this far below 0.
    Negative(u32),
    Text(String),
    List(Vec<Value>),
    /// A row of `tiles`: a list of numbers, without the cost of a value for each.
    Row(Vec<u8>),
    Object(Vec<(String, Value)>),
    /// What no field can hold, such as `2.5`, spelt as a message should show it.
    Other(String),
}

impl Value {
    #[inline(never)]
    pub fn text(text: &str) -> Value {
        Value::Text(text.into())
    }

    /// A list of numbers.
    pub fn bytes(bytes: &[u8]) -> Value {
        Value::List(bytes.iter().map(|&byte| Value::Number(byte.into())).collect())
    }

    pub fn tiles(level: &Level) -> Value {
        Value::List(level.rows().map(|row| Value::Row(row.into())).collect())
    }

    pub fn signed(number: i32) -> Value {
        let size = number.unsigned_abs();
        if number < 0 { Value::Negative(size) } else { Value::Number(size) }
    }

    pub fn pair(first: u16, second: u16) -> Value {
        Value::List(vec![Value::Number(first.into()), Value::Number(second.into())])
    }

    /// A field of an object, in any letter case. One that is left out is null.
    pub fn get(&self, name: &str) -> &Value {
        let Value::Object(fields) = self else { return &Value::Null };
        let found = fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map_or(&Value::Null, |(_, value)| value)
    }

    /// The items of a list. Anything else has none.
    pub fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { &[] }
    }

    /// An object with a value for each field that the schema declares, in its order.
    pub(crate) fn record<const N: usize>(names: &[&str; N], values: [Value; N]) -> Value {
        Value::named(names, values.into())
    }

    #[inline(never)]
    pub(crate) fn named(names: &[&str], values: Vec<Value>) -> Value {
        Value::object(names.iter().copied().zip(values).collect())
    }

    /// Leaves out the fields that are null.
    pub fn object(fields: Vec<(&str, Value)>) -> Value {
        let present = fields.into_iter().filter(|(_, value)| !matches!(value, Value::Null));
        Value::Object(present.map(|(name, value)| (name.into(), value)).collect())
    }
}

//! Checks a value against a description, for fields that need no type of their own.

use crate::field::Field;
use crate::to_value::{flag, list, text};
use crate::{Error, Value};

#[derive(PartialEq)]
pub enum Shape {
    Flag,
    Text,
    /// The lowest and the highest.
    Number(u32, u32),
    Choice(&'static [&'static str]),
    /// What an item is called, and how many there may be.
    List(&'static str, usize, &'static Shape),
    Object(&'static [(&'static str, Shape)]),
}

impl Shape {
    /// Null where the field is left out, off or empty.
    pub fn read(&self, field: &Field) -> Result<Value, Error> {
        if !field.is_given() {
            return Ok(Value::Null);
        }
        Ok(match self.read_given(field)? {
            Value::Bool(on) => flag(on),
            Value::Text(words) => text(&words, ""),
            Value::List(items) => list(items),
            Value::Object(fields) if fields.is_empty() => Value::Null,
            other => other,
        })
    }

    fn read_given(&self, field: &Field) -> Result<Value, Error> {
        Ok(match *self {
            Shape::Flag => Value::Bool(field.flag()?),
            Shape::Text => Value::Text(field.text()?),
            Shape::Number(lowest, highest) => Value::Number(field.number(lowest, highest)?),
            Shape::Choice(names) => Value::text(names[field.choice(names)?]),
            Shape::List(noun, limit, shape) => {
                let mut items = Vec::new();
                for item in field.items(noun, 1, limit)? {
                    items.push(shape.read_given(&item)?);
                }
                Value::List(items)
            }
            Shape::Object(shapes) => {
                let names: Vec<&str> = shapes.iter().map(|&(name, _)| name).collect();
                field.check_keys("field", &names)?;
                let mut fields = Vec::new();
                for (name, shape) in shapes {
                    fields.push((*name, shape.read(&field.get(name))?));
                }
                Value::object(fields)
            }
        })
    }
}

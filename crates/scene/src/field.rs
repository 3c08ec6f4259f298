//! A value together with its place in the scene, so that each refusal says where it is.

use crate::error::quoted;
use crate::{Error, MAX_TEXT_BYTES, Value, hex, numeral};

pub struct Field<'a> {
    value: &'a Value,
    parent: Option<&'a Field<'a>>,
    /// A field's name, or what an item of a list is called.
    name: &'a str,
    /// Which item of a list this is.
    number: Option<usize>,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Field<'a> {
        Field { value, parent: None, name: "scene", number: None }
    }

    /// Such as `tiles: row 2: cell 3`.
    fn place(&self) -> String {
        let mut place = match self.parent {
            Some(parent) if parent.parent.is_some() => parent.place() + ": ",
            _ => String::new(),
        };
        place += self.name;
        match self.number {
            Some(number) => place + " " + &number.to_string(),
            None => place,
        }
    }

    /// The cause follows the place directly, so it starts with a space or a colon.
    pub fn error(&self, cause: &[&str]) -> Error {
        Error::new(&[&self.place(), &cause.concat()])
    }

    pub fn expected(&self, wanted: &str) -> Error {
        let found = match self.value {
            Value::Null => return self.error(&[" is missing: it must be ", wanted]),
            Value::Bool(value) => if *value { "true" } else { "false" }.into(),
            Value::Number(number) => number.to_string(),
            Value::Negative(size) => ["-", &size.to_string()].concat(),
            Value::Row(ids) => ["a list of ", &ids.len().to_string()].concat(),
            Value::Text(text) => ["the text ", &quoted(text)].concat(),
            Value::List(items) => ["a list of ", &items.len().to_string()].concat(),
            Value::Object(_) => "an object".into(),
            Value::Other(spelling) => spelling.clone(),
        };
        self.error(&[" must be ", wanted, ", not ", &found])
    }

    pub fn unknown(&self, kind: &str, name: &str, known: &[&str]) -> Error {
        Error::unknown(&self.place(), kind, name, known)
    }

    pub fn value(&self) -> &Value {
        self.value
    }

    /// Null counts as left out.
    pub fn is_given(&self) -> bool {
        !matches!(self.value, Value::Null)
    }

    /// Whether it is left out, or is text with nothing in it, as an emptied form field gives.
    pub fn is_blank(&self) -> bool {
        !self.is_given() || matches!(self.value, Value::Text(text) if text.trim_ascii().is_empty())
    }

    /// A field of this object, in any letter case. One that is left out is null.
    #[inline(never)]
    pub fn get(&'a self, name: &'a str) -> Field<'a> {
        Field { value: self.value.get(name), parent: Some(self), name, number: None }
    }

    /// Checks that this is an object, and that each of its keys is known and given once.
    pub fn check_keys(&self, kind: &str, known: &[&str]) -> Result<(), Error> {
        let Value::Object(fields) = self.value else {
            return Err(self.expected(&["an object {", &known.join(", "), "}"].concat()));
        };
        let mut seen = vec![false; known.len()];
        for (key, _) in fields {
            let index = position(known, key).ok_or_else(|| self.unknown(kind, key, known))?;
            if std::mem::replace(&mut seen[index], true) {
                return Err(self.error(&[" has ", &quoted(key), " twice"]));
            }
        }
        Ok(())
    }

    /// The items of a list, each called `noun` and numbered from `first`.
    pub fn items(
        &'a self,
        noun: &'a str,
        first: usize,
        limit: usize,
    ) -> Result<Vec<Field<'a>>, Error> {
        let items = match self.value {
            Value::Null => &[][..],
            Value::List(items) => items,
            _ => return Err(self.expected(&["a list of ", noun, "s in [ ]"].concat())),
        };
        self.check_count(items.len(), noun, limit)?;
        let field = |(value, number)| Field { value, parent: Some(self), name: noun, number };
        Ok(items.iter().zip((first..).map(Some)).map(field).collect())
    }

    /// As [`Field::items`], where a lone value stands for a list of one.
    pub fn one_or_more(&'a self, noun: &'a str, limit: usize) -> Result<Vec<Field<'a>>, Error> {
        match self.value {
            Value::Null | Value::List(_) => self.items(noun, 1, limit),
            _ => Ok(vec![Field { ..*self }]),
        }
    }

    /// The fields of an object whose keys the user chooses, each with its key.
    pub fn entries(&'a self, noun: &str, limit: usize) -> Result<Vec<(&'a str, Field<'a>)>, Error> {
        let Value::Object(fields) = self.value else { return Err(self.expected("an object")) };
        self.check_count(fields.len(), noun, limit)?;
        let entry = |(name, value): &'a (String, Value)| {
            (name.as_str(), Field { value, parent: Some(self), name, number: None })
        };
        Ok(fields.iter().map(entry).collect())
    }

    /// A list of numbers from 0 to 255.
    pub fn bytes(&'a self, noun: &'a str, limit: usize) -> Result<Vec<u8>, Error> {
        if let Value::Row(bytes) = self.value {
            return self.check_count(bytes.len(), noun, limit).map(|()| bytes.clone());
        }
        let mut bytes = Vec::new();
        for item in self.items(noun, 1, limit)? {
            bytes.push(item.byte()?);
        }
        Ok(bytes)
    }

    fn check_count(&self, count: usize, noun: &str, limit: usize) -> Result<(), Error> {
        if count <= limit {
            return Ok(());
        }
        let (count, limit) = (count.to_string(), limit.to_string());
        Err(self.error(&[" has ", &count, " ", noun, "s; the limit is ", &limit]))
    }

    /// A number may be written as text, since JSON has no hexadecimal.
    pub fn number(&self, lowest: u32, highest: u32) -> Result<u32, Error> {
        let number = match self.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) => numeral::parse(text.trim_ascii()),
            _ => None,
        };
        number.filter(|number| (lowest..=highest).contains(number)).ok_or_else(|| {
            let (lowest, highest) = (lowest.to_string(), highest.to_string());
            self.expected(&["a whole number from ", &lowest, " to ", &highest].concat())
        })
    }

    pub fn byte(&self) -> Result<u8, Error> {
        self.byte_in(0, 255)
    }

    pub fn byte_in(&self, lowest: u8, highest: u8) -> Result<u8, Error> {
        Ok(self.number(lowest.into(), highest.into())? as u8)
    }

    /// A column, a row or a count of them.
    pub fn cells_in(&self, lowest: u16, highest: u16) -> Result<u16, Error> {
        Ok(self.number(lowest.into(), highest.into())? as u16)
    }

    pub fn byte_or(&self, default: u8, lowest: u8, highest: u8) -> Result<u8, Error> {
        if self.is_given() { self.byte_in(lowest, highest) } else { Ok(default) }
    }

    /// Hexadecimal digits, after a `#` or not.
    pub fn hex<const N: usize>(&self, wanted: &str) -> Result<[u8; N], Error> {
        let bytes = match self.value {
            Value::Text(text) => hex::decode(text.strip_prefix('#').unwrap_or(text)),
            _ => None,
        };
        bytes.and_then(|bytes| bytes[..].try_into().ok()).ok_or_else(|| self.expected(wanted))
    }

    pub fn optional_number(&self, highest: u32) -> Result<Option<u32>, Error> {
        self.is_given().then(|| self.number(0, highest)).transpose()
    }

    /// False if left out.
    pub fn flag(&self) -> Result<bool, Error> {
        match *self.value {
            Value::Null => Ok(false),
            Value::Bool(value) => Ok(value),
            _ => Err(self.expected("true or false")),
        }
    }

    pub fn text(&self) -> Result<String, Error> {
        match self.value {
            Value::Text(text) if text.len() <= MAX_TEXT_BYTES => Ok(text.clone()),
            Value::Text(_) => Err(self.error(&[" is longer than the limit of 256 kB"])),
            _ => Err(self.expected("text in quotes")),
        }
    }

    /// A number is given in decimal.
    pub fn text_or_number(&self) -> Result<String, Error> {
        match self.value {
            Value::Number(number) => Ok(number.to_string()),
            Value::Negative(size) => Ok(["-", &size.to_string()].concat()),
            _ => self.text(),
        }
    }

    pub fn text_or(&self, default: &str) -> Result<String, Error> {
        if self.is_given() { self.text() } else { Ok(default.into()) }
    }

    /// Which of the known names this is.
    pub fn choice(&self, known: &[&str]) -> Result<usize, Error> {
        let name = self.text()?;
        position(known, name.trim_ascii()).ok_or_else(|| self.unknown("name", &name, known))
    }
}

fn position(known: &[&str], name: &str) -> Option<usize> {
    known.iter().position(|known| known.eq_ignore_ascii_case(name))
}

//! What a source needs besides its text: the assembler that it is written for, and the files that
//! it includes.

use crate::field::Field;
use crate::to_value::unless;
use crate::{CPUS, Error, Scene, Value, hex};

#[rustfmt::skip]
pub const DIALECTS: [&str; 16] = [
    "acme", "ca65", "64tass", "dasm", "kick", "nesasm", "asm6", "pasmo", "sjasmplus", "sdas",
    "z88dk", "rgbasm", "lwasm", "vasm", "asm68k", "lenient",
];

/// The dialects of a CPU, the most widely used first. `lenient` comes last.
pub fn dialects_of(cpu: &str) -> &'static [&'static str] {
    match cpu {
        "6809" => &["lwasm", "lenient"],
        "6502" => &["ca65", "acme", "kick", "64tass", "dasm", "asm6", "nesasm", "lenient"],
        "z80" => &["sjasmplus", "pasmo", "z88dk", "sdas", "lenient"],
        "sm83" => &["rgbasm", "sdas", "lenient"],
        "68000" => &["vasm", "asm68k", "lenient"],
        _ => &[],
    }
}

const MAX_FILES: usize = 256;

/// Of all files together. A link holds twice as much.
const MAX_FILE_BYTES: usize = 1 << 20;

const MAX_PATH_BYTES: usize = 1000;

/// Each with the CPU whose source it belongs to. A lone one may have none.
pub type Dialects = Vec<(Option<&'static str>, &'static str)>;

/// For `include` and `incbin`. A scene's sources can see no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// It may be a path.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Scene {
    /// One of [`DIALECTS`], if the user has chosen one for this CPU's source or for all.
    pub fn dialect(&self, cpu: &str) -> Option<&'static str> {
        let found = self.dialects.iter().find(|(owner, _)| owner.is_none_or(|id| id == cpu));
        found.map(|&(_, dialect)| dialect)
    }
}

pub fn read_dialects(field: &Field) -> Result<Dialects, Error> {
    let mut dialects = Vec::new();
    let mut add = |cpu, field: &Field| {
        if !field.is_blank() {
            dialects.push((cpu, DIALECTS[field.choice(&DIALECTS)?]));
        }
        Ok(())
    };
    if matches!(field.value(), Value::Object(_)) {
        field.check_keys("CPU", &CPUS)?;
        for cpu in CPUS {
            add(Some(cpu), &field.get(cpu))?;
        }
    } else {
        add(None, field)?;
    }
    Ok(dialects)
}

pub fn dialects_to_value(dialects: &Dialects) -> Value {
    let mut fields = Vec::new();
    for &(cpu, dialect) in dialects {
        let Some(cpu) = cpu else { return Value::text(dialect) };
        fields.push((cpu, Value::text(dialect)));
    }
    unless(fields.is_empty(), Value::object(fields))
}

pub fn read_files(field: &Field) -> Result<Vec<File>, Error> {
    let (mut files, mut total) = (Vec::new(), 0);
    if !field.is_given() {
        return Ok(files);
    }
    for (name, item) in field.entries("file", MAX_FILES)? {
        if name.trim_ascii().is_empty() || name.len() > MAX_PATH_BYTES {
            return Err(field.error(&[" must each have a name, of at most 1,000 bytes"]));
        }
        let bytes = match (item.value(), item.value().get("hex")) {
            (Value::Null, _) => continue,
            (Value::Text(text), _) => Some(text.as_bytes().into()),
            (Value::List(_), _) => Some(item.bytes("byte", MAX_FILE_BYTES)?),
            (_, Value::Text(digits)) => hex::decode(digits),
            _ => None,
        };
        let bytes = bytes.ok_or_else(|| item.expected("text, or {hex} with pairs of digits"))?;
        total += bytes.len();
        if total > MAX_FILE_BYTES {
            return Err(item.error(&[" takes the files past their limit of 1 MB in all"]));
        }
        files.push(File { name: name.into(), bytes });
    }
    Ok(files)
}

pub fn files_to_value(files: &[File]) -> Value {
    let is_plain = |byte: &u8| *byte >= b' ' || b"\t\r\n".contains(byte);
    let mut fields = Vec::new();
    for File { name, bytes } in files {
        let value = match str::from_utf8(bytes) {
            Ok(text) if bytes.iter().all(is_plain) => Value::text(text),
            _ => Value::object(vec![("hex", Value::Text(hex::encode(bytes)))]),
        };
        fields.push((name.as_str(), value));
    }
    unless(fields.is_empty(), Value::object(fields))
}

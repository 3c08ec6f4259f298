//! A scene as the bytes of a link. `docs/scenes.md` gives the format.

use tilemap::Level;

use crate::{Error, Scene, Value, hex};

/// A word's index is its tag. Links in the wild depend on these: only ever append.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "version", "name", "description", "author", "tiles", "legend", "spawns", "machine",
    "closedExit", "faults", "strategy", "stride", "mapAt", "sources", "patches", "convention",
    "property", "find", "replace", "on", "entry", "column", "row", "tile",
    "6809", "6502", "z80", "sm83", "68000", "floor", "wall", "hazard", "exit",
    "wrong-stride", "unguarded-write", "swapped-axes", "index-wrap", "lost-carry",
    "unchecked-column", "off-by-one", "pixels-as-cells", "zero-as-failure",
    "colour", "glyphs", "inverted", "dither", "cost", "cover", "regions", "tag", "width", "height",
    "view", "level", "basic", "lesson", "sheet", "columns", "rows", "tileWidth", "tileHeight",
    "characterWidth", "characterHeight", "left", "top", "published64", "characters", "definitions",
    "id", "text", "seed", "pupil", "work", "answers", "step", "hints", "tries",
    "line", "single", "double", "world", "lines", "walk", "viewport", "program", "expansion",
    "source", "well", "recipe", "generator", "settings", "edits",
    "caves", "terrain", "rooms", "network", "multiply", "shift", "row-table", "packed", "overlay",
    "empty", "keepGlyphs",
    "layout", "formula", "cellSize", "origin", "edges", "wrap", "clamp",
    "offset", "bits", "blocks", "x", "y", "address", "blocked", "valid", "map", "setup", "given",
    "column-major", "c-int-array", "game-boy-map", "nes-nametables", "nes-attributes", "zx-bitmap",
    "c64-bitmap", "cpc-screen", "apple-text", "screens", "morton", "bit-mask", "metatiles",
    "dialect", "files", "hex", "define", "lenient", "acme", "ca65", "64tass", "dasm", "kick",
    "nesasm", "asm6", "pasmo", "sjasmplus", "sdas", "z88dk", "rgbasm", "lwasm", "vasm", "asm68k",
    "explain", "size",
    "examples", "language", "c", "javascript", "loop", "byColumns", "cacheLine", "cacheLines",
    "play", "coin", "picture", "palette", "pixels",
];

// What a value starts with. The tag of a word stands for that word as text.
const FALSE: u8 = 0xFF;
const TRUE: u8 = 0xFE;
const NUMBER: u8 = 0xFD;
const TEXT: u8 = 0xFC;
const LIST: u8 = 0xFB;
const OBJECT: u8 = 0xFA;
const HEX: u8 = 0xF9;
const NEGATIVE: u8 = 0xF8;

/// In place of the width of `tiles`: both sides follow as words, low byte first.
const WIDE_SIDES: u8 = 0;

const MAX_DEPTH: usize = 8;

impl Scene {
    pub fn pack(&self) -> Vec<u8> {
        self.pack_fields(true)
    }

    /// For a file that keeps the tiles and the version apart.
    pub fn pack_without_tiles(&self) -> Vec<u8> {
        self.pack_fields(false)
    }

    pub fn unpack_around(level: &Level, fields: &[u8]) -> Result<Scene, Error> {
        let mut bytes = Vec::new();
        put_tiles(&mut bytes, level);
        Scene::unpack(&[&bytes, fields].concat())
    }

    fn pack_fields(&self, with_tiles: bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        let Value::Object(fields) = self.to_value_with(Value::Bool(true)) else { return bytes };
        // A game says so at once, so that its link can be opened with the least that plays it.
        let is_game = self.view == "play";
        for (name, value) in &fields {
            match name.as_str() {
                "view" if is_game => {}
                "tiles" if with_tiles => put_tiles(&mut bytes, &self.level),
                "version" | "tiles" if !with_tiles => {}
                _ => put_scene_field(&mut bytes, name, value),
            }
            if is_game && name == "version" {
                put_field(&mut bytes, "view", &Value::text(self.view));
            }
        }
        bytes
    }

    pub fn unpack(bytes: &[u8]) -> Result<Scene, Error> {
        Scene::from_value(&unpack_fields(bytes)?)
    }
}

/// What a link holds, before it is checked. It may have a recipe in place of tiles.
pub fn unpack_fields(bytes: &[u8]) -> Result<Value, Error> {
    let mut reader = Reader(bytes);
    let mut fields = Vec::new();
    while !reader.0.is_empty() {
        let name = reader.key()?;
        let value = if name == "tiles" { reader.tiles()? } else { reader.value(0)? };
        fields.push((name, value));
    }
    Ok(Value::Object(fields))
}

fn put_tiles(bytes: &mut Vec<u8>, level: &Level) {
    put_text(bytes, "tiles");
    let ([width, wide], [height, high]) =
        (level.width().to_le_bytes(), level.height().to_le_bytes());
    if level.is_narrow() {
        bytes.extend_from_slice(&[width, height]);
    } else {
        bytes.extend_from_slice(&[WIDE_SIDES, width, wide, height, high]);
    }
    // With room for the other fields, which would otherwise move a million cells.
    bytes.reserve(level.cells().len() + 4096);
    bytes.extend_from_slice(level.cells());
}

/// Version 1 goes without saying. A later one comes first, where a link's writer looks for it.
pub fn put_scene_field(bytes: &mut Vec<u8>, name: &str, value: &Value) {
    if (name, value) != ("version", &Value::Number(1)) {
        put_field(bytes, name, value);
    }
}

fn put_field(bytes: &mut Vec<u8>, name: &str, value: &Value) {
    put_text(bytes, name);
    put_value(bytes, value);
}

fn put_value(bytes: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Bool(true) => bytes.push(TRUE),
        Value::Bool(false) | Value::Null | Value::Other(_) => bytes.push(FALSE),
        Value::Number(number) => put_head(bytes, NUMBER, *number as usize),
        Value::Negative(size) => put_head(bytes, NEGATIVE, *size as usize),
        Value::Row(ids) => put_value(bytes, &Value::bytes(ids)),
        Value::Text(text) => put_text(bytes, text),
        Value::List(items) => {
            put_head(bytes, LIST, items.len());
            items.iter().for_each(|item| put_value(bytes, item));
        }
        Value::Object(fields) => {
            put_head(bytes, OBJECT, fields.len());
            fields.iter().for_each(|(name, value)| put_field(bytes, name, value));
        }
    }
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    if let Some(tag) = WORDS.iter().position(|&word| word == text) {
        bytes.push(tag as u8);
    } else if let Some(raw) =
        hex::decode(text).filter(|raw| raw.len() > 7 && hex::encode(raw) == text)
    {
        put_head(bytes, HEX, raw.len());
        bytes.extend_from_slice(&raw);
    } else {
        put_head(bytes, TEXT, text.len());
        bytes.extend_from_slice(text.as_bytes());
    }
}

/// A kind, then a number in LEB128.
fn put_head(bytes: &mut Vec<u8>, kind: u8, mut number: usize) {
    bytes.push(kind);
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn damaged() -> Error {
    Error::new(&["this link is damaged: its contents are not a scene"])
}

fn newer(tag: u8) -> Error {
    Error::new(&["this link comes from a newer Tilescope: tag ", &tag.to_string(), " is unknown"])
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..count).ok_or_else(damaged)
    }

    fn byte(&mut self) -> Result<u8, Error> {
        Ok(self.take(1)?[0])
    }

    fn word(&mut self) -> Result<usize, Error> {
        Ok(u16::from_le_bytes([self.byte()?, self.byte()?]).into())
    }

    fn number(&mut self) -> Result<u32, Error> {
        let mut number = 0;
        for group in 0..5 {
            let byte = self.byte()?;
            number |= u32::from(byte & 0x7F).checked_mul(1 << (7 * group)).ok_or_else(damaged)?;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    fn key(&mut self) -> Result<String, Error> {
        let tag = self.byte()?;
        self.text(tag)
    }

    fn text(&mut self, tag: u8) -> Result<String, Error> {
        if tag != TEXT && tag != HEX {
            return WORDS.get(usize::from(tag)).map(|&word| word.into()).ok_or_else(|| newer(tag));
        }
        let length = self.number()? as usize;
        let bytes = self.take(length)?;
        if tag == HEX {
            return Ok(hex::encode(bytes));
        }
        str::from_utf8(bytes).map(String::from).map_err(|_| damaged())
    }

    fn tiles(&mut self) -> Result<Value, Error> {
        let (width, height) = match self.byte()? {
            WIDE_SIDES => (self.word()?, self.word()?),
            width => (width.into(), self.byte()?.into()),
        };
        let mut rows = Vec::new();
        for _ in 0..height {
            rows.push(Value::Row(self.take(width)?.into()));
        }
        Ok(Value::List(rows))
    }

    fn value(&mut self, depth: usize) -> Result<Value, Error> {
        if depth > MAX_DEPTH {
            return Err(damaged());
        }
        Ok(match self.byte()? {
            FALSE => Value::Bool(false),
            TRUE => Value::Bool(true),
            NUMBER => Value::Number(self.number()?),
            NEGATIVE => Value::Negative(self.number()?),
            LIST => {
                let mut items = Vec::new();
                for _ in 0..self.number()? {
                    items.push(self.value(depth + 1)?);
                }
                Value::List(items)
            }
            OBJECT => {
                let mut fields = Vec::new();
                for _ in 0..self.number()? {
                    fields.push((self.key()?, self.value(depth + 1)?));
                }
                Value::Object(fields)
            }
            tag => Value::Text(self.text(tag)?),
        })
    }
}

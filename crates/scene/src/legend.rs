//! A legend's entries, to and from values.

use tilemap::{Art, Legend, Line, MAX_DITHER, Tile};

use crate::field::Field;
use crate::schema::TILE;
use crate::to_value::{flag, list, number};
use crate::{Error, Value, hex};

const MAX_GLYPHS: usize = 16;

pub fn read_tile(entry: &Field, id: u8) -> Result<Tile, Error> {
    entry.check_keys("field", &TILE)?;
    let plain = Tile::plain(id);
    let mut art = Art {
        inverted: entry.get("inverted").flag()?,
        dither: entry.get("dither").byte_or(0, 0, MAX_DITHER)?,
        ..plain.art
    };
    let colour = entry.get("colour");
    if colour.is_given() {
        art.colour = Some(colour.hex("a colour such as \"#ffb000\"")?);
    }
    for (name, line) in [("line", &mut art.line), ("joins", &mut art.joins)] {
        let field = entry.get(name);
        if field.is_given() {
            *line = Some(Line::ALL[field.choice(&Line::NAMES)?]);
        }
    }
    for glyph in entry.get("glyphs").items("glyph", 1, MAX_GLYPHS)? {
        art.glyphs.push(glyph.hex("16 hexadecimal digits in quotes")?);
    }
    Ok(Tile {
        name: entry.get("name").text_or(&plain.name)?,
        property: entry.get("property").byte_or(0, 0, 255)?,
        cost: entry.get("cost").byte_or(plain.cost, 1, 255)?,
        cover: entry.get("cover").flag()?,
        empty: entry.get("empty").flag()?,
        art,
    })
}

impl Value {
    pub fn legend(legend: &Legend) -> Value {
        Value::List(legend.tiles().iter().map(tile).collect())
    }
}

fn tile(Tile { name, property, cost, cover, empty, art }: &Tile) -> Value {
    let values = [
        Value::text(name),
        Value::Number((*property).into()),
        art.colour.map_or(Value::Null, |colour| Value::Text(["#", &hex::encode(&colour)].concat())),
        list(art.glyphs.iter().map(|glyph| Value::Text(hex::encode(glyph))).collect()),
        flag(art.inverted),
        number(art.dither, 0),
        number(*cost, 1),
        flag(*cover),
        line(art.line),
        line(art.joins),
        flag(*empty),
    ];
    Value::record(&TILE, values)
}

fn line(line: Option<Line>) -> Value {
    line.map_or(Value::Null, |line| Value::text(Line::NAMES[line as usize]))
}

//! A legend's entries, to and from values.

use tilemap::{Art, Legend, Line, MAX_DITHER, MAX_PICTURE_SIDE, Picture, Tile};

use crate::field::Field;
use crate::schema::{PICTURE, TILE};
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
    let (coin, picture) = (entry.get("coin"), entry.get("picture"));
    if extent::plays() {
        art.picture = picture.is_given().then(|| read_picture(&picture)).transpose()?;
    } else if coin.is_given() || picture.is_given() {
        return Err(entry.error(&[": this needs a larger module"]));
    }
    Ok(Tile {
        name: entry.get("name").text_or(&plain.name)?,
        property: entry.get("property").byte_or(0, 0, 255)?,
        cost: entry.get("cost").byte_or(plain.cost, 1, 255)?,
        cover: entry.get("cover").flag()?,
        empty: entry.get("empty").flag()?,
        coin: extent::plays() && coin.flag()?,
        art,
    })
}

fn read_picture(field: &Field) -> Result<Picture, Error> {
    field.check_keys("field", &PICTURE)?;
    let width = field.get("width").byte_in(1, MAX_PICTURE_SIDE as u8)?;
    let (palette, pixels) = (field.get("palette"), field.get("pixels"));
    let colours = hex::decode(&palette.text()?).filter(|bytes| bytes.len() % 4 == 0);
    let colours =
        colours.ok_or_else(|| palette.expected("8 hexadecimal digits for each colour"))?;
    let places = hex::decode(&pixels.text()?)
        .ok_or_else(|| pixels.expected("2 hexadecimal digits for each pixel"))?;
    Picture::new(width, colours.as_chunks().0.into(), places)
        .map_err(|fault| field.error(&[" ", fault]))
}

impl Value {
    pub fn legend(legend: &Legend) -> Value {
        Value::List(legend.tiles().iter().map(tile).collect())
    }
}

fn tile(Tile { name, property, cost, cover, empty, coin, art }: &Tile) -> Value {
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
        flag(*coin),
        art.picture.as_ref().filter(|_| extent::plays()).map_or(Value::Null, picture),
    ];
    Value::record(&TILE, values)
}

fn picture(picture: &Picture) -> Value {
    let [palette, pixels] = [picture.palette().as_flattened(), picture.pixels()]
        .map(|bytes| Value::Text(hex::encode(bytes)));
    Value::record(&PICTURE, [Value::Number(picture.width() as u32), palette, pixels])
}

fn line(line: Option<Line>) -> Value {
    line.map_or(Value::Null, |line| Value::text(Line::NAMES[line as usize]))
}

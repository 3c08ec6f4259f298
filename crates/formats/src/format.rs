//! The table of formats.

use scene::{Error, Scene};
use serde::Serialize;

use crate::export::Writing;
use crate::import::{Reading, Refusal};
use crate::listing::{asm, basic, c};
use crate::nes::{nametable, session};
use crate::{character_map, csv, ctm, json, ldtk, map, pico8, picture, raw, screenshot, tiled};

pub(crate) type Reader = fn(&[u8], &mut Reading) -> Result<Scene, Refusal>;
pub(crate) type Writer = fn(&mut Writing) -> Result<Vec<u8>, Refusal>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Format {
    pub id: &'static str,
    pub name: &'static str,
    pub extension: &'static str,
    /// Text is read and written as UTF-8.
    pub is_text: bool,
    /// The import options that apply, besides `region`.
    pub takes: &'static [&'static str],
    #[serde(rename = "reads", serialize_with = "is_some")]
    pub(crate) read: Option<Reader>,
    #[serde(rename = "writes", serialize_with = "is_some")]
    pub(crate) write: Option<Writer>,
}

fn is_some<T, S: serde::Serializer>(value: &Option<T>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(value.is_some())
}

const fn text(id: &'static str, extension: &'static str, name: &'static str) -> Format {
    Format { id, name, extension, is_text: true, takes: &[], read: None, write: None }
}

const fn binary(id: &'static str, extension: &'static str, name: &'static str) -> Format {
    Format { is_text: false, ..text(id, extension, name) }
}

impl Format {
    const fn reads(self, read: Reader, takes: &'static [&'static str]) -> Format {
        Format { read: Some(read), takes, ..self }
    }

    const fn writes(self, write: Writer) -> Format {
        Format { write: Some(write), ..self }
    }

    /// By its ID, in any letter case. `option` is what a refusal calls the choice.
    pub fn find(id: &str, option: &str) -> Result<&'static Format, Error> {
        let known = FORMATS.iter().find(|format| format.id.eq_ignore_ascii_case(id));
        known.ok_or_else(|| Error::unknown(option, "format", id, &FORMATS.each_ref().map(|f| f.id)))
    }
}

#[rustfmt::skip]
pub static FORMATS: [Format; 19] = [
    text("json", "json", "Tilescope scene").reads(json::read, &[]).writes(json::write),
    text("csv", "csv", "CSV").reads(csv::read, &["empty"]).writes(csv::write),
    text("text", "txt", "Character map").reads(character_map::read, &["level"]),
    text("asm", "asm", "Assembly").reads(asm::read, &["width", "height", "skip", "bits", "layout", "layer"]).writes(asm::write),
    text("basic", "bas", "BASIC DATA lines").reads(basic::read, &["width", "height", "skip", "bits", "layout", "empty"]).writes(basic::write),
    text("c", "c", "C array").reads(c::read, &["width", "height", "skip", "bits", "layout", "layer", "empty"]).writes(c::write),
    binary("bin", "bin", "Raw bytes").reads(raw::read_bin, &["width", "height", "skip", "bits", "layout"]).writes(raw::write_bin),
    binary("map", "map", "Tilescope map").reads(map::read, &[]).writes(map::write),
    binary("mapmaker", "map", "APX Mapmaker").reads(raw::read_mapmaker, &[]),
    binary("nam", "nam", "NES nametable").reads(nametable::read, &["width", "height", "skip", "bits", "layout", "level"]),
    text("nss", "nss", "NEXXT session").reads(session::read, &[]),
    text("p8", "p8", "PICO-8 cartridge").reads(pico8::read_text, &["layer"]),
    binary("p8png", "p8.png", "PICO-8 cartridge as a PNG").reads(pico8::read_png, &["layer"]),
    text("tmx", "tmx", "Tiled XML").reads(tiled::read_tmx, &["layer", "empty"]).writes(tiled::write_tmx),
    text("tmj", "tmj", "Tiled JSON").reads(tiled::read_tmj, &["layer", "empty"]).writes(tiled::write_tmj),
    text("ldtk", "ldtk", "LDtk").reads(ldtk::read, &["layer", "level", "empty"]),
    binary("ctm", "ctm", "CharPad").reads(ctm::read, &[]),
    binary("png", "png", "PNG picture").reads(screenshot::read, &[]).writes(picture::write),
    binary("charset", "chr", "Raw character set").reads(raw::read_charset, &[]).writes(raw::write_charset),
];

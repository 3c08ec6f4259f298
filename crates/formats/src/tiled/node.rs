//! The tree of a map or tileset, with the field names of Tiled's JSON.

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::Refusal;
use crate::json::{self, Scalar, check_object_count};

pub const MAX_NODES: usize = 100_000;

/// A map, tileset, template, tile, layer, chunk, object or property.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Node<'a> {
    /// What a map or layer is, or the class of a tile or object.
    #[serde(rename = "type")]
    pub kind: String,
    /// Tiled 1.9's name for a class.
    pub class: String,
    pub name: String,
    pub orientation: String,
    pub objectalignment: String,
    pub source: String,
    pub template: String,
    pub encoding: String,
    pub compression: String,
    pub tilerendersize: String,
    /// The path of a tileset's or a tile's image.
    pub image: String,
    /// In place of that, the image itself in Base64. Only XML can hold one.
    #[serde(skip)]
    pub embedded: &'a str,
    pub transparentcolor: String,
    pub backgroundcolor: String,
    pub tintcolor: String,
    pub opacity: Option<f64>,
    pub visible: Option<bool>,
    pub margin: f64,
    pub spacing: f64,
    pub value: Scalar,
    pub id: Option<u32>,
    /// 0 for an object that is no tile.
    pub gid: u32,
    pub firstgid: u32,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub imagewidth: f64,
    pub imageheight: f64,
    pub tileoffset: Point,
    pub offsetx: f64,
    pub offsety: f64,
    pub rotation: Option<f64>,
    pub point: bool,
    #[serde(alias = "capsule")]
    pub ellipse: bool,
    #[serde(alias = "polyline")]
    pub polygon: Option<Bounds>,
    pub text: Option<IgnoredAny>,
    pub animation: Option<IgnoredAny>,
    /// A tile's collision shapes.
    pub objectgroup: Option<Box<Node<'a>>>,
    /// A template's object, and the tileset that it may be a tile of.
    pub object: Option<Box<Node<'a>>>,
    pub tileset: Option<Box<Node<'a>>>,
    /// Where Tiled before 1.2 kept them.
    pub tileproperties: Option<IgnoredAny>,
    /// A layer's or chunk's cells, which are decoded only if it is chosen.
    #[serde(borrow, deserialize_with = "raw")]
    pub data: &'a str,
    pub chunks: Vec<Node<'a>>,
    pub layers: Vec<Node<'a>>,
    pub tilesets: Vec<Node<'a>>,
    pub objects: Vec<Node<'a>>,
    pub tiles: List<'a>,
    pub properties: List<'a>,
}

impl Node<'_> {
    pub fn class(&self) -> &str {
        if self.class.is_empty() { &self.kind } else { &self.class }
    }

    /// Whether an object says that it is no rectangle.
    pub fn has_shape(&self) -> bool {
        self.point || self.ellipse || self.polygon.is_some() || self.text.is_some()
    }

    /// So that a tileset's tiles can be found by their IDs.
    pub fn sort_tiles(&mut self) {
        self.tiles.0.sort_by_key(|tile| tile.id);
    }
}

/// In pixels.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The top left and bottom right corners of the box around some points.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Vec<Point>")]
pub struct Bounds(pub Point, pub Point);

impl From<Vec<Point>> for Bounds {
    fn from(points: Vec<Point>) -> Bounds {
        let corner = |pick: fn(f64, f64) -> f64| {
            let joined = |one: Point, other: Point| Point {
                x: pick(one.x, other.x),
                y: pick(one.y, other.y),
            };
            points.iter().copied().reduce(joined).unwrap_or_default()
        };
        Bounds(corner(f64::min), corner(f64::max))
    }
}

pub fn parse(text: &str) -> Result<Node<'_>, Refusal> {
    check_object_count(text, MAX_NODES)?;
    json::parse(text, "Tiled file")
}

fn raw<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'de str, D::Error> {
    Ok(<&RawValue>::deserialize(deserializer)?.get().trim_matches(['[', ']', '"']))
}

/// Before 1.2, Tiled wrote an object of names and values in place of a list.
#[derive(Default)]
pub struct List<'a>(pub Vec<Node<'a>>);

impl<'de: 'a, 'a> Deserialize<'de> for List<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<List<'a>, D::Error> {
        deserializer.deserialize_any(List(Vec::new()))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for List<'a> {
    type Value = List<'a>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<List<'a>, A::Error> {
        while let Some(node) = items.next_element()? {
            self.push(node)?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<List<'a>, A::Error> {
        while let Some((name, value)) = fields.next_entry()? {
            self.push(Node { name, value, ..Node::default() })?;
        }
        Ok(self)
    }
}

impl<'a> List<'a> {
    fn push<E: serde::de::Error>(&mut self, node: Node<'a>) -> Result<(), E> {
        self.0.push(node);
        if self.0.len() > MAX_NODES { Err(E::custom("a list is too long")) } else { Ok(()) }
    }
}

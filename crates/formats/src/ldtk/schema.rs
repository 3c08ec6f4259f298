//! The parts of LDtk's JSON that are read. Large lists stay as text until they are needed.

use std::num::NonZeroU32;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::json::Scalar;

/// A project, a world or a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Part<'a> {
    pub identifier: String,
    pub defs: Definitions,
    pub worlds: Vec<Part<'a>>,
    pub levels: Vec<Part<'a>>,
    pub external_rel_path: Option<String>,
    /// From the front to the back.
    #[serde(borrow)]
    pub layer_instances: Option<Vec<Layer<'a>>>,
    pub field_instances: Vec<Field>,
    #[serde(rename = "__bgColor")]
    pub background: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: u32,
    pub int_grid_values: Vec<GridValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct GridValue {
    pub value: u32,
    pub identifier: Option<String>,
    pub color: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tileset {
    pub uid: u32,
    pub rel_path: Option<String>,
    pub tile_grid_size: u16,
    pub enum_tags: Vec<Tag>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__value")]
    pub value: Option<Scalar>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: Kind,
    #[serde(rename = "__cWid")]
    pub width: u32,
    #[serde(rename = "__cHei")]
    pub height: u32,
    #[serde(rename = "__gridSize")]
    pub cell_pixels: NonZeroU32,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f64>,
    #[serde(default, rename = "__pxTotalOffsetX")]
    pub left: i32,
    #[serde(default, rename = "__pxTotalOffsetY")]
    pub top: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<u32>,
    #[serde(rename = "__tilesetRelPath")]
    pub image: Option<String>,
    pub visible: Option<bool>,
    pub layer_def_uid: Option<u32>,
    #[serde(borrow)]
    pub int_grid_csv: Option<&'a RawValue>,
    pub grid_tiles: Option<&'a RawValue>,
    pub auto_layer_tiles: Option<&'a RawValue>,
    pub entity_instances: Option<&'a RawValue>,
}

impl Layer<'_> {
    pub fn has_tiles(&self) -> bool {
        [self.auto_layer_tiles, self.grid_tiles].iter().flatten().any(|it| it.get().contains('{'))
    }

    pub fn is_visible(&self) -> bool {
        self.visible != Some(false)
    }
}

#[derive(Deserialize, PartialEq)]
pub enum Kind {
    IntGrid,
    Tiles,
    AutoLayer,
    Entities,
}

#[derive(Deserialize)]
pub struct Placed {
    pub px: [i32; 2],
    /// Its corner in the tileset's image.
    #[serde(default)]
    pub src: [u16; 2],
    /// Its ID in the tileset.
    pub t: u32,
    /// Bit 0 flips it across, and bit 1 down.
    #[serde(default)]
    pub f: u8,
    /// Its opacity.
    pub a: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__tags")]
    pub tags: Vec<String>,
    /// How far across and down its box `px` is, from 0 to 1.
    #[serde(rename = "__pivot")]
    pub pivot: [f64; 2],
    #[serde(rename = "__tile")]
    pub tile: Option<Cutting>,
    pub px: [f64; 2],
    pub width: f64,
    pub height: f64,
    pub field_instances: Vec<Field>,
}

/// A rectangle of a tileset's image.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Cutting {
    pub tileset_uid: u32,
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

//! A level's IntGrid values, tiles and entities as pieces.

use std::collections::BTreeMap;

use scene::{FLIPS, counted, quoted};
use serde_json::value::RawValue;
use tilemap::Tile;

use super::schema::{Cutting, Definitions, Entity, Field, GridValue, Layer, Placed, Tileset};
use crate::art::{ACROSS, DOWN, Sprite, colour_of};
use crate::canvas::Rectangle;
use crate::import::{Reading, Refusal};
use crate::json::parse;
use crate::marks::Marks;
use crate::stacks::{Piece, Stacks};

pub struct Stacker<'a> {
    pub stacks: Stacks,
    pub definitions: &'a Definitions,
    /// The layer whose cells are the level's.
    pub base: &'a Layer<'a>,
    pub has_gravity: bool,
    pub is_drawn: bool,
}

impl<'a> Stacker<'a> {
    /// By value. 0 is empty.
    pub fn values_of(&self, layer: &Layer) -> BTreeMap<u32, Tile> {
        let definition =
            self.definitions.layers.iter().find(|it| Some(it.uid) == layer.layer_def_uid);
        let describe = |value: &GridValue| {
            let mut tile = Tile::new(value.identifier.as_deref().unwrap_or_default(), 0);
            tile.art.colour =
                colour_of(&value.color).map(|[red, green, blue, _]| [red, green, blue]);
            Marks::named(&tile.name, self.has_gravity).apply(&mut tile);
            (value.value, tile)
        };
        let values = definition.iter().flat_map(|it| &it.int_grid_values).map(describe);
        values.chain([(0, Tile::empty())]).collect()
    }

    /// From the base's corner, in pixels.
    fn offset_of(&self, layer: &Layer) -> [i64; 2] {
        [(layer.left, self.base.left), (layer.top, self.base.top)]
            .map(|(own, base)| i64::from(own) - i64::from(base))
    }

    /// The cells whose middles are in a square of `side` pixels.
    fn cells_under(&self, corner: [i64; 2], side: i64) -> Rectangle {
        let cell = self.stacks.cell[0];
        let first = |pixel: i64| (pixel + (cell - 1) / 2).div_euclid(cell);
        let [x, y] = corner.map(first);
        Rectangle { x, y, width: first(corner[0] + side) - x, height: first(corner[1] + side) - y }
    }

    pub fn add_grid(&mut self, layer: &Layer, place: usize) -> Result<(), Refusal> {
        let (described, mut pieces) = (self.values_of(layer), BTreeMap::new());
        let ([left, top], side) = (self.offset_of(layer), i64::from(layer.cell_pixels.get()));
        let cells = Rectangle::sized(layer.width as usize, layer.height as usize).cells();
        for (value, (x, y)) in values(layer)?.into_iter().zip(cells).filter(|&(it, _)| it != 0) {
            let home = self.cells_under([left + x * side, top + y * side], side);
            let Some(home) = home.overlap(self.stacks.window) else { continue };
            let piece = match pieces.get(&value) {
                Some(&piece) => piece,
                None => {
                    let number = std::ptr::eq(layer, self.base).then_some(value & !FLIPS);
                    let mut piece = Piece::new(place, number, Marks::NONE);
                    piece.tile = described.get(&value).cloned().unwrap_or(piece.tile);
                    self.stacks.add(piece)?
                }
            };
            pieces.insert(value, piece);
            self.stacks.put(piece, home, [0; 2])?;
        }
        Ok(())
    }

    /// The last tile in a cell is the one on top. They keep their IDs if they are `numbered`.
    pub fn add_tiles(
        &mut self,
        layer: &Layer,
        (place, numbered): (usize, bool),
        reading: &mut Reading,
    ) -> Result<(), Refusal> {
        let tileset = self.tileset(layer.tileset);
        let path = layer.image.as_deref().filter(|_| self.is_drawn && layer.has_tiles());
        let image = path.and_then(|path| self.stacks.gallery.open(path, None, reading));
        let ([left, top], grid) = (self.offset_of(layer), i64::from(layer.cell_pixels.get()));
        let side = tileset.map(|it| it.tile_grid_size.into()).filter(|&it| it > 0).unwrap_or(grid);
        let map = Rectangle::sized(self.base.width as usize, self.base.height as usize);
        let (mut pieces, mut homes, mut outside) = (BTreeMap::new(), Vec::new(), 0);
        for list in [layer.auto_layer_tiles, layer.grid_tiles].into_iter().flatten() {
            for Placed { px, src, t, f, a } in parse::<Vec<Placed>>(list.get(), "tile layer")? {
                let corner = [left + i64::from(px[0]), top + i64::from(px[1])];
                let home = self.cells_under(corner, grid);
                outside += usize::from(home.width > 0 && map.overlap(home).is_none());
                homes.extend(home.overlap(self.stacks.window).map(|it| (it.x, it.y)));
                let opacity =
                    (255.0 * layer.opacity.unwrap_or(1.0) * a.unwrap_or(1.0)).round() as u8;
                let piece = match pieces.get(&(t, f, opacity)) {
                    Some(&piece) => piece,
                    None => {
                        let number = numbered.then_some(t & !FLIPS);
                        let mut piece = Piece::new(place, number, self.marks_of(tileset, t));
                        piece.flips = [0, ACROSS, DOWN, ACROSS | DOWN][usize::from(f & 3)];
                        let [x, y] = src.map(i64::from);
                        let source =
                            Rectangle { x, y, width: side.min(4096), height: side.min(4096) };
                        let tint = [255, 255, 255, opacity];
                        piece.sprite = image.map(|it| Sprite { tint, ..Sprite::new(it, source) });
                        self.stacks.add(piece)?
                    }
                };
                pieces.insert((t, f, opacity), piece);
                self.stacks.put(piece, home, corner)?;
            }
        }
        let placed = homes.len();
        homes.sort_unstable();
        homes.dedup();
        let hidden = if image.is_some() { 0 } else { placed - homes.len() };
        for (count, place) in [(hidden, "under other tiles"), (outside, "outside the layer")] {
            if count > 0 {
                reading.note(format!("left out {} {place}", counted(count, "tile")));
            }
        }
        Ok(())
    }

    /// Gives the names of those that were left out.
    pub fn add_entities(
        &mut self,
        layer: &Layer,
        reading: &mut Reading,
    ) -> Result<Vec<String>, Refusal> {
        let text = layer.entity_instances.map_or("[]", RawValue::get);
        let (place, offset) = (self.stacks.add_layer(&layer.name), self.offset_of(layer));
        let mut left_out = Vec::new();
        for entity in parse::<Vec<Entity>>(text, "entity layer")? {
            let marks = entity_marks(&entity, self.has_gravity);
            let is_spawn = marks.has(Marks::SPAWN);
            let size = [entity.width, entity.height];
            let corner = |share: f64| {
                [0, 1].map(|it| {
                    entity.px[it] + offset[it] as f64 + (share - entity.pivot[it]) * size[it]
                })
            };
            let mut is_kept = is_spawn || !marks.is_empty() && !reading.options.bare;
            if is_kept {
                let cutting = entity.tile.as_ref().filter(|_| self.is_drawn && !is_spawn);
                let sprite = cutting.and_then(|cutting| self.sprite_of(cutting, reading));
                let piece = Piece { sprite, ..Piece::new(place, None, marks) };
                is_kept = self.stacks.put_object(piece, marks, [0.0, 1.0].map(corner))?;
            }
            left_out.extend((!is_kept).then_some(entity.name));
        }
        Ok(left_out)
    }

    fn tileset(&self, uid: Option<u32>) -> Option<&'a Tileset> {
        self.definitions.tilesets.iter().find(|tileset| Some(tileset.uid) == uid)
    }

    fn marks_of(&self, tileset: Option<&Tileset>, id: u32) -> Marks {
        let tags =
            tileset.iter().flat_map(|it| &it.enum_tags).filter(|it| it.tile_ids.contains(&id));
        let marks = tags.map(|tag| Marks::named(&tag.enum_value_id, self.has_gravity));
        marks.fold(Marks::NONE, |all, marks| all | marks).without(Marks::SPAWN)
    }

    fn sprite_of(&mut self, cutting: &Cutting, reading: &mut Reading) -> Option<Sprite> {
        let path = self.tileset(Some(cutting.tileset_uid))?.rel_path.as_deref()?;
        let [x, y, width, height] = [cutting.x, cutting.y, cutting.w, cutting.h].map(i64::from);
        let image = self.stacks.gallery.open(path, None, reading)?;
        Some(Sprite::new(image, Rectangle { x, y, width, height }))
    }
}

/// Its name says what it is, or else a tag, or a field such as `type`.
fn entity_marks(entity: &Entity, has_gravity: bool) -> Marks {
    let names = std::iter::once(&entity.name).chain(&entity.tags);
    let stated = |Field { name, value }: &Field| {
        let (marks, is_on) = Marks::stated(name, &value.as_ref()?.0, has_gravity)?;
        is_on.then_some(marks)
    };
    let named = names.map(|name| Marks::named(name, has_gravity));
    let mut all = named.chain(entity.field_instances.iter().filter_map(stated));
    all.find(|marks| !marks.is_empty()).unwrap_or_default()
}

fn values(layer: &Layer) -> Result<Vec<u32>, Refusal> {
    let text = layer.int_grid_csv.map_or("[]", RawValue::get);
    let count = u64::from(layer.width) * u64::from(layer.height);
    // Counting commas refuses a huge list far sooner than parsing it would.
    let is_long = text.matches(',').nth(count.min(text.len() as u64) as usize).is_some();
    let values: Vec<u32> = if is_long { Vec::new() } else { parse(text, "IntGrid layer")? };
    if values.len() as u64 != count {
        let (name, size) = (quoted(&layer.name), format!("{} × {}", layer.width, layer.height));
        return Err(
            format!("layer {name} does not have a value for each of its {size} cells").into()
        );
    }
    Ok(values)
}

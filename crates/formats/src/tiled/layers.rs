//! A map's layers out of their groups, and their cells as pieces.

use std::collections::btree_map::{BTreeMap, Entry};

use scene::{EMPTY, Error, FLIPS, quoted};
use tilemap::Paint;

use super::cells;
use super::node::{Node, Point};
use super::tilesets::{Tilesets, stated_by};
use crate::art::{Sprite, UNTINTED, colour_of};
use crate::canvas::Rectangle;
use crate::import::{Reading, Refusal};
use crate::marks::Marks;
use crate::stacks::Stacks;

const KINDS: [&str; 4] = ["tilelayer", "objectgroup", "imagelayer", "group"];

/// A layer, with what it takes from its groups.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub node: &'a Node<'a>,
    pub offset: Point,
    pub is_visible: bool,
    pub tint: Paint,
}

/// From the back to the front.
pub fn layers_of<'a>(map: &'a Node<'a>) -> Result<Vec<Layer<'a>>, Refusal> {
    let mut layers = Vec::new();
    Layer { node: map, offset: Point::default(), is_visible: true, tint: UNTINTED }
        .list(&mut layers);
    match layers.iter().find(|layer| !KINDS.contains(&layer.node.kind.as_str())) {
        Some(Layer { node, .. }) => {
            let place = format!("layer {}", quoted(&node.name));
            Err(Error::unknown(&place, "type", &node.kind, &KINDS).into())
        }
        None => Ok(layers),
    }
}

impl<'a> Layer<'a> {
    fn list(self, layers: &mut Vec<Layer<'a>>) {
        for node in &self.node.layers {
            let own = colour_of(&node.tintcolor).unwrap_or(UNTINTED);
            let opacity = node.opacity.unwrap_or(1.0);
            let tint = std::array::from_fn(|at| {
                let share = f64::from(own[at]) / 255.0 * if at == 3 { opacity } else { 1.0 };
                (f64::from(self.tint[at]) * share).round() as u8
            });
            let offset = Point { x: self.offset.x + node.offsetx, y: self.offset.y + node.offsety };
            let is_visible = self.is_visible && node.visible != Some(false);
            let layer = Layer { node, offset, is_visible, tint };
            layers.push(layer);
            layer.list(layers);
        }
    }

    /// What its properties say of everything in it.
    pub fn marks(&self, has_gravity: bool) -> Marks {
        stated_by(&self.node.properties.0, has_gravity).1
    }

    /// A hidden layer counts only if it marks cells, as one for collisions does.
    pub fn counts(&self, has_gravity: bool) -> bool {
        let marks = self.marks(has_gravity) | Marks::named(&self.node.name, has_gravity);
        (self.is_visible || !marks.is_empty()) && cells::has_any(self.node)
    }

    /// Its offset must be from the level's own corner.
    pub fn stack(
        &self,
        tilesets: &Tilesets,
        stacks: &mut Stacks,
        reading: &mut Reading,
    ) -> Result<(), Refusal> {
        let canvas = cells::read(self.node, tilesets.first_id, stacks.window)
            .map_err(|cause| format!("layer {}: {cause}", quoted(&self.node.name)))?;
        let (layer, [across, down]) = (stacks.add_layer(&self.node.name), stacks.cell);
        let [left, top] = [self.offset.x, self.offset.y].map(|it| i64::from(it.round() as i32));
        let shift = [(left + across / 2).div_euclid(across), (top + down / 2).div_euclid(down)];
        // By number and flips: the piece, and where its sprite starts. A spawn has none.
        let mut pieces = BTreeMap::new();
        for ((x, y), &cell) in stacks.window.cells().zip(canvas.cells()) {
            if cell == EMPTY {
                continue;
            }
            let known = match pieces.entry(cell) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    *new.insert(self.add_piece(layer, cell, tilesets, stacks, reading)?)
                }
            };
            let home = Rectangle::cell(x + shift[0], y + shift[1]);
            match known {
                Some((piece, [right, lower])) => {
                    stacks.put(piece, home, [x * across + left + right, y * down + top + lower])?
                }
                None => drop(stacks.add_spawn(home.x, home.y)),
            }
        }
        Ok(())
    }

    fn add_piece(
        &self,
        layer: usize,
        cell: u32,
        tilesets: &Tilesets,
        stacks: &mut Stacks,
        reading: &mut Reading,
    ) -> Result<Option<(usize, [i64; 2])>, Refusal> {
        let (number, flips) = (cell & !FLIPS, cell & FLIPS);
        let stamp = tilesets.stamp(number);
        let (mut piece, marks) = tilesets.piece(layer, Some(number), stamp.as_ref());
        if marks.has(Marks::SPAWN) && !reading.options.bare {
            return Ok(None);
        }
        self.marks(tilesets.has_gravity).apply(&mut piece.tile);
        piece.flips = flips;
        let mut corner = [0; 2];
        if let Some(stamp) = stamp.filter(|_| self.is_visible)
            && let Some(sprite) = tilesets.sprite(&stamp, &mut stacks.gallery, reading)
        {
            let Node { tilerendersize, tileoffset, .. } = stamp.tileset;
            let size =
                if tilerendersize == "grid" { stacks.cell } else { sprite.turned(flips).size };
            // A tile of another size stands on the cell's bottom left corner.
            corner = [tileoffset.x, tileoffset.y].map(|it| i64::from(it as i16));
            corner[1] += stacks.cell[1] - size[1];
            piece.sprite = Some(Sprite { size, tint: self.tint, ..sprite });
        }
        Ok(Some((stacks.add(piece)?, corner)))
    }
}

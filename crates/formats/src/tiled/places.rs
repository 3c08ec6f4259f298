//! Spawns, coins, exits, hazards, walls and regions from a map's objects.

use scene::{FLIPS, MAX_REGIONS, counted};
use tilemap::Region;

use super::layers::Layer;
use super::node::{Bounds, Point};
use super::object::Object;
use super::tilesets::{Tilesets, stated_by};
use crate::canvas::Rectangle;
use crate::import::{Reading, Refusal};
use crate::marks::Marks;
use crate::stacks::Stacks;

pub const SPAWN: &str = "spawn";
pub const REGION: &str = "region";

#[derive(Default)]
pub struct Places {
    regions: Vec<Region>,
    /// How many objects were treated so.
    widened: usize,
    marked: usize,
    left_out: usize,
}

impl Places {
    /// The group's offset must be from the level's own corner.
    pub fn add(
        &mut self,
        group: Layer,
        tilesets: &Tilesets,
        stacks: &mut Stacks,
        reading: &mut Reading,
    ) -> Result<(), Refusal> {
        let Tilesets { map, library, has_gravity, .. } = *tilesets;
        if map.orientation != "orthogonal" || map.tilewidth <= 0.0 || map.tileheight <= 0.0 {
            self.left_out += group.node.objects.len();
            return Ok(());
        }
        let layer = stacks.add_layer(&group.node.name);
        for node in &group.node.objects {
            let object = Object::resolve(node, map, library);
            let Bounds(near, far) = object.bounds;
            let bounds = [near, far].map(|Point { x, y }| [x + group.offset.x, y + group.offset.y]);
            let stamp = object.stamp.as_ref();
            let (mut piece, inherited) = tilesets.piece(layer, tilesets.number_of(stamp), stamp);
            let marks = marks_of(&object, inherited, group, has_gravity);
            let is_spawn = marks.has(Marks::SPAWN);
            let mut is_kept = !is_spawn && self.add_region(&object, bounds, stacks);
            if is_spawn || !marks.is_empty() && !reading.options.bare {
                marks.apply(&mut piece.tile);
                if piece.tile.name.is_empty() {
                    piece.tile.name = marks.name().into();
                }
                let drawn = stamp.filter(|_| !is_spawn && group.is_visible);
                piece.sprite =
                    drawn.and_then(|it| tilesets.sprite(it, &mut stacks.gallery, reading));
                piece.flips = piece.sprite.map_or(0, |_| object.gid & FLIPS);
                let is_inside = stacks.put_object(piece, marks, bounds)?;
                self.marked += usize::from(is_inside && !is_spawn);
                is_kept |= is_inside;
            }
            self.left_out += usize::from(!is_kept);
        }
        Ok(())
    }

    /// Any rectangle with a name or a class is one. Says whether this was.
    fn add_region(&mut self, object: &Object, bounds: [[f64; 2]; 2], stacks: &Stacks) -> bool {
        let [[left, top], [right, bottom]] =
            bounds.map(|[x, y]| [x / stacks.cell[0] as f64, y / stacks.cell[1] as f64]);
        let (width, height) = (right - left, bottom - top);
        let tag = if object.name.is_empty() { object.class } else { object.name };
        if !object.is_rectangle
            || width * height <= 0.0
            || tag.is_empty()
            || self.regions.len() == MAX_REGIONS
        {
            return false;
        }
        let whole = |number: f64| i64::from(number as i32);
        let (x, y) = (whole(left.floor()), whole(top.floor()));
        let cells =
            Rectangle { x, y, width: whole(right.ceil()) - x, height: whole(bottom.ceil()) - y };
        let Some(region) = cells.region_in(stacks.window, tag) else { return false };
        self.widened += usize::from((width, height) != (region.width.into(), region.height.into()));
        self.regions.push(region);
        true
    }

    pub fn into_regions(self, reading: &mut Reading) -> Vec<Region> {
        let kept = "only spawns, coins, exits, hazards, walls and named rectangles are kept";
        for (count, before, noun, after) in [
            (self.marked, "put", "object", " into the cells, as coins, exits, hazards or walls"),
            (self.widened, "fitted", "region", " to whole cells of the level"),
            (self.left_out, "left out", "object", &format!(": {kept}")),
        ] {
            if count > 0 {
                reading.note(format!("{before} {}{after}", counted(count, noun)));
            }
        }
        self.regions
    }
}

/// The nearest word decides: the object's own, then its tile's, then its layer's.
fn marks_of(object: &Object, of_tile: Marks, group: Layer, has_gravity: bool) -> Marks {
    if object.class == REGION {
        return Marks::NONE;
    }
    let named = |name| Marks::named(name, has_gravity);
    let (stated, on) = stated_by(object.properties.iter().copied(), has_gravity);
    let of_layer = group.marks(has_gravity) | named(&group.node.name);
    // A layer of spawns holds those of enemies too, and a spawn's tile may stand for one.
    let is_anonymous = object.name.is_empty() && object.class.is_empty();
    let of_layer = if is_anonymous { of_layer } else { of_layer.without(Marks::SPAWN) };
    let of_tile = if object.has_own_class { of_tile.without(Marks::SPAWN) } else { of_tile };
    let nearest = [named(object.name), named(object.class), of_tile, of_layer];
    let implied = nearest.into_iter().find(|marks| !marks.is_empty()).unwrap_or_default();
    if on.is_empty() { implied.without(stated) } else { on }
}

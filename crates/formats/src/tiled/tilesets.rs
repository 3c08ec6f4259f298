//! Legend entries from the classes, properties, collision shapes and images of a map's tiles.

use std::collections::{BTreeMap, BTreeSet};

use scene::{Scene, Value, counted};
use tilemap::{MAX_PICTURE_SIDE, Tile};

use super::images::sprite_of;
use super::library::{Library, Stamp};
use super::node::Node;
use super::project::Classes;
use crate::art::{Gallery, Sprite, picture_size, pictures_of};
use crate::import::Reading;
use crate::marks::Marks;
use crate::stacks::Piece;

/// The property in which our own maps give the size of a tile's picture, or [`STAND_IN`].
pub const PICTURE: &str = "picture";
/// The tile's image only shows its other art, which its properties hold.
pub const STAND_IN: &str = "none";

pub const MAX_PROPERTIES: usize = 64;

/// What a file says of one tile.
struct Entry {
    tile: Tile,
    marks: Marks,
    stated: Marks,
}

/// What is to be noted once, for all tiles.
#[derive(Default)]
struct Remarks {
    unknown_names: BTreeSet<String>,
    shaped: usize,
    named: usize,
    inheriting: usize,
    animated: usize,
}

pub struct Tilesets<'a> {
    pub map: &'a Node<'a>,
    pub library: &'a Library<'a>,
    /// The global ID that is our number 0.
    pub first_id: u32,
    pub has_gravity: bool,
    is_drawn: bool,
    classes: Classes<'a>,
    /// By our number.
    entries: BTreeMap<u32, Entry>,
}

impl<'a> Tilesets<'a> {
    pub fn read<'r: 'a>(
        map: &'a Node<'a>,
        library: &'a Library<'a>,
        [is_drawn, has_gravity]: [bool; 2],
        reading: &mut Reading<'r>,
    ) -> Tilesets<'a> {
        let first_id = map.tilesets.iter().map(|tileset| tileset.firstgid).min().unwrap_or(1);
        let classes = Classes::read(reading);
        let (mut entries, mut remarks) = (BTreeMap::new(), Remarks::default());
        for reference in &map.tilesets {
            let Some(tileset) = library.tileset("", reference) else { continue };
            let tiles = &tileset.tiles.0;
            if tileset.tileproperties.is_some() || tiles.iter().any(|tile| tile.id.is_none()) {
                reading.note("left out the tile properties: save the map with Tiled 1.2 or later");
            }
            for tile in tiles {
                let number = tile.id.and_then(|id| id.checked_add(reference.firstgid - first_id));
                entries.extend(number.zip(entry(tile, &classes, has_gravity, &mut remarks)));
            }
        }
        remarks.note(reading);
        Tilesets { map, library, first_id, has_gravity, is_drawn, classes, entries }
    }

    pub fn stamp(&self, number: u32) -> Option<Stamp<'a>> {
        self.library.stamp("", &self.map.tilesets, number.checked_add(self.first_id)?)
    }

    /// A template's tile has a number only if the map has its tileset too.
    pub fn number_of(&self, stamp: Option<&Stamp>) -> Option<u32> {
        let stamp = stamp?;
        let is_same = |reference: &&Node<'a>| {
            self.library.tileset("", reference).is_some_and(|it| std::ptr::eq(it, stamp.tileset))
        };
        let first = self.map.tilesets.iter().find(is_same)?.firstgid - self.first_id;
        first.checked_add(stamp.id).filter(|number| number & scene::FLIPS == 0)
    }

    /// With no sprite yet, and all of its marks.
    pub fn piece(
        &self,
        layer: usize,
        number: Option<u32>,
        stamp: Option<&Stamp>,
    ) -> (Piece, Marks) {
        let piece = Piece::new(layer, number, Marks::NONE);
        let foreign = stamp.and_then(|stamp| stamp.tile).filter(|_| number.is_none());
        let foreign = foreign
            .and_then(|it| entry(it, &self.classes, self.has_gravity, &mut Remarks::default()));
        match number.and_then(|number| self.entries.get(&number)).or(foreign.as_ref()) {
            Some(Entry { tile, marks, stated }) => {
                (Piece { tile: tile.clone(), stated: *stated, ..piece }, *marks)
            }
            None => (piece, Marks::NONE),
        }
    }

    pub fn sprite(
        &self,
        stamp: &Stamp,
        gallery: &mut Gallery,
        reading: &mut Reading,
    ) -> Option<Sprite> {
        let is_wanted = self.is_drawn && !stamp.tile.is_some_and(is_stand_in);
        is_wanted.then(|| sprite_of(stamp, gallery, reading))?
    }

    /// By our number. Our own maps give the pictures of unused tiles too, each at its own size.
    pub fn described(&self, gallery: &mut Gallery, reading: &mut Reading) -> BTreeMap<u32, Tile> {
        let mut tiles: BTreeMap<u32, Tile> =
            self.entries.iter().map(|(&number, entry)| (number, entry.tile.clone())).collect();
        let cell = [self.map.tilewidth, self.map.tileheight].map(|side| side as usize);
        let usual =
            (reading.options.every_tile && self.is_drawn).then(|| picture_size(cell, reading));
        let noted = reading.report.notes.len();
        let drawn = |number| {
            let stamp = self.stamp(number)?;
            let size = stamp.tile.and_then(picture_size_of).or(usual)?;
            let Sprite { image, source, .. } = self.sprite(&stamp, gallery, reading)?;
            let whole = [source.width, source.height].map(|side| side as usize);
            let image = gallery.images[image].cut([source.x as usize, source.y as usize], whole);
            Some((number, image.resized(size)))
        };
        let (numbers, images): (Vec<_>, Vec<_>) = (0..256).filter_map(drawn).unzip();
        if usual.is_some() {
            // Numbers past the last tileset's end have no image, which is no fault of the file's.
            reading.report.notes.truncate(noted);
        }
        for (number, picture) in numbers.into_iter().zip(pictures_of(images, reading)) {
            tiles.entry(number).or_insert_with(|| Tile::new("", 0)).art.picture = Some(picture);
        }
        tiles
    }
}

impl Remarks {
    fn note(self, reading: &mut Reading) {
        for (count, before, after) in [
            (self.shaped, "took the collision shapes of", " to block whole cells"),
            (
                self.named,
                "went by the class of",
                " to tell coins, exits, hazards, walls and spawns",
            ),
            (self.inheriting, "gave", " properties from the project's classes"),
            (self.animated, "left out the animation of", ""),
        ] {
            if count > 0 {
                reading.note(format!("{before} {}{after}", counted(count, "tile")));
            }
        }
        reading.leave_out("tile property name", &Vec::from_iter(self.unknown_names));
    }
}

fn picture_property<'a>(tile: &'a Node) -> Option<&'a str> {
    Some(&tile.properties.0.iter().find(|property| property.name == PICTURE)?.value.0)
}

pub fn is_stand_in(tile: &Node) -> bool {
    picture_property(tile) == Some(STAND_IN)
}

fn picture_size_of(tile: &Node) -> Option<[usize; 2]> {
    let (width, height) = picture_property(tile)?.split_once('x')?;
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_PICTURE_SIDE).contains(side));
    Some([side(width)?, side(height)?])
}

/// The marks that some properties speak of, and those that they turn on.
pub fn stated_by<'a>(
    properties: impl IntoIterator<Item = &'a Node<'a>>,
    has_gravity: bool,
) -> (Marks, Marks) {
    let (mut stated, mut on) = (Marks::NONE, Marks::NONE);
    for Node { name, value, .. } in properties.into_iter().take(2 * MAX_PROPERTIES) {
        if let Some((mark, is_on)) = Marks::stated(name, &value.0, has_gravity) {
            stated |= mark;
            on |= if is_on { mark } else { Marks::NONE };
        }
    }
    (stated, on)
}

/// A collision shape is `usual`, unless its class or name says otherwise.
fn shape_marks(tile: &Node, usual: Marks) -> Marks {
    let objects = tile.objectgroup.iter().flat_map(|group| &group.objects);
    let shapes = objects.filter(|object| !object.point && object.text.is_none());
    let mark = |shape: &Node| {
        let named = [shape.class(), &shape.name].map(|name| Marks::named(name, false));
        named.into_iter().find(|marks| !marks.is_empty()).unwrap_or(usual)
    };
    shapes.fold(Marks::NONE, |marks, shape| marks | mark(shape))
}

/// `None` if nothing about the tile is of use.
fn entry(
    tile: &Node,
    classes: &Classes,
    has_gravity: bool,
    remarks: &mut Remarks,
) -> Option<Entry> {
    let own = &tile.properties.0[..tile.properties.0.len().min(MAX_PROPERTIES)];
    let is_kept = |member: &&Node| own.iter().all(|property| property.name != member.name);
    let members = classes.members(tile.class()).iter().take(MAX_PROPERTIES);
    let mut properties: Vec<&Node> = members.filter(is_kept).collect();
    remarks.inheriting += usize::from(!properties.is_empty());
    remarks.animated += usize::from(tile.animation.is_some());
    properties.extend(own);
    let (stated, on) = stated_by(properties.iter().copied(), has_gravity);
    properties.retain(|it| Marks::stated(&it.name, &it.value.0, has_gravity).is_none());
    properties.retain(|it| it.name != PICTURE);
    let found = legend_entry(tile.class(), &properties, remarks);

    // Our own maps state all three of these, and there a name is only a name.
    let is_settled = stated.has(Marks::WALL | Marks::HAZARD | Marks::EXIT);
    let name = found.as_ref().filter(|_| !is_settled).map_or("", |tile| &tile.name);
    let named = Marks::named(name, has_gravity).without(stated);
    remarks.named += usize::from(!named.is_empty());
    // The shape of a coin or a spike is where it is touched.
    let is_touched = !named.is_empty() || on.has(Marks::COIN);
    let shaped = shape_marks(tile, if is_touched { Marks::NONE } else { Marks::WALL });
    let shaped = shaped.without(stated);
    remarks.shaped += usize::from(shaped.has(Marks::WALL));
    let marks = on | named | shaped;
    let mut tile = found.or((!(stated | marks).is_empty()).then(|| Tile::new("", 0)))?;
    marks.apply(&mut tile);
    Some(Entry { tile, marks, stated })
}

/// Any field of a legend entry can be a property, and the scene judges its value.
fn legend_entry(class: &str, properties: &[&Node], remarks: &mut Remarks) -> Option<Tile> {
    let mut fields = vec![("name".into(), Value::text(class))];
    let mut entry = (!class.is_empty()).then(|| Tile::new(class, 0));
    for property in properties {
        let key = property.name.to_ascii_lowercase();
        let value = match (key.as_str(), property.value.0.as_str()) {
            ("name", text) => Value::text(text),
            ("glyphs", text) => Value::List(text.split(' ').map(Value::text).collect()),
            (_, text @ ("true" | "false")) => Value::Bool(text == "true"),
            (_, text) => Value::text(text),
        };
        let mut tried = fields.clone();
        tried.retain(|(other, _)| *other != key);
        tried.push((key, value));
        let legend = Value::List(vec![Value::Object(tried.clone())]);
        match Scene::from_value(&Value::object(vec![("legend", legend)])) {
            Ok(scene) => (entry, fields) = (Some(scene.legend.tiles()[0].clone()), tried),
            Err(_) => drop(remarks.unknown_names.insert(property.name.clone())),
        }
    }
    entry
}

//! An object as Tiled shows it: with all that it inherits, and where it is drawn.

use super::library::{Library, Stamp};
use super::node::{Bounds, Node, Point};
use super::tilesets::MAX_PROPERTIES;

pub struct Object<'a> {
    pub name: &'a str,
    pub class: &'a str,
    /// Otherwise it has its tile's.
    pub has_own_class: bool,
    /// Its own, and those of its template that it does not replace.
    pub properties: Vec<&'a Node<'a>>,
    /// With its flips. 0 if it is no tile.
    pub gid: u32,
    pub stamp: Option<Stamp<'a>>,
    /// Whether it is a plain rectangle with level sides.
    pub is_rectangle: bool,
    /// From its layer's origin. At a slant, only their middle is of use.
    pub bounds: Bounds,
}

impl<'a> Object<'a> {
    /// What `own` leaves out comes from its template, and a class or a size then from its tile.
    pub fn resolve(own: &'a Node<'a>, map: &'a Node<'a>, library: &'a Library<'a>) -> Object<'a> {
        let template = library.file(&own.template);
        let base = template.and_then(|template| template.object.as_deref());
        let giver = |has: fn(&Node) -> bool| base.filter(|_| !has(own)).unwrap_or(own);
        let gid = giver(|object| object.gid != 0).gid;
        let stamp = match template.and_then(|template| template.tileset.as_deref()) {
            _ if gid == 0 => None,
            Some(tileset) if own.gid == 0 => {
                library.stamp(&own.template, std::slice::from_ref(tileset), gid)
            }
            _ => library.stamp("", &map.tilesets, gid),
        };
        let sized = giver(|object| object.width > 0.0 && object.height > 0.0);
        let size = Point { x: sized.width, y: sized.height };
        let shaped = giver(|object| object.has_shape());
        let Bounds(near, far) = match shaped.polygon {
            _ if gid != 0 => picture(size, stamp),
            _ if shaped.point => Bounds::default(),
            Some(bounds) => bounds,
            None => Bounds(Point::default(), size),
        };
        let degrees = giver(|object| object.rotation.is_some()).rotation.unwrap_or(0.0);
        let corners = [near, far].map(|corner| {
            let Point { x, y } = turned(corner, degrees);
            Point { x: own.x + x, y: own.y + y }
        });
        let classed = giver(|object| !object.class().is_empty());
        let tile = stamp.and_then(|stamp| stamp.tile).filter(|_| classed.class().is_empty());
        let mut properties = Vec::from_iter(own.properties.0.iter().take(MAX_PROPERTIES));
        let inherited = base.iter().flat_map(|base| &base.properties.0).take(MAX_PROPERTIES);
        let is_kept = |it: &&Node| properties.iter().all(|property| property.name != it.name);
        properties.extend(inherited.filter(is_kept).collect::<Vec<_>>());
        Object {
            has_own_class: !classed.class().is_empty(),
            properties,
            gid,
            stamp,
            name: &giver(|object| !object.name.is_empty()).name,
            class: tile.unwrap_or(classed).class(),
            is_rectangle: gid == 0 && !shaped.has_shape() && degrees % 90.0 == 0.0,
            bounds: corners.to_vec().into(),
        }
    }
}

/// Where a tile object is drawn, from its position.
fn picture(size: Point, stamp: Option<Stamp>) -> Bounds {
    let unknown = Node::default();
    let tileset = stamp.map_or(&unknown, |stamp| stamp.tileset);
    let natural = match stamp.and_then(|stamp| stamp.tile).filter(|tile| tile.imagewidth > 0.0) {
        Some(tile) if tile.width > 0.0 => Point { x: tile.width, y: tile.height },
        Some(tile) => Point { x: tile.imagewidth, y: tile.imageheight },
        None => Point { x: tileset.tilewidth, y: tileset.tileheight },
    };
    // How far across and down the picture its position is.
    let (across, down) = match tileset.objectalignment.as_str() {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    };
    let span = |size: f64, natural: f64, offset: f64, anchor: f64| {
        let size = if size > 0.0 { size } else { natural };
        // The tileset's drawing offset is stretched with the picture.
        let start = if natural > 0.0 { offset * size / natural } else { 0.0 } - anchor * size;
        [start, start + size]
    };
    let [left, right] = span(size.x, natural.x, tileset.tileoffset.x, across);
    let [top, bottom] = span(size.y, natural.y, tileset.tileoffset.y, down);
    Bounds(Point { x: left, y: top }, Point { x: right, y: bottom })
}

/// Clockwise, and exact for right angles: a point on a cell's edge must stay on it.
fn turned(Point { x, y }: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (sin, cos) = if degrees % 90.0 == 0.0 { (sin.round(), cos.round()) } else { (sin, cos) };
    Point { x: x * cos - y * sin, y: x * sin + y * cos }
}

//! Reads TMX, TSX and TX into the tree.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use scene::quoted;
use serde::de::IgnoredAny;

use super::node::{Bounds, MAX_NODES, Node, Point};
use crate::import::Refusal;

const MAX_DEPTH: usize = 64;

/// The encoding that we give cells that are `<tile>` elements.
pub const ELEMENTS: &str = "xml";

pub fn parse(text: &str) -> Result<Node<'_>, Refusal> {
    let mut parser = Parser { text, reader: Reader::from_str(text), nodes: 0 };
    parser.root().map_err(|cause| {
        let read = text.bytes().take(parser.reader.buffer_position() as usize);
        let line = read.filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: this Tiled file cannot be read: {cause}").into()
    })
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    nodes: usize,
}

impl<'a> Parser<'a> {
    fn event(&mut self) -> Result<Event<'a>, String> {
        match self.reader.read_event().map_err(|error| error.to_string())? {
            Event::Eof => Err("it ends too soon".into()),
            event => Ok(event),
        }
    }

    fn root(&mut self) -> Result<Node<'a>, String> {
        loop {
            match self.event()? {
                Event::Start(tag) => return self.element(&tag, true, 0),
                Event::Empty(tag) => return self.element(&tag, false, 0),
                _ => {}
            }
        }
    }

    fn element(
        &mut self,
        tag: &BytesStart,
        is_open: bool,
        depth: usize,
    ) -> Result<Node<'a>, String> {
        self.nodes += 1;
        if self.nodes > MAX_NODES || depth > MAX_DEPTH {
            return Err("the limit is 100,000 elements, 64 deep".into());
        }
        let (name, mut node) = (tag.name().0, attributes(tag)?);
        let content = if is_open { self.children(&mut node, name, depth)? } else { "" };
        node.data = if matches!(name, "data" | "chunk") { content } else { node.data };
        if name == "property" && node.value.0.is_empty() {
            node.value.0 = quick_xml::escape::unescape(content).unwrap_or_default().into();
        }
        Ok(node)
    }

    /// Reads up to the end tag, and returns the text before it.
    fn children(
        &mut self,
        node: &mut Node<'a>,
        name: &str,
        depth: usize,
    ) -> Result<&'a str, String> {
        let start = self.reader.buffer_position() as usize;
        loop {
            let before = self.reader.buffer_position() as usize;
            let (child, is_open) = match self.event()? {
                Event::Start(child) => (child, true),
                Event::Empty(child) => (child, false),
                Event::End(_) => return Ok(self.text.get(start..before).unwrap_or_default()),
                _ => continue,
            };
            let is_cell = child.name().0 == "tile" && matches!(name, "data" | "chunk");
            if !is_cell {
                adopt(node, [name, child.name().0], self.element(&child, is_open, depth + 1)?);
            } else if is_open {
                self.reader.read_to_end(child.name()).map_err(|error| error.to_string())?;
            }
        }
    }
}

fn adopt<'a>(parent: &mut Node<'a>, [parent_name, name]: [&str; 2], child: Node<'a>) {
    match name {
        "objectgroup" if parent_name == "tile" => parent.objectgroup = Some(child.into()),
        "object" if parent_name == "template" => parent.object = Some(child.into()),
        "tileset" if parent_name == "template" => parent.tileset = Some(child.into()),
        "layer" => parent.layers.push(Node { kind: "tilelayer".into(), ..child }),
        "group" | "objectgroup" | "imagelayer" => {
            parent.layers.push(Node { kind: name.into(), ..child })
        }
        "tileset" => parent.tilesets.push(child),
        "tile" => parent.tiles.0.push(child),
        "object" => parent.objects.push(child),
        "chunk" => parent.chunks.push(child),
        "property" => parent.properties.0.push(child),
        "properties" => parent.properties = child.properties,
        "point" => parent.point = true,
        "ellipse" | "capsule" => parent.ellipse = true,
        "polygon" | "polyline" => parent.polygon = child.polygon.or(Some(Bounds::default())),
        "text" => parent.text = Some(IgnoredAny),
        "animation" => parent.animation = Some(IgnoredAny),
        "tileoffset" => parent.tileoffset = Point { x: child.x, y: child.y },
        "image" => {
            (parent.imagewidth, parent.imageheight) = (child.width, child.height);
            (parent.image, parent.embedded) = (child.source, child.data);
            parent.transparentcolor = child.transparentcolor;
        }
        "data" => {
            parent.encoding =
                if child.encoding.is_empty() { ELEMENTS.into() } else { child.encoding };
            (parent.compression, parent.chunks) = (child.compression, child.chunks);
            parent.data = child.data;
        }
        _ => {}
    }
}

fn attributes<'a>(tag: &BytesStart) -> Result<Node<'a>, String> {
    let mut node = Node::default();
    if !matches!(tag.name().0, "tile" | "object") {
        node.kind = tag.name().0.into();
    }
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| error.to_string())?;
        let value =
            attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|e| e.to_string())?;
        let key = attribute.key.0;
        let wrong = || format!("{key} must be a number, not {}", quoted(&value));
        let whole = || value.trim_ascii().parse::<u32>().map_err(|_| wrong());
        let real = || value.trim_ascii().parse::<f64>().map_err(|_| wrong());
        match key {
            "type" if node.kind.is_empty() => node.kind = value.into(),
            "class" => node.class = value.into(),
            "name" => node.name = value.into(),
            "orientation" => node.orientation = value.into(),
            "objectalignment" => node.objectalignment = value.into(),
            "template" => node.template = value.into(),
            "points" => {
                node.polygon = Some(points(&value).ok_or("points must be pairs of numbers")?)
            }
            "source" => node.source = value.into(),
            "encoding" => node.encoding = value.into(),
            "compression" => node.compression = value.into(),
            "tilerendersize" => node.tilerendersize = value.into(),
            "trans" => node.transparentcolor = value.into(),
            "backgroundcolor" => node.backgroundcolor = value.into(),
            "tintcolor" => node.tintcolor = value.into(),
            "opacity" => node.opacity = Some(real()?),
            "visible" => node.visible = Some(value != "0"),
            "margin" => node.margin = real()?,
            "spacing" => node.spacing = real()?,
            "value" => node.value.0 = value.into(),
            "id" => node.id = whole().ok(),
            "gid" => node.gid = whole()?,
            "firstgid" => node.firstgid = whole()?,
            "x" => node.x = real()?,
            "y" => node.y = real()?,
            "width" => node.width = real()?,
            "height" => node.height = real()?,
            "tilewidth" => node.tilewidth = real()?,
            "tileheight" => node.tileheight = real()?,
            "offsetx" => node.offsetx = real()?,
            "offsety" => node.offsety = real()?,
            "rotation" => node.rotation = Some(real()?),
            _ => {}
        }
    }
    Ok(node)
}

/// From such as `0,0 8,-4`.
fn points(text: &str) -> Option<Bounds> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    text.split_ascii_whitespace().map(point).collect::<Option<Vec<_>>>().map(Bounds::from)
}

/// The IDs of a run of `<tile>` elements, up to `limit`.
pub fn tile_ids(content: &str, limit: usize) -> Result<Vec<u32>, String> {
    let (mut reader, mut ids) = (Reader::from_str(content), Vec::new());
    while ids.len() < limit {
        match reader.read_event().map_err(|error| error.to_string())? {
            Event::Start(tag) | Event::Empty(tag) => {
                let id = tag.try_get_attribute("gid").map_err(|error| error.to_string())?;
                ids.push(id.map_or(Ok(0), |id| super::cells::parse_id(&id.value))?);
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(ids)
}

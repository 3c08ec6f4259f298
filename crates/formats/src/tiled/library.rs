//! What a map draws on: its tilesets and templates, in the map or in files of their own.

use std::collections::BTreeMap;

use scene::{FLIPS, quoted};

use super::node::{self, Node};
use super::xml;
use crate::import::{Reading, Refusal};

const MAX_TILESETS: usize = 256;
const MAX_TEMPLATES: usize = 1000;

/// Each file by its path from the map's folder. `None` if it is missing or damaged.
pub struct Library<'a>(BTreeMap<String, Option<Node<'a>>>);

/// The tile that a global ID stands for.
#[derive(Clone, Copy)]
pub struct Stamp<'a> {
    pub tileset: &'a Node<'a>,
    /// `None` if the tileset has nothing to say of it.
    pub tile: Option<&'a Node<'a>>,
    /// In the tileset.
    pub id: u32,
    /// The reference to the tileset, and the path of the file that has it.
    pub reference: &'a Node<'a>,
    owner: &'a str,
}

impl Stamp<'_> {
    /// That of the file that the tileset is in.
    pub fn path(&self) -> String {
        match self.reference.source.as_str() {
            "" => self.owner.into(),
            source => beside(self.owner, source),
        }
    }
}

impl<'a> Library<'a> {
    pub fn load<'o>(
        map: &Node,
        objects: impl Iterator<Item = &'o Node<'o>>,
        reading: &mut Reading<'a>,
    ) -> Result<Library<'a>, Refusal> {
        if map.tilesets.len() > MAX_TILESETS {
            return Err("this map has too many tilesets: the limit is 256".into());
        }
        let mut library = Library(BTreeMap::new());
        let tileset_loss = ("tileset", "the tiles have no names, properties or pictures from it");
        for tileset in &map.tilesets {
            library.add(&tileset.source, tileset_loss, reading);
        }
        let most = library.0.len() + MAX_TEMPLATES;
        for Node { template: path, .. } in objects {
            let loss = ("template", "its objects have no name, class or size from it");
            let template = library.add(path, loss, reading);
            if let Some(tileset) = template.and_then(|template| template.tileset.as_ref()) {
                let path = beside(path, &tileset.source);
                library.add(&path, tileset_loss, reading);
            }
            if library.0.len() > most {
                return Err("this map has too many templates: the limit is 1,000".into());
            }
        }
        Ok(library)
    }

    fn add(
        &mut self,
        path: &str,
        (kind, loss): (&str, &str),
        reading: &mut Reading<'a>,
    ) -> Option<&Node<'a>> {
        let load = || {
            let cause = match reading.file(path).map(parse) {
                Some(Ok(mut file)) if file.kind == kind || file.kind.is_empty() => {
                    file.sort_tiles();
                    return Some(file);
                }
                Some(_) => "cannot be read",
                None => "is missing",
            };
            reading.note(format!("the {kind} {} {cause}, so {loss}", quoted(path)));
            None
        };
        if path.is_empty() { None } else { self.0.entry(path.into()).or_insert_with(load).as_ref() }
    }

    pub fn file(&self, path: &str) -> Option<&Node<'a>> {
        self.0.get(path)?.as_ref()
    }

    /// `owner` is the path of the file that has the reference, which is empty for the map.
    pub fn tileset(&'a self, owner: &str, reference: &'a Node<'a>) -> Option<&'a Node<'a>> {
        if reference.source.is_empty() {
            Some(reference)
        } else {
            self.file(&beside(owner, &reference.source))
        }
    }

    /// Global IDs count through the `references` of the file that they are in.
    pub fn stamp(
        &'a self,
        owner: &'a str,
        references: &'a [Node<'a>],
        gid: u32,
    ) -> Option<Stamp<'a>> {
        let gid = gid & !FLIPS;
        let earlier = references.iter().filter(|reference| reference.firstgid <= gid);
        let reference = earlier.max_by_key(|reference| reference.firstgid)?;
        let tileset = self.tileset(owner, reference)?;
        let tiles = &tileset.tiles.0;
        let id = gid - reference.firstgid;
        let place = tiles.binary_search_by_key(&Some(id), |tile| tile.id);
        Some(Stamp { tileset, tile: place.ok().map(|place| &tiles[place]), id, reference, owner })
    }
}

/// A map in either syntax may refer to files in the other.
fn parse(text: &str) -> Result<Node<'_>, Refusal> {
    if text.trim_ascii_start().starts_with('<') { xml::parse(text) } else { node::parse(text) }
}

/// A path that `owner` gives from its own folder, from the map's.
pub fn beside(owner: &str, mut path: &str) -> String {
    let mut folders: Vec<&str> = owner.split(['/', '\\']).collect();
    folders.pop();
    if path.starts_with('/') || path.contains(':') {
        folders.clear();
    }
    while let Some(rest) = path.strip_prefix("../")
        && folders.pop_if(|folder| !matches!(*folder, "" | "." | "..")).is_some()
    {
        path = rest;
    }
    folders.push(path);
    folders.join("/")
}

//! Where Tiled's objects are, and what they inherit. `tiled_itself.rs` has Tiled draw the spawns.

use formats::ImportOptions;
use scene::Scene;
use tilemap::Cell;

use crate::{assert_has, read_with, try_read};

pub const FILES: [(&str, &str); 5] = [
    (
        "art/cast.tsx",
        r#"<tileset name="cast" tilewidth="8" tileheight="8" tilecount="2" columns="2" objectalignment="topright">
        <image source="cast.png" width="16" height="8"/><tile id="1" type="spawn"/></tileset>"#,
    ),
    ("things/box.tx", r#"<template><object name="spawn" width="24" height="8"/></template>"#),
    (
        "things/post.tx",
        r#"<template><object type="spawn" width="24" height="8" rotation="90"/></template>"#,
    ),
    (
        "things/hero.tx",
        r#"<template><tileset firstgid="1" source="../art/cast.tsx"/>
        <object gid="2" width="8" height="8"/></template>"#,
    ),
    (
        "things/hero.tj",
        r#"{"type": "template", "tileset": {"firstgid": 1, "source": "../art/cast.tsx"},
        "object": {"gid": 2, "width": 8, "height": 24, "visible": true}}"#,
    ),
];

/// 12 × 12 empty cells of 8 pixels. Global ID 2 is a tile of class `spawn`, and 4 is that of `cast.tsx`.
fn map(tileset_attributes: &str, tileset_children: &str, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="12" height="12" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="own" tilewidth="8" tileheight="8" tilecount="2" columns="2" {tileset_attributes}>
        {tileset_children}<image source="art/cast.png" width="16" height="8"/><tile id="1" type="spawn"/></tileset>
        <tileset firstgid="3" source="art/cast.tsx"/>
        <layer name="a" width="12" height="12"><data encoding="csv">{}0</data></layer>{layers}</map>"#,
        "0,".repeat(143)
    )
}

fn group(objects: &str) -> String {
    format!("<objectgroup>{objects}</objectgroup>")
}

/// An object at the corner of cell (5, 5).
fn object(attributes: &str) -> String {
    group(&format!(r#"<object x="40" y="40" {attributes}/>"#))
}

/// Maps with one spawn each, and its cell.
pub fn drawn_spawns() -> Vec<(String, (u8, u8))> {
    let small = object(r#"name="spawn" width="8" height="8""#);
    let shifted = small.replace("<objectgroup", r#"<objectgroup offsetx="16" offsety="8""#);
    let nested = format!(r#"<group offsetx="8"><group offsety="24">{shifted}</group></group>"#);
    let triangle =
        r#"<object name="spawn" x="40" y="40"><polygon points="0,0 -24,0 0,40"/></object>"#;
    let layers = [
        (group(triangle), (3, 7)),
        (shifted, (7, 6)),
        (nested, (8, 9)),
        (object(r#"name="spawn" width="24" height="8" rotation="180""#), (3, 4)),
        (object(r#"gid="2""#), (5, 4)),
        (object(r#"gid="2147483650" width="8" height="24""#), (5, 3)),
        (object(r#"gid="2" width="8" height="24" rotation="90""#), (6, 5)),
        (object(r#"gid="4" width="8" height="8""#), (4, 5)),
        (object(r#"template="things/box.tx""#), (6, 5)),
        (object(r#"template="things/box.tx" width="8" height="40""#), (5, 7)),
        (object(r#"template="things/post.tx""#), (4, 6)),
        (object(r#"template="things/post.tx" rotation="0""#), (6, 5)),
        (object(r#"template="things/hero.tx""#), (4, 5)),
        (object(r#"template="things/hero.tx" gid="2""#), (5, 4)),
        (object(r#"template="things/hero.tj""#), (4, 6)),
    ];
    let mut maps = layers.map(|(layers, cell)| (map("", "", &layers), cell)).to_vec();
    let alignments = [
        ["topleft", "top", "topright"],
        ["left", "center", "right"],
        ["bottomleft", "bottom", "bottomright"],
    ];
    let large = group(r#"<object gid="2" x="44" y="44" width="32" height="32"/>"#);
    for (names, row) in alignments.into_iter().zip([7, 5, 3]) {
        for (name, column) in names.into_iter().zip([7, 5, 3]) {
            maps.push((map(&format!("objectalignment=\"{name}\""), "", &large), (column, row)));
        }
    }
    maps.push((map("", r#"<tileoffset x="2" y="-2"/>"#, &large), (8, 2)));
    maps
}

fn with_files(map: &str) -> (Scene, String) {
    let files = FILES.map(|(path, text)| (path.into(), text.into())).into();
    read_with("tmx", map, &ImportOptions { files, ..Default::default() })
}

#[test]
fn a_spawn_is_in_the_cell_where_tiled_draws_its_middle() {
    for (map, (column, row)) in drawn_spawns() {
        assert_eq!(with_files(&map).0.spawns, [Cell::new(column.into(), row.into())], "{map}");
    }
}

#[test]
fn offsets_count_from_the_layer_that_is_read() {
    let point = group(r#"<object name="spawn" x="40" y="40"><point/></object>"#);
    let moved = map("", "", &point).replace("<layer", r#"<layer offsetx="16""#);
    assert_eq!(with_files(&moved).0.spawns, [Cell::new(3, 5)]);
    let together =
        map("", "", &(point + "</group>")).replace("<layer", r#"<group offsety="32"><layer"#);
    assert_eq!(with_files(&together).0.spawns, [Cell::new(5, 5)]);
}

#[test]
fn an_objects_own_name_or_class_wins() {
    for attributes in [r#"gid="2" type="ghost""#, r#"template="things/hero.tx" class="ghost""#] {
        assert_eq!(with_files(&map("", "", &object(attributes))).0.spawns, []);
    }
    let layers = object(r#"template="things/box.tx" name="pit" rotation="90""#);
    let (scene, _) =
        with_files(&map("", "", &layers.replace("<objectgroup", "<objectgroup offsetx='8'")));
    let pit = &scene.regions[0];
    assert_eq!((&*pit.tag, [pit.column, pit.row, pit.width, pit.height]), ("pit", [5, 5, 1, 3]));
}

#[test]
fn json_has_the_same_offsets_alignment_and_templates() {
    let map = r#"{"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "objectalignment": "topleft",
            "tileoffset": {"x": 8, "y": 0}, "tiles": [{"id": 3}, {"id": 2}, {"id": 0, "class": "spawn"}]}],
        "layers": [{"type": "tilelayer", "width": 4, "height": 2, "data": [0,0,0,0,0,0,0,0]},
            {"type": "group", "offsety": 8, "layers": [{"type": "objectgroup", "objects": [
                {"gid": 1, "x": 0, "y": 0}, {"template": "things/box.tx", "x": 16, "y": 0}]}]}]}"#;
    let files = [("things/box.tx".into(), FILES[1].1.into())].into();
    let (scene, _) = read_with("tmj", map, &ImportOptions { files, ..Default::default() });
    assert_eq!(scene.spawns, [Cell::new(1, 1), Cell::new(3, 1)]);
}

#[test]
fn a_missing_template_is_asked_for_once() {
    let map = map("", "", &object(r#"template="things/box.tx""#).repeat(2));
    let (_, report) = try_read("tmx", map, &ImportOptions::default());
    assert_eq!(report.missing, ["art/cast.tsx", "things/box.tx", "art/cast.png"]);
    assert_has(&report.notes.concat(), &["the template \"things/box.tx\" is missing", "2 objects"]);
}

//! A PNG as a level's tileset, as a screenshot, and as the art of an LDtk level.

use formats::{Cure, ImportOptions};
use tilemap::Paint;

use crate::images::{drawn, encoded, pixels, played, png};
use crate::{assert_has, read, read_with, rows, try_read};

/// Tiles that differ from each other at their edges, and have some grain within.
fn paint(tile: usize, x: usize, y: usize) -> Paint {
    let grain = ((x * 7 + y * 13 + tile * 5) * (x + 3 * y + 1) % 5) as u8;
    [(tile * 70 % 200) as u8 + grain, (tile * 45) as u8, 90, 255]
}

fn image(size: [usize; 2], paint: impl Fn(usize, usize) -> Paint) -> Vec<u8> {
    let paints = (0..size[0] * size[1]).map(|at| paint(at % size[0], at / size[0]));
    encoded(size[0], &paints.collect::<Vec<_>>())
}

#[test]
fn a_tileset_is_counted_along_its_rows() {
    let options = ImportOptions {
        tileset: Some(png("kkkk krkg kkkk kbky")),
        cell_size: Some([1, 1]),
        margin: Some([1, 1]),
        spacing: Some(1),
        ..Default::default()
    };
    let (scene, notes) = read_with("csv", "2,0,-1,7", &options);
    assert_eq!((&*drawn(&scene), scene.legend.tiles()[1].art.picture.is_some()), ("br..", false));
    assert_has(&notes, &["has 4 tiles, which leaves 1 ID with no picture"]);
    let (all, _) = read_with("csv", "0,", &ImportOptions { every_tile: true, ..options });
    assert!(all.legend.tiles().iter().all(|tile| tile.art.picture.is_some()));
}

#[test]
fn renumbered_tiles_get_the_pictures_of_their_old_numbers() {
    let tileset = Some(png(&("k".repeat(300) + "rg")));
    let options = ImportOptions { tileset, cell_size: Some([1, 1]), ..Default::default() };
    assert_eq!(drawn(&read_with("csv", "301,300", &options).0), "gr");
}

#[test]
fn the_size_of_a_tilesets_tiles_is_told_from_their_edges() {
    for side in [8, 16, 24, 32] {
        let tileset = image([96, 96], |x, y| paint(x / side + 3 * (y / side), x % side, y % side));
        let options = ImportOptions { tileset: Some(tileset), ..Default::default() };
        assert_eq!(read_with("csv", "0,1", &options).0.geometry.cell_size, [side as u16; 2]);
    }
}

#[test]
fn the_gaps_between_a_tilesets_tiles_are_found() {
    let tileset = image([4 * 19 - 1, 3 * 19 - 1], |x, y| match (x % 19, y % 19) {
        (18, _) | (_, 18) => [0; 4],
        (across, down) => paint(x / 19 + 4 * (y / 19), across, down),
    });
    let (scene, _) =
        read_with("csv", "6,", &ImportOptions { tileset: Some(tileset), ..Default::default() });
    assert_eq!(pixels(&scene)[17], (0..18).map(|x| paint(6, x, 17)).collect::<Vec<_>>());
}

#[test]
fn a_tileset_that_cannot_be_used_is_refused() {
    for (bytes, cause) in [
        (b"\xFF\xD8\xFF\xE0 a JPEG's 16".to_vec(), "save it as a PNG"),
        (vec![0; 17], "17 bytes are not characters"),
        (png("rg")[..40].to_vec(), "the tileset is damaged"),
        (png("rg"), "no whole tile fits"),
    ] {
        let options = ImportOptions { tileset: Some(bytes), ..Default::default() };
        assert_has(&try_read("csv", "0,1", &options).0.unwrap_err().message, &[cause]);
    }
}

#[test]
fn a_screenshot_is_cut_on_its_own_grid() {
    // Mostly tile 0, with the others scattered.
    let tile = |column: usize, row: usize| {
        ((column * 7 + row * row * 3 + column * row) % 11).saturating_sub(6)
    };
    for (side, scale, [left, top]) in
        [(16, 1, [0, 0]), (8, 1, [3, 0]), (16, 2, [5, 9]), (24, 1, [0, 0])]
    {
        let size = [left + 12 * side, top + 9 * side].map(|it| it * scale);
        let screenshot = image(size, |x, y| {
            let (x, y) = (x / scale + side - left, y / scale + side - top);
            paint(tile(x / side, y / side), x % side, y % side)
        });
        let (scene, _) = read("png", screenshot);
        let line = |y: usize| {
            (0..12 * side).map(move |x| paint(tile(x / side + 1, y / side + 1), x % side, y % side))
        };
        let expected: Vec<Vec<Paint>> = (0..9 * side).map(|y| line(y).collect()).collect();
        assert_eq!((scene.geometry.cell_size, scene.level.highest_id()), ([side as u16; 2], 4));
        assert!(pixels(&scene) == expected, "{side} pixels from {left}, {top}");
        assert_eq!(rows(&scene)[0][2] == 0, tile(3, 1) == 0);
    }
}

#[test]
fn a_photograph_is_refused() {
    let photograph = image([160, 160], |x, y| [x as u8, y as u8, 0, 255]);
    let options = ImportOptions { cell_size: Some([8, 8]), ..Default::default() };
    let refusal = try_read("png", photograph, &options).0.unwrap_err();
    assert_eq!((refusal.cure, refusal.message.contains("over 256")), (Some(Cure::CellSize), true));
}

/// 5 × 1 cells of 2 pixels, with its layers from the front.
pub const LDTK_GAME: &str = r##"{"defs": {
    "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "dirt", "color": "#102030"}]}],
    "tilesets": [{"uid": 7, "relPath": "art/a.png", "tileGridSize": 2,
        "enumTags": [{"enumValueId": "Spikes", "tileIds": [1]}]}]},
    "levels": [{"identifier": "Level_0", "__bgColor": "#0000ff",
        "fieldInstances": [{"__identifier": "Title", "__value": "Hop"}, {"__identifier": "gravity", "__value": true},
            {"__identifier": "music", "__value": null}],
        "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "__cWid": 5, "__cHei": 1, "__gridSize": 2, "entityInstances": [
            {"__identifier": "Player", "px": [3, 2], "__pivot": [0.5, 1], "width": 2, "height": 2},
            {"__identifier": "Ring", "__tags": ["pickup"], "px": [6, 0], "width": 2, "height": 2,
                "__tile": {"tilesetUid": 7, "x": 4, "y": 0, "w": 2, "h": 2}},
            {"__identifier": "Bat", "px": [8, 0], "width": 2, "height": 2}]},
        {"__identifier": "Decor", "__type": "Tiles", "__cWid": 5, "__cHei": 1, "__gridSize": 2,
            "__tilesetDefUid": 7, "__tilesetRelPath": "art/a.png", "gridTiles": [{"px": [4, 0], "src": [2, 0], "t": 1}]},
        {"__identifier": "Map", "__type": "IntGrid", "__cWid": 5, "__cHei": 1, "__gridSize": 2, "layerDefUid": 1,
            "__tilesetDefUid": 7, "__tilesetRelPath": "art/a.png", "intGridCsv": [1, 0, 0, 0, 0],
            "autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "t": 0, "f": 1}]}]}]}"##;

#[test]
fn an_ldtk_level_comes_with_its_art_and_its_entities() {
    let files = [("art/a.png".into(), png("rg..y. kwww.."))].into();
    let (scene, notes) =
        read_with("ldtk", LDTK_GAME, &ImportOptions { files, ..Default::default() });
    assert_eq!([played(&scene), drawn(&scene)], ["#@^o.", "grbbbbybbb wkbbwwbbbb"]);
    assert_eq!((&*scene.name, &*scene.legend.tiles()[1].name), ("Hop", "dirt"));
    assert_has(&notes, &["left out 1 entity name: \"Bat\""]);

    let (scene, report) = try_read("ldtk", LDTK_GAME, &ImportOptions::default());
    assert_eq!((&*played(&scene.unwrap()), report.missing), ("#@.o.", vec!["art/a.png".into()]));
}

//! The pictures of a Tiled map's tiles. `tiled_itself.rs` has Tiled draw the same maps.

use formats::{ExportOptions, ImportOptions};
use scene::Scene;

use crate::images::{drawn, encoded, pixels, png};
use crate::{assert_has, read, read_with, rows, try_read, write};

/// Tiles of 2 × 2 pixels: a pattern with no symmetry, blue, and a yellow dot.
const SHEET: &str = r#"<tileset firstgid="1" name="a" tilewidth="2" tileheight="2">
    <image source="sheet.png" width="6" height="2"/></tileset>"#;

pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let outside = r#"<tileset name="b" tilewidth="2" tileheight="2" margin="1" spacing="1">
        <image source="../art/spaced.png" trans="ff00ff" width="7" height="7"/></tileset>"#;
    vec![
        ("sheet.png", png("rgbby. bwbb..")),
        ("sets/outside.tsx", outside.into()),
        ("art/spaced.png", png("kkkkkkk krrkggk krrkggk kkkkkkk kbbkmyk kbbkymk kkkkkkk")),
        ("tall.png", png("gg .. rr ww")),
    ]
}

fn map(tilesets: &str, layers: &[(&str, &str)]) -> String {
    let lines = layers[0].1.split(' ');
    let (width, height) = (lines.clone().next().unwrap().split(',').count(), lines.count());
    let size = format!(r#"width="{width}" height="{height}""#);
    let layer = |(attributes, cells): &(&str, &str)| {
        let cells = cells.replace(' ', ",");
        format!(r#"<layer {attributes} {size}><data encoding="csv">{cells}</data></layer>"#)
    };
    let layers: String = layers.iter().map(layer).collect();
    format!(
        r#"<map orientation="orthogonal" {size} tilewidth="2" tileheight="2">{tilesets}{layers}</map>"#
    )
}

/// Maps, and their pixels.
pub fn drawn_maps() -> Vec<(String, &'static str)> {
    let outside = format!(r#"{SHEET}<tileset firstgid="4" source="sets/outside.tsx"/>"#);
    let collection = format!(
        r#"{SHEET}<tileset firstgid="4" name="c" tilewidth="2" tileheight="4" columns="0">
        <tile id="5"><image source="tall.png" width="2" height="4"/></tile></tileset>"#
    );
    let flipped = [0x8u32, 0x4, 0x2, 0xA, 0x6].map(|bits| (bits << 28 | 1).to_string()).join(",");
    vec![
        (map(SHEET, &[("", "1,0,2")]), "rg..bb bw..bb"),
        (map(&outside, &[("", "5,6,7")]), "ggbb.y ggbby."),
        (map(SHEET, &[("", &flipped)]), "grbwrbbrgw wbrggwwgrb"),
        (map(SHEET, &[("", "2,2,0"), ("", "3,1,3")]), "ybrgy. bbbw.."),
        (map(SHEET, &[(r#"visible="0""#, "2,2"), ("", "3,0")]), "y... ...."),
        (map(SHEET, &[("", "2,2"), (r#"offsetx="1""#, "1,0")]), "brgb bbwb"),
        (map(&collection, &[("", "2 9")]), "gg bb rr ww"),
    ]
}

fn options() -> ImportOptions {
    let files = files().into_iter().map(|(path, bytes)| (path.into(), bytes)).collect();
    ImportOptions { files, ..Default::default() }
}

#[test]
fn a_level_looks_as_its_map_does() {
    for (map, expected) in drawn_maps() {
        let (scene, _) = read_with("tmx", &map, &options());
        assert_eq!((&*drawn(&scene), scene.geometry.cell_size), (expected, [2, 2]), "{map}");
    }
}

#[test]
fn a_tile_keeps_its_id_and_each_other_pile_gets_one_more() {
    let map = map(SHEET, &[("name='back'", "2,2,2,2,0,0"), ("name='front'", "0,1,3,0,1,3")]);
    let (scene, notes) = read_with("tmx", &map, &options());
    // The first tile hides what is behind it, and the dot does not.
    assert_eq!(rows(&scene), [[1, 0, 3, 1, 0, 2]]);
    assert_has(&notes, &["added 1 tile"]);

    let (front, report) =
        try_read("tmx", &map, &ImportOptions { layer: Some("2".into()), ..options() });
    assert_eq!(rows(&front.unwrap()), [[3, 0, 2, 3, 0, 2]]);
    assert_eq!(report.layers, ["back", "front", "All layers"]);
    let (bare, _) = read_with("tmx", &map, &ImportOptions { bare: true, ..options() });
    assert_eq!((rows(&bare), drawn(&bare).contains('b')), (vec![&[1, 1, 1, 1, 2, 2][..]], false));
}

#[test]
fn unused_tiles_get_their_pictures_on_request() {
    let map = map(SHEET, &[("", "1,1")]);
    let drawn_tiles = |every_tile| {
        let (scene, notes) = read_with("tmx", &map, &ImportOptions { every_tile, ..options() });
        assert_eq!((&*drawn(&scene), notes.len()), ("rgrg bwbw", 0));
        scene.legend.tiles().iter().filter(|tile| tile.art.picture.is_some()).count()
    };
    assert_eq!([false, true].map(drawn_tiles), [1, 3]);
}

#[test]
fn opacity_and_the_background_are_painted_in() {
    let map =
        map(SHEET, &[("opacity='0.5'", "2,0")]).replace("<map", "<map backgroundcolor='#ff0000'");
    let top = &pixels(&read_with("tmx", map, &options()).0)[0];
    assert_eq!([top[0], top[2]], [[127, 0, 128, 255], [255, 0, 0, 255]]);
}

#[test]
fn an_image_that_is_missing_or_bad_costs_only_the_pictures() {
    let map = map(SHEET, &[("", "1,2")]);
    assert_eq!(try_read("tmx", &map, &ImportOptions::default()).1.missing, ["sheet.png"]);
    let mut vast = png("r");
    vast[16..24].copy_from_slice(&[0, 0, 0x20, 0, 0, 0, 0x20, 0]);
    let mut checksum = flate2::Crc::new();
    checksum.update(&vast[12..29]);
    vast[29..33].copy_from_slice(&checksum.sum().to_be_bytes());
    for (bytes, cause) in [
        (b"GIF89a".to_vec(), "\"sheet.png\" is not a PNG"),
        (png("rgbb bwbb")[..50].to_vec(), "is damaged"),
        (vast, "8192 × 8192, past the limit"),
        (png("r"), "lie outside their image"),
    ] {
        let options = ImportOptions { files: [("sheet.png".into(), bytes)].into(), ..options() };
        let (scene, notes) = read_with("tmx", &map, &options);
        assert_eq!((rows(&scene), &*drawn(&scene)), (vec![&[0, 1][..]], ".... ...."));
        assert_has(&notes, &[cause]);
    }
}

#[test]
fn scenery_gives_way_where_the_piles_need_over_256_ids() {
    // Twenty tiles with one colour on the left, and twenty with one on the right.
    let paint =
        |at: usize| if at % 2 == at % 80 / 40 { [at as u8 % 80, 0, 0, 255] } else { [0; 4] };
    let image = encoded(80, &(0..160).map(paint).collect::<Vec<_>>());
    let cells = |id: fn(usize) -> usize| (0..400).map(|at| id(at).to_string()).collect::<Vec<_>>();
    let [back, front] = [cells(|at| 1 + at / 20), cells(|at| 21 + at % 20)].map(|it| it.join(","));
    let map = map(SHEET, &[("name='walls'", &back), ("name='vines'", &front)]);
    let options = ImportOptions { files: [("sheet.png".into(), image)].into(), ..options() };
    let (scene, notes) = read_with("tmx", map, &options);
    assert_eq!(scene.level.highest_id(), 19);
    assert_has(&notes, &["more than 256 tiles", "left out 1 layer: \"vines\""]);
}

#[test]
fn a_large_tile_of_many_colours_is_reduced() {
    let paints: Vec<_> =
        (0..128 * 128).map(|at| [(at % 128 * 2) as u8, (at / 64) as u8, 0, 255]).collect();
    let options =
        ImportOptions { files: [("sheet.png".into(), encoded(128, &paints))].into(), ..options() };
    let map = map(SHEET, &[("", "1")]).replace(r#"="2""#, r#"="128""#);
    let (scene, notes) = read_with("tmx", map, &options);
    assert_has(&notes, &["to 64 × 64 pixels", "1 picture to 256 colours"]);
    for (found, given) in pixels(&scene).concat().iter().zip(&paints) {
        assert!(found.iter().zip(given).all(|(one, other)| one.abs_diff(*other) < 20));
    }
}

#[test]
fn our_own_files_keep_pictures_coins_and_play() {
    let json = r#"{"tiles": [[0, 1, 3]], "cellSize": [12, 6],
        "play": {"movement": "platform", "time": 90, "inputs": "0123"},
        "legend": [{"name": "start"},
            {"name": "ring", "coin": true, "picture": {"width": 3, "palette": "ff000080", "pixels": "000000"}},
            {"picture": {"width": 1, "palette": "0000ffff00000000", "pixels": "000001"}},
            {"name": "air", "empty": true, "picture": {"width": 1, "palette": "00ff00ff", "pixels": "00"}}]}"#;
    let scene = read("json", json).0;
    let seen = |mut scene: Scene| {
        let pictures = scene.legend.tiles_mut().iter_mut().map(|tile| {
            let it = tile.art.picture.take()?;
            let paints = it.pixels().iter().map(|&place| it.palette()[usize::from(place)]);
            Some((it.width(), paints.collect::<Vec<_>>()))
        });
        (pictures.collect::<Vec<_>>(), scene)
    };
    for format in ["tmx", "tmj", "map", "json"] {
        let export = write(format, &scene, &ExportOptions::default());
        let options =
            ImportOptions { files: export.companions.into_iter().collect(), ..Default::default() };
        assert_eq!(
            seen(read_with(format, export.bytes, &options).0),
            seen(scene.clone()),
            "{format}"
        );
    }
}

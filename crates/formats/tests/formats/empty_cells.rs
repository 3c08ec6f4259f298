//! Cells with no tile, and whose meanings a file's tiles take.

use formats::{ExportOptions, ImportOptions};
use scene::Scene;

use crate::samples::{LDTK, ctm, tmx};
use crate::{assert_has, read, read_with, rows, write};

/// The property byte of each cell.
fn properties(scene: &Scene) -> Vec<u8> {
    let table = scene.legend.properties(true);
    scene.level.cells().iter().map(|&id| table[usize::from(id)]).collect()
}

#[test]
fn a_file_with_its_own_tiles_takes_no_standard_meanings() {
    let nameless_ctm = ctm(5);
    let ldtk_without_definitions = LDTK.replace("\"uid\": 1", "\"uid\": 9").replace("Solid", "Map");
    for (format, bytes) in [
        ("tmx", tmx(4, 1, "<data encoding='csv'>1,2,3,4</data>").into_bytes()),
        ("ctm", nameless_ctm),
        ("ldtk", ldtk_without_definitions.into_bytes()),
    ] {
        let (scene, _) = read(format, bytes);
        assert!(properties(&scene).iter().all(|&property| property == 0), "{format}");
        assert_eq!(scene.legend.tiles()[1].name, "tile 1", "{format}");
    }
}

#[test]
fn a_painted_tile_0_is_not_drawn_as_the_floor() {
    let (scene, _) = read("tmx", tmx(2, 1, "<data encoding='csv'>1,2</data>"));
    let [first, second] = [0, 1].map(|id| scene.legend.tiles()[usize::from(id)].pictures(id));
    assert_eq!(first, second);
    assert_ne!(first, Scene::default().legend.tiles()[0].pictures(0));
}

#[test]
fn empty_cells_neither_block_nor_hurt() {
    for highest in 0..4 {
        let global = highest + 1;
        let ldtk = LDTK.replace("\"t\": 7", &format!("\"t\": {highest}"));
        let files = [
            ("csv", format!("-1,{highest}")),
            ("basic", format!("10 DATA -1,{highest}")),
            ("c", format!("int m[] = {{-1, {highest}}};")),
            ("tmx", tmx(2, 1, &format!("<data encoding='csv'>0,{global}</data>"))),
            ("ldtk", ldtk),
        ];
        for (format, text) in files {
            let options = ImportOptions { layer: Some("1".into()), ..Default::default() };
            let (scene, _) = read_with(format, text, &options);
            assert_eq!(rows(&scene), [[highest + 1, highest]], "{format}");
            assert_eq!((scene.legend.empty(), properties(&scene)[0]), (Some(highest + 1), 0));
        }
    }
}

#[test]
fn an_int_grids_zero_is_empty() {
    assert_eq!(read("ldtk", LDTK).0.legend.empty(), Some(0));
    let (scene, _) =
        read_with("ldtk", LDTK, &ImportOptions { empty: Some(4), ..Default::default() });
    assert_eq!((rows(&scene), scene.legend.empty()), (vec![&[4, 1][..]], Some(4)));
}

#[test]
fn a_chosen_id_is_the_empty_tile_unless_other_cells_have_it() {
    let with =
        |id| read_with("csv", "1,-1", &ImportOptions { empty: Some(id), ..Default::default() }).0;
    assert_eq!((with(2).legend.empty(), properties(&with(2))), (Some(2), vec![1, 0]));
    assert_eq!((with(1).legend.empty(), properties(&with(1))), (None, vec![1, 1]));
}

#[test]
fn empty_cells_stay_empty_through_tiled() {
    let json = r#"{"tiles": [[0, 1, 2]], "legend": [{}, {"name": "air", "empty": true}, {}]}"#;
    let scene = read("json", json).0;
    for (format, cells) in [("tmx", ">1,0,3<"), ("tmj", "[1,0,3]")] {
        let text =
            String::from_utf8(write(format, &scene, &ExportOptions::default()).bytes).unwrap();
        assert_has(&text.replace([' ', '\n'], ""), &[cells]);
        assert_eq!(read(format, text).0, scene, "{format}");
    }
}

#[test]
fn empty_cells_stay_empty_through_csv_unless_given_a_number() {
    for text in ["-1,0\n0,-1\n", "-1,\n3,\n"] {
        let scene = read("csv", text).0;
        assert_eq!(write("csv", &scene, &ExportOptions::default()).bytes, text.as_bytes());
    }
    let numbered = ExportOptions { empty: Some(9), ..Default::default() };
    assert_eq!(write("csv", &read("csv", "-1,0").0, &numbered).bytes, b"9,0\n");
}

//! Tiled opens what we write, and draws spawns and tiles where we put them.
//! `npm run test:release` installs it and runs this.

use std::fs;
use std::path::Path;
use std::process::Command;

use formats::{ExportOptions, ImportOptions};
use scene::Scene;
use tilemap::{Level, Tile};

use crate::images::{drawn, png};
use crate::raw::decode_png;
use crate::samples::furnished;
use crate::tiled_art::{drawn_maps, files};
use crate::tiled_objects::{FILES, drawn_spawns};
use crate::{read, write};

fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("QT_QPA_PLATFORM", "offscreen");
    let output = command.env("XDG_CONFIG_HOME", folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_reads_and_draws_our_maps() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled");
    let mut scene = furnished();
    // A tileset has one picture for each tile.
    scene.legend.tiles_mut()[1].art.glyphs.truncate(1);
    scene.legend.set(0, Tile::empty());
    // Tiled draws nothing there, over black.
    scene.legend.tiles_mut()[0].art.colour = Some([0; 3]);
    for format in ["tmx", "tmj"] {
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).unwrap();
        let (name, export) =
            (format!("level.{format}"), write(format, &scene, &ExportOptions::default()));
        for (name, bytes) in export.companions.into_iter().chain([(name.clone(), export.bytes)]) {
            fs::write(folder.join(name), bytes).unwrap();
        }
        for (its_name, ours) in [("json", "tmj"), ("tmx", "tmx")] {
            run(&folder, "tiled", &["--export-map", its_name, &name, "saved"]);
            assert_eq!(read(ours, fs::read(folder.join("saved")).unwrap()).0, scene, "{format}");
        }
        run(&folder, "tmxrasterizer", &["--hide-layer", "Places", &name, "drawn.png"]);
        let ours = decode_png(&write("png", &scene, &ExportOptions::default()).bytes);
        assert!(decode_png(&fs::read(folder.join("drawn.png")).unwrap()) == ours, "{format}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_each_spawn_in_the_cell_that_we_expect() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled-spawns");
    for (path, text) in FILES {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
    let mut solid = Scene { level: Level::new(2, 1, vec![0; 2]).unwrap(), ..Scene::default() };
    solid.legend.tiles_mut()[0].art.dither = 4;
    fs::write(folder.join("art/cast.png"), write("png", &solid, &ExportOptions::default()).bytes)
        .unwrap();
    let files = FILES.map(|(path, text)| (path.into(), text.into())).into();
    let options = ImportOptions { files, ..Default::default() };
    for (map, cell) in drawn_spawns() {
        fs::write(folder.join("map.tmx"), &map).unwrap();
        // The rasterizer reads no templates.
        run(
            &folder,
            "tiled",
            &["--export-map", "--detach-templates", "tmx", "map.tmx", "flat.tmx"],
        );
        run(&folder, "tmxrasterizer", &["flat.tmx", "drawn.png"]);
        let (width, pixels) = decode_png(&fs::read(folder.join("drawn.png")).unwrap());
        let lit: Vec<usize> = (0..pixels.len()).filter(|&at| pixels[at] != [0; 3]).collect();
        let middle = |axis: &dyn Fn(&usize) -> usize| {
            (lit.iter().map(axis).min().unwrap() + lit.iter().map(axis).max().unwrap()) / 2 / 8
        };
        assert_eq!((middle(&|at| at % width) as u8, middle(&|at| at / width) as u8), cell, "{map}");

        run(&folder, "tiled", &["--export-map", "json", "map.tmx", "map.json"]);
        let saved = crate::read_with("tmj", fs::read(folder.join("map.json")).unwrap(), &options).0;
        assert_eq!(saved.spawns, [tilemap::Cell::new(cell.0.into(), cell.1.into())], "{map}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_each_map_as_we_expect() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled-art");
    for (path, bytes) in files() {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), bytes).unwrap();
    }
    let files = files().into_iter().map(|(path, bytes)| (path.into(), bytes)).collect();
    let options = ImportOptions { files, ..Default::default() };
    for (map, expected) in drawn_maps() {
        fs::write(folder.join("map.tmx"), &map).unwrap();
        run(&folder, "tmxrasterizer", &["--no-smoothing", "map.tmx", "drawn.png"]);
        let (width, theirs) = decode_png(&fs::read(folder.join("drawn.png")).unwrap());
        let (our_width, ours) = decode_png(&png(expected));
        // It makes room for a layer's offset.
        let theirs: Vec<_> =
            theirs.chunks(width).flat_map(|row| &row[..our_width]).copied().collect();
        assert_eq!(theirs, ours, "{map}");

        run(&folder, "tiled", &["--export-map", "json", "map.tmx", "map.json"]);
        let saved = crate::read_with("tmj", fs::read(folder.join("map.json")).unwrap(), &options).0;
        assert_eq!(drawn(&saved), expected, "{map}");
    }
}

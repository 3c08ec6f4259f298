//! Tests of the formats crate. Those of recognition and the command are in tests/api and tests/cli.

mod consoles;
mod editors;
mod empty_cells;
mod gbmb;
mod images;
mod layouts;
mod listings;
mod pictures_in;
mod properties;
mod raw;
mod raw_cells;
mod samples;
mod tiled_art;
mod tiled_itself;
mod tiled_objects;
mod tiled_play;
mod tiled_tiles;

use formats::{ExportOptions, Format, ImportOptions, Refusal, Report};
use scene::Scene;

fn try_read(
    format: &str,
    bytes: impl AsRef<[u8]>,
    options: &ImportOptions,
) -> (Result<Scene, Refusal>, Report) {
    formats::import(Format::find(format, "").unwrap(), bytes.as_ref(), options)
}

/// The scene, and the notes as one text.
fn read_with(format: &str, bytes: impl AsRef<[u8]>, options: &ImportOptions) -> (Scene, String) {
    let (scene, report) = try_read(format, bytes, options);
    (scene.unwrap(), report.notes.join("\n"))
}

fn read(format: &str, bytes: impl AsRef<[u8]>) -> (Scene, String) {
    read_with(format, bytes, &ImportOptions::default())
}

fn refusal(format: &str, bytes: impl AsRef<[u8]>) -> Refusal {
    try_read(format, bytes, &ImportOptions::default()).0.unwrap_err()
}

fn write(format: &str, scene: &Scene, options: &ExportOptions) -> formats::Export {
    formats::export(Format::find(format, "").unwrap(), scene, options).unwrap()
}

fn rows(scene: &Scene) -> Vec<&[u8]> {
    scene.level.rows().collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

//! Other programs' map files, against the cells that public readers find in them.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use formats::{Format, ImportOptions, Report, import};
use scene::Scene;
use serde::Deserialize;

use crate::Tally;

type Verdict = Result<(), Box<dyn Error>>;

/// A file, a level or a layer in `expected.json`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Expected {
    format: String,
    name: String,
    width: usize,
    height: usize,
    cells: Vec<i64>,
    flips: Vec<(usize, u8)>,
    firstgids: Vec<i64>,
    layers: Vec<String>,
    layer_types: Vec<String>,
    first_tile_layer: Option<Box<Expected>>,
    first_intgrid_layer: Option<Box<Expected>>,
    levels: Vec<Expected>,
    chars: usize,
    tile_size: Option<(u8, u8)>,
    tiles: Option<Vec<u32>>,
}

pub fn run_folder(folder: &Path) -> Result<Tally, String> {
    let (index, mut tally) = (folder.join("expected.json"), Tally::default());
    if !folder.exists() {
        return Ok(tally);
    }
    let files: BTreeMap<String, Expected> = (fs::read(&index).map_err(|error| error.to_string()))
        .and_then(|bytes| serde_json::from_slice(&bytes).map_err(|error| error.to_string()))
        .map_err(|cause| format!("{}: {cause}", index.display()))?;
    for (name, expected) in &files {
        let path = folder.join(name);
        let verdict = match expected.format.as_str() {
            "tiled" => tiled(&path, expected),
            "ldtk" => expected.levels.iter().try_for_each(|level| ldtk(&path, level)),
            "ctm" => charpad(&path, expected),
            other => Err(format!("unknown format {other}").into()),
        };
        match verdict {
            Ok(()) => tally.passed += 1,
            Err(cause) => {
                println!("maps/{name}: {cause}");
                tally.failed += 1;
            }
        }
    }
    println!("maps: {tally}");
    Ok(tally)
}

fn read(
    path: &Path,
    format: &str,
    mut options: ImportOptions,
) -> Result<(Scene, Report), Box<dyn Error>> {
    let (format, bytes) = (Format::find(format, "format")?, fs::read(path)?);
    for name in import(format, &bytes, &options).1.missing {
        if let Ok(bytes) = fs::read(path.with_file_name(&name)) {
            options.files.insert(name, bytes);
        }
    }
    let (scene, report) = import(format, &bytes, &options);
    Ok((scene.map_err(|refusal| refusal.message)?, report))
}

/// Public readers give one layer's numbers, with no objects among them.
fn bare() -> ImportOptions {
    ImportOptions { bare: true, ..Default::default() }
}

fn same<T: PartialEq>(what: &str, found: T, expected: T) -> Verdict {
    if found == expected { Ok(()) } else { Err(format!("wrong {what}").into()) }
}

/// The expected cells count from `first`, and anything below that is empty.
fn check_cells(scene: &Scene, layer: &Expected, first: i64) -> Verdict {
    let in_use: BTreeSet<i64> = layer.cells.iter().map(|n| n - first).filter(|&n| n >= 0).collect();
    let empty = in_use.last().map_or(0, |highest| highest + 1);
    let numbers: Vec<i64> =
        layer.cells.iter().map(|&n| if n < first { empty } else { n - first }).collect();
    let is_renumbered = numbers.iter().any(|&number| number > 255);
    let id = |&number: &i64| {
        if is_renumbered { in_use.range(..number).count() } else { number as usize }
    };
    let size = (scene.level.width().into(), scene.level.height().into());
    same("size", size, (layer.width, layer.height))?;
    let found = scene.level.cells().iter().map(|&id| usize::from(id));
    same("cells", found.collect::<Vec<_>>(), numbers.iter().map(id).collect())
}

fn tiled(path: &Path, expected: &Expected) -> Verdict {
    let is_xml = path.extension().is_some_and(|ending| ending == "tmx");
    let (scene, report) = read(path, if is_xml { "tmx" } else { "tmj" }, bare())?;
    let layer = expected.first_tile_layer.as_ref().ok_or("no layer is expected")?;
    let layers = expected.layers.iter().zip(&expected.layer_types);
    let tile_layers = layers.filter(|(_, kind)| *kind == "tilelayer").map(|(name, _)| name);
    same("layers", report.layers.iter().collect::<Vec<_>>(), tile_layers.collect())?;
    let flips = report.notes.iter().find_map(|note| note.strip_prefix("dropped the flip of "));
    let flips = flips.and_then(|rest| rest.split(' ').next()?.parse().ok());
    same("count of flips", flips.unwrap_or(0), layer.flips.len())?;
    check_cells(&scene, layer, expected.firstgids.iter().copied().min().unwrap_or(1))
}

fn ldtk(path: &Path, level: &Expected) -> Verdict {
    let options = |layer| ImportOptions { level: Some(level.name.clone()), layer, ..bare() };
    let (scene, report) = read(path, "ldtk", options(None))?;
    let default = level.first_intgrid_layer.as_ref().or(level.first_tile_layer.as_ref());
    check_cells(&scene, default.ok_or("no layer is expected")?, 0)?;
    let Some(layer) = &level.first_tile_layer else { return Ok(()) };
    let automatic = format!("{} (tiles)", layer.name);
    let name = if report.layers.contains(&automatic) { automatic } else { layer.name.clone() };
    check_cells(&read(path, "ldtk", options(Some(name)))?.0, layer, 0)
}

fn charpad(path: &Path, expected: &Expected) -> Verdict {
    let (scene, _) = read(path, "ctm", ImportOptions::default())?;
    let sheet = &scene.sheet;
    same("count of characters", sheet.characters.len(), 8 * expected.chars)?;
    same("tile size", (sheet.tile_width, sheet.tile_height), expected.tile_size.unwrap_or((1, 1)))?;
    same("tiles", sheet.definitions.concat(), expected.tiles.clone().unwrap_or_default())?;
    check_cells(&scene, expected, 0)
}

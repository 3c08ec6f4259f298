//! Our own `.map`. `docs/formats.md` gives its bytes, and `fixtures/frozen` holds samples.

use scene::{SIZE_LIMIT, Scene};
use tilemap::Level;

use crate::canvas::cut;
use crate::export::Writing;
use crate::import::{Cure, Reading, Refusal};

// The legend reference.
const STANDARD_LEGEND: u8 = 0;
const OWN_LEGEND: u8 = 1;

/// As for what a link expands to.
const MAX_METADATA: usize = 2 * 1024 * 1024;

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let refusal = |cause: &str| {
        let advice = "If another program wrote it, try --from mapmaker or --from bin";
        Cure::From.of(format!("this is not a whole Tilescope map: {cause}. {advice}"))
    };
    let &[width, height, version, legend, ref rest @ ..] = bytes else {
        return Err(refusal("it ends within its header"));
    };
    let (wide, high, rest) = match (version, rest) {
        (1, _) => (0, 0, rest),
        (2, [wide, high, rest @ ..]) => (*wide, *high, rest),
        (2, _) => return Err(refusal("it ends within its header")),
        _ => {
            return Err(refusal(&format!(
                "its version is {version}, and this Tilescope reads 1 or 2"
            )));
        }
    };
    let [width, height] = [[width, wide], [height, high]].map(u16::from_le_bytes);
    let (cells, metadata) = (rest.split_at_checked(usize::from(width) * usize::from(height)))
        .ok_or_else(|| refusal(&format!("it ends within its {width} × {height} tiles")))?;
    let level = Level::new(width, height, cells.into())
        .ok_or_else(|| refusal(if cells.is_empty() { "a side is 0" } else { SIZE_LIMIT }))?;
    let fields = match metadata.split_first_chunk() {
        None if metadata.is_empty() => metadata,
        Some((&length, fields)) if u32::from_le_bytes(length) as usize == fields.len() => fields,
        _ => return Err(refusal("what follows the tiles has the wrong length")),
    };
    if fields.len() > MAX_METADATA {
        return Err(refusal("its metadata is past the limit of 2 MB"));
    }
    let scene = Scene::unpack_around(&level, fields)
        .map_err(|error| error.message.replace("this link", "this map's metadata"))?;
    if legend != legend_reference(&scene) {
        return Err(refusal("it lacks the legend that it refers to"));
    }
    cut(scene, reading)
}

fn legend_reference(scene: &Scene) -> u8 {
    if scene.has_own_legend() { OWN_LEGEND } else { STANDARD_LEGEND }
}

pub fn write(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let (scene, level) = (writing.scene, &writing.scene.level);
    let [[width, wide], [height, high]] = [level.width(), level.height()].map(u16::to_le_bytes);
    let mut bytes = vec![width, height, scene.version() as u8, legend_reference(scene)];
    if scene.version() > 1 {
        bytes.extend([wide, high]);
    }
    bytes.extend(level.cells());
    let fields = scene.pack_without_tiles();
    if fields.len() > MAX_METADATA {
        return Err("this scene's metadata is past a map's limit of 2 MB: write json".into());
    }
    if !fields.is_empty() {
        bytes.extend((fields.len() as u32).to_le_bytes());
        bytes.extend(fields);
    }
    let shapes = (0..=255).filter(|id| level.cells().contains(id)).count();
    let usual = [
        ("columns", level.width().into(), 22..=128),
        ("rows", level.height().into(), 13..=255),
        ("bytes", bytes.len(), 0..=8192),
        ("different tiles", shapes, 0..=64),
    ];
    for (noun, count, range) in usual.iter().filter(|(_, count, range)| !range.contains(count)) {
        let (low, high) = (range.start(), range.end());
        writing.note(format!(
            "the deck's usual range is {low}–{high} {noun}, and this map has {count}"
        ));
    }
    Ok(bytes)
}

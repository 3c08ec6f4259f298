//! LDtk projects, and their separate level files.

mod layers;
mod schema;

use std::collections::BTreeMap;

use scene::{Scene, quoted};

use self::layers::Stacker;
use self::schema::{Field, Kind, Layer, Part};
use crate::about::About;
use crate::art::{Gallery, colour_of};
use crate::canvas::{Rectangle, set_cell_size, window};
use crate::import::{Cure, Reading, Refusal, text_of};
use crate::json::{check_object_count, parse};
use crate::stacks::Stacks;

const KIND: &str = "LDtk file";
const MAX_OBJECTS: usize = 1_000_000;

/// A layer's values, or else its tiles.
#[derive(Clone, Copy)]
struct Offer<'a> {
    layer: &'a Layer<'a>,
    is_grid: bool,
}

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let project = parse_part(text_of(bytes)?)?;
    let in_worlds = project.worlds.iter().flat_map(|world| &world.levels);
    let mut levels: Vec<&Part> = project.levels.iter().chain(in_worlds).collect();
    if project.layer_instances.is_some() {
        levels.push(&project);
    }
    let level =
        levels[reading.choose_level(levels.iter().map(|l| l.identifier.clone()).collect())?];
    let external;
    let level = match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(path)) => {
            let missing = format!(
                "level {} is in the file {path}, which is missing",
                quoted(&level.identifier)
            );
            external = parse_part(reading.file(path).ok_or(Cure::Files.of(missing))?)
                .map_err(|refusal| format!("{path}: {}", refusal.message))?;
            &external
        }
        _ => level,
    };
    read_level(level, &project, reading)
}

fn read_level(level: &Part, project: &Part, reading: &mut Reading) -> Result<Scene, Refusal> {
    let layers = level.layer_instances.as_deref().unwrap_or_default();
    let fields = level.field_instances.iter();
    let fields = fields.filter_map(|Field { name, value }| Some((&**name, &*value.as_ref()?.0)));
    let about = About::read(fields, reading);
    let mut gallery = Gallery::default();
    let paths = layers.iter().filter(|it| it.has_tiles()).filter_map(|it| it.image.clone());
    let is_drawn = !reading.options.bare && gallery.has_any(&paths.collect::<Vec<_>>(), reading);
    let (base, chosen) = choose(layers, is_drawn, reading)?;
    let map = Rectangle::sized(base.layer.width as usize, base.layer.height as usize);
    let side = base.layer.cell_pixels.get();
    let mut stacks = Stacks::new(window(map, reading)?, [side.into(); 2], gallery);
    stacks.background = colour_of(&level.background);
    let (definitions, has_gravity) = (&project.defs, about.has_gravity());
    let mut stacker = Stacker { stacks, definitions, base: base.layer, has_gravity, is_drawn };
    for &Offer { layer, is_grid } in &chosen {
        let is_base = std::ptr::eq(layer, base.layer) && is_grid == base.is_grid;
        // A layer's values say what it does, and the tiles that they bring are only scenery.
        let is_automatic = layer.kind != Kind::Tiles && !is_grid && !is_base;
        let name =
            if is_automatic { format!("{} (automatic)", layer.name) } else { layer.name.clone() };
        let place = stacker.stacks.add_layer(&name);
        if is_grid {
            stacker.add_grid(layer, place)?;
        } else {
            stacker.add_tiles(layer, (place, is_base), reading)?;
        }
    }
    stacker.stacks.mark_by_layer(has_gravity, reading);
    let mut left_out = Vec::new();
    for layer in layers.iter().rev().filter(|layer| layer.kind == Kind::Entities) {
        left_out.extend(stacker.add_entities(layer, reading)?);
    }
    left_out.sort();
    left_out.dedup();
    reading.leave_out("entity name", &left_out);
    reading.leave_out("field", &about.unknown);
    let described = if base.is_grid { stacker.values_of(base.layer) } else { BTreeMap::new() };
    let mut scene = stacker.stacks.into_scene(described, reading)?;
    scene.name = level.identifier.clone();
    set_cell_size(&mut scene, [side as usize; 2], reading);
    about.apply(&mut scene);
    Ok(scene)
}

fn parse_part(text: &str) -> Result<Part<'_>, Refusal> {
    check_object_count(text, MAX_OBJECTS)?;
    parse(text, KIND)
}

/// The layer whose cells are the level's, and all that are read, from the back. An IntGrid layer
/// with automatic tiles is on offer twice.
fn choose<'a>(
    layers: &'a [Layer<'a>],
    is_drawn: bool,
    reading: &mut Reading,
) -> Result<(Offer<'a>, Vec<Offer<'a>>), Refusal> {
    let (mut offers, mut names) = (Vec::new(), Vec::new());
    for layer in layers.iter().filter(|layer| layer.kind != Kind::Entities) {
        let is_grid = layer.kind == Kind::IntGrid;
        offers.push(Offer { layer, is_grid });
        names.push(layer.name.clone());
        if is_grid && layer.has_tiles() {
            offers.push(Offer { layer, is_grid: false });
            names.push(format!("{} (tiles)", layer.name));
        }
    }
    if offers.is_empty() && reading.report.levels.len() > 1 {
        return Err(
            Cure::Level.of("this level has no layer with tiles: choose another with --level")
        );
    }
    let default = offers.iter().position(|offer| offer.is_grid).unwrap_or(0);
    let may_stack = is_drawn && offers.len() > 1;
    if let Some(chosen) = reading.choose_layers(names, default, may_stack)? {
        return Ok((offers[chosen], vec![offers[chosen]]));
    }
    let (shown, hidden): (Vec<Offer>, Vec<Offer>) =
        offers.iter().rev().partition(|offer| offer.is_grid || offer.layer.is_visible());
    reading.leave_out("hidden layer", &hidden.iter().map(|it| &it.layer.name).collect::<Vec<_>>());
    Ok((offers[default], shown))
}

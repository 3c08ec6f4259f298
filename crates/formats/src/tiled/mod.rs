//! Tiled's maps. TMX and TMJ are read into one tree, and written from one.

mod cells;
mod images;
mod layers;
mod library;
mod node;
mod object;
mod places;
mod project;
mod tilesets;
mod write;
mod xml;
mod xml_writer;

use scene::{Scene, quoted};

use self::layers::{Layer, layers_of};
use self::library::Library;
use self::node::{Node, Point};
use self::places::Places;
use self::tilesets::Tilesets;
pub use self::write::{write_tmj, write_tmx};
use crate::about::About;
use crate::art::{Gallery, colour_of};
use crate::canvas::{Rectangle, set_cell_size, window};
use crate::import::{Cure, MAX_BYTES, Reading, Refusal, text_of};
use crate::marks::Marks;
use crate::stacks::Stacks;

pub fn read_tmx(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    read(xml::parse(text_of(bytes)?)?, reading)
}

pub fn read_tmj(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    read(node::parse(text_of(bytes)?)?, reading)
}

fn read(mut map: Node, reading: &mut Reading) -> Result<Scene, Refusal> {
    match map.kind.as_str() {
        "map" | "" => {}
        kind @ ("tileset" | "template") => {
            return Err(format!("this is a Tiled {kind}: open the map that uses it").into());
        }
        other => return Err(Cure::From.of(format!("this is {}, not a Tiled map", quoted(other)))),
    }
    map.tilesets.iter_mut().for_each(Node::sort_tiles);
    let (map, layers) = (&map, layers_of(&map)?);
    let of_kind = |kind| layers.iter().copied().filter(move |it: &Layer| it.node.kind == kind);
    let properties = map.properties.0.iter().map(|it| (it.name.as_str(), it.value.0.as_str()));
    let mut about = About::read(properties, reading);
    let has_gravity = about.has_gravity();
    let objects = of_kind("objectgroup").flat_map(|group| &group.node.objects);
    let library = Library::load(map, objects, reading)?;
    let is_square = matches!(map.orientation.as_str(), "orthogonal" | "");
    let cell = [map.tilewidth, map.tileheight].map(|side| i64::from(side as u16));
    let mut gallery = Gallery::default();
    let is_drawn = is_square
        && !cell.contains(&0)
        && !reading.options.bare
        && images::any_given(map, &library, &mut gallery, reading);
    let chosen = choose(&of_kind("tilelayer").collect::<Vec<_>>(), is_drawn, has_gravity, reading)?;
    let mut stacks = Stacks::new(window_on(&chosen, reading)?, cell, gallery);
    stacks.background = colour_of(&map.backgroundcolor);
    let tilesets = Tilesets::read(map, &library, [is_drawn, has_gravity], reading);

    let origin = chosen[0].offset;
    let moved =
        |layer: Layer<'_>| Point { x: layer.offset.x - origin.x, y: layer.offset.y - origin.y };
    for &layer in &chosen {
        Layer { offset: moved(layer), ..layer }.stack(&tilesets, &mut stacks, reading)?;
        let is_unknown = |it: &&Node| Marks::stated(&it.name, &it.value.0, has_gravity).is_none();
        about
            .unknown
            .extend(layer.node.properties.0.iter().filter(is_unknown).map(|it| it.name.clone()));
    }
    stacks.mark_by_layer(has_gravity, reading);
    let mut places = Places::default();
    for group in of_kind("objectgroup") {
        places.add(Layer { offset: moved(group), ..group }, &tilesets, &mut stacks, reading)?;
    }
    let described = tilesets.described(&mut stacks.gallery, reading);
    let mut scene = stacks.into_scene(described, reading)?;
    scene.regions = places.into_regions(reading);

    let images: Vec<&str> = of_kind("imagelayer").map(|layer| layer.node.name.as_str()).collect();
    reading.leave_out("image layer", &images);
    if is_square {
        set_cell_size(&mut scene, cell.map(|side| side as usize), reading);
    } else {
        let orientation = quoted(&map.orientation);
        reading.note(format!("the map is {orientation}, and was read as a square grid"));
    }
    if origin.x != 0.0 || origin.y != 0.0 {
        reading.note("left out the layer's offset");
    }
    reading.leave_out("property name", &about.unknown);
    about.apply(&mut scene);
    Ok(scene)
}

/// One layer or, where there are pictures to show it, all that count. There is at least one.
fn choose<'a>(
    layers: &[Layer<'a>],
    is_drawn: bool,
    has_gravity: bool,
    reading: &mut Reading,
) -> Result<Vec<Layer<'a>>, Refusal> {
    let names = layers.iter().map(|layer| layer.node.name.clone()).collect();
    let (counted, others): (Vec<Layer>, Vec<Layer>) =
        layers.iter().partition(|layer| layer.counts(has_gravity));
    let may_stack = is_drawn && layers.len() > 1 && !counted.is_empty();
    Ok(match reading.choose_layers(names, 0, may_stack)? {
        Some(chosen) => vec![Layer { is_visible: true, ..layers[chosen] }],
        None => {
            let hidden = others.iter().filter(|it| !it.is_visible).map(|it| &it.node.name);
            reading.leave_out("hidden layer", &hidden.collect::<Vec<_>>());
            counted
        }
    })
}

fn window_on(layers: &[Layer], reading: &mut Reading) -> Result<Rectangle, Refusal> {
    let each = layers.iter().map(|layer| cells::bounds(layer.node));
    let bounds = each.clone().fold(cells::bounds(layers[0].node), Rectangle::union);
    let window = window(bounds, reading)?;
    if (bounds.x, bounds.y) != (0, 0) {
        reading
            .note(format!("the map is infinite; its cell {}, {} became 0, 0", bounds.x, bounds.y));
    }
    let area = |it: Rectangle| it.width.saturating_mul(it.height);
    let cells = each.fold(0, |sum: i64, it| sum.saturating_add(area(it).max(area(window))));
    if layers.len() > 1 && cells > MAX_BYTES as i64 / 4 {
        return Err(
            Cure::Layer.of("the layers expand past the limit of 32 MB: choose one with --layer")
        );
    }
    Ok(window)
}

//! Fills the gaps in a convention.

use cpu::Cpu;
use machine::Machine;
use program::{Context, Field};
use scene::{Convention, Scene};
use tilemap::{Edges, Map};

use super::{Own, symbols};
use crate::Request;
use crate::listing::hex;

/// In a convention, the place that leaves the choice to the search.
pub const ANY: &str = "any";

pub fn is_any(place: &Option<String>) -> bool {
    place.as_deref().is_some_and(|text| text.trim_ascii().eq_ignore_ascii_case(ANY))
}

pub fn arguments_of(convention: &mut Convention) -> [&mut Option<String>; 2] {
    let Convention { column, row, x, y, .. } = convention;
    if x.is_some() { [x, y] } else { [column, row] }
}

/// What was asked for, then what the user's routine has, and then the CPU's habits. Only an argument
/// of one byte is left as [`ANY`].
pub fn completed(
    scene: &Scene,
    machine: &Machine,
    request: &Request,
    own: Option<&Own>,
) -> Convention {
    let told = &request.convention;
    let mut all = own.map_or_else(Convention::default, |own| own.convention.clone());
    if told.column.is_some() || told.x.is_some() {
        let Convention { column, row, x, y, .. } = told.clone();
        all = Convention { column, row, x, y, ..all };
    }
    if told.texts()[5..10].iter().any(|place| place.is_some()) {
        let Convention { tile, address, offset, property, blocked, .. } = told.clone();
        all = Convention { tile, address, offset, property, blocked, ..all };
    }
    let any = || Some(String::from(ANY));
    if all.column.is_none() && all.x.is_none() {
        (all.column, all.row) = (any(), any());
    }
    if all.texts()[5..10].iter().all(|place| place.is_none()) {
        all.tile = any();
    }
    let label = |told: &Option<String>, own: &Option<String>| {
        told.as_deref()
            .or(own.as_deref())
            .map(program::bare_label)
            .filter(|it| symbols::is_plain(it))
            .map(String::from)
    };
    all.valid = told.valid.clone().or(all.valid);
    all.entry = label(&told.entry, &all.entry).or(Some("lookup".into()));
    all.map = label(&told.map, &all.map).filter(|name| name != "MAP");
    (all.setup, all.define) = (Vec::new(), told.define.clone());
    if request.through_context {
        return through_context(scene, machine, all);
    }

    let cpu = machine.cpu;
    let [byte, word, offset, other] = [
        ["A", "X", "X", "B"],
        ["A", "CELL.w", "X:A", "X"],
        ["A", "HL", "HL", "E"],
        ["A", "HL", "HL", "E"],
        ["D0.b", "A0", "D0", "D1.b"],
    ][cpu as usize];
    let second = if all.tile.is_some() { other } else { byte };
    let Convention { tile, address, offset: distance, property, blocked, valid, .. } = &mut all;
    let blocks = if valid.is_some() { byte } else { "flag.C" };
    // As a comparison leaves the carry, where the rest of the routine can keep it so.
    let exists = match cpu {
        Cpu::Mos6502 => "!flag.C",
        Cpu::M68000 => "D2.b",
        _ => "flag.C",
    };
    for (place, usual) in [
        (tile, byte),
        (address, word),
        (distance, offset),
        (property, second),
        (blocked, blocks),
        (valid, exists),
    ] {
        *place = if is_any(place) { Some(usual.into()) } else { place.take() };
    }

    let (takes_pixels, geometry) = (all.x.is_some(), scene.geometry);
    let words = [["X", "U"], ["ACROSS.w", "DOWN.w"], ["DE", "BC"], ["DE", "BC"], ["D0.w", "D1.w"]]
        [cpu as usize];
    for (axis, place) in
        arguments_of(&mut all).into_iter().enumerate().filter(|(_, place)| is_any(place))
    {
        let cells = i32::from([scene.level.width(), scene.level.height()][axis]);
        let [first, end] = match takes_pixels {
            true => [0, cells].map(|cell| geometry.first_pixel(axis, cell)),
            false => [0, cells].map(|cell| cell + geometry.origin_cell(axis)),
        };
        let is_byte = if first < 0 { first >= -128 && end <= 128 } else { end <= 256 };
        *place = match cpu {
            Cpu::M68000 if is_byte && geometry.edges != Edges::Refuse => {
                Some(["D0.b", "D1.b"][axis].into())
            }
            Cpu::M68000 if end > 0xFFFF => Some(["D0", "D1"][axis].into()),
            _ if is_byte && cpu != Cpu::M68000 => continue,
            _ => Some(words[axis].into()),
        };
    }
    all
}

/// The places of `tile_get`, which the six strategies share.
fn through_context(scene: &Scene, machine: &Machine, asked: Convention) -> Convention {
    let is_wide = Map { geometry: scene.geometry, ..Map::new(&scene.level, Vec::new()) }.is_wide();
    let context = Context { cpu: machine.cpu, address: machine.context, is_wide };
    let [column, row, tile, valid] =
        [Field::Column, Field::Row, Field::Tile, Field::Valid].map(|field| {
            let bytes = context.field(field);
            Some(hex(bytes.start) + if bytes.len() > 1 { ".w" } else { "" })
        });
    Convention { entry: asked.entry, column, row, tile, valid, ..Convention::default() }
}

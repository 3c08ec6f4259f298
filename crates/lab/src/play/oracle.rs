//! Asks the routines a game's collision questions.

use game::Effect;
use judge::{Bench, Call, Output};
use tilemap::{BLOCKING, Edges, Map, Query, Routine, Verdict};

use crate::Stop;

/// A cell's tile and that tile's property byte. `None` is a refusal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub tile: Option<u8>,
    pub property: Option<u8>,
}

impl Reading {
    pub(super) fn in_map(map: &Map, [x, y]: [i32; 2]) -> Reading {
        let tile = map.cell_of(Query::pixel(x, y)).and_then(|cell| map.get(cell));
        Reading { tile, property: tile.and_then(|tile| map.property(tile)) }
    }

    pub fn effect(self) -> Effect {
        Effect::of(self.property)
    }
}

/// An answer, and how the CPU came by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sighting {
    pub reading: Reading,
    /// The call that looked in the map. None where the reference answered.
    pub first: Option<Call>,
    /// Of that call, and of `tile_property` after it.
    pub cycles: u32,
    pub stop: Option<Stop>,
}

/// `None` for a cell outside the level, if the lookup knows no edges or cannot be told of it.
pub fn query(bench: &Bench, [x, y]: [i32; 2]) -> Option<Query> {
    let (rig, calling) = (&bench.rig, bench.calling(Routine::Pixel));
    let (pixel, geometry) = (Query::pixel(x, y), &rig.level.geometry);
    let knows_edges = calling.gives(Output::Valid) || geometry.edges != Edges::Refuse;
    (knows_edges || rig.level.cell_of(pixel).is_some()).then_some(())?;
    let [column, row] = pixel.position(geometry)?;
    let is_in_reach = bench.is_lookup() || x.max(y) <= i16::MAX.into();
    let takes_pixels = calling.routine == Routine::Pixel && is_in_reach;
    let query = if takes_pixels { pixel } else { Query::get(column, row) };
    let holds = |axis, at| {
        let [lowest, highest] = calling.reach(rig, axis);
        (lowest..=highest).contains(&at)
    };
    (!bench.is_lookup() || holds(0, query.across) && holds(1, query.down)).then_some(query)
}

/// A game leaves anything in the registers, and only a lookup's convention says which count.
pub fn junk(bench: &Bench) -> u32 {
    if bench.is_lookup() { bench.calls as u32 } else { 0 }
}

/// As a game would ask: for the tile under a world position, and then for that tile's property.
/// `watch` sees the bench after each call.
pub fn ask(
    bench: &mut Bench,
    pixel: [i32; 2],
    truth: Reading,
    watch: &mut dyn FnMut(&Bench),
) -> Option<Sighting> {
    let (query, mut seen) = (query(bench, pixel)?, Sighting::default());
    let mut call = |bench: &mut Bench, query| {
        let outcome = *bench.ask(query, junk(bench));
        watch(bench);
        seen.first.get_or_insert(outcome.call);
        seen.cycles += outcome.call.cycles;
        seen.stop = outcome.stop.map(|stop| Stop::of(&bench.rig, stop));
        let Call { answer, did, verdict, .. } = outcome.call;
        let misread = did.map(|read| read.value).filter(|_| verdict != Verdict::Right);
        (outcome.stop.is_none() && answer.valid != 0).then_some((answer.value, misread))
    };
    let Some((value, misread)) = call(bench, query) else { return Some(seen) };
    let (tile, property) = match bench.shown(query.routine) {
        _ if !bench.is_lookup() => {
            (Some(value), call(bench, Query::property(value)).map(|it| it.0))
        }
        Output::Property => (misread.or(truth.tile), Some(value)),
        Output::Blocked => {
            (misread.or(truth.tile), Some(truth.property.unwrap_or(0) & !BLOCKING | value))
        }
        _ => (Some(value), bench.reference.map.property(value)),
    };
    Some(Sighting { reading: Reading { tile, property }, ..seen })
}

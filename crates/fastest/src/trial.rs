//! Tries a routine as its user would: assembled from its text, and called by the judge.

use std::rc::Rc;

use judge::{Bench, Check, Depth};
use program::{Problem, Subject};
use runner::noise;
use scene::Scene;
use tilemap::Query;

use crate::listing::GAP;

/// Beside the corners, so many calls are anywhere.
const RANDOM_CALLS: u32 = 28;
/// About a millisecond.
const STEPS_PER_SLICE: u32 = 20_000;

/// What some calls of a routine took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    pub cycles: u32,
    /// The most that the machine's wait states add.
    pub waits: u32,
    /// Without gaps.
    pub bytes: u32,
}

/// Calls inside the level.
pub fn sample_queries(bench: &Bench) -> Vec<Query> {
    let calling = &bench.callings[0];
    let [across, down] = [0, 1].map(|axis| calling.inside(&bench.rig.level, axis));
    let within =
        |[first, last]: [i32; 2], key: u32| first + (noise(key) % (last - first + 1) as u32) as i32;
    let corners = across.into_iter().flat_map(|x| down.map(|y| (x, y)));
    let others = (0..RANDOM_CALLS).map(|key| {
        (if key % 2 == 0 { across[1] } else { within(across, key) }, within(down, key + 99))
    });
    corners
        .chain(others)
        .map(|(across, down)| Query { routine: calling.routine, across, down, tile: 0 })
        .collect()
}

/// None if it does not assemble, or a sample call fails.
pub fn glance(scene: &Scene) -> Result<Option<Timing>, Problem> {
    let subject = Subject::new(scene)?;
    let rig = Rc::new(subject.flat_own()?);
    let mut bench = Bench::strict(rig.clone(), subject.convention())?;
    let texts = Vec::from_iter(scene.sources.iter().flat_map(|source| source.text.lines()));
    let lines = rig.user().into_iter().flat_map(|unit| &unit.program.lines);
    let bytes = lines
        .filter(|line| !texts[line.number as usize - 1].ends_with(GAP))
        .map(|line| line.length)
        .sum();
    let mut timing = Timing { bytes, ..Timing::default() };
    for (query, junk) in sample_queries(&bench).into_iter().zip(0..) {
        bench.trail = Some(Vec::new());
        bench.rewind();
        let outcome = *bench.ask(query, junk % runner::JUNK_SEEDS);
        if !outcome.passed() || Some(rig.map.start) != scene.map_at {
            return Ok(None);
        }
        (timing.cycles, timing.waits) =
            (timing.cycles.max(outcome.call.cycles), timing.waits.max(bench.waits()));
    }
    Ok(Some(timing))
}

/// None unless every call of the domain was made, and was right.
pub async fn prove(scene: &Scene, on_progress: &dyn Fn(u32)) -> Option<Check> {
    let mut check = Check::new(scene, Depth::Usual).ok()?;
    while !check.advance(STEPS_PER_SLICE) && !check.has_failed() {
        on_progress(check.progress());
        pace::pause().await;
    }
    (!check.has_failed() && check.coverage.is_exhaustive()).then_some(check)
}

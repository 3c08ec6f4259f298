//! What a run found, as plain data.

use cpu::{Halt, Region};
use lab::{Mode, StopReason};
use program::Rig;
use serde::Serialize;
use tilemap::Routine;
use tsify::Tsify;

use crate::listing::Place;
use crate::value::Bytes;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    passed: bool,
    /// Who made the calls: the diagnostic in ROM, the runner in its place, or the runner for a
    /// lookup of the user's own, which has a result for each cell and no checks.
    #[tsify(type = "'rom' | 'calls' | 'lookup'")]
    mode: &'static str,
    /// What a cell's result is of.
    #[tsify(type = "'tile' | 'property' | 'blocked'")]
    shown: &'static str,
    width: u16,
    height: u16,
    /// The hand-written routines that ran, if any did. They may not be the scene's.
    #[tsify(type = "import('../document/document.js').Strategy | undefined")]
    strategy: Option<&'static str>,
    cells_per_byte: u32,
    /// Whether cells simply follow each other from the map's address, row by row.
    is_in_order: bool,
    /// Whether the context is the wide one.
    is_wide: bool,
    #[tsify(type = "import('../document/document.js').Edges")]
    edges: &'static str,
    /// Whether writes to the map are lost.
    is_in_rom: bool,
    map_at: u32,
    map_end: u32,
    /// Each is 0 where there is none.
    context_at: u32,
    results_at: u32,
    #[tsify(type = "Uint8Array")]
    results: Bytes,
    #[tsify(type = "Uint8Array")]
    expected: Bytes,
    /// Per result: 0 right, 1 wrong, 2 right by luck, 3 never stored.
    #[tsify(type = "Uint8Array")]
    verdicts: Bytes,
    /// Per result: 1 where it came from outside the map and its guard.
    #[tsify(type = "Uint8Array")]
    strays: Bytes,
    /// The first use of unmapped memory or of a port.
    unmapped: Option<Touch>,
    stop: Option<Stop>,
    steps: f64,
    cycles: f64,
    notes: Vec<String>,
}

impl Report {
    pub fn new(run: &lab::Run, report: lab::Report) -> Report {
        let rig = run.rig();
        Report {
            passed: report.passed(),
            mode: match run.mode {
                Mode::Rom => "rom",
                Mode::Calls => "calls",
                Mode::Lookup => "lookup",
            },
            shown: run.shown().name(),
            width: rig.level.width,
            height: rig.level.height,
            strategy: rig.strategy.map(|strategy| strategy.name()),
            cells_per_byte: cells_per_byte(rig),
            is_in_order: rig.stored.is_in_order(),
            is_wide: rig.level.is_wide(),
            edges: rig.level.geometry.edges.name(),
            is_in_rom: rig.is_read_only(),
            map_at: rig.map.start,
            map_end: rig.map.end,
            context_at: rig.context.map_or(0, |context| context.address),
            results_at: rig.diagnostic.as_ref().map_or(0, |diagnostic| diagnostic.results),
            results: Bytes(report.results),
            expected: Bytes(report.expected),
            verdicts: Bytes(report.verdicts.iter().map(|&verdict| verdict as u8).collect()),
            strays: Bytes(report.strays.iter().map(|&is_stray| is_stray.into()).collect()),
            unmapped: report.unmapped.map(|touch| Touch::new(rig, touch)),
            stop: report.stop.map(Stop::from),
            steps: report.steps as f64,
            cycles: report.cycles as f64,
            notes: rig.notes.clone(),
        }
    }
}

pub fn cells_per_byte(rig: &Rig) -> u32 {
    (8 / rig.stored.cell_bits()).max(1).into()
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    /// Its first call that went wrong, or else its first call.
    call: Call,
    /// The address of the byte that this call should have read or written.
    should: Option<u32>,
    /// What it did read or write.
    did: Option<Touch>,
    /// The cells, counted in row order, that `should` and `did` belong to. Where cells simply follow
    /// each other, `reached` may be outside the map.
    cell: Option<u32>,
    reached: Option<i32>,
    wrote: bool,
    /// None for a right call on plain bytes, whose sum needs no working out.
    #[cfg(feature = "inspect")]
    #[tsify(optional)]
    sums: Option<crate::inspect::diagnosis::Sums>,
}

impl Finding {
    #[cfg(feature = "inspect")]
    pub fn with_sums(self, sums: Option<crate::inspect::diagnosis::Sums>) -> Finding {
        Finding { sums, ..self }
    }

    pub fn new(
        rig: &Rig,
        lab::Finding { call, cell, did, reached, wrote }: lab::Finding,
    ) -> Finding {
        let (should, did) = (cell.and(call.should), did.map(|touch| Touch::new(rig, touch)));
        Finding {
            call: Call::new(rig, &call),
            should,
            did,
            cell,
            reached,
            wrote,
            #[cfg(feature = "inspect")]
            sums: None,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    #[tsify(type = "'tile_get' | 'tile_set' | 'tile_property' | 'tile_pixel8'")]
    routine: &'static str,
    /// The cell that it asks about, which may be outside the map. For pixels, the cell under them.
    column: i32,
    row: i32,
    tile: u8,
    /// For `tile_pixel8`, which a lookup of the user's own counts as if it takes pixels.
    x: i32,
    y: i32,
    valid: u8,
    /// The tile or property byte that it answered.
    value: u8,
    /// The first byte of the cell that it read, or the address that it answered with.
    address: Option<u32>,
    /// How many steps of the run came before it.
    first_step: f64,
    steps: u32,
    cycles: u32,
}

impl Call {
    pub fn new(rig: &Rig, call: &judge::Call) -> Call {
        let query = call.query;
        let [column, row] = query.position(&rig.level.geometry).unwrap_or_default();
        let [x, y] =
            if query.routine == Routine::Pixel { [query.across, query.down] } else { [0; 2] };
        Call {
            routine: query.routine.label(),
            column,
            row,
            tile: query.tile,
            address: call.address,
            x,
            y,
            valid: call.answer.valid,
            value: call.answer.value,
            first_step: call.first_step as f64,
            steps: call.steps,
            cycles: call.cycles,
        }
    }
}

/// One byte read or written.
#[derive(Serialize, Tsify)]
pub struct Touch {
    address: u32,
    value: u8,
    previous: u8,
    #[tsify(type = "'ram' | 'rom' | 'unmapped'")]
    region: &'static str,
    /// The instruction's line, and how many steps of its call came before it.
    place: Option<Place>,
    step: u32,
}

impl Touch {
    pub fn new(rig: &Rig, touch: runner::Touch) -> Touch {
        let runner::Touch { address, value, previous, region, pc, step } = touch;
        let region = match region {
            Region::Ram => "ram",
            Region::Rom => "rom",
            Region::Unmapped => "unmapped",
        };
        Touch { address, value, previous, region, place: rig.place(pc).map(Place::from), step }
    }
}

/// Why a run ended early.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    #[tsify(type = "'looping' | 'wild' | 'undocumented' | 'waiting' | 'exception' | 'derailed'")]
    reason: &'static str,
    /// The instruction to blame, and its line.
    address: u32,
    place: Option<Place>,
    /// Where a loop ends.
    last_line: Option<u32>,
    /// Where a wild jump went.
    target: Option<u32>,
    /// The opcode or the exception.
    name: Option<&'static str>,
}

impl From<lab::Stop> for Stop {
    fn from(stop: lab::Stop) -> Stop {
        let (mut last_line, mut target, mut name) = (None, None, None);
        let mut named = |reason, text| {
            name = Some(text);
            reason
        };
        let reason = match stop.reason {
            StopReason::Looping { last_line: line } => {
                last_line = Some(line);
                "looping"
            }
            StopReason::Wild { target: address } => {
                target = Some(address);
                "wild"
            }
            StopReason::Halted(Halt::Undocumented(text)) => named("undocumented", text),
            StopReason::Halted(Halt::Waiting(text)) => named("waiting", text),
            StopReason::Halted(Halt::Exception(text)) => named("exception", text),
            StopReason::Derailed => "derailed",
        };
        Stop {
            reason,
            address: stop.address,
            place: stop.place.map(Place::from),
            last_line,
            target,
            name,
        }
    }
}

//! A run's results, and what stands behind each.

use judge::{Call, Output};
use program::Rig;
use runner::Touch;
use tilemap::{Cell, Routine, Verdict};

use super::{Mode, Run};
use crate::Stop;

pub struct Report {
    /// As the diagnostic stored them in RAM, or as the calls answered.
    pub results: Vec<u8>,
    pub expected: Vec<u8>,
    pub verdicts: Vec<Verdict>,
    /// For each result, whether it was read from outside the map and its guard, which differs between machines.
    pub strays: Vec<bool>,
    /// The first use of unmapped memory or of a port.
    pub unmapped: Option<Touch>,
    pub stop: Option<Stop>,
    pub steps: u64,
    pub cycles: u64,
}

impl Report {
    /// Right values from right addresses.
    pub fn passed(&self) -> bool {
        self.stop.is_none() && self.verdicts.iter().all(|&verdict| verdict == Verdict::Right)
    }
}

/// What stands behind one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its first call that went wrong, or else its first.
    pub call: Call,
    /// The cell that this call should have read or written, counted in row order.
    pub cell: Option<u32>,
    /// What it read or wrote in place of that, or as that.
    pub did: Option<Touch>,
    /// The cell that `did` belongs to. Where cells simply follow each other, it may be outside the map.
    pub reached: Option<i32>,
    /// Whether `did` is a write.
    pub wrote: bool,
}

impl Run {
    /// Judges what has run so far, which is normally all of it.
    pub fn report(&mut self) -> Report {
        let (rig, table) = (&self.bench.rig, &mut self.table);
        if let Ok(diagnostic) = &rig.diagnostic {
            let stored = diagnostic.results..diagnostic.results + table.results.len() as u32;
            table.results = self.bench.runner.computer.bus.dump(stored);
        }
        let verdict = |result: usize| match self.mode {
            Mode::Lookup => self.calls.get(result).map_or(Verdict::Missing, |call| call.verdict),
            _ => table.verdict(result),
        };
        let guarded = rig.changeable();
        let guarded = guarded.start..guarded.end + u32::from(self.mode == Mode::Rom);
        let is_stray = |result: usize| {
            let behind = table.behind(result).filter(|behind| !behind.is_stray);
            let call = behind.map(|behind| &self.calls[behind.call as usize]);
            let read =
                call.filter(|call| call.query.routine != Routine::Set).and_then(|call| call.did);
            let known = [&rig.map, &rig.room, &rig.properties, &guarded];
            read.is_some_and(|read| known.iter().all(|range| !range.contains(&read.address)))
        };
        let all = 0..table.results.len();
        Report {
            results: table.results.clone(),
            expected: table.expected.clone(),
            verdicts: all.clone().map(verdict).collect(),
            strays: all.map(is_stray).collect(),
            unmapped: self.unmapped,
            stop: self.stop,
            steps: self.steps,
            cycles: self.cycles,
        }
    }

    /// For each cell in row order, where the CPU found it.
    pub fn addresses(&self) -> impl Iterator<Item = Option<u32>> {
        (0..self.table.script.cells).map(|cell| self.calls.get(cell)?.address)
    }

    /// What a cell's result is of.
    pub fn shown(&self) -> Output {
        self.bench.shown(Routine::Get)
    }

    pub fn finding(&self, result: usize) -> Option<Finding> {
        let (behind, rig) = (self.table.behind(result)?, self.rig());
        let call = self.calls[behind.call as usize];
        let is_stray = behind.is_stray || self.mode == Mode::Lookup && call.stray.is_some();
        let did = match call.query.routine {
            _ if is_stray => call.stray,
            Routine::Property => None,
            _ => call.did,
        };
        let own = rig.level.cell_of(call.query).filter(|_| call.should.is_some());
        Some(Finding {
            call,
            cell: own.map(|cell| cell.index(rig.level.width) as u32),
            did,
            reached: did.and_then(|touch| reached(rig, &call, own, touch)),
            wrote: is_stray || call.query.routine == Routine::Set,
        })
    }
}

/// The cell that an access stands for. Of several in one byte, a write shows which it meant, and a
/// read is taken to be of one that holds its answer.
fn reached(rig: &Rig, call: &Call, own: Option<Cell>, touch: Touch) -> Option<i32> {
    let (stored, level) = (&rig.stored, &rig.level);
    let index = |cell: Cell| cell.index(level.width) as i32;
    let is_own = Some(touch.address) == call.should;
    if is_own && (call.verdict == Verdict::Right || stored.cell_bits() >= 8) {
        return own.map(index);
    } else if rig.changes.is_some_and(|changes| changes.range().contains(&touch.address)) {
        return None;
    }
    let offset = touch.address.wrapping_sub(rig.cells_at());
    let flipped = touch.value ^ touch.previous;
    let fit = |(index, shift): (i32, u8)| {
        let is_meant = match flipped {
            0 => touch.value >> shift & stored.id_mask() == call.answer.value,
            _ => flipped >> shift & stored.id_mask() != 0,
        };
        (is_meant, Some(index) != own.map(|cell| cell.index(level.width) as i32))
    };
    let bits = i32::from(stored.cell_bits());
    let candidates: Vec<(i32, u8)> = if stored.is_in_order() || !extent::is_general() {
        let first = (offset as i32).wrapping_mul(8).div_euclid(bits);
        (0..(8 / bits).max(1))
            .map(|slot| (first + slot, (8 - bits * (slot + 1)).max(0) as u8))
            .collect()
    } else {
        sharers(rig, own, offset)
    };
    candidates.into_iter().rev().max_by_key(|&candidate| fit(candidate)).map(|found| found.0)
}

/// The cells that lie in a byte, each with its shift.
fn sharers(Rig { stored, level, .. }: &Rig, own: Option<Cell>, offset: u32) -> Vec<(i32, u8)> {
    let room = own.and_then(|cell| stored.room_of(cell));
    let cells = Cell::all(level.width, level.height).filter(|&cell| stored.room_of(cell) == room);
    let spots = cells.map(|cell| (cell.index(level.width) as i32, stored.spot(cell)));
    let holding = spots.filter(|(_, spot)| {
        offset.wrapping_sub(spot.offset) < u32::from(stored.cell_bits()).div_ceil(8)
    });
    holding.map(|(index, spot)| (index, spot.shift)).take(8).collect()
}

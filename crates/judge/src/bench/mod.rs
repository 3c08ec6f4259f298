//! A rig that can be called: the runner, the way to call it, and the reference beside it.

mod cell;
mod examine;
mod setup;
mod tour;
mod unsettled;
mod usage;
mod verdict;

use std::rc::Rc;

use cpu::Executed;
use machine::Computer;
use program::Rig;
use runner::{Place, Runner, SLICE_STEPS, Source};
use tilemap::{Cell, Query, Reference, Routine};

use crate::rules::Rules;
use crate::{Calling, Outcome};
pub use examine::Examined;
pub use usage::Usage;

/// What setting up and judging a call costs, in instructions.
const STEPS_PER_CALL: u64 = 20;

/// A call from the bench's first state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Case {
    pub query: Query,
    /// A second call, in the memory that the first has left. It is then the one that is judged.
    pub then: Option<Query>,
    /// How many calls of the tour come first.
    pub after: u32,
    /// The seed of what the registers hold.
    pub junk: u32,
    /// A tile put into the query's cell first.
    pub stored: Option<u8>,
    /// The context's highest ID, in place of the level's.
    pub highest: Option<u8>,
}

/// One call at its first instruction, for a timeline.
pub struct Replay {
    pub rig: Rc<Rig>,
    pub computer: Computer,
    pub outcome: Outcome,
}

pub struct Bench {
    pub rig: Rc<Rig>,
    pub runner: Runner,
    /// The context's four in the order of [`Routine::ALL`], or a lookup of the user's own.
    pub callings: Rc<[Calling]>,
    pub reference: Reference,
    /// Of the latest call.
    pub outcome: Outcome,
    /// Where someone wants it: every instruction that has run since they last emptied it.
    pub trail: Option<Vec<Executed>>,
    /// Calls made, and instructions run with an allowance for each call.
    pub calls: u64,
    pub work: u64,
    pub cycles: u64,
    /// The most cycles of one call.
    pub slowest: u32,
    /// Only for the context, on a bench that follows unknown state.
    rules: Option<Rules>,
    highest: Option<Place>,
    /// The cells that an overlay's list should hold. A write that was wrongly accepted takes an entry too.
    listed: Vec<Option<Cell>>,
    /// The routines that were called first.
    pub(crate) setup: Vec<u32>,
    /// Memory that is given. The set-up or an earlier call may have overwritten it.
    given: Vec<(Place, u32)>,
    /// Bytes that the set-up filled from something unknown, each with that.
    inherited: Vec<(u32, Source)>,
    /// Filled bytes that some call has changed. They are followed as unknown, but keep their values.
    remembered: Vec<u32>,
    /// A few of the level's tiles that give different answers.
    contrasts: Vec<u8>,
    /// An unknown that steered the set-up, and had too many values to try.
    pub(crate) untried: Option<Source>,
    /// After this much work, a call is repeated with only two values of what is unknown.
    pub(crate) thorough_until: u64,
    junk: u32,
    /// The query that was examined last.
    previous: Option<Query>,
    /// The last call that nothing unknown could reach: [`Runner::walks`], its routine and its `valid`.
    undoubted: Option<(u64, Routine, u8)>,
}

impl Bench {
    #[inline]
    pub fn calling(&self, routine: Routine) -> &Calling {
        Calling::among(&self.callings, routine)
    }

    /// Whether it calls a lookup with a convention of its own, and so has no context.
    #[inline]
    pub fn is_lookup(&self) -> bool {
        extent::is_general() && self.rig.context.is_none()
    }

    /// Makes one call in the memory that earlier ones have left.
    #[inline(never)]
    pub fn ask(&mut self, query: Query, junk: u32) -> &Outcome {
        self.enter(query, junk, &[]);
        self.complete();
        &self.outcome
    }

    /// Takes over a call that running code has just made. [`Bench::complete`] runs it.
    pub fn follow(&mut self, routine: Routine, caller: std::ops::Range<u32>) {
        let is_signed = self.rig.context.is_some_and(|context| context.is_wide);
        let [across, down, tile] =
            self.calling(routine).arguments.map(|place| place.map_or(0, |at| self.runner.get(&at)));
        let [across, down] =
            [across, down].map(|n| if is_signed { (n as i16).into() } else { n as i32 });
        self.outcome.call.query = Query { routine, across, down, tile: tile as u8 };
        self.runner.follow(caller);
    }

    /// Runs the call that has begun to its end, which the cycle limit keeps near, and judges it.
    #[inline]
    pub fn complete(&mut self) {
        loop {
            let is_over = self.runner.advance(SLICE_STEPS);
            if let Some(trail) = &mut self.trail {
                trail.extend_from_slice(self.runner.computer.bus.trail());
            }
            if is_over {
                break;
            }
        }
        self.calls += 1;
        self.cycles += u64::from(self.runner.trace().cycles);
        if extent::is_general() {
            self.slowest = self.slowest.max(self.runner.trace().cycles);
        }
        self.work += u64::from(self.runner.trace().steps) + STEPS_PER_CALL;
        self.judge();
    }

    /// What the machine's wait states add to the instructions in the trail.
    pub fn waits(&self) -> u32 {
        let bus = &self.runner.computer.bus;
        let waits = self.trail.iter().flatten().map(|executed| {
            let bytes = [0, 1, 2, 3].map(|byte| bus.peek(executed.address() + byte));
            self.rig.machine.wait_states(&bytes, executed.cycles())
        });
        waits.sum()
    }

    /// Goes back to the first state.
    #[inline]
    pub fn rewind(&mut self) {
        self.runner.rewind();
        self.reference.rewind();
        self.listed.clear();
    }

    /// `varied` gives values to some of what the call does not know.
    pub fn replay(&mut self, case: Case, varied: &[(Source, u32)]) -> Replay {
        self.begin(case, varied);
        self.replay_rest()
    }

    /// As [`Bench::ask`].
    pub fn replay_next(&mut self, query: Query, junk: u32) -> Replay {
        self.enter(query, junk, &[]);
        self.replay_rest()
    }

    fn replay_rest(&mut self) -> Replay {
        let computer = self.runner.snapshot();
        self.complete();
        Replay { rig: self.rig.clone(), computer, outcome: self.outcome }
    }

    #[inline(never)]
    fn attempt(&mut self, case: Case, varied: &[(Source, u32)]) {
        self.begin(case, varied);
        self.complete();
    }

    /// Goes to the first instruction of the call that a case is judged by.
    #[inline(always)]
    fn begin(&mut self, case: Case, varied: &[(Source, u32)]) {
        self.rewind();
        if case.after > 0 {
            self.tour_up_to(case);
        }
        if let Some(tile) = case.stored {
            self.store(case.query, tile);
        }
        self.set_highest(case.highest);
        if case.then.is_some() {
            self.ask(case.query, case.junk);
        }
        self.enter(case.then.unwrap_or(case.query), case.junk, varied);
    }

    #[inline(always)]
    fn enter(&mut self, query: Query, junk: u32, varied: &[(Source, u32)]) {
        let calling = Calling::among(&self.callings, query.routine);
        let [across, down] = calling.values(query);
        self.runner.prepare(junk);
        self.given.iter().for_each(|(place, value)| self.runner.put(place, *value));
        let values = [across, down, query.tile.into()];
        for (place, &value) in calling.arguments.iter().zip(&values) {
            if let Some(place) = place {
                self.runner.put(place, value as u32);
            }
        }
        for (source, value) in varied {
            self.runner.vary(source, *value);
        }
        self.runner.enter(calling.entry);
        (self.outcome.call.query, self.junk) = (query, junk);
    }

    /// A packed room has no byte of its own for a cell, and stays as it is.
    #[inline(never)]
    fn store(&mut self, query: Query, tile: u8) {
        let cell = self.reference.map.cell_of(query).filter(|_| self.rig.room.is_empty());
        let Some(cell) = cell else { return };
        let (stored, spot) = (&self.rig.stored, self.rig.stored.spot(cell));
        let address = self.rig.map.start + spot.offset + stored.id_byte();
        let others = self.runner.computer.bus.peek(address) & !(stored.id_mask() << spot.shift);
        self.runner.poke(address, others | tile << spot.shift);
        self.reference.put(cell, tile);
    }

    #[inline]
    fn set_highest(&mut self, highest: Option<u8>) {
        let Some(place) = &self.highest else { return };
        let (all, own) = (&self.rig.level.properties, &mut self.reference.map.properties);
        let count = highest.map_or(all.len(), |id| usize::from(id) + 1);
        if own.len() != count {
            own.clear();
            own.extend_from_slice(&all[..count]);
        }
        if let Some(highest) = highest {
            self.runner.put(place, highest.into());
        }
    }
}

//! Proves one call: that its answer follows the cell's own bits, that nothing unknown can change
//! it, and that it leaves nothing behind that spoils the next call.

use runner::{Place, Source, Sources, Touch};
use tilemap::{Form, Routine, Verdict};

use super::{Bench, Case};
use crate::diagnosis::symbol;
use crate::{BreachKind, Call, Outcome, Output, Trial};

/// Up to this many unknown bits, every value is tried.
const MOST_BITS_TRIED: u32 = 8;
/// Otherwise each unknown byte gets these, and then some at random.
const LIKELY_VALUES: [u32; 2] = [0, 0xFF];
const VARIATIONS: u32 = 8;
/// The repeats of one call end after this many instructions, so that a page stays responsive.
const PATIENCE: u64 = 300_000;
/// What is unknown, but has no place through which to vary it.
const UNLISTED: &str = "a port or a hidden register";

pub struct Examined {
    /// The case's own call. It is lucky if it was right, but a repeat was not.
    pub call: Call,
    /// The case that shows the failure, if there is one, and the values that it gave to what is unknown.
    pub case: Case,
    pub varied: Vec<(Source, u32)>,
    /// Something unknown changed the outcome.
    pub is_unsettled: bool,
    /// The name of something unknown that may reach the result, and was not tried with every value.
    pub untried: Option<String>,
    /// It changed memory that later calls rely on, so it was tried before another call too.
    pub keeps_state: bool,
}

impl Examined {
    pub fn passed(&self) -> bool {
        self.call.verdict == Verdict::Right
    }
}

/// What must be the same whatever the unknown bits are.
fn gist(Outcome { call, mismatch, .. }: &Outcome) -> (Verdict, Option<u32>, Option<u32>) {
    (call.verdict, mismatch.map(|mismatch| mismatch.found), call.address)
}

impl Bench {
    /// Afterwards [`Bench::outcome`] is that of the call that shows the failure, if there is one.
    pub fn examine(&mut self, case: Case) -> Examined {
        self.attempt(case, &[]);
        self.conclude(case)
    }

    /// Makes a case's call. Returns whether that alone proves it; if not, [`Bench::conclude`] must follow.
    #[inline(always)]
    pub(crate) fn proves(&mut self, case: Case) -> bool {
        self.begin(case, &[]);
        self.complete();
        let is_proved = self.outcome.passed()
            && !self.keeps_state()
            && self.contrast().is_none()
            && self.is_beyond_doubt();
        if is_proved {
            self.previous = Some(case.query);
        }
        is_proved
    }

    /// For a call that passed. The same path leaves the same doubt, except about the byte that is set.
    #[inline(always)]
    fn is_beyond_doubt(&mut self) -> bool {
        let Outcome { call, expected, .. } = &self.outcome;
        let routine = call.query.routine;
        let path = Some((self.runner.walks(), routine, expected.answer.valid));
        if routine == Routine::Set || self.undoubted != path {
            self.undoubted = path.filter(|_| self.doubt().is_empty() && self.outcome.passed());
        }
        self.undoubted.is_some()
    }

    /// Repeats the call that has just been made, in the ways that it needs.
    #[inline(never)]
    pub(crate) fn conclude(&mut self, case: Case) -> Examined {
        let mut examined = Examined {
            call: self.outcome.call,
            case,
            varied: Vec::new(),
            is_unsettled: false,
            untried: None,
            keeps_state: self.keeps_state(),
        };
        let (contrast, previous) = (self.contrast(), self.previous.replace(case.query));
        if examined.keeps_state && self.remember() {
            self.attempt(case, &[]);
        }
        self.settle_doubt(&mut examined);
        let then = Some(previous.unwrap_or(case.query)).filter(|_| examined.keeps_state);
        let repeats = [
            contrast.map(|_| Case { stored: contrast, ..case }),
            then.map(|_| Case { then, ..case }),
        ];
        for repeat in repeats.into_iter().flatten() {
            if self.outcome.passed() {
                examined.case = repeat;
                self.attempt(repeat, &[]);
                self.settle_doubt(&mut examined);
            }
        }
        if !self.outcome.passed() {
            if examined.passed() {
                examined.call.verdict = Verdict::Lucky;
            }
        } else if examined.case.then.is_some() || contrast.is_some() {
            examined.case = case;
        }
        examined
    }

    /// All that a diagnosis needs of a case that has just been examined.
    pub fn trial(&mut self, examined: &Examined) -> Trial {
        let Examined { case, ref varied, .. } = *examined;
        let mut unknown =
            if examined.is_unsettled { self.culprits(case, varied) } else { Vec::new() };
        for source in &mut unknown {
            let cause = self.inherited.iter().rfind(|(at, _)| Some(*at) == source.address());
            *source = cause.map_or(*source, |cause| cause.1);
        }
        self.attempt(case, varied);
        self.doubt();
        let mut trial = Trial { case, varied: varied.clone(), unknown, ..self.last_trial() };
        if let Some(breach) =
            trial.outcome.breach.as_mut().filter(|b| b.kind == BreachKind::Register)
        {
            breach.pc = self.first_change(case, varied, breach.register).unwrap_or(breach.pc);
        }
        trial
    }

    /// The same of a call that was only asked or followed.
    pub fn last_trial(&self) -> Trial {
        let (trace, query) = (self.runner.trace(), self.outcome.call.query);
        Trial {
            case: Case { query, junk: self.junk, ..Case::default() },
            varied: Vec::new(),
            highest: (self.reference.map.properties.len() - 1) as u8,
            outcome: self.outcome,
            reads: trace.reads.clone(),
            writes: trace.writes.clone(),
            unknown: Vec::new(),
        }
    }

    /// Another tile for the cell, where its address alone does not show that the answer is the cell's.
    #[inline(always)]
    fn contrast(&self) -> Option<u8> {
        let (rig, Outcome { call, expected, .. }) = (&self.rig, &self.outcome);
        let (routine, stored) = (call.query.routine, &rig.stored);
        let needed = match stored.form {
            Form::Cells => stored.arrangement.cell_bytes(),
            Form::Blocks { .. } => stored.arrangement.cell_bytes() + 1,
            Form::Rooms { .. } => return None,
        };
        let reads = self.runner.trace().reads.iter().filter(|read| rig.map.contains(&read.address));
        let is_clear = || stored.cell_bits() >= 8 && reads.count() <= needed as usize;
        if expected.cell.is_none() || routine == Routine::Set || is_clear() {
            return None;
        }
        self.other_tile(routine, expected.answer.value)
    }

    /// One for which the routine must give another result.
    #[inline(never)]
    fn other_tile(&self, routine: Routine, tile: u8) -> Option<u8> {
        // A lookup's own table of properties may hold only the tiles that the level has.
        let calling = self.calling(routine);
        if !calling.gives(Output::Property) && !calling.gives(Output::Blocked) {
            return Some(tile ^ 1);
        }
        let shown = |tile| self.content(self.shown(routine), tile);
        self.contrasts.iter().copied().find(|&other| shown(other) != shown(tile))
    }

    /// Whether the call changed a byte that it found filled.
    #[inline]
    fn keeps_state(&self) -> bool {
        self.runner.trace().writes.iter().any(|write| self.is_lasting(write))
    }

    #[inline]
    fn is_lasting(&self, write: &Touch) -> bool {
        let (rig, at) = (&self.rig, &write.address);
        let was_filled = || rig.filled.iter().any(|range| range.contains(at));
        write.value != write.previous
            && rig.context.is_none_or(|context| !context.range().contains(at))
            && (!self.setup.is_empty() && !rig.map.contains(at) || was_filled())
    }

    /// Follows the filled bytes that the call changed: no proof covers a result that they reach.
    /// Returns whether any was new. Which room is unpacked is meant to last, and is left out.
    fn remember(&mut self) -> bool {
        let is_theirs = |pc| self.rig.user().is_some_and(|unit| unit.range().contains(&pc));
        let is_new = |write: &&Touch| {
            self.is_lasting(write)
                && (is_theirs(write.pc) && self.rig.room.is_empty())
                && !self.rig.map.contains(&write.address)
                && !self.remembered.contains(&write.address)
        };
        let found: Vec<Touch> = self.runner.trace().writes.iter().filter(is_new).copied().collect();
        let mut is_changed = false;
        for Touch { address, .. } in found {
            is_changed = true;
            if self.runner.follow_as_unknown(address) {
                self.remembered.push(address);
            }
        }
        is_changed
    }

    /// The sources that may be given other values.
    fn variable(&self, doubt: Sources) -> Vec<Source> {
        let is_free =
            |source: &Source| source.address().is_none_or(|at| !self.remembered.contains(&at));
        self.runner.sources(doubt).filter(is_free).collect()
    }

    /// What is unknown and may have changed the latest call's verdict.
    #[inline]
    fn doubt(&mut self) -> Sources {
        let (steering, call) = (self.runner.steering(), &self.outcome.call);
        let mut doubt = steering.branches;
        if self.outcome.stop.is_some() {
            return doubt;
        }
        for (output, place) in &self.calling(call.query.routine).results {
            if self.counts(*output) {
                doubt |= self.runner.reaching(place);
            }
        }
        if let Some(at) = call.should.filter(|_| call.query.routine == Routine::Set) {
            doubt |= self.runner.reaching(&Place::memory(self.rig.cpu(), at, 1));
        }
        // The context allows no write that could land anywhere.
        if steering.write.is_some() && doubt.is_empty() && !self.is_lookup() {
            let call = &mut self.outcome.call;
            call.stray = call.stray.or(steering.write);
            if call.verdict == Verdict::Right {
                call.verdict = Verdict::Lucky;
            }
            return doubt;
        }
        doubt | steering.writes
    }

    #[inline]
    fn settle_doubt(&mut self, examined: &mut Examined) {
        let doubt = self.doubt();
        if !doubt.is_empty() {
            self.vary(doubt, examined);
        }
    }

    /// Repeats a case with other values for what is unknown, until the outcome changes.
    #[cold]
    fn vary(&mut self, doubt: Sources, examined: &mut Examined) {
        let (case, first, until) = (examined.case, self.outcome, self.work + PATIENCE);
        let mut varied: Vec<_> =
            self.variable(doubt).into_iter().map(|source| (source, 0)).collect();
        let bits: u32 = varied.iter().map(|(source, _)| source.bits.count_ones()).sum();
        let tries_all = bits <= MOST_BITS_TRIED && doubt.is_complete();
        let mut untried = varied.first().map(|first| first.0).filter(|_| !tries_all);
        let mut is_complete = doubt.is_complete();
        for round in 0..if tries_all { 1 << bits } else { VARIATIONS } {
            if round >= 2 && self.work > until.min(self.thorough_until) {
                untried = varied.first().map(|first| first.0);
                break;
            }
            let mut rest = round;
            for (index, (source, value)) in varied.iter_mut().enumerate() {
                let random = (round + 8 * index as u32 + case.junk).wrapping_mul(0x9E37_79B1) >> 24;
                let likely = LIKELY_VALUES.get(round as usize).copied().unwrap_or(random);
                (*value, rest) =
                    (if tries_all { rest } else { likely }, rest >> source.bits.count_ones());
            }
            self.attempt(case, &varied);
            let doubt = self.doubt();
            if gist(&self.outcome) != gist(&first) {
                examined.is_unsettled = true;
                examined.varied = varied;
                if self.outcome.passed() {
                    self.outcome = first;
                    examined.varied.clear();
                }
                return;
            }
            // Another path can meet other unknowns, which were not tried.
            let is_new =
                |found: &Source| varied.iter().all(|(tried, _)| tried.place != found.place);
            untried = untried.or_else(|| self.runner.sources(doubt).find(is_new));
            is_complete &= doubt.is_complete();
        }
        self.outcome = first;
        let name = |source: Source| {
            source
                .address()
                .and_then(|at| symbol(&self.rig, at, 1))
                .unwrap_or_else(|| source.name())
        };
        let untried = untried.map(name).or_else(|| (!is_complete).then(|| UNLISTED.into()));
        examined.untried = examined.untried.take().or(untried);
    }

    /// The unknowns that change the outcome by themselves, or else all that may.
    fn culprits(&mut self, case: Case, varied: &[(Source, u32)]) -> Vec<Source> {
        self.attempt(case, varied);
        let doubt = self.doubt();
        let mut all = self.variable(doubt);
        if all.is_empty() {
            all.extend(varied.iter().map(|varied| varied.0));
        }
        let mut values: Vec<_> = all.iter().map(|&source| (source, 0)).collect();
        let until = self.work + PATIENCE;
        self.attempt(case, &values);
        let (plain, mut culprits) = (gist(&self.outcome), Vec::new());
        for (index, &source) in all.iter().enumerate() {
            let changes = [0xFF, 1].into_iter().any(|value| {
                values[index].1 = value;
                self.work < until && {
                    self.attempt(case, &values);
                    gist(&self.outcome) != plain
                }
            });
            values[index].1 = 0;
            culprits.extend(changes.then_some(source));
        }
        if culprits.is_empty() { all } else { culprits }
    }

    /// The first instruction of a call to change a register that must be kept.
    fn first_change(&mut self, case: Case, varied: &[(Source, u32)], name: &str) -> Option<u32> {
        let register = self.runner.computer.core.register_index(name)?;
        self.begin(case, varied);
        for _ in 0..PATIENCE / 30 {
            let is_over = self.runner.advance(1);
            if self
                .rules
                .as_ref()?
                .changes(&self.runner, case.junk)
                .any(|change| change.0 == register)
            {
                return Some(self.runner.trace().last_pc);
            } else if is_over {
                break;
            }
        }
        None
    }
}

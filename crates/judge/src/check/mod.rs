//! Calls a scene's routines with every argument of a domain, and says what that covered.

mod coverage;
mod level;
mod rounds;
mod survey;
mod sweep;
mod widths;

use std::rc::Rc;

use program::{Problem, Rig, Subject};
use runner::StopReason;
use scene::{Scene, Strategy};
use tilemap::{Routine, Verdict};

use crate::{Bench, Call, Case, Judgement, Replay, Series, Trial, diagnose};
pub use coverage::{Coverage, Domain, Hidden};
pub(crate) use level::lookup_sweeps;
use rounds::{Round, Shape};
pub(crate) use sweep::Sweep;
use widths::Widths;

/// Once a call has failed, the search for more evidence ends after this many instructions.
const PATIENCE: u64 = 6_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// Every argument of the level, and for routines that take any map, every width and every cell.
    #[default]
    Usual,
    /// Every width with every column and row, and every pixel of a level however many they are.
    Prove,
}

/// What a lookup of the user's own gave for a cell: its first call that failed, or else its first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellResult {
    pub value: u8,
    pub verdict: Verdict,
    pub address: Option<u32>,
}

struct Sitting {
    round: Round,
    bench: Bench,
    series: Series,
    /// The next is the last.
    sweeps: Vec<Sweep>,
    planned: u64,
    made: u64,
    /// How many calls of the tour have been made.
    toured: u32,
    /// The bench's work when the sweep in hand first failed.
    failed_at: Option<u64>,
}

pub struct Check {
    pub subject: Subject,
    pub coverage: Coverage,
    /// For a lookup of the user's own, in row order.
    pub cells: Vec<CellResult>,
    /// What each of those should be: a tile, its property byte, or whether it blocks.
    pub expected: Vec<u8>,
    /// The first size for which the source does not assemble, and why.
    pub unassembled: Option<([u8; 2], Problem)>,
    /// The calls that were kept, map by map.
    pub evidence: Vec<Series>,
    /// The scene's own level, unless it does not fit beside routines that take any map.
    pub own: Option<Rc<Rig>>,
    depth: Depth,
    /// The next is the last.
    rounds: Vec<Round>,
    round_count: usize,
    sitting: Option<Sitting>,
    widths: Option<Widths>,
    /// The highest tile ID that the maps can hold.
    top: u8,
    /// Instructions run on earlier maps.
    work: u64,
    cycles: u64,
    slowest: u32,
}

impl Check {
    pub fn new(scene: &Scene, depth: Depth) -> Result<Check, Problem> {
        let subject = crate::vetted(Subject::new(scene)?)?;
        let cpu = subject.cpu();
        if !subject.has_source()
            && scene.convention(cpu.id()).is_some_and(|own| own.entry.is_some())
        {
            return Err(["There is no ", cpu.id(), " source to find the lookup in."]
                .concat()
                .into());
        }
        let is_packed = !subject.has_source() && scene.strategy == Strategy::Packed;
        let takes_any_map = !subject.has_entry()
            && (scene.layout.is_plain() && !subject.level.is_wide())
            && (scene.formula.is_none() || subject.has_source());
        let own = match subject.flat_own() {
            Ok(rig) => Some(Rc::new(rig)),
            Err(problem) if !takes_any_map || is_packed => return Err(problem),
            Err(_) => None,
        };
        let mut rounds = Vec::from_iter(own.as_ref().map(|_| Round::Level));
        if takes_any_map {
            rounds.splice(..0, survey::shapes(cpu).map(Round::Survey));
            rounds.extend((1..=255).map(Round::Width));
        }
        rounds.reverse();
        let domain = match depth {
            _ if !takes_any_map => Domain::Level,
            Depth::Usual => Domain::EveryWidthAndCell,
            Depth::Prove => Domain::EveryCombination,
        };
        let mut check = Check {
            subject,
            coverage: Coverage::new(domain, own.is_some()),
            cells: Vec::new(),
            expected: Vec::new(),
            unassembled: None,
            evidence: Vec::new(),
            top: own.as_ref().filter(|_| is_packed).map_or(u8::MAX, |rig| rig.stored.id_mask()),
            own,
            depth,
            round_count: rounds.len(),
            rounds,
            sitting: None,
            widths: None,
            work: 0,
            cycles: 0,
            slowest: 0,
        };
        // A bad convention is bad input, and not a finding about some map.
        if let Some(rig) = check.own.clone().filter(|_| takes_any_map) {
            check.bench(rig)?;
        }
        check.next_round()?;
        Ok(check)
    }

    /// Checks a scene to the end.
    pub fn run(scene: &Scene, depth: Depth) -> Result<Check, Problem> {
        let mut check = Check::new(scene, depth)?;
        while !check.advance(u32::MAX) {}
        Ok(check)
    }

    /// The context's routines that are checked: the user's or, with no source, all of ours.
    pub fn routines(&self) -> &[Routine] {
        if self.subject.has_source() { self.subject.supplied() } else { &Routine::ALL }
    }

    /// Runs about `steps` more instructions, or prepares one more map. Returns whether it is over.
    pub fn advance(&mut self, steps: u32) -> bool {
        let Some(mut sitting) = self.sitting.take() else {
            let round = self.rounds.last().copied();
            if let Err(problem) = self.next_round() {
                let size = match round {
                    Some(Round::Survey(shape)) => [shape.width, shape.height],
                    Some(Round::Width(width)) => {
                        [width, self.widths.as_ref().map_or(1, |all| all.height(width))]
                    }
                    _ => [0; 2],
                };
                self.unassembled.get_or_insert((size, problem));
                self.coverage.is_complete = false;
            }
            return round.is_none();
        };
        let until = sitting.bench.work + u64::from(steps);
        while let Some(sweep) = sitting.sweeps.last_mut() {
            if sitting.bench.work >= until {
                self.sitting = Some(sitting);
                return false;
            }
            match sweep.next() {
                Some(case) => self.examine(&mut sitting, case),
                None => (_, sitting.failed_at) = (sitting.sweeps.pop(), None),
            }
        }
        if self.tour(&mut sitting, until) {
            self.end_round(sitting);
        } else {
            self.sitting = Some(sitting);
        }
        false
    }

    /// Goes on with the tour of the level, if the user's routine keeps state. Returns whether it is over.
    fn tour(&mut self, sitting: &mut Sitting, until: u64) -> bool {
        let routine = match self.subject.supplied() {
            _ if sitting.bench.is_lookup() => sitting.bench.callings[0].routine,
            [Routine::Get, ..] => Routine::Get,
            [.., Routine::Pixel] if !self.coverage.is_beyond_reach => Routine::Pixel,
            _ => return true,
        };
        let is_due = self.coverage.keeps_state && matches!(sitting.round, Round::Level);
        while is_due && sitting.series.failures == 0 && sitting.toured < sitting.bench.tour_length()
        {
            if sitting.bench.work >= until {
                return false;
            }
            if let Some(case) = sitting.bench.tour(routine, sitting.toured) {
                self.examine(sitting, case);
            }
            sitting.toured += 1;
        }
        true
    }

    /// How much is done, from 0 to 100.
    pub fn progress(&self) -> u32 {
        let done = (self.round_count - self.rounds.len()) as u64 * 100;
        let left = self
            .sitting
            .as_ref()
            .map_or(0, |now| 100 - (now.made * 100 / now.planned.max(1)).min(100));
        (done.saturating_sub(left) / self.round_count as u64) as u32
    }

    /// The cycles of all calls so far, with their repeats.
    pub fn cycles(&self) -> u64 {
        self.cycles + self.sitting.as_ref().map_or(0, |now| now.bench.cycles)
    }

    /// The most cycles of one call, on the maps that are done.
    pub fn slowest(&self) -> u32 {
        self.slowest
    }

    /// Whether a call has failed. The rest of the check then only looks for the mistake's name.
    pub fn has_failed(&self) -> bool {
        let in_hand = self.sitting.as_ref().map(|sitting| &sitting.series);
        self.evidence.iter().chain(in_hand).any(|series| series.failures > 0)
    }

    /// Leaves out all calls that are still to come, so that those made so far can be judged.
    pub fn cut_short(&mut self) {
        self.rounds.clear();
        self.coverage.is_complete = false;
        if let Some(sitting) = self.sitting.take() {
            self.end_round(sitting);
        }
    }

    /// Judges the calls made so far, which are normally all of them.
    pub fn judgement(&self) -> Judgement<'_> {
        diagnose(&self.evidence)
    }

    /// The call that shows the mistake.
    pub fn replay(&self) -> Option<Replay> {
        let (series, trial) = self.judgement().example?;
        Some(self.bench(series.rig.clone()).ok()?.replay(trial.case, &trial.varied))
    }

    /// Nearly every call is proved at once and not kept, so nothing of it is copied.
    #[inline(always)]
    fn examine(&mut self, sitting: &mut Sitting, case: Case) {
        let Sitting { bench, series, round, .. } = sitting;
        sitting.made += 1;
        if !bench.proves(case) || matches!(round, Round::Survey(_)) {
            return self.conclude(sitting, case);
        }
        self.coverage.calls += 1;
        if let Some((cell, _)) = bench.outcome.expected.cell.filter(|_| bench.is_lookup()) {
            self.note_cell(cell.index(bench.rig.level.width), &bench.outcome.call);
        }
        if matches!(round, Round::Level) && series.draws(true) {
            series.keep(Trial { case, ..bench.last_trial() });
        }
    }

    #[inline(never)]
    fn conclude(&mut self, sitting: &mut Sitting, case: Case) {
        let Sitting { bench, series, .. } = sitting;
        let examined = bench.conclude(case);
        self.coverage.count(&examined);
        let level = &bench.rig.level;
        // A call from outside may wrap or clamp onto a cell, but is not that cell's.
        let is_inside =
            bench.is_lookup() && bench.calling(Routine::Get).is_inside(level, case.query);
        if let Some(cell) = level.cell_of(case.query).filter(|_| is_inside) {
            self.note_cell(cell.index(level.width), &examined.call);
        }
        let has_passed = examined.passed();
        let is_endless = bench
            .outcome
            .stop
            .is_some_and(|stop| matches!(stop.reason, StopReason::Looping { .. }));
        match sitting.round {
            Round::Survey(_) => series.insist(bench.trial(&examined)),
            Round::Level if series.draws(has_passed) => series.keep(bench.trial(&examined)),
            Round::Level => {}
            Round::Width(_) if has_passed => {}
            Round::Width(_) => {
                // The same map is surveyed, so that there is more to name the mistake by than one call.
                series.insist(bench.trial(&examined));
                let rig = &bench.rig;
                let (width, height) = (rig.level.width as u8, rig.level.height as u8);
                let shape = Shape { width, height, map_at: rig.map.start };
                sitting.sweeps = vec![survey::cases(shape, self.routines(), self.top)];
                sitting.round = Round::Survey(shape);
            }
        }
        if !has_passed {
            self.give_up_if_due(sitting, is_endless);
        }
    }

    /// A lookup is called to the end, since every cell has a result. For the context, one mistake is enough.
    fn give_up_if_due(&mut self, sitting: &mut Sitting, is_endless: bool) {
        let (work, rounds) = (sitting.bench.work, self.rounds.len());
        let since = work - *sitting.failed_at.get_or_insert(work);
        let is_survey = matches!(sitting.round, Round::Survey(_));
        self.rounds.retain(|round| matches!(round, Round::Survey(_)));
        if is_endless || is_survey && self.work + work > PATIENCE {
            self.rounds.clear();
            sitting.sweeps.clear();
        } else if !sitting.bench.is_lookup() && !is_survey && since > PATIENCE / 4 {
            (_, sitting.failed_at) = (sitting.sweeps.pop(), None);
        } else if self.rounds.len() == rounds {
            return;
        }
        self.coverage.is_complete = false;
    }

    #[inline]
    fn note_cell(&mut self, index: usize, call: &Call) {
        let kept = &mut self.cells[index];
        let is_worse = match kept.verdict {
            Verdict::Missing => kept.address.is_none(),
            Verdict::Right => call.verdict != Verdict::Right,
            Verdict::Lucky => call.verdict == Verdict::Wrong,
            Verdict::Wrong => false,
        };
        if is_worse {
            *kept = CellResult {
                value: call.answer.value,
                verdict: call.verdict,
                address: call.address,
            };
        }
    }

    fn bench(&self, rig: Rc<Rig>) -> Result<Bench, Problem> {
        Bench::strict(rig, self.subject.convention())
    }
}

//! The search on one ground: its plans in order of promise, each scheduled and written out.

use std::rc::Rc;

use pace::pause;
use runner::Place;

use crate::answer::Candidate;
use crate::call::Call;
use crate::front::Front;
use crate::graph::Cost;
use crate::ground::Ground;
use crate::listing::{Listing, Routine, Syntax};
use crate::plan::{Plan, Planner, Start};
use crate::repertoire::{CARRY, Role};
use crate::schedule::{Effort, INSIST, Line, Outcome, POLISH, SKETCH, Schedule, Scheduler, ending};

/// Work is counted in the scheduler's states, so that a search ends alike on any computer. The first
/// answer is the quickest after this much.
const FIRST_WORK: u64 = 1_500;
/// With no routine yet, a round goes on past its share up to this much.
const MOST_WORK: u64 = 400_000;
/// The work between pauses.
const SLICE: u64 = 300;
/// What writing a routine out is worth, and what assembling and calling it is.
const WRITING: u64 = 20;
const TRYING: u64 = 200;

/// What is the same on every ground.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub call: &'a Call,
    pub syntax: Syntax,
    pub notes: &'a [String],
}

pub struct Round<'a> {
    brief: Brief<'a>,
    ground: Rc<Ground>,
    planner: Planner,
    scheduler: Scheduler,
    front: &'a mut Front,
    paused_at: u64,
}

impl<'a> Round<'a> {
    /// Does about `allowed` work, while the progress goes from one percentage to another.
    pub async fn run(
        brief: Brief<'a>,
        ground: &Rc<Ground>,
        front: &'a mut Front,
        allowed: u64,
        percents: [u64; 2],
    ) -> Result<(), String> {
        let mut planner =
            Planner::new(brief.call, &ground.level, &ground.stored, &ground.site).await?;
        let plans = planner.plans(brief.call, &ground.level, &ground.stored).await?;
        let scheduler = Scheduler::new(&planner.graph.repertoire, &planner.start);
        let mut round =
            Round { brief, ground: ground.clone(), planner, scheduler, front, paused_at: 0 };

        // Every plan that there is time for is sketched, and those that came closest are then polished.
        let mut close = Vec::new();
        for plan in &plans {
            let has_rival = round.limit(plan.floor.bytes) < u32::MAX;
            close.extend(
                round
                    .consider(plan, if has_rival { SKETCH } else { INSIST })
                    .map(|hope| (hope, plan)),
            );
            if round.scheduler.work
                > if round.front.is_empty() { MOST_WORK } else { allowed * 2 / 3 }
            {
                break;
            }
            round.pace(allowed, percents).await;
        }
        close.sort_by_cached_key(|(hope, _)| {
            i64::from(hope.cycles) - i64::from(round.limit(hope.bytes).min(1 << 16))
        });
        for (hope, plan) in close {
            if round.scheduler.work < allowed && hope.cycles < round.limit(hope.bytes) {
                round.consider(plan, POLISH);
                round.pace(allowed, percents).await;
            }
        }
        Ok(())
    }

    async fn pace(&mut self, allowed: u64, [from, to]: [u64; 2]) {
        let work = self.scheduler.work;
        if work >= FIRST_WORK {
            self.front.prove_first().await;
        }
        if work >= self.paused_at + SLICE {
            self.front.report(from + (to - from) * work.min(allowed) / allowed);
            self.paused_at = work;
            pause().await;
        }
    }

    fn limit(&self, bytes: u32) -> u32 {
        self.front.limit(&self.ground, bytes)
    }

    /// Gives what more effort might make of the plan, if there is any hope of that.
    fn consider(&mut self, Plan { goal, floor }: &Plan, effort: Effort) -> Option<Cost> {
        let all = &self.planner.graph.repertoire;
        let end = &all.forms[ending(all)];
        let (end, least) = (end.cycles, floor.bytes + end.code.len() as u32);
        let limit = self.limit(least).checked_sub(end)?;
        (floor.cycles < limit && least <= self.front.most_bytes).then_some(())?;
        // A sketch says little, so the hope lies between it and the estimate.
        match self.scheduler.schedule(
            &mut self.planner.graph,
            &self.planner.start,
            goal,
            limit,
            effort,
        ) {
            Outcome::Hopeless => None,
            Outcome::Open(estimate) => {
                Some(Cost { cycles: (estimate + estimate / 16).min(limit - 1) + end, bytes: least })
            }
            Outcome::Found(main) => {
                let bytes = self.write_out(&main, end)?;
                let cycles = (main.estimate.min(main.cycles) + main.cycles) / 2 + end;
                Some(Cost { cycles, bytes: bytes.saturating_sub(4).max(least) })
            }
        }
    }

    /// Gives the routine's bytes. `end` is the cycles of its return.
    fn write_out(&mut self, main: &Schedule, end: u32) -> Option<u32> {
        let (refusal, mut bytes) = (self.refusal(main)?, None);
        let Brief { call, syntax, notes } = self.brief;
        let [saves, restores] = self.saving(main, &refusal)?;
        let (all, kept) = (
            &self.planner.graph.repertoire,
            self.slots_of(&call.kept) | self.slots_of(&call.saved),
        );
        let end = saves
            .iter()
            .chain(&restores)
            .fold(end, |cycles, line| cycles + all.forms[line.form].cycles);
        let has_halves = self.roles(main).any(|role| role == Role::Fork);
        for taken in 0..1 + usize::from(has_halves) {
            let routine = Routine {
                main,
                refusal: &refusal,
                saves: &saves,
                restores: &restores,
                kept,
                chosen: self.chosen(main),
                taken,
            };
            let listing = Listing::new(&self.planner.graph, &routine, call, &self.ground.site)?;
            self.scheduler.work += WRITING;
            let cost = Cost { cycles: main.cycles + end, bytes: *bytes.insert(listing.bytes) };
            if cost.cycles < self.limit(cost.bytes) && cost.bytes <= self.front.most_bytes {
                self.scheduler.work += TRYING + self.ground.level.bytes.len() as u64 / 64;
                let (ground, notes) = (self.ground.clone(), notes.into());
                self.front.admit(
                    Candidate { listing, ground, syntax, cost, waits: 0, notes },
                    has_halves,
                );
            }
        }
        bytes
    }

    fn slots_of(&self, places: &[Place]) -> u64 {
        places
            .iter()
            .filter_map(|place| self.planner.slots(place))
            .flatten()
            .fold(0, |bits, slot| bits | 1 << slot)
    }

    /// The lines that put each register on the stack that must be saved, and those that take them off.
    fn saving(&self, main: &Schedule, refusal: &Schedule) -> Option<[Vec<Line>; 2]> {
        let all = &self.planner.graph.repertoire;
        let written = main
            .lines
            .iter()
            .chain(&refusal.lines)
            .fold(0, |bits, line| bits | all.forms[line.form].writes);
        let (mut left, mut lines) =
            (written & self.slots_of(&self.brief.call.saved), [Vec::new(), Vec::new()]);
        let slots = |form: usize| {
            all.operands[all.forms[form].inputs[0]]
                .slots()
                .into_iter()
                .fold(0u64, |bits, slot| bits | 1 << slot)
        };
        while left != 0 {
            let first = 1 << left.trailing_zeros();
            for (lines, role) in lines.iter_mut().zip([Role::Save, Role::Restore]) {
                let mut forms = all.with_role(role).flat_map(|it| all.operations[it].forms.clone());
                let form = forms.find(|&form| slots(form) & first != 0)?;
                lines.push(Line { form, ..Line::default() });
                left &= !slots(form);
            }
        }
        lines[1].reverse();
        Some(lines)
    }

    fn roles(&self, schedule: &Schedule) -> impl Iterator<Item = Role> {
        let all = &self.planner.graph.repertoire;
        schedule.lines.iter().filter_map(|line| {
            Some(all.operations.iter().find(|it| it.forms.contains(&line.form))?.role)
        })
    }

    /// The end for a cell outside the level. It may use the carry that every check leaves it.
    fn refusal(&mut self, main: &Schedule) -> Option<Schedule> {
        let checks = self
            .roles(main)
            .zip(&main.lines)
            .filter(|(role, _)| matches!(role, Role::Check { .. }));
        let values = &self.planner.graph.values;
        let mut passing =
            Vec::from_iter(checks.filter_map(|(_, line)| values.constant(line.carry?)));
        passing.dedup();
        let Planner { graph, refusal, .. } = &mut self.planner;
        let facts = match passing[..] {
            [] => return Some(Schedule::default()),
            [carry] => vec![(CARRY, graph.values.plain(1 - carry))],
            _ => Vec::new(),
        };
        match self.scheduler.schedule(
            graph,
            &Start { facts, ..Start::default() },
            refusal,
            u32::MAX,
            POLISH,
        ) {
            Outcome::Found(schedule) => Some(schedule),
            _ => None,
        }
    }

    /// The register in which each open argument is expected. One that is never looked at gets a spare one.
    fn chosen(&self, main: &Schedule) -> [Option<String>; 2] {
        let (all, mut chosen) = (&self.planner.graph.repertoire, [None, None]);
        let mut spare = self
            .scheduler
            .open_registers()
            .iter()
            .filter(|&&slot| main.needs.iter().all(|it| it.0 != slot));
        for &(axis, value) in &self.planner.start.anywhere {
            let slot = main
                .needs
                .iter()
                .find(|need| need.1 == value)
                .map(|need| &need.0)
                .or_else(|| spare.next());
            chosen[axis] = slot.and_then(|&slot| all.register_name(slot));
        }
        chosen
    }
}

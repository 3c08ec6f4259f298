//! How long it must still take to meet some demands: the steps behind them, and the moves to their slots.

use super::edges::{Edges, Local, Steps};
use super::{Scheduler, slots_in};
use crate::graph::Graph;
use crate::repertoire::{FLAGS, MOST_SLOTS, Repertoire, Usage};

/// Times are in quarters of a cycle, so that the bytes of a word can share one.
pub const QUARTERS: i32 = 4;
/// Out of reach.
pub const FAR: i32 = 1 << 24;

pub struct Estimate {
    /// For each value and slot, how much longer it takes to have it there than where it comes easiest.
    gaps: Vec<[i32; MOST_SLOTS]>,
    /// For each value, the steps that it takes to have it in a byte, and in a flag.
    behind: Vec<[Steps; 2]>,
    /// For each step, its least time with the moves of its operands.
    times: Vec<i32>,
    /// For each value, the steps that use it. They may share the move that brings it.
    users: Vec<Steps>,
    /// For each value, the slots in which it may be with no instruction of its own.
    gratis: Vec<u64>,
    /// For each constant, the steps that leave it in one of those.
    givers: Vec<Steps>,
}

/// With `is_shared`, a move's time is shared out among the bytes that it moves.
pub fn distances(all: &Repertoire, is_shared: bool) -> Vec<[i32; MOST_SLOTS]> {
    let count = all.places.len();
    let mut distances = vec![[FAR; MOST_SLOTS]; count];
    for form in &all.forms {
        for &(to, from) in &form.copies {
            let distance = &mut distances[usize::from(from)][usize::from(to)];
            let sharers = if is_shared { form.copies.len() } else { 1 };
            *distance = (*distance).min(form.cycles as i32 * QUARTERS / sharers as i32);
        }
    }
    for via in 0..count {
        distances[via][via] = 0;
        for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
            distances[from][to] =
                distances[from][to].min(distances[from][via] + distances[via][to]);
        }
    }
    distances
}

impl Estimate {
    /// Also files each edge under its purposes, unless it needs what cannot be had.
    pub fn new(edges: &mut Edges, graph: &Graph, scheduler: &Scheduler) -> Estimate {
        let count = edges.value_count();
        let (gaps, behind) = (vec![[FAR; MOST_SLOTS]; count], vec![[0; 2]; count]);
        let mut estimate = Estimate {
            gaps,
            behind,
            times: vec![0; edges.steps.len()],
            users: Vec::new(),
            gratis: vec![0; count],
            givers: vec![0; count],
        };
        let mut is_given = vec![false; count];
        let anywhere = edges
            .anywhere
            .iter()
            .flat_map(|&value| scheduler.open.iter().map(move |&slot| (slot, value)));
        let presets =
            graph.repertoire.variables.iter().filter(|(it, _)| it.usage == Usage::Constant);
        let constants = || (1..count as Local).filter(|&value| edges.is_constant(value));
        let presets = presets.flat_map(|&(_, slot)| constants().map(move |value| (slot, value)));
        for (slot, value) in edges.facts.iter().copied().chain(anywhere).chain(presets) {
            is_given[usize::from(value)] = true;
            estimate.gratis[usize::from(value)] |= 1 << slot;
            estimate.reach(
                &scheduler.distances[usize::from(edges.is_paired[usize::from(value)])],
                (slot.into(), value),
                0,
            );
        }

        let mut users = vec![0 as Steps; count];
        for (edge, position) in edges.all.iter().filter_map(|edge| Some((edge, edge.position?))) {
            let own = edge.needs.iter().filter(|_| edge.fused.is_none());
            own.for_each(|&(_, value)| users[usize::from(value)] |= 1 << position);
        }
        let mut first = 0;
        for group in edges.all.chunk_by(|a, b| a.position == b.position && a.position.is_some()) {
            let times = Vec::from_iter(group.iter().map(|edge| {
                let gap = |&(slot, value): &(u8, Local)| {
                    let gap = estimate.gap(slot.into(), value, Steps::MAX);
                    if gap >= FAR {
                        FAR
                    } else {
                        gap / users[usize::from(value)].count_ones().max(1) as i32
                    }
                };
                let moves =
                    if edge.line.turn.is_some() { 0 } else { edge.needs.iter().map(gap).sum() };
                let own =
                    (graph.repertoire.forms[edge.line.form].cycles + edge.delay) as i32 * QUARTERS;
                own + moves - edge.fused.map_or(0, |fused| estimate.times[fused])
            }));
            let least = group[0].position.and(times.iter().copied().min()).unwrap_or(0);
            let quickest = &group[times.iter().position(|&time| time == least).unwrap_or(0)];
            let mut steps = quickest
                .needs
                .iter()
                .fold(0, |steps, it| steps | estimate.behind(it.0.into(), it.1));
            if let Some(position) = quickest.position {
                steps |= 1 << position | quickest.fused.map_or(0, |fused| 1 << fused);
                estimate.times[position] = least;
            }
            for ((edge, time), index) in
                group.iter().zip(times).zip(first..).filter(|((_, time), _)| *time < FAR / 2)
            {
                let purposes = &edge.gives[..edge.purposes];
                let bytes =
                    purposes.iter().filter(|it| usize::from(it.0) >= FLAGS).count().max(1) as i32;
                for &(slot, value) in purposes {
                    edges.by_purpose.entry((slot, value)).or_default().push(index);
                    let is_flag = usize::from(slot) < FLAGS;
                    let behind = &mut estimate.behind[usize::from(value)][usize::from(is_flag)];
                    if *behind == 0 && (is_flag || !is_given[usize::from(value)]) {
                        *behind = steps;
                    }
                    // A second way to the same value has no time of its own in the sum.
                    let gap = if *behind == steps { time - least } else { time };
                    let distances =
                        &scheduler.distances[usize::from(edges.is_paired[usize::from(value)])];
                    estimate.reach(distances, (slot.into(), value), gap / bytes);
                }
                // A constant that a step leaves anyway may cost nothing.
                for &(slot, value) in &edge.gives[edge.purposes..] {
                    estimate.givers[usize::from(value)] |=
                        edge.position.map_or(0, |position| 1 << position);
                    estimate.gratis[usize::from(value)] |= 1 << slot;
                }
            }
            first += group.len();
        }
        for edge in edges.all.iter().filter(|edge| edge.line.turn.is_some()) {
            edge.gives
                .iter()
                .for_each(|&(_, value)| estimate.gratis[usize::from(value)] = u64::MAX);
        }
        Estimate { users, ..estimate }
    }

    fn reach(&mut self, distances: &[[i32; MOST_SLOTS]], (slot, value): (usize, Local), time: i32) {
        let gaps = &mut self.gaps[usize::from(value)];
        if time < gaps[slot] {
            for (gap, distance) in gaps.iter_mut().zip(distances[slot]) {
                *gap = (*gap).min(time + distance);
            }
        }
    }

    /// Whether a constant is for one step at most, and has to be loaded into this slot for that.
    pub fn is_lone(&self, slot: usize, value: Local) -> bool {
        self.gratis[usize::from(value)] >> slot & 1 == 0
            && self.users[usize::from(value)].count_ones() < 2
    }

    /// While these steps are still to be taken.
    #[inline]
    fn gap(&self, slot: usize, value: Local, steps: Steps) -> i32 {
        let value = usize::from(value);
        if self.givers[value] & steps != 0 && self.gratis[value] >> slot & 1 == 1 {
            0
        } else {
            self.gaps[value][slot]
        }
    }

    fn behind(&self, slot: usize, value: Local) -> Steps {
        self.behind[usize::from(value)][usize::from(slot < FLAGS)]
    }

    pub fn steps(&self, demands: &[Local], live: u64) -> Steps {
        slots_in(live).fold(0, |steps, slot| steps | self.behind(slot, demands[slot]))
    }

    /// `steps` are those behind the demands.
    #[inline]
    pub fn of(&self, demands: &[Local], live: u64, steps: Steps) -> i32 {
        let positions =
            slots_in(steps as u64).chain(slots_in((steps >> 64) as u64).map(|at| at + 64));
        let moves = slots_in(live).map(|slot| {
            let (gap, users) =
                (self.gap(slot, demands[slot], steps), self.users[usize::from(demands[slot])]);
            // The times of those that are still to come have their share of it already.
            match gap < FAR && users & steps != 0 && self.givers[usize::from(demands[slot])] == 0 {
                true => gap * (users & !steps).count_ones() as i32 / users.count_ones() as i32,
                false => gap,
            }
        });
        positions.map(|at| self.times[at]).chain(moves).fold(0, i32::saturating_add)
    }
}

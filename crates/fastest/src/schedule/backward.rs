//! The search for one plan's instructions, from its results back to its arguments.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::edges::{self, Edge, Edges, Local};
use super::estimate::{Estimate, FAR, QUARTERS};
use super::{Line, Schedule, Scheduler, slots_in, tidy};
use crate::graph::Graph;
use crate::repertoire::{FLAGS, MOST_SLOTS, Slot, Usage};

/// An estimate may be a little too high where two steps share a move. In quarters of a cycle.
const SLACK: i32 = 2 * QUARTERS;

type Demands = [Local; MOST_SLOTS];

#[derive(Clone)]
pub struct State {
    demands: Demands,
    /// A bit for each slot with a demand.
    live: u64,
    /// Of the instructions from here to the end, in quarters.
    time: i32,
    bytes: u32,
    /// The next state, and what leads to it.
    next: Option<(u32, Link)>,
}

#[derive(Clone, Copy)]
enum Link {
    Edge(usize),
    Move(usize),
}

pub struct Search<'a> {
    pub scheduler: &'a Scheduler,
    pub graph: &'a Graph,
    pub edges: &'a Edges,
    pub estimate: &'a Estimate,
}

/// The search ran out of effort.
pub struct Tired;

impl Search<'_> {
    /// The results as demands, and the cycles that meeting them is thought to take.
    pub fn last_state(&self) -> Option<(State, u32)> {
        let mut last = State { demands: [0; MOST_SLOTS], live: 0, time: 0, bytes: 0, next: None };
        demand(&mut last, &self.edges.goal)?;
        let steps = self.estimate.steps(&last.demands, last.live);
        let cycles = self.estimate.of(&last.demands, last.live, steps) / QUARTERS;
        Some((last, cycles as u32))
    }

    pub fn run(
        &self,
        last: State,
        (breadth, greed): (u16, i32),
        limit: i32,
        work: &mut u64,
    ) -> Result<Option<Schedule>, Tired> {
        let (mut states, mut queue, mut seen) =
            (Vec::new(), BinaryHeap::new(), FxHashMap::default());
        let (mut earlier, mut looked_at) = (vec![last], vec![0; self.edges.steps.len() + 1]);
        let mut has_dropped = false;
        loop {
            for state in earlier.drain(..) {
                let steps = self.estimate.steps(&state.demands, state.live);
                let depth = steps.count_ones() as usize;
                if looked_at[depth] >= breadth * if depth == 0 { 4 } else { 1 } {
                    has_dropped = true;
                    continue;
                }
                let rest = self.estimate.of(&state.demands, state.live, steps);
                let key = slots_in(state.live).fold(state.live, |key, slot| {
                    (key.rotate_left(13) ^ u64::from(state.demands[slot]))
                        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                });
                let cost = (state.time, state.bytes);
                if rest < FAR
                    && state.time + rest < limit + SLACK
                    && seen.get(&key).is_none_or(|&it| cost < it)
                {
                    seen.insert(key, cost);
                    queue.push(Reverse((
                        state.time + rest * greed,
                        rest,
                        state.bytes,
                        states.len() as u32,
                    )));
                    states.push((state, key, depth));
                }
            }
            let Some(Reverse((.., index))) = queue.pop() else {
                return if has_dropped { Err(Tired) } else { Ok(None) };
            };
            let (ref state, key, depth) = states[index as usize];
            if self.is_start(state) {
                return Ok(Some(self.unwind(&states, index)));
            }
            if looked_at[depth] >= breadth * if depth == 0 { 4 } else { 1 } {
                has_dropped = true;
            } else if seen[&key] == (state.time, state.bytes) {
                looked_at[depth] += 1;
                *work += 1;
                self.expand(state, index, &mut earlier);
            }
        }
    }

    fn expand(&self, state: &State, index: u32, earlier: &mut Vec<State>) {
        let forms = &self.graph.repertoire.forms;
        let mut wanted = slots_in(state.live);
        if let Some(before) = wanted.find_map(|slot| self.late_constant(state, index, slot)) {
            return earlier.push(before);
        }
        for slot in slots_in(state.live) {
            for &edge in self.edges.giving(slot as Slot, state.demands[slot]) {
                let before = self.before(state, &self.edges.all[edge]);
                earlier
                    .extend(before.map(|it| State { next: Some((index, Link::Edge(edge))), ..it }));
            }
            for &form in &self.scheduler.moves[slot] {
                let (own, mut needs) = (&forms[form], edges::Facts::new());
                let mut clobbered = own.writes & state.live;
                for &(to, from) in own.copies.iter().filter(|copy| state.live >> copy.0 & 1 == 1) {
                    needs.push((from, state.demands[usize::from(to)]));
                    clobbered &= !(1 << to);
                }
                let is_first = (own.writes & state.live).trailing_zeros() as usize == slot;
                if clobbered == 0 && is_first {
                    let mut before = self.without(state, own.writes, form, 0);
                    before.next = Some((index, Link::Move(form)));
                    earlier.extend(demand(&mut before, &needs).map(|_| before));
                }
            }
        }
    }

    /// A constant that nothing else can give or use is best loaded as late as it can be, which leaves
    /// its register free. Trying it at every earlier point too would multiply the states.
    fn late_constant(&self, state: &State, index: u32, slot: usize) -> Option<State> {
        let value = state.demands[slot];
        (self.edges.is_constant(value) && self.estimate.is_lone(slot, value)).then_some(())?;
        let forms = &self.graph.repertoire.forms;
        let time = |&edge: &usize| {
            (
                forms[self.edges.all[edge].line.form].cycles,
                forms[self.edges.all[edge].line.form].code.len(),
            )
        };
        let edge = self.edges.giving(slot as Slot, value).iter().copied().min_by_key(time)?;
        let before = self.before(state, &self.edges.all[edge])?;
        let others = slots_in(before.live)
            .filter(|&it| self.edges.is_constant(before.demands[it]) && it >= FLAGS);
        (others.count() == 0).then_some(State { next: Some((index, Link::Edge(edge))), ..before })
    }

    /// The state before an edge, if it disturbs nothing that is still wanted.
    fn before(&self, state: &State, edge: &Edge) -> Option<State> {
        let is_given = |slot: usize| edge.gives.contains(&(slot as Slot, state.demands[slot]));
        slots_in(edge.writes & state.live).all(is_given).then_some(())?;
        let mut before = self.without(state, edge.writes, edge.line.form, edge.delay);
        demand(&mut before, &edge.needs)?;
        if edge.precedes != 0
            && self.estimate.steps(&before.demands, before.live) & edge.precedes != 0
        {
            return None;
        }
        if edge.arms > 1 {
            // What follows a fork is there once for each arm, so the latest fork wins a tie.
            before.time += state.bytes as i32 / 2;
        }
        Some(before)
    }

    fn without(&self, state: &State, written: u64, form: usize, delay: u32) -> State {
        let (form, mut demands) = (&self.graph.repertoire.forms[form], state.demands);
        slots_in(written & state.live).for_each(|slot| demands[slot] = 0);
        let time = state.time + (form.cycles + delay) as i32 * QUARTERS;
        State {
            demands,
            live: state.live & !written,
            time,
            bytes: state.bytes + form.code.len() as u32,
            next: None,
        }
    }

    fn is_start(&self, state: &State) -> bool {
        let (edges, mut placed) = (self.edges, Vec::new());
        slots_in(state.live).all(|slot| {
            let (value, slot) = (state.demands[slot], slot as Slot);
            let is_preset = || {
                self.graph.repertoire.variable(slot).is_some_and(|it| it.usage == Usage::Constant)
            };
            if edges.facts.contains(&(slot, value)) || edges.is_constant(value) && is_preset() {
                return true;
            }
            let is_open = edges.anywhere.contains(&value) && self.scheduler.open.contains(&slot);
            let is_first = is_open && !placed.contains(&value);
            placed.extend(is_first.then_some(value));
            is_first
        })
    }

    fn unwind(&self, states: &[(State, u64, usize)], first: u32) -> Schedule {
        let (mut state, all) = (&states[first as usize].0, &self.graph.repertoire);
        let needs =
            slots_in(state.live).map(|slot| (slot as Slot, self.edges.value(state.demands[slot])));
        let mut schedule = Schedule { needs: needs.collect(), ..Schedule::default() };
        while let Some((next, link)) = state.next {
            state = &states[next as usize].0;
            let (line, delay) = match link {
                Link::Edge(edge) => {
                    let Edge { line, needs, delay, .. } = &self.edges.all[edge];
                    (
                        Line {
                            reads: needs.iter().fold(0, |bits, need| bits | 1 << need.0),
                            ..line.clone()
                        },
                        *delay,
                    )
                }
                Link::Move(form) => {
                    let moved = all.forms[form]
                        .copies
                        .into_iter()
                        .map(|(to, _)| state.demands[usize::from(to)]);
                    let result = moved
                        .take_while(|&it| it != 0)
                        .take(4)
                        .map(|it| self.edges.value(it))
                        .collect();
                    let reads =
                        all.forms[form].copies.iter().fold(0, |bits, copy| bits | 1 << copy.1);
                    (Line { form, result, reads, ..Line::default() }, 0)
                }
            };
            schedule.cycles += all.forms[line.form].cycles + delay;
            schedule.lines.push(line);
        }
        tidy::tidy(&mut schedule.lines, self.graph, state.live);
        schedule
    }
}

/// None if a slot is wanted for two values.
fn demand(state: &mut State, needs: &[(Slot, Local)]) -> Option<()> {
    for &(slot, value) in needs {
        let held = std::mem::replace(&mut state.demands[usize::from(slot)], value);
        (held == 0 || held == value).then_some(())?;
        state.live |= 1 << slot;
    }
    Some(())
}

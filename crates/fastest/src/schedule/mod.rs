//! Turns a plan into instructions: which form takes each step, in which registers, and in what order.
//!
//! The search runs backwards from the results. A state says which value must be in which slot, and
//! an instruction is tried only if it puts one of them there, so none is ever useless.

mod backward;
mod constants;
mod edges;
mod estimate;
mod tidy;

use crate::graph::{Graph, Number, Value};
use crate::plan::{Goal, Start};
use crate::repertoire::{MOST_SLOTS, Repertoire, Role, Slot};
use backward::Search;
use edges::Edges;
use estimate::{Estimate, QUARTERS};

/// How many states are looked at for each number of steps still to take, and how many times the
/// estimate counts. A try that finds nothing is followed by the next.
pub type Effort = &'static [(u16, i32)];
pub const SKETCH: Effort = &[(8, 1)];
/// For a plan that may be the only one of its size.
pub const INSIST: Effort = &[(8, 1), (20, 2), (100, 4)];
pub const POLISH: Effort = &[(160, 1), (40, 2)];

pub enum Outcome {
    Found(Schedule),
    /// It may beat the limit, but more effort is needed to tell. This many cycles are the estimate.
    Open(u32),
    Hopeless,
}

/// One form of a routine, and what it is there for.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub form: usize,
    pub step: Option<u32>,
    /// The step that its memory operand takes.
    pub fetch: Option<u32>,
    /// Its constant operand.
    pub number: Number,
    /// What it leaves in its output, or else in a flag.
    pub result: Number,
    pub carry: Option<Value>,
    /// A bit for each slot whose value it needs.
    pub reads: u64,
    /// It goes from one home's page to another's, which must then be the next.
    pub turn: Option<[usize; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    pub lines: Vec<Line>,
    /// What must be where at the start.
    pub needs: Vec<(Slot, Value)>,
    /// Without the return.
    pub cycles: u32,
    /// What the plan was thought to take.
    pub estimate: u32,
}

/// What is the same for every plan.
pub struct Scheduler {
    /// For each slot, the forms that copy another into it.
    moves: Vec<Vec<usize>>,
    /// From each slot to each, the least that copying takes: for a byte alone, and for one of a word.
    distances: [Vec<[i32; MOST_SLOTS]>; 2],
    /// The registers in which an argument of one byte may be asked for.
    open: Vec<Slot>,
    /// States looked at and edges built, as a measure of work.
    pub work: u64,
}

pub fn slots_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(slot)
    })
}

impl Scheduler {
    pub fn new(all: &Repertoire, start: &Start) -> Scheduler {
        let mut moves = vec![Vec::new(); all.places.len()];
        for (index, form) in all.forms.iter().enumerate() {
            form.copies.iter().for_each(|&(to, _)| moves[usize::from(to)].push(index));
        }
        let distances = [false, true].map(|is_shared| estimate::distances(all, is_shared));
        let bytes = all.operands.iter().filter(|it| it.slots().len() == 1).map(|it| it.slots()[0]);
        let is_free = |&slot: &Slot| {
            all.variable(slot).is_none() && start.facts.iter().all(|it| it.0 != slot)
        };
        let mut open = Vec::from_iter(bytes.filter(is_free));
        open.sort_unstable();
        open.dedup();
        Scheduler { moves, distances, open, work: 0 }
    }

    pub fn open_registers(&self) -> &[Slot] {
        &self.open
    }

    /// The quickest that it finds, unless that would take `limit` cycles or more.
    pub fn schedule(
        &mut self,
        graph: &mut Graph,
        start: &Start,
        goal: &Goal,
        limit: u32,
        effort: Effort,
    ) -> Outcome {
        let Some(mut edges) = Edges::new(graph, start, goal) else { return Outcome::Hopeless };
        let estimate = Estimate::new(&mut edges, graph, self);
        self.work += edges.all.len() as u64 / 8 + 10;
        let search = Search { scheduler: self, graph, edges: &edges, estimate: &estimate };
        let limit = limit.min(1 << 20) as i32 * QUARTERS;
        let Some((last, cycles)) = search.last_state() else { return Outcome::Hopeless };
        let mut work = 0;
        let found = effort
            .iter()
            .find_map(|&effort| search.run(last.clone(), effort, limit, &mut work).ok());
        self.work += work;
        match found {
            Some(Some(schedule)) => Outcome::Found(Schedule { estimate: cycles, ..schedule }),
            Some(None) => Outcome::Hopeless,
            None => Outcome::Open(cycles),
        }
    }
}

/// The form that returns.
pub fn ending(all: &Repertoire) -> usize {
    all.with_role(Role::Return).next().map_or(0, |operation| all.operations[operation].forms.start)
}

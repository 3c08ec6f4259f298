//! Proposes plans: which values to work out, from which, on the way from the arguments to the results.
//!
//! A plan names no instruction and no register. It has only steps that the graph has found
//! instructions for, and `schedule` chooses among those.

mod arguments;
mod arithmetic;
mod cells;
mod packed;
mod results;
mod routes;
mod sums;
mod tabled;
mod terms;

use rustc_hash::FxHashMap;
use tilemap::{Form, Map, Stored};

use crate::call::Call;
use crate::graph::{Anchor, Base, Cost, Graph, Node, Number, Span, Value, Word};
use crate::repertoire::{Mode, Probe, Repertoire, Slot};
use crate::site::Site;
use arguments::Axis;
pub use cells::most_blocks;
pub use routes::scramble;

/// What a routine must leave where.
pub type Goal = Vec<(Slot, Node)>;

pub struct Plan {
    pub goal: Goal,
    pub floor: Cost,
}

/// What a routine finds on entry.
#[derive(Clone, Default)]
pub struct Start {
    pub facts: Vec<(Slot, Value)>,
    /// Arguments, by their axis, that may be in whichever register suits.
    pub anywhere: Vec<(usize, Value)>,
}

pub struct Planner {
    pub graph: Graph,
    pub start: Start,
    /// What a routine must leave for a cell that is outside the level.
    pub refusal: Goal,
    /// The level's width and height.
    size: [u16; 2],
    map_label: String,
    /// A byte beside the map that a routine may overwrite.
    spare: Option<Base>,
    /// For reading 1, 2 and 4 bytes.
    modes: [Vec<Mode>; 3],
    /// The column and the row come first.
    sources: Vec<terms::Source>,
    cell_numbers: [Option<usize>; 2],
    /// Marks of the edge checks, and the registers that must be kept.
    duties: Goal,
    /// For a byte that is another with a mask, that other and the mask.
    unmasked: FxHashMap<Node, (Word, u32)>,
    results: FxHashMap<(arithmetic::Rule, Number, Number, usize), Number>,
    made: FxHashMap<(usize, Number, Anchor), Vec<Word>>,
    totals: FxHashMap<(Vec<Number>, Base, usize), Vec<Word>>,
    crossings: FxHashMap<(Number, Number, Vec<Base>), bool>,
}

impl Planner {
    pub async fn new(
        call: &Call,
        level: &Map,
        stored: &Stored,
        site: &Site,
    ) -> Result<Planner, String> {
        let mut repertoire = Repertoire::new(call.cpu, &call.variables, &call.places())?;
        let probe = Probe::study(&mut repertoire, site.map_at).await?;
        let axes = [0, 1].map(|axis| Axis::new(level, call, axis));
        let table_at = if let Form::Blocks { table_at, .. } = stored.form { table_at } else { 0 };
        let modes = [1, 2, 4].map(|bytes| repertoire.modes(bytes));
        let graph = Graph::new(
            repertoire,
            probe,
            arguments::sample(&axes),
            [site.map_at, site.map_at + table_at],
        );
        let (start, refusal, sources, cell_numbers, duties) = Default::default();
        let (unmasked, results, made, totals, crossings) = Default::default();
        let mut planner = Planner {
            graph,
            size: [level.width, level.height],
            map_label: call.map_label.clone(),
            spare: site.spare.map(|number| Base { anchor: Anchor::Map, number }),
            modes,
            start,
            refusal,
            sources,
            cell_numbers,
            duties,
            unmasked,
            results,
            made,
            totals,
            crossings,
        };
        for axis in [0, 1] {
            pace::pause().await;
            for mark in planner.take_argument(call, level, &axes, axis)? {
                let slot = planner.graph.values.at(&[planner.graph.value(mark)], Span::Nothing, 0);
                planner.duties.push((slot as Slot, mark));
            }
        }
        planner.keep(call);
        Ok(planner)
    }

    /// The likeliest come first: those whose floor is closest to the lowest of any plan as small.
    pub async fn plans(
        &mut self,
        call: &Call,
        level: &Map,
        stored: &Stored,
    ) -> Result<Vec<Plan>, String> {
        let mut plans = Vec::new();
        for (count, mut goal) in self.goals(call, level, stored).await?.into_iter().enumerate() {
            goal.extend_from_slice(&self.duties);
            let roots: Vec<Node> = goal.iter().map(|&(_, node)| node).collect();
            plans.extend(self.graph.floor(&roots).map(|floor| Plan { goal, floor }));
            if count % 512 == 0 {
                pace::pause().await;
            }
        }
        plans.sort_by_key(|plan| (plan.floor.bytes, plan.floor.cycles));
        let mut quickest = u32::MAX;
        let ranked = plans.into_iter().map(|plan| {
            quickest = quickest.min(plan.floor.cycles);
            ((plan.floor.cycles - quickest, plan.floor.cycles), plan)
        });
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_by_key(|(rank, _)| *rank);
        Ok(ranked.into_iter().map(|(_, plan)| plan).collect())
    }

    fn keep(&mut self, call: &Call) {
        for slot in
            call.kept.iter().filter_map(|place| self.slots(place)).flatten().collect::<Vec<_>>()
        {
            let known = self.start.facts.iter().rfind(|fact| fact.0 == slot).map(|fact| fact.1);
            let value = known.unwrap_or_else(|| {
                let zero = self.graph.values.plain(0);
                self.graph.values.unique(zero)
            });
            self.start.facts.push((slot, value));
            let kept = (slot, self.graph.given(value));
            self.duties.push(kept);
        }
    }
}

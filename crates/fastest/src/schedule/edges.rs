//! Every form that can take a step of one plan, with what it needs and gives in which slots.

use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

use super::Line;
use crate::graph::{Action, Graph, Number, Special, Tag, Value, Way};
use crate::plan::{Goal, Start};
use crate::repertoire::{CARRY, FLAGS, FORKED, Operand, Role, Slot};

/// A value by its number within one plan. 0 is none.
pub type Local = u8;
pub type Facts = ArrayVec<[(Slot, Local); 20]>;
/// A bit for each step of a plan, by its position.
pub type Steps = u128;

#[derive(Clone, Default)]
pub struct Edge {
    pub line: Line,
    pub needs: Facts,
    /// What it is there for comes first.
    pub gives: Facts,
    /// How many of those it is there for.
    pub purposes: usize,
    pub writes: u64,
    pub delay: u32,
    /// The positions of its step, and of a read that is its operand.
    pub position: Option<usize>,
    pub fused: Option<usize>,
    /// The steps that must come after it.
    pub precedes: Steps,
    pub arms: usize,
}

#[derive(Default)]
pub struct Edges {
    /// Those of constants come first, and then those of each step in turn.
    pub all: Vec<Edge>,
    pub steps: Vec<u32>,
    pub goal: Vec<(Slot, Local)>,
    pub facts: Vec<(Slot, Local)>,
    pub anywhere: Vec<Local>,
    /// For each value, whether it may move as part of a word.
    pub is_paired: Vec<bool>,
    /// Each with whether it is a constant.
    pub(super) values: Vec<(Value, bool)>,
    locals: FxHashMap<Value, Local>,
    pub by_purpose: FxHashMap<(Slot, Local), Vec<usize>>,
}

impl Edges {
    /// None if the plan is too large.
    pub fn new(graph: &mut Graph, start: &Start, goal: &Goal) -> Option<Edges> {
        let steps = graph.steps_of(&Vec::from_iter(goal.iter().map(|&(_, node)| node)));
        let mut edges = Edges { steps, values: vec![(0, false)], ..Edges::default() };
        let mut wanted = Vec::from_iter(goal.iter().map(|&(slot, node)| (slot, graph.value(node))));
        let marks = edges.steps.iter().filter_map(|&step| graph.steps[step as usize].mark);
        wanted.extend(marks.filter(|mark| mark.0 == FORKED));
        let bits = [0, 1].map(|bit| graph.values.plain(bit));
        let graph = &*graph;
        let mut numbers =
            Vec::from_iter(wanted.iter().map(|&(_, value)| Number::from_iter([value])));
        numbers.push(Number::from_iter([bits[1]]));
        numbers.push(Number::from_iter([bits[0]; 4]));
        for &step in &edges.steps {
            let step = &graph.steps[step as usize];
            numbers.push(step.output);
            numbers.extend(step.mark.map(|(_, value)| Number::from_iter([value])));
            match &step.action {
                Action::Compute(ways) => {
                    numbers.extend(ways.iter().flat_map(|way| way.inputs));
                    numbers.extend(ways.iter().map(|way| Number::from_iter(way.carry)));
                }
                Action::Fetch(fetch) => numbers.extend([fetch.pointer, fetch.index]),
                Action::Special(special) => {
                    numbers.extend(special.inputs.iter().map(|&it| Number::from_iter([it])));
                }
            }
        }
        numbers.sort_unstable();
        numbers.dedup();
        for &value in numbers.iter().flatten() {
            if !edges.locals.contains_key(&value) {
                edges.locals.insert(value, Local::try_from(edges.values.len()).ok()?);
                edges.values.push((value, graph.values.constant(value).is_some()));
            }
        }
        (edges.steps.len() <= Steps::BITS as usize).then_some(())?;
        let is_paired = |value| numbers.iter().any(|it| it.len() > 1 && it.contains(value));
        edges.is_paired = edges.values.iter().map(|(value, _)| is_paired(value)).collect();
        edges.goal = edges.known(wanted).collect();
        edges.facts = edges.known(start.facts.iter().copied()).collect();
        edges.anywhere = start
            .anywhere
            .iter()
            .filter_map(|(_, value)| edges.locals.get(value).copied())
            .collect();

        edges.add_constants(graph, &numbers, bits);
        for position in 0..edges.steps.len() {
            match &graph.steps[edges.steps[position] as usize].action {
                Action::Compute(ways) => {
                    ways.iter().for_each(|way| edges.add_way(graph, position, way))
                }
                Action::Fetch(_) => edges.add_fetch(graph, position),
                Action::Special(special) => edges.add_special(graph, position, special, bits),
            }
        }
        Some(edges)
    }

    pub fn value(&self, local: Local) -> Value {
        self.values[usize::from(local)].0
    }

    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    pub fn is_constant(&self, local: Local) -> bool {
        self.values[usize::from(local)].1
    }

    pub fn giving(&self, slot: Slot, value: Local) -> &[usize] {
        self.by_purpose.get(&(slot, value)).map_or(&[], Vec::as_slice)
    }

    /// Those whose values the plan has a use for.
    pub(super) fn known(
        &self,
        facts: impl IntoIterator<Item = (Slot, Value)>,
    ) -> impl Iterator<Item = (Slot, Local)> {
        facts.into_iter().filter_map(|(slot, value)| Some((slot, *self.locals.get(&value)?)))
    }

    pub(super) fn edge(
        &self,
        graph: &Graph,
        form: usize,
        position: Option<usize>,
        result: Number,
    ) -> Edge {
        let (own, step) = (&graph.repertoire.forms[form], position.map(|at| self.steps[at]));
        let output =
            own.output.map(|output| graph.repertoire.operands[output].slots()).unwrap_or_default();
        let gives = self.known(output.into_iter().zip(result)).collect();
        Edge {
            line: Line { form, step, result, ..Line::default() },
            gives,
            writes: own.writes,
            position,
            ..Edge::default()
        }
    }

    /// A step is taken for the sake of what it works out, and not for a constant that it leaves.
    pub(super) fn push(&mut self, mut edge: Edge) {
        let is_purpose =
            |&(_, value): &(Slot, Local)| edge.position.is_none() || !self.is_constant(value);
        let (purposes, others): (Facts, Facts) = edge.gives.into_iter().partition(is_purpose);
        (edge.purposes, edge.gives) =
            (purposes.len(), purposes.into_iter().chain(others).collect());
        self.all.extend((edge.purposes > 0).then_some(edge));
    }

    fn add_way(&mut self, graph: &Graph, position: usize, way: &Way) {
        let all = &graph.repertoire;
        'forms: for index in all.operations[way.operation].forms.clone() {
            let form = &all.forms[index];
            let mut edge =
                Edge { delay: way.delay, ..self.edge(graph, index, Some(position), way.output) };
            for (&input, &number) in form.inputs.iter().zip(&way.inputs) {
                match &all.operands[input] {
                    Operand::Held { slots, .. } => {
                        edge.needs.extend(self.known(slots.iter().copied().zip(number)))
                    }
                    operand @ Operand::Number { .. } if fits(graph, operand, number) => {
                        edge.line.number = number
                    }
                    operand => {
                        let is_it =
                            |&at: &usize| graph.steps[self.steps[at] as usize].output == number;
                        let fused = (0..position)
                            .filter(is_it)
                            .find(|&at| self.fuse(graph, &mut edge, operand, at));
                        let Some(fused) = fused else { continue 'forms };
                        edge.fused = Some(fused);
                    }
                }
            }
            edge.line.carry = way.carry;
            edge.needs.extend(self.known(way.carry.map(|carry| (CARRY, carry))));
            let flags =
                (0..FLAGS as Slot).zip(way.flags).filter(|(slot, _)| form.writes >> slot & 1 == 1);
            edge.gives.extend(self.known(flags));
            if graph.steps[self.steps[position] as usize].output.is_empty() {
                let flag = edge
                    .gives
                    .iter()
                    .find(|&&(slot, value)| usize::from(slot) < FLAGS && !self.is_constant(value));
                edge.line.result = Number::from_iter(flag.map(|&(_, value)| self.value(value)));
            }
            self.push(edge);
        }
    }

    /// Makes a read the edge's operand, if the operand has its mode.
    fn fuse(&self, graph: &Graph, edge: &mut Edge, operand: &Operand, position: usize) -> bool {
        let step = &graph.steps[self.steps[position] as usize];
        let (Operand::Memory { mode, pointer, index, width, .. }, Action::Fetch(fetch)) =
            (operand, &step.action)
        else {
            return false;
        };
        let is_it = *mode == fetch.mode && usize::from(*width) == step.output.len();
        if is_it {
            let slots = pointer.iter().chain(index).copied();
            edge.needs.extend(self.known(slots.zip(fetch.pointer.into_iter().chain(fetch.index))));
            edge.gives.extend(self.known(step.mark));
            edge.writes |= step.mark.map_or(0, |(slot, _)| 1 << slot);
            (edge.delay, edge.line.fetch) = (edge.delay + fetch.delay, Some(self.steps[position]));
        }
        is_it
    }

    fn add_fetch(&mut self, graph: &Graph, position: usize) {
        let (all, output) = (&graph.repertoire, graph.steps[self.steps[position] as usize].output);
        let Action::Fetch(fetch) = &graph.steps[self.steps[position] as usize].action else {
            return;
        };
        for &index in &all.loads {
            let input = all.forms[index].inputs.first().map(|&input| &all.operands[input]);
            if let Some(operand @ Operand::Memory { mode, .. }) = input
                && *mode == fetch.mode
            {
                let mut edge = self.edge(graph, index, Some(position), output);
                if self.fuse(graph, &mut edge, operand, position) {
                    self.push(edge);
                }
            }
        }
    }

    fn add_special(&mut self, graph: &Graph, position: usize, special: &Special, bits: [Value; 2]) {
        let (all, step) = (&graph.repertoire, &graph.steps[self.steps[position] as usize]);
        let is_check = matches!(special.role, Role::Check { .. });
        // Nothing is read before the checks, and an arm's own address only after its fork.
        let must_follow = |&(_, &step): &(usize, &u32)| match &graph.steps[step as usize].action {
            Action::Fetch(fetch) => is_check || special.arms > 1 && fetch.offsets.len() > 1,
            Action::Special(other) => is_check && !matches!(other.role, Role::Check { .. }),
            Action::Compute(_) => false,
        };
        let precedes = self
            .steps
            .iter()
            .enumerate()
            .filter(must_follow)
            .fold(0, |bits, (at, _)| bits | 1 << at);
        for operation in all.with_role(special.role).map(|it| &all.operations[it]) {
            for index in operation.forms.clone() {
                let slots = Vec::from_iter(
                    all.forms[index].inputs.iter().flat_map(|&it| all.operands[it].slots()),
                );
                let inputs = || slots.iter().copied().zip(special.inputs.iter().copied());
                let mut edge = Edge {
                    precedes,
                    arms: special.arms,
                    ..self.edge(graph, index, Some(position), step.output)
                };
                edge.needs.extend(self.known(inputs()));
                let carry =
                    special.carry.or(is_check.then(|| bits[usize::from(operation.passing_carry)]));
                edge.line.carry = carry;
                edge.gives.extend(
                    self.known(step.mark.into_iter().chain(carry.map(|carry| (CARRY, carry)))),
                );
                edge.writes |= step.mark.map_or(0, |(slot, _)| 1 << slot);
                for (slot, value) in
                    inputs().filter(|input| all.forms[index].writes >> input.0 & 1 == 0)
                {
                    // Past its check, an argument's high byte is the constant that it is inside the level.
                    let is_it = |&it: &Value| {
                        it != value
                            && graph.values.tag(it) == Tag::None
                            && graph.values.agree(it, value)
                    };
                    if let Some(constant) =
                        self.values[1..].iter().map(|it| it.0).find(is_it).filter(|_| is_check)
                    {
                        edge.gives.extend(self.known([(slot, constant), (slot, value)]));
                        edge.writes |= 1 << slot;
                    }
                }
                if slots.len() == special.inputs.len() {
                    self.push(edge);
                }
            }
        }
    }
}

pub(super) fn fits(graph: &Graph, operand: &Operand, number: Number) -> bool {
    let is_plain = || number.iter().all(|&value| graph.values.tag(value) == Tag::None);
    match (operand, graph.values.constants(&number)) {
        (Operand::Number { is_short: true, .. }, Some(constant)) => {
            i8::try_from(constant as i32).is_ok() && is_plain()
        }
        (Operand::Number { .. }, constant) => constant.is_some(),
        _ => false,
    }
}

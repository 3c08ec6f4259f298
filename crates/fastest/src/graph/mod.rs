//! Values, and the steps that one CPU can take from some of them to another.
//!
//! Invariant: whoever wants a step says only what should come of which operands. The instructions
//! that take it are those that the core shows to give that result for every sample.

mod floor;
mod matching;
mod tables;
mod values;

use std::ops::Range;

use cpu::Cpu;
use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

use crate::repertoire::{FLAGS, Mode, Probe, Repertoire, Role, Slot};
pub use matching::Wish;
pub use tables::{Entry, Homes, Table, Tables, runs};
pub use values::{Anchor, Base, Number, STAND_IN, Span, Tag, Value, Values};

/// A value, with one way to come by it.
pub type Node = u32;
/// Up to four nodes, lowest byte first.
pub type Word = ArrayVec<[Node; 4]>;

#[derive(Clone)]
struct Origin {
    value: Value,
    /// None for a constant or an argument.
    step: Option<u32>,
    /// In [`Graph::needed`].
    from: Range<u32>,
    /// Which byte of a word it is made as.
    lane: usize,
}

/// One operation that takes a step.
#[derive(Clone, Debug)]
pub struct Way {
    pub operation: usize,
    pub inputs: ArrayVec<[Number; 3]>,
    pub carry: Option<Value>,
    pub output: Number,
    pub flags: [Value; FLAGS],
    /// What these operands add to its cycles.
    pub delay: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fetch {
    pub mode: Mode,
    pub pointer: Number,
    pub index: Number,
    /// None, one, or one for each arm of a fork.
    pub offsets: Vec<Base>,
    pub table: Option<usize>,
    pub delay: u32,
}

/// A check, a fork, a jump or an unpacking.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Special {
    pub role: Role,
    /// The bytes of all inputs, end to end.
    pub inputs: Vec<Value>,
    pub limit: u32,
    pub arms: usize,
    pub carry: Option<Value>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Compute(Vec<Way>),
    Fetch(Fetch),
    Special(Special),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub action: Action,
    pub output: Number,
    /// The mark that it leaves.
    pub mark: Option<(Slot, Value)>,
    /// The least that it can cost.
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub cycles: u32,
    pub bytes: u32,
}

impl Cost {
    /// Whether it is no worse in either way.
    pub fn covers(self, other: Cost) -> bool {
        self.cycles <= other.cycles && self.bytes <= other.bytes
    }
}

pub struct Graph {
    pub repertoire: Repertoire,
    pub probe: Probe,
    pub values: Values,
    pub steps: Vec<Step>,
    pub tables: Tables,
    /// The addresses of [`Anchor::Map`] and [`Anchor::Blocks`].
    pub map_at: u32,
    pub blocks_at: u32,
    origins: Vec<Origin>,
    needed: Vec<Node>,
    names: FxHashMap<Number, String>,
    wishes: FxHashMap<Wish, Option<u32>>,
    fetches: FxHashMap<(Fetch, Number), u32>,
    /// For each node and each step, the walk that last saw it.
    seen: [Vec<u32>; 2],
    walks: u32,
}

impl Graph {
    pub fn new(
        repertoire: Repertoire,
        probe: Probe,
        values: Values,
        [map_at, blocks_at]: [u32; 2],
    ) -> Graph {
        let (steps, tables, origins, needed, names, wishes, fetches, seen) = Default::default();
        let walks = 0;
        Graph {
            repertoire,
            probe,
            values,
            steps,
            tables,
            map_at,
            blocks_at,
            origins,
            needed,
            names,
            wishes,
            fetches,
            seen,
            walks,
        }
    }

    pub fn value(&self, node: Node) -> Value {
        self.origins[node as usize].value
    }

    pub fn number(&self, word: &[Node]) -> Number {
        word.iter().map(|&node| self.value(node)).collect()
    }

    /// A value that takes no step: an argument or a constant.
    pub fn given(&mut self, value: Value) -> Node {
        self.given_as(value, 0)
    }

    pub fn given_as(&mut self, value: Value, lane: usize) -> Node {
        self.origins.push(Origin { value, step: None, from: 0..0, lane });
        self.origins.len() as Node - 1
    }

    /// The 68000 has no move from one byte of a register to another, so its words cannot be put
    /// together from any bytes.
    fn can_hold(&self, word: &[Node]) -> bool {
        let is_in_lane = |(lane, &node): (usize, &Node)| {
            let origin = &self.origins[node as usize];
            origin.lane == lane || self.values.constant(origin.value).is_some()
        };
        self.repertoire.cpu != Cpu::M68000 || word.iter().enumerate().all(is_in_lane)
    }

    pub fn address_of(&self, anchor: Anchor) -> u32 {
        match anchor {
            Anchor::None => 0,
            Anchor::Map => self.map_at,
            Anchor::Blocks => self.blocks_at,
            Anchor::Home(_) | Anchor::Stubs => STAND_IN,
            Anchor::MapLess(_) => self.map_at.wrapping_sub(STAND_IN),
        }
    }

    /// The low byte of an address that is on a page is a plain number, so that adding 0 is no step.
    pub fn constant(&mut self, base: Base, width: usize) -> Word {
        let is_on_page = self.address_of(base.anchor) & 0xFF == 0;
        let mut word = Word::new();
        for (byte, number) in (0..width as u8).zip(base.number.to_le_bytes()) {
            let is_named = base.anchor != Anchor::None && (byte == 1 || byte == 0 && !is_on_page);
            let tag = if is_named { Tag::Address(base.anchor, byte) } else { Tag::None };
            let value = self.values.byte(Span::Nothing, vec![number], tag);
            word.push(self.given(value));
        }
        word
    }

    pub fn plain(&mut self, number: u32, width: usize) -> Word {
        self.constant(Base::plain(number), width)
    }

    /// Cut short, or filled up with zeros.
    pub fn resized(&mut self, word: Word, width: usize) -> Word {
        let zeros = self.plain(0, width.saturating_sub(word.len()));
        word.into_iter().chain(zeros).take(width).collect()
    }

    /// The nodes for some values that a step makes from these others.
    fn made(&mut self, step: u32, values: &[Value], from: &[Node]) -> Word {
        let start = self.needed.len() as u32;
        self.needed.extend_from_slice(from);
        let from = start..self.needed.len() as u32;
        let mut word = Word::new();
        for (lane, &value) in values.iter().enumerate() {
            let step = self.values.constant(value).is_none().then_some(step);
            self.origins.push(Origin {
                value,
                step,
                from: if step.is_some() { from.clone() } else { 0..0 },
                lane,
            });
            word.push(self.origins.len() as Node - 1);
        }
        word
    }

    fn push(&mut self, step: Step) -> u32 {
        self.steps.push(step);
        self.steps.len() as u32 - 1
    }

    /// Reads memory. With a mark, its node comes after those of the bytes.
    pub fn fetch(
        &mut self,
        fetch: Fetch,
        output: Number,
        mark: Option<(Slot, Value)>,
        from: &[Node],
    ) -> (Word, Option<Node>) {
        let key = (fetch, output);
        let step = self.fetches.get(&key).copied().unwrap_or_else(|| {
            let cost = self.fetch_cost(&key.0, output.len());
            let step = self.push(Step { action: Action::Fetch(key.0.clone()), output, mark, cost });
            self.fetches.insert(key, step);
            step
        });
        (self.made(step, &output, from), mark.map(|(_, value)| self.made(step, &[value], from)[0]))
    }

    /// The nodes are for the output, or else for the carry if there is one, and then for the mark.
    pub fn special(
        &mut self,
        special: Special,
        output: Number,
        mark: (Slot, Value),
        from: &[Node],
    ) -> Option<Word> {
        let all = &self.repertoire;
        let forms =
            all.with_role(special.role).flat_map(|it| &all.forms[all.operations[it].forms.clone()]);
        let cost =
            forms.map(|form| Cost { cycles: form.cycles, bytes: form.code.len() as u32 }).min()?;
        // Each further arm has at least a read and a return.
        let cost = Cost { bytes: cost.bytes + 4 * (special.arms as u32 - 1), ..cost };
        let values: Vec<Value> = output.into_iter().chain(special.carry).chain([mark.1]).collect();
        let step =
            self.push(Step { action: Action::Special(special), output, mark: Some(mark), cost });
        Some(self.made(step, &values, from))
    }

    /// A value that stands for something having happened.
    pub fn mark(&mut self, slot: Slot) -> (Slot, Value) {
        (slot, self.values.byte(Span::Nothing, vec![slot], Tag::Unique(u32::MAX)))
    }

    /// The first name that a number is given stays.
    pub fn name(&mut self, word: &[Node], name: &dyn Fn() -> String) {
        let mut number = self.number(word);
        if self.values.constants(&number).is_some() || self.names.contains_key(&number) {
            return;
        }
        let name = name();
        self.names.insert(number, name.clone());
        while number.last().is_some_and(|&top| self.values.constant(top) == Some(0)) {
            number.pop();
            self.names.entry(number).or_insert_with(|| name.clone());
        }
        for (&byte, part) in number.iter().zip(["low", "high"]).filter(|_| number.len() > 1) {
            if self.values.constant(byte).is_none() {
                let named = || [&name, ", ", part, " byte"].concat();
                self.names.entry(Number::from_iter([byte])).or_insert_with(named);
            }
        }
    }

    pub fn name_of(&self, number: Number) -> Option<&str> {
        self.names.get(&number).map(String::as_str)
    }
}

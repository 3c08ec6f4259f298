//! Finds the operations that give a wanted result, by running each on the core.

use tinyvec::ArrayVec;

use super::{Action, Cost, Fetch, Graph, Node, Number, Span, Step, Tag, Value, Way, Word};
use crate::repertoire::{FLAGS, Operand, Role, Slot};

/// Nearly every wrong operation fails on one of this many samples, and is not run on the rest.
const GLANCES: usize = 5;

/// What a step should give.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wish {
    /// Empty if only a flag is wanted.
    pub output: Number,
    pub flag: Option<(Slot, Value)>,
    operands: ArrayVec<[Number; 3]>,
    carry: Option<Value>,
}

impl Wish {
    pub fn of(output: Number) -> Wish {
        Wish { output, ..Wish::default() }
    }

    pub fn with_flag(self, slot: Slot, value: Value) -> Wish {
        Wish { flag: Some((slot, value)), ..self }
    }
}

impl Graph {
    /// One instruction, or none where the result is a constant or an operand already. It may use any
    /// of the operands, in any order, and the carry.
    pub fn step(&mut self, output: Number, operands: &[Word], carry: Option<Node>) -> Option<Word> {
        let is_it = |word: &&Word| {
            let mut bytes = output.iter().zip(word.iter());
            word.len() >= output.len()
                && bytes.all(|(&value, &node)| self.values.agree(value, self.value(node)))
        };
        if let Some(word) = operands.iter().find(is_it) {
            return Some(word.iter().copied().take(output.len()).collect());
        }
        let output = self.anchored(output, operands);
        if self.values.constants(&output).is_some() {
            return Some(output.into_iter().map(|value| self.given(value)).collect());
        }
        Some(self.grant(Wish::of(output), operands, carry)?.0)
    }

    /// As [`Graph::step`], with the node of the flag too.
    pub fn grant(
        &mut self,
        mut wish: Wish,
        operands: &[Word],
        carry: Option<Node>,
    ) -> Option<(Word, Option<Node>)> {
        operands.iter().all(|word| self.can_hold(word)).then_some(())?;
        wish.operands = operands.iter().map(|word| self.number(word)).collect();
        wish.carry = carry.map(|node| self.value(node));
        let step = self.wishes.get(&wish).copied().unwrap_or_else(|| {
            let step = self.find(&wish);
            self.wishes.insert(wish.clone(), step);
            step
        })?;
        let from: Vec<Node> = operands.iter().flatten().copied().chain(carry).collect();
        let flag = wish.flag.map(|(_, value)| self.made(step, &[value], &from)[0]);
        Some((self.made(step, &wish.output, &from), flag))
    }

    /// A constant that comes of a byte of an address is a byte of an address too.
    fn anchored(&mut self, mut output: Number, operands: &[Word]) -> Number {
        for (byte, value) in output.iter_mut().enumerate() {
            let mut tags = operands
                .iter()
                .filter_map(|word| Some(self.values.tag(self.value(*word.get(byte)?))));
            if let Some(tag) = tags
                .rfind(|tag| matches!(tag, Tag::Address(..)))
                .filter(|_| self.values.constant(*value).is_some())
            {
                *value = self.values.tagged(*value, tag);
            }
        }
        output
    }

    fn find(&mut self, wish: &Wish) -> Option<u32> {
        let mut ways = Vec::new();
        let known = [0, 1].map(|bit| self.values.plain(bit));
        for index in 0..self.repertoire.operations.len() {
            let operation = &self.repertoire.operations[index];
            let is_able = operation.role == Role::Compute
                || operation.role == Role::Copy && wish.flag.is_some();
            let Some(form) = operation.sample.filter(|_| is_able) else { continue };
            let carries: Vec<Option<Value>> = match operation.reads_carry {
                true => wish.carry.into_iter().chain(known).map(Some).collect(),
                false => vec![None],
            };
            for inputs in self.arrangements(form, wish) {
                ways.extend(
                    carries
                        .iter()
                        .filter_map(|&carry| self.try_way(index, form, inputs, carry, wish)),
                );
            }
        }
        let costs = ways.iter().flat_map(|way: &Way| {
            let forms =
                &self.repertoire.forms[self.repertoire.operations[way.operation].forms.clone()];
            forms.iter().map(|form| (form.cycles + way.delay, form.code.len() as u32))
        });
        let (cycles, bytes) = costs.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        let cost = Cost { cycles, bytes };
        Some(self.push(Step {
            action: Action::Compute(ways),
            output: wish.output,
            mark: None,
            cost,
        }))
    }

    /// Each way to fill a form's inputs with different operands, or with their low bytes.
    fn arrangements(&self, form: usize, wish: &Wish) -> Vec<ArrayVec<[Number; 3]>> {
        let (all, mut found) = (&self.repertoire, Vec::new());
        let form = &all.forms[form];
        let width = form.output.map_or(0, |output| all.operands[output].width());
        let (count, needed) = (wish.operands.len(), form.inputs.len());
        for order in (0..count.pow(needed as u32)).filter(|_| width >= wish.output.len()) {
            let picks: ArrayVec<[usize; 3]> =
                (0..needed).map(|at| order / count.pow(at as u32) % count).collect();
            let mut inputs = ArrayVec::new();
            for (at, (&pick, &input)) in picks.iter().zip(&form.inputs).enumerate() {
                let (operand, width) = (wish.operands[pick], all.operands[input].width());
                // A third input is an address that is written to, so it is no operand's stand-in.
                if operand.len() >= width
                    && !picks[..at].contains(&pick)
                    && (at == 2) == (pick == 2)
                {
                    inputs.push(operand.into_iter().take(width).collect());
                }
            }
            found.extend((inputs.len() == needed).then_some(inputs));
        }
        found
    }

    fn try_way(
        &mut self,
        operation: usize,
        form: usize,
        inputs: ArrayVec<[Number; 3]>,
        carry: Option<Value>,
        wish: &Wish,
    ) -> Option<Way> {
        let Graph { repertoire, probe, values, .. } = self;
        let used = inputs.iter().flatten().chain(&wish.output).copied();
        let used: Vec<Value> = used.chain(carry).chain(wish.flag.map(|(_, value)| value)).collect();
        let span = values.span(&used);
        let mut run = |call: usize| {
            let numbers =
                [0, 1, 2].map(|at| inputs.get(at).map_or(0, |it| values.at(it, span, call)));
            let junk = (call ^ call >> 3) as u32;
            let carry = carry.map_or(junk >> 2 & 1, |carry| values.at(&[carry], span, call));
            let outcome = probe.run(repertoire, form, numbers, carry as u8, junk);
            let mask = u32::MAX.checked_shr(32 - 8 * wish.output.len() as u32).unwrap_or(0);
            let has_flag = |(slot, value): (Slot, Value)| {
                u32::from(outcome.flags[usize::from(slot)]) == values.at(&[value], span, call)
            };
            let is_right = outcome.output & mask == values.at(&wish.output, span, call);
            (is_right && wish.flag.is_none_or(has_flag)).then_some(outcome)
        };
        let count = values.count(span);
        (1..=GLANCES).try_for_each(|glance| run(glance * (count - 1) / GLANCES).map(drop))?;
        let outcomes: Vec<_> = (0..count).map(run).collect::<Option<_>>()?;
        let sample = &repertoire.forms[form];
        wish.flag.is_none_or(|(slot, _)| sample.writes >> slot & 1 == 1).then_some(())?;

        let flags = std::array::from_fn::<_, FLAGS, _>(|flag| {
            values.byte(span, outcomes.iter().map(|it| it.flags[flag]).collect(), Tag::None)
        });
        let flags = std::array::from_fn(|flag| match wish.flag {
            Some((slot, value)) if usize::from(slot) == flag => value,
            _ => flags[flag],
        });
        let slowest = outcomes.iter().map(|outcome| outcome.cycles).max().unwrap_or(0);
        let output = match repertoire.operations[operation].role {
            Role::Copy => inputs[0],
            _ if wish.output.is_empty() && span != Span::Nothing => {
                let width = sample.output.map_or(0, |output| repertoire.operands[output].width());
                values.number(span, &Vec::from_iter(outcomes.iter().map(|it| it.output)), width)
            }
            _ => wish.output,
        };
        Some(Way {
            operation,
            inputs,
            carry,
            output,
            flags,
            delay: slowest.saturating_sub(sample.cycles),
        })
    }

    /// A read may be the operand of another instruction, and then costs only what it adds to that.
    pub(super) fn fetch_cost(&self, fetch: &Fetch, bytes: usize) -> Cost {
        let all = &self.repertoire;
        let is_it = |&input: &usize| matches!(all.operands[input], Operand::Memory { mode, width, .. } if mode == fetch.mode && usize::from(width) == bytes);
        let added = all.operations.iter().flat_map(|operation| {
            let forms = &all.forms[operation.forms.clone()];
            let is_shared = operation.role == Role::Compute;
            let least =
                forms.iter().filter(|_| is_shared).map(|it| (it.cycles, it.code.len() as u32));
            let (cycles, bytes) =
                least.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default();
            let reading = forms.iter().filter(move |form| form.inputs.iter().any(is_it));
            reading.map(move |it| Cost {
                cycles: it.cycles - cycles + fetch.delay,
                bytes: it.code.len() as u32 - bytes,
            })
        });
        added.min().unwrap_or_default()
    }
}

//! The two arguments: the values that they can have, where they start, and the checks on them.

use std::rc::Rc;

use runner::{Place, noise};
use tilemap::{Edges, Map};

use super::Planner;
use super::arithmetic::Rule;
use super::terms::{Source, Term, View, mask, needed_width};
use crate::call::Call;
use crate::graph::{Base, Node, Number, Span, Special, Values, Word};
use crate::repertoire::{CHECKS, Role, Slot, Slots};

/// Beside the first and the last cell of each row and column, so many calls are anywhere.
const RANDOM_CALLS: u32 = 256;

/// One argument's values.
pub struct Axis {
    pub numbers: Vec<i32>,
    /// The column or row of each.
    pub cells: Vec<u32>,
    /// The first and the last that are inside the level.
    inside: [i32; 2],
    count: u32,
    /// The numbers leave out most of those that are far outside the level.
    is_sampled: bool,
}

impl Axis {
    pub fn new(level: &Map, call: &Call, axis: usize) -> Axis {
        let (geometry, count) = (&level.geometry, [level.width, level.height][axis]);
        let inside @ [first, last] = call.inside(level, axis);
        let bits = call.arguments[axis].map_or(8, |place| place.bits()).min(30);
        let half = 1 << (bits - 1);
        let reach = match geometry.edges {
            Edges::Refuse => inside,
            _ if first < 0 => [-half, half - 1],
            _ => [0, if last < half { half } else { 2 * half } - 1],
        };
        let mut numbers = Vec::from_iter(reach[0].max(first - 256)..=reach[1].min(last + 256));
        let far =
            (8..bits).flat_map(|bit| [first + (1 << bit), last + (1 << bit), first - (1 << bit)]);
        numbers.extend(far.filter(|at| (reach[0]..=reach[1]).contains(at)));
        numbers.sort_unstable();
        numbers.dedup();
        let cell = |&number: &i32| {
            let at =
                if call.takes_pixels { geometry.cell_under(axis, number) } else { number - first };
            geometry.edges.settle(at, count).map_or(0, u32::from)
        };
        Axis {
            cells: numbers.iter().map(cell).collect(),
            is_sampled: numbers.len() as i64 <= i64::from(reach[1]) - i64::from(reach[0]),
            numbers,
            inside,
            count: count.into(),
        }
    }
}

/// A sum is likeliest to carry at the ends of a row or a column.
pub fn sample(axes: &[Axis; 2]) -> Values {
    let sizes = [0, 1].map(|axis| axes[axis].numbers.len());
    let random = |axis: usize, key: u32| noise(2 * key + axis as u32) % sizes[axis] as u32;
    let mut pairs = Vec::from_iter((0..RANDOM_CALLS).map(|key| [random(0, key), random(1, key)]));
    for along in [0, 1] {
        let (own, other) = (&axes[along].cells, &axes[1 - along]);
        let ends = [0, other.count - 1]
            .map(|end| other.cells.iter().position(|&it| it == end).unwrap_or(0));
        for at in (0..own.len()).filter(|&at| at == 0 || own[at] != own[at - 1]) {
            pairs.extend(ends.map(|end| {
                if along == 0 { [at as u32, end as u32] } else { [end as u32, at as u32] }
            }));
        }
    }
    Values::new(sizes, pairs)
}

impl Planner {
    /// Adds the source for an axis, and gives the marks of its checks.
    pub fn take_argument(
        &mut self,
        call: &Call,
        level: &Map,
        axes: &[Axis; 2],
        axis: usize,
    ) -> Result<Vec<Node>, String> {
        let (own, span) = (&axes[axis], Span::AXES[axis]);
        let ([first, last], name) = (own.inside, call.argument_name(axis));
        let bits = call.arguments[axis].map_or(8, |place| place.bits());
        let (word, raw) = self.receive(call, axes, axis)?;
        let narrow = |numbers: &[u32]| needed_width(numbers.iter().copied().max().unwrap_or(0));
        let numbers: Vec<u32> =
            own.numbers.iter().map(|&it| it as u32 & u32::MAX >> (32 - bits)).collect();
        let words = vec![self.graph.resized(word, narrow(&numbers))];
        self.graph.name(&word, &|| name.into());
        let view = View {
            name: name.into(),
            words,
            numbers,
            items: own.cells.clone(),
            is_sampled: own.is_sampled,
            ..View::default()
        };
        self.sources.push(Source {
            span,
            items: own.cells.clone(),
            views: vec![Rc::new(view.clone())],
        });

        let mut moved = word;
        if first != 0 {
            let origin = self.graph.plain(first as u32, word.len());
            let words = self.ways(Rule::Subtract, word, origin);
            let words = self.graph.best(words, 1);
            let name = self.name_with(Base::ZERO.minus(first as u32), name);
            words.iter().for_each(|word| self.graph.name(word, &|| name.clone()));
            moved = *words.first().ok_or("The origin cannot be taken off this argument.")?;
            let numbers: Vec<u32> =
                own.numbers.iter().map(|&it| (it - first) as u32 & mask(word.len())).collect();
            let words = vec![self.graph.resized(moved, narrow(&numbers))];
            self.sources[axis].views.push(Rc::new(View { name, words, numbers, ..view.clone() }));
        }
        let settled = self.settled(word, level.geometry.edges, own, name);
        self.sources[axis].views.extend(settled.map(Rc::new));
        self.add_cell_views(level, axes, axis, &view);

        let is_whole = i64::from(last - first) + 1 == 1 << bits;
        let limits = match (word.len(), first) {
            _ if !call.checks_edges || level.geometry.edges != Edges::Refuse || is_whole => {
                Vec::new()
            }
            (_, 0) => vec![(raw, true, last + 1)],
            (1, _) => vec![(moved, true, last - first + 1)],
            (bytes, ..0) if last >= 0 => {
                // With its sign turned over, a signed number can be compared as an unsigned one.
                let sign = 1 << (8 * bytes - 1);
                let bit = self.graph.plain(sign, bytes);
                let turned = *self
                    .ways(Rule::Xor, word, bit)
                    .first()
                    .ok_or("This argument cannot be checked.")?;
                self.graph.name(&turned, &|| format!("{name} + {sign}"));
                vec![
                    (turned, false, first.wrapping_add(sign as i32)),
                    (turned, true, (last + 1).wrapping_add(sign as i32)),
                ]
            }
            _ => vec![(raw, false, first), (raw, true, last + 1)],
        };
        let mut marks = Vec::new();
        for ((word, is_upper, limit), slot) in
            limits.into_iter().zip(CHECKS.start + 2 * axis as u8..)
        {
            let (inputs, mark) = (self.graph.number(&word).to_vec(), self.graph.mark(slot));
            let check = Special {
                role: Role::Check { is_upper },
                inputs,
                limit: limit as u32 & mask(word.len()),
                arms: 1,
                carry: None,
            };
            marks.extend(
                self.graph.special(check, Number::new(), mark, &word).into_iter().flatten(),
            );
        }
        Ok(marks)
    }

    /// The argument once a comparison or a loop has brought it inside the level, counted from there.
    fn settled(&mut self, word: Word, edges: Edges, axis: &Axis, name: &str) -> Option<View> {
        let [first, last] = axis.inside.map(|end| u32::try_from(end).ok());
        let (first, last) = (first?, last?);
        let steps = match edges {
            Edges::Clamp => vec![(Rule::Most, first), (Rule::Least, last), (Rule::Subtract, first)],
            Edges::Wrap if first == 0 && last < mask(word.len()) => {
                vec![(Rule::Remainder, last + 1)]
            }
            _ => return None,
        };
        let word = steps.into_iter().try_fold(word, |word, (rule, number)| {
            let number = self.graph.plain(number, word.len());
            self.whole(rule, word, number)
        })?;
        self.graph.name(&word, &|| format!("{name}, brought inside the level"));
        let start = axis.numbers.partition_point(|&number| number < first as i32);
        let items = axis.cells[start..=start + (last - first) as usize].to_vec();
        let words = vec![self.graph.resized(word, needed_width(last - first))];
        Some(View {
            name: name.into(),
            words,
            numbers: (0..=last - first).collect(),
            items,
            is_slow: true,
            ..View::default()
        })
    }

    /// Notes where an argument starts. It gives the argument, and the same for a check, to which a
    /// byte is no constant just because it is one inside the level.
    fn receive(
        &mut self,
        call: &Call,
        axes: &[Axis; 2],
        axis: usize,
    ) -> Result<(Word, Word), String> {
        let numbers: Vec<u32> = axes[axis].numbers.iter().map(|&number| number as u32).collect();
        let Some(place) = call.arguments[axis] else {
            let value = self.graph.values.number(Span::AXES[axis], &numbers, 1)[0];
            let value = self.distinct(value);
            self.start.anywhere.push((axis, value));
            let word = Word::from_iter([self.graph.given(value)]);
            return Ok((word, word));
        };
        let refusal = || {
            format!(
                "{}: the search takes whole bytes, or some bits of one byte.",
                call.argument_name(axis)
            )
        };
        let Some(slots) = self.slots(&place) else {
            let (slot, from) = self.graph.repertoire.locate(&place.bit(0)).ok_or_else(refusal)?;
            let count = place.bits();
            let top = self.graph.repertoire.locate(&place.bit(count - 1));
            (top == Some((slot, from + count - 1))).then_some(()).ok_or_else(refusal)?;
            let held = self.mixed_byte(call, axes, slot);
            let word = *self.field(held, [from, count, 0], 1).first().ok_or_else(refusal)?;
            return Ok((word, word));
        };
        let number = self.graph.values.number(Span::AXES[axis], &numbers, slots.len());
        let (mut word, mut raw) = (Word::new(), Word::new());
        for (slot, value) in slots.into_iter().zip(number) {
            let distinct = self.distinct(value);
            self.start.facts.extend([(slot, value), (slot, distinct)]);
            word.push(self.graph.given_as(value, word.len()));
            raw.push(self.graph.given_as(distinct, raw.len()));
        }
        Ok((word, raw))
    }

    /// A byte that has the bits of one argument or of both, and junk in the rest.
    fn mixed_byte(&mut self, call: &Call, axes: &[Axis; 2], slot: Slot) -> Word {
        let pairs = &self.graph.values.pairs;
        let mut samples = Vec::from_iter((0..pairs.len() as u32).map(noise));
        for (axis, place) in
            call.arguments.iter().enumerate().filter_map(|(axis, it)| Some((axis, (*it)?)))
        {
            let located = self.graph.repertoire.locate(&place.bit(0)).filter(|it| it.0 == slot);
            let Some((_, from)) = located else { continue };
            let own = (u32::MAX >> (32 - place.bits())) << from;
            for (sample, pair) in samples.iter_mut().zip(pairs) {
                *sample =
                    *sample & !own | (axes[axis].numbers[pair[axis] as usize] as u32) << from & own;
            }
        }
        self.graph.values.is_mixed = true;
        let value = self.graph.values.number(Span::Both, &samples, 1)[0];
        self.start.facts.push((slot, value));
        Word::from_iter([self.graph.given(value)])
    }

    fn distinct(&mut self, value: u32) -> u32 {
        if self.graph.values.constant(value).is_some() {
            self.graph.values.unique(value)
        } else {
            value
        }
    }

    /// None unless the place is whole bytes.
    pub fn slots(&self, place: &Place) -> Option<Slots> {
        let all = &self.graph.repertoire;
        let whole = |byte: u32| {
            let (slot, bit) = all.locate(&place.bit(8 * byte))?;
            (bit == 0 && all.locate(&place.bit(8 * byte + 7)) == Some((slot, 7))).then_some(slot)
        };
        place.bits().is_multiple_of(8).then(|| (0..place.bits() / 8).map(whole).collect())?
    }

    /// The column or the row itself, where the argument is not that already.
    fn add_cell_views(&mut self, level: &Map, axes: &[Axis; 2], axis: usize, argument: &View) {
        let (count, name) = (axes[axis].count, ["column", "row"][axis]);
        let is_it = |view: &Rc<View>| view.numbers == view.items;
        if self.sources[axis].views.iter().any(is_it) || count == 1 {
            return;
        }
        let is_alike = |(number, cell): (&i32, &u32)| {
            let other = &axes[1 - axis];
            other.numbers.binary_search(number).ok().is_none_or(|at| other.cells[at] == *cell)
        };
        let is_shared = axes[axis].numbers.iter().zip(&axes[axis].cells).all(is_alike)
            && level.geometry.origin == [0; 2];
        let what =
            [name, if level.geometry.edges == Edges::Refuse { "" } else { " inside the level" }]
                .concat();
        let shared_as = is_shared.then(|| String::from("cells"));
        let cells = Term { shared_as, ..Term::new(axis, 0..count, &what, "cells") };
        let words = self.make(&cells, needed_width(count - 1));
        let view = View::of_items(name, words, count);
        let mut views = vec![Rc::new(view.clone())];

        // Twice the raised number, in a byte, is just past the shared table too.
        let longest = axes
            .iter()
            .filter_map(|axis| axis.numbers.last())
            .fold(0, |most, &it| most.max(it as u32));
        let raise = 129 + longest / 2;
        let fits = axes.iter().all(|axis| raise + axis.count <= 256);
        let index =
            self.indexes(argument, &cells, 1).into_iter().find(|index| index.kind == [0; 3]);
        if let Some(index) = index.filter(|_| is_shared && fits && self.uses_pages()) {
            let home = self.graph.tables.home("raised cells".into(), "cells");
            let raised = cells.on(Base::plain(raise));
            let words = Vec::from_iter(
                self.read_part(argument, &index, &raised, [0, 1, 1], Some(home))
                    .iter()
                    .map(|it| it.0),
            );
            let name = self.name_with(raised.base, name);
            words.iter().for_each(|word| self.graph.name(word, &|| name.clone()));
            let numbers = (raise..raise + count).collect();
            views.push(Rc::new(View { name, words, numbers, host: Some((home, raise)), ..view }));
        }
        self.sources[axis].views.extend(views);
    }
}

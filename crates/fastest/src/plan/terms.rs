//! Functions of one thing, such as a row's share of an address, and the ways to work them out.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Planner;
use super::arithmetic::Rule;
use crate::graph::{Anchor, Base, Number, Span, Word};

/// Something that a routine can know, such as the row or the tile. Each of its cases is an *item*.
pub struct Source {
    pub span: Span,
    /// For each call of the span.
    pub items: Vec<u32>,
    pub views: Vec<Rc<View>>,
}

/// A number that tells a source's item, as `y` tells the row.
#[derive(Clone, Default)]
pub struct View {
    pub name: String,
    /// The ways to have it.
    pub words: Vec<Word>,
    /// Every value that it can have, and the item that each stands for.
    pub numbers: Vec<u32>,
    pub items: Vec<u32>,
    /// It was read from this home, and is raised by so much that it can index the home's free bytes.
    pub host: Option<(usize, u32)>,
    /// A table of the first view may be quicker than its words.
    pub is_slow: bool,
    /// It can have values beyond its numbers.
    pub is_sampled: bool,
}

impl View {
    /// The number that is the item itself.
    pub fn of_items(name: &str, words: Vec<Word>, count: u32) -> View {
        let items = Vec::from_iter(0..count);
        View { name: name.into(), words, numbers: items.clone(), items, ..View::default() }
    }
}

#[derive(Clone)]
pub struct Term {
    pub source: usize,
    /// For each item.
    pub values: Rc<[u32]>,
    pub base: Base,
    pub name: String,
    /// For a table of it.
    pub label: &'static str,
    /// Terms with the same key can share a table.
    pub shared_as: Option<String>,
}

impl Term {
    pub fn new(
        source: usize,
        values: impl Iterator<Item = u32>,
        name: &str,
        label: &'static str,
    ) -> Term {
        Term {
            source,
            values: values.collect(),
            base: Base::ZERO,
            name: name.into(),
            label,
            shared_as: None,
        }
    }

    pub fn on(&self, base: Base) -> Term {
        Term { base, ..self.clone() }
    }

    pub fn most(&self) -> u32 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    pub fn of(&self, item: u32) -> Base {
        self.base.plus(self.values[item as usize])
    }
}

/// Neighbouring bits of a view that count as one number.
#[derive(Clone, Copy)]
struct Digit {
    from: u32,
    count: u32,
    weight: u32,
}

impl Planner {
    pub fn samples_of(&mut self, term: &Term, width: usize) -> Number {
        let Source { span, items, .. } = &self.sources[term.source];
        let samples: Vec<u32> = items.iter().map(|&item| term.of(item).number).collect();
        self.graph.values.number(*span, &samples, width)
    }

    /// Such as `MAP + row*40`.
    pub fn name_with(&self, base: Base, name: &str) -> String {
        let label = match base.anchor {
            Anchor::Map | Anchor::MapLess(_) => &self.map_label,
            Anchor::Blocks => "BLOCKS",
            _ => "",
        };
        let start = if label.is_empty() { String::new() } else { [label, " + "].concat() };
        let end = match base.number.wrapping_sub(self.graph.address_of(base.anchor)) as i32 {
            0 => String::new(),
            more @ 1.. => format!(" + {more}"),
            less => format!(" - {}", less.unsigned_abs()),
        };
        [&start, name, &end].concat()
    }

    /// The ways to have a term's low `width` bytes.
    pub fn make(&mut self, term: &Term, width: usize) -> Vec<Word> {
        let wanted = self.samples_of(term, width);
        if let Some(number) = self.graph.values.constants(&wanted) {
            return vec![self.graph.constant(Base { number, ..term.base }, width)];
        }
        let key = (term.source, wanted, term.base.anchor);
        if let Some(words) = self.made.get(&key) {
            return words.clone();
        }
        let views = self.sources[term.source].views.clone();
        let is_it = |view: &&Rc<View>| {
            let mut pairs = view.numbers.iter().zip(&view.items);
            pairs.all(|(&number, &item)| Base::plain(number) == term.of(item))
        };
        let mut all = Vec::new();
        let own = views.iter().find(is_it);
        all.extend(
            own.iter().flat_map(|view| &view.words).map(|&word| self.graph.resized(word, width)),
        );
        if own.is_some_and(|view| view.is_slow) {
            all.extend(self.tabled(&views[0], term, width));
        } else if own.is_none() {
            let (mut computed, mut read) = (Vec::new(), Vec::new());
            for view in &views {
                if view.host.is_none() {
                    computed.extend(self.computed(view, term, width));
                }
                let found = self.tabled(view, term, width);
                read.extend(self.graph.best(found, 5));
            }
            computed.extend(self.scaled(term, width));
            all = [self.graph.best(computed, 4), read].concat();
        }
        let name = self.name_with(term.base, &term.name);
        all.iter().for_each(|word| self.graph.name(word, &|| name.clone()));
        self.made.insert(key, all.clone());
        all
    }

    /// A table of single bytes, where the term is a multiple of those.
    fn scaled(&mut self, term: &Term, width: usize) -> Vec<Word> {
        let by = (32 - term.most().leading_zeros()).saturating_sub(8);
        if width == 1 || by == 0 || term.values.iter().any(|value| value.trailing_zeros() < by) {
            return Vec::new();
        }
        let name = format!("({})/{}", term.name, 1 << by);
        let small =
            Term::new(term.source, term.values.iter().map(|it| it >> by), &name, term.label);
        let mut all = Vec::new();
        for word in self.make(&small, 1) {
            let word = self.graph.resized(word, 2.max(needed_width(term.most())));
            for product in self.shifted(word, by as i32) {
                self.graph.name(&product, &|| term.name.clone());
                all.extend(self.plus(product, term.base, width));
            }
        }
        all
    }

    pub fn plus(&mut self, word: Word, base: Base, width: usize) -> Vec<Word> {
        let (word, number) = (self.graph.resized(word, width), self.graph.constant(base, width));
        self.ways(Rule::Add, word, number)
    }

    /// With no table, where the term is a sum of multiples of the view's bits.
    pub fn computed(&mut self, view: &View, term: &Term, width: usize) -> Vec<Word> {
        let values: Vec<u32> = view.items.iter().map(|&item| term.values[item as usize]).collect();
        let Some((digits, constant)) = digits(&view.numbers, &values, width) else {
            return Vec::new();
        };
        let largest = values.iter().map(|value| value.wrapping_sub(constant)).max().unwrap_or(0);
        let is_rising = digits.iter().all(|digit| !is_negative(digit.weight, width));
        let inner = if is_rising { needed_width(largest).min(width) } else { width };
        let top = 32 - view.numbers.iter().max().map_or(0, |most| most.leading_zeros());
        let mut all = Vec::new();
        for &word in &view.words {
            let (mut sums, mut names) = (vec![self.graph.plain(0, inner)], Vec::new());
            for &digit in &digits {
                let is_taken = is_negative(digit.weight, width);
                let weight =
                    if is_taken { digit.weight.wrapping_neg() & mask(width) } else { digit.weight };
                let name = digit_name(&view.name, digit, top);
                let parts = self.multiple(word, Digit { weight, ..digit }, inner, &name);
                let rule = if is_taken { Rule::Subtract } else { Rule::Add };
                names.push(
                    [if is_taken { "- " } else { "+ " }, &times_name(&name, weight)].concat(),
                );
                let pairs = sums.iter().flat_map(|&sum| parts.iter().map(move |&part| (sum, part)));
                let next = Vec::from_iter(pairs)
                    .into_iter()
                    .flat_map(|(a, b)| self.ways(rule, a, b))
                    .collect();
                sums = self.graph.best(next, 3);
                let so_far = || names.join(" ").trim_start_matches("+ ").into();
                sums.iter()
                    .filter(|_| names.len() < 3)
                    .for_each(|sum| self.graph.name(sum, &so_far));
            }
            for sum in sums {
                all.extend(self.plus(sum, term.base.plus(constant), width));
            }
        }
        all
    }

    fn multiple(&mut self, word: Word, digit: Digit, width: usize, name: &str) -> Vec<Word> {
        let twos = digit.weight.trailing_zeros();
        let mut starts = vec![0, twos.min(digit.from), twos];
        starts.dedup();
        let mut all = Vec::new();
        for to in starts.into_iter().filter(|&to| to < 8 * width as u32) {
            for field in self.field(word, [digit.from, digit.count, to], width) {
                self.graph.name(&field, &|| times_name(name, 1 << to));
                all.extend(
                    self.times(field, digit.weight >> to, &|factor| times_name(name, factor << to)),
                );
            }
        }
        all.iter().for_each(|word| self.graph.name(word, &|| times_name(name, digit.weight)));
        self.graph.best(all, 3)
    }
}

pub fn needed_width(most: u32) -> usize {
    [1, 2].into_iter().find(|&width| most <= mask(width)).unwrap_or(4)
}

pub fn mask(width: usize) -> u32 {
    u32::MAX >> (32 - 8 * width)
}

/// Within a word of this width, subtracting a small number is the same as adding this one.
fn is_negative(weight: u32, width: usize) -> bool {
    weight > mask(width) - mask(width) / 8
}

/// The digits, and a constant, whose sum gives each value's low `width` bytes.
fn digits(numbers: &[u32], values: &[u32], width: usize) -> Option<(Vec<Digit>, u32)> {
    // A few numbers are enough to guess from, and the guess is then tried on all.
    let is_telling = |&(at, number): &(usize, &u32)| at < 1024 || number.count_ones() < 3;
    let telling = numbers.iter().enumerate().filter(is_telling);
    let known: FxHashMap<u32, u32> = telling.map(|(at, &number)| (number, values[at])).collect();
    let (mut digits, mut weight) = (Vec::<Digit>::new(), 0u32);
    for bit in 0..32 - numbers.iter().max()?.leading_zeros() {
        let mut clear = numbers.iter().filter(|&number| number >> bit & 1 == 0);
        let rise =
            clear.find_map(|it| Some(known.get(&(it | 1 << bit))?.wrapping_sub(*known.get(it)?)));
        let doubled = weight.wrapping_mul(2) & mask(width);
        weight = rise.map_or(doubled, |rise| rise & mask(width));
        match digits.last_mut() {
            _ if weight == 0 => {}
            Some(last) if weight == doubled && last.from + last.count == bit => last.count += 1,
            _ => digits.push(Digit { from: bit, count: 1, weight }),
        }
    }
    let rest = |(&number, &value): (&u32, &u32)| {
        let part =
            |it: &Digit| (number >> it.from & u32::MAX >> (32 - it.count)).wrapping_mul(it.weight);
        digits.iter().map(part).fold(value, u32::wrapping_sub) & mask(width)
    };
    let mut rests = numbers.iter().zip(values).map(rest);
    let constant = rests.next()?;
    rests.all(|rest| rest == constant).then_some((digits, constant))
}

fn digit_name(name: &str, Digit { from, count, .. }: Digit, top: u32) -> String {
    let is_bare = !name.contains(' ') || from == 0 && count >= top;
    let whole = if is_bare { name.into() } else { format!("({name})") };
    let divided = if from > 0 { format!("//{}", 1u32 << from) } else { String::new() };
    let cut = if from + count < top { format!("%{}", 1u32 << count) } else { String::new() };
    [whole, divided, cut].concat()
}

pub fn times_name(name: &str, factor: u32) -> String {
    match factor {
        1 => name.into(),
        _ if name.contains(' ') && !name.starts_with('(') => format!("({name})*{factor}"),
        _ => format!("{name}*{factor}"),
    }
}

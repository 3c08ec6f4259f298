//! Reading a term from a table: what indexes it, and how the CPU reaches it.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Planner;
use super::arithmetic::{Rule, Style, byte};
use super::terms::{Term, View, needed_width, times_name};
use crate::graph::{Anchor, Base, Entry, Fetch, Node, Number, Table, Word};
use crate::repertoire::{Mode, Offset};

/// No table is longer.
const MOST_ENTRIES: u32 = 1 << 15;

/// A number that is worked out from a view, and tells a term's value.
#[derive(Clone)]
pub struct Index {
    pub word: Word,
    /// For each of the view's numbers.
    pub numbers: Vec<u32>,
    pub name: String,
    /// The same for two views that are treated alike.
    pub kind: [u32; 3],
}

/// One table that is still to be read.
pub struct Column<'a> {
    pub home: usize,
    pub index: Word,
    pub entries: &'a [(u32, Entry)],
    pub output: Number,
    pub meaning: String,
}

impl Planner {
    /// The CPU has no index register, so a table's page and its index make up a pointer.
    pub fn uses_pages(&self) -> bool {
        self.modes[0].iter().all(|mode| mode.index == 0)
    }

    pub fn tabled(&mut self, view: &View, term: &Term, width: usize) -> Vec<Word> {
        let (wanted, mut all) = (self.samples_of(term, width), Vec::new());
        let varying = Vec::from_iter(
            (0..width).filter(|&at| self.graph.values.constant(wanted[at]).is_none()),
        );
        let constant = self.graph.constant(term.of(view.items[0]), width);
        let entry_width = varying.last().map_or(1, |&last| (last + 1).next_power_of_two());
        let is_wide = varying.len() > 1 && !self.modes[entry_width / 2].is_empty();
        for index in self.indexes(view, term, if is_wide { entry_width } else { 1 }) {
            let mut words = vec![constant];
            let parts = varying.iter().map(|&at| at..at + 1);
            for part in if is_wide {
                Vec::from_iter(std::iter::once(0..entry_width))
            } else {
                parts.collect()
            } {
                let read =
                    self.read_part(view, &index, term, [part.start, part.len(), width], None);
                let pairs = words.iter().flat_map(|word| read.iter().map(move |it| (*word, it.0)));
                let filled = pairs.map(|(mut word, bytes)| {
                    word[part.clone()].copy_from_slice(&bytes);
                    word
                });
                words = filled.collect();
            }
            all.extend(words);
        }
        all
    }

    /// Some bytes of a term: the first, how many, and of how many. Each comes with its table's home.
    pub fn read_part(
        &mut self,
        view: &View,
        index: &Index,
        term: &Term,
        [first, count, width]: [usize; 3],
        home: Option<usize>,
    ) -> Vec<(Word, usize)> {
        let entry = |&item| Entry { whole: term.of(item), first: first as u8, width: count as u8 };
        let entries: Vec<_> =
            index.numbers.iter().copied().zip(view.items.iter().map(entry)).collect();
        let output: Number =
            self.samples_of(term, width).into_iter().skip(first).take(count).collect();
        let is_part = count == 1
            && width > 1
            && term.base.anchor != Anchor::Stubs
            && term.base.number.saturating_add(term.most()) > 0xFF;
        let part = if is_part { ["low", "high", "third", "top"][first] } else { "" };
        let name = self.name_with(term.base, &term.name);
        let what = if is_part { format!("the {part} byte of {name}") } else { name };
        let meaning = format!("For each {}: {what}", index.name);
        let key = match &term.shared_as {
            Some(key) => format!("{key} {:?}", index.kind),
            None => format!("{output:?} {:?} {:?}", self.graph.number(&index.word), term.base),
        };
        let label = [term.label, if is_part { "_" } else { "" }, part].concat();
        let own = home.unwrap_or_else(|| self.graph.tables.home(key, &label));
        let host = view.host.filter(|_| home.is_none() && index.kind[..2] == [0, 0]);
        let mut all = Vec::new();
        for home in [own].into_iter().chain(host.map(|(home, _)| home)) {
            let column = Column {
                home,
                index: index.word,
                entries: &entries,
                output,
                meaning: meaning.clone(),
            };
            all.extend(self.read_column(&column).into_iter().map(|word| (word, home)));
        }
        all
    }

    /// Indexes whose entries are at least `spacing` apart: the view itself, and the view without the
    /// low or the high bits that the term does not depend on.
    pub fn indexes(&mut self, view: &View, term: &Term, spacing: usize) -> Vec<Index> {
        let tells = |of: &dyn Fn(u32) -> u32| {
            let mut seen = FxHashMap::default();
            let mut pairs =
                view.numbers.iter().zip(view.items.iter().map(|&it| term.values[it as usize]));
            pairs.all(|(&number, value)| *seen.entry(of(number)).or_insert(value) == value)
        };
        let top = 32 - view.numbers.iter().max().map_or(0, |most| most.leading_zeros());
        let idle = (1..top).take_while(|&low| tells(&|number| number >> low)).count() as u32;
        let end = (idle + 1..top).find(|&end| tells(&|number| number % (1 << end))).unwrap_or(top);
        let least = spacing.trailing_zeros();
        // Each is the lowest bit that is kept, where it goes, and the first bit that is not kept.
        let mut kinds = vec![[idle, least, end], [idle, idle.max(least), end], [0, least, top]];
        kinds.extend((idle > 0).then_some([1, least, top]));
        kinds.extend((least > 0 && idle >= least).then_some([least, least, top]));
        // A table needs every entry, and the far values of a wide argument are only sampled.
        kinds.retain(|&[.., end]| !view.is_sampled || 1u64 << end <= view.numbers.len() as u64 / 2);
        kinds.sort_unstable();
        kinds.dedup();
        let mut all = Vec::new();
        for [from, to, end] in kinds.into_iter().filter(|&[from, _, end]| end > from) {
            let of = |number: &u32| (number & u32::MAX >> (32 - end)) >> from << to;
            let numbers: Vec<u32> = view.numbers.iter().map(of).collect();
            let most = numbers.iter().copied().max().unwrap_or(0);
            let divided = if from > 0 { format!("//{}", 1u32 << from) } else { String::new() };
            let cut = if end < top { format!("%{}", 1u32 << (end - from)) } else { String::new() };
            let is_bare = !view.name.contains(' ') || from == 0 && end == top;
            let whole = if is_bare { view.name.clone() } else { format!("({})", view.name) };
            let name = times_name(&[whole, divided, cut].concat(), 1 << to);
            for &word in view.words.iter().filter(|_| most < MOST_ENTRIES) {
                for word in
                    self.field(word, [from, end - from, to], needed_width(most)).into_iter().take(2)
                {
                    self.graph.name(&word, &|| name.clone());
                    let kind = [from, to, if end < top { end } else { 0 }];
                    all.push(Index { word, numbers: numbers.clone(), name: name.clone(), kind });
                }
            }
        }
        all
    }

    /// By each addressing mode that can reach the table.
    pub fn read_column(&mut self, column: &Column) -> Vec<Word> {
        let Column { home, index, .. } = *column;
        let most = column.entries.iter().map(|entry| entry.0).max().unwrap_or(0);
        let modes = self.modes[column.output.len() / 2].clone();
        let has_offsets = modes.iter().any(|it| it.pointer == 0 && it.offset == Offset::Word);
        let mut all = Vec::new();
        for mode in modes {
            let (pointer, width) = (usize::from(mode.pointer), usize::from(mode.index));
            let (address, resized) =
                (self.graph.constant(Base::home(home), pointer), self.graph.resized(index, width));
            let is_direct = width == index.len().max(self.least_index());
            let none = Word::new();
            let (routes, is_paged) = match (pointer, width, mode.offset) {
                (0, ..) if is_direct => (vec![[none, resized]], false),
                (1.., 1.., _) if is_direct && !has_offsets => (vec![[address, resized]], false),
                (2, 1, _) if index.len() == 2 && has_offsets => {
                    let pages = self.ways(Rule::Add, byte(address[1]), byte(index[1]));
                    (
                        pages
                            .iter()
                            .map(|page| [Word::from_iter([address[0], page[0]]), resized])
                            .collect(),
                        true,
                    )
                }
                (2, 0, Offset::None) if self.uses_pages() => {
                    let sums = self.plus(index, Base::home(home), 2);
                    (sums.into_iter().map(|sum| [sum, none]).collect(), true)
                }
                (2, 0, Offset::None) if most > 0x7F => {
                    let index = self.graph.resized(index, 2);
                    (
                        Vec::from_iter(
                            self.styled(Style::Whole, Rule::Add, address, index)
                                .map(|it| [it, none]),
                        ),
                        false,
                    )
                }
                _ => continue,
            };
            let Some(table) = self.table(column, mode, is_paged) else { continue };
            for [pointer, index] in routes {
                let offsets =
                    Vec::from_iter((mode.offset != Offset::None).then_some(Base::home(home)));
                all.push(self.read_table(
                    table,
                    mode,
                    [pointer, index],
                    offsets,
                    column.output,
                    &[],
                ));
            }
        }
        all
    }

    pub fn read_table(
        &mut self,
        table: usize,
        mode: Mode,
        parts: [Word; 2],
        offsets: Vec<Base>,
        output: Number,
        after: &[Node],
    ) -> Word {
        let [pointer, index] = parts.map(|word| self.graph.number(&word));
        let fetch = Fetch { mode, pointer, index, offsets, table: Some(table), delay: 0 };
        self.graph.fetch(fetch, output, None, &[&parts[0][..], &parts[1], after].concat()).0
    }

    /// The narrowest index that the CPU has.
    fn least_index(&self) -> usize {
        self.modes[0]
            .iter()
            .map(|mode| usize::from(mode.index))
            .filter(|&it| it > 0)
            .min()
            .unwrap_or(1)
    }

    pub fn table(&mut self, column: &Column, mode: Mode, is_paged: bool) -> Option<usize> {
        let mut entries = BTreeMap::new();
        for &(at, entry) in column.entries {
            let at = if mode.is_signed && mode.index == 1 { (at as i8).into() } else { at as i32 };
            (*entries.entry(at).or_insert(entry) == entry).then_some(())?;
        }
        if mode.skips_zeros {
            let is_zero = |entry: &Entry| entry.whole == Base::ZERO;
            let first = *entries.iter().find(|(_, entry)| !is_zero(entry))?.0;
            // The test and the branch take four bytes.
            (first > 4).then_some(())?;
            entries = entries.split_off(&first);
        }
        Some(self.graph.tables.add(Table {
            home: column.home,
            entries,
            is_paged,
            meaning: column.meaning.clone(),
        }))
    }
}

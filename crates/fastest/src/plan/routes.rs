//! The ways to share an address out among the parts of an addressing mode.

use super::Planner;
use super::arithmetic::{Rule, byte};
use super::tabled::Column;
use super::terms::{Term, mask};
use crate::graph::{Anchor, Base, Entry, Fetch, Node, Number, Span, Special, Wish, Word};
use crate::repertoire::{FORKED, Mode, Offset, Role, Slot};

/// With four bytes each, these fill a page.
const MOST_STUBS: usize = 62;

#[derive(Clone, Default)]
pub struct Route {
    pub mode: Mode,
    pub pointer: Word,
    pub index: Word,
    /// None, one, or one for each arm of a fork.
    pub offsets: Vec<Base>,
    /// The fork's mark, and the arm that each call takes.
    pub fork: Option<(Node, Number)>,
}

impl Planner {
    /// For reading `bytes` at once.
    pub async fn routes(&mut self, terms: &[Term], base: Base, bytes: usize) -> Vec<Route> {
        // Each term is worked out alone first, so that no one slice has all of the work.
        for (term, width) in terms.iter().flat_map(|term| [(term, 1), (term, 2)]) {
            for base in [Base::ZERO, base].into_iter().take(width) {
                self.make(&term.on(base), width);
                pace::pause().await;
            }
        }
        let mut all = Vec::new();
        for mode in self.modes[bytes / 2].clone().into_iter().filter(|mode| !mode.skips_zeros) {
            all.extend(self.routes_by(mode, terms, base).await);
            pace::pause().await;
            if let (Mode { pointer: 0, index: 1, .. }, [one, other]) = (mode, terms) {
                for (chosen, rest) in [(one, other), (other, one)] {
                    all.extend(self.by_stubs(mode, chosen, rest, base).unwrap_or_default());
                    all.extend(self.by_halves(mode, chosen, rest, base).unwrap_or_default());
                }
            }
        }
        all
    }

    pub async fn routes_by(&mut self, mode: Mode, terms: &[Term], base: Base) -> Vec<Route> {
        let mut all = Vec::new();
        let mut add = |pointers: &[Word], indexes: &[Word], offset: Option<Base>| {
            for (&pointer, &index) in
                pointers.iter().flat_map(|it| indexes.iter().map(move |index| (it, index)))
            {
                all.push(Route {
                    mode,
                    pointer,
                    index,
                    offsets: Vec::from_iter(offset),
                    fork: None,
                });
            }
        };
        let (none, [pointer, index]) = ([Word::new()], [mode.pointer, mode.index].map(usize::from));
        if index == 0 {
            let is_near = !mode.is_signed || base.number < 0x8000;
            match mode.offset {
                Offset::None => add(&self.pointers(terms, base, pointer).await, &none, None),
                _ if is_near => {
                    add(&self.pointers(terms, Base::ZERO, pointer).await, &none, Some(base))
                }
                _ => {}
            }
            return all;
        }
        if let Some(lowered) =
            lowering(mode, terms).filter(|&it| it == 0 || mode.offset != Offset::Near)
        {
            let indexes = self.total(terms, Base::ZERO.minus(lowered), index).await;
            let pointers = [self.graph.constant(base.plus(lowered), pointer)];
            add(&pointers, &indexes, (pointer == 0).then_some(base));
        }
        for chosen in (0..terms.len()).filter(|_| pointer > 0) {
            let mut rest = terms.to_vec();
            let chosen = [rest.remove(chosen)];
            if let Some(lowered) = lowering(mode, &chosen).filter(|_| !rest.is_empty()) {
                let indexes = self.total(&chosen, Base::ZERO.minus(lowered), index).await;
                add(&self.pointers(&rest, base.plus(lowered), pointer).await, &indexes, None);
            }
            if (pointer, index, mode.is_signed) == (2, 1, false) {
                // The mode adds the low bytes, so only the high ones are left.
                let (firsts, seconds) =
                    (self.total(&rest, base, 2).await, self.total(&chosen, Base::ZERO, 2).await);
                for (a, b) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
                    let Some(high) = self.whole(Rule::Add, byte(a[1]), byte(b[1])) else {
                        continue;
                    };
                    add(&[Word::from_iter([b[0], high[0]])], &[byte(a[0])], None);
                    if chosen[0].most() > 0xFF {
                        add(&[Word::from_iter([a[0], high[0]])], &[byte(b[0])], None);
                    }
                }
            }
        }
        if (pointer, index, mode.is_signed) == (2, 1, false) {
            let addresses = self.total(terms, base, 2).await;
            let zero = self.graph.plain(0, 1);
            addresses
                .iter()
                .for_each(|it| add(&[Word::from_iter([zero[0], it[1]])], &[byte(it[0])], None));
        }
        all
    }

    /// An address of the 68000 that is low enough can be worked out in 16 bits.
    pub async fn pointers(&mut self, terms: &[Term], base: Base, width: usize) -> Vec<Word> {
        let most = terms.iter().map(Term::most).fold(base.number, u32::saturating_add);
        if width < 4 || most >= 0x8000 || terms.is_empty() {
            return self.total(terms, base, width).await;
        }
        let mut all = Vec::new();
        for word in self.total(terms, base, 2).await {
            let long = self.graph.resized(word, 4);
            let wish = Wish::of(self.graph.number(&long));
            all.extend(self.graph.grant(wish, &[word], None).map(|(long, _)| long));
        }
        all
    }

    /// Gives the bytes, and the node of the mark.
    pub fn read(
        &mut self,
        route: &Route,
        output: Number,
        mark: Option<Slot>,
    ) -> (Word, Option<Node>) {
        let Route { mode, ref offsets, fork, .. } = *route;
        let [pointer, index] = [route.pointer, route.index].map(|word| self.graph.number(&word));
        let (values, arms) = (&self.graph.values, fork.map(|(_, arms)| arms).unwrap_or_default());
        let span = values.span(&[&pointer[..], &index, &arms].concat());
        let crosses = |call| {
            let offset =
                offsets.get(values.at(&arms, span, call) as usize).map_or(0, |it| it.number);
            (values.at(&pointer, span, call) + offset) % 256 + values.at(&index, span, call) > 0xFF
        };
        let key = (pointer, index, offsets.clone());
        let crossing = || (0..values.count(span)).any(crosses);
        let delay =
            u32::from(mode.minds_pages && *self.crossings.entry(key).or_insert_with(crossing));
        let fetch = Fetch { mode, pointer, index, offsets: offsets.clone(), table: None, delay };
        let from = route.pointer.into_iter().chain(route.index).chain(fork.map(|(mark, _)| mark));
        let mark = mark.map(|slot| self.graph.mark(slot));
        self.graph.fetch(fetch, output, mark, &Vec::from_iter(from))
    }

    /// Jumps to code that has the chosen term's share in its operand.
    fn by_stubs(
        &mut self,
        mode: Mode,
        chosen: &Term,
        rest: &Term,
        base: Base,
    ) -> Option<Vec<Route>> {
        let arms = chosen.values.len();
        (arms <= MOST_STUBS && rest.most() <= 0xFF).then_some(())?;
        let numbers = Term::new(chosen.source, 0..arms as u32, "", "");
        let stubs = Base { anchor: Anchor::Stubs, number: self.graph.address_of(Anchor::Stubs) };
        // These stand for the stubs' low bytes, and are like no multiple of a row.
        let scrambled = numbers.values.iter().map(|&arm| scramble(arm));
        let entries =
            Term::new(chosen.source, scrambled, "the low byte of its own code's address", "stubs")
                .on(stubs);
        let (mark, taken) = (self.graph.mark(FORKED), self.samples_of(&numbers, 1));
        let offsets: Vec<Base> = chosen.values.iter().map(|&share| base.plus(share)).collect();
        let mut all = Vec::new();
        for view in self.sources[chosen.source].views.clone() {
            for target in self.tabled(&view, &entries, 2) {
                self.graph
                    .name(&target[..1], &|| format!("where the code for this {} is", view.name));
                let inputs = self.graph.number(&target).to_vec();
                let jump = Special { role: Role::Jump, inputs, limit: 0, arms, carry: None };
                let fork =
                    Some((self.graph.special(jump, Number::new(), mark, &target)?[0], taken));
                let indexes = self.make(rest, 1).into_iter();
                all.extend(indexes.map(|index| Route {
                    mode,
                    index,
                    offsets: offsets.clone(),
                    fork,
                    ..Route::default()
                }));
            }
        }
        Some(all)
    }

    /// Branches on which half of the map it is, so that each half needs an index of one byte, and both
    /// can use one table.
    fn by_halves(
        &mut self,
        mode: Mode,
        chosen: &Term,
        rest: &Term,
        base: Base,
    ) -> Option<Vec<Route>> {
        let (source, middle) = (&self.sources[chosen.source], chosen.values.len().div_ceil(2));
        let (view, lead) = (source.views[0].clone(), *chosen.values.get(middle)?);
        (source.span != Span::Both && view.items.is_sorted() && view.numbers.is_sorted())
            .then_some(())?;
        let limit = view.numbers[view.items.partition_point(|&item| (item as usize) < middle)];
        let half = |item: usize| u32::from(item >= middle);
        let within = chosen
            .values
            .iter()
            .enumerate()
            .map(|(item, share)| share.wrapping_sub(lead * half(item)));
        let within = Term::new(
            chosen.source,
            within,
            &[&chosen.name, " within its half"].concat(),
            chosen.label,
        );
        let argument = *view.words.first().filter(|word| word.len() == 1)?;
        (within.most().checked_add(rest.most())? < 0xFF).then_some(())?;

        let halves = Term::new(chosen.source, (0..chosen.values.len()).map(half), "", "");
        let (taken, mark) = (self.samples_of(&halves, 1), self.graph.mark(FORKED));
        let inputs = self.graph.number(&argument).to_vec();
        let special = Special { role: Role::Fork, inputs, limit, arms: 2, carry: Some(taken[0]) };
        let nodes = self.graph.special(special, Number::new(), mark, &argument)?;
        let entries = view.numbers.iter().zip(&view.items).map(|(number, &item)| {
            (
                number - limit * half(item as usize),
                Entry { whole: within.of(item), first: 0, width: 1 },
            )
        });
        let output = self.samples_of(&within, 1);
        self.graph.values.constants(&output).is_none().then_some(())?;
        let home = self.graph.tables.home(format!("halves {output:?}"), chosen.label);
        let meaning = format!("For each {} of either half: {}", view.name, within.name);
        let table = self.table(
            &Column { home, index: argument, entries: &Vec::from_iter(entries), output, meaning },
            mode,
            false,
        )?;
        let starts = vec![Base::home(home), Base::home(home).minus(limit)];
        let share =
            self.read_table(table, mode, [Word::new(), argument], starts, output, &nodes[1..]);
        self.graph.name(&share, &|| within.name.clone());

        let mut all = Vec::new();
        for other in self.make(rest, 1) {
            let sum = self.result(Rule::Add, &other, &share, 1);
            // The branch leaves the carry set in the second half, where the offset takes it off again.
            let carried = self.graph.values.combine([&sum, &taken], 1, &u32::wrapping_add);
            for (wanted, carry) in [(sum, None), (carried, Some(nodes[0]))] {
                let Some(index) = self.graph.step(wanted, &[other, share], carry) else { continue };
                let end = if carry.is_some() { ", and the carry" } else { "" };
                self.graph.name(&index, &|| ["the offset within this half", end].concat());
                let offsets = vec![base, base.plus(lead).minus(carry.is_some().into())];
                all.push(Route {
                    mode,
                    index,
                    offsets,
                    fork: Some((nodes[1], taken)),
                    ..Route::default()
                });
            }
        }
        Some(all)
    }
}

/// Stands for the low byte of a stub's address.
pub fn scramble(arm: u32) -> u32 {
    (arm * arm * 2 + arm * 73 + 19) & 0xFF
}

/// What must be taken off the terms' sum for it to fit a mode's index, if it can.
fn lowering(mode: Mode, terms: &[Term]) -> Option<u32> {
    let (most, limit) =
        (terms.iter().map(Term::most).fold(0, u32::saturating_add), mask(mode.index.into()));
    (most <= limit).then_some(if mode.is_signed && most > limit / 2 { limit / 2 + 1 } else { 0 })
}

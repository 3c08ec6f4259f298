//! Adding up the terms of an address.

use super::Planner;
use super::arithmetic::{Rule, byte};
use super::tabled::Column;
use super::terms::{Term, View, mask, needed_width};
use crate::graph::{Anchor, Base, Entry, Number, STAND_IN, Word};

/// Of the ways to have a whole sum, see [`crate::graph::Graph::best`].
const RIVALS: usize = 24;

impl Planner {
    /// The ways to have the low `width` bytes of a base and some terms.
    pub async fn total(&mut self, terms: &[Term], base: Base, width: usize) -> Vec<Word> {
        let (last, rest) = match terms {
            [] => return vec![self.graph.constant(base, width)],
            [only] => return self.make(&only.on(base), width),
            [rest @ .., last] => (last, rest),
        };
        let key = (terms.iter().map(|term| self.samples_of(term, 4)).collect(), base, width);
        if let Some(words) = self.totals.get(&key) {
            return words.clone();
        }
        let mut shares = vec![[base, Base::ZERO]];
        shares.extend((base != Base::ZERO).then_some([Base::ZERO, base]));
        for view in &self.sources[last.source].views {
            if let Some((_, raise)) = view.host {
                shares.extend([
                    [base.minus(raise), Base::plain(raise)],
                    [Base::plain(raise), base.minus(raise)],
                ]);
            }
        }
        let mut all = Vec::new();
        for [first, second] in shares {
            let mut sums = Vec::new();
            for a in Box::pin(self.total(rest, first, width)).await {
                for b in self.make(&last.on(second), width) {
                    sums.extend(self.ways(Rule::Add, a, b));
                    sums.extend(self.merged(a, b).or_else(|| self.merged(b, a)));
                }
            }
            all.extend(self.graph.best(sums, RIVALS));
            pace::pause().await;
        }
        if base != Base::ZERO {
            let most = terms.iter().map(Term::most).fold(0, u32::saturating_add);
            let inner = needed_width(most).min(width);
            let sums = Box::pin(self.total(terms, Base::ZERO, inner)).await;
            let based = sums.into_iter().flat_map(|sum| self.plus(sum, base, width)).collect();
            all.extend(self.graph.best(based, RIVALS));
        }
        if let [one, other] = terms {
            all.extend(self.in_one_step(one, other, base, width));
            for (wide, narrow) in [(one, other), (other, one)] {
                if width == 2
                    && base.anchor == Anchor::Map
                    && narrow.most() <= 0xFF
                    && self.uses_pages()
                {
                    all.extend(self.by_pages(&wide.on(base), narrow).await);
                }
            }
        }
        let names: Vec<&str> = terms.iter().rev().map(|term| term.name.as_str()).collect();
        let name = self.name_with(base, &names.join(" + "));
        all.iter().for_each(|word| self.graph.name(word, &|| name.clone()));
        self.totals.insert(key, all.clone());
        all
    }

    /// Two masked bytes can be joined with one mask, as `(u ^ v) & mask ^ v`.
    fn merged(&mut self, a: Word, b: Word) -> Option<Word> {
        let ([first], [second]) = (&a[..], &b[..]) else { return None };
        let ((u, mask), (v, _)) = (*self.unmasked.get(first)?, *self.unmasked.get(second)?);
        let differences = self.whole(Rule::Xor, u, v)?;
        self.graph.name(&differences, &|| "the bits in which the two differ".into());
        let kept = *self.masked(differences, mask).first()?;
        self.graph.name(&kept, &|| "those that are to change".into());
        let merged = self.whole(Rule::Xor, kept, v)?;
        (self.graph.number(&merged) == self.result(Rule::Add, &a, &b, 1)).then_some(merged)
    }

    /// Straight from the two arguments, with a spare byte of memory if that helps.
    fn in_one_step(&mut self, one: &Term, other: &Term, base: Base, width: usize) -> Option<Word> {
        let spare = self.graph.constant(self.spare?, 2);
        let [a, b] =
            [one, other].map(|term| self.sources[term.source].views[0].words.first().copied());
        let parts = [self.samples_of(&one.on(base), width), self.samples_of(other, width)];
        let wanted = self.graph.values.combine([&parts[0], &parts[1]], width, &u32::wrapping_add);
        self.graph.step(wanted, &[a?, b?, spare], None)
    }

    /// Where a table is read through a pointer, that pointer's halves can serve again.
    async fn by_pages(&mut self, wide: &Term, narrow: &Term) -> Vec<Word> {
        let mut all = Vec::new();
        for view in self.sources[wide.source].views.clone() {
            let raise = view.host.map_or(0, |(_, raise)| raise);
            let (wide, mut found) = (wide.on(wide.base.minus(raise)), Vec::new());
            let raised = narrow.most() + raise <= 0xFF;
            let narrows =
                if raised { self.make(&narrow.on(Base::plain(raise)), 1) } else { continue };
            for index in self.indexes(&view, &wide, 1).iter().filter(|index| index.word.len() == 1)
            {
                for (low, home) in self.read_part(&view, index, &wide, [0, 1, 2], None) {
                    // The page stays in the pointer, and the other table takes it off again.
                    let page = self.graph.constant(Base::home(home), 2)[1];
                    let rest = Base {
                        anchor: Anchor::MapLess(home),
                        number: wide.base.number.wrapping_sub(STAND_IN),
                    };
                    let highs = self.read_part(&view, index, &wide.on(rest), [1, 1, 2], None);
                    for (&narrow, (high, _)) in
                        narrows.iter().flat_map(|it| highs.iter().map(move |high| (it, high)))
                    {
                        self.graph.name(high, &|| {
                            "the high byte, less the page that is added next".into()
                        });
                        let halves = [[low[0], page], [narrow[0], high[0]]].map(Word::from_iter);
                        found.extend(self.whole(Rule::Add, halves[0], halves[1]));
                    }
                    for &narrow in narrows.iter().filter(|_| view.host.is_some()) {
                        found.extend(self.by_carry(
                            &view,
                            (index.word, &index.numbers),
                            &wide,
                            [low, narrow],
                        ));
                    }
                }
            }
            all.extend(self.graph.best(found, RIVALS));
            pace::pause().await;
        }
        all
    }

    /// The carry from the low byte is shifted into the index, and a table has both high bytes.
    fn by_carry(
        &mut self,
        view: &View,
        (index, numbers): (Word, &[u32]),
        wide: &Term,
        [a, b]: [Word; 2],
    ) -> Option<Word> {
        let [sum, carry] = [Rule::Add, Rule::Carry(1)].map(|rule| self.result(rule, &a, &b, 1));
        self.graph.values.constants(&carry).is_none().then_some(())?;
        let (low, flag) = self.with_carry_out(sum, carry, &[a, b], None)?;
        let (own, high) = (self.graph.number(&index), self.samples_of(wide, 2));
        let doubled =
            self.graph.values.combine([&own, &carry], 1, &|index, carry| 2 * index + carry);
        let doubled = self.graph.step(doubled, &[index], flag)?;
        self.graph.name(&doubled, &|| "twice the index, and the carry".into());
        let output: Number = self.graph.values.combine([&high[1..], &carry], 1, &u32::wrapping_add);
        let cases = numbers.iter().zip(&view.items).flat_map(|(number, &item)| {
            let entry = move |carry: u32| Entry {
                whole: wide.of(item).plus(carry << 8),
                first: 1,
                width: 1,
            };
            [0, 1].map(|carry| ((2 * number + carry) & mask(1), entry(carry)))
        });
        let (entries, home) = (Vec::from_iter(cases), view.host?.0);
        let meaning = format!(
            "For each {}, without a carry and with one: the high byte of the address",
            view.name
        );
        let high = *self
            .read_column(&Column { home, index: doubled, entries: &entries, output, meaning })
            .first()?;
        Some(byte(low).into_iter().chain(high).collect())
    }
}

//! Taking a cell out of the byte that it shares with others.

use std::rc::Rc;

use tilemap::Cell;

use super::Planner;
use super::arithmetic::Rule;
use super::cells::{RIVALS, Reads, Sum};
use super::terms::{Source, Term, View};
use crate::graph::{Base, Number, Span, Word};

impl Planner {
    /// The source for a number that has been read, with whatever shares its byte.
    pub async fn unpack(
        &mut self,
        reads: Reads,
        bits: u8,
        count: u32,
        shift: &dyn Fn(Cell) -> u32,
        (name, rivals): (&str, Option<usize>),
    ) -> usize {
        let bytes: Vec<Word> = reads.into_iter().map(|read| read.0).collect();
        let bytes = if let Some(rivals) = rivals { self.graph.best(bytes, rivals) } else { bytes };
        let own = u32::MAX >> (32 - bits.min(16));
        let samples = bytes
            .first()
            .map(|word| self.graph.values.samples(&self.graph.number(word), Span::Both));
        let items = samples
            .unwrap_or_default()
            .into_iter()
            .enumerate()
            .map(|(call, it)| it >> shift(self.cell_of(call)) & own);
        let items: Vec<u32> = items.collect();
        let view = View::of_items(name, bytes, count);
        if bits >= 8 {
            view.words
                .iter()
                .take(1)
                .for_each(|word| self.graph.name(word, &|| format!("the {name}")));
            self.sources.push(Source { span: Span::Both, items, views: vec![Rc::new(view)] });
            return self.sources.len() - 1;
        }

        let bytes = self.graph.best(view.words.clone(), RIVALS);
        bytes
            .iter()
            .take(1)
            .for_each(|word| self.graph.name(word, &|| format!("the byte that holds the {name}")));
        let shifts = self.shift_term(shift).await;
        let masks = Term::new(
            shifts.source,
            shifts.values.iter().map(|shift| own << shift),
            "the mask of its bits",
            "masks",
        );
        let (masks, amounts) = (self.make(&masks, 1), self.make(&shifts, 1));
        let (mut masked, mut whole) = (Vec::new(), Vec::new());
        for &byte in &bytes {
            masked.extend(masks.iter().filter_map(|&mask| self.whole(Rule::And, byte, mask)));
            for &amount in &amounts {
                let lowered = self.whole(Rule::ShiftRightBy, byte, amount);
                whole.extend(lowered.into_iter().flat_map(|word| self.masked(word, own)));
            }
        }
        let masked = self.graph.best(masked, RIVALS);
        masked.iter().take(1).for_each(|word| {
            self.graph.name(word, &|| format!("the {name}'s bits, where they lie"))
        });
        let used =
            Cell::all(self.size[0], self.size[1]).fold(0u8, |used, cell| used | 1 << shift(cell));
        let amounts = (0..8).filter(|shift| used >> shift & 1 == 1);
        let (numbers, cases) =
            amounts.flat_map(|shift| (0..count).map(move |it| (it << shift, it))).unzip();
        let in_place = View {
            name: "bits".into(),
            words: masked.clone(),
            numbers,
            items: cases,
            ..View::default()
        };
        self.sources.push(Source { span: Span::Both, items, views: vec![Rc::new(in_place)] });
        let source = self.sources.len() - 1;
        let number = Term::new(source, 0..count, &format!("the {name}"), "numbers");
        whole.extend(self.make(&number, 1));
        whole.extend(
            masked.into_iter().filter(|_| bits == 1).filter_map(|word| self.one_if_any(word)),
        );
        // From here on, the number is known by all of these ways.
        self.made.retain(|key, _| key.0 != source);
        let words = self.graph.best(whole, RIVALS);
        self.sources[source].views.push(Rc::new(View { words, ..view }));
        source
    }

    /// The number of a cell's lowest bit, as a term of one source.
    async fn shift_term(&mut self, shift: &dyn Fn(Cell) -> u32) -> Term {
        let Sum { terms, base } = self.sum_of(shift, Base::ZERO).await;
        let (source, values) = match &terms[..] {
            [] => (0, vec![0; self.size[0].into()]),
            [only] => (only.source, only.values.to_vec()),
            _ => {
                let count = terms.iter().map(Term::most).sum::<u32>() + 1;
                (self.source_of(&terms, count, "place").await, (0..count).collect())
            }
        };
        Term::new(
            source,
            values.into_iter().map(|it| it.wrapping_add(base.number)),
            "the number of its lowest bit",
            "shifts",
        )
    }

    /// By way of the carry.
    fn one_if_any(&mut self, word: Word) -> Option<Word> {
        let [zero, one, all] = [0, 1, 0xFF].map(|number| self.graph.plain(number, 1));
        let wanted = self.result(Rule::AtLeast, &word, &one, 1);
        let (_, carry) = [all, one]
            .into_iter()
            .find_map(|it| self.with_carry_out(Number::new(), wanted, &[word, it], None))?;
        self.graph.step(wanted, &[zero, zero], carry)
    }
}

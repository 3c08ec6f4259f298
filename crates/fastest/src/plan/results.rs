//! From a cell's address and its tile to the results that a convention asks for.

use std::rc::Rc;

use judge::Output;
use runner::Place;
use tilemap::{BLOCKING, Form, Map, Stored};

use super::cells::Sum;
use super::terms::{Term, View, needed_width};
use super::{Goal, Planner};
use crate::call::Call;
use crate::graph::{Base, Number, Wish, Word};
use crate::repertoire::{Mode, READ, Slot};

/// With several results, only so many ways to have each are combined.
const MOST_WAYS: usize = 12;

impl Planner {
    /// Each way to have all of the results.
    pub async fn goals(
        &mut self,
        call: &Call,
        level: &Map,
        stored: &Stored,
    ) -> Result<Vec<Goal>, String> {
        let sum = self.locate(stored).await?;
        pace::pause().await;
        let mut goals = vec![Goal::new()];
        let mut pointers: Vec<Option<Word>> = vec![None];
        for &(output, place) in call.results.iter().filter(|result| !result.0.is_content()) {
            let ways = match output {
                Output::Valid => {
                    self.refusal = self.yes_or_no(&place, false)?;
                    vec![self.yes_or_no(&place, true)?]
                }
                Output::Address if matches!(stored.form, Form::Rooms { .. }) => {
                    return Err(
                        "A cell of a packed room has no address until the room is unpacked.".into(),
                    );
                }
                Output::Address => {
                    let (ways, words) = self.addresses(&sum, &place).await?;
                    pointers =
                        Vec::from_iter(words.into_iter().take(MOST_WAYS).map(Some).chain([None]));
                    ways
                }
                _ => {
                    let offset = sum.base.number
                        - if sum.base.anchor == Default::default() { 0 } else { self.graph.map_at };
                    let most = sum.terms.iter().map(Term::most).sum::<u32>() + offset;
                    let words =
                        self.total(&sum.terms, Base::plain(offset), needed_width(most)).await;
                    self.put(&words, &place, output)?
                }
            };
            goals = combined(&goals, &ways);
        }
        let contents = Vec::from_iter(call.results.iter().filter(|result| result.0.is_content()));
        if contents.is_empty() {
            return Ok(goals);
        }

        if let ([(Output::Tile, place)], Form::Cells, [None]) =
            (&contents[..], &stored.form, &pointers[..])
            && let Some(words) = self.wide_cell(&sum, stored, place.bits() as usize / 8).await
        {
            return Ok(combined(&goals, &self.put(&words, place, Output::Tile)?));
        }

        let gives_tile = contents.iter().all(|result| result.0 == Output::Tile);
        let count = if gives_tile {
            u32::from(stored.id_mask()) + 1
        } else {
            level.properties.len() as u32
        };
        let mut all = Vec::new();
        for (at, &pointer) in pointers.iter().enumerate() {
            pace::pause().await;
            let (tile, mark) = match self.tile(&sum, stored, (count, gives_tile), pointer).await {
                Err(_) if pointer.is_some() => continue,
                outcome => outcome?,
            };
            let mut found = if pointer.is_some() && goals.len() > at {
                vec![goals[at].clone()]
            } else {
                goals.clone()
            };
            for &&(output, place) in &contents {
                pace::pause().await;
                found = combined(&found, &self.content_ways(tile, output, &place, level, count)?);
            }
            for mut goal in found {
                let roots = Vec::from_iter(goal.iter().map(|&(_, node)| node));
                let steps = self.graph.steps_of(&roots);
                // A cell is read even where all tiles give the same answer.
                if !steps.iter().any(|&step| {
                    self.graph.steps[step as usize].mark.is_some_and(|it| it.0 == READ)
                }) {
                    goal.push((READ, mark));
                }
                all.push(goal);
            }
        }
        Ok(all)
    }

    /// The goals, and for as many of the first of them the word that is the address.
    async fn addresses(
        &mut self,
        sum: &Sum,
        place: &Place,
    ) -> Result<(Vec<Goal>, Vec<Word>), String> {
        let Some(index) = place.index() else {
            let width = place.bits().div_ceil(8).next_power_of_two() as usize;
            let mut words = self.pointers(&sum.terms, sum.base, width).await;
            words.sort_by_cached_key(|word| self.graph.floor(word));
            return Ok((self.put(&words, place, Output::Address)?, words));
        };
        let mode = Mode { pointer: 2, index: 1, ..Mode::default() };
        let mut goals = Vec::new();
        for route in self.routes_by(mode, &sum.terms, sum.base).await {
            let parts = [
                self.put(&[route.pointer], place, Output::Address)?,
                self.put(&[route.index], &index, Output::Address)?,
            ];
            goals.push(parts.concat().concat());
        }
        Ok((goals, Vec::new()))
    }

    fn content_ways(
        &mut self,
        tile: usize,
        output: Output,
        place: &Place,
        level: &Map,
        count: u32,
    ) -> Result<Vec<Goal>, String> {
        let property = |tile: u32| u32::from(level.property(tile as u8).unwrap_or(0));
        let blocks = |tile: u32| property(tile) & u32::from(BLOCKING);
        let term = |of: &dyn Fn(u32) -> u32, name: &str, label| {
            Term::new(tile, (0..count).map(of), name, label)
        };
        let terms = match output {
            Output::Tile => vec![term(&|tile| tile, "the tile", "tiles")],
            Output::Property => vec![term(&property, "its property byte", "properties")],
            _ if !place.is_flag() => vec![term(&blocks, "1 if it blocks", "blocking")],
            _ => [(1, 0), (0, 1), (0x80, 0), (0, 0x80)]
                .map(|(yes, no)| {
                    let name = if yes > 0 {
                        format!("{yes} if it blocks")
                    } else {
                        format!("{no} unless it blocks")
                    };
                    term(&|tile| if blocks(tile) == 1 { yes } else { no }, &name, "blocking")
                })
                .into(),
        };
        let mut words: Vec<Word> = terms.iter().flat_map(|term| self.make(term, 1)).collect();
        if output != Output::Blocked {
            return self.put(&words, place, output);
        }
        let views = self.sources[tile].views.clone();
        if !place.is_flag() {
            // Any value but 0 will do.
            let says_it = |view: &&Rc<View>| {
                view.numbers
                    .iter()
                    .zip(&view.items)
                    .all(|(&number, &tile)| (number != 0) == (blocks(tile) == 1))
            };
            words.extend(views.iter().filter(says_it).flat_map(|view| view.words.clone()));
            return self.put(&words, place, output);
        }

        let (slot, is_inverted) = self.flag(place)?;
        let wanted =
            self.samples_of(&term(&|tile| blocks(tile) ^ u32::from(is_inverted), "", ""), 1)[0];
        if self.graph.values.constant(wanted).is_some() {
            return Ok(vec![vec![(slot, self.graph.given(wanted))]]);
        }
        let name = if is_inverted { "set unless it blocks" } else { "set if it blocks" };
        let edges = (1..count).filter(|&tile| blocks(tile) != blocks(tile - 1)).take(1);
        let numbers = Vec::from_iter(edges.flat_map(|tile| [tile, tile - 1]).chain([1, 0xFF]));
        let mut goals = Vec::new();
        for word in words.into_iter().chain(views.iter().flat_map(|view| view.words.clone())) {
            let wish = Wish::of(Number::new()).with_flag(slot, wanted);
            let flag = numbers.iter().find_map(|&number| {
                let number = self.graph.plain(number, 1);
                self.graph.grant(wish.clone(), &[word, number], None)?.1
            });
            flag.inspect(|&flag| self.graph.name(&[flag], &|| name.into()));
            goals.extend(flag.map(|flag| vec![(slot, flag)]));
        }
        Ok(goals)
    }

    fn yes_or_no(&mut self, place: &Place, is_yes: bool) -> Result<Goal, String> {
        if !place.is_flag() {
            let word = self.graph.plain(is_yes.into(), 1);
            return Ok(self.put(&[word], place, Output::Valid)?.concat());
        }
        let (slot, is_inverted) = self.flag(place)?;
        Ok(vec![(slot, self.graph.plain((is_yes != is_inverted).into(), 1)[0])])
    }

    /// Its slot, and whether it is clear for yes.
    fn flag(&self, place: &Place) -> Result<(Slot, bool), String> {
        let located =
            self.graph.repertoire.locate(place).map(|(slot, _)| (slot, place.is_inverted()));
        located.ok_or_else(|| {
            "The search can answer in the carry, the zero flag or the sign flag.".into()
        })
    }

    fn put(&mut self, words: &[Word], place: &Place, output: Output) -> Result<Vec<Goal>, String> {
        let slots = self
            .slots(place)
            .ok_or_else(|| format!("{}: the search answers in whole bytes.", output.name()))?;
        let goal = |this: &mut Planner, word: Word| {
            slots.into_iter().zip(this.graph.resized(word, slots.len())).collect()
        };
        Ok(words.iter().map(|&word| goal(self, word)).collect())
    }
}

fn combined(goals: &[Goal], ways: &[Goal]) -> Vec<Goal> {
    let most = if goals.len() > 1 && ways.len() > 1 { 4 * MOST_WAYS } else { usize::MAX };
    let each = goals
        .iter()
        .take(most)
        .flat_map(|goal| ways.iter().take(most).map(move |way| [&goal[..], way].concat()));
    each.collect()
}

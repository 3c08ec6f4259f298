//! What an assembly has asked of its dialect. Another dialect that gives the same answers must
//! read the source alike, and so need not be tried.

use std::cell::Cell;

use super::rules::GROUPS;
use super::{Dialect, Rule, Rules};
use crate::assembler::Assembler;
use crate::keywords::{Keywords, Spelled};
use crate::names::NameId;

/// A bit each, in a word.
pub const MOST_OPERATORS: usize = 64;

pub struct Questions {
    /// The dialect's, but for any that the source has switched.
    pub rules: Rules,
    asked: [Cell<u64>; GROUPS],
    /// For each place in the table of operators, those that came next in an expression.
    met: [Cell<u64>; MOST_OPERATORS],
    is_alone: Cell<bool>,
    /// A mnemonic, such as `xor`, stood where it could be an operator.
    has_mnemonic_in_sum: Cell<bool>,
}

impl Questions {
    pub fn new(dialect: &Dialect) -> Questions {
        let (asked, met) = (Default::default(), [const { Cell::new(0) }; MOST_OPERATORS]);
        let (is_alone, has_mnemonic_in_sum) = Default::default();
        Questions { rules: dialect.rules, asked, met, is_alone, has_mnemonic_in_sum }
    }

    #[inline(always)]
    pub fn follows<R: Rule>(&self, rule: R) -> bool {
        let asked = &self.asked[R::GROUP];
        asked.set(asked.get() | rule.bit());
        self.rules.has(rule)
    }

    pub fn meet(&self, earlier: u8, later: u8) {
        let met = &self.met[usize::from(earlier) % MOST_OPERATORS];
        met.set(met.get() | 1 << (usize::from(later) % MOST_OPERATORS));
    }

    /// Something was read from the row in another way, so no other dialect is known to agree.
    pub fn stand_alone(&self) {
        self.is_alone.set(true);
    }
}

impl Assembler<'_> {
    /// Whether the dialect has this rule. Ask only once the answer matters.
    #[inline(always)]
    pub fn follows<R: Rule>(&self, rule: R) -> bool {
        // The plain row has no rules.
        extent::is_general() && self.questions.follows(rule)
    }

    /// A word's places in the table of operators, or 0.
    pub fn operator_places(&self, word: NameId) -> u16 {
        let name = &self.names[word];
        if name.is_mnemonic() {
            self.questions.has_mnemonic_in_sum.set(true);
        }
        name.operator
    }

    /// Whether another dialect is sure to read the source as this one has, without an error.
    pub fn is_read_alike_by(&self, other: &'static Dialect) -> bool {
        let Questions { asked, is_alone, has_mnemonic_in_sum, .. } = &self.questions;
        let differing = |group: usize| self.dialect.rules.0[group] ^ other.rules.0[group];
        if is_alone.get() || (0..GROUPS).any(|group| differing(group) & asked[group].get() != 0) {
            return false;
        }
        let keywords = Keywords::of(self.options.cpu, other);
        self.groups_alike(other, &keywords.operators)
            && self.names.all().iter().all(|name| {
                let meaning = keywords.meaning(name.text);
                meaning.directive == name.directive
                    && ((meaning.operator == 0) == (name.operator == 0)
                        || name.is_mnemonic() && !has_mnemonic_in_sum.get())
            })
    }

    fn groups_alike(&self, other: &Dialect, theirs: &[Spelled]) -> bool {
        let ours = &self.names.keywords.operators;
        let twin = |spelled: &Spelled| {
            theirs.iter().find(|it| it.operator == spelled.operator && it.text == spelled.text)
        };
        let has_rankings = !other.rankings.is_empty() || !self.dialect.rankings.is_empty();
        ours.iter().zip(&self.questions.met).all(|(earlier, met)| {
            let has_met = |later: &&Spelled| met.get() >> (later.place & 63) & 1 == 1;
            met.get() == 0
                || ours.iter().filter(has_met).all(|later| match (twin(earlier), twin(later)) {
                    (Some(_), Some(_)) if earlier.place == 0 => true,
                    (Some(first), Some(second)) => {
                        !has_rankings
                            && first.rung.cmp(&second.rung) == earlier.rung.cmp(&later.rung)
                    }
                    _ => false,
                })
        })
    }
}

#[cfg(test)]
mod tests {
    use cpu::Cpu;

    use super::*;

    /// With more, two operators would share a bit, and a meeting of theirs could go unseen.
    #[test]
    fn every_spelling_of_an_operator_has_a_bit_of_its_own() {
        for cpu in Cpu::ALL {
            for dialect in Dialect::all_for(cpu).chain([Dialect::lenient(cpu)]) {
                let places = Keywords::of(cpu, dialect).operators.len();
                assert!(places <= MOST_OPERATORS, "{dialect:?} has {} spellings", places - 1);
            }
        }
    }
}

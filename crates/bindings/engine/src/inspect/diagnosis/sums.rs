//! The arithmetic behind one call: the layout's sum, and the routine's.

use judge::{Bench, Call, Mistake, WorkedSum};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sums {
    /// None if the call should have been refused.
    should: Option<Sum>,
    /// None unless a known sum leads to the address that the call used.
    did: Option<Sum>,
    is_swapped: bool,
}

/// `base` + the terms = `address`. A term is its text, and whether it is where the sum goes wrong.
#[derive(Serialize, Tsify)]
pub struct Sum {
    base: u32,
    terms: Vec<(String, bool)>,
    address: u32,
}

impl Sums {
    /// `theories` are a judgement's, and `used` is the byte that the call read or wrote.
    pub fn new(
        bench: &Bench,
        theories: &[Vec<Mistake>; 4],
        call: &Call,
        used: Option<u32>,
    ) -> Sums {
        let (rig, query) = (&bench.rig, call.query);
        let sum = |mistakes: &[Mistake]| {
            let WorkedSum { base, terms, address } =
                WorkedSum::new(rig, bench.calling(query.routine), mistakes, query);
            Sum {
                base,
                terms: terms.into_iter().map(|term| (term.text, term.is_wrong)).collect(),
                address,
            }
        };
        let used = used.or(call.address.map(|first| first + rig.stored.id_byte()));
        // A routine that was never seen to fail has no theory, but is likely to share `tile_get`'s sum.
        let own = &theories[query.routine as usize];
        let mut candidates =
            [own, &Vec::new(), &theories[0]].map(|mistakes| sum(mistakes)).into_iter();
        Sums {
            should: call.should.map(|_| sum(&[])),
            did: candidates.find(|sum| Some(sum.address) == used),
            is_swapped: own.contains(&Mistake::Swapped),
        }
    }
}

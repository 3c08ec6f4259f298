//! The runner's methods for what a call was not given.
//!
//! If nothing is in `reaching(place)` or in the steering of branches and writes, then no unknown
//! bit can change that place, the path or any address written. Otherwise only those sources can,
//! though a repeat with other values of them may report more.
//!
//! Each call must begin with [`Runner::prepare`], and code must change only through the runner.
//! What a port gives is unknown, but cannot be listed. Unmapped memory counts as known.

use std::ops::Range;

use cpu::Watch;

use super::Runner;
use crate::junk::noise;
use crate::unknown::Unknown;
use crate::{Place, Source, Sources, Steering};

impl Runner {
    /// All memory but `known`, the code and the quiet bytes becomes unknown, and is filled with
    /// junk. This comes before any [`Runner::fix`] of memory.
    pub fn track_unknown(&mut self, known: &[Range<u32>]) {
        self.rewind();
        let (ground, frame) = (&self.ground, self.return_bytes());
        let bus = &mut self.computer.bus;
        let known = [known, &ground.code, &ground.quiet, std::slice::from_ref(&frame)].concat();
        let kept: Vec<_> = known.iter().map(|range| bus.dump(range.clone())).collect();
        let pattern = std::array::from_fn(|at| junk_at(at as u32, 0xFF));
        for start in bus.banks().collect::<Vec<_>>() {
            bus.fill(start..start + 0x1_0000, &pattern);
        }
        known.iter().zip(kept).for_each(|(range, bytes)| bus.load(range.start, &bytes));

        let mut unknown =
            Box::new(Unknown::new(self.cpu, &ground.code, &self.quiet(), &known, frame));
        unknown.learn_junk(self.prepared_core(0), self.prepared_core(1));
        self.unknown = Some(unknown);
    }

    /// Rewinds, and makes exactly these bits of each byte unknown in the baseline. They get junk.
    #[inline(never)]
    pub fn set_unknown(&mut self, range: Range<u32>, bits: u8) {
        self.rewind();
        let bus = &mut self.computer.bus;
        if bits != 0 {
            bus.watch(range.clone(), Watch::READ);
            range.clone().for_each(|at| bus.poke(at, bus.peek(at) & !bits | junk_at(at, bits)));
        }
        if let Some(unknown) = &mut self.unknown {
            unknown.declare(range, !bits);
        }
    }

    /// Rewinds, and makes a known byte unknown without changing it. Returns whether it was known.
    pub fn follow_as_unknown(&mut self, address: u32) -> bool {
        self.rewind();
        let was_known = self.unknown.as_ref().is_some_and(|unknown| unknown.is_known(address));
        if was_known {
            let value = self.computer.bus.peek(address);
            self.set_unknown(address..address + 1, 0xFF);
            self.computer.bus.poke(address, value);
        }
        was_known
    }

    /// What may have reached a place, as data or as the address that data came from.
    #[inline]
    pub fn reaching(&self, place: &Place) -> Sources {
        let reaching = |unknown: &Unknown| unknown.reaching(place, &self.computer.bus);
        self.unknown.as_deref().map(reaching).unwrap_or_default()
    }

    #[inline]
    pub fn steering(&self) -> Steering {
        self.unknown.as_deref().map(Unknown::steering).unwrap_or_default()
    }

    /// How many slices have been walked. Two calls that end with the same count took the same path,
    /// so they have the same steering, and the same sources reach any place.
    #[inline]
    pub fn walks(&self) -> u64 {
        self.unknown.as_ref().map_or(0, |unknown| unknown.walks)
    }

    /// The members of one of the latest call's sets. They stay valid for later calls.
    pub fn sources(&self, set: Sources) -> impl Iterator<Item = Source> {
        (1..128).filter_map(move |number| self.unknown.as_ref()?.source(set, number))
    }

    /// Deals the low bits of `value` out to a source's unknown bits, which stay unknown. It comes
    /// after [`Runner::prepare`], and [`Runner::rewind`] takes it back.
    #[inline(never)]
    pub fn vary(&mut self, source: &Source, value: u32) {
        let value = source.varied(self.get(&source.place), value);
        match source.address() {
            Some(address) => self.poke(address, value as u8),
            None => source.place.put(&mut self.computer, value),
        }
    }
}

/// Some of `bits`, and never none: a mistake must not get away with taking memory for zero.
fn junk_at(address: u32, bits: u8) -> u8 {
    let junk = noise(address & 0xFF) as u8 & bits;
    if junk == 0 { bits } else { junk }
}

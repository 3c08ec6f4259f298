//! Follows what a call was not given, to see what it can change.
//!
//! After each slice, the trail is walked with a rule for each instruction. The rules look at no
//! values, so a slice that takes the same path among the same bytes as the last one has the same
//! outcome, and is not walked again.

mod bits;
mod flow;
mod memory;
mod precedent;
mod registers;
mod rules;
mod sources;
mod walk;

use std::ops::Range;

use cpu::{Bus, Core, Cpu, Register, Role};

use crate::Touch;
use crate::place::{Holder, flag_letters};
use crate::shadow::Shadow;
use bits::Bits;
use flow::{Flow, LONGEST, Usage};
use memory::{CODE, Memory, QUIET};
use precedent::Precedent;
use registers::{FIRST_BYTE, FIRST_FLAG, Registers};
pub use sources::{Source, Sources, Steering};

/// Past this many, what has been given is applied without waiting for a call.
const MOST_GIVEN: usize = 1024;

/// Bits that a call has been given.
#[derive(Clone, Copy)]
struct Given {
    /// An address, or a register's index above [`REGISTER`].
    key: u32,
    mask: u32,
}

const REGISTER: u32 = 1 << 24;

#[derive(Clone)]
pub struct Unknown {
    cpu: Cpu,
    names: &'static [Register],
    flags_index: usize,
    /// Where a call's return address is.
    frame: Range<u32>,
    /// What junk leaves unknown, and what the latest call began with.
    junk: Registers,
    start: Registers,
    flow: Flow,
    memory: Memory,
    /// What has happened since the last walk. It waits, since the next call may need no walk.
    is_rewound: bool,
    given: Vec<Given>,
    precedent: Precedent,
    pub walks: u64,
    /// For each instruction that cannot change, its position in `usages`, counted from 1.
    decoded: Shadow<u32>,
    usages: Vec<Usage>,
    /// The sources that have been moved, those that have been computed with, and where.
    moved: u128,
    used: u128,
    first_uses: [u32; 128],
    steered_write: Option<Touch>,
}

impl Unknown {
    pub fn new(
        cpu: Cpu,
        code: &[Range<u32>],
        quiet: &[Range<u32>],
        known: &[Range<u32>],
        frame: Range<u32>,
    ) -> Unknown {
        let mut memory = Memory::default();
        known.iter().for_each(|range| memory.declare(range.clone(), Some(0xFF), 0));
        quiet.iter().for_each(|range| memory.declare(range.clone(), None, QUIET));
        for range in code {
            // The last instruction may reach past the end.
            memory.declare(range.start..range.end + LONGEST as u32, None, CODE);
        }
        Unknown {
            cpu,
            names: cpu.core().registers(),
            flags_index: flag_letters(cpu).0,
            frame,
            junk: Registers::default(),
            start: Registers::default(),
            flow: Flow::new(cpu.is_big_endian()),
            memory,
            is_rewound: false,
            given: Vec::new(),
            precedent: Precedent::default(),
            walks: 0,
            decoded: Shadow::default(),
            usages: Vec::new(),
            moved: 0,
            used: 0,
            first_uses: [0; 128],
            steered_write: None,
        }
    }

    /// Calls begin with those bits unknown that differ between two complementary fillings.
    #[inline(never)]
    pub fn learn_junk(&mut self, clear: &dyn Core, set: &dyn Core) {
        let mut junk = Registers::default();
        for (index, register) in self.names.iter().enumerate() {
            let differing = clear.register(index) ^ set.register(index);
            let mask = if register.role == Role::Alias { 0 } else { differing };
            self.for_each_slot(index, mask, |slot, bits| {
                junk.set(slot, Bits::of_byte(bits, slot));
            });
        }
        self.junk = junk;
        self.precedent.forget();
    }

    /// Changes which bits of each byte the baseline knows.
    #[inline(never)]
    pub fn declare(&mut self, range: Range<u32>, known: u8) {
        self.catch_up();
        self.memory.declare(range, Some(known), 0);
    }

    pub fn is_known(&self, address: u32) -> bool {
        self.memory.bytes.get(address).known == 0xFF
    }

    /// An address has its mirrors resolved.
    #[inline(always)]
    pub fn give(&mut self, holder: Holder, mask: u32) {
        let key = match holder {
            Holder::Byte(address) => address,
            Holder::Register(index) => REGISTER + u32::from(index),
        };
        self.given.push(Given { key, mask });
        if self.given.len() > MOST_GIVEN {
            self.catch_up();
        }
    }

    #[inline]
    pub fn poke(&mut self, address: u32) {
        if self.memory.bytes.get(address).marks & CODE != 0 {
            self.memory.unsettle(address);
        }
    }

    #[inline]
    pub fn prepare(&mut self) {
        if !self.given.is_empty() {
            self.keep_given(false);
        }
    }

    #[inline]
    pub fn rewind(&mut self) {
        self.is_rewound = true;
        if !self.given.is_empty() {
            self.keep_given(true);
        }
    }

    #[inline(never)]
    pub fn settle(&mut self) {
        self.catch_up();
        self.memory.close(false);
    }

    /// Takes in the slice that has just run, after `earlier` steps of the call.
    pub fn follow(&mut self, bus: &mut Bus, earlier: u32) {
        let is_fresh = earlier == 0 && (self.is_rewound || self.memory.is_baseline());
        if is_fresh && self.precedent.covers(bus, &self.given, &self.memory) {
            self.is_rewound = false;
            return self.given.clear();
        }
        self.follow_anew(bus, earlier, is_fresh);
    }

    #[inline(never)]
    fn follow_anew(&mut self, bus: &mut Bus, earlier: u32, is_fresh: bool) {
        self.walks += 1;
        self.precedent.record(bus, &self.given);
        if earlier == 0 {
            self.begin();
        }
        let is_settled = self.walk(bus, earlier);
        self.precedent.is_valid = is_fresh && is_settled && self.steered_write.is_none();
    }

    #[inline(never)]
    fn begin(&mut self) {
        self.catch_up();
        let mut start = self.junk;
        for &Given { key, mask } in &self.given {
            if let Some(index) = key.checked_sub(REGISTER) {
                self.for_each_slot(index as usize, mask, |slot, bits| {
                    start.set(slot, start.get(slot).only((!bits).into()));
                });
            }
        }
        self.given.clear();
        self.frame.clone().for_each(|address| self.memory.reveal(address, 0xFF));
        self.memory.begin();
        self.flow.unions.clear();
        (self.start, self.flow.registers) = (start, start);
        (self.flow.branches, self.flow.reads, self.flow.writes) = (0, 0, 0);
        (self.moved, self.used, self.steered_write) = (0, 0, None);
    }

    /// Brings memory up to date.
    #[inline(never)]
    fn catch_up(&mut self) {
        self.precedent.forget();
        if std::mem::take(&mut self.is_rewound) {
            self.memory.close(true);
        }
        for index in 0..self.given.len() {
            if let Given { key: address @ ..REGISTER, mask } = self.given[index] {
                self.poke(address);
                self.memory.reveal(address, mask as u8);
            }
        }
        self.keep_given(true);
    }

    /// Keeps what has been given in registers, or else what has been given in memory.
    #[inline(never)]
    fn keep_given(&mut self, in_registers: bool) {
        self.given.retain(|given| (given.key >= REGISTER) == in_registers);
    }

    /// How many slots each register has.
    fn stride(&self) -> usize {
        if self.cpu == Cpu::M68000 { 4 } else { 2 }
    }

    /// Visits the slots that hold some bits of a register, with those bits.
    #[inline(always)]
    fn for_each_slot(&self, index: usize, mut mask: u32, mut visit: impl FnMut(u8, u8)) {
        while index == self.flags_index && mask & 0xFF != 0 {
            visit(FIRST_FLAG + mask.trailing_zeros() as u8, 1);
            mask &= mask - 1;
        }
        let mut slot = FIRST_BYTE + (index * self.stride()) as u8;
        while mask != 0 {
            visit(slot, mask as u8);
            (slot, mask) = (slot + 1, mask >> 8);
        }
    }
}

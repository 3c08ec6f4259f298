//! Calls a routine with chosen values, and keeps what it did. All else that it could read is zero.

use std::ops::Range;

use cpu::{AccessKind, Bus, Cpu, Region, Watch};
use machine::{CALLER_FRAME_SIZE, Computer, Ranges};
use program::Specimen;
use runner::{CALL_CYCLE_LIMIT, CallerFrame, Ground, Place, Runner, SLICE_STEPS, Stop};

use crate::places::Places;
use pace::pause;

const BANK: u32 = 0x1_0000;
/// Of the 68000's memory, which is mapped as a routine is seen to use it.
const MOST_BANKS: usize = 80;
/// Enough to add a row's width 4,096 times. A slower call counts as one that never ends.
const CYCLE_LIMIT: u32 = 200_000;
/// Work is counted in instructions, with this many for making a call.
const CALL_WORK: u64 = 40;
const SLICE_WORK: u64 = 30_000;
const MOST_USES: usize = 2048;
const MOST_FRAMES: usize = 3000;

/// Places, each with the value that a call is given there.
pub type Values = Vec<(Place, u32)>;

/// A byte read or written off the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Use {
    pub pc: u32,
    pub address: u32,
    pub value: u8,
    pub is_write: bool,
}

/// An access, known from call to call by its instruction and by how often that has made one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub pc: u32,
    pub turn: u8,
    pub is_write: bool,
    /// Instructions that make it in other branches, as for odd and even cells. The rest repeat `pc`.
    pub twins: [u32; 3],
}

#[derive(Clone, Default)]
pub struct Seen {
    pub stop: Option<Stop>,
    pub uses: Vec<Use>,
    /// The address of each instruction, in order.
    pub trail: Vec<u32>,
    /// In the order of [`Places::lanes`]. Only [`Probe::observe`] fills it.
    pub lanes: Vec<u8>,
}

impl Seen {
    /// Whether a loop has crowded the last instructions out of the trail.
    pub fn is_long(&self) -> bool {
        self.trail.len() >= MOST_USES
    }

    pub fn at(&self, site: Site) -> Option<&Use> {
        let is_its = |it: &&Use| {
            (it.pc == site.pc || site.twins.contains(&it.pc)) && it.is_write == site.is_write
        };
        self.uses.iter().filter(is_its).nth(site.turn.into())
    }

    /// Those of a loop's first few turns are enough.
    pub fn sites(&self) -> Vec<(Site, Use)> {
        let mut sites: Vec<(Site, Use)> = Vec::new();
        for &it in &self.uses {
            let last =
                sites.iter().rfind(|(site, _)| site.pc == it.pc && site.is_write == it.is_write);
            let turn = last.map_or(0, |last| last.0.turn + 1);
            if turn < 8 && sites.len() < 160 {
                sites
                    .push((Site { pc: it.pc, turn, is_write: it.is_write, twins: [it.pc; 3] }, it));
            }
        }
        sites
    }

    pub fn written(&self, address: u32) -> Option<&Use> {
        self.uses.iter().rfind(|it| it.is_write && it.address == address)
    }

    /// Whether the call itself wrote the byte before a site read it.
    pub fn is_own(&self, site: Site) -> bool {
        let Some(read) = self.at(site) else { return false };
        let mut earlier = self.uses.iter().take_while(|it| !std::ptr::eq(*it, read));
        earlier.any(|it| it.is_write && it.address == read.address)
    }
}

/// The state after one instruction.
pub struct Frame {
    pub pc: u32,
    pub lanes: Vec<u8>,
    /// Off the stack, in order.
    pub writes: Vec<(u32, u8)>,
}

pub struct Probe<'a> {
    pub places: Places<'a>,
    pub entry: u32,
    /// Where `MAP` is, unless the source has its own.
    pub usual_map: u32,
    /// What every call is given, before its own values.
    pub pins: Values,
    /// The memory that the program or its set-up filled.
    pub known: Ranges,
    pub stack: Range<u32>,
    /// Of the latest call.
    pub seen: Seen,
    pub work: u64,
    runner: Runner,
    fresh: Option<(Runner, Ranges)>,
    paused_at: u64,
}

impl<'a> Probe<'a> {
    pub fn new(specimen: &'a Specimen, text: &'a str, usual_map: u32) -> Probe<'a> {
        let cpu = specimen.machine.cpu;
        let mut bus = Bus::with_ram(BANK);
        let mut known = Ranges::default();
        for (at, bytes) in &specimen.segments {
            let end = at + bytes.len() as u32;
            for bank in (at / BANK..end.div_ceil(BANK)).map(|number| number * BANK) {
                if bus.region(bank) == Region::Unmapped {
                    bus.map(bank..bank + BANK, Region::Ram);
                }
            }
            bus.load(*at, bytes);
            known.add(*at..end);
        }
        known.remove_all(&specimen.reserved);
        let (stack, return_to) = stack_beside(specimen);
        let ground = Ground {
            code: specimen.code.to_vec(),
            stack: stack.clone(),
            return_to,
            ..Ground::default()
        };
        let runner = Runner::new(cpu, Computer { core: specimen.machine.core(), bus }, ground);
        let places = Places::new(specimen, text, CallerFrame::above(cpu, &stack));
        let (pins, seen, fresh) = Default::default();
        Probe {
            places,
            entry: 0,
            usual_map,
            pins,
            known,
            stack,
            seen,
            work: 0,
            runner,
            fresh,
            paused_at: 0,
        }
    }

    pub fn cpu(&self) -> Cpu {
        self.places.cpu
    }

    /// Ends the slice if it has been long enough.
    pub async fn breathe(&mut self) {
        if self.work - self.paused_at > SLICE_WORK {
            self.paused_at = self.work;
            pause().await;
        }
    }

    /// Makes sure that there is memory at an address. Returns whether there was none before.
    pub fn reach(&mut self, address: u32) -> bool {
        let (bus, bank) = (&mut self.runner.computer.bus, address / BANK * BANK);
        let is_new = bus.region(address) == Region::Unmapped && bus.banks().count() < MOST_BANKS;
        if is_new {
            bus.map(bank..bank + BANK, Region::Ram);
            bus.watch(bank..bank + BANK, Watch::ALL);
        }
        is_new
    }

    fn begin(&mut self, entry: u32, values: &[(Place, u32)], junk: u32) {
        self.runner.rewind();
        self.runner.prepare(junk);
        for (place, value) in self.pins.iter().chain(values) {
            self.runner.put(place, *value);
        }
        self.runner.enter(entry);
        self.work += CALL_WORK;
    }

    pub fn call(&mut self, values: &[(Place, u32)]) -> &Seen {
        self.runner.cycle_limit = CYCLE_LIMIT;
        self.run(self.entry, values, 0)
    }

    fn run(&mut self, entry: u32, values: &[(Place, u32)], junk: u32) -> &Seen {
        self.begin(entry, values, junk);
        self.seen.uses.clear();
        self.seen.trail.clear();
        let mut pushed =
            self.stack.end - if self.cpu() == Cpu::M68000 { 4 } else { 2 }..self.stack.end;
        loop {
            let is_over = self.runner.advance(SLICE_STEPS);
            let (bus, seen) = (&self.runner.computer.bus, &mut self.seen);
            for it in bus.log() {
                let is_write = it.kind == AccessKind::Write;
                let is_memory = is_write || it.kind == AccessKind::Read;
                // Below all that has been pushed, a read is no use of the stack, but a stray pointer's.
                if is_write && self.stack.contains(&it.address) {
                    pushed.start = pushed.start.min(it.address);
                }
                if is_memory && !pushed.contains(&it.address) && seen.uses.len() < MOST_USES {
                    seen.uses.push(Use {
                        pc: it.pc,
                        address: it.address,
                        value: it.value,
                        is_write,
                    });
                }
            }
            if seen.trail.len() < MOST_USES {
                seen.trail.extend(bus.trail().iter().map(|executed| executed.address()));
            }
            if is_over {
                break;
            }
        }
        self.seen.stop = self.runner.trace().stop;
        self.work += u64::from(self.runner.trace().steps);
        &self.seen
    }

    /// A call with its registers kept too. With a seed of `junk` but 0, they do not start as zero.
    pub fn observe(&mut self, values: &[(Place, u32)], junk: u32) -> Seen {
        self.runner.cycle_limit = CYCLE_LIMIT;
        self.run(self.entry, values, junk);
        self.work += self.places.lanes.len() as u64;
        Seen { lanes: self.lanes(), ..self.seen.clone() }
    }

    /// As [`Probe::observe`], with memory wherever the call looks for some.
    pub fn observe_in_memory(&mut self, values: &[(Place, u32)]) -> Seen {
        loop {
            let seen = self.observe(values, 0);
            if !seen.uses.iter().take(160).fold(false, |is_new, it| self.reach(it.address) | is_new)
            {
                return seen;
            }
        }
    }

    fn lanes(&self) -> Vec<u8> {
        self.places.lanes.iter().map(|lane| self.runner.get(&lane.1) as u8).collect()
    }

    /// The lanes that a call would begin with.
    pub fn lanes_at_entry(&mut self, values: &[(Place, u32)]) -> Vec<u8> {
        self.begin(self.entry, values, 0);
        self.lanes()
    }

    pub fn at_entry(&mut self, values: &[(Place, u32)], place: &Place) -> u32 {
        self.begin(self.entry, values, 0);
        self.get(place)
    }

    /// The middle of a page that the program leaves alone, after skipping so many.
    pub fn spare_page(&self, skipped: u32) -> u32 {
        let specimen = self.places.specimen;
        let is_spare = |page: &u32| {
            !self.known.meets(*page..page + 0x100)
                && !specimen.symbols.iter().any(|it| it.1.wrapping_sub(*page) < 0x100)
                && !specimen.reserved.iter().any(|it| it.start < page + 0x100 && *page < it.end)
        };
        let pages = (0x03..0x0A).rev().chain(0xC0..0xFF).chain(0x10..0xC0).map(|page| page << 8);
        pages.filter(is_spare).nth(skipped as usize).unwrap_or(0x900) + 0x80
    }

    /// Where the data at an address ends: at a label, an instruction, a gap, or another of `starts`.
    pub fn block_end(&self, address: u32, starts: &[u32]) -> u32 {
        let specimen = self.places.specimen;
        let mut runs = self.known.clone();
        runs.add_all(&specimen.reserved);
        let end = runs.iter().find(|run| run.contains(&address)).map_or(address, |run| run.end);
        let labels = specimen.labels.iter().map(|label| label.1 & self.cpu().address_mask());
        let code = specimen.lines.iter().filter(|line| line.is_code).map(|line| line.address);
        // The two bytes of a word may be read by different instructions.
        let others = starts.iter().copied().filter(|&start| start >= address + 4);
        labels.chain(code).chain(others).filter(|&at| at > address).fold(end, u32::min)
    }

    /// Whether the latest call ran a byte, or used it more than once. A level that is larger than
    /// the source's own lies over such bytes.
    pub fn is_in_use(&self, address: u32) -> bool {
        self.seen.trail.iter().any(|&pc| address.wrapping_sub(pc) < 6)
            || self.seen.uses.iter().filter(|it| it.address == address && !it.is_write).count() > 1
    }

    pub fn is_instruction(&self, address: u32) -> bool {
        let mut lines = self.places.specimen.lines.iter();
        lines.any(|line| line.is_code && address.wrapping_sub(line.address) < line.length)
    }

    pub fn is_call(&mut self, pc: u32) -> bool {
        let text = self.instruction(pc).text.to_ascii_lowercase();
        ["jsr", "call", "bsr", "lbsr", "rst"].iter().any(|it| text.starts_with(it))
    }

    /// After the latest call.
    pub fn get(&self, place: &Place) -> u32 {
        self.runner.get(place)
    }

    pub fn cycles(&self) -> u32 {
        self.runner.trace().cycles
    }

    /// As it is before any call.
    pub fn byte(&mut self, address: u32) -> u8 {
        self.runner.rewind();
        self.runner.computer.bus.peek(address)
    }

    pub fn instruction(&mut self, pc: u32) -> asm::Instruction {
        let bytes: Vec<u8> =
            (0..10).map(|at| self.byte((pc + at) & self.cpu().address_mask())).collect();
        asm::disassemble(self.cpu(), &bytes, pc)
    }

    /// A call an instruction at a time. The first frame is the state that it began in.
    pub fn film(&mut self, values: &[(Place, u32)], junk: u32) -> Vec<Frame> {
        self.begin(self.entry, values, junk);
        let mut frames = vec![Frame { pc: self.entry, lanes: self.lanes(), writes: Vec::new() }];
        let mut is_over = false;
        while !is_over && frames.len() < MOST_FRAMES {
            is_over = self.runner.advance(1);
            let log = self.runner.computer.bus.log().iter();
            let writes =
                log.filter(|it| it.kind == AccessKind::Write && !self.stack.contains(&it.address));
            let writes = writes.map(|it| (it.address, it.value)).collect();
            frames.push(Frame { pc: self.runner.trace().last_pc, lanes: self.lanes(), writes });
        }
        self.work += (frames.len() * self.places.lanes.len()) as u64;
        frames
    }

    /// Whether a routine returns, having left something but zeros at these addresses.
    pub fn fills(&mut self, routine: u32, addresses: &[u32]) -> bool {
        self.runner.cycle_limit = CALL_CYCLE_LIMIT / 4;
        let has_returned = self.run(routine, &[], 0).stop.is_none();
        let bus = &self.runner.computer.bus;
        has_returned && addresses.iter().any(|&at| bus.peek(at) != 0)
    }

    /// Runs a routine whose writes every later call finds. Returns why it did not come back.
    pub fn set_up(&mut self, routine: u32) -> Option<Stop> {
        self.runner.rewind();
        if self.fresh.is_none() {
            self.fresh = Some((self.runner.clone(), self.known.clone()));
        }
        self.runner.cycle_limit = CALL_CYCLE_LIMIT;
        loop {
            self.begin(routine, &[], 0);
            let (mut written, mut is_over) = (Ranges::default(), false);
            while !is_over {
                is_over = self.runner.advance(SLICE_STEPS);
                let log = self.runner.computer.bus.log().iter();
                let writes = log.filter(|it| it.kind == AccessKind::Write);
                writes.for_each(|it| written.add(it.address..it.address + 1));
            }
            self.work += u64::from(self.runner.trace().steps);
            let unmapped = self.runner.trace().unmapped;
            if !unmapped.is_some_and(|it| self.reach(it.address)) {
                written.remove(self.stack.clone());
                self.known.add_all(&written);
                self.runner.settle();
                return self.runner.trace().stop;
            }
        }
    }

    /// Forgets all pins and set-ups.
    pub fn reset(&mut self) {
        self.pins.clear();
        if let Some(fresh) = self.fresh.take() {
            (self.runner, self.known) = fresh;
        }
    }

    pub fn set_direct_page(&mut self, page: u8) {
        if let Some(place) = Place::register(self.cpu(), "DP") {
            self.runner.fix(&place, page.into());
        }
    }
}

/// The stack, and an address for calls to return to.
fn stack_beside(specimen: &Specimen) -> (Range<u32>, u32) {
    let mut free = Ranges::default();
    free.add(0x100..BANK);
    specimen.segments.iter().for_each(|(at, bytes)| free.remove(*at..at + bytes.len() as u32));
    free.remove_all(&specimen.reserved);
    let size = 0x80 + CALLER_FRAME_SIZE;
    // Hardly any game keeps a map in the 6502's stack page, on any CPU.
    let usual = 0x200 - size;
    let is_mentioned = specimen.symbols.iter().any(|it| (0x101..0x200).contains(&it.1));
    // Just after a program, it would hide reads past the end of a map that comes last.
    let is_taken = is_mentioned || !free.holds(usual, size);
    let start = free
        .take_from(if is_taken { 0xFD30 } else { usual }, 2, size)
        .filter(|_| specimen.machine.cpu != Cpu::Mos6502);
    let start = start.unwrap_or(usual);
    let return_to = free.take_from(0x1D30, 2, 2).unwrap_or(start);
    (start..start + 0x80, return_to)
}

//! Makes calls on one computer, watches each to its end, and takes back what they wrote.

mod advance;
mod unknown;

use std::ops::Range;

use cpu::{Core, Cpu, Executed, Watch};
use machine::Computer;

use crate::junk::{JUNK_SEEDS, scramble};
use crate::place::Holder;
use crate::shadow::Shadow;
use crate::unknown::Unknown;
use crate::{CALL_CYCLE_LIMIT, Place, Touch, Trace};

/// Instructions in a slice, which bounds the bus's log and how far a call passes the cycle limit.
pub const SLICE_STEPS: u32 = cpu::TRAIL_LENGTH;

/// Where things are in the computer's memory.
#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// Leaving these is a wild jump.
    pub code: Vec<Range<u32>>,
    /// With mirrors resolved. A call starts with it empty.
    pub stack: Range<u32>,
    /// Any address that is not code.
    pub return_to: u32,
    /// Accesses here are never crowded out of a trace.
    pub map: Vec<Range<u32>>,
    /// Constants that loops read on every turn. Reads of them are not logged, so are in no trace.
    pub quiet: Vec<Range<u32>>,
    /// Code whose pushes do not count towards the depth of the stack.
    pub uncounted: Range<u32>,
}

/// Where a byte was last put in each of three lists. An entry counts only if the list still has
/// the byte's address there, so emptying a list is enough to forget it.
#[derive(Clone, Copy, Default)]
struct Positions {
    read: u32,
    write: u32,
    undo: u32,
}

/// The call in progress.
#[derive(Clone, Default)]
struct Frame {
    return_to: u32,
    /// The first address above the return address.
    top: u32,
    /// The code that made the call, if the runner did not.
    caller: Option<Range<u32>>,
}

#[derive(Clone)]
pub struct Runner {
    /// A direct change to its memory changes the baseline, so belongs after [`Runner::rewind`].
    pub computer: Computer,
    /// What each call may take. Calls that share one limit lower it as they go.
    pub cycle_limit: u32,
    cpu: Cpu,
    ground: Ground,
    /// The registers that each seed of junk gives.
    prepared: Vec<Box<dyn Core>>,
    frame: Frame,
    trace: Trace,
    positions: Shadow<Positions>,
    /// The baseline's value of each byte that has been written since.
    undo: Vec<(u32, u8)>,
    /// What has run since the call came near the cycle limit.
    last_laps: Vec<Executed>,
    unknown: Option<Box<Unknown>>,
}

impl Runner {
    /// Memory as it is becomes the baseline.
    pub fn new(cpu: Cpu, mut computer: Computer, ground: Ground) -> Runner {
        let bus = &mut computer.bus;
        for start in bus.banks().collect::<Vec<_>>() {
            bus.watch(start..start + 0x1_0000, Watch::ALL);
        }
        ground.code.iter().for_each(|range| bus.unwatch(range.clone(), Watch::EXECUTE));
        let mut runner = Runner {
            computer,
            cycle_limit: CALL_CYCLE_LIMIT,
            cpu,
            ground,
            prepared: Vec::new(),
            frame: Frame::default(),
            trace: Trace::default(),
            positions: Shadow::default(),
            undo: Vec::new(),
            last_laps: Vec::new(),
            unknown: None,
        };
        runner
            .quiet()
            .into_iter()
            .for_each(|range| runner.computer.bus.unwatch(range, Watch::READ));
        for seed in 0..JUNK_SEEDS {
            let mut core = runner.computer.core.clone();
            scramble(cpu, core.as_mut(), seed);
            core.set_sp(runner.empty_sp());
            runner.prepared.push(core);
        }
        runner
    }

    /// The stack pointer that a balanced call returns with.
    pub fn empty_sp(&self) -> u32 {
        let end = self.ground.stack.end;
        match self.cpu {
            // Its pointer is on the next free byte, and the others' on the last one used.
            Cpu::Mos6502 => 0x100 | end.wrapping_sub(1) & 0xFF,
            Cpu::M68000 => end,
            _ => end & 0xFFFF,
        }
    }

    /// Gives every later call this value. Memory is rewound, and takes it into its baseline.
    pub fn fix(&mut self, place: &Place, value: u32) {
        if place.addresses().next().is_some() {
            self.rewind();
            self.put(place, value);
            self.settle();
        }
        for core in &mut self.prepared {
            std::mem::swap(core, &mut self.computer.core);
            place.put(&mut self.computer, value);
            std::mem::swap(core, &mut self.computer.core);
        }
        if let Some(unknown) = extent::if_general(self.unknown.as_mut()) {
            unknown.learn_junk(self.prepared[0].as_ref(), self.prepared[1].as_ref());
        }
    }

    /// Starts a call, with an empty stack and junk in the registers.
    #[inline]
    pub fn prepare(&mut self, junk: u32) {
        self.computer.core.copy_from(self.prepared[(junk % JUNK_SEEDS) as usize].as_ref());
        if let Some(unknown) = extent::if_general(self.unknown.as_mut()) {
            unknown.prepare();
        }
    }

    /// The registers as [`Runner::prepare`] leaves them.
    pub fn prepared_core(&self, junk: u32) -> &dyn Core {
        self.prepared[(junk % JUNK_SEEDS) as usize].as_ref()
    }

    /// Gives the call an argument, which is then known. [`Runner::rewind`] takes it back.
    #[inline(never)]
    pub fn put(&mut self, place: &Place, value: u32) {
        let mut value = place.as_held(value);
        for piece in place.pieces() {
            let holder = match piece.put(&mut self.computer, &mut value) {
                Some((address, previous)) => {
                    self.save(address, previous);
                    Holder::Byte(address)
                }
                None => piece.holder,
            };
            if let Some(unknown) = extent::if_general(self.unknown.as_mut()) {
                unknown.give(holder, piece.mask);
            }
        }
    }

    #[inline]
    pub fn get(&self, place: &Place) -> u32 {
        place.get(&self.computer)
    }

    /// Changes a byte until [`Runner::rewind`]. It stays as known or unknown as it was.
    pub fn poke(&mut self, address: u32, value: u8) {
        let (address, previous) = self.computer.bus.poke_bits(address, 0xFF, value);
        self.save(address, previous);
        if let Some(unknown) = extent::if_general(self.unknown.as_mut()) {
            unknown.poke(address);
        }
    }

    /// Goes to a routine's first instruction.
    #[inline]
    pub fn enter(&mut self, entry: u32) {
        let (sp, return_to) = (self.empty_sp(), self.ground.return_to);
        let Computer { core, bus } = &mut self.computer;
        core.set_sp(sp);
        core.call(bus, entry, return_to);
        let return_to = return_to & self.cpu.address_mask();
        self.frame = Frame { return_to, top: self.ground.stack.end, caller: None };
        self.trace.begin(entry, self.address_size());
    }

    /// Watches the call that code in `caller` has just made. What it writes cannot be rewound.
    pub fn follow(&mut self, caller: Range<u32>) {
        let size = self.address_size();
        let Computer { core, bus } = &mut self.computer;
        let return_to = core.return_address(bus) & self.cpu.address_mask();
        bus.watch(return_to..return_to + 1, Watch::EXECUTE);
        let top = bus.resolve(core.sp()) + u32::from(self.cpu == Cpu::Mos6502) + size;
        self.frame = Frame { return_to, top, caller: Some(caller) };
        self.trace.begin(core.pc() & self.cpu.address_mask(), size);
    }

    /// Enters a routine and runs it to its end.
    #[inline(never)]
    pub fn call(&mut self, entry: u32) -> &Trace {
        self.enter(entry);
        while !self.advance(SLICE_STEPS) {}
        &self.trace
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The latest call's read of an address, if it is listed.
    #[inline]
    pub fn read_of(&self, address: u32) -> Option<&Touch> {
        self.trace.find(&self.trace.reads, address, self.positions.get(address).read)
    }

    /// The latest call's write to an address, if it is listed.
    #[inline]
    pub fn write_of(&self, address: u32) -> Option<&Touch> {
        self.trace.find(&self.trace.writes, address, self.positions.get(address).write)
    }

    /// Takes memory back to the baseline.
    #[inline]
    pub fn rewind(&mut self) {
        for &(address, value) in &self.undo {
            self.computer.bus.poke(address, value);
        }
        self.undo.clear();
        if let Some(unknown) = extent::if_general(self.unknown.as_mut()) {
            unknown.rewind();
        }
    }

    /// Makes memory as it is the baseline. What was written from known values is known.
    pub fn settle(&mut self) {
        self.undo.clear();
        if let Some(unknown) = extent::if_general(self.unknown.as_mut()) {
            unknown.settle();
        }
    }

    /// A copy of the computer that logs every access.
    pub fn snapshot(&self) -> Computer {
        let mut copy = self.computer.clone();
        self.quiet().into_iter().for_each(|range| copy.bus.watch(range, Watch::READ));
        copy
    }

    fn address_size(&self) -> u32 {
        if self.cpu == Cpu::M68000 { 4 } else { 2 }
    }

    /// Where a call from an empty stack has its return address.
    fn return_bytes(&self) -> Range<u32> {
        self.ground.stack.end.saturating_sub(self.address_size())..self.ground.stack.end
    }

    /// Every call reads its return address, so that is quiet too. But the 6809 pulls it along with
    /// registers, and the log could not then say which register got which byte.
    fn quiet(&self) -> Vec<Range<u32>> {
        let mut quiet = self.ground.quiet.clone();
        quiet.extend((self.cpu != Cpu::M6809).then(|| self.return_bytes()));
        quiet
    }

    #[inline(always)]
    fn save(&mut self, address: u32, value: u8) {
        save(&mut self.undo, &mut self.positions.at(address).undo, address, value);
    }
}

/// Records a byte's value in the baseline, unless that has been done.
#[inline(always)]
fn save(undo: &mut Vec<(u32, u8)>, position: &mut u32, address: u32, value: u8) {
    if undo.get(*position as usize).is_none_or(|saved| saved.0 != address) {
        *position = undo.len() as u32;
        undo.push((address, value));
    }
}

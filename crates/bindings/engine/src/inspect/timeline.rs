//! A run that can be seen at any step.

use cpu::{AccessKind, Role};
use lab::{Breakpoint, Trigger};
use serde::Serialize;
use tilemap::Routine;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::stored::Stored;
use crate::listing::Listings;
use crate::placement::Placement;
use crate::report::{Call, Stop, Touch};
use crate::value::typed;

/// In bytes, on the 68000.
const LONGEST_INSTRUCTION: u32 = 10;

#[wasm_bindgen]
pub struct Timeline(lab::Timeline);

impl From<lab::Timeline> for Timeline {
    fn from(timeline: lab::Timeline) -> Timeline {
        Timeline(timeline)
    }
}

/// What stays the same from step to step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    #[tsify(type = "Cpu")]
    cpu: &'static str,
    steps: f64,
    calls: u32,
    width: u16,
    height: u16,
    map_at: u32,
    /// 0 and 0 where there is no context.
    context_at: u32,
    context_end: u32,
    properties_at: u32,
    properties_end: u32,
    stack_at: u32,
    stack_end: u32,
    registers: Vec<Register>,
    stop: Option<Stop>,
}

#[derive(Serialize, Tsify)]
pub struct Register {
    name: &'static str,
    bits: u8,
    /// For the flags, a letter per bit.
    #[tsify(type = "'general' | 'alias' | 'stack' | 'counter' | 'hidden' | (string & {})")]
    role: &'static str,
}

/// The CPU at one step.
#[derive(Serialize, Tsify)]
pub struct Moment {
    step: f64,
    cycles: f64,
    pc: u32,
    /// As an address, with mirrors resolved.
    sp: u32,
    /// In the order of the outline's.
    registers: Vec<u32>,
    /// What the last instruction did to memory and ports.
    reads: Vec<Touch>,
    writes: Vec<Touch>,
}

#[derive(Serialize, Tsify)]
pub struct Instruction {
    text: String,
    /// In bytes.
    length: u32,
}

impl Instruction {
    pub fn at(cpu: cpu::Cpu, bytes: &[u8], address: u32) -> Ts<Instruction> {
        let asm::Instruction { text, length } = asm::disassemble(cpu, bytes, address);
        typed(&Instruction { text, length })
    }
}

#[wasm_bindgen]
impl Timeline {
    pub fn outline(&self) -> Ts<Outline> {
        let (timeline, rig) = (&self.0, &self.0.rig);
        let describe = |&cpu::Register { name, bits, role }| {
            let role = match role {
                Role::General => "general",
                Role::Alias => "alias",
                Role::StackPointer => "stack",
                Role::ProgramCounter => "counter",
                Role::Flags(letters) => letters,
                Role::Alternate | Role::Internal => "hidden",
            };
            Register { name, bits, role }
        };
        typed(&Outline {
            cpu: rig.cpu().id(),
            steps: timeline.steps() as f64,
            calls: timeline.calls.len() as u32,
            width: rig.level.width,
            height: rig.level.height,
            map_at: rig.map.start,
            context_at: rig.context.map_or(0, |context| context.address),
            context_end: rig.context.map_or(0, |context| context.range().end),
            properties_at: rig.properties.start,
            properties_end: rig.properties.end,
            stack_at: rig.stack.start,
            stack_end: rig.stack.end,
            registers: self.0.computer().core.registers().iter().map(describe).collect(),
            stop: timeline.stop.map(Stop::from),
        })
    }

    pub fn listings(&self) -> Ts<Listings> {
        typed(&Listings::new(&self.0.rig.units))
    }

    /// Four numbers per statement that has bytes: its listing's index, line, address and length.
    pub fn statements(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        for (index, unit) in self.0.rig.units.iter().enumerate() {
            for line in &unit.program.lines {
                numbers.extend_from_slice(&[index as u32, line.number, line.address, line.length]);
            }
        }
        numbers
    }

    /// Makes checkpoints for one more slice. Returns whether they reach `step`.
    pub fn prepare(&mut self, step: f64) -> bool {
        self.0.prepare(step as u64)
    }

    /// Goes to a step. That is quick once `prepare` has reached it.
    pub fn seek(&mut self, step: f64) -> Ts<Moment> {
        self.0.seek(step as u64);
        let (rig, now) = (&self.0.rig, self.0.now());
        let core = &self.0.computer().core;
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for &cpu::Access { kind, region, address, value, previous, pc, .. } in self.0.accesses() {
            let touch = runner::Touch { address, value, previous, region, pc, step: 0 };
            let is_read = matches!(kind, AccessKind::Read | AccessKind::PortRead);
            if is_read { &mut reads } else { &mut writes }.push(Touch::new(rig, touch));
        }
        typed(&Moment {
            step: now.steps as f64,
            cycles: now.cycles as f64,
            pc: self.0.pc(),
            sp: self.resolve(core.sp()),
            registers: (0..core.registers().len()).map(|index| core.register(index)).collect(),
            reads,
            writes,
        })
    }

    /// Memory at the step last sought, past any mirror.
    pub fn bytes(&self, address: u32, length: u32) -> Vec<u8> {
        self.0.computer().bus.dump(address..address + length)
    }

    /// In memory at the step last sought.
    #[wasm_bindgen(js_name = instructionAt)]
    pub fn instruction_at(&self, address: u32) -> Ts<Instruction> {
        Instruction::at(self.0.rig.cpu(), &self.bytes(address, LONGEST_INSTRUCTION), address)
    }

    /// Each cell's tile at the step last sought.
    pub fn cells(&self) -> Vec<u8> {
        self.0.cells()
    }

    /// At the step last sought.
    pub fn stored(&self) -> Ts<Stored> {
        typed(&Stored::new(&self.0.rig, &self.0.computer().bus))
    }

    pub fn placement(&self) -> Ts<Placement> {
        typed(&Placement::new(&self.0.rig))
    }

    /// The address that a mirrored address stands for.
    pub fn resolve(&self, address: u32) -> u32 {
        self.0.computer().bus.resolve(address)
    }

    pub fn call(&self, index: usize) -> Option<Ts<Call>> {
        Some(typed(&Call::new(&self.0.rig, self.0.calls.get(index)?)))
    }

    /// The byte that a call read or wrote for its cell. `tile_set` may do both, and keep a list too.
    #[wasm_bindgen(js_name = touchOf)]
    pub fn touch_of(&self, index: usize) -> Option<Ts<Touch>> {
        let call = self.0.calls.get(index)?;
        Some(typed(&Touch::new(
            &self.0.rig,
            call.did.or(call.stray).filter(|_| call.query.routine != Routine::Property)?,
        )))
    }

    /// The cell that a call is about, counted in row order, once the level's edges have had their say.
    #[wasm_bindgen(js_name = cellOf)]
    pub fn cell_of(&self, index: usize) -> Option<usize> {
        let level = &self.0.rig.level;
        Some(level.cell_of(self.0.calls.get(index)?.query)?.index(level.width))
    }

    /// The address of the first write that a call should not have made.
    #[wasm_bindgen(js_name = strayOf)]
    pub fn stray_of(&self, index: usize) -> Option<u32> {
        Some(self.0.calls.get(index)?.stray?.address)
    }

    /// The index of the last call that began at or before `step`.
    #[wasm_bindgen(js_name = callBefore)]
    pub fn call_before(&self, step: f64) -> Option<usize> {
        self.0.call_before(step as u64)
    }

    /// The steps after `from` and up to `to` that meet a breakpoint, as distances from `from`. A
    /// breakpoint is an address × 4, plus 0 to execute it, 1 to read it or 2 to write it.
    pub fn hits(&mut self, from: f64, to: f64, breakpoints: &[u32]) -> Vec<u32> {
        let unpack = |&packed: &u32| {
            let triggers = [Trigger::Execute, Trigger::Read, Trigger::Write, Trigger::Write];
            Breakpoint { trigger: triggers[packed as usize % 4], address: packed / 4 }
        };
        let breakpoints: Vec<_> = breakpoints.iter().map(unpack).collect();
        let hits = self.0.hits(from as u64, to as u64, &breakpoints);
        hits.iter().map(|step| (step - from as u64) as u32).collect()
    }

    /// Runs from `depth` subroutines deep until all have returned, or up to `to`. Returns how deep
    /// it is then.
    pub fn unwind(&mut self, from: f64, to: f64, depth: u32) -> u32 {
        self.0.unwind(from as u64, to as u64, depth)
    }

    /// The step that the last seek or search ended at.
    pub fn now(&self) -> f64 {
        self.0.now().steps as f64
    }

    /// The first call from index `from` on that answers, reads or writes otherwise in `other`.
    #[wasm_bindgen(js_name = firstDifferentCall)]
    pub fn first_different_call(&self, other: &Timeline, from: usize) -> Option<usize> {
        self.0.first_different_call(&other.0, from)
    }
}

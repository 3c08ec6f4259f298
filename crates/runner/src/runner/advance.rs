//! Runs a call a slice at a time, and writes its trace.

use cpu::{AccessKind, Region, Watch};
use machine::Computer;

use super::{Runner, SLICE_STEPS, save};
use crate::{Stop, StopReason, Trace};

/// An endless loop is what runs in at least this many cycles before the limit.
const LOOP_SAMPLE_CYCLES: u32 = 4000;

impl Runner {
    /// Runs at most `steps` instructions, which the bus's trail and log then show. Returns whether
    /// the call is over.
    #[inline(never)]
    pub fn advance(&mut self, steps: u32) -> bool {
        let Computer { core, bus } = &mut self.computer;
        let slice = core.run(bus, steps.min(SLICE_STEPS));
        let pc = core.pc() & self.cpu.address_mask();
        if let (Some(unknown), None) =
            (extent::if_general(self.unknown.as_mut()), &self.frame.caller)
        {
            unknown.follow(bus, self.trace.steps);
        }
        self.read_log();

        let (trace, control) = (&mut self.trace, self.computer.bus.control());
        trace.steps += slice.steps;
        trace.cycles += slice.cycles;
        trace.last_pc = slice.last_pc & self.cpu.address_mask();
        if control.mask_loaded.is_some() {
            trace.mask_loaded = trace.mask_loaded.or(control.mask_loaded);
            trace.mask_changed = trace.mask_changed.or(control.mask_changed);
        }
        let is_back = pc == self.frame.return_to;
        if !is_back || slice.halt.is_some() || trace.cycles > self.cycle_limit {
            self.trace.stop = self.stop_after(slice, pc);
        }
        let is_over = is_back || self.trace.stop.is_some();
        if is_over && self.frame.caller.is_some() && self.is_code(self.frame.return_to) {
            let return_to = self.frame.return_to;
            self.computer.bus.unwatch(return_to..return_to + 1, Watch::EXECUTE);
        }
        is_over
    }

    fn is_code(&self, address: u32) -> bool {
        self.ground.code.iter().any(|range| range.contains(&address))
    }

    #[inline(never)]
    fn read_log(&mut self) {
        let (trace, ground, frame) = (&mut self.trace, &self.ground, &self.frame);
        let (earlier, stack) = (trace.steps, ground.stack.start..frame.top);
        let is_ours = frame.caller.is_none();
        for access in self.computer.bus.log() {
            let (address, is_write) = (access.address, access.kind == AccessKind::Write);
            if access.region == Region::Unmapped {
                trace.list_unmapped(access, earlier, &ground.map);
                continue;
            }
            let on_stack = stack.contains(&address);
            if on_stack && !is_write {
                continue;
            }
            let positions = self.positions.at(address);
            let position = if is_write { &mut positions.write } else { &mut positions.read };
            // A listed write has been saved.
            if !on_stack && trace.update(access, earlier, *position) {
                continue;
            }
            if is_write && is_ours {
                save(&mut self.undo, &mut positions.undo, address, access.previous);
            }
            if !on_stack {
                trace.list(access, earlier, &ground.map, position);
            } else if frame.top - address > trace.stack_depth
                && !ground.uncounted.contains(&access.pc)
            {
                (trace.stack_depth, trace.deepest_pc) = (frame.top - address, access.pc);
            }
        }
    }

    #[inline(never)]
    fn stop_after(&mut self, slice: cpu::Slice, pc: u32) -> Option<Stop> {
        let Trace { cycles, last_pc, .. } = self.trace;
        let in_caller = self.frame.caller.as_ref().is_some_and(|caller| caller.contains(&pc));
        let is_wild = pc != self.frame.return_to && (in_caller || !self.is_code(pc));
        let wild = is_wild.then_some(StopReason::Wild { target: pc });
        if let Some(reason) = slice.halt.map(StopReason::Halted).or(wild) {
            return Some(Stop { reason, address: last_pc });
        }
        let near_limit = self.cycle_limit.saturating_sub(LOOP_SAMPLE_CYCLES);
        if cycles - slice.cycles <= near_limit {
            self.last_laps.clear();
        }
        if cycles > near_limit {
            self.last_laps.extend_from_slice(self.computer.bus.trail());
        }
        (cycles > self.cycle_limit).then(|| Stop::looping(&self.last_laps, &self.ground.code))
    }
}

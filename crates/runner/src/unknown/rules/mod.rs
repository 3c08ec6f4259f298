//! How unknown bits pass through each instruction, read from the cores' own tables.
//!
//! No rule looks at a value. A rule may overstate what is unknown, but never understate it. The
//! rules leave out what an instruction does when it halts, since the call then has no result.

mod m68000;
mod m6809;
mod mos6502;
mod zilog;

use cpu::Cpu;

use super::flow::{Flow, Usage};

/// Follows the instruction in `flow.code`.
#[inline(never)]
pub fn apply(cpu: Cpu, flow: &mut Flow) {
    flow.usage = Usage::default();
    flow.stored.clear();
    match cpu.linked() {
        Cpu::M6809 => m6809::apply(flow),
        Cpu::Mos6502 => mos6502::apply(flow),
        Cpu::Z80 => zilog::apply(flow, true),
        Cpu::Sm83 => zilog::apply(flow, false),
        Cpu::M68000 => m68000::apply(flow),
    }
}

/// The flags that each pair of the 6809's and the 68000's conditions tests, both having NZVC in
/// bits 3 to 0.
const MOTOROLA_CONDITIONS: [u8; 8] = [0, 0x5, 0x1, 0x4, 0x2, 0x8, 0xA, 0xE];

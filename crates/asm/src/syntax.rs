//! What each processor supplies to the shared assembler.

use cpu::Cpu;

use crate::Instruction;
use crate::assembler::Assembler;
use crate::diagnostic::Parsed;

/// Receives a mnemonic, in any case, and a number of the caller's choosing, usually a table row.
pub type AddMnemonic<'a> = &'a mut dyn FnMut(&str, u16);

pub struct Syntax {
    /// Lists every mnemonic, once for each of its rows. Runs once in a process.
    pub mnemonics: fn(AddMnemonic),
    /// Reads the operands of a mnemonic with these rows, through `operands.rs`, and emits its
    /// bytes. The caller deals with whatever is left on the line.
    pub encode: fn(&mut Assembler, &[u16]) -> Parsed,
    /// Decodes the instruction at an address, unless it is undefined or cut short.
    pub disassemble: fn(&[u8], u32) -> Option<Instruction>,
}

pub fn of(cpu: Cpu) -> &'static Syntax {
    match cpu.linked() {
        Cpu::M6809 => &crate::m6809::SYNTAX,
        Cpu::Mos6502 => &crate::mos6502::SYNTAX,
        Cpu::Z80 => &crate::zilog::Z80,
        Cpu::Sm83 => &crate::zilog::SM83,
        Cpu::M68000 => &crate::m68000::SYNTAX,
    }
}

/// Appends `$` and at least `digits` hex digits.
pub fn push_hex(text: &mut String, value: u32, digits: usize) {
    text.push('$');
    let needed = (8 - value.leading_zeros() as usize / 4).max(digits);
    for digit in (0..needed).rev() {
        text.push(b"0123456789ABCDEF"[(value >> (digit * 4)) as usize & 15].into());
    }
}

/// The first unit of `bytes` as a data directive.
pub fn data(cpu: Cpu, bytes: &[u8]) -> Instruction {
    let (directive, value, length) = match (cpu, bytes) {
        (_, []) => return Instruction { text: String::new(), length: 0 },
        (Cpu::M68000, &[high, low, ..]) => ("dc.w ", u16::from_be_bytes([high, low]), 2),
        (Cpu::M68000, &[byte]) => ("dc.b ", byte.into(), 1),
        (Cpu::M6809, &[byte, ..]) => ("fcb ", byte.into(), 1),
        (Cpu::Mos6502, &[byte, ..]) => (".byte ", byte.into(), 1),
        (_, &[byte, ..]) => ("db ", byte.into(), 1),
    };
    let mut text = String::from(directive);
    push_hex(&mut text, value.into(), length as usize * 2);
    Instruction { text, length }
}

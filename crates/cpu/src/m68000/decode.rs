//! The table turned inside out, so that decoding an opcode is one lookup.
//!
//! The index is built on first use, because it is large and the table is small.

use std::sync::LazyLock;

use super::encoding::{Form, Mode, Operand, Size};
use super::table::{INSTRUCTIONS, Instruction, Operation};

/// All that an opcode says.
#[derive(Clone, Copy, Debug)]
pub struct Decoded {
    pub operation: Operation,
    pub(super) cycles: u8,
    row: u8,
    pub size: Size,
    pub source: Operand,
    pub destination: Operand,
}

impl Decoded {
    pub fn instruction(&self) -> &'static Instruction {
        &INSTRUCTIONS[usize::from(self.row)]
    }
}

/// `None` if the word is not an instruction of the 68000.
pub fn decode(opcode: u16) -> Option<Decoded> {
    Some(INDEX[usize::from(opcode)]).filter(|decoded| decoded.row != UNDEFINED.row)
}

pub(super) type Index = [Decoded; 0x1_0000];

const ABSENT: Operand = Operand { mode: Mode::Absent, number: 0 };
const UNDEFINED: Decoded = Decoded {
    operation: Operation::Illegal,
    cycles: 0,
    row: u8::MAX,
    size: Size::Word,
    source: ABSENT,
    destination: ABSENT,
};

pub(super) static INDEX: LazyLock<Box<Index>> = LazyLock::new(build_index);

fn build_index() -> Box<Index> {
    let mut index: Box<Index> =
        vec![UNDEFINED; 0x1_0000].try_into().unwrap_or_else(|_| unreachable!());
    for (row, instruction) in INSTRUCTIONS.iter().enumerate() {
        for size in Size::ALL {
            enter(&mut index, row as u8, instruction, size);
        }
    }
    index
}

/// Enters every opcode that one row has in one size.
#[inline(never)]
fn enter(index: &mut Index, row: u8, instruction: &Instruction, size: Size) {
    let Some(size_bits) = instruction.sizes.encode(size) else { return };
    let sources = operands(instruction.forms[0], size);
    let destinations = operands(instruction.forms[1], size);
    for condition in instruction.conditions().unwrap_or(0..1) {
        let opcode = instruction.opcode | size_bits | condition << 8;
        for &(source, source_bits) in &sources {
            for &(destination, destination_bits) in &destinations {
                let uses_memory = source.mode.is_memory() || destination.mode.is_memory();
                let cycles = instruction.base_cycles(size, uses_memory);
                let operation = instruction.operation;
                index[usize::from(opcode | source_bits | destination_bits)] =
                    Decoded { operation, cycles, row, size, source, destination };
            }
        }
    }
}

/// Every operand that fits a form, with its opcode bits.
#[inline(never)]
fn operands(form: Form, size: Size) -> Vec<(Operand, u16)> {
    let mut operands = Vec::new();
    for &mode in Mode::ALL.iter().filter(|&&mode| form.modes_in(size) & mode.bit() != 0) {
        for number in form.numbers(mode) {
            let operand = Operand { mode, number: number as i8 };
            operands.push((operand, form.encode(operand)));
        }
    }
    operands
}

//! The instructions that a search may use on one CPU.
//!
//! A CPU's module says only how each instruction is written, and where its operands are. What it
//! computes, what else it changes and how long it takes are found by running it on the core.

mod m68000;
mod m6809;
mod mos6502;
mod probe;
mod rows;
mod zilog;

use std::ops::Range;

use cpu::Cpu;
use runner::Place;
use tinyvec::ArrayVec;

pub use probe::Probe;

/// A byte of a register or of memory, a flag, or a mark that something has happened.
pub type Slot = u8;
pub const MOST_SLOTS: usize = 64;
/// The first slots are the carry, the zero flag and the sign flag.
pub const FLAGS: usize = 3;
pub const CARRY: Slot = 0;
/// Then come the marks: the cell was read, the code has forked, and each edge check has passed.
pub const READ: Slot = 3;
pub const FORKED: Slot = 4;
pub const CHECKS: Range<Slot> = 5..9;

/// The slots of a register or a variable, lowest byte first.
pub type Slots = ArrayVec<[Slot; 4]>;

/// A byte of memory that the routine can name.
#[derive(Clone, Debug)]
pub struct Variable {
    /// How the routine writes its address or, on the stack, its distance from the stack pointer.
    pub name: String,
    pub address: u32,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Argument,
    Stacked,
    Result,
    Scratch,
    /// It holds one number from the start, and nothing writes to it.
    Constant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Offset {
    #[default]
    None,
    /// Sixteen bits, with a sign on the 68000.
    Word,
    /// An address within a signed byte of the instruction.
    Near,
}

/// How an addressing mode adds up an address. Sizes are in bytes, and 0 for a part that it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mode {
    pub pointer: u8,
    pub index: u8,
    pub is_signed: bool,
    pub offset: Offset,
    /// It takes a cycle more where the index carries into the next page.
    pub minds_pages: bool,
    /// It branches round the read for the zeros that a table begins with, which are then left out.
    pub skips_zeros: bool,
}

#[derive(Clone, Debug)]
pub enum Operand {
    /// A register, or a variable by the index of its first byte.
    Held {
        text: String,
        variable: Option<usize>,
        slots: Slots,
        place: Place,
    },
    Number {
        width: u8,
        is_short: bool,
    },
    Memory {
        text: String,
        width: u8,
        mode: Mode,
        pointer: Slots,
        index: Slots,
    },
}

impl Operand {
    pub fn width(&self) -> usize {
        match self {
            Operand::Held { slots, .. } => slots.len(),
            Operand::Number { width, .. } | Operand::Memory { width, .. } => (*width).into(),
        }
    }

    pub fn slots(&self) -> Slots {
        if let Operand::Held { slots, .. } = self { *slots } else { Slots::new() }
    }
}

/// An instruction with its operands chosen, or a few that only make sense together.
#[derive(Clone, Debug)]
pub struct Form {
    /// `{o}` is the output, and `{0}` to `{2}` are the inputs. `listing::syntax` has the other marks.
    pub template: &'static str,
    pub mnemonic: &'static str,
    pub output: Option<usize>,
    pub inputs: ArrayVec<[usize; 3]>,
    pub cycles: u32,
    /// Where the probe has it, and so its length.
    pub code: Range<u32>,
    /// A bit for each slot that it may change.
    pub writes: u64,
    /// Each slot that it fills with a copy of another.
    pub copies: ArrayVec<[(Slot, Slot); 8]>,
    /// For a form with no inputs, each slot that it always gives the same value.
    pub sets: ArrayVec<[(Slot, u8); 8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Compute,
    /// Moves its input unchanged.
    Copy,
    /// Leaves for `outside` if its input is at least, or below, the number.
    Check {
        is_upper: bool,
    },
    /// Branches on whether its input is below the number.
    Fork,
    /// Jumps to the address in its input.
    Jump,
    /// Finds the byte at an offset in run-length packed data.
    Unpack,
    /// Put a register on the stack, and take it off again.
    Save,
    Restore,
    Return,
}

/// The forms that do the same thing to operands in different places.
#[derive(Clone, Debug)]
pub struct Operation {
    pub role: Role,
    pub forms: Range<usize>,
    /// The form that is run to learn its results: one whose operands are all held.
    pub sample: Option<usize>,
    pub reads_carry: bool,
    /// For a check, the carry once it has passed.
    pub passing_carry: u8,
}

pub struct Repertoire {
    pub cpu: Cpu,
    /// What each slot is. A mark is nowhere.
    pub places: Vec<Option<Place>>,
    /// Each variable with its slot.
    pub variables: Vec<(Variable, Slot)>,
    pub operands: Vec<Operand>,
    pub forms: Vec<Form>,
    pub operations: Vec<Operation>,
    /// The forms that do no more than load a constant or read memory.
    pub loads: Vec<usize>,
}

impl Repertoire {
    /// `named` are places that a convention uses. Registers that seldom pay are left out unless they
    /// are among them.
    pub fn new(cpu: Cpu, variables: &[Variable], named: &[Place]) -> Result<Repertoire, String> {
        let mut rows = rows::Rows::new(cpu, variables, named);
        match cpu {
            Cpu::Mos6502 => mos6502::describe(&mut rows),
            Cpu::Z80 | Cpu::Sm83 => zilog::describe(&mut rows),
            Cpu::M6809 => m6809::describe(&mut rows),
            Cpu::M68000 => m68000::describe(&mut rows),
        }
        let repertoire = rows.finish();
        let refusal = || "The convention uses too many places to search with.".into();
        (repertoire.places.len() <= MOST_SLOTS).then_some(repertoire).ok_or_else(refusal)
    }

    /// The slot that holds a bit, and the bit's number there.
    pub fn locate(&self, bit: &Place) -> Option<(Slot, u32)> {
        self.places.iter().zip(0..).find_map(|(place, slot)| {
            let place = place.filter(|place| place.overlaps(bit))?;
            Some((slot, (0..8).find(|&number| place.bit(number).overlaps(bit))?))
        })
    }

    pub fn variable(&self, slot: Slot) -> Option<&Variable> {
        self.variables.iter().find(|(_, own)| *own == slot).map(|(variable, _)| variable)
    }

    pub fn register_name(&self, slot: Slot) -> Option<String> {
        self.operands.iter().find_map(|operand| match operand {
            Operand::Held { text, slots, .. } if slots[..] == [slot] => Some(text.to_uppercase()),
            _ => None,
        })
    }

    /// Each addressing mode that can read so many bytes at once.
    pub fn modes(&self, bytes: usize) -> Vec<Mode> {
        let mut modes = Vec::new();
        for operand in self.operands.iter().filter(|operand| operand.width() == bytes) {
            match operand {
                Operand::Memory { mode, .. } if !modes.contains(mode) => modes.push(*mode),
                _ => {}
            }
        }
        modes
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.operations.len()).filter(move |&index| self.operations[index].role == role)
    }

    /// A form's lines, with `@` where its number or offset goes.
    pub fn text(&self, form: &Form, variable: &dyn Fn(&Variable) -> String) -> String {
        let mut text = form.template.replace("{m}", form.mnemonic);
        let inputs = ["{0}", "{1}", "{2}"].into_iter().zip(form.inputs);
        for (mark, operand) in inputs.chain(form.output.map(|output| ("{o}", output))) {
            let written = match &self.operands[operand] {
                Operand::Held { text, variable: Some(index), .. } => {
                    text.replace('@', &variable(&self.variables[*index].0))
                }
                Operand::Memory { text, pointer, .. } if text.contains('?') => {
                    text.replace('?', &self.variable(pointer[0]).map_or(String::new(), variable))
                }
                Operand::Held { text, .. } | Operand::Memory { text, .. } => text.clone(),
                Operand::Number { .. } => "#@".into(),
            };
            text = text.replace(mark, &written);
        }
        text
    }
}

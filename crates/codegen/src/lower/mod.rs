//! Writes the routines as steps, for any CPU.

mod arithmetic;
mod evaluate;
mod locate;
mod loops;
mod pointer;
mod routines;

use cpu::Cpu;
use scene::{Fault, Faults};

use crate::faults::Sum;
use crate::memory::{Memory, Place};
use crate::step::{Condition, Direction, Operand, Operation, Size, Step};
use crate::value::Value;
use crate::{Field, Request};

/// What a CPU is good at.
struct Talents {
    /// The size below which nothing gets quicker.
    smallest: Size,
    /// The size of the factors of its multiplication, or 0.
    factor: Size,
    /// The highest divisor of [`Step::Divide`].
    divisor: i64,
    has_spare: bool,
    compares_words: bool,
}

impl Talents {
    fn of(cpu: Cpu) -> Talents {
        let least = Talents {
            smallest: 1,
            factor: 0,
            divisor: 0xFF,
            has_spare: false,
            compares_words: false,
        };
        match cpu {
            Cpu::Mos6502 => least,
            Cpu::Z80 | Cpu::Sm83 => Talents { has_spare: true, ..least },
            Cpu::M6809 => Talents { factor: 1, compares_words: true, ..least },
            Cpu::M68000 => Talents {
                smallest: 2,
                factor: 2,
                divisor: 0xFFFF,
                has_spare: true,
                compares_words: true,
            },
        }
    }
}

struct Lowering<'a> {
    request: &'a Request<'a>,
    faults: Faults,
    talents: Talents,
    memory: &'a mut Memory,
    steps: Vec<Step>,
    /// Where the values of the enclosing `Kind::Let`s are.
    shared: Vec<(Value, Place)>,
    /// What the accumulator is known to hold, by its place and by its meaning.
    held_operand: Option<(Operand, Size)>,
    held_value: Option<(Value, Size)>,
    labels: u32,
    is_too_wide: bool,
}

pub fn routines(request: &Request, sum: &Sum, memory: &mut Memory) -> Result<Vec<Step>, String> {
    let mut lowering = Lowering {
        request,
        faults: sum.faults,
        talents: Talents::of(request.cpu),
        memory,
        steps: Vec::new(),
        shared: Vec::new(),
        held_operand: None,
        held_value: None,
        labels: 0,
        is_too_wide: false,
    };
    lowering.routines(sum);
    if extent::is_general() && lowering.is_too_wide {
        let cause = " divides, compares or shifts a value that may need more than 32 bits, which is \
                     too wide to compile. Cut that value first, as with u16(…).";
        return Err(request.refusal(cause));
    }
    Ok(lowering.steps)
}

impl Lowering<'_> {
    #[inline(always)]
    fn has(&self, fault: Fault) -> bool {
        extent::is_general() && self.faults.contains(fault)
    }

    fn field(&self, field: Field) -> Operand {
        Operand::Memory(self.memory.field(field))
    }

    fn push(&mut self, step: Step) {
        match step {
            Step::Jump(condition, _) if condition != Condition::Always => {}
            Step::Note(..) | Step::Remark(..) | Step::Apply(Operation::Compare, ..) => {}
            Step::Load(operand, size) | Step::Store(operand, size) if operand != Operand::Spare => {
                (self.held_operand, self.held_value) = (Some((operand, size)), None);
            }
            _ => (self.held_operand, self.held_value) = (None, None),
        }
        self.steps.push(step);
    }

    fn load(&mut self, operand: Operand, size: Size) {
        if self.held_operand != Some((operand, size)) {
            self.push(Step::Load(operand, size));
        }
    }

    fn fetch(&mut self, place: Place) {
        self.load(Operand::Memory(place), place.size);
    }

    fn store(&mut self, place: Place) {
        self.push(Step::Store(Operand::Memory(place), place.size));
    }

    fn apply(&mut self, operation: Operation, operand: Operand, size: Size) {
        self.push(Step::Apply(operation, operand, size));
    }

    fn shift(&mut self, direction: Direction, places: u32, size: Size) {
        if places >= 8 * u32::from(size) {
            self.load(Operand::Number(0), size);
        } else if places > 0 {
            self.push(Step::Shift(direction, places as u8, size));
        }
    }

    fn resize(&mut self, from: Size, to: Size) {
        if from != to {
            self.push(Step::Resize { from, to });
        }
    }

    /// A label that no other is like.
    fn fresh(&mut self, name: &str) -> String {
        self.labels += 1;
        [name, "_", &self.labels.to_string()].concat()
    }

    fn label(&mut self, label: &str) {
        self.push(Step::Label(label.into()));
    }

    fn jump(&mut self, condition: Condition, label: &str) {
        self.push(Step::Jump(condition, label.into()));
    }

    #[inline(always)]
    fn note(&mut self, text: &str) {
        if extent::is_general() {
            self.push(Step::Note(text.into(), None));
        }
    }

    #[inline(always)]
    fn remark(&mut self, parts: &[&str]) {
        if extent::is_general() {
            self.push(Step::Remark(parts.concat(), None));
        }
    }

    /// Marks the last instruction as the fault.
    fn blame(&mut self, fault: Fault, text: &str) {
        self.push(Step::Note(text.into(), Some(fault)));
    }

    /// Marks a line of its own as the fault, for one that has no instruction to show.
    fn blame_gap(&mut self, fault: Fault, text: &str) {
        self.push(Step::Remark(text.into(), Some(fault)));
    }
}

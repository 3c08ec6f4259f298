//! Turns steps into instructions, with a module for each family of CPUs.

mod long;
mod m68000;
mod m6809;
mod mos6502;
mod zilog;

use cpu::Cpu;

use crate::Request;
use crate::memory::Memory;
use crate::step::{Operation, Step};
use crate::text::{Text, instruction};

struct Writer<'a> {
    cpu: Cpu,
    request: &'a Request<'a>,
    memory: &'a mut Memory,
    text: Text,
    labels: u32,
    /// The byte of the cell that the 6502's Y or the Z80's HL has been moved to.
    cell_byte: Option<u8>,
    /// Whether the pointer may be in its register.
    has_pointer: bool,
}

pub fn write(request: &Request, steps: Vec<Step>, memory: &mut Memory) -> Text {
    let cpu = request.cpu;
    let mut writer = Writer {
        cpu,
        request,
        memory,
        text: Text::new(cpu),
        labels: 0,
        cell_byte: None,
        has_pointer: false,
    };
    steps.into_iter().for_each(|step| writer.step(step));
    writer.text
}

/// The lines of a part of the CPU's file in `fixtures/routines/generated`.
pub fn part(cpu: Cpu, name: &str) -> impl Iterator<Item = &'static str> {
    let file = match cpu.linked() {
        Cpu::M6809 => include_str!("../../../../fixtures/routines/generated/6809.asm"),
        Cpu::Mos6502 => include_str!("../../../../fixtures/routines/generated/6502.asm"),
        Cpu::Z80 => include_str!("../../../../fixtures/routines/generated/z80.asm"),
        Cpu::Sm83 => include_str!("../../../../fixtures/routines/generated/sm83.asm"),
        Cpu::M68000 => include_str!("../../../../fixtures/routines/generated/68000.asm"),
    };
    let from_start = file.lines().skip_while(move |line| line.strip_prefix(";{ ") != Some(name));
    from_start.skip(1).take_while(|&line| line != ";}")
}

pub fn hex(number: i64, digits: usize) -> String {
    format!("${number:0digits$X}")
}

/// Masks and round numbers read best in hex.
fn literal(number: i64, operation: Option<Operation>) -> String {
    if (operation.is_some_and(Operation::is_logic) && number > 9)
        || (number >= 0x1000 && number % 0x100 == 0)
        || (0xF000..=0xFFFF).contains(&number)
    {
        hex(number, if number > 0xFF { 4 } else { 2 })
    } else {
        number.to_string()
    }
}

impl Writer<'_> {
    fn step(&mut self, step: Step) {
        match step {
            Step::Call(_) | Step::Advance { .. } => {
                (self.cell_byte, self.has_pointer) = (None, true)
            }
            Step::Heading(_) | Step::HoldPointer => self.has_pointer = false,
            _ => {}
        }
        match step {
            Step::Label(label) => self.text.label(&label),
            Step::Part(name) => self.part(name, &[]),
            Step::Heading(_) | Step::Note(..) | Step::Remark(..) if !extent::is_general() => {}
            Step::Heading(heading) => {
                self.text.line(String::new());
                self.text.line(["; ", &heading].concat());
            }
            Step::Note(note, fault) => self.text.note(note, fault),
            Step::Remark(remark, fault) => self.text.remark(&remark, fault),
            _ if self.cpu.linked() == Cpu::M68000 => self.m68000(step),
            _ if self.long_in_bytes(&step) => {}
            _ if self.cpu.linked() == Cpu::Mos6502 => self.mos6502(step),
            _ if self.cpu.linked() == Cpu::M6809 => self.m6809(step),
            _ => self.zilog(step),
        }
    }

    fn emit(&mut self, mnemonic: &str, operands: &[&str]) {
        self.text.line(instruction(mnemonic, &operands.concat()));
    }

    /// Instructions that are always the same, with a `/` between each two.
    fn fixed(&mut self, instructions: &str) {
        for code in instructions.split(" / ") {
            let (mnemonic, operands) = code.split_once(' ').unwrap_or((code, ""));
            self.emit(mnemonic, &[operands]);
        }
    }

    fn repeat(&mut self, times: u8, instructions: &str) {
        (0..times).for_each(|_| self.fixed(instructions));
    }

    /// A label that no other is like. Its name is none that the steps use.
    fn fresh(&mut self, name: &str) -> String {
        self.labels += 1;
        [name, "_", &self.labels.to_string()].concat()
    }

    /// Writes a part, with values for its placeholders. Its comments keep their column.
    fn part(&mut self, name: &str, values: &[(&str, &str)]) {
        for line in part(self.cpu, name) {
            let (code, comment) = line.split_once(" ; ").unwrap_or((line, ""));
            let fill_in = |code: String, &(placeholder, value): &(&str, &str)| {
                code.replace(placeholder, value)
            };
            self.text.line(values.iter().fold(code.trim_ascii_end().into(), fill_in));
            self.text.explain(comment.into());
        }
    }

    /// The 8-bit CPUs' division of a word by a byte.
    fn divide(&mut self, by: u16, bits: u8) {
        let suffix = self.fresh("");
        self.part(
            "divide",
            &[("{divisor}", &by.to_string()), ("{bits}", &bits.to_string()), ("{n}", &suffix)],
        );
    }

    /// What a sum of the pointer's is, for its comment.
    fn note_start(&mut self, start: Option<&str>) {
        let comment = start.map_or("onto the address".into(), |start| ["onto ", start].concat());
        self.text.explain(comment);
    }
}

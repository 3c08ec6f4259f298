//! The Z80 and the SM83. Both are written in Zilog's notation, so one encoder and one disassembler
//! serve the two sets of tables.

mod brackets;
mod disassemble;
mod encode;
mod operand;
mod refuse;
mod rules;

use std::sync::OnceLock;

use cpu::zilog::{BIT_PREFIX, Instruction, Mnemonic, Page};
use cpu::{Cpu, sm83, z80};

use crate::syntax::{AddMnemonic, Syntax};
pub use rules::ZilogRule;

pub const Z80: Syntax = Syntax {
    mnemonics: |add| mnemonics(Cpu::Z80, add),
    encode: encode::encode,
    disassemble: |bytes, address| disassemble::disassemble(Cpu::Z80, bytes, address),
};

pub const SM83: Syntax = Syntax {
    mnemonics: |add| mnemonics(Cpu::Sm83, add),
    encode: encode::encode,
    disassemble: |bytes, address| disassemble::disassemble(Cpu::Sm83, bytes, address),
};

const NO_PREFIX: u8 = 0;

/// Each page with its prefix, those with shorter instructions first.
fn pages(cpu: Cpu) -> &'static [(u8, &'static Page)] {
    static Z80_PAGES: [(u8, &Page); 3] =
        [(NO_PREFIX, &z80::MAIN), (BIT_PREFIX, &z80::BITS), (z80::EXTENDED_PREFIX, &z80::EXTENDED)];
    static SM83_PAGES: [(u8, &Page); 2] = [(NO_PREFIX, &sm83::MAIN), (BIT_PREFIX, &sm83::BITS)];
    // A message about a user's line also looks in the other processor's pages.
    let cpu = if extent::is_general() { cpu } else { cpu.linked() };
    if cpu == Cpu::Z80 { &Z80_PAGES } else { &SM83_PAGES }
}

/// A row of a table, and the bytes that select it.
struct Form {
    prefix: u8,
    opcode: u8,
    row: Instruction,
}

/// A mnemonic's rows, in the order of [`pages`].
fn forms(cpu: Cpu, mnemonic: Mnemonic) -> &'static [Form] {
    static TABLES: [OnceLock<Vec<Vec<Form>>>; 2] = [const { OnceLock::new() }; 2];
    let by_mnemonic = TABLES[usize::from(cpu == Cpu::Z80)].get_or_init(|| {
        let mut table: Vec<Vec<Form>> = Mnemonic::ALL.iter().map(|_| Vec::new()).collect();
        for &(prefix, page) in pages(cpu) {
            for (opcode, &row) in page.iter().enumerate() {
                table[row.mnemonic as usize].push(Form { prefix, opcode: opcode as u8, row });
            }
        }
        table
    });
    &by_mnemonic[mnemonic as usize]
}

/// The SM83 knows the Z80's mnemonics too, or else a stray `exx` would pass for a label. The Z80
/// does not return the favour: `stop` and `swap` are likely labels there.
fn mnemonics(cpu: Cpu, add: AddMnemonic) {
    use Mnemonic::*;
    for (mnemonic, name) in Mnemonic::all() {
        if mnemonic != Unlisted && (cpu == Cpu::Sm83 || !matches!(mnemonic, Stop | Swap)) {
            add(name, mnemonic as u16);
        }
    }
    let aliases = match cpu {
        Cpu::Z80 => [("sli", Sll), ("exa", Ex)],
        _ => [("ldio", Ldh), ("ldhl", Ld)],
    };
    for (name, mnemonic) in aliases {
        add(name, mnemonic as u16);
    }
}

//! The rows, and the names that they are written in.

mod acme;
mod asm6;
mod asm68k;
mod ca65;
mod dasm;
mod kick;
pub mod lenient;
mod lwasm;
mod nesasm;
mod pasmo;
pub mod plain;
mod rgbasm;
mod sdas;
mod sjasmplus;
mod tass;
mod vasm;
mod z88dk;

#[allow(unused_imports)]
use {
    super::rules::rules,
    super::{Dialect, Rules, Spellings},
    crate::directives::Encoding,
    crate::directives::Escape::*,
    crate::directives::{Block, BlockRule, Data, DataRule, Layout, Record, RecordRule, Setting},
    crate::directives::{Block::*, Data::*, Directive::*, Layout::*, Record::*, Setting::*},
    crate::expression::{Operator as Op, Rung, SumRule},
    crate::files::Include::{self, *},
    crate::{labels::LabelRule, lexer::TextRule},
    crate::{m6809::M6809Rule, m68000::M68000Rule, mos6502::MosRule, zilog::ZilogRule},
    cpu::Cpu,
};

/// Where several fit a source equally well, the earlier one reads it.
pub fn named(cpu: Cpu) -> &'static [&'static Dialect] {
    static M6809: [&Dialect; 1] = [&lwasm::LWASM];
    static MOS6502: [&Dialect; 7] = [
        &ca65::CA65,
        &acme::ACME,
        &kick::KICK,
        &tass::TASS,
        &dasm::DASM,
        &asm6::ASM6,
        &nesasm::NESASM,
    ];
    static Z80: [&Dialect; 4] = [&sjasmplus::SJASMPLUS, &pasmo::PASMO, &z88dk::Z88DK, &sdas::SDAS];
    static SM83: [&Dialect; 2] = [&rgbasm::RGBASM, &sdas::SDAS];
    static M68000: [&Dialect; 2] = [&vasm::VASM, &asm68k::ASM68K];
    match cpu.linked() {
        Cpu::M6809 => &M6809,
        Cpu::Mos6502 => &MOS6502,
        Cpu::Z80 => &Z80,
        Cpu::Sm83 => &SM83,
        Cpu::M68000 => &M68000,
    }
}

const EMPTY: Dialect = Dialect {
    name: "lenient",
    number: 0,
    rules: Rules::NONE,
    operators: &[],
    rankings: &[],
    escapes: "",
    optional_marks: "",
    base: None,
    data: &[],
    layout: &[],
    blocks: &[],
    records: &[],
    includes: &[],
    settings: &[],
    switches: &[],
    others: &[],
};

//! Our own assembly, built in from `fixtures/routines`.

use cpu::Cpu;

pub struct Library {
    pub routines: &'static str,
    pub locate: &'static str,
    pub faults: &'static str,
    pub diagnostic: &'static str,
}

macro_rules! library {
    ($cpu:literal) => {
        Library {
            routines: library!($cpu, "routines"),
            locate: library!($cpu, "add"),
            faults: library!($cpu, "faults"),
            diagnostic: library!($cpu, "diagnostic"),
        }
    };
    ($cpu:literal, $file:literal) => {
        include_str!(concat!("../../../../fixtures/routines/", $cpu, "/", $file, ".asm"))
    };
}

pub fn library(cpu: Cpu) -> &'static Library {
    match cpu.linked() {
        Cpu::M6809 => &library!("6809"),
        Cpu::Mos6502 => &library!("6502"),
        Cpu::Z80 => &library!("z80"),
        Cpu::Sm83 => &library!("sm83"),
        Cpu::M68000 => &library!("68000"),
    }
}

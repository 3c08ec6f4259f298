//! Five processors and the one bus that they run on.
//!
//! Invariant: this crate knows no machine, source text or level. A core is a plain value whose
//! next state depends only on its registers and the bus.

mod bus;
mod core;
mod instruction_table;
pub mod m68000;
pub mod m6809;
pub mod mos6502;
pub mod sm83;
pub mod z80;
pub mod zilog;

pub use crate::core::{Core, Halt, Register, Role, Slice};
pub use bus::{Access, AccessKind, Bus, Control, Executed, Mirror, Region, TRAIL_LENGTH, Watch};
pub use mos6502::Mos6502;

/// An instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cpu {
    M6809,
    Mos6502,
    Z80,
    Sm83,
    M68000,
}

impl Cpu {
    pub const ALL: [Cpu; 5] = [Cpu::M6809, Cpu::Mos6502, Cpu::Z80, Cpu::Sm83, Cpu::M68000];

    /// The name used in scenes and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Cpu::M6809 => "6809",
            Cpu::Mos6502 => "6502",
            Cpu::Z80 => "z80",
            Cpu::Sm83 => "sm83",
            Cpu::M68000 => "68000",
        }
    }

    pub fn from_id(id: &str) -> Option<Cpu> {
        Cpu::ALL.into_iter().find(|cpu| cpu.id().eq_ignore_ascii_case(id))
    }

    pub fn is_big_endian(self) -> bool {
        matches!(self, Cpu::M6809 | Cpu::M68000)
    }

    /// The highest address on the bus.
    pub fn address_mask(self) -> u32 {
        if self == Cpu::M68000 { 0xFF_FFFF } else { 0xFFFF }
    }

    /// The address that a source's number stands for, if any. For the 68000 the top of memory is
    /// often written with its sign, as `$FFFF8000`.
    pub fn address_of(self, number: u32) -> Option<u32> {
        let is_signed = self == Cpu::M68000 && number >> 24 == 0xFF;
        (is_signed || number <= self.address_mask()).then_some(number & self.address_mask())
    }

    /// Whether this module has its code.
    #[inline(always)]
    pub fn is_linked(self) -> bool {
        extent::cpus() >> self as u8 & 1 == 1
    }

    /// The same processor, for a `match` whose arms the linker should drop with their processors.
    /// Each way into a module has refused those.
    #[inline(always)]
    pub fn linked(self) -> Cpu {
        let only = Cpu::ALL.get(extent::cpus().ilog2() as usize).copied();
        assert!(self.is_linked());
        only.unwrap_or(self)
    }

    /// A core as it is at power-on, before reset.
    pub fn core(self) -> Box<dyn Core> {
        match self.linked() {
            Cpu::M6809 => Box::new(m6809::M6809::default()),
            Cpu::Mos6502 => Box::new(Mos6502::default()),
            Cpu::Z80 => Box::new(z80::Z80::default()),
            Cpu::Sm83 => Box::new(sm83::Sm83::default()),
            Cpu::M68000 => Box::new(m68000::M68000::default()),
        }
    }
}

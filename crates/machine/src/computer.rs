//! A machine that is switched on.

use std::ops::Range;

use cpu::{Bus, Core, Cpu, Mos6502, Region};

use crate::rom::BIOS_ORIGIN;
use crate::{Machine, Start};

/// A deterministic value: clones that run the same steps stay equal.
#[derive(Clone)]
pub struct Computer {
    pub core: Box<dyn Core>,
    pub bus: Bus,
}

impl Machine {
    /// Its processor, before reset.
    pub fn core(&self) -> Box<dyn Core> {
        match self.cpu.linked() {
            Cpu::Mos6502 if !self.decimal_mode => Box::new(Mos6502::without_decimal_mode()),
            cpu => cpu.core(),
        }
    }

    /// The machine just after reset, with zeroed RAM and a ROM from [`Machine::rom_with`].
    pub fn boot(&self, rom: &[u8]) -> Computer {
        let mut bus = Bus::default();
        for block in self.ram {
            bus.map(block.clone(), Region::Ram);
        }
        fit_rom(&mut bus, self.rom.start, rom);
        if let Some(bios) = self.stand_in_bios() {
            fit_rom(&mut bus, BIOS_ORIGIN, &bios);
        }
        for &mirror in self.mirrors {
            bus.add_mirror(mirror);
        }

        let mut core = self.core();
        let overlaid = if matches!(self.start, Start::Overlay) { 8 } else { 0 };
        bus.load(0, &rom[..overlaid]);
        core.reset(&mut bus);
        bus.load(0, &[0; 8][..overlaid]);
        Computer { core, bus }
    }

    /// The instructions that run between reset and the entry.
    pub fn lead_in(&self) -> Range<u32> {
        match (&self.start, &self.package) {
            (Start::StandInBios, _) => BIOS_ORIGIN..BIOS_ORIGIN + 3,
            (_, crate::Package::GameBoy) => 0x100..0x104,
            _ => 0..0,
        }
    }
}

fn fit_rom(bus: &mut Bus, origin: u32, bytes: &[u8]) {
    bus.map(origin..origin + bytes.len() as u32, Region::Rom);
    bus.load(origin, bytes);
}

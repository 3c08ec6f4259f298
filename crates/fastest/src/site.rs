//! Where the map goes on a machine, and where there is room for a routine beside it.

use std::ops::Range;

use machine::{Machine, Ranges};

const PAGE: u32 = 0x100;
/// These run from a cartridge, and have no way to load a program into their RAM.
const CONSOLES: [&str; 9] = [
    "atari-2600",
    "atari-5200",
    "atari-7800",
    "nes",
    "colecovision",
    "game-gear",
    "master-system",
    "sg-1000",
    "game-boy",
];
/// The catalogue's ROM for the ColecoVision is its BIOS.
const COLECO_CARTRIDGE: Range<u32> = 0x8000..0x1_0000;
/// With more RAM than this in one piece, the map gets a round address.
const ROOMY: u32 = 0x4000;
/// Below this are the zero page, the stack and the system's own.
const LOWEST: u32 = 0x200;

#[derive(Clone)]
pub struct Site {
    pub map_at: u32,
    /// A byte of RAM in the map's own page that is no part of the map.
    pub spare: Option<u32>,
    /// A program file or a cartridge can hold the map at its address.
    pub is_loadable: bool,
    /// The machine has room for the map. If not, it is in the bare CPU's memory.
    pub fits: bool,
    free: Ranges,
    wish: u32,
    /// The user chose where the code goes.
    is_fixed: bool,
    anywhere: Ranges,
}

impl Site {
    /// `taken` are the addresses of variables. None if the CPU cannot address a map of this size.
    pub fn new(
        machine: &Machine,
        size: u32,
        [map_at, code_at]: [Option<u32>; 2],
        taken: &[u32],
    ) -> Option<Site> {
        let (ram, rom) =
            (Ranges::of(machine.ram), machine.entry..machine.entry + machine.code_capacity());
        let rom = if machine.id == "colecovision" { COLECO_CARTRIDGE } else { rom };
        let (is_loaded, first_page) =
            (!CONSOLES.contains(&machine.id), rom.start.next_multiple_of(PAGE));
        let mut free = if is_loaded { ram.clone() } else { Ranges::of(&[rom]) };
        let mut anywhere =
            Ranges::of(std::slice::from_ref(&(LOWEST..machine.cpu.address_mask() + 1)));
        for space in [&mut free, &mut anywhere] {
            space.remove(0..LOWEST);
            taken.iter().for_each(|&at| space.remove(at..at + 1));
        }
        let usual = match is_loaded {
            true => machine.map.next_multiple_of(if ram.longest() > ROOMY { 0x1000 } else { PAGE }),
            false => first_page + 4 * PAGE,
        };
        let at = map_at.map(|at| at & machine.cpu.address_mask());
        let on_machine = at.or_else(|| free.clone().take_from(usual, PAGE, size));
        let map_at = on_machine.or_else(|| anywhere.clone().take_from(usual, PAGE, size))?;
        let is_loadable = free.holds(map_at, size);
        let end = map_at.checked_add(size)?;
        let spare = Some(map_at | 0xFF)
            .filter(|&last| last >= end && ram.holds(last, 1) && !taken.contains(&last));
        for space in [&mut free, &mut anywhere] {
            space.remove(map_at..spare.map_or(end, |last| last + 1));
        }
        let wish = code_at.unwrap_or(if at.is_none() { end.next_multiple_of(PAGE) } else { usual });
        Some(Site {
            map_at,
            spare,
            is_loadable,
            fits: on_machine.is_some(),
            free,
            wish,
            is_fixed: code_at.is_some(),
            anywhere,
        })
    }

    /// The start of a page or, for code that reaches the map by its own address, what ends at the map.
    pub fn room_for(&self, size: u32, is_before_map: bool) -> Option<u32> {
        let exactly = |at: u32| self.anywhere.holds(at, size).then_some(at);
        match (self.is_fixed, is_before_map) {
            (true, _) => exactly(self.wish),
            (_, true) => exactly(self.map_at.checked_sub(size)? & !1).filter(|_| self.is_loadable),
            _ => [&self.free, &self.anywhere]
                .into_iter()
                .find_map(|it| it.clone().take_from(self.wish, PAGE, size)),
        }
    }
}

//! Where an argument or a result is: bits of registers, of memory, or a flag.

mod frame;
mod parse;

use cpu::{Cpu, Register, Role};
use machine::Computer;

pub use frame::CallerFrame;

const MOST_PIECES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    /// By its index in the core's list. Never a pair, so that two holders never overlap.
    Register(u8),
    Byte(u32),
}

/// Neighbouring bits of one register or byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub holder: Holder,
    shift: u8,
    bits: u8,
    /// It is all of its holder, so the holder need not be read to change it.
    is_whole: bool,
    /// Its bits, where the holder has them.
    pub mask: u32,
}

impl Piece {
    const fn new(holder: Holder, shift: u8, bits: u8, is_whole: bool) -> Piece {
        Piece { holder, shift, bits, is_whole, mask: (((1u64 << bits) - 1) << shift) as u32 }
    }

    /// Takes the low bits out of `value`. Of a byte, it returns what [`cpu::Bus::poke_bits`] does.
    #[inline(always)]
    pub fn put(&self, Computer { core, bus }: &mut Computer, value: &mut u32) -> Option<(u32, u8)> {
        let bits = *value << self.shift & self.mask;
        *value = value.wrapping_shr(self.bits.into());
        match self.holder {
            Holder::Register(index) => {
                let held = if self.is_whole { 0 } else { core.register(index.into()) };
                core.set_register(index.into(), held & !self.mask | bits);
                None
            }
            Holder::Byte(address) => Some(bus.poke_bits(address, self.mask as u8, bits as u8)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Lowest first.
    pieces: [Piece; MOST_PIECES],
    count: u8,
    is_flag: bool,
    is_inverted: bool,
    /// A register of eight bits that is added to it, as the 6502's `(ptr),Y` does.
    index: Option<u8>,
}

impl Place {
    const NOWHERE: Place = Place {
        pieces: [Piece::new(Holder::Byte(0), 0, 0, false); MOST_PIECES],
        count: 0,
        is_flag: false,
        is_inverted: false,
        index: None,
    };

    /// 1, 2 or 4 bytes, in the CPU's order.
    pub fn memory(cpu: Cpu, address: u32, bytes: u32) -> Place {
        let mut place = Place::NOWHERE;
        for byte in 0..bytes {
            let offset = if cpu.is_big_endian() { bytes - 1 - byte } else { byte };
            let holder = Holder::Byte(address.wrapping_add(offset) & cpu.address_mask());
            place.push(Piece::new(holder, 0, 8, true));
        }
        place
    }

    /// Any register, by the name that the core gives it, in any letter case.
    pub fn register(cpu: Cpu, name: &str) -> Option<Place> {
        let core = cpu.core();
        let index = core.register_index(name)?;
        let Register { name, role, .. } = core.registers()[index];
        let mut indexes = [Some(index), None];
        if role == Role::Alias {
            let (high, low) = if name == "D" { "AB" } else { name }.split_at_checked(1)?;
            indexes = [low, high].map(|half| core.register_index(half));
        }
        let mut place = Place::NOWHERE;
        for index in indexes.into_iter().flatten() {
            let (holder, bits) = (Holder::Register(index as u8), core.registers()[index].bits);
            place.push(Piece::new(holder, 0, bits, true));
        }
        Some(place)
    }

    /// One bit of the register of flags, which is at `index`.
    pub(crate) fn flag(index: usize, bit: u32) -> Place {
        Place { is_flag: true, ..Place::part_of_register(index, bit, 1) }
    }

    pub(crate) fn part_of_register(index: usize, shift: u32, bits: u8) -> Place {
        let (mut place, holder) = (Place::NOWHERE, Holder::Register(index as u8));
        place.push(Piece::new(holder, shift as u8, bits, false));
        place
    }

    pub fn bits(&self) -> u32 {
        self.pieces().iter().map(|piece| u32::from(piece.bits)).sum()
    }

    pub fn is_flag(&self) -> bool {
        self.is_flag
    }

    /// Whether it is a flag that is clear for yes.
    pub fn is_inverted(&self) -> bool {
        self.is_inverted
    }

    /// Its lowest bits, or all if it has no more.
    pub fn low(&self, bits: u32) -> Place {
        self.cut(0, bits)
    }

    pub fn bit(&self, number: u32) -> Place {
        self.cut(number, number + 1)
    }

    /// Counted from its lowest.
    pub fn byte(&self, number: u32) -> Place {
        self.cut(8 * number, 8 * number + 8)
    }

    pub fn overlaps(&self, other: &Place) -> bool {
        self.pieces().iter().any(|ours| {
            let mut theirs = other.pieces().iter();
            theirs.any(|theirs| ours.holder == theirs.holder && ours.mask & theirs.mask != 0)
        })
    }

    /// The bytes of memory that it has a part in.
    pub fn addresses(&self) -> impl Iterator<Item = u32> {
        self.pieces().iter().filter_map(|piece| match piece.holder {
            Holder::Byte(address) => Some(address),
            Holder::Register(_) => None,
        })
    }

    /// Unsigned.
    #[inline]
    pub fn get(&self, computer: &Computer) -> u32 {
        let (mut value, mut shift) = (0, 0);
        for piece in self.pieces() {
            let held = match piece.holder {
                Holder::Register(index) => computer.core.register(index.into()),
                Holder::Byte(address) => computer.bus.peek(address).into(),
            };
            value |= (held & piece.mask) >> piece.shift << shift;
            shift += piece.bits;
        }
        if let Some(index) = extent::if_general(self.index) {
            value = (value + computer.core.register(index.into())) & 0xFFFF;
        }
        self.as_held(value)
    }

    /// The register that is added to it, as in `(ptr),Y`.
    pub fn index(&self) -> Option<Place> {
        self.index.map(|index| Place::part_of_register(index.into(), 0, 8))
    }

    /// Takes the low bits of `value`, and leaves the rest of a register or byte as it is.
    pub fn put(&self, computer: &mut Computer, value: u32) {
        let mut value = self.as_held(value);
        for piece in self.pieces() {
            piece.put(computer, &mut value);
        }
    }

    #[inline]
    pub(crate) fn as_held(&self, value: u32) -> u32 {
        value ^ u32::from(self.is_inverted)
    }

    #[inline]
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.count.into()]
    }

    /// Adds higher bits. Returns whether there was room.
    fn push(&mut self, piece: Piece) -> bool {
        let Some(free) = self.pieces.get_mut(usize::from(self.count)) else { return false };
        *free = piece;
        self.count += 1;
        true
    }

    /// Its bits from `first` up to, but not including, `end`.
    #[inline(never)]
    fn cut(&self, first: u32, end: u32) -> Place {
        let mut part = Place { pieces: Place::NOWHERE.pieces, count: 0, ..*self };
        let mut start = 0;
        for &piece in self.pieces() {
            let (from, to) = (first.max(start), end.min(start + u32::from(piece.bits)));
            if from < to {
                let (shift, bits) = (piece.shift + (from - start) as u8, (to - from) as u8);
                let is_whole = piece.is_whole && bits == piece.bits;
                part.push(Piece::new(piece.holder, shift, bits, is_whole));
            }
            start += u32::from(piece.bits);
        }
        part
    }
}

/// The index of the register of flags, and a letter or `-` for each of its bits 7 to 0.
pub(crate) fn flag_letters(cpu: Cpu) -> (usize, &'static str) {
    let mut registers = cpu.core().registers().iter().enumerate();
    let found = registers.find_map(|(index, register)| match register.role {
        Role::Flags(letters) => Some((index, letters.get(letters.len() - 8..)?)),
        _ => None,
    });
    found.unwrap_or_default()
}

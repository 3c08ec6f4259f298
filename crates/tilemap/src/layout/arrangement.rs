//! A layout worked out for a grid of one size.

use formula::{Binary, Expr, Name};

use super::{Layout, our_formula};
use crate::Cell;

/// All that the 68000 can address.
const MAX_BYTES: i64 = 1 << 24;

/// What may count the cells that share a byte, where a layout gives no `shift`.
const ORDERS: [&str; 6] =
    ["column", "row*width + column", "row", "column*height + row", "row%2*2 + column%2", "0"];

/// Where a cell is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// Its first byte.
    pub offset: u32,
    /// The number of its lowest bit, if it is smaller than a byte.
    pub shift: u8,
}

#[derive(Clone, Debug)]
pub struct Arrangement {
    pub width: u16,
    pub height: u16,
    pub bits: u8,
    /// The layout's formulas, with its defaults filled in.
    pub offset: Expr,
    pub shift: Expr,
    /// The bytes from the map's address to the end of the last cell.
    pub size: u32,
    /// For each of those bytes, the bits that belong to no cell. Empty if there are none.
    pub padding: Vec<u8>,
    /// Each cell's first byte × 8 + its shift, in row order. Empty if cells simply follow each other.
    spots: Vec<u32>,
}

pub(super) fn cell_number() -> Expr {
    let above = Binary::Multiply.of(Expr::Name(Name::Row), Expr::Name(Name::Width));
    Binary::Add.of(above, Expr::Name(Name::Column))
}

fn with_number(binary: Binary, left: Expr, right: u8) -> Expr {
    binary.of(left, Expr::Number(right.into()))
}

/// The shift that puts the first of the cells that `order` counts in the highest bits.
fn highest_first(order: Expr, bits: u8) -> Expr {
    let slot = with_number(Binary::Remainder, order, 8 / bits);
    let above = if bits == 1 { slot } else { with_number(Binary::Multiply, slot, bits) };
    Binary::Subtract.of(Expr::Number((8 - bits).into()), above)
}

impl Arrangement {
    /// The error is a sentence without its subject, the layout.
    pub fn new(layout: &Layout, size: [u16; 2], bits: u8) -> Result<Arrangement, String> {
        let mut all = Arrangement::in_order(size, bits);
        if (layout.offset.is_some() || layout.shift.is_some()) && !layout.is_plain() {
            all.follow(layout)?;
        }
        Ok(all)
    }

    /// Row by row, with no gaps.
    pub(super) fn in_order([width, height]: [u16; 2], bits: u8) -> Arrangement {
        let (offset, shift) = match bits {
            ..8 => (
                with_number(Binary::Divide, cell_number(), 8 / bits),
                highest_first(cell_number(), bits),
            ),
            8 => (cell_number(), Expr::Number(0)),
            _ => (with_number(Binary::Multiply, cell_number(), bits / 8), Expr::Number(0)),
        };
        let used = u32::from(width) * u32::from(height) * u32::from(bits);
        let (size, mut padding) = (used.div_ceil(8), Vec::new());
        if used % 8 > 0 {
            padding.resize(size as usize - 1, 0);
            padding.push(u8::MAX >> (used % 8));
        }
        Arrangement { width, height, bits, offset, shift, size, padding, spots: Vec::new() }
    }

    #[inline]
    pub fn spot(&self, Cell { column, row }: Cell) -> Spot {
        let number = u32::from(row) * u32::from(self.width) + u32::from(column);
        if let Some(&spot) = self.spots.get(number as usize) {
            return Spot { offset: spot >> 3, shift: spot as u8 & 7 };
        }
        let before = number * u32::from(self.bits);
        Spot { offset: before / 8, shift: 8u8.saturating_sub(self.bits + (before % 8) as u8) }
    }

    /// Whether cells simply follow each other, row by row.
    pub fn is_in_order(&self) -> bool {
        self.spots.is_empty()
    }

    /// How many bytes a cell lies in.
    pub fn cell_bytes(&self) -> u32 {
        self.bits.div_ceil(8).into()
    }

    /// The bits of a cell in one of its bytes, before its shift.
    pub fn mask(&self) -> u8 {
        u8::MAX >> 8u8.saturating_sub(self.bits)
    }

    /// In row order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.width, self.height)
    }

    pub(super) fn values(&self, column: i32, row: i32) -> formula::Values {
        [column.into(), row.into(), self.width.into(), self.height.into(), 0, 0]
    }

    fn follow(&mut self, layout: &Layout) -> Result<(), String> {
        if let Some(offset) = &layout.offset {
            self.offset = offset.expr.clone();
        }
        let highest = MAX_BYTES - i64::from(self.cell_bytes());
        let offsets = self.everywhere(&self.offset, "offset", highest)?;
        self.size = offsets.iter().max().map_or(0, |last| last + self.cell_bytes());
        let shifts = match &layout.shift {
            Some(shift) => {
                self.shift = shift.expr.clone();
                self.everywhere(&self.shift, "shift", 8u8.saturating_sub(self.bits).into())?
            }
            None if self.bits < 8 => self.shifts_in_order(&offsets)?,
            None => vec![0; offsets.len()],
        };
        self.spots =
            offsets.iter().zip(shifts).map(|(offset, shift)| offset << 3 | shift).collect();
        self.find_padding()
    }

    /// A formula's value for each cell. A term that needs only one axis is worked out once for it.
    fn everywhere(&self, expr: &Expr, name: &str, highest: i64) -> Result<Vec<u32>, String> {
        let sum = |terms: &[&Expr], start: i64, cell: Cell| {
            let values = self.values(cell.column.into(), cell.row.into());
            let sum = terms
                .iter()
                .try_fold(start, |sum, term| Binary::Add.apply(sum, term.value(&values)?));
            sum.map_err(|trouble| {
                ["has no ", name, " for ", &cell.name(), ": ", trouble.cause()].concat()
            })
        };
        let mut terms = [Vec::new(), Vec::new(), Vec::new()];
        for term in expr.terms() {
            let kind =
                if term.uses(Name::Row) { 1 + usize::from(term.uses(Name::Column)) } else { 0 };
            terms[kind].push(term);
        }
        let mut across = Vec::new();
        for column in 0..self.width {
            across.push(sum(&terms[0], 0, Cell::new(column, 0))?);
        }
        let (mut values, mut down) = (Vec::new(), 0);
        for cell in self.cells() {
            if cell.column == 0 {
                down = sum(&terms[1], 0, cell)?;
            }
            let value =
                sum(&terms[2], down.saturating_add(across[usize::from(cell.column)]), cell)?;
            if !(0..=highest).contains(&value) {
                let [value, highest] = [value, highest].map(|number| number.to_string());
                let limits = [", but that must be from 0 to ", &highest].concat();
                return Err(["gives ", &cell.name(), " the ", name, " ", &value, &limits].concat());
            }
            values.push(value as u32);
        }
        Ok(values)
    }

    /// Gives each byte's cells its bits from the highest down, and finds the formula that says so.
    fn shifts_in_order(&mut self, offsets: &[u32]) -> Result<Vec<u32>, String> {
        let (bits, mut sharers) = (u32::from(self.bits), vec![0u8; self.size as usize]);
        let mut shifts = Vec::new();
        for &offset in offsets {
            let earlier = &mut sharers[offset as usize];
            shifts.push(8 - bits - u32::from(*earlier) * bits % 8);
            *earlier = earlier.wrapping_add(1);
        }
        let mut formulas =
            ORDERS.iter().map(|order| highest_first(our_formula(order).expr, self.bits));
        match formulas.find(|shift| self.everywhere(shift, "", 7).as_ref() == Ok(&shifts)) {
            Some(shift) => self.shift = shift,
            // A byte with too many cells is refused next, with their names.
            None if sharers.iter().any(|&count| u32::from(count) * bits > 8) => {}
            None => return Err("needs a shift, to say which bits of a byte hold each cell".into()),
        }
        Ok(shifts)
    }

    fn find_padding(&mut self) -> Result<(), String> {
        let mut padding = vec![u8::MAX; self.size as usize];
        let bits_at = |cell, byte: u32| {
            let Spot { offset, shift } = self.spot(cell);
            if byte.wrapping_sub(offset) < self.cell_bytes() { self.mask() << shift } else { 0 }
        };
        for cell in self.cells() {
            let first = self.spot(cell).offset;
            for byte in first..first + self.cell_bytes() {
                let (own, free) = (bits_at(cell, byte), &mut padding[byte as usize]);
                if *free & own != own {
                    let other = self.cells().find(|&other| bits_at(other, byte) & own != 0);
                    let (other, cell) = (other.unwrap_or(cell).name(), cell.name());
                    let place = if self.bits < 8 { "bits of byte " } else { "byte, number " };
                    let place = [" on the same ", place, &byte.to_string()].concat();
                    return Err(["puts ", &other, " and ", &cell, &place].concat());
                }
                *free &= !own;
            }
        }
        self.padding = if padding.iter().any(|&free| free != 0) { padding } else { Vec::new() };
        Ok(())
    }
}

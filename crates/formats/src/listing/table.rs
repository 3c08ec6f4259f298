//! A run of numbers under one name, and how wide a level it is.

use std::collections::BTreeMap;

use scene::{Numbers, Scene, counted};

use super::gbmb::{self, Heading};
use crate::canvas::scene_of;
use crate::import::{Cure, Reading, Refusal};
use crate::memory;
use crate::raw::{cells, height_of};

#[derive(Default)]
pub struct Table {
    pub name: String,
    /// The columns and rows that a comment or a declaration gives.
    pub size: Option<(usize, usize)>,
    pub heading: Option<Heading>,
    /// The line and length of each row.
    pub rows: Vec<(usize, usize)>,
    pub cells: Vec<u32>,
    /// Whether it is declared with a type that is wider than a byte.
    pub holds_words: bool,
    /// If its cells are assembled as words: whether their high bytes come first.
    pub word_order: Option<bool>,
    /// Whether any cell is written in another way than as eight binary digits.
    pub has_plain_numbers: bool,
    /// Why it is no level. That matters only if it is chosen.
    pub flaw: Option<String>,
}

impl Table {
    pub fn label(&self) -> String {
        if self.name.is_empty() { format!("line {}", self.rows[0].0) } else { self.name.clone() }
    }

    pub fn append(&mut self, next: &mut Table) {
        self.rows.append(&mut next.rows);
        self.cells.append(&mut next.cells);
        self.has_plain_numbers |= next.has_plain_numbers;
        self.flaw = self.flaw.take().or(next.flaw.take());
    }

    pub fn into_scene(
        mut self,
        constants: &BTreeMap<&str, i64>,
        reading: &mut Reading,
    ) -> Result<Scene, Refusal> {
        if let Some(flaw) = self.flaw {
            return Err(flaw.into());
        }
        let named = named_size(gbmb::map_name(&self.name), constants);
        if let Some(heading) = &mut self.heading {
            let count = self.cells.len();
            let is_rival = |&(width, height): &(usize, usize)| {
                heading.cells() != count || width.checked_mul(height) == Some(count)
            };
            // The program uses the constants, so they are what an edit keeps true.
            heading.size = named.filter(is_rival).unwrap_or(heading.size);
            heading.unpack(&mut self.cells, reading)?;
        }
        // Elsewhere such constants may count pixels, or describe another table.
        let fits =
            |&(width, height): &(usize, usize)| width.checked_mul(height) == Some(self.cells.len());
        let is_wrapped = self.rows[0].1 == gbmb::LINE_LENGTH;
        let common = || {
            ["map", "level", ""]
                .into_iter()
                .find_map(|name| named_size(name, constants).filter(fits))
        };
        let size = (self.size.or(self.heading.map(|heading| heading.size)))
            .or(named.filter(|size| fits(size) || is_wrapped && !self.is_scaled(*size)))
            .or_else(common);
        self.skip(reading)?;
        if let Some(is_big_endian) = self.word_order.filter(|_| reading.layout.bits <= Some(8)) {
            cells::drop_attributes(&mut self.cells, is_big_endian, reading);
        } else if let Some(bits) = self.bits(size, reading) {
            let usual = size.map_or(self.rows[0].1 * 8 / bits, |(width, _)| width);
            let width = reading.options.width.map_or(usual, |width| width as usize);
            return cells::read(&self.bytes(reading)?, bits, width.max(1), reading);
        }
        let rows = (self.rows[0].1 * 8, self.rows.len());
        let size =
            size.or((reading.layout.preset == Some("bit-mask") && self.is_even()).then_some(rows));
        if reading.is_of_memory() {
            return memory::read(&self.bytes(reading)?, size, reading);
        }
        scene_of(&Numbers { width: self.width(size, reading)?, cells: self.cells }, reading)
    }

    fn is_even(&self) -> bool {
        self.rows.iter().all(|&(_, length)| length == self.rows[0].1)
    }

    /// Drops a header, with any lines that held nothing else.
    fn skip(&mut self, reading: &mut Reading) -> Result<(), Refusal> {
        let mut left = self.cells.len() - reading.skipped(&self.cells)?.len();
        self.cells.drain(..left);
        self.rows.retain_mut(|(_, length)| {
            let taken = left.min(*length);
            (left, *length) = (left - taken, *length - taken);
            taken == 0 || *length > 0
        });
        Ok(())
    }

    /// Those of a cell, unless it is one number. Rows that are all in binary draw one bit to a cell.
    fn bits(&self, size: Option<(usize, usize)>, reading: &mut Reading) -> Option<usize> {
        if let Some(bits) = reading.options.bits {
            return (bits != 8 && !self.holds_words).then_some(bits.into());
        }
        let stated = reading.options.width.map(|it| it as usize).or(size.map(|it| it.0));
        let is_drawn = !self.has_plain_numbers
            && !reading.is_of_memory()
            && self.is_even()
            && stated
                .is_none_or(|width| width.div_ceil(8) == self.rows[0].1 && width > self.rows[0].1);
        if is_drawn {
            reading.note("took each binary digit as a cell; if each byte is one, give --bits 8");
        }
        is_drawn.then_some(1)
    }

    /// What the numbers would put in memory.
    fn bytes(&self, reading: &Reading) -> Result<Vec<u8>, Refusal> {
        let cell_bytes = reading.layout.bits.unwrap_or(8).div_ceil(8);
        let count = if self.holds_words { cell_bytes.into() } else { 1 };
        let mut bytes = Vec::new();
        for &number in &self.cells {
            // -1 is all ones, at any size.
            if number != u32::MAX && u64::from(number) >> (8 * count) > 0 {
                let size = counted(count, "byte");
                return Err(format!("{number} does not fit in {size} of the layout").into());
            }
            let word = &mut number.to_le_bytes()[..count];
            if reading.options.big_endian != Some(false) {
                word.reverse();
            }
            bytes.extend_from_slice(word);
        }
        Ok(bytes)
    }

    /// Whether a size is that of the lines, in smaller units.
    fn is_scaled(&self, (width, height): (usize, usize)) -> bool {
        width.is_multiple_of(self.rows[0].1) && height.is_multiple_of(self.rows.len())
    }

    fn width(&self, size: Option<(usize, usize)>, reading: &mut Reading) -> Result<usize, Refusal> {
        let count = self.cells.len();
        if let Some(width) = reading.options.width {
            return height_of(count, width).map(|_| width as usize);
        }
        if let Some((width, height)) = size {
            let found = counted(count, "cell");
            return (width.checked_mul(height) == Some(count)).then_some(width).ok_or_else(|| {
                let advice = "correct that, or give --width";
                Cure::Width.of(format!("this says {width} × {height} and has {found}: {advice}"))
            });
        }
        let (first, width) = self.rows[0];
        if let Some((line, length)) = self.rows.iter().find(|(_, length)| *length != width) {
            return Err(Cure::Width.of(format!(
                "line {line} has {} where line {first} has {width}; if lines are not rows, give --width",
                counted(*length, "cell")
            )));
        }
        // Programs that dump bytes put 8 or 16 on a line, or all of them.
        if matches!(width, 8 | 16) || self.rows.len() == 1 {
            reading.note(format!("took a row to be {width} cells; if it is not, give --width"));
        }
        Ok(width)
    }
}

/// From such as `hallWidth` and `hallHeight`, or `HALL_W` and `HALL_H`.
fn named_size(name: &str, constants: &BTreeMap<&str, i64>) -> Option<(usize, usize)> {
    let plain = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let value = |ending: &str| {
        let wanted = plain(name) + ending;
        let (_, &value) = constants.iter().find(|(constant, _)| plain(constant) == wanted)?;
        usize::try_from(value).ok()
    };
    let pairs = [("width", "height"), ("w", "h"), ("columns", "rows"), ("cols", "rows")];
    pairs.into_iter().find_map(|(across, down)| value(across).zip(value(down)))
}

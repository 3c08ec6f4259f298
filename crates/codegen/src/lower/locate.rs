//! `locate`, which `tile_get` and `tile_set` share: the edges, the room, the sum and the block.

use scene::Fault;
use tilemap::{Edges, Form};

use super::Lowering;
use super::pointer::{Term, plain};
use crate::faults::Sum;
use crate::memory::Place;
use crate::step::{Condition, Direction, Operand, Operation, Step, all_ones};
use crate::value::{Scope, Value, size_of};
use crate::{DECODER, Field};

/// The words and places of the columns, or of the rows.
pub struct Axis {
    pub index: usize,
    pub cell: &'static str,
    pub field: Field,
    pub pixel: &'static str,
    pub pixel_field: Field,
    size: &'static str,
    limit: &'static str,
    settled: &'static str,
}

pub const AXES: [Axis; 2] = [
    Axis {
        index: 0,
        cell: "column",
        field: Field::Column,
        pixel: "X",
        pixel_field: Field::X,
        size: "WIDTH",
        limit: "COLUMN_LIMIT",
        settled: "MAP_COLUMN",
    },
    Axis {
        index: 1,
        cell: "row",
        field: Field::Row,
        pixel: "Y",
        pixel_field: Field::Y,
        size: "HEIGHT",
        limit: "ROW_LIMIT",
        settled: "MAP_ROW",
    },
];

/// `value//by` or `value%by`, with that as its note.
fn part_of(value: &Value, by: u16, wants_remainder: bool) -> Value {
    let sign = if wants_remainder { "%" } else { "//" };
    let note = [value.note.as_deref().unwrap_or(""), sign, &by.to_string()].concat();
    value.unnamed().divided(&Value::number(by.into()), wants_remainder).noted(&note)
}

fn scaled(value: &Value, by: i64) -> Value {
    value
        .unnamed()
        .times(by)
        .noted(&[value.note.as_deref().unwrap_or(""), "*", &by.to_string()].concat())
}

impl Lowering<'_> {
    pub(super) fn cells_along(&self, axis: &Axis) -> i64 {
        [self.request.width, self.request.height][axis.index].into()
    }

    #[inline(always)]
    pub(super) fn can_refuse(&self) -> bool {
        self.request.edges() == Edges::Refuse
    }

    /// What a field of the context holds, which in the wide one has a sign.
    pub(super) fn argument(&self, field: Field) -> Value {
        let value = Value::read(self.memory.field(field));
        if self.request.wide { value.signed(2) } else { value }
    }

    pub(super) fn cell_shift(&mut self) -> Place {
        self.memory.named("CELL_SHIFT", 1, "the number of the cell's lowest bit")
    }

    pub(super) fn current_room(&mut self, size: [u16; 2]) -> Place {
        let [across, down] = self.counts(size);
        self.memory.lasting(
            "CURRENT_ROOM",
            size_of(across * down),
            "the room that is in the buffer",
        )
    }

    /// How many rooms cover the level, across and down.
    fn counts(&self, size: [u16; 2]) -> [i64; 2] {
        [self.request.width.div_ceil(size[0]).into(), self.request.height.div_ceil(size[1]).into()]
    }

    pub(super) fn locate(&mut self, sum: &Sum) {
        let valid = self.field(Field::Valid);
        if self.can_refuse() {
            self.push(Step::Heading(
                "Where locate goes for a cell that is outside the map.".into(),
            ));
            self.label("outside");
            self.push(Step::Set(valid, 0));
            self.push(Step::Return);
        }
        self.push(Step::Heading("Point at the cell (column, row), and set valid.".into()));
        self.label("locate");
        let cell = AXES.each_ref().map(|axis| self.on_the_map(axis).noted(axis.cell));
        let parts =
            |size: [u16; 2], rest| [0, 1].map(|axis| part_of(&cell[axis], size[axis], rest));
        match *self.request.form() {
            Form::Cells => self.find_in_grid("MAP", cell, sum),
            Form::Rooms { size } => {
                self.enter_room(parts(size, false), size);
                self.remark(&["then the cell in the room's buffer"]);
                self.find_in_grid("ROOM", parts(size, true), sum);
            }
            Form::Blocks { size, table_at, .. } => {
                self.remark(&["first the block's number"]);
                self.find_in_grid("MAP", parts(size, false), sum);
                self.find_in_block(parts(size, true), size, table_at);
            }
        }
        if self.has(Fault::UnguardedWrite) {
            let last = self.last_cell();
            self.push(Step::StorePointer(last));
        }
        self.push(Step::Set(valid, 1));
        self.push(Step::Return);
    }

    /// Sees to the edges, and gives the column or row that goes on.
    fn on_the_map(&mut self, axis: &Axis) -> Value {
        let (place, cells) = (self.memory.field(axis.field), self.cells_along(axis));
        if !self.can_refuse() {
            return self.settle(axis);
        }
        if axis.index == 0 && self.has(Fault::UncheckedColumn) {
            self.blame_gap(Fault::UncheckedColumn, "nothing compares the column with the width");
            return self.argument(axis.field);
        }
        let is_lax = self.has(Fault::OffByOne);
        let mistake = ["lets a ", axis.cell, " equal to ", axis.size, " through"].concat();
        if is_lax && cells == all_ones(place.size) {
            self.blame_gap(Fault::OffByOne, &mistake);
            return Value::read(place);
        }
        let limit =
            if is_lax { self.memory.define(axis.limit, &[axis.size, "+1"]) } else { axis.size };
        self.compare(place, Operand::Symbol(limit));
        if is_lax {
            self.blame(Fault::OffByOne, &mistake);
        }
        self.jump(Condition::NotBelow, "outside");
        if self.request.wide && axis.index == 0 {
            self.note("without its sign, a negative one is large too");
        }
        Value::read(place).within(0, cells - 1 + i64::from(is_lax))
    }

    /// Only for finding which is below, and it spoils the accumulator.
    fn compare(&mut self, place: Place, limit: Operand) {
        if place.size == 1 || self.talents.compares_words {
            self.fetch(place);
            return self.apply(Operation::Compare, limit, place.size);
        }
        for (index, operation) in [(0, Operation::Compare), (1, Operation::SubtractBorrow)] {
            self.fetch(place.byte(index));
            self.apply(operation, limit.byte(index), 1);
        }
    }

    /// Wraps or clamps a column or a row, and leaves the caller's as it is.
    fn settle(&mut self, axis: &Axis) -> Value {
        let (given, cells) = (self.memory.field(axis.field), self.cells_along(axis));
        let (argument, wraps) =
            (self.argument(axis.field), self.request.geometry.edges == Edges::Wrap);
        if cells == 1 {
            return Value::number(0);
        }
        let size = size_of(cells - 1).max(self.talents.smallest.min(given.size));
        let settled = self.memory.named(axis.settled, size, "brought onto the map");
        let wrapped = part_of(&argument.noted(axis.cell), cells as u16, true);
        if wraps && cells.count_ones() == 1 {
            self.assign(settled, &wrapped);
            return Value::read(settled).within(0, cells - 1);
        }
        let done = [axis.cell, "_on_map"].concat();
        self.fetch(given);
        self.apply(Operation::Compare, Operand::Symbol(axis.size), given.size);
        self.jump(Condition::Below, &done);
        if wraps {
            self.evaluate(&wrapped, given.size);
        } else {
            let beyond = [axis.cell, "_beyond"].concat();
            if self.request.wide {
                self.apply(Operation::Compare, Operand::Number(0x8000), 2);
                self.jump(Condition::Below, &beyond);
                self.load(Operand::Number(0), 2);
                self.note(&["negative, so the first ", axis.cell].concat());
                self.jump(Condition::Always, &done);
                self.label(&beyond);
            }
            self.load(Operand::Number(cells - 1), given.size);
            self.note(&["the last ", axis.cell].concat());
        }
        self.label(&done);
        self.resize(given.size, size);
        self.store(settled);
        Value::read(settled).within(0, cells - 1)
    }

    fn enter_room(&mut self, [column, row]: [Value; 2], size: [u16; 2]) {
        let (current, [across, down]) = (self.current_room(size), self.counts(size));
        let last = across * down - 1;
        // Only a fault lets a cell outside the map get here. It must not unpack what is no room.
        let room =
            scaled(&row, across).add(&column).max(&Value::number(0)).min(&Value::number(last));
        self.evaluate(&room.noted("the room's number"), current.size);
        self.apply(Operation::Compare, Operand::Memory(current), current.size);
        self.jump(Condition::Equal, "in_room");
        self.note("it is in the buffer already");
        self.store(current);
        let entry =
            Value::read(current).within(0, last).times(2).noted("its entry in the directory");
        self.point("MAP", plain([entry]));
        self.push(Step::Call(DECODER));
        self.label("in_room");
    }

    /// Points at a cell of the layout's grid, and notes its shift.
    fn find_in_grid(&mut self, start: &'static str, [column, row]: [Value; 2], sum: &Sum) {
        let (grid, geometry) = (&self.request.stored.arrangement, self.request.geometry);
        let pixel = |axis: usize, cell: &Value| {
            cell.times(geometry.cell_size[axis].into()).plus(geometry.origin[axis].into())
        };
        let (x, y) = (pixel(0, &column).noted("x"), pixel(1, &row).noted("y"));
        let [width, height] = [grid.width, grid.height].map(|side| Value::number(side.into()));
        if !matches!(self.request.form(), Form::Cells) {
            let [column, row] = [&column, &row].map(|part| part.note.as_deref().unwrap_or(""));
            let width = grid.width.to_string();
            self.remark(&["here column is ", column, ", row is ", row, " and width is ", &width]);
        }
        let scope = Scope([column, row, width, height, x, y]);
        if self.has(Fault::SwappedAxes) {
            self.blame_gap(Fault::SwappedAxes, "columns count as rows, and rows as columns");
        }
        if extent::is_general() && grid.bits < 8 {
            self.remark(&["shift = ", &sum.shift.python()]);
            let shift = self.cell_shift();
            self.assign(shift, &scope.value(&sum.shift));
        }
        let mut terms: Vec<Term> = plain(scope.terms(&sum.offset));
        if !extent::is_general() {
            return self.point(start, terms);
        }
        if let Some((index, stride)) = sum.wrong_term {
            let (term, blame) = &mut terms[index];
            let text = term.note.as_deref().unwrap_or("");
            *blame = Some([text, ": the stride should be ", &stride.to_string()].concat());
        }
        let matters = |term: &&Term| term.0.constant() != Some(0) || term.1.is_some();
        let texts = terms.iter().filter(matters).filter_map(|term| term.0.note.as_deref());
        let texts: Vec<String> =
            texts.map(|text| if terms.len() > 1 { as_addend(text) } else { text.into() }).collect();
        self.remark(&["offset = ", &if texts.is_empty() { "0".into() } else { texts.join(" + ") }]);
        if texts.len() < terms.len() {
            self.remark(&["terms that are 0 all over this level are left out"]);
        }
        if self.has(Fault::IndexWrap) || self.has(Fault::LostCarry) {
            self.point_with_a_byte(start, terms);
        } else {
            self.point(start, terms);
        }
    }

    /// Takes a cell of less than a byte out of the byte at the pointer.
    pub(super) fn shift_down(&mut self) {
        let shift = self.cell_shift();
        self.push(Step::ShiftBy(Direction::Right, shift, 1));
    }

    pub(super) fn keep_cell_bits(&mut self) {
        let mask = self.request.stored.arrangement.mask();
        self.apply(Operation::And, Operand::Number(mask.into()), 1);
    }

    /// Goes from a block's number, at the pointer, to a cell of that block.
    fn find_in_block(
        &mut self,
        [column, row]: [Value; 2],
        [width, height]: [u16; 2],
        table_at: u32,
    ) {
        let (stored, cells) = (self.request.stored, i64::from(width) * i64::from(height));
        let last = (stored.bytes.len() as i64 - i64::from(table_at)) / cells - 1;
        let (number, bytes) =
            (self.memory.temporary(size_of(last)), stored.arrangement.cell_bytes() as u8);
        for offset in 0..bytes {
            let index = if stored.is_big_endian { bytes - 1 - offset } else { offset };
            if index < number.size {
                self.load(Operand::Cell(offset), 1);
                if stored.arrangement.bits < 8 {
                    self.shift_down();
                    self.keep_cell_bits();
                }
                self.store(number.byte(index));
            }
        }
        self.note("the block's number");
        // A wrong sum may read any number, and the effect must be that of the number it read.
        let is_trusted = self.faults.is_empty() && self.request.formula.is_none();
        let block = Value::read(number).within(0, if is_trusted { last } else { i64::MAX });
        self.remark(&["then the cell in that block"]);
        let table = self.memory.define("BLOCKS", &["MAP+", &table_at.to_string()]);
        self.point(
            table,
            plain([scaled(&block.noted("block"), cells), scaled(&row, width.into()), column]),
        );
        self.memory.release(number);
    }
}

/// A term's text, in brackets if it has a sign that binds less tightly than `+`.
fn as_addend(text: &str) -> String {
    let mut depth = 0;
    let is_loose = text.bytes().any(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0 && b"<>&|^=".contains(&byte)
    });
    if is_loose { ["(", text, ")"].concat() } else { text.into() }
}

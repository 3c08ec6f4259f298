//! The routines that callers see.

use cpu::Cpu;
use scene::Fault;
use tilemap::{Edges, Form};

use super::Lowering;
use super::locate::{AXES, Axis};
use crate::faults::Sum;
use crate::memory::Place;
use crate::step::{Condition, Direction, Operand, Operation, Step, all_ones};
use crate::value::Value;
use crate::{DECODER, Field, RESET};

impl Lowering<'_> {
    pub(super) fn routines(&mut self, sum: &Sum) {
        let omit = self.request.omit;
        let wants = |label| !omit.contains(&label);
        let locates = wants("tile_get") || wants("tile_set");
        if locates && (self.request.cpu == Cpu::Mos6502 || self.has(Fault::UnguardedWrite)) {
            self.last_cell();
        }
        if wants("tile_get") {
            self.get();
        }
        if wants("tile_set") {
            self.set();
        }
        if wants("tile_property") {
            self.property();
        }
        if wants("tile_pixel8") {
            self.pixel();
        }
        if locates {
            self.locate(sum);
            if let Form::Rooms { size } = *self.request.form() {
                self.reset(size);
            }
        }
    }

    /// The 6502's pointer itself. The other CPUs store theirs only to make a write go astray.
    pub(super) fn last_cell(&mut self) -> Place {
        let size = self.memory.field(Field::Table).size;
        self.memory.named("TM_CELL", size, "the last cell found")
    }

    fn begin(&mut self, label: &str, heading: &str) {
        self.push(Step::Heading(heading.into()));
        self.label(label);
    }

    fn leave_if_outside(&mut self, done: &str) {
        if self.can_refuse() {
            self.push(Step::Test);
            self.jump(Condition::Equal, done);
            self.note("outside the map");
        }
    }

    fn leave_if_no_such_tile(&mut self, done: &str) {
        self.load(self.field(Field::Highest), 1);
        self.apply(Operation::Compare, self.field(Field::Tile), 1);
        self.jump(Condition::Below, done);
        self.note("no such tile");
    }

    /// Answers 0, and that it is not valid.
    fn refuse(&mut self, answer: Field) {
        self.load(Operand::Number(0), 1);
        self.push(Step::Store(self.field(answer), 1));
        self.push(Step::Store(self.field(Field::Valid), 1));
    }

    fn get(&mut self) {
        let (stored, tile) = (self.request.stored, self.field(Field::Tile));
        self.begin("tile_get", "Read the tile at (column, row).");
        if self.can_refuse() {
            self.push(Step::Set(tile, 0));
        }
        self.push(Step::Call("locate"));
        self.leave_if_outside("get_done");
        self.load(Operand::Cell(stored.id_byte() as u8), 1);
        self.note(if self.request.cell_bits() > 8 {
            "the cell's low byte"
        } else {
            "the cell's byte"
        });
        if self.request.cell_bits() < 8 {
            self.shift_down();
            self.keep_cell_bits();
            self.note("only this cell's bits");
        }
        self.push(Step::Store(tile, 1));
        if self.has(Fault::ZeroAsFailure) {
            self.push(Step::Test);
            self.jump(Condition::NotEqual, "get_done");
            self.push(Step::Set(self.field(Field::Valid), 0));
            self.blame(Fault::ZeroAsFailure, "takes tile 0 to mean \"no tile\"");
        }
        if self.can_refuse() || self.has(Fault::ZeroAsFailure) {
            self.label("get_done");
        }
        self.push(Step::Return);
    }

    fn set(&mut self) {
        let (stored, tile) = (self.request.stored, self.field(Field::Tile));
        self.begin("tile_set", "Write the tile to (column, row).");
        self.push(Step::Set(self.field(Field::Valid), 0));
        self.leave_if_no_such_tile("set_done");
        self.push(Step::Call("locate"));
        if self.has(Fault::UnguardedWrite) {
            self.blame_gap(Fault::UnguardedWrite, "nothing asks whether locate failed");
            let last = self.last_cell();
            self.push(Step::LoadPointer(last));
        } else {
            self.leave_if_outside("set_done");
        }
        if self.request.cell_bits() < 8 {
            self.set_bits(tile);
        }
        for offset in 0..self.request.cell_bits() / 8 {
            if u32::from(offset) == stored.id_byte() {
                self.load(tile, 1);
                self.push(Step::Store(Operand::Cell(offset), 1));
            } else {
                self.push(Step::Set(Operand::Cell(offset), 0));
                self.note("a tile ID needs only the low byte");
            }
        }
        self.label("set_done");
        self.push(Step::Return);
    }

    fn set_bits(&mut self, tile: Operand) {
        let (byte, shift) = (Operand::Cell(0), self.cell_shift());
        self.load(byte, 1);
        self.shift_down();
        self.apply(Operation::Xor, tile, 1);
        self.note("the bits that differ");
        self.keep_cell_bits();
        self.note("of those, this cell's");
        self.push(Step::ShiftBy(Direction::Left, shift, 1));
        self.apply(Operation::Xor, byte, 1);
        self.note("flip them");
        self.push(Step::Store(byte, 1));
    }

    fn property(&mut self) {
        self.begin("tile_property", "Look up the tile's property byte.");
        self.refuse(Field::Property);
        self.leave_if_no_such_tile("property_done");
        self.load(self.field(Field::Tile), 1);
        self.push(Step::LookUp(self.memory.field(Field::Table)));
        self.push(Step::Store(self.field(Field::Property), 1));
        self.push(Step::Set(self.field(Field::Valid), 1));
        self.label("property_done");
        self.push(Step::Return);
    }

    fn pixel(&mut self) {
        self.begin("tile_pixel8", "Read the tile under the world position (X, Y).");
        let first_step = self.steps.len();
        for axis in &AXES {
            self.pixels_to_cells(axis);
        }
        let is_ours = !self.request.omit.contains(&"tile_get");
        self.push(Step::JumpFar("tile_get", is_ours));
        if self.steps[first_step..]
            .iter()
            .any(|step| matches!(step, Step::Jump(_, to) if to == "pixel_far"))
        {
            self.label("pixel_far");
            self.refuse(Field::Tile);
            self.push(Step::Return);
        }
    }

    /// Turns X into the column, or Y into the row. The edges are left to `tile_get` where they can be.
    fn pixels_to_cells(&mut self, axis: &Axis) {
        let (geometry, cell) = (self.request.geometry, self.memory.field(axis.field));
        let pixel = self.argument(axis.pixel_field);
        if self.has(Fault::PixelsAsCells) {
            self.assign(cell, &pixel);
            return self.blame(Fault::PixelsAsCells, "never divides the pixels into cells");
        }
        let (size, origin) =
            (geometry.cell_size[axis.index], i64::from(geometry.origin[axis.index]));
        let name = match origin {
            0 => axis.pixel.into(),
            _ => [
                "(",
                axis.pixel,
                if origin < 0 { " + " } else { " - " },
                &origin.abs().to_string(),
                ")",
            ]
            .concat(),
        };
        let from_corner = pixel.plus(-origin).noted(&name).unnamed();
        let highest = all_ones(cell.size) >> u8::from(self.request.wide);
        let divided = |pixels: &Value| {
            let note = [&name, "//", &size.to_string()].concat();
            pixels.divided(&Value::number(size.into()), false).noted(&note)
        };
        let cells = Value::number(self.cells_along(axis));
        let value = match self.request.edges() {
            Edges::Wrap => {
                let value = divided(&from_corner);
                let fits =
                    value.highest <= highest && value.lowest >= highest - all_ones(cell.size);
                if fits { value } else { value.divided(&cells, true) }
            }
            Edges::Clamp => {
                let on_map =
                    from_corner.max(&Value::number(0)).noted("never before the map's corner");
                divided(&on_map).min(&Value::number(highest))
            }
            Edges::Refuse => {
                let near = (
                    from_corner.lowest.max(0),
                    from_corner.highest.min((highest + 1) * i64::from(size) - 1),
                );
                self.refuse_far(&from_corner, near);
                divided(&from_corner.within(near.0, near.1))
            }
        };
        self.assign(cell, &value);
    }

    /// Goes to `pixel_far` unless the position is in this range.
    fn refuse_far(&mut self, position: &Value, (first, last): (i64, i64)) {
        if first > last {
            self.jump(Condition::Always, "pixel_far");
        } else if last - first < 0xFFFF {
            self.evaluate(&position.plus(-first), 2);
            self.apply(Operation::Compare, Operand::Number(last - first + 1), 2);
            self.jump(Condition::NotBelow, "pixel_far");
            self.note(if position.lowest < 0 {
                "before the map's corner"
            } else {
                "too far to be a cell"
            });
        }
    }

    fn reset(&mut self, room_size: [u16; 2]) {
        let current = self.current_room(room_size);
        self.begin(RESET, "Call this once before the others, and again after changing the rooms.");
        self.assign(
            current,
            &Value::number(all_ones(current.size)).noted("no room has this number"),
        );
        self.push(Step::Return);
        self.memory.define("ROOM_END", &["ROOM+", &self.request.stored.buffer_size().to_string()]);
        if self.request.cpu == Cpu::Mos6502 {
            self.memory.named("TARGET", 2, "where the room's next byte goes");
        }
        self.push(Step::Part(DECODER));
    }
}

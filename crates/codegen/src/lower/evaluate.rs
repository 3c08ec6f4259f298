//! Brings a value into the accumulator, in as few bytes as its range and its use allow.

use std::rc::Rc;

use super::Lowering;
use crate::memory::Place;
use crate::step::{Condition, Operand, Operation, Size, Step, all_ones};
use crate::value::{Kind, Value};

impl Lowering<'_> {
    /// Leaves the value's low `size` bytes in the accumulator.
    pub(super) fn evaluate(&mut self, value: &Value, size: Size) {
        let size = size.max(self.talents.smallest);
        let operand = self.operand(value, size);
        let is_same =
            |held: &(Value, Size)| Rc::ptr_eq(&held.0.kind, &value.kind) && held.1 == size;
        if self.held_value.as_ref().is_some_and(is_same) {
            return;
        }
        let (before, enough) = (self.steps.len(), self.enough(value, size));
        match operand {
            Some(operand) => self.load(operand, size),
            None => self.work_out(value, enough),
        }
        if self.steps.len() > before {
            self.note_value(value);
        }
        if operand.is_none() {
            self.resize(enough, size);
        }
        self.held_value = Some((value.clone(), size));
    }

    pub(super) fn note_value(&mut self, value: &Value) {
        if let Some(note) = &value.note {
            self.note(note);
        }
    }

    /// The size to work in, for the low `size` bytes of a value.
    pub(super) fn enough(&self, value: &Value, size: Size) -> Size {
        value.size().min(size).max(self.talents.smallest)
    }

    /// The size to work in, for the whole of a value.
    pub(super) fn whole(&mut self, value: &Value) -> Size {
        self.is_too_wide |= value.size() > 4;
        self.enough(value, 4)
    }

    /// The value as an instruction can name it, if it needs no working out.
    pub(super) fn operand(&self, value: &Value, size: Size) -> Option<Operand> {
        let place = match &*value.kind {
            Kind::Number(number) => return Some(Operand::Number(number & all_ones(size))),
            Kind::Read(place) => *place,
            Kind::Shared(kept) => {
                self.shared.iter().rfind(|known| Rc::ptr_eq(&known.0.kind, &kept.kind))?.1
            }
            Kind::Signed(inner, bytes) if size <= *bytes => return self.operand(inner, size),
            _ => return None,
        };
        Some(Operand::Memory(place.low(self.enough(value, size))))
    }

    pub(super) fn assign(&mut self, place: Place, value: &Value) {
        self.evaluate(value, place.size);
        self.store(place);
    }

    /// Puts a value in a temporary place, which the caller releases.
    pub(super) fn set_aside(&mut self, value: &Value, size: Size) -> Place {
        self.evaluate(value, size);
        let place = self.memory.temporary(size);
        self.store(place);
        place
    }

    /// Runs `steps` with the value as an operand, which is set aside first if need be.
    pub(super) fn with_operand(
        &mut self,
        value: &Value,
        size: Size,
        steps: &dyn Fn(&mut Self, Operand),
    ) {
        if let Some(operand) = self.operand(value, size) {
            return steps(self, operand);
        }
        let place = self.set_aside(value, self.enough(value, size));
        steps(self, Operand::Memory(place));
        self.memory.release(place);
    }

    fn work_out(&mut self, value: &Value, size: Size) {
        match &*value.kind {
            Kind::Signed(inner, bytes) if size <= *bytes => self.evaluate(inner, size),
            Kind::Signed(inner, bytes) => {
                let sign = all_ones(*bytes) / 2 + 1;
                let flipped = inner.logic(Operation::Xor, &Value::number(sign));
                self.evaluate(&flipped.plus(-sign), size);
            }
            Kind::Apply(operation, left, right) => self.combine(*operation, left, right, size),
            Kind::Times(inner, factor) => self.times(inner, factor & all_ones(size), size),
            Kind::Product(..) | Kind::ShiftBy(..) if !extent::is_general() => unreachable!(),
            Kind::Product(left, right) => self.product(left, right, size),
            Kind::ShiftRight(inner, places) => self.shift_right(inner, (*places).into(), size),
            Kind::ShiftBy(direction, inner, count) => self.shift_by(*direction, inner, count, size),
            Kind::Divide { dividend, divisor, wants_remainder } => {
                self.divide(dividend, divisor, *wants_remainder, size);
            }
            Kind::Choose { left, right, then, otherwise } => {
                self.choose([left, right, then, otherwise], size)
            }
            Kind::Let(kept, body) => {
                let whole = self.whole(kept);
                let place = self.set_aside(kept, whole);
                self.shared.push((kept.clone(), place));
                self.evaluate(body, size);
                self.shared.pop();
                self.memory.release(place);
            }
            Kind::TooWide => self.is_too_wide = true,
            Kind::Number(_) | Kind::Read(_) | Kind::Shared(_) => unreachable!(),
        }
    }

    fn combine(&mut self, operation: Operation, left: &Value, right: &Value, size: Size) {
        let is_ready = |value| self.operand(value, size).is_some();
        // Of two that need work, the left goes first: in a long sum it is all the earlier terms.
        let (first, second) = if operation == Operation::Subtract || is_ready(right) {
            (left, right)
        } else {
            (right, left)
        };
        let (operation, second) = match (operation, second.constant()) {
            (Operation::Add, Some(number @ -0x7FFF_FFFF..0)) => {
                (Operation::Subtract, Value::number(-number))
            }
            (Operation::Add, _) if size == 1 => (left.joining(right), second.clone()),
            _ => (operation, second.clone()),
        };
        let is_ready = self.operand(&second, size).is_some();
        let steps = |this: &mut Self, operand| {
            this.evaluate(first, size);
            let adds_nothing = operand == Operand::Number(0) && !operation.is_logic();
            if !adds_nothing && !operation.is_idle(operand, size) {
                this.apply(operation, operand, size);
                if is_ready {
                    this.note_value(&second);
                }
            }
        };
        if !is_ready && self.has_spare(size) && self.keeps_spare(first) {
            self.evaluate(&second, size);
            self.push(Step::Store(Operand::Spare, size));
            steps(self, Operand::Spare);
        } else {
            self.with_operand(&second, size, &steps);
        }
    }

    pub(super) fn has_spare(&self, size: Size) -> bool {
        self.talents.has_spare && size <= 2 * self.talents.smallest
    }

    /// Whether it takes only a load, masks and shifts.
    fn keeps_spare(&self, value: &Value) -> bool {
        match &*value.kind {
            Kind::Apply(Operation::And, inner, mask) => {
                mask.constant().is_some() && self.keeps_spare(inner)
            }
            Kind::Times(inner, factor) => factor.count_ones() == 1 && self.keeps_spare(inner),
            Kind::ShiftRight(inner, _) => self.keeps_spare(inner),
            _ => self.operand(value, 4).is_some(),
        }
    }

    fn choose(&mut self, [left, right, then, otherwise]: [&Value; 4], size: Size) {
        let compared = self.whole(left).max(self.whole(right));
        self.with_operand(right, compared, &|this, operand| {
            this.evaluate(left, compared);
            this.apply(Operation::Compare, operand, compared);
        });
        let (below, chosen) = (self.fresh("below"), self.fresh("chosen"));
        let held = self.operand(left, compared).filter(|_| compared == size);
        let is_held = |value| held.is_some() && held == self.operand(value, size);
        if is_held(then) || is_held(otherwise) {
            let (keeps, other) = if is_held(then) {
                (Condition::Below, otherwise)
            } else {
                (Condition::NotBelow, then)
            };
            self.jump(keeps, &chosen);
            self.evaluate(other, size);
        } else {
            self.jump(Condition::Below, &below);
            self.evaluate(otherwise, size);
            self.jump(Condition::Always, &chosen);
            self.label(&below);
            self.evaluate(then, size);
        }
        self.push(Step::Label(chosen));
    }
}

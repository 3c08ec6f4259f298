//! A formula as a tree that knows the range and the possible bits of each value in it. Building a
//! node simplifies it, so what the level makes constant or needless never becomes code.
//!
//! The operations of this file are right in their low bytes if their operands are, so they take
//! negative values as they come. Those of `exact` need the whole of an operand.

mod exact;
mod translate;

use std::rc::Rc;

use crate::memory::Place;
use crate::step::{Direction, Operation, Size, all_ones};
pub use translate::Scope;

#[derive(Clone)]
pub struct Value {
    pub kind: Rc<Kind>,
    pub lowest: i64,
    pub highest: i64,
    /// Every bit that may be 1.
    pub bits: i64,
    /// What it is, for a comment.
    pub note: Option<Rc<str>>,
}

pub enum Kind {
    Number(i64),
    Read(Place),
    /// An unsigned value of this size, with its top bit taken as a sign.
    Signed(Value, Size),
    Apply(Operation, Value, Value),
    /// By a number above 1.
    Times(Value, i64),
    Product(Value, Value),
    /// Of a value that is not negative.
    ShiftRight(Value, u8),
    /// By a count up to 32. What goes right is not negative.
    ShiftBy(Direction, Value, Value),
    /// Neither is negative.
    Divide {
        dividend: Value,
        divisor: Value,
        wants_remainder: bool,
    },
    /// `then` if `left` is below `right`, neither of which is negative.
    Choose {
        left: Value,
        right: Value,
        then: Value,
        otherwise: Value,
    },
    /// Works the first out once, for the second to use as [`Kind::Shared`].
    Let(Value, Value),
    Shared(Value),
    /// What no code can hold.
    TooWide,
}

/// `None` where 64 bits do not hold a limit.
type Range = Option<(i64, i64)>;

/// All the bits up to the highest one of a number that is not negative.
fn smear(number: i64) -> i64 {
    u64::MAX.checked_shr(number.leading_zeros()).unwrap_or(0) as i64
}

/// The bits from this one up.
fn from_bit(bit: u32) -> i64 {
    (-1i64).checked_shl(bit).unwrap_or(0)
}

/// The smallest size that holds a number, or 8.
pub fn size_of(number: i64) -> Size {
    [1, 2, 4].into_iter().find(|&size| (0..=all_ones(size)).contains(&number)).unwrap_or(8)
}

impl Value {
    pub fn number(number: i64) -> Value {
        let kind = Rc::new(Kind::Number(number));
        Value { kind, lowest: number, highest: number, bits: number, note: None }
    }

    pub fn read(place: Place) -> Value {
        Value::new(Kind::Read(place), Some((0, all_ones(place.size))), -1)
    }

    fn new(kind: Kind, range: Range, bits: i64) -> Value {
        let (lowest, highest) = range.unwrap_or((i64::MIN, i64::MAX));
        let value = Value { kind: Rc::new(kind), lowest, highest, bits, note: None };
        if bits >= 0 { value.within(0, bits) } else { value.within(lowest, highest) }
    }

    /// The same value, for where it is known to be in this range.
    pub fn within(&self, lowest: i64, highest: i64) -> Value {
        let (lowest, highest) = (self.lowest.max(lowest), self.highest.min(highest));
        let bits = if lowest >= 0 { self.bits & smear(highest.max(0)) } else { self.bits };
        if lowest >= highest || bits == 0 {
            return Value::number(lowest);
        }
        Value { lowest, highest, bits, ..self.clone() }
    }

    #[inline(always)]
    pub fn noted(self, note: &str) -> Value {
        if extent::is_general() { Value { note: Some(note.into()), ..self } } else { self }
    }

    /// Without a note that is only a name, which its symbol shows anyway.
    pub fn unnamed(&self) -> Value {
        let says_more = |note: &Rc<str>| !note.bytes().all(|byte| byte.is_ascii_alphabetic());
        Value { note: self.note.clone().filter(says_more), ..self.clone() }
    }

    pub fn constant(&self) -> Option<i64> {
        (self.lowest == self.highest).then_some(self.lowest)
    }

    /// The bytes that hold all of it, or 8 if it may be negative or over 32 bits.
    pub fn size(&self) -> Size {
        size_of(self.lowest).max(size_of(self.highest))
    }

    /// How many of its lowest bits are always 0.
    pub fn zeros(&self) -> u32 {
        self.bits.trailing_zeros()
    }

    /// Itself as something and a number that is added to that.
    fn split(&self) -> (Value, i64) {
        match &*self.kind {
            Kind::Apply(Operation::Add, left, right) if right.constant().is_some() => {
                (left.clone(), right.lowest)
            }
            _ => (self.clone(), 0),
        }
    }

    pub fn plus(&self, number: i64) -> Value {
        self.add(&Value::number(number))
    }

    pub fn add(&self, other: &Value) -> Value {
        let range =
            self.lowest.checked_add(other.lowest).zip(self.highest.checked_add(other.highest));
        let (lowest, highest) = range.unwrap_or((i64::MIN, i64::MAX));
        match (self.constant(), other.constant()) {
            (_, Some(0)) => return self.clone(),
            (Some(_), None) => return other.add(self),
            (None, Some(number)) => {
                let (rest, own) = self.split();
                if let Some(both) = own.checked_add(number).filter(|_| own != 0) {
                    return rest.plus(both).within(lowest, highest);
                }
            }
            _ => {}
        }
        let bits = if self.bits & other.bits == 0 {
            self.bits | other.bits
        } else {
            from_bit(self.zeros().min(other.zeros()))
        };
        Value::new(Kind::Apply(Operation::Add, self.clone(), other.clone()), range, bits)
    }

    pub fn subtract(&self, other: &Value) -> Value {
        if let Some(negated) = other.constant().and_then(i64::checked_neg) {
            return self.plus(negated);
        }
        let range =
            self.lowest.checked_sub(other.highest).zip(self.highest.checked_sub(other.lowest));
        // Where nothing is borrowed, as in 7 - column%8, taking away is flipping bits.
        let never_borrows = self.constant().is_some_and(|all| other.bits & !all == 0);
        let (operation, bits) = if never_borrows {
            (Operation::Xor, self.bits)
        } else {
            (Operation::Subtract, from_bit(self.zeros().min(other.zeros())))
        };
        Value::new(Kind::Apply(operation, self.clone(), other.clone()), range, bits)
    }

    pub fn negated(&self) -> Value {
        Value::number(0).subtract(self)
    }

    pub fn inverted(&self) -> Value {
        Value::number(-1).subtract(self)
    }

    /// `And`, `Or` or `Xor`.
    pub fn logic(&self, operation: Operation, other: &Value) -> Value {
        match (self.constant(), other.constant(), operation) {
            (Some(left), Some(right), Operation::And) => return Value::number(left & right),
            (Some(left), Some(right), Operation::Or) => return Value::number(left | right),
            (Some(left), Some(right), _) => return Value::number(left ^ right),
            (Some(_), None, _) => return other.logic(operation, self),
            (None, Some(mask), Operation::And) => return self.masked(mask),
            (.., Operation::Or | Operation::Xor) if self.bits & other.bits == 0 => {
                return self.add(other);
            }
            _ => {}
        }
        let bits = if operation == Operation::And {
            self.bits & other.bits
        } else {
            self.bits | other.bits
        };
        let reach = smear(self.highest.max(other.highest).max(!self.lowest.min(other.lowest)));
        let kind = Kind::Apply(operation, self.clone(), other.clone());
        Value::new(kind, Some((!reach, reach)), bits)
    }

    pub fn masked(&self, mask: i64) -> Value {
        let bits = self.bits & mask;
        if bits == self.bits {
            return self.clone();
        }
        if let Some(number) = self.constant() {
            return Value::number(number & mask);
        }
        match &*self.kind {
            Kind::Apply(Operation::And, inner, first) if first.constant().is_some() => {
                inner.masked(first.lowest & mask)
            }
            // With the mask inside, the shift may cancel against a multiplication.
            Kind::ShiftRight(inner, places) if *places < 16 && inner.size() <= 2 => {
                inner.masked((bits & 0xFFFF) << places).shifted_right((*places).into())
            }
            _ => {
                let reach = smear(self.highest.max(!self.lowest.min(mask)));
                let highest = if self.lowest >= 0 { self.highest } else { reach.max(mask) };
                let shown = if self.lowest >= 0 { mask & smear(self.highest) } else { mask };
                let kind = Kind::Apply(Operation::And, self.clone(), Value::number(shown));
                Value::new(kind, Some((!reach, highest)), bits)
            }
        }
    }

    /// Its low bytes, with their top bit as a sign.
    pub fn signed(&self, size: Size) -> Value {
        let highest = all_ones(size) / 2;
        let low = self.masked(all_ones(size));
        match low.constant() {
            _ if self.lowest >= !highest && self.highest <= highest => self.clone(),
            Some(number) if number > highest => Value::number(number + 2 * !highest),
            _ if low.highest <= highest => low,
            _ => Value::new(Kind::Signed(low, size), Some((!highest, highest)), -1),
        }
    }

    fn range_of_product(&self, other: &Value) -> Range {
        let mut range = (i64::MAX, i64::MIN);
        for left in [self.lowest, self.highest] {
            for right in [other.lowest, other.highest] {
                let product = left.checked_mul(right)?;
                range = (range.0.min(product), range.1.max(product));
            }
        }
        Some(range)
    }

    pub fn multiply(&self, other: &Value) -> Value {
        match (self.constant(), other.constant()) {
            (_, Some(factor)) => self.times(factor),
            (Some(factor), _) => other.times(factor),
            _ => {
                let bits = from_bit(self.zeros() + other.zeros());
                Value::new(
                    Kind::Product(self.clone(), other.clone()),
                    self.range_of_product(other),
                    bits,
                )
            }
        }
    }

    pub fn times(&self, factor: i64) -> Value {
        let (places, is_shift) = (factor.trailing_zeros(), factor.count_ones() == 1);
        match &*self.kind {
            _ if factor == 1 => return self.clone(),
            _ if factor == i64::MIN => return self.times(factor / 2).times(2),
            _ if factor < 0 => return self.times(-factor).negated(),
            Kind::Times(inner, first) => {
                if let Some(both) = first.checked_mul(factor) {
                    return inner.times(both);
                }
            }
            Kind::ShiftRight(inner, right) if is_shift => {
                let (kept, right) = (inner.masked(from_bit((*right).into())), u32::from(*right));
                return match places.checked_sub(right) {
                    Some(left) => kept.times(1 << left),
                    None => kept.shifted_right((right - places).into()),
                };
            }
            _ => {}
        }
        let bits = if is_shift { self.bits << places } else { from_bit(self.zeros() + places) };
        let range = self.range_of_product(&Value::number(factor));
        Value::new(Kind::Times(self.clone(), factor), range, range.map_or(-1, |_| bits))
    }
}

//! Turns a formula into a value, with the text of each part as its note.

use formula::{Binary, Expr, Unary};

use super::Value;
use crate::step::{Direction, Operation};

/// A part of a term gets a comment only if its text is no longer than this.
const LONGEST_NOTE: usize = 44;

/// What each name stands for, in the order of `formula::Name::ALL`.
pub struct Scope(pub [Value; 6]);

impl Scope {
    /// The terms of a sum, each with its text.
    pub fn terms(&self, sum: &Expr) -> Vec<Value> {
        sum.terms().into_iter().map(|term| self.value(term).noted(&text_of(term))).collect()
    }

    pub fn value(&self, expr: &Expr) -> Value {
        let value = match expr {
            Expr::Number(number) => return Value::number(*number),
            Expr::Name(name) => return self.0[*name as usize].unnamed(),
            Expr::Unary(..) if !extent::is_general() => unreachable!(),
            Expr::Unary(unary, inner) => apply_unary(*unary, &self.value(inner)),
            Expr::Binary(binary, left, right) => {
                let (left, right) = (self.value(left), self.value(right));
                let folded = left.constant().zip(right.constant());
                match folded.and_then(|(left, right)| binary.apply(left, right).ok()) {
                    Some(number) => Value::number(number),
                    None => apply_binary(*binary, &left, &right),
                }
            }
        };
        let text = text_of(expr);
        if text.len() <= LONGEST_NOTE { value.noted(&text) } else { value }
    }
}

fn text_of(expr: &Expr) -> String {
    if extent::is_general() { expr.python() } else { String::new() }
}

fn apply_unary(unary: Unary, value: &Value) -> Value {
    match unary {
        Unary::Negate => value.negated(),
        Unary::Invert => value.inverted(),
        Unary::U8 => value.masked(0xFF),
        Unary::I8 => value.signed(1),
        Unary::U16 => value.masked(0xFFFF),
        Unary::I16 => value.signed(2),
    }
}

fn apply_binary(binary: Binary, left: &Value, right: &Value) -> Value {
    let [no, yes] = [0, 1].map(Value::number);
    match binary {
        Binary::Add => left.add(right),
        Binary::Multiply => left.multiply(right),
        _ if !extent::is_general() => unreachable!(),
        Binary::Subtract => left.subtract(right),
        Binary::Divide => left.divided(right, false),
        Binary::Remainder => left.divided(right, true),
        Binary::ShiftLeft => left.shifted(Direction::Left, right),
        Binary::ShiftRight => left.shifted(Direction::Right, right),
        Binary::And => left.logic(Operation::And, right),
        Binary::Or => left.logic(Operation::Or, right),
        Binary::Xor => left.logic(Operation::Xor, right),
        Binary::Less => left.if_below(right, yes, no),
        Binary::LessOrEqual => right.if_below(left, no, yes),
        Binary::Greater => right.if_below(left, yes, no),
        Binary::GreaterOrEqual => left.if_below(right, no, yes),
        Binary::Equal => left.equals(right, true),
        Binary::NotEqual => left.equals(right, false),
        Binary::Min => left.min(right),
        Binary::Max => left.max(right),
    }
}

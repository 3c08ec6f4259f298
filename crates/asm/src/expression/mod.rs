//! Expressions, evaluated as they are read, by the dialect's ladder of operators.

mod arithmetic;
mod lists;
mod names;
mod operators;
mod terms;

use crate::assembler::{Assembler, DEEPEST_NESTING};
use crate::diagnostic::Parsed;
use crate::dialect::PLAIN;
use crate::directives::{Data, Directive};
use crate::keywords::Spelled;
use crate::lexer::{Kind, TextRule, Token};
pub use lists::Elements;
pub use operators::{Operator, Rung, SumRule};

/// What is known about a value besides its number. Operators pass on their operands' marks.
pub mod marks {
    /// It depends on a symbol that is defined below this line.
    pub const FORWARD: u16 = 1;
    /// It depends on a symbol that some line read before its definition.
    pub const EVER_FORWARD: u16 = 2;
    /// A byte was written with a word's digits, as in `$00FB`.
    pub const PADDED: u16 = 4;
    /// Some part takes a byte of a value.
    pub const HAS_BYTE: u16 = 8;
    /// The last operator took a byte of a value, or compared two.
    pub const IS_BYTE: u16 = 16;
    /// It is an element of a list.
    pub const LIST: u16 = 32;
    /// It depends on an address that only a linker knows.
    pub const LINKED: u16 = 64;
    /// Bits were shifted or masked to make it.
    pub const BITWISE: u16 = 128;
    /// An assembler of one pass could not work it out at this line.
    pub const UNRESOLVED: u16 = 256;
    /// It is unresolved, and some part of it is not known to fit a byte.
    pub const WIDE: u16 = 512;
    /// It is a byte of a label that only the linker can take, and only as a last step.
    pub const LABEL_BYTE: u16 = 1024;
    /// Those that taking a byte clears.
    pub const OF_SIZE: u16 = PADDED | LINKED | BITWISE | WIDE;
}

/// A number with its history, as an expression gives it and a symbol keeps it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Term {
    pub exact: f64,
    pub marks: u16,
    /// How many labels were added, less those subtracted.
    pub labels: i8,
    /// How many definitions must be made before all its symbols are known.
    pub needs: u32,
}

impl Term {
    pub fn of(exact: impl Into<f64>) -> Term {
        Term { exact: exact.into(), ..Term::default() }
    }

    fn fits_byte(&self) -> bool {
        (0.0..256.0).contains(&self.exact) && self.marks & marks::LINKED == 0
    }

    pub fn number(&self) -> i32 {
        self.exact as i64 as i32
    }
}

#[derive(Clone, Copy)]
pub struct Value {
    /// A guess while it is not `known`: an undefined label is taken to be close by.
    pub number: i32,
    /// False in an early pass, or after an error. No range check applies then.
    pub known: bool,
    /// The whole expression, for errors.
    pub place: Token,
    pub term: Term,
}

impl Value {
    pub fn of(number: i32, place: Token) -> Value {
        Value { number, known: true, place, term: Term::of(number) }
    }

    pub fn is(&self, mark: u16) -> bool {
        self.term.marks & mark != 0
    }
}

/// One reading of an expression.
struct Reading {
    /// The level of each rung, if they are not taken in the ladder's order.
    ranking: Option<&'static [u8]>,
    known: bool,
    /// Two operators have met, so another ranking could give another value.
    has_met: bool,
    depth: u32,
}

/// The place in the table of operators that stands for none.
const LOOSEST: u8 = 0;

impl Assembler<'_> {
    pub fn expression(&mut self) -> Parsed<Value> {
        if !extent::is_general() || self.dialect == &PLAIN {
            return self.plain_expression();
        }
        let value = self.element()?;
        if value.is(marks::LIST) {
            self.elements.restart();
            return self.fail(value.place, "The list `{}` is not supported here", "");
        }
        Ok(value)
    }

    /// An expression for a count or a condition, which is 0 until it is known.
    pub fn constant(&mut self) -> Parsed<Value> {
        let value = self.expression()?;
        Ok(Value { number: if value.known { value.number } else { 0 }, ..value })
    }

    /// An expression, or the current element of a list.
    fn element(&mut self) -> Parsed<Value> {
        let (start, first) = (self.position, self.peek());
        let rankings = self.dialect.rankings;
        let mut reading =
            Reading { ranking: rankings.first().copied(), known: true, has_met: false, depth: 0 };
        let mut term = self.binary(&mut reading, LOOSEST)?;
        let (place, known) = (self.since(first), reading.known);
        if !(-32768.0..65536.0).contains(&term.exact) {
            term.exact = self.wrapped(term.exact);
            if known && !(-2_147_483_648.0..4_294_967_296.0).contains(&term.exact) {
                self.complain(place, "`{}` has more than 32 bits, which is not supported", "");
            }
        }
        if term.needs as usize > self.symbols.cursor || !known {
            term.marks |= marks::FORWARD;
        }
        if term.marks & marks::LABEL_BYTE != 0 {
            let operation = &self.names[self.operation.name()];
            if !operation.is_mnemonic()
                && operation.directive != Some(Directive::Data(Data::Values(1)))
            {
                self.refuse_label_byte(place);
            }
        }
        let value = Value { number: term.number(), known, place, term };
        if reading.has_met && known && rankings.len() > 1 {
            self.compare_rankings(start, value)?;
        }
        Ok(value)
    }

    /// Where the order of the rungs is in doubt, every order must give one value.
    fn compare_rankings(&mut self, start: usize, value: Value) -> Parsed {
        self.questions.stand_alone();
        // `<map+16` may carry out of the byte, but then only one reading assembles at all.
        let is_low = self.spelled(self.tokens[start], false).operator == Operator::Low;
        let compared = if is_low { 0xFF } else { -1 };
        for &ranking in &self.dialect.rankings[1..] {
            self.position = start;
            let mut reading =
                Reading { ranking: Some(ranking), known: true, has_met: false, depth: 0 };
            if (self.binary(&mut reading, LOOSEST)?.number() ^ value.number) & compared != 0 {
                let hint = "Add parentheses to say which part comes first.";
                self.complain(value.place, "Assemblers disagree about the value of `{}`", hint);
            }
        }
        Ok(())
    }

    /// The operator that a token is, between two values or before one.
    fn spelled(&self, token: Token, is_infix: bool) -> &'static Spelled {
        let keywords = self.names.keywords;
        let places = match token.kind {
            Kind::Word => self.operator_places(token.value),
            Kind::Punctuation => keywords.punctuation(token.key),
            _ => 0,
        };
        &keywords.operators[usize::from(places.to_le_bytes()[usize::from(is_infix)])]
    }

    /// The operator that is next, and how many tokens it has.
    fn next_infix(&self) -> (&'static Spelled, usize) {
        let (token, next) = (self.peek(), self.peek_at(1));
        if next.gap == 0 && next.kind == Kind::Punctuation {
            let joined = Token { key: token.key << 8 | next.key, ..next };
            if joined.among(&["**", ">>>", "><", "//", "^^", "<?", ">?"]).is_some() {
                self.questions.stand_alone();
                let spelled = self.spelled(joined, true);
                if spelled.place != LOOSEST {
                    return (spelled, 2);
                }
            }
        }
        (self.spelled(token, true), 1)
    }

    /// Whether an operator binds more tightly than the one at `floor` in the table.
    fn outranks(&mut self, reading: &mut Reading, spelled: &Spelled, floor: u8) -> bool {
        self.questions.meet(floor, spelled.place);
        if floor == LOOSEST {
            return true;
        }
        let earlier = &self.names.keywords.operators[usize::from(floor)];
        let level = |rung: u8| reading.ranking.map_or(rung, |levels| levels[usize::from(rung)]);
        let groups_right = matches!(spelled.operator, Operator::Power | Operator::Choice);
        let outranks = level(spelled.rung) + u8::from(groups_right) > level(earlier.rung);
        reading.has_met = true;
        outranks
    }

    fn binary(&mut self, reading: &mut Reading, floor: u8) -> Parsed<Term> {
        if reading.depth > DEEPEST_NESTING {
            return self.too_deep(self.peek());
        }
        reading.depth += 1;
        let mut left = self.term(reading, floor)?;
        loop {
            let token = self.peek();
            if token.kind == Kind::End || matches!(token.mark(), b',' | b')') {
                break;
            }
            let (spelled, length) = self.next_infix();
            if spelled.place == LOOSEST
                || token.gap > 0 && self.starts_guessed_comment()?
                || !self.outranks(reading, spelled, floor)
            {
                break;
            }
            self.position += length;
            left = self.operate(reading, spelled, left, token)?;
            if token.gap > 1 && self.is_prose(0) && self.follows(TextRule::GuessedComments) {
                return self.comment_or_operator(token);
            }
        }
        reading.depth -= 1;
        Ok(left)
    }

    /// Reads the right operand of the operator just taken, and applies it.
    fn operate(
        &mut self,
        reading: &mut Reading,
        spelled: &Spelled,
        left: Term,
        token: Token,
    ) -> Parsed<Term> {
        if spelled.operator == Operator::Choice {
            let first = self.binary(reading, LOOSEST)?;
            self.expect(":")?;
            let second = self.binary(reading, spelled.place)?;
            self.refuse_lists(&[left, first, second], token)?;
            let chosen = if self.wrapped(left.exact) != 0.0 { first } else { second };
            return Ok(Term { exact: chosen.exact, labels: chosen.labels, ..joined(left, chosen) });
        }
        let right = self.binary(reading, spelled.place)?;
        if matches!(spelled.operator, Operator::Both | Operator::Either) {
            self.refuse_lists(&[left, right], token)?;
        }
        if token.mark() == b'^' && left.exact == 2.0 && self.follows(SumRule::QuestionsPowerAndNot)
        {
            let hint = "To acme it is a power. Write `1<<n` for that, or else `xor`.";
            self.complain(token, "Assemblers disagree about the meaning of `{}`", hint);
        }
        Ok(self.combine(spelled.operator, left, right, reading.known.then_some(token)))
    }

    fn combine(&mut self, operator: Operator, left: Term, right: Term, at: Option<Token>) -> Term {
        let labels = match operator {
            Operator::Add => left.labels.wrapping_add(right.labels),
            Operator::Subtract => left.labels.wrapping_sub(right.labels),
            _ => 0,
        };
        let mut exact = self.infix(operator, [left.exact, right.exact], at);
        if labels == 1
            && (left.labels == 0 || right.labels == 0)
            && !(0.0..65536.0).contains(&exact)
            && self.follows(SumRule::AddressesWrap)
        {
            exact = (exact as i64 as u16).into();
        }
        let mut term = Term { exact, labels, ..joined(left, right) };
        let shifts_label = operator == Operator::ShiftRight && left.labels != 0;
        if term.marks & marks::LABEL_BYTE != 0
            || shifts_label && self.follows(SumRule::LabelBytesComeLast)
        {
            if let Some(at) = at.filter(|_| !shifts_label || right.exact != 8.0) {
                self.refuse_label_byte(self.since(at));
            }
            term.marks |= marks::LABEL_BYTE;
        }
        match operator {
            Operator::And
            | Operator::Or
            | Operator::Xor
            | Operator::ShiftLeft
            | Operator::ShiftRight => term.marks |= marks::BITWISE,
            _ if (Operator::Less..=Operator::Unequal).contains(&operator) => {
                term.marks = term.marks & !marks::OF_SIZE | marks::HAS_BYTE | marks::IS_BYTE;
            }
            Operator::Both | Operator::Either | Operator::JustOne => {
                term.marks = term.marks & !(marks::WIDE | marks::LINKED) | marks::HAS_BYTE;
            }
            _ => {}
        }
        term
    }

    pub fn refuse_label_byte(&mut self, place: Token) {
        let hint = "The linker takes it last, and only for one byte of output: `#>(label+1)`.";
        self.complain(place, "A byte of a label is not supported in `{}`", hint);
    }

    /// Applies the operator of `+=` and its kin.
    pub fn apply(&mut self, operator: Token, left: Term, right: Term) -> Parsed<Term> {
        let spelled = self.spelled(operator, true);
        self.questions.meet(LOOSEST, spelled.place);
        if spelled.place == LOOSEST {
            return self.fail(operator, "`{}` was not expected here", "");
        }
        Ok(self.combine(spelled.operator, left, right, Some(operator)))
    }
}

/// The history of a result of two operands.
fn joined(left: Term, right: Term) -> Term {
    let mut marks = (left.marks | right.marks) & !marks::IS_BYTE;
    let is_wide = |term: Term| term.marks & marks::UNRESOLVED == 0 && !term.fits_byte();
    if marks & marks::UNRESOLVED != 0 && (is_wide(left) || is_wide(right)) {
        marks |= marks::WIDE;
    }
    Term { marks, needs: left.needs.max(right.needs), ..left }
}

//! Sums, shifts and products of words, each in the several ways that a CPU may have.

use super::Planner;
use crate::graph::{Node, Number, Wish, Word};
use crate::repertoire::CARRY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    Add,
    Subtract,
    And,
    Xor,
    Times,
    /// By this many bits, or to the right if it is negative.
    Shift(i32),
    ShiftRightBy,
    RotateLeft(u32),
    AtLeast,
    Least,
    Most,
    Remainder,
    /// What goes on from the lowest bytes, so many of them, to the next.
    Carry(u32),
    Borrow(u32),
    Bit(u32),
}

impl Rule {
    fn of(self, a: u32, b: u32) -> u32 {
        let low = |number: u32, bytes: u32| u64::from(number) % (1 << (8 * bytes));
        match self {
            Rule::Add => a.wrapping_add(b),
            Rule::Subtract => a.wrapping_sub(b),
            Rule::And => a & b,
            Rule::Xor => a ^ b,
            Rule::Times => a.wrapping_mul(b),
            Rule::Shift(by @ 0..) => a << by,
            Rule::Shift(by) => a >> -by,
            Rule::ShiftRightBy => a.checked_shr(b).unwrap_or(0),
            Rule::RotateLeft(by) => (a as u8).rotate_left(by).into(),
            Rule::AtLeast => (a >= b).into(),
            Rule::Least => a.min(b),
            Rule::Most => a.max(b),
            Rule::Remainder => a % b,
            Rule::Carry(bytes) => ((low(a, bytes) + low(b, bytes)) >> (8 * bytes)) as u32,
            Rule::Borrow(bytes) => (low(a, bytes) < low(b, bytes)).into(),
            Rule::Bit(number) => a >> number & 1,
        }
    }
}

/// How a word of several bytes is worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    ByteByByte,
    Whole,
    /// As a byte for as long as it fits in one, and then whole.
    Growing,
}

const STYLES: [Style; 3] = [Style::ByteByByte, Style::Growing, Style::Whole];

/// A step of multiplying by a constant.
#[derive(Clone, Copy)]
enum Link {
    Double(u32),
    Add,
    Subtract,
    /// What is added or subtracted from here on is the product so far.
    Restart,
}

impl Planner {
    /// What a rule gives, with no thought of how.
    pub fn result(&mut self, rule: Rule, a: &[Node], b: &[Node], width: usize) -> Number {
        let (a, b) = (self.graph.number(a), self.graph.number(b));
        let values = &mut self.graph.values;
        let result = || values.combine([&a, &b], width, &|a, b| rule.of(a, b));
        *self.results.entry((rule, a, b, width)).or_insert_with(result)
    }

    /// In one instruction.
    pub fn whole(&mut self, rule: Rule, a: Word, b: Word) -> Option<Word> {
        let output = self.result(rule, &a, &b, a.len());
        self.graph.step(output, &[a, b][..1 + usize::from(!b.is_empty())], None)
    }

    pub fn styled(&mut self, style: Style, rule: Rule, a: Word, b: Word) -> Option<Word> {
        let output = self.result(rule, &a, &b, a.len());
        let is_small = self.graph.values.constants(&output[1..]) == Some(0);
        match style {
            Style::Whole => self.whole(rule, a, b),
            Style::Growing if !is_small => self.whole(rule, a, b),
            _ => self.byte_by_byte(rule, a, b, output),
        }
    }

    /// In each style that the CPU has.
    pub fn ways(&mut self, rule: Rule, a: Word, b: Word) -> Vec<Word> {
        let styles =
            if a.len() == 1 { &[Style::Whole][..] } else { &[Style::ByteByByte, Style::Whole] };
        styles.iter().filter_map(|&style| self.styled(style, rule, a, b)).collect()
    }

    fn byte_by_byte(&mut self, rule: Rule, a: Word, b: Word, output: Number) -> Option<Word> {
        let (mut word, mut carry) = (a, None);
        for turn in 0..a.len() {
            let at = if rule == Rule::Shift(-1) { a.len() - 1 - turn } else { turn };
            let onward = match rule {
                _ if turn + 1 == a.len() => None,
                Rule::Add => Some(Rule::Carry(at as u32 + 1)),
                Rule::Subtract => Some(Rule::Borrow(at as u32 + 1)),
                Rule::Shift(1) => Some(Rule::Bit(8 * at as u32 + 7)),
                Rule::Shift(_) => Some(Rule::Bit(8 * at as u32)),
                _ => None,
            };
            let onward = onward.map(|rule| self.result(rule, &a, &b, 1));
            let operands: Vec<Word> =
                [a, b].iter().filter_map(|it| Some(byte(*it.get(at)?))).collect();
            let wanted = Number::from_iter([output[at]]);
            (word[at], carry) =
                match onward.filter(|bit| self.graph.values.constants(bit).is_none()) {
                    Some(bit) => self.with_carry_out(wanted, bit, &operands, carry)?,
                    None => (self.graph.step(wanted, &operands, carry)?[0], None),
                };
        }
        Some(word)
    }

    /// A CPU's carry may say the opposite of `bit`, as the 6502's does after a subtraction.
    pub fn with_carry_out(
        &mut self,
        output: Number,
        bit: Number,
        operands: &[Word],
        carry: Option<Node>,
    ) -> Option<(Node, Option<Node>)> {
        let granted = |this: &mut Planner, bit: Number| {
            this.graph.grant(Wish::of(output).with_flag(CARRY, bit[0]), operands, carry)
        };
        let (word, flag) = granted(self, bit).or_else(|| {
            let given = [self.graph.given(bit[0])];
            let one = self.graph.plain(1, 1);
            let opposite = self.result(Rule::Xor, &given, &one, 1);
            granted(self, opposite)
        })?;
        Some((word.first().copied().unwrap_or_default(), flag))
    }

    pub fn masked(&mut self, word: Word, mask: u32) -> Vec<Word> {
        let bits = self.graph.plain(mask, word.len());
        let all = self.ways(Rule::And, word, bits);
        for result in all.iter().filter(|result| result.len() == 1 && **result != word) {
            self.unmasked.insert(result[0], (word, mask));
        }
        all
    }

    /// Left by so many bits, or right if that is negative. What passes either end is lost.
    pub fn shifted(&mut self, word: Word, by: i32) -> Vec<Word> {
        let (width, mut all) = (word.len() as i32, Vec::new());
        // Whole bytes move for nothing, so it may pay to go one too far and come back.
        let near = by / 8;
        for bytes in [near, near + by.signum()].into_iter().take(1 + usize::from(by % 8 != 0)) {
            let zero = self.graph.plain(0, 1)[0];
            let moved =
                (0..width).map(|at| word.get((at - bytes) as usize).copied().unwrap_or(zero));
            let (moved, rest): (Word, _) = (moved.collect(), by - 8 * bytes);
            all.extend(self.whole(Rule::Shift(rest), moved, Word::new()));
            all.extend(STYLES.into_iter().filter_map(|style| self.bit_by_bit(style, moved, rest)));
        }
        if (width, self.graph.values.constants(&self.graph.number(&word[1..]))) == (2, Some(0))
            && (1..8).contains(&by)
        {
            // What a turned byte has lost at the top, it has at the bottom.
            for turned in self.rotated(byte(word[0]), by as u32) {
                self.graph
                    .name(&turned, &|| "turned, so that both bytes' bits are in place".into());
                let [lows, highs] =
                    [0xFF << by & 0xFF, !(0xFF << by)].map(|mask| self.masked(turned, mask));
                all.extend(
                    lows.iter().zip(&highs).map(|(low, high)| Word::from_iter([low[0], high[0]])),
                );
            }
        }
        let wanted = self.result(Rule::Shift(by), &word, &[], word.len());
        let graph = &self.graph;
        all.retain(|word| {
            word.iter().zip(wanted).all(|(&node, it)| graph.values.agree(graph.value(node), it))
        });
        all
    }

    fn bit_by_bit(&mut self, style: Style, word: Word, by: i32) -> Option<Word> {
        (0..by.abs()).try_fold(word, |word, _| {
            self.styled(style, Rule::Shift(by.signum()), word, Word::new())
        })
    }

    /// A byte turned left by so many bits: either way round, and with its halves swapped first.
    fn rotated(&mut self, word: Word, by: u32) -> Vec<Word> {
        let starts =
            [(Some(word), by), (self.whole(Rule::RotateLeft(4), word, Word::new()), (by + 4) % 8)];
        let turned = starts.into_iter().filter_map(|(start, by)| {
            let (turn, turns) = if by <= 4 { (1, by) } else { (7, 8 - by) };
            (0..turns)
                .try_fold(start?, |word, _| self.whole(Rule::RotateLeft(turn), word, Word::new()))
        });
        turned.collect()
    }

    /// `count` bits of a word from the bit `from` on, moved to the bit `to` of a word of `width` bytes.
    pub fn field(&mut self, word: Word, [from, count, to]: [u32; 3], width: usize) -> Vec<Word> {
        let count = count.min(8 * width as u32 - to);
        let (mask, mut all) = (u32::MAX >> (32 - count), Vec::new());
        let is_in_one_byte = from % 8 + count <= 8 && to % 8 + count <= 8;
        if is_in_one_byte && (word.len() > 1 || width > 1) {
            for own in self.field(byte(word[from as usize / 8]), [from % 8, count, to % 8], 1) {
                let mut word = self.graph.plain(0, width);
                word[to as usize / 8] = own[0];
                all.push(word);
            }
        }
        let working = ((from + count).div_ceil(8) as usize).max(width).next_power_of_two();
        let (word, by) = (self.graph.resized(word, working), to as i32 - from as i32);
        let mut moved = self.shifted(word, by);
        if working == 1 {
            moved.extend(self.rotated(word, by.rem_euclid(8) as u32));
        }
        for word in moved {
            let word = self.graph.resized(word, width);
            all.extend(self.masked(word, mask << to));
        }
        for word in self.masked(word, mask << from) {
            let mut moved = self.shifted(word, by);
            if working == 1 {
                moved.extend(self.rotated(word, by.rem_euclid(8) as u32));
            }
            all.extend(moved.into_iter().map(|word| self.graph.resized(word, width)));
        }
        self.graph.best(all, 3)
    }

    /// `name` names a multiple of the word.
    pub fn times(&mut self, word: Word, factor: u32, name: &dyn Fn(u32) -> String) -> Vec<Word> {
        let (twos, width) = (factor.trailing_zeros(), word.len());
        let mut odd_multiples = Vec::new();
        for (chain, style) in
            chains(factor >> twos).iter().flat_map(|it| STYLES.map(|style| (it, style)))
        {
            odd_multiples.extend(self.follow(chain, style, word, name));
        }
        let mut all = Vec::new();
        for odd in self.graph.best(odd_multiples, 3) {
            all.extend(self.shifted(odd, twos as i32));
        }
        let number = self.graph.plain(factor, width.max(2));
        all.extend(self.whole(Rule::Times, word, number));
        self.graph.best(all, 3)
    }

    fn follow(
        &mut self,
        chain: &[Link],
        style: Style,
        word: Word,
        name: &dyn Fn(u32) -> String,
    ) -> Option<Word> {
        let ([mut product, mut term], [mut factor, mut unit]) = ([word; 2], [1; 2]);
        for &link in chain {
            match link {
                Link::Double(times) => {
                    let at_once = self.whole(Rule::Shift(times as i32), product, Word::new());
                    let mut slowly = Some(product);
                    for _ in 0..times {
                        slowly = slowly.and_then(|word| self.bit_by_bit(style, word, 1));
                        factor *= 2;
                        slowly.inspect(|word| self.graph.name(word, &|| name(factor)));
                    }
                    product =
                        *self.graph.best(at_once.into_iter().chain(slowly).collect(), 1).first()?;
                }
                Link::Add => {
                    (product, factor) =
                        (self.styled(style, Rule::Add, product, term)?, factor + unit)
                }
                Link::Subtract => {
                    (product, factor) =
                        (self.styled(style, Rule::Subtract, product, term)?, factor - unit)
                }
                Link::Restart => (term, unit) = (product, factor),
            }
            self.graph.name(&product, &|| name(factor));
        }
        Some(product)
    }
}

pub fn byte(node: Node) -> Word {
    Word::from_iter([node])
}

/// Ways to multiply by an odd number: by its binary digits, by digits that may be -1, and by its factors.
fn chains(odd: u32) -> Vec<Vec<Link>> {
    let mut all = vec![digits(odd, false), digits(odd, true)];
    for factor in [3, 5, 7, 9, 15, 17].into_iter().filter(|&it| odd > it && odd.is_multiple_of(it))
    {
        let shorter =
            |odd| [false, true].map(|it| digits(odd, it)).into_iter().min_by_key(Vec::len);
        let [first, second] = [factor, odd / factor].map(|part| shorter(part).unwrap_or_default());
        all.push([first, vec![Link::Restart], second].concat());
    }
    all
}

fn digits(odd: u32, may_subtract: bool) -> Vec<Link> {
    if odd == 1 {
        return Vec::new();
    }
    let (even, last) = if may_subtract && odd % 4 == 3 && odd > 3 {
        (odd + 1, Link::Subtract)
    } else {
        (odd - 1, Link::Add)
    };
    let twos = even.trailing_zeros();
    [digits(even >> twos, may_subtract), vec![Link::Double(twos), last]].concat()
}

//! Bytes that a routine might hold, each known by what it is for a sample of calls.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

/// One byte, or one flag. Two that agree on every sample are the same value.
pub type Value = u32;
/// Up to four values, lowest byte first.
pub type Number = ArrayVec<[Value; 4]>;

/// What a value depends on, and so which calls it has a sample for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Span {
    Nothing,
    /// Every value of the first argument.
    Across,
    /// Every value of the second.
    Down,
    /// Some pairs of them, each with its own contents of the map.
    Both,
}

impl Span {
    pub const AXES: [Span; 2] = [Span::Across, Span::Down];

    pub fn with(self, other: Span) -> Span {
        match (self, other) {
            (Span::Nothing, span) | (span, Span::Nothing) => span,
            _ if self == other => self,
            _ => Span::Both,
        }
    }
}

/// The label that an address is counted from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Anchor {
    #[default]
    None,
    Map,
    Blocks,
    /// The tables of one home.
    Home(usize),
    /// The map, less the page of a home.
    MapLess(usize),
    /// The code for each row or column, by its number.
    Stubs,
}

/// Tables have no address until a routine is written out. No OR can stand for adding to this page.
pub const STAND_IN: u32 = 0x3F00;

/// A constant, which is written as a distance from its anchor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Base {
    pub anchor: Anchor,
    pub number: u32,
}

impl Base {
    pub const ZERO: Base = Base::plain(0);

    pub const fn plain(number: u32) -> Base {
        Base { anchor: Anchor::None, number }
    }

    pub fn home(home: usize) -> Base {
        Base { anchor: Anchor::Home(home), number: STAND_IN }
    }

    pub fn plus(self, more: u32) -> Base {
        Base { number: self.number.wrapping_add(more), ..self }
    }

    pub fn minus(self, less: u32) -> Base {
        self.plus(less.wrapping_neg())
    }
}

/// Keeps apart values whose samples agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tag {
    None,
    /// A constant that is this byte of an address.
    Address(Anchor, u8),
    /// It is like no other, and is never taken for a constant.
    Unique(u32),
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Samples {
    span: Span,
    bytes: Rc<[u8]>,
    tag: Tag,
}

pub struct Values {
    /// How many values each argument has.
    sizes: [usize; 2],
    /// For [`Span::Both`], an index into each argument's values.
    pub pairs: Vec<[u32; 2]>,
    /// Some argument is only a part of its byte.
    pub is_mixed: bool,
    all: Vec<Samples>,
    known: FxHashMap<Samples, Value>,
}

impl Values {
    pub fn new(sizes: [usize; 2], pairs: Vec<[u32; 2]>) -> Values {
        Values { sizes, pairs, is_mixed: false, all: Vec::new(), known: FxHashMap::default() }
    }

    pub fn count(&self, span: Span) -> usize {
        match span {
            Span::Nothing => 1,
            Span::Across => self.sizes[0],
            Span::Down => self.sizes[1],
            Span::Both => self.pairs.len(),
        }
    }

    pub fn byte(&mut self, span: Span, mut bytes: Vec<u8>, tag: Tag) -> Value {
        if let Some((axis, own)) = self.of_one_axis(span, &bytes) {
            return self.byte(axis, own, tag);
        }
        let is_constant = bytes.iter().all(|&byte| byte == bytes[0]);
        bytes.truncate(if is_constant { 1 } else { usize::MAX });
        let span = if is_constant { Span::Nothing } else { span };
        let samples = Samples { span, bytes: bytes.into(), tag };
        *self.known.entry(samples).or_insert_with_key(|samples| {
            self.all.push(samples.clone());
            self.all.len() as Value - 1
        })
    }

    /// What is cut out of a byte that holds both arguments may depend on only one of them.
    fn of_one_axis(&self, span: Span, bytes: &[u8]) -> Option<(Span, Vec<u8>)> {
        (0..2).filter(|_| span == Span::Both && self.is_mixed).find_map(|axis| {
            let mut own = vec![None; self.sizes[axis]];
            let mut samples = self.pairs.iter().zip(bytes);
            samples
                .all(|(pair, &byte)| *own[pair[axis] as usize].get_or_insert(byte) == byte)
                .then_some(())?;
            Some((Span::AXES[axis], own.into_iter().collect::<Option<_>>()?))
        })
    }

    /// The low `width` bytes of each sample.
    pub fn number(&mut self, span: Span, samples: &[u32], width: usize) -> Number {
        let bytes = |byte| samples.iter().map(|sample| (sample >> (8 * byte)) as u8).collect();
        (0..width).map(|byte| self.byte(span, bytes(byte), Tag::None)).collect()
    }

    pub fn plain(&mut self, byte: u8) -> Value {
        self.byte(Span::Nothing, vec![byte], Tag::None)
    }

    pub fn tagged(&mut self, value: Value, tag: Tag) -> Value {
        let Samples { span, bytes, .. } = self.all[value as usize].clone();
        self.byte(span, bytes.to_vec(), tag)
    }

    pub fn unique(&mut self, value: Value) -> Value {
        self.tagged(value, Tag::Unique(self.all.len() as u32))
    }

    pub fn tag(&self, value: Value) -> Tag {
        self.all[value as usize].tag
    }

    pub fn constant(&self, value: Value) -> Option<u8> {
        let Samples { span, bytes, tag } = &self.all[value as usize];
        (*span == Span::Nothing && !matches!(tag, Tag::Unique(_))).then(|| bytes[0])
    }

    pub fn constants(&self, number: &[Value]) -> Option<u32> {
        number
            .iter()
            .rev()
            .try_fold(0, |high, &byte| Some(high << 8 | u32::from(self.constant(byte)?)))
    }

    pub fn span(&self, number: &[Value]) -> Span {
        number.iter().fold(Span::Nothing, |span, &value| span.with(self.all[value as usize].span))
    }

    /// Its sample for a call of a span that is at least as wide as its own.
    #[inline]
    pub fn at(&self, number: &[Value], span: Span, call: usize) -> u32 {
        number.iter().rev().fold(0, |high, &value| {
            let Samples { span: own, bytes, .. } = &self.all[value as usize];
            let index = match own {
                Span::Nothing => 0,
                _ if *own == span => call,
                Span::Across => self.pairs[call][0] as usize,
                _ => self.pairs[call][1] as usize,
            };
            high << 8 | u32::from(bytes[index])
        })
    }

    pub fn samples(&self, number: &[Value], span: Span) -> Vec<u32> {
        (0..self.count(span)).map(|call| self.at(number, span, call)).collect()
    }

    /// Whether they agree on every sample, whatever their tags.
    pub fn agree(&self, one: Value, other: Value) -> bool {
        let [a, b] = [one, other].map(|value| &self.all[value as usize]);
        one == other || (a.tag != b.tag && a.span == b.span && a.bytes == b.bytes)
    }

    /// A function of two numbers, sample by sample.
    pub fn combine(
        &mut self,
        [a, b]: [&[Value]; 2],
        width: usize,
        of: &dyn Fn(u32, u32) -> u32,
    ) -> Number {
        let span = self.span(a).with(self.span(b));
        let sample = |call| of(self.at(a, span, call), self.at(b, span, call));
        let samples: Vec<u32> = (0..self.count(span)).map(sample).collect();
        let mut number = self.number(span, &samples, width);
        // A byte that comes through unchanged is the same value, though it has more samples here.
        for byte in number.iter_mut().filter(|_| span == Span::Both) {
            let is_it = |&&other: &&Value| {
                (0..samples.len())
                    .all(|call| self.at(&[other], span, call) == self.at(&[*byte], span, call))
            };
            let narrower = a.iter().chain(b).filter(|&&it| Span::AXES.contains(&self.span(&[it])));
            *byte = narrower.into_iter().find(is_it).copied().unwrap_or(*byte);
        }
        number
    }
}

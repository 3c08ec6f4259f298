//! From a column and a row to what the map holds there, in any layout.

use std::rc::Rc;

use runner::noise;
use tilemap::{Cell, Form, Stored};

use super::Planner;
use super::routes::Route;
use super::terms::{Source, Term, View, needed_width, times_name};
use crate::graph::{Anchor, Base, Node, Number, Span, Special, Word};
use crate::repertoire::{Offset, READ, Role, Slot};

/// Of the ways to read a cell: see [`crate::graph::Graph::best`].
pub const RIVALS: usize = 6;

/// An address.
#[derive(Clone)]
pub struct Sum {
    pub terms: Vec<Term>,
    pub base: Base,
}

/// Each way to read a byte or two, with the node that marks the read if it is the cell's.
pub type Reads = Vec<(Word, Option<Node>)>;

impl Planner {
    /// The address of a cell's first byte, or with rooms its offset in the room.
    pub async fn locate(&mut self, stored: &Stored) -> Result<Sum, String> {
        let (grid, map) =
            (&stored.arrangement, Base { anchor: Anchor::Map, number: self.graph.map_at });
        Ok(match stored.form {
            Form::Cells => self.sum_of(&|cell| grid.spot(cell).offset, map).await,
            Form::Rooms { .. } => self.sum_of(&|cell| stored.spot(cell).offset, Base::ZERO).await,
            Form::Blocks { size: [width, height], .. } => {
                let spot =
                    |cell: Cell| grid.spot(Cell::new(cell.column / width, cell.row / height));
                let size = u32::from(width) * u32::from(height);
                let count = most_blocks(stored);
                let sum = self.sum_of(&|cell| spot(cell).offset, map).await;
                let bytes = self.content(grid.bits, count, &|cell| spot(cell).shift.into());
                // A number of 32 bits is no higher than its low word.
                let skipped = if stored.is_big_endian && grid.bits == 32 { 2 } else { 0 };
                let reads = self
                    .read_bytes(&Sum { base: sum.base.plus(skipped), ..sum }, bytes, None)
                    .await;
                let block = self
                    .unpack(
                        reads,
                        grid.bits,
                        count,
                        &|cell| spot(cell).shift.into(),
                        ("block", Some(3)),
                    )
                    .await;
                let within = |cell: Cell| {
                    u32::from(cell.row % height) * u32::from(width) + u32::from(cell.column % width)
                };
                let mut sum = self
                    .sum_of(&within, Base { anchor: Anchor::Blocks, number: self.graph.blocks_at })
                    .await;
                sum.terms.push(Term::new(
                    block,
                    (0..count).map(|it| it * size),
                    &times_name("block", size),
                    "starts",
                ));
                sum
            }
        })
    }

    /// A term for each axis where the function is such a sum. Otherwise one term, of the cell's number.
    pub async fn sum_of(&mut self, of: &dyn Fn(Cell) -> u32, base: Base) -> Sum {
        let [width, height] = self.size;
        let across = Vec::from_iter((0..width).map(|column| of(Cell::new(column, 0))));
        let down = Vec::from_iter((0..height).map(|row| of(Cell::new(0, row))));
        let is_sum = |cell: Cell| {
            of(cell) + across[0] == across[usize::from(cell.column)] + down[usize::from(cell.row)]
        };
        if !Cell::all(width, height).all(is_sum) {
            let is_by_columns = across[across.len() - 1] > down[down.len() - 1];
            let cell = |number: usize| match Cell::at(
                number,
                if is_by_columns { height } else { width },
            ) {
                Cell { column, row } if is_by_columns => Cell::new(row, column),
                cell => cell,
            };
            let values =
                (0..usize::from(width) * usize::from(height)).map(|number| of(cell(number)));
            return Sum {
                terms: vec![Term::new(
                    Box::pin(self.cell_number(is_by_columns)).await,
                    values,
                    "its offset",
                    "offsets",
                )],
                base,
            };
        }
        let (mut terms, mut base) = (Vec::new(), base.minus(across[0]));
        for (axis, values) in [across, down].into_iter().enumerate() {
            let least = values.iter().copied().min().unwrap_or(0);
            let (values, name) =
                (Vec::from_iter(values.iter().map(|it| it - least)), ["column", "row"][axis]);
            let name = match values.get(1) {
                Some(&stride) if values.iter().zip(0..).all(|(&it, at)| it == at * stride) => {
                    times_name(name, stride)
                }
                _ => format!("the {name}'s part"),
            };
            base = base.plus(least);
            if values.iter().any(|&value| value != 0) {
                terms.push(Term::new(axis, values.into_iter(), &name, ["columns", "rows"][axis]));
            }
        }
        Sum { terms, base }
    }

    /// The source that counts the cells, row by row or column by column.
    async fn cell_number(&mut self, is_by_columns: bool) -> usize {
        if let Some(source) = self.cell_numbers[usize::from(is_by_columns)] {
            return source;
        }
        let [width, height] = self.size.map(u32::from);
        let strides = if is_by_columns { [height, 1] } else { [1, width] };
        let sum = self
            .sum_of(
                &|cell| u32::from(cell.column) * strides[0] + u32::from(cell.row) * strides[1],
                Base::ZERO,
            )
            .await;
        let source = self.source_of(&sum.terms, width * height, "cell").await;
        self.cell_numbers[usize::from(is_by_columns)] = Some(source);
        source
    }

    /// A source whose items are the values of a sum, which is below `count`.
    pub async fn source_of(&mut self, terms: &[Term], count: u32, name: &str) -> usize {
        let words = self.total(terms, Base::ZERO, needed_width(count - 1)).await;
        let words = self.graph.best(words, 2);
        let mut items = vec![0; self.graph.values.pairs.len()];
        for term in terms {
            let own = self.samples_of(term, 4);
            items
                .iter_mut()
                .zip(self.graph.values.samples(&own, Span::Both))
                .for_each(|(sum, it)| *sum += it);
        }
        let view = View::of_items(name, words, count);
        self.sources.push(Source { span: Span::Both, items, views: vec![Rc::new(view)] });
        self.sources.len() - 1
    }

    /// The source whose items are the first `count` tiles. `address` is a way to have the cell's
    /// address that must be used.
    pub async fn tile(
        &mut self,
        sum: &Sum,
        stored: &Stored,
        (count, is_result): (u32, bool),
        address: Option<Word>,
    ) -> Result<(usize, Node), String> {
        let (bits, shift) = (stored.cell_bits().min(8), |cell| u32::from(stored.spot(cell).shift));
        let bytes = self.content(bits, count, &shift);
        let sum = Sum { base: sum.base.plus(stored.id_byte()), ..sum.clone() };
        let reads = match (&stored.form, address) {
            (&Form::Rooms { size }, _) => self.unpack_room(&sum, size, stored, bytes).await?,
            (_, Some(address)) => self.read_at(address, stored.id_byte(), bytes),
            _ => self.read_bytes(&sum, bytes, Some(READ)).await,
        };
        let mark = reads
            .iter()
            .find_map(|read| read.1)
            .ok_or("No instructions were found that read the cell.")?;
        Ok((
            self.unpack(reads, bits, count, &shift, ("tile", (!is_result).then_some(3 * RIVALS)))
                .await,
            mark,
        ))
    }

    /// The low `bytes` of a cell, where those are several. A game may keep more than the tile in them.
    pub async fn wide_cell(
        &mut self,
        sum: &Sum,
        stored: &Stored,
        bytes: usize,
    ) -> Option<Vec<Word>> {
        (bytes == 2 || bytes == 4 && !self.modes[2].is_empty()).then_some(())?;
        let skipped = stored.arrangement.cell_bytes().checked_sub(bytes as u32)?;
        let base = sum.base.plus(if stored.is_big_endian { skipped } else { 0 });
        let samples = Vec::from_iter((0..self.graph.values.pairs.len() as u32).map(noise));
        let content = self.graph.values.number(Span::Both, &samples, bytes);
        let reads = self.read_bytes(&Sum { base, ..sum.clone() }, content, None).await;
        Some(reads.into_iter().map(|read| read.0).collect())
    }

    /// What the map holds for each sample call: any number below `count`, among any other bits.
    fn content(&mut self, bits: u8, count: u32, shift: &dyn Fn(Cell) -> u32) -> Number {
        let own = u32::MAX >> (32 - bits.min(16));
        let samples = (0..self.graph.values.pairs.len()).map(|call| {
            let shift = shift(self.cell_of(call));
            noise(call as u32 + count) & !(own << shift)
                | item_of(call, count, self.sources.len()) << shift
        });
        let number = self.graph.values.number(
            Span::Both,
            &Vec::from_iter(samples),
            usize::from(bits.clamp(8, 16) / 8),
        );
        number.into_iter().map(|value| self.graph.values.unique(value)).collect()
    }

    pub fn cell_of(&self, call: usize) -> Cell {
        let [column, row] = [0, 1]
            .map(|axis| self.sources[axis].items[self.graph.values.pairs[call][axis] as usize]);
        Cell::new(column as u16, row as u16)
    }

    async fn read_bytes(&mut self, sum: &Sum, bytes: Number, mark: Option<Slot>) -> Reads {
        let base = sum.base;
        if bytes.len() == 1 || !self.modes[1].is_empty() {
            let routes = self.routes(&sum.terms, base, bytes.len()).await;
            return routes.iter().map(|route| self.read(route, bytes, mark)).collect();
        }
        let [low, high] = [0, 1].map(|byte| Number::from_iter([bytes[byte]]));
        let mut words = Vec::new();
        for route in self.routes(&sum.terms, base, 1).await {
            let Some(next) = self.next_byte(&route) else { continue };
            words.push(Word::from_iter([
                self.read(&route, low, None).0[0],
                self.read(&next, high, None).0[0],
            ]));
        }
        self.graph.best(words, RIVALS).into_iter().map(|word| (word, None)).collect()
    }

    /// The same route, one byte on.
    fn next_byte(&mut self, route: &Route) -> Option<Route> {
        if !route.offsets.is_empty() {
            return Some(Route {
                offsets: route.offsets.iter().map(|it| it.plus(1)).collect(),
                ..route.clone()
            });
        }
        let (indexes, pointers) = (
            self.plus(route.index, Base::plain(1), 2),
            self.plus(route.pointer, Base::plain(1), 2),
        );
        let fits = |word: &&Word| {
            route.mode.index == 1
                && self.graph.values.constant(self.graph.value(word[1])) == Some(0)
        };
        if let Some(index) = indexes.iter().find(fits) {
            return Some(Route { index: Word::from_iter([index[0]]), ..route.clone() });
        }
        Some(Route { pointer: *self.graph.best(pointers, 1).first()?, ..route.clone() })
    }

    fn read_at(&mut self, address: Word, skipped: u32, bytes: Number) -> Reads {
        let mut reads = Reads::new();
        for mode in
            self.modes[0].clone().into_iter().filter(|it| usize::from(it.pointer) == address.len())
        {
            let index = self.graph.plain(skipped, mode.index.into());
            let has_offset = mode.offset != Offset::None;
            let offsets = Vec::from_iter(has_offset.then_some(Base::plain(skipped)));
            if skipped == 0 || has_offset || mode.index > 0 {
                let route = Route { mode, pointer: address, index, offsets, fork: None };
                reads.push(self.read(&route, bytes, Some(READ)));
            }
        }
        reads
    }

    /// The byte of a room, found in its runs with no buffer.
    async fn unpack_room(
        &mut self,
        within: &Sum,
        size: [u16; 2],
        stored: &Stored,
        bytes: Number,
    ) -> Result<Reads, String> {
        if stored.arrangement.size > 256 {
            return Err("The search takes rooms of up to 256 bytes.".into());
        }
        let (across, map) = (
            self.size[0].div_ceil(size[0]),
            Base { anchor: Anchor::Map, number: self.graph.map_at },
        );
        let entry = |cell: Cell| {
            2 * (u32::from(cell.row / size[1]) * u32::from(across)
                + u32::from(cell.column / size[0]))
        };
        let (directory, start) = (self.sum_of(&entry, map).await, self.content(16, 0x7FFF, &|_| 0));
        let starts = self.read_bytes(&directory, start, None).await;
        let starts = self.graph.best(starts.into_iter().map(|read| read.0).collect(), 2);
        let width = self.modes[0].iter().map(|mode| usize::from(mode.pointer)).max().unwrap_or(2);
        let (offsets, mark, mut reads) =
            (self.total(&within.terms, within.base, 1).await, self.graph.mark(READ), Reads::new());
        let offsets = self.graph.best(offsets, 2);
        for start in starts {
            self.graph.name(&start, &|| "where the room's runs are".into());
            for (runs, &offset) in self
                .plus(start, map, width)
                .into_iter()
                .flat_map(|it| offsets.iter().map(move |offset| (it, offset)))
            {
                self.graph.name(&runs, &|| "the address of its first run".into());
                let from = [&offset[..], &runs].concat();
                let inputs = from.iter().map(|&node| self.graph.value(node)).collect();
                let special =
                    Special { role: Role::Unpack, inputs, limit: 0, arms: 1, carry: None };
                let nodes = self.graph.special(special, bytes, mark, &from);
                reads.extend(nodes.map(|nodes| (Word::from_iter([nodes[0]]), Some(nodes[1]))));
            }
        }
        Ok(reads)
    }
}

/// How many blocks a routine must be right for: as many as there are, with room for more up to a
/// power of two, or to what a byte can index.
pub fn most_blocks(stored: &Stored) -> u32 {
    let Form::Blocks { size: [width, height], table_at, .. } = stored.form else { return 0 };
    let size = u32::from(width) * u32::from(height);
    let count = (stored.bytes.len() as u32 - table_at) / size;
    let most = if count <= 256 / size { 256 / size } else { count.next_power_of_two() };
    most.max(2).min(1 << stored.arrangement.bits.min(16))
}

/// Every item comes up among the first calls, in an order that no row or column has.
fn item_of(call: usize, count: u32, salt: usize) -> u32 {
    if (call as u32) < count {
        count - 1 - call as u32
    } else {
        noise((call * 16 + salt) as u32) % count
    }
}

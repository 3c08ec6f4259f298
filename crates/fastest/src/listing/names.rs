//! Labels, and constants as sums of them.

use std::collections::BTreeMap;

use super::{Block, Text};
use crate::call::Call;
use crate::graph::{Action, Anchor, Base, Entry, Graph, Homes, Span, Tag, Value};
use crate::plan::scramble;
use crate::schedule::{Line, Schedule};
use crate::site::Site;

pub const ORIGIN: &str = "ORIGIN";
const SPARE: &str = "SPARE";
const BLOCKS: &str = "BLOCKS";

pub struct Names {
    pub entry: String,
    map: String,
    /// Each home's label, and the entry that it is at.
    pub homes: BTreeMap<usize, (String, i32)>,
    /// Each home's distance from the origin, once it has one.
    pub places: BTreeMap<usize, i32>,
    /// What the stubs are for, as in `row`.
    stub: String,
    spare: Option<u32>,
}

pub fn hex(number: u32) -> String {
    if number > 0xFF { format!("${number:04X}") } else { format!("${number:02X}") }
}

pub fn sum(label: &str, more: i32) -> String {
    if more == 0 { label.into() } else { format!("{label}{more:+}") }
}

impl Names {
    pub fn new(graph: &Graph, call: &Call, homes: &Homes, main: &Schedule) -> Names {
        let mut labels: BTreeMap<usize, (String, i32)> = BTreeMap::new();
        for (&home, entries) in homes {
            let wish = &graph.tables.labels[home];
            let mut wishes =
                (1..).map(|count| if count > 1 { format!("{wish}{count}") } else { wish.clone() });
            let is_free =
                |label: &String| !call.has_name(label) && labels.values().all(|it| it.0 != *label);
            let label = wishes.find(is_free).unwrap_or_default();
            labels.insert(home, (label, entries.first_key_value().map_or(0, |(&first, _)| first)));
        }
        let mut jump =
            main.lines.iter().filter_map(|line| match &graph.steps[line.step? as usize].action {
                Action::Special(special) if special.arms > 1 => {
                    Some(graph.values.span(&special.inputs))
                }
                _ => None,
            });
        let stub = if jump.next() == Some(Span::Across) { "column" } else { "row" };
        let is_spare = |line: &Line| graph.repertoire.forms[line.form].inputs.len() == 3;
        let spare = main.lines.iter().any(is_spare).then_some(graph.map_at | 0xFF);
        Names {
            entry: call.entry.clone(),
            map: call.map_label.clone(),
            homes: labels,
            places: BTreeMap::new(),
            stub: stub.into(),
            spare,
        }
    }

    pub fn stub(&self, arm: usize) -> String {
        format!("{}_{arm}", self.stub)
    }

    /// Those that only some routines use.
    pub fn symbols(&self, graph: &Graph, site: &Site, blocks: &[Block]) -> Vec<[String; 3]> {
        let is_named = |name: &str| {
            blocks.iter().flat_map(|block| &block.texts).any(|text| match text {
                Text::Line(line, _) => line.contains(name),
                Text::Data { items, .. } => items.iter().any(|item| item.contains(name)),
                Text::Comment(_) => false,
            })
        };
        let from_map = |address: u32| sum(&self.map, (address - site.map_at) as i32);
        let table = is_named(BLOCKS)
            .then(|| [BLOCKS.into(), from_map(graph.blocks_at), "the cells of each block".into()]);
        let spare = self.spare.map(|at| {
            [SPARE.into(), from_map(at), "a byte of RAM that the routine overwrites".into()]
        });
        table.into_iter().chain(spare).collect()
    }

    pub fn base(&self, graph: &Graph, Base { anchor, number }: Base) -> String {
        let more = number.wrapping_sub(graph.address_of(anchor)) as i32;
        let home =
            |home: usize| self.homes.get(&home).map_or(("0", 0), |(label, first)| (label, *first));
        match anchor {
            Anchor::None if number > 0xFF => hex(number),
            Anchor::None => number.to_string(),
            Anchor::Map if Some(number) == self.spare => SPARE.into(),
            Anchor::Map => sum(&self.map, more),
            Anchor::Blocks => sum(BLOCKS, more),
            Anchor::Home(own) => sum(home(own).0, more - home(own).1),
            // A linker cannot take a label from a number, so the page is counted from the origin.
            Anchor::MapLess(own) => {
                let page = self.places.get(&own).copied().unwrap_or(0);
                [&sum(&self.map, more), "-", &sum(ORIGIN, -page)].concat()
            }
            Anchor::Stubs => {
                self.stub((0..256).find(|&arm| scramble(arm) == more as u32).unwrap_or(0) as usize)
            }
        }
    }

    /// `is_mask` asks for hex.
    pub fn constant(&self, graph: &Graph, number: &[Value], is_mask: bool) -> String {
        let value = graph.values.constants(number).unwrap_or(0);
        let named = number.iter().find_map(|&byte| match graph.values.tag(byte) {
            Tag::Address(anchor, byte) => Some((anchor, byte)),
            _ => None,
        });
        let Some((anchor, byte)) = named else {
            return if is_mask && value > 9 {
                hex(value)
            } else {
                self.base(graph, Base::plain(value))
            };
        };
        let start = graph.address_of(anchor);
        match (number.len(), byte, anchor) {
            (2.., ..) => self.base(graph, Base { anchor, number: value }),
            (_, 0, _) => format!(
                "<{{{}}}",
                self.base(
                    graph,
                    Base { anchor, number: start + (value.wrapping_sub(start) & 0xFF) }
                )
            ),
            (_, _, Anchor::Stubs) => format!(">{{{}}}", self.stub(0)),
            _ => {
                // A home's label is in its first page, wherever its entries start.
                let first = if let Anchor::Home(home) = anchor {
                    self.homes.get(&home).map_or(0, |it| it.1)
                } else {
                    0
                };
                let number = (start & !0xFF00 | value << 8) + (first & 0xFF) as u32;
                format!(">{{{}}}", self.base(graph, Base { anchor, number }))
            }
        }
    }

    pub fn entry(&self, graph: &Graph, Entry { whole, first, width }: Entry) -> String {
        let own = whole.number >> (8 * first) & u32::MAX >> (32 - 8 * width);
        match (whole.anchor, first, width) {
            (Anchor::None, ..) => own.to_string(),
            (_, 0, 1) => format!("<{{{}}}", self.base(graph, whole)),
            (_, 1, 1) => format!(">{{{}}}", self.base(graph, whole)),
            _ if own == whole.number => self.base(graph, whole),
            _ => hex(own),
        }
    }
}

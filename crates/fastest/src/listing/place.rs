//! Gives the code and each table an address.

use std::collections::BTreeMap;
use std::ops::Range;

use cpu::Cpu;
use machine::Ranges;

use super::names::Names;
use super::{Block, Text};
use crate::graph::{Action, Entry, Fetch, Graph, Homes, STAND_IN, runs};
use crate::repertoire::Offset;
use crate::schedule::Schedule;
use crate::site::Site;

const PAGE: i32 = 0x100;

/// What has a place so far, counted from the first byte.
#[derive(Default)]
struct Layout {
    taken: Ranges,
    /// Of each home.
    places: BTreeMap<usize, i32>,
}

/// The origin, and the blocks in the order of their addresses.
pub fn lay_out(
    graph: &Graph,
    names: &mut Names,
    main: &Schedule,
    code: Block,
    homes: &Homes,
    site: &Site,
) -> Option<(u32, Vec<Block>)> {
    let fetches =
        main.lines.iter().filter_map(|line| match &graph.steps[line.fetch? as usize].action {
            Action::Fetch(fetch) => Some(fetch),
            _ => None,
        });
    let fetches = Vec::from_iter(fetches);
    let is_paged =
        |home: &usize| homes[home].values().any(|&(_, table)| graph.tables.all[table].is_paged);
    let (paged, mut floating): (Vec<usize>, Vec<usize>) = homes.keys().copied().partition(is_paged);
    let mut layout = Layout::default();
    let put = |layout: &mut Layout, home: usize, at: i32| {
        layout.places.insert(home, at);
        runs(&homes[&home])
            .iter()
            .for_each(|run| layout.taken.add((at + run.start) as u32..(at + run.end) as u32));
    };

    // A table with a long gap has room for the code in it.
    let gapped = floating
        .extract_if(.., |home| runs(&homes[home]).len() > 1 && graph.repertoire.cpu == Cpu::M6809);
    for home in Vec::from_iter(gapped) {
        let at = layout.first_fit(&runs(&homes[&home]), 1, &|_| true);
        put(&mut layout, home, at);
    }
    for chain in chains(&paged, main)? {
        let spans = chain.iter().zip(0..).flat_map(|(home, page)| {
            runs(&homes[home])
                .into_iter()
                .map(move |run| run.start + page * PAGE..run.end + page * PAGE)
        });
        let at = layout.first_fit(&Vec::from_iter(spans), PAGE, &|_| true);
        chain.iter().zip(0..).for_each(|(&home, page)| put(&mut layout, home, at + page * PAGE));
    }
    let whole = 0..code.size as i32;
    let at = layout.first_fit(&[whole], 1, &|_| true) as u32;
    layout.taken.add(at..at + code.size);
    let mut blocks = vec![Block { at, ..code }];

    // The 68000 reaches only the start of a table from its code, and the 6502's must each fit in a page.
    let is_68000 = graph.repertoire.cpu == Cpu::M68000;
    floating.sort_by_key(|home| {
        runs(&homes[home]).iter().map(|run| run.len() as i32).sum::<i32>()
            * if is_68000 { 1 } else { -1 }
    });
    for home in floating {
        let reads = Vec::from_iter(fetches.iter().filter(|it| {
            it.mode.minds_pages
                && it.table.is_some_and(|table| graph.tables.all[table].home == home)
        }));
        let is_quick = |at: i32| reads.iter().all(|fetch| !crosses(graph, fetch, at));
        let at = layout.first_fit(&runs(&homes[&home]), if is_68000 { 2 } else { 1 }, &is_quick);
        put(&mut layout, home, at);
    }

    let Layout { taken, places } = layout;
    names.places = places;
    for (&home, entries) in homes {
        blocks.extend(blocks_of(graph, names, home, entries));
    }
    let is_near_map = fetches.iter().any(|it| it.mode.offset == Offset::Near && it.table.is_none());
    let origin = site.room_for(taken.last()?.end, is_near_map)?;
    blocks.iter_mut().for_each(|block| block.at += origin);
    blocks.sort_by_key(|block| block.at);
    Some((origin, blocks))
}

/// Whether some read of a table at this address would carry into the next page.
fn crosses(graph: &Graph, fetch: &Fetch, at: i32) -> bool {
    let last = fetch
        .table
        .and_then(|table| graph.tables.all[table].entries.keys().last().copied())
        .unwrap_or(0);
    fetch.offsets.iter().any(|offset| {
        (at + offset.number as i32 - STAND_IN as i32).div_euclid(PAGE)
            != (at + last).div_euclid(PAGE)
    })
}

/// The homes in runs that must lie on neighbouring pages. None if that cannot be.
fn chains(paged: &[usize], main: &Schedule) -> Option<Vec<Vec<usize>>> {
    let mut chains = Vec::from_iter(paged.iter().map(|&home| vec![home]));
    for [first, second] in main.lines.iter().filter_map(|line| line.turn) {
        if !chains.iter().any(|chain| chain.windows(2).any(|pair| pair == [first, second])) {
            let tail = chains.remove(chains.iter().position(|chain| chain[0] == second)?);
            chains.iter_mut().find(|chain| chain.last() == Some(&first))?.extend(tail);
        }
    }
    Some(chains)
}

impl Layout {
    /// The lowest address for some runs. Where `is_good` takes none within a few pages, any will do.
    fn first_fit(&self, runs: &[Range<i32>], step: i32, is_good: &dyn Fn(i32) -> bool) -> i32 {
        let is_free = |&at: &i32| {
            runs.iter().all(|run| {
                at + run.start >= 0
                    && !self.taken.meets((at + run.start) as u32..(at + run.end) as u32)
            })
        };
        let lowest = (-runs.first().map_or(0, |run| run.start)).div_euclid(step);
        let mut free = (lowest..).map(|count| count * step).filter(is_free);
        free.clone()
            .take(2 * PAGE as usize)
            .find(|&at| is_good(at))
            .or_else(|| free.next())
            .unwrap_or(0)
    }
}

/// One for each run of a home's entries.
fn blocks_of(
    graph: &Graph,
    names: &Names,
    home: usize,
    entries: &BTreeMap<i32, (Entry, usize)>,
) -> Vec<Block> {
    let (mut blocks, mut said) = (Vec::new(), Vec::new());
    for run in runs(entries) {
        let (mut texts, mut next) = (Vec::new(), run.start);
        for (&position, &(entry, table)) in entries.range(run.clone()) {
            let (width, hole) = (usize::from(entry.width), (position - next) as usize);
            let unit = if hole.is_multiple_of(width) { width } else { 1 };
            (0..hole / unit).for_each(|_| push_item(&mut texts, unit, "0".into()));
            let meaning = &graph.tables.all[table].meaning;
            let (is_first, is_known) = (said.is_empty(), said.contains(&meaning));
            if !is_known || texts.is_empty() {
                texts.push(Text::Comment(
                    [meaning.as_str(), if is_known { ", continued." } else { "." }].concat(),
                ));
                said.push(meaning);
            }
            texts.extend(
                is_first.then(|| Text::Line([&names.homes[&home].0, ":"].concat(), String::new())),
            );
            push_item(&mut texts, width, names.entry(graph, entry));
            next = position + width as i32;
        }
        blocks.push(Block {
            at: (names.places[&home] + run.start) as u32,
            size: run.len() as u32,
            texts,
        });
    }
    blocks
}

fn push_item(texts: &mut Vec<Text>, size: usize, item: String) {
    match texts.last_mut() {
        Some(Text::Data { width, items }) if *width == size => items.push(item),
        _ => texts.push(Text::Data { width: size, items: vec![item] }),
    }
}

//! Tables, and the homes in which several of them can lie under one label.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Base;

/// Entries further apart than this are separate runs, and the bytes between them are free for other use.
const WIDEST_HOLE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub whole: Base,
    /// The bytes of the whole that it holds: the first, and how many.
    pub first: u8,
    pub width: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub home: usize,
    /// By their distance from the home's address.
    pub entries: BTreeMap<i32, Entry>,
    /// The home's address must be that of a page.
    pub is_paged: bool,
    /// What the entries are.
    pub meaning: String,
}

/// The entries of each home, with the table that each came from.
pub type Homes = BTreeMap<usize, BTreeMap<i32, (Entry, usize)>>;

#[derive(Default)]
pub struct Tables {
    pub all: Vec<Table>,
    /// The label that each home would like.
    pub labels: Vec<String>,
    homes: FxHashMap<String, usize>,
    known: FxHashMap<Table, usize>,
    sizes: FxHashMap<Vec<usize>, Option<u32>>,
}

impl Tables {
    /// Tables with the same key share their home.
    pub fn home(&mut self, key: String, label: &str) -> usize {
        *self.homes.entry(key).or_insert_with(|| {
            self.labels.push(label.into());
            self.labels.len() - 1
        })
    }

    pub fn add(&mut self, table: Table) -> usize {
        *self.known.entry(table).or_insert_with_key(|table| {
            self.all.push(table.clone());
            self.all.len() - 1
        })
    }

    /// None if two entries clash.
    pub fn merged(&self, tables: &[usize]) -> Option<Homes> {
        let mut homes = Homes::new();
        for &table in tables {
            let home = homes.entry(self.all[table].home).or_default();
            for (&at, &entry) in &self.all[table].entries {
                (home.entry(at).or_insert((entry, table)).0 == entry).then_some(())?;
            }
        }
        Some(homes)
    }

    pub fn bytes(&mut self, mut tables: Vec<usize>) -> Option<u32> {
        tables.sort_by_key(|&table| (self.all[table].home, table));
        tables.dedup();
        let homes: Vec<Vec<usize>> =
            tables.chunk_by(|&a, &b| self.all[a].home == self.all[b].home).map(Vec::from).collect();
        let mut total = 0;
        for home in homes {
            if !self.sizes.contains_key(&home) {
                let entries = self.merged(&home).and_then(|mut homes| homes.pop_first());
                let size = entries
                    .map(|(_, entries)| runs(&entries).iter().map(|run| run.len() as u32).sum());
                self.sizes.insert(home.clone(), size);
            }
            total += self.sizes[&home]?;
        }
        Some(total)
    }
}

/// The bytes that a home's entries take, with the small holes between them.
pub fn runs(entries: &BTreeMap<i32, (Entry, usize)>) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for (&at, (entry, _)) in entries {
        let end = at + i32::from(entry.width);
        match runs.last_mut() {
            Some(run) if at - run.end <= WIDEST_HOLE => run.end = end,
            _ => runs.push(at..end),
        }
    }
    runs
}

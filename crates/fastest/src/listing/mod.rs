//! A scheduled routine as assembly that people can read, in any dialect.

mod code;
mod comments;
mod names;
mod place;
mod syntax;
mod write;

use cpu::Cpu;
use scene::Convention;

use crate::call::Call;
use crate::graph::Graph;
use crate::repertoire::Usage;
use crate::schedule::{Line, Schedule, slots_in};
use crate::site::Site;
use names::Names;
pub use names::hex;
pub use syntax::Syntax;
pub use write::{Form, GAP, Level, listed};

#[derive(Clone, Debug)]
enum Text {
    /// In the spelling of [`Syntax`], with its comment.
    Line(String, String),
    Comment(String),
    Data {
        width: usize,
        items: Vec<String>,
    },
}

/// Code or tables at one address.
#[derive(Clone, Debug)]
struct Block {
    at: u32,
    size: u32,
    texts: Vec<Text>,
}

/// A byte of page 0 that must hold a constant.
#[derive(Clone, Debug)]
struct Preset {
    name: String,
    address: u32,
    value: String,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub cpu: Cpu,
    /// With no `setup`, which depends on how the listing is written.
    pub convention: Convention,
    /// Of code, tables and presets.
    pub bytes: u32,
    /// The bytes between its blocks that count as its own.
    pub holes: u32,
    /// The registers and variables that it may change.
    changes: Vec<String>,
    /// Each with its value and a comment.
    symbols: Vec<[String; 3]>,
    presets: Vec<Preset>,
    origin: u32,
    /// In the order of their addresses.
    blocks: Vec<Block>,
}

/// A routine, and its other end for a cell outside the level.
pub struct Routine<'a> {
    pub main: &'a Schedule,
    pub refusal: &'a Schedule,
    /// What goes before it, and before each return.
    pub saves: &'a [Line],
    pub restores: &'a [Line],
    /// The slots that it leaves as they were.
    pub kept: u64,
    /// The register of each argument that the search chose one for.
    pub chosen: [Option<String>; 2],
    /// Which arm of a fork in two is branched to.
    pub taken: usize,
}

impl Listing {
    /// None if its tables cannot lie as it needs them to.
    pub fn new(graph: &Graph, routine: &Routine, call: &Call, site: &Site) -> Option<Listing> {
        let lines = || routine.main.lines.iter().chain(&routine.refusal.lines);
        let steps = Vec::from_iter(lines().filter_map(|line| line.fetch));
        let tables = graph.tables_of(&steps);
        let homes = graph.tables.merged(&tables)?;
        let mut names = Names::new(graph, call, &homes, routine.main);
        let code = code::write(graph, &names, routine);
        let (origin, blocks) = place::lay_out(graph, &mut names, routine.main, code, &homes, site)?;

        let all = &graph.repertoire;
        let written = lines().fold(0, |slots, line| slots | all.forms[line.form].writes);
        let mut presets = Vec::new();
        for &(slot, value) in &routine.main.needs {
            if let Some(variable) = all.variable(slot).filter(|it| it.usage == Usage::Constant) {
                let value = names.constant(graph, &[value], false);
                presets.push(Preset {
                    name: variable.name.clone(),
                    address: variable.address,
                    value,
                });
            }
        }
        let touched = routine.main.needs.iter().fold(written, |slots, need| slots | 1 << need.0);
        let used = Vec::from_iter(slots_in(touched).filter_map(|slot| all.variable(slot as u8)));
        let mut symbols = call.symbols(site, &used);
        let kind = if origin & 0xFF == 0 && blocks.len() > 1 {
            "the page where this goes"
        } else {
            "where this goes"
        };
        symbols.insert(1, [names::ORIGIN.into(), hex(origin), kind.into()]);
        symbols.extend(names.symbols(graph, site, &blocks));
        let size = blocks.iter().map(|block| block.size).sum::<u32>();
        let gaps = blocks.last().map_or(0, |last| last.at + last.size) - blocks[0].at - size;
        // Between pages there is room for other things, but a gap inside a table is only a hole.
        let holes = if matches!(all.cpu, Cpu::M6809 | Cpu::M68000) { gaps } else { 0 };
        Some(Listing {
            cpu: all.cpu,
            convention: call.convention_with(&routine.chosen),
            bytes: size + holes + presets.len() as u32,
            holes,
            origin,
            changes: comments::changed(graph, written & !routine.kept),
            symbols,
            presets,
            blocks,
        })
    }
}

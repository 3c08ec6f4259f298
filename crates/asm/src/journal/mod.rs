//! What each statement of a guest rests on, so that errors which its host never meets can be
//! skipped. `entry` sums a statement up, and `needs` draws the conclusions.

mod entry;
mod needs;

use std::ops::Range;

use crate::assembler::Assembler;
use crate::names::NameId;
use crate::output::Area;

/// A statement that is skipped for an error, its own or another's.
#[derive(Clone, Debug)]
pub struct Hole {
    /// Tells the statement from all others, for [`crate::Guest::stretches`].
    pub statement: u32,
    /// Where its bytes are, which are no more than a guess.
    pub addresses: Range<u32>,
    /// Its length is a guess too, and with it the addresses that follow.
    pub moves_others: bool,
    /// Its cause, among the program's skipped errors.
    pub error: usize,
}

/// A label of data that the roots need, which lies after a gap and so has no certain address.
#[derive(Clone, Debug)]
pub struct Adrift {
    pub name: String,
    pub address: u32,
    /// The nearest gap before it, among the holes.
    pub hole: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
enum Role {
    /// It takes no room, and what follows runs whatever it says.
    #[default]
    Remark,
    /// It decides which statements are assembled.
    Block,
    Instruction,
    /// An instruction after which the next one does not run.
    Departure,
    Data,
}

/// Something that a statement rests on.
#[derive(Clone, Copy)]
enum Link {
    Entry(usize),
    /// A label, or a symbol that is defined further on.
    Symbol(usize),
}

/// One statement.
#[derive(Clone, Default)]
struct Entry {
    role: Role,
    area: Area,
    addresses: Range<u32>,
    links: Range<usize>,
    errors: Range<usize>,
    has_label: bool,
    is_assignment: bool,
    /// The source itself says that something is wrong, and not for lack of a value.
    is_objection: bool,
    /// It gives an address of its own, which nothing before it moves.
    is_anchor: bool,
    /// It has an error, or rests on a value that is a guess.
    is_broken: bool,
    /// Its length is not known.
    is_gap: bool,
    moves_others: bool,
}

#[derive(Clone, Copy, Default)]
struct Definition {
    entry: usize,
    is_label: bool,
}

/// The assembler's counters at the start of a statement.
#[derive(Clone, Copy)]
struct Start {
    position: usize,
    lines: usize,
    forms: usize,
}

/// Starts afresh in each pass, and stays empty unless the guest has roots.
#[derive(Default)]
pub struct Journal {
    entries: Vec<Entry>,
    /// The statement being read. It also gets the links and errors that come between statements.
    next: Entry,
    start: Option<Start>,
    links: Vec<Link>,
    /// For each symbol.
    definitions: Vec<Definition>,
    /// For each name in any case, the last broken statement that may define or assign it.
    suspects: Vec<Option<usize>>,
    /// The includes of source that is missing, which may define any name.
    lost_sources: Vec<usize>,
    /// For each condition, loop, call or file that is open, the statement that opened it.
    blocks: Vec<usize>,
    /// The last statement that moved the counter of `rs` and its kin.
    field: Option<usize>,
    /// The name of the last struct, whose size a broken member spoils.
    shape: Option<NameId>,
    /// Broken statements that bear on later ones: an origin, a setting, a condition whose lines
    /// ran as if it were not there, and a directive that may have given characters other codes.
    origin: Option<usize>,
    setting: Option<usize>,
    condition: Option<usize>,
    encoding: Option<usize>,
}

impl Journal {
    /// Where the errors of the statement being read start.
    pub fn first_error(&self) -> usize {
        self.next.errors.start
    }

    fn suspect(&self, name: NameId) -> Option<usize> {
        *self.suspects.get(name as usize)?
    }

    /// The statement being read may define or assign this name.
    fn accuse(&mut self, name: NameId) {
        self.suspects.resize(self.suspects.len().max(name as usize + 1), None);
        self.suspects[name as usize] = Some(self.entries.len());
    }

    fn rest_on(&mut self, other: usize) {
        self.next.is_broken |= self.entries.get(other).is_some_and(|other| other.is_broken);
        self.links.push(Link::Entry(other));
    }
}

impl Assembler<'_> {
    pub fn keeps_journal(&self) -> bool {
        extent::if_general(self.guest).is_some_and(|guest| guest.roots.is_some())
    }

    /// Comes before each statement. One that runs others, as a macro call does, ends at the first.
    pub fn open_entry(&mut self) {
        self.close_entry(false);
        let (here, journal) = (self.here(), &mut self.journal);
        (journal.next.addresses, journal.next.area) = (here..here, self.output.area);
        let (lines, forms) = (self.output.lines.len(), self.forms_chosen);
        journal.start = Some(Start { position: self.position, lines, forms });
        journal.blocks.resize(self.depth as usize, journal.entries.len().saturating_sub(1));
        if let Some(&block) = journal.blocks.last() {
            journal.rest_on(block);
        }
        // A member of a struct or an enum follows from the one before it.
        if self.records.is_open() {
            journal.rest_on(journal.entries.len().saturating_sub(1));
        }
    }

    pub fn record_definition(&mut self, symbol: usize, value: Option<i32>, is_label: bool) {
        let is_label = is_label || value == Some(self.here() as i32);
        let journal = &mut self.journal;
        if symbol < self.options.symbols.len() {
            return;
        }
        journal.next.has_label |= is_label;
        journal.next.is_assignment |= !is_label;
        if journal.definitions.len() <= symbol {
            journal.definitions.resize(symbol + 1, Definition::default());
        }
        journal.definitions[symbol] = Definition { entry: journal.entries.len(), is_label };
    }

    pub fn record_use(&mut self, symbol: usize, has_value: bool) {
        let journal = &mut self.journal;
        journal.next.is_broken |= !has_value;
        match journal.definitions.get(symbol) {
            _ if symbol < self.options.symbols.len() => {}
            Some(&Definition { entry, is_label: false }) => journal.rest_on(entry),
            _ => journal.links.push(Link::Symbol(symbol)),
        }
    }
}

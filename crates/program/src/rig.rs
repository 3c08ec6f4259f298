//! A computer with code and a level in it, and what is known of where things are.

use std::ops::Range;
use std::rc::Rc;

use cpu::Cpu;
use machine::{Computer, Machine};
use scene::Strategy;
use tilemap::{Map, Routine, Stored};

use crate::{Changes, Context, Problem, Unit, UnitKind};

/// A line of source, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub unit: UnitKind,
    pub line: u32,
}

/// No access is watched, and RAM that nothing filled is zero.
#[derive(Clone)]
pub struct Rig {
    pub machine: &'static Machine,
    /// It has the machine's own core, in flat RAM too.
    pub computer: Computer,
    /// Whether its memory is flat RAM, and not the machine's.
    pub is_flat: bool,
    /// All that is mapped.
    pub memory: Vec<Range<u32>>,
    /// The diagnostic, our routines and the user's, as far as there are any.
    pub units: Vec<Rc<Unit>>,
    /// In the order of [`Routine::ALL`]. Zeros for a convention with an entry.
    pub entries: [u32; 4],
    /// The routines that are the user's.
    pub supplied: Vec<Routine>,
    /// None for a convention with an entry.
    pub context: Option<Context>,
    /// The reference.
    pub level: Map,
    pub stored: Stored,
    /// The stored bytes, without the guard.
    pub map: Range<u32>,
    /// The buffer that a room is unpacked into. Empty without rooms.
    pub room: Range<u32>,
    pub is_in_rom: bool,
    pub changes: Option<Changes>,
    pub properties: Range<u32>,
    /// The RAM kept for the stack, with mirrors resolved.
    pub stack: Range<u32>,
    /// That of an empty stack.
    pub stack_pointer: u32,
    /// An address that is neither code nor level.
    pub return_to: u32,
    /// The memory that holds known values, apart from the map.
    pub filled: Vec<Range<u32>>,
    /// Where the routines may write, apart from the context, the stack and the cell.
    pub variables: Vec<Range<u32>>,
    /// Routines to call once before all others. A diagnostic calls them itself.
    pub first_calls: Vec<u32>,
    /// The 6809's DP, if the source declares one.
    pub direct_page: Option<u8>,
    /// The one that runs. None for routines that are generated from the layout, and with an entry.
    pub strategy: Option<Strategy>,
    /// What was asked for but does not apply, and what was done otherwise than usual.
    pub notes: Vec<String>,
    /// "RAM" or "ROM", where the machine has too little.
    pub short_of: Option<&'static str>,
    /// With one, the machine is just after reset. Without, it is ready for single calls, and the
    /// error says why if one was wanted.
    pub diagnostic: Result<Diagnostic, String>,
    /// What the source is given.
    pub(crate) predefined: Vec<(String, u32)>,
}

/// The program that makes a run's calls, from the machine's entry.
#[derive(Clone)]
pub struct Diagnostic {
    pub results: u32,
    /// The loop that it ends in.
    pub finished: u32,
    pub exit_tile: u8,
    /// As the CPU sees it.
    pub rom: Rc<[u8]>,
}

impl Rig {
    pub fn cpu(&self) -> Cpu {
        self.machine.cpu
    }

    pub fn user(&self) -> Option<&Unit> {
        extent::if_general(self.unit(UnitKind::User))
    }

    pub fn unit(&self, kind: UnitKind) -> Option<&Unit> {
        self.units.iter().map(Rc::as_ref).find(|unit| unit.kind == kind)
    }

    /// A symbol of the source's, or else one that is predefined for it.
    pub fn symbol(&self, name: &str) -> Option<u32> {
        let program = self.user().map(|unit| &unit.program);
        let is_own = program.is_some_and(|program| program.symbols().any(|own| own.0 == name));
        let given = |is_it: &dyn Fn(&str) -> bool| {
            self.predefined.iter().find(|given| is_it(&given.0)).map(|given| given.1)
        };
        given(&|given| given == name && !is_own)
            .or_else(|| program?.symbol(name))
            .or_else(|| given(&|given| given.eq_ignore_ascii_case(name)))
    }

    /// What a cell's offset counts from: the map, or the buffer of a room.
    #[inline]
    pub fn cells_at(&self) -> u32 {
        if self.room.is_empty() { self.map.start } else { self.room.start }
    }

    /// The map or, for an overlay, the list of changes that is written in its place.
    pub fn changeable(&self) -> Range<u32> {
        self.changes.map_or(self.map.clone(), |changes| changes.range())
    }

    /// Whether the map is in ROM, with no list of changes beside it.
    pub fn is_read_only(&self) -> bool {
        self.is_in_rom && self.changes.is_none()
    }

    /// What may be run: the units, with any data among their instructions.
    pub fn code(&self) -> impl Iterator<Item = Range<u32>> {
        self.units.iter().flat_map(|unit| unit.segments())
    }

    pub fn is_code(&self, address: u32) -> bool {
        self.code().any(|range| range.contains(&address))
    }

    /// The line that an address was assembled from.
    pub fn place(&self, address: u32) -> Option<Place> {
        self.units.iter().find_map(|unit| {
            let mut lines = unit.program.lines.iter();
            let line = lines.find(|line| address.wrapping_sub(line.address) < line.length)?;
            Some(Place { unit: unit.kind, line: line.number })
        })
    }

    /// Empty unless our routines have one, which they end with.
    pub fn row_table(&self) -> Range<u32> {
        let table = |unit: &Unit| {
            Some(unit.program.symbol("rows").or(unit.program.symbol("rows_low"))?..unit.end())
        };
        let ours = self.unit(UnitKind::Routines).filter(|_| self.strategy.is_some());
        ours.and_then(table).unwrap_or(0..0)
    }

    /// The file that another emulator loads.
    pub fn image(&self) -> Result<Vec<u8>, Problem> {
        match &self.diagnostic {
            Ok(diagnostic) => Ok(self.machine.image(&diagnostic.rom)),
            Err(reason) => Err(reason.clone().into()),
        }
    }
}

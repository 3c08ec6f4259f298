//! Joins a user's routines with those of ours that they leave out.

use std::rc::Rc;

use asm::Predefined;
use tilemap::Routine;

use crate::job::{Addresses, Job};
use crate::unit::symbol;
use crate::{Problem, RESET, Unit, UnitKind, text};

/// All four routines, assembled end to end.
pub struct Linked {
    /// Ours, then the user's if there is one.
    pub units: Vec<Rc<Unit>>,
    /// In the order of [`Routine::ALL`].
    pub entries: [u32; 4],
}

impl Linked {
    pub fn end(&self) -> u32 {
        self.units.iter().map(|unit| unit.end()).max().unwrap_or(0)
    }

    pub fn user(&self) -> Option<&Unit> {
        extent::if_general(self.units.last())
            .map(Rc::as_ref)
            .filter(|unit| unit.kind == UnitKind::User)
    }

    pub fn first_calls(&self, job: &Job) -> Vec<u32> {
        let uses_ours = job.source().is_none_or(|source| source.uses.routines);
        let units = self.units.iter().filter(|_| uses_ours && job.stored.buffer_size() > 0);
        units.filter_map(|unit| unit.program.symbol(RESET)).collect()
    }
}

type Assemble<'a> = &'a dyn Fn(Addresses, [u32; 4]) -> Result<Rc<Unit>, Problem>;

pub fn link(job: &Job, at: Addresses) -> Result<Linked, Problem> {
    let theirs = |at, entries| match job.source() {
        Some(source) => source.assemble(job.level, &job.stored, at, entries),
        None => Err(Problem::default()),
    };
    link_with(job, at, &theirs)
}

/// `theirs` assembles the source, given the addresses and the entries.
pub fn link_with(job: &Job, at: Addresses, theirs: Assemble) -> Result<Linked, Problem> {
    if job.source().is_some_and(|source| !source.uses.routines) {
        return Ok(Linked { units: vec![theirs(at, [at.origin; 4])?], entries: [at.origin; 4] });
    }
    let listing = text::routines(job, at, &job.omitted())?;
    let assemble_ours = |entries| {
        let symbols = entry_symbols(entries);
        let assemble =
            || Unit::ours(UnitKind::Routines, listing.clone(), job.cpu, at.origin, &symbols);
        job.subject.recent.unit(&listing.text, at.origin, &symbols, &|_, _| true, &assemble)
    };

    let mut ours = assemble_ours([at.origin; 4])?;
    let mut entries = entries_of(&ours, [at.origin; 4]);
    let Some(source) = job.source() else { return Ok(Linked { units: vec![ours], entries }) };

    let origin = ours.end().max(at.origin).next_multiple_of(2);
    let user = theirs(Addresses { origin, ..at }, entries)?;
    entries = entries_of(&user, entries);
    // Our tile_pixel8 ends in a jump to their tile_get, of one size wherever that is.
    if source.supplies.contains(&Routine::Get) && !source.supplies.contains(&Routine::Pixel) {
        ours = assemble_ours(entries)?;
    }
    Ok(Linked { units: vec![ours, user], entries })
}

fn entries_of(unit: &Unit, others: [u32; 4]) -> [u32; 4] {
    Routine::ALL
        .map(|routine| unit.program.symbol(routine.label()).unwrap_or(others[routine as usize]))
}

pub fn entry_symbols(entries: [u32; 4]) -> Vec<Predefined<'static>> {
    Routine::ALL.iter().map(|&routine| symbol(routine.label(), entries[routine as usize])).collect()
}

//! Makes sure that a routine's answers do not rest on lines that were skipped for their errors.
//!
//! Such a line's bytes are a guess, and often its length too, which moves all that follows. Most
//! routines work wherever they and their tables lie. So the routine is called with those lines at
//! several lengths, among them one that puts each table across the end of a page. It must never
//! meet such a line, and it must give the same answers each time.

use std::rc::Rc;

use program::{Problem, Subject, Unit};
use tilemap::{Cell, Query, Routine};

use crate::{Bench, Call};

/// A larger level is sampled, with a cell in each row and in each column.
const MOST_CELLS: usize = 4096;
/// Each takes several assemblies of the whole source.
const MOST_TABLES: usize = 32;
/// Instructions for each placing. It ends the calls of a routine that runs away.
const PATIENCE: u64 = 2_000_000;
/// The last places in a page for a table that is not aligned, and for some that are.
const PAGE_ENDS: [u32; 4] = [0xFF, 0xFC, 0xF0, 0xC0];

/// Refuses a source whose skipped lines matter after all.
pub fn vetted(subject: Subject) -> Result<Subject, Problem> {
    if subject.skips_lines() {
        vet(&subject)?;
    }
    Ok(subject)
}

/// What must be the same wherever things lie: the offset that was read or, with none, the answer.
type Gist = Result<u32, (u8, u8)>;

/// The source as it was assembled, and what each call gave.
type Answers = (Rc<Unit>, Vec<Gist>);

fn vet(subject: &Subject) -> Result<(), Problem> {
    // A level that does not fit, or a bad convention, is for the caller to report.
    let Some((unit, usual)) = answers(subject)? else { return Ok(()) };
    let asm::Footprint { holes, adrift, .. } = &unit.program.footprint;
    let agrees = |stretches| {
        let Ok(other) = subject.stretched(stretches) else { return Ok(None) };
        let is_same = |(_, other): &Answers| other.iter().zip(&usual).all(|(a, b)| a == b);
        answers(&other).map(|other| other.filter(is_same).map(|(unit, _)| unit))
    };
    let refusal = |hole: usize, moved: &[&str]| {
        let reason = [
            "It moves ",
            &moved.concat(),
            ", and the routine's answers depend on where that lies.",
        ];
        Problem::of_skipped(&unit.program, &holes[hole], &reason.concat())
    };
    let blame = |table: &asm::Adrift| refusal(table.hole, &["`", &table.name, "`"]);

    let Some(first) = holes.iter().position(|hole| hole.moves_others) else { return Ok(()) };
    let gaps = holes.iter().filter(|hole| hole.moves_others);
    if agrees(gaps.map(|hole| (hole.statement, 2)).collect())?.is_none() {
        return Err(adrift.first().map_or_else(|| refusal(first, &["what follows"]), blame));
    }

    // The 68000 has no pages to cross, and the others' fast RAM is a single page.
    let has_pages = subject.cpu() != cpu::Cpu::M68000;
    let tables = adrift.iter().filter(|it| has_pages && (0x100..0xFF00).contains(&it.address));
    if let Some(table) = tables.clone().nth(MOST_TABLES) {
        let reason = "It moves the routine's data, which has more than the limit of 32 labels.";
        return Err(Problem::of_skipped(&unit.program, &holes[table.hole], reason));
    }
    for table in tables {
        for end in PAGE_ENDS {
            let stretch = (holes[table.hole].statement, end.wrapping_sub(table.address) & 0xFF);
            let other = agrees(vec![stretch]).ok().flatten().ok_or_else(|| blame(table))?;
            let mut moved = other.program.footprint.adrift.iter();
            if moved.all(|it| it.name != table.name || it.address & 0xFF == end) {
                break;
            }
        }
    }
    Ok(())
}

/// Fails if a call meets a skipped line.
fn answers(subject: &Subject) -> Result<Option<Answers>, Problem> {
    let Ok(rig) = subject.flat_own().map(Rc::new) else { return Ok(None) };
    let Some(unit) = rig.units.last() else { return Ok(None) };
    let Ok(mut bench) = Bench::strict(rig.clone(), subject.convention()) else { return Ok(None) };
    let program = &unit.program;
    let (holes, level) = (&program.footprint.holes, &rig.level);
    let mut guessed = machine::Ranges::default();
    holes.iter().for_each(|hole| guessed.add(hole.addresses.clone()));
    guessed.remove(rig.map.clone());

    let routines =
        if bench.is_lookup() { &[bench.callings[0].routine] } else { subject.supplied() };
    let mut gists = Vec::new();
    for number in 0..level.bytes.len().min(MOST_CELLS) {
        let cell = match level.bytes.len() <= MOST_CELLS {
            true => Cell::at(number, level.width),
            false => Cell::new(number as u16 % level.width, number as u16 % level.height),
        };
        for &routine in routines {
            let tile = if routine == Routine::Property {
                (number % level.properties.len()) as u8
            } else {
                0
            };
            bench.rewind();
            bench.trail = Some(Vec::new());
            let query = Query { tile, ..level.query(routine, cell, number as u16) };
            let Call { address, answer, .. } = bench.ask(query, 0).call;
            let run = bench.trail.iter().flatten().map(|executed| executed.address());
            // To take a skipped line for a cell is wrong whatever its bytes are.
            let read = bench.runner.trace().reads.iter().map(|touch| touch.address);
            let read = read.filter(|&at| Some(at) != address);
            let wild = bench.outcome.stop.and_then(|stop| match stop.reason {
                runner::StopReason::Wild { target } => Some(target),
                _ => None,
            });
            let met = run.chain(read).chain(wild).find(|&at| guessed.meets(at..at + 1));
            if let Some(hole) =
                met.and_then(|at| holes.iter().find(|it| it.addresses.contains(&at)))
            {
                return Err(Problem::of_skipped(program, hole, "The routine runs or reads it."));
            }
            let offset = address.map(|at| at.wrapping_sub(rig.cells_at()));
            gists.push(offset.ok_or((answer.valid, answer.value)));
        }
        if bench.work > PATIENCE {
            break;
        }
    }
    Ok(Some((unit.clone(), gists)))
}

//! A lookup with a convention of its own, in flat RAM. Its code and tables stay where the source
//! puts them, and everything of ours keeps out of the way.

use std::ops::Range;
use std::rc::Rc;

use asm::Program;
use cpu::Cpu;
use machine::Ranges;
use tilemap::{Cell, Form};

use super::flat::{CODE_MARGIN, PAGE, Space, no_room, usual_addresses};
use super::load::Placed;
use super::note_on_chip;
use super::ram::check_parity;
use crate::job::{Addresses, Job, Use};
use crate::link::{Linked, link_with};
use crate::notes::notes;
use crate::source::{Meaning, OwnData, Reading, Source, data_at, emitted, grid_size};
use crate::text::address;
use crate::{Problem, Rig, Subject};

const NO_BLOCKS: &str = "The source never names BLOCKS, which is where the level's table of blocks \
                         is. If it has a table of its own, give that the label BLOCKS too.";

pub fn rig(subject: &Subject) -> Result<Rig, Problem> {
    let attempt = |source| {
        let job = Job::new(subject, &subject.level, Use::Check)?.with_source(source);
        place(job, source)
    };
    let source = subject.source.as_ref().ok_or_else(no_room)?;
    let first = attempt(source);
    if matches!(first, Ok(Some(_))) || source.reading.relocate {
        return first?.ok_or_else(no_room);
    }
    // Where its own origins leave the level no room, they give way.
    let moved = source.reading.survey_again(subject, true)?;
    attempt(&moved)?.ok_or_else(no_room)
}

/// The source's own data for the level, for the table of blocks and for the room buffer.
struct Own([Option<OwnData>; 3]);

impl Own {
    fn find(job: &Job, reading: &Reading, program: &Program) -> Own {
        let (grid, row) = (grid_size(&job.stored), row_size(job));
        let block = match job.stored.form {
            Form::Blocks { size: [width, height], .. } => u32::from(width) * u32::from(height),
            _ => 1,
        };
        let parts = [
            (Meaning::Map, [grid, row]),
            (Meaning::Blocks, [job.map_size() - grid, block]),
            (Meaning::Room, [job.stored.buffer_size(), row]),
        ];
        Own(parts.map(|(meaning, sizes)| OwnData::find(reading, program, meaning, sizes)))
    }

    fn ranges(&self) -> impl Iterator<Item = Range<u32>> {
        self.0.iter().flatten().map(|own| own.range.clone())
    }
}

/// How far apart rows are, or columns where those are the longer way apart.
fn row_size(job: &Job) -> u32 {
    let grid = &job.stored.arrangement;
    let next = [Cell::new(0, 1.min(grid.height - 1)), Cell::new(1.min(grid.width - 1), 0)];
    next.map(|cell| grid.spot(cell).offset).into_iter().fold(1, u32::max)
}

fn place(job: Job, source: &Source) -> Result<Option<Rig>, Problem> {
    let chosen = job.subject.map_at().map(|at| at & job.cpu.address_mask());
    check_parity(&job, chosen.unwrap_or(0))?;
    let (mut reading, mut at) = (source.reading.clone(), usual_addresses(job.cpu));
    let assemble = |reading: &Reading, at| {
        link_with(&job, at, &|at, entries| reading.assemble(job.level, &job.stored, at, entries))
    };

    // What has no origin of its own goes clear of what has, and of an address for the level.
    let (mut space, size) = (Space::new(&job), job.map_size());
    let wished = chosen.or(source.own_map);
    space.remove(wished.map_or(0..0, |at| at..at.saturating_add(size)));
    if place_unplaced(&job, source, &mut space, &mut at).is_none() {
        return Ok(None);
    }
    at.map = chosen.unwrap_or(at.map);
    let draft = assemble(&reading, at)?;
    let own = Own::find(&job, &reading, program(&draft));
    let own_context = |program: &Program| source.context.and_then(|_| program.symbol("TM"));
    at.context = own_context(program(&draft)).unwrap_or(at.context);

    let mut space =
        around(&job, source, &draft, at, own.ranges().chain(replaced_at(&job, &draft, chosen)));
    let mut notes = notes(&job);
    notes.extend(note_on_chip(job.subject));
    let [map, blocks, room] = &own.0;
    let borrowed = &program(&draft).footprint.borrowed;
    let unnamed = reading
        .name_of(Meaning::Blocks)
        .filter(|name| blocks.is_none() && !borrowed.iter().any(|own| own == name));
    notes.extend(unnamed.filter(|_| !source.uses.routines).map(|_| NO_BLOCKS.into()));
    let Some((stack, stack_pointer)) =
        place_level(&job, &mut space, &mut at, chosen, [map.as_ref(), room.as_ref()], &mut notes)
    else {
        return Ok(None);
    };
    let Some(properties) = space.0.take(at.origin, PAGE, PAGE) else { return Ok(None) };

    for (own, address) in
        [(map, at.map), (blocks, at.map + grid_size(&job.stored)), (room, at.room)]
    {
        if let Some(own) = own.as_ref().filter(|own| own.range.start != address) {
            own.give_way(&mut reading);
        }
    }
    let mut linked = assemble(&reading, at)?;
    // A moved label can change the size of an instruction, and so where the replaced data lies.
    let mut gone: Vec<_> = replaced_at(&job, &linked, chosen).into_iter().collect();
    for own in own.0.iter().flatten() {
        gone.push(own.range_in(program(&linked)));
    }
    let (level, last) = (at.map..at.map + size, linked.units.len() - 1);
    let user = &mut Rc::make_mut(&mut linked.units[last]).program;
    gone.into_iter().for_each(|range| user.cut(range));
    if emitted(user, None).meets(level.clone()) {
        return Ok(None);
    }
    user.cut(level.clone());

    // Describing the level must not overwrite it, nor any instruction.
    let mut fragile = emitted(user, Some(true));
    fragile.add(level);
    let context = own_context(user).unwrap_or(at.context);
    let is_safe = !fragile.meets(job.context.at(context).range());
    let context = (has_context(source) && is_safe).then_some(context);
    let machine = job.subject.machine;
    let placed = Placed { machine, at, linked, properties, stack, stack_pointer };
    Ok(Some(Rig { notes, ..placed.flat_rig(job, context) }))
}

fn has_context(source: &Source) -> bool {
    source.context.is_some() || source.uses.context || source.uses.routines
}

fn program(linked: &Linked) -> &Program {
    &linked.units[linked.units.len() - 1].program
}

fn place_unplaced(job: &Job, source: &Source, space: &mut Space, at: &mut Addresses) -> Option<()> {
    if let Some(context) = source.context {
        at.context = context;
        space.remove(job.context.at(context).range());
    } else if has_context(source) {
        at.context = space.take_fast(at.context, job.context.size())?;
    }
    space.take_variables(job, at)?;
    let size = source.memory.code.size + if source.uses.routines { CODE_MARGIN } else { 0 };
    at.origin = space.take(at.origin, PAGE, size)?;
    Some(())
}

/// The source's data at an address that the user chose for the level, which it knows as a number.
fn replaced_at(job: &Job, linked: &Linked, chosen: Option<u32>) -> Option<Range<u32>> {
    let chosen = chosen.filter(|_| job.source().is_some_and(|source| !source.uses.map));
    chosen.map(|at| data_at(program(linked), at, [job.map_size(), row_size(job)]))
}

/// The space that is left beside the code, and the data that is not `replaced`.
fn around(
    job: &Job,
    source: &Source,
    linked: &Linked,
    at: Addresses,
    replaced: impl Iterator<Item = Range<u32>>,
) -> (Space, Ranges) {
    let mut taken = Ranges::of(&program(linked).footprint.reserved);
    linked.units.iter().for_each(|unit| taken.add_all(&emitted(&unit.program, None)));
    replaced.for_each(|range| taken.remove(range));
    taken.add(at.variables..at.variables + job.variables);
    if has_context(source) {
        taken.add(job.context.at(at.context).range());
    }
    let mut space = Space::new(job);
    taken.iter().for_each(|range| space.remove(range.clone()));
    (space, taken)
}

/// Places the level and the room buffer, and then the stack, which it gives.
fn place_level(
    job: &Job,
    (space, taken): &mut (Space, Ranges),
    at: &mut Addresses,
    chosen: Option<u32>,
    own: [Option<&OwnData>; 2],
    notes: &mut Vec<String>,
) -> Option<(Range<u32>, u32)> {
    let (end, singles) = (job.cpu.address_mask() + 1, &job.source()?.memory.singles);
    let parts =
        [("level", job.map_size(), &mut at.map), ("room", job.stored.buffer_size(), &mut at.room)];
    for ((what, size, at), (own, chosen)) in
        parts.into_iter().zip([(own[0], chosen), (own[1], None)])
    {
        let is_free =
            |at: u32| at <= end - size.min(end) && size < end && !taken.meets(at..at + size);
        // Its own address is kept unless variables, or all of the 6502's stack, lie there too.
        let may_stay = |own: &Range<u32>| {
            let beyond = own.end.max(own.start + u32::from(own.start >= PAGE));
            let mut rest = space.clone();
            rest.remove(own.start..own.start + size);
            !singles.meets(beyond..own.start + size)
                && (own.start.is_multiple_of(2) || !job.needs_even_map())
                && (job.cpu != Cpu::Mos6502 || rest.take_stack().is_some())
        };
        *at = match (chosen, own.map(|own| &own.range)) {
            (Some(chosen), _) => Some(chosen).filter(|&at| is_free(at))?,
            (None, Some(own)) if is_free(own.start) && may_stay(own) => own.start,
            (None, Some(own)) => {
                let wish = own.start & (end - 1) & !u32::from(job.needs_even_map());
                let steps = [size.next_power_of_two().max(PAGE), PAGE, 2];
                let moved = steps.into_iter().find_map(|step| space.take(wish, step, size))?;
                let (from, to) = (address(own.start), address(moved));
                let cause = match own.start.saturating_add(size) > end {
                    true => " would pass the end of memory from ",
                    false => " would cover other code or data at ",
                };
                notes.push(["The ", what, cause, &from, ", so it is at ", &to, "."].concat());
                moved
            }
            // A spare byte lets a routine compare with the end of the map.
            (None, None) => space.take(*at, PAGE, size + u32::from(size > 0))?,
        };
        space.remove(*at..*at + size);
        taken.add(*at..*at + size);
    }
    space.take_stack()
}

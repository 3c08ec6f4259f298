//! A rig in the machine's own memory.
//!
//! From the machine's entry, the ROM holds the diagnostic in a slot of fixed size, a map that stays
//! in ROM, our routines, the user's, the property table, and what the diagnostic copies to RAM: the
//! level, or an empty list of changes. The map comes before the routines so that they know its address.

use std::rc::Rc;

use cpu::{Cpu, Region};
use machine::{Allotment, Machine, Needs, Ranges, VideoAccess};
use tilemap::CHECKS;

use super::flat::HIGH_RAM;
use super::load::{Placed, direct_page};
use super::ram::{check_parity, lay_out, longest_run, misplaced_map, short_of_ram};
use super::{Failure, Home, Shortage};
use crate::job::{Addresses, Job};
use crate::link::{Linked, entry_symbols, link};
use crate::notes::notes;
use crate::text::{self, address, scripted};
use crate::unit::symbol;
use crate::{Diagnostic, Problem, Rig, Unit, UnitKind};

pub struct Plan {
    pub at: Addresses,
    pub home: Home,
    machine: &'static Machine,
    has_diagnostic: bool,
    allotment: Allotment,
    linked: Linked,
    /// The property table's address in RAM, if it does not follow the code.
    table_at: Option<u32>,
}

fn is_scripted(job: &Job, home: Home) -> bool {
    let is_in_rom = extent::is_general() && home == Home::Rom;
    job.strategy().is_none() || is_in_rom && job.changes(0).is_none()
}

/// The most that the diagnostic takes. The 68000's grows with each address that needs 32 bits.
fn slot_size(job: &Job, home: Home) -> u32 {
    match is_scripted(job, home) {
        false => 768,
        true if job.cpu == Cpu::M68000 => 1536,
        true => 1024,
    }
}

/// What the routines keep in RAM, which the diagnostic copies there: the map or the list of changes.
fn copy_size(job: &Job, home: Home) -> u32 {
    if home == Home::Rom { job.changes_size() } else { job.map_size() }
}

pub fn plan(
    job: &Job,
    machine: &'static Machine,
    home: Home,
    has_diagnostic: bool,
) -> Result<Plan, Failure> {
    let (chosen, copy) =
        (job.subject.map_at().filter(|_| job.changes(0).is_none()), copy_size(job, home));
    check_parity(job, chosen.unwrap_or(0))?;
    let guarded = copy + u32::from(has_diagnostic && copy > 0);
    let cells = u32::from(job.level.width) * u32::from(job.level.height);
    let needs = Needs {
        context_size: job.context.size(),
        results_size: if has_diagnostic { cells + CHECKS as u32 } else { 0 },
        map_size: match home {
            Home::Video => 0,
            _ => guarded + (guarded & u32::from(job.needs_even_map())),
        },
        context_at: job.source().and_then(|source| source.context),
        map_at: chosen.filter(|_| home == Home::Ram),
    };
    let mut allotment = lay_out(job, machine, needs)?;
    let mut table_at = None;
    if extent::plays() && job.subject.changes_properties && !has_diagnostic {
        let (size, spare) = (job.level.properties.len() as u32, &mut allotment.spare);
        let short = short_of_ram(job, needs.map_size + size, needs.map_size + spare.longest());
        table_at = Some(spare.take_from(machine.results, 2, size).ok_or(short)?);
    }
    let mut at = beside(job, machine, &mut allotment)?;

    let mut rom = Ranges::default();
    let slot = if has_diagnostic { slot_size(job, home) } else { 0 };
    let (start, free) = (machine.entry + slot, machine.code_capacity());
    rom.add(start..machine.entry + free);
    let in_rom = if home == Home::Rom { job.map_size() } else { 0 };
    (at.origin, at.map) = (start, chosen.unwrap_or(if in_rom > 0 { start } else { allotment.map }));
    let has_room = match (home, &machine.video) {
        (Home::Video, Some(video)) => at.map + guarded <= video.addresses.end,
        _ => rom.holds(at.map, in_rom),
    };
    if !has_room && chosen.is_some() {
        return Err(misplaced_map(job, machine));
    }
    rom.remove(at.map..at.map + in_rom);

    let tail = job.level.properties.len() as u32 + if has_diagnostic { copy } else { 0 };
    let mut linked = link(job, at)?;
    let code = linked.end() - start;
    let needed = slot + in_rom.next_multiple_of(2) + code + tail;
    let shortage =
        || Failure::TooBig(Shortage { memory: "ROM", needed, free, level: job.map_size() });
    if job.source().is_some() && code > free {
        let name = machine.name;
        let message = format!(
            "The source is too big for the {name}: with our code it needs {code} bytes of ROM and {free} are free."
        );
        return Err(Problem::from(message).into());
    }
    at.origin =
        rom.clone().take_from(start, 2, code + tail).filter(|_| has_room).ok_or_else(shortage)?;
    if at.origin != start {
        linked = link(job, at)?;
    }
    if !rom.holds(at.origin, linked.end() - at.origin + tail) {
        return Err(shortage());
    }
    if let Some(source) = job.source() {
        let sections = [
            (at.free_ram, source.memory.ram.used),
            (at.free_zero_page, source.memory.zero_page.used),
        ];
        if let Some((_, size)) =
            sections.into_iter().find(|&(at, size)| !allotment.spare.holds(at, size))
        {
            return Err(short_of_ram(
                job,
                needs.map_size + needs.results_size + size,
                needs.map_size + needs.results_size + allotment.spare.longest().min(size - 1),
            ));
        }
    }
    Ok(Plan { at, home, machine, has_diagnostic, allotment, linked, table_at })
}

/// The addresses in RAM, with those that are taken from what the allotment left spare.
fn beside(job: &Job, machine: &Machine, allotment: &mut Allotment) -> Result<Addresses, Failure> {
    let (spare, buffer) = (&mut allotment.spare, job.stored.buffer_size());
    let (mut variables, mut room) = (Some(0), Some(0));
    let free = spare.longest();
    if job.variables > 0 {
        variables = match job.cpu {
            Cpu::Mos6502 => spare.take_highest(job.variables, 0x100),
            _ => spare.take_from(machine.context, 2, job.variables),
        };
    }
    if buffer > 0 {
        room = spare.take_from(machine.results, 2, buffer);
    }
    let short = || short_of_ram(job, job.variables + buffer, free);
    let zero_page = longest_run(spare, 0..0x100);
    Ok(Addresses {
        context: allotment.context,
        changes: allotment.map,
        variables: variables.ok_or_else(short)?,
        room: room.ok_or_else(short)?,
        free_ram: longest_run(spare, 0x100..u32::MAX).or(zero_page).unwrap_or(0),
        free_zero_page: zero_page.unwrap_or(if job.cpu == Cpu::Sm83 { HIGH_RAM } else { 0 }),
        ..Addresses::default()
    })
}

pub fn rig(job: Job, plan: Plan) -> Result<Rig, Problem> {
    let Plan { at, home, machine, has_diagnostic, .. } = plan;
    let (properties, table) = (plan.linked.end(), &job.level.properties);
    let table_at = plan.table_at.filter(|_| extent::plays());
    let caller = (has_diagnostic && extent::runs()).then(|| diagnostic(&job, &plan)).transpose()?;

    let mut code = Vec::new();
    let mut put = |address: u32, bytes: &[u8]| {
        let offset = (address - machine.entry) as usize;
        code.resize(code.len().max(offset + bytes.len()), 0);
        code[offset..][..bytes.len()].copy_from_slice(bytes);
    };
    for unit in caller.iter().chain(&plan.linked.units) {
        unit.program.segments().for_each(|(address, bytes)| put(address, bytes));
    }
    put(properties, table);
    if home == Home::Rom {
        put(at.map, &job.stored.bytes);
    } else if has_diagnostic {
        put(properties + table.len() as u32, &job.stored.bytes);
    }
    let rom = machine.rom_with(&code);

    let mut computer = machine.boot(&rom);
    let mut memory = [machine.ram, std::slice::from_ref(&machine.rom)].concat();
    if let (Home::Video, Some(video)) = (home, &machine.video) {
        computer.bus.map(video.addresses.clone(), Region::Ram);
        memory.push(video.addresses.clone());
    }
    let changes_itself = job.source().is_some_and(|source| source.memory.changes_itself);
    if let Some(user) = plan.linked.user().filter(|_| changes_itself) {
        computer.bus.map(user.range(), Region::Ram);
    }
    let (notes, exit_tile) = (notes(&job), job.subject.exit_tile());
    let Plan { allotment: Allotment { stack, stack_pointer, results, .. }, linked, .. } = plan;
    let properties = table_at.unwrap_or(properties);
    let placed = Placed { machine, at, linked, properties, stack, stack_pointer };
    let mut rig =
        Rig { notes, is_in_rom: home == Home::Rom, ..placed.rig(job, computer, Some(memory)) };
    if let Some(caller) = caller {
        let finished = caller.program.symbol("finished").unwrap_or(0);
        rig.diagnostic = Ok(Diagnostic { results, finished, exit_tile, rom: rom.into() });
        rig.first_calls.clear();
        rig.filled.push(caller.range());
        rig.units.insert(0, caller);
    } else if extent::plays() {
        rig.load();
    }
    Ok(rig)
}

fn diagnostic(job: &Job, plan: &Plan) -> Result<Rc<Unit>, Problem> {
    let &Plan { at, home, machine, ref allotment, ref linked, .. } = plan;
    let (properties, table) = (linked.end(), job.level.properties.len() as u32);
    let mut symbols = entry_symbols(linked.entries);
    symbols.extend([
        symbol("TM", at.context),
        symbol("MAP", at.map),
        symbol("CHANGES", at.changes),
        symbol("RESULTS", allotment.results),
        symbol("WORK", allotment.work),
        symbol("STACK", allotment.stack_pointer & job.cpu.address_mask()),
        symbol("LEVEL", properties + table),
        symbol("NO_CHANGES", properties + table),
        symbol("PROPERTIES", properties),
        symbol("WIDTH", job.level.width.into()),
        symbol("HEIGHT", job.level.height.into()),
        symbol("BYTES", copy_size(job, home)),
        symbol("MAP_BYTES", job.map_size()),
        symbol("HIGHEST", table - 1),
        symbol("EXIT_TILE", job.subject.exit_tile().into()),
    ]);

    let mut startup = vec![machine.startup];
    if let (Home::Video, Some(video)) = (home, &machine.video)
        && let VideoAccess::Mapped { startup: lines } = video.access
    {
        startup.push(lines);
    }
    let page = direct_page(job, linked).map(|page| address(page.into())).map(|page| {
        ["        lda     #", &page, "\n        tfr     a,dp\n        setdp   ", &page].concat()
    });
    startup.extend(page.as_deref());
    startup.retain(|lines| !lines.is_empty());
    let startup = &startup.join("\n");
    let listing = match is_scripted(job, home) {
        true => scripted::diagnostic(job, startup, home == Home::Rom, &linked.first_calls(job)),
        false => text::diagnostic(job, startup),
    };
    Unit::ours(UnitKind::Diagnostic, listing, job.cpu, machine.entry, &symbols)
}

//! Our routines as text to take away: to edit, or with the level to build a game on.

use std::rc::Rc;

use cpu::Cpu;
use machine::MACHINES;
use scene::{Scene, Strategy};

use crate::job::{Addresses, Job, Use};
use crate::place::{self, Home};
use crate::text::scripted::{self, Writer};
use crate::text::{self, address};
use crate::{Listing, Problem, Subject, Unit, UnitKind, find_machine};

/// Left free before the code, for a game's vectors and start-up.
const LEAD: u32 = 0x300;

/// Our routines with the scene's faults, as a text that the user can take over and edit. A source
/// must work on any map, so it starts from `add` in place of a strategy that is made for one level.
pub fn starter_source(cpu: Cpu, scene: &Scene) -> Result<String, Problem> {
    let machine = MACHINES.iter().find(|machine| machine.cpu == cpu).unwrap_or(&MACHINES[0]);
    let mut subject = Subject::without_source(machine, scene.clone());
    if scene.strategy.is_generated() {
        subject.scene.strategy = Strategy::Add;
    }
    let job = Job::new(&subject, &subject.level, Use::Run)?;
    let text = text::routines(&job, place::usual_addresses(cpu), &["placement"])?.text;
    // These two processors' assemblers all read it alike, so the user's own lines may choose one.
    let text = text.replace(", in acme syntax", "").replace(", in pasmo syntax", "");
    Ok(match job.strategy() {
        None if job.variables > 0 => {
            let size = job.variables.to_string();
            let block = Writer::new(job.context, true).part("variables", &size);
            // lwasm's raw output has no such section.
            let text = text.replace(", in lwasm syntax", "");
            [&text, "\n; Bytes of RAM for the routines, wherever there is room.\n", &block].concat()
        }
        Some(_) if scene.strategy.is_generated() => {
            let reason = " routines are made for one level, so your own start from add.\n";
            ["; The ", scene.strategy.name(), reason, &text].concat()
        }
        _ => text,
    })
}

/// Our routines with the scene's strategy and faults, `tile_init`, the properties and the map.
pub fn export(scene: &Scene) -> Result<Rc<Unit>, Problem> {
    let subject = Subject::without_source(find_machine(&scene.machine)?, scene.clone());
    let (machine, job) = (subject.machine, Job::new(&subject, &subject.level, Use::Run)?);
    let (at, home) = place::for_export(&job).map_err(|failure| subject.explain(failure))?;
    let level_in_rom =
        if home == Home::Rom && job.changes(0).is_none() { job.map_size() } else { 0 };
    let assemble = |at: Addresses| {
        let listing = with_level(&job, at, level_in_rom > 0)?;
        Unit::exported(listing, machine.cpu, at.origin)
    };

    // Just above the zero page, it is as far as it can be from the end of memory.
    let step = if machine.cpu == Cpu::M68000 { 2 } else { 1 };
    let level_size = level_in_rom.next_multiple_of(step);
    let map = if level_in_rom > 0 { 0x100 } else { at.map };
    let needed =
        assemble(Addresses { origin: 0x100 + level_size, map, ..at })?.range().len() as u32;
    let (free, name) = (machine.code_capacity(), machine.name);
    let start = machine.entry + if needed + LEAD <= free { LEAD } else { 0 };
    let mut rom = machine::Ranges::default();
    rom.add(machine.entry..machine.entry + free);
    let map = match subject.map_at() {
        None if level_in_rom > 0 => start,
        _ => at.map,
    };
    rom.remove(map..map + level_in_rom);
    // Right after a level in ROM if it can be, since lwasm leaves a gap out of its raw output.
    let wish = if level_in_rom > 0 { (map + level_in_rom).next_multiple_of(step) } else { start };
    let origin = rom.take_from(wish, step, needed - level_size).ok_or_else(|| {
        format!(
            "The routines and the level need {needed} bytes of ROM, and the {name} has {free} free."
        )
    })?;
    assemble(Addresses { origin, map, ..at })
}

fn with_level(job: &Job, at: Addresses, is_in_rom: bool) -> Result<Listing, Problem> {
    if let Some(strategy) = job.strategy().filter(|_| !is_in_rom) {
        let omit = &["map-address"][..(strategy == Strategy::Overlay).into()];
        return Ok(text::level_source(text::routines(job, at, omit)?, job, strategy, at));
    }
    let (writer, level) = (Writer::new(job.context, true), job.level);
    let routines = text::routines(job, at, &[])?;
    let bare = Unit::ours(UnitKind::Routines, routines.clone(), job.cpu, at.origin, &[])?;
    let mut constants = String::new();
    for (name, value) in [
        ("TM", address(at.context)),
        ("MAP", address(at.map)),
        ("WIDTH", level.width.to_string()),
        ("HEIGHT", level.height.to_string()),
        ("HIGHEST", (level.properties.len() - 1).to_string()),
        ("MAP_BYTES", job.map_size().to_string()),
    ] {
        if bare.program.symbols().all(|symbol| symbol.0 != name) {
            constants += &writer.constant(name, &value);
        }
    }
    let mut listing = scripted::level_source(routines, job, &constants, is_in_rom);
    if is_in_rom {
        let origin = writer.part("origin", &address(at.map));
        let data =
            ["; The level, which stays at MAP.\n", &origin, &writer.bytes(&job.stored.bytes)];
        // A flat binary starts at its first origin.
        if at.map > at.origin {
            listing.text.extend(["\n", &data.concat()]);
        } else {
            let data = data.concat() + "\n";
            listing.faulty.iter_mut().for_each(|line| line.0 += data.lines().count() as u32);
            // The heading, which names the dialect, stays first.
            let heading = listing.text.lines().take_while(|line| !line.is_empty());
            listing.text.insert_str(heading.map(|line| line.len() + 1).sum::<usize>() + 1, &data);
        }
    }
    Ok(listing)
}

//! Finds a place for everything, and says what to do when the first choice has no room.

mod flat;
mod in_place;
mod load;
mod on_machine;
mod ram;

use machine::{Machine, VideoAccess};
use tilemap::Map;

use crate::job::{Addresses, Job, Use};
use crate::notes::notes;
use crate::text::address;
use crate::{Problem, Rig, Subject};
pub use flat::usual_addresses;
use on_machine::{Plan, plan};

const SINGLE_CALLS: &str = " So the calls are made one by one, and there is no ROM image.";

/// The kind of memory that the map is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Ram,
    Rom,
    Video,
    /// The memory of this video chip, which the CPU cannot see.
    Chip(&'static str),
}

/// Only some failures are worth another try.
pub enum Failure {
    TooBig(Shortage),
    /// The map has no room at its chosen address.
    Misplaced(Problem),
    Other(Problem),
}

#[derive(Clone, Copy)]
pub struct Shortage {
    memory: &'static str,
    needed: u32,
    free: u32,
    /// The level's own bytes.
    pub level: u32,
}

impl Shortage {
    pub fn text(self) -> String {
        let Shortage { memory, needed, free, .. } = self;
        format!("the run needs {needed} bytes of {memory} and {free} are free.")
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::Other(problem)
    }
}

/// What [`for_lookup`] and [`for_calls`] try first, where a scene chooses no address.
#[inline(always)]
pub fn in_ram(subject: &Subject, has_diagnostic: bool) -> Result<Rig, Failure> {
    let job = Job::new(subject, &subject.level, Use::Run)?;
    let plan = plan(&job, subject.machine, Home::Ram, has_diagnostic)?;
    Ok(on_machine::rig(job, plan)?)
}

pub fn for_lookup(subject: &Subject, machine: &'static Machine) -> Result<Rig, Failure> {
    if subject.has_entry() {
        let reason = "There is no ROM for a lookup with a convention of its own, because the \
                      diagnostic calls routines through the context.";
        return Ok(Rig { diagnostic: Err(reason.into()), ..in_place::rig(subject)? });
    }
    let job = Job::new(subject, &subject.level, Use::Run)?;
    let home = forced_home(&job, machine);
    let mut obstacle = obstacle(&job, machine, home);
    if obstacle.is_none() {
        match plan(&job, machine, home.unwrap_or(Home::Ram), true) {
            Ok(plan) => return Ok(on_machine::rig(job, plan)?),
            Err(failure) => obstacle = Some(no_room(&job, failure)?),
        }
    }
    let mut rig = single_calls(job, machine, true)?;
    if let (Err(reason), Some(obstacle)) = (&mut rig.diagnostic, obstacle) {
        *reason = obstacle + SINGLE_CALLS;
        rig.notes.push(reason.clone());
    }
    Ok(rig)
}

/// Why the diagnostic cannot run, however much room there is.
fn obstacle(job: &Job, machine: &Machine, home: Option<Home>) -> Option<String> {
    if let Some(Home::Chip(chip)) = home {
        return Some(chip_note(machine, chip, job.subject.map_at()?));
    }
    let convention = job.subject.convention();
    let reason = if convention.is_some_and(|it| !it.setup.is_empty() || !it.given.is_empty()) {
        "The diagnostic knows nothing of setup or given."
    } else if job.source()?.memory.changes_itself {
        "The source keeps variables among its code, or modifies itself, so it runs from RAM."
    } else {
        return None;
    };
    Some(reason.into())
}

fn chip_note(machine: &Machine, chip: &str, at: u32) -> String {
    let (at, name) = (address(at), machine.name);
    let end = " cannot see, so the map is in flat RAM here.";
    [&at, " is an address of the ", chip, "'s own, which the CPU of the ", name, end].concat()
}

fn no_room(job: &Job, failure: Failure) -> Result<String, Failure> {
    let start = "The diagnostic does not fit beside this level";
    match failure {
        Failure::TooBig(shortage) => Ok([start, ": ", &shortage.text()].concat()),
        Failure::Misplaced(_) => {
            Ok([start, " at ", &address(job.subject.map_at().unwrap_or(0)), "."].concat())
        }
        other => Err(other),
    }
}

/// With `may_diagnose`, a level that fits only in ROM gets a diagnostic if there is room for one.
fn single_calls(job: Job, machine: &'static Machine, may_diagnose: bool) -> Result<Rig, Failure> {
    let forced = forced_home(&job, machine);
    if let Some(Home::Chip(_)) = forced {
        let notes = notes(&job);
        let at = job.subject.map_at().unwrap_or(0);
        let rig = flat::rig(job, at, true)?.ok_or_else(flat::no_room)?;
        return Ok(Rig { notes, ..rig });
    }
    let (mut plan, is_in_rom) = plan_calls(&job, machine)?;
    if is_in_rom && may_diagnose && obstacle(&job, machine, None).is_none() {
        plan = self::plan(&job, machine, Home::Rom, true).unwrap_or(plan);
    }
    let mut rig = on_machine::rig(job, plan)?;
    if is_in_rom {
        let end = ", so it is in ROM, where tile_set changes nothing.";
        let end = if rig.room.is_empty() { end } else { ", so it is in ROM." };
        rig.notes.push(["The level does not fit in the RAM of the ", machine.name, end].concat());
    }
    Ok(rig)
}

/// The plan, and whether the map is in ROM for lack of RAM.
fn plan_calls(job: &Job, machine: &'static Machine) -> Result<(Plan, bool), Failure> {
    let forced = forced_home(job, machine);
    match plan(job, machine, forced.unwrap_or(Home::Ram), false) {
        Err(failure @ Failure::TooBig(_)) if forced.is_none() => {
            plan(job, machine, Home::Rom, false).map(|plan| (plan, true)).map_err(|_| failure)
        }
        outcome => outcome.map(|plan| (plan, false)),
    }
}

pub fn for_calls(subject: &Subject) -> Result<Rig, Problem> {
    let machine = subject.machine;
    if subject.has_entry() {
        let rig = in_place::rig(subject)?;
        // A lookup never writes to the map, which may therefore be in ROM.
        let (size, home) = (rig.map.len() as u32, subject.map_at().map(|at| home_at(machine, at)));
        let fits_ram = size <= machine::Ranges::of(machine.ram).longest();
        let is_in_rom = home.map_or(!fits_ram, |home| home == Home::Rom);
        let short_of = match is_in_rom {
            true => (size > machine.code_capacity()).then_some("ROM"),
            false => (!fits_ram && home == Some(Home::Ram)).then_some("RAM"),
        };
        return Ok(Rig { short_of, is_in_rom: is_in_rom && short_of.is_none(), ..rig });
    }
    let job = || Job::new(subject, &subject.level, Use::Run);
    match single_calls(job()?, machine, false) {
        Ok(mut rig) => {
            rig.notes.extend(note_on_chip(subject).filter(|_| rig.is_flat));
            Ok(rig)
        }
        Err(Failure::TooBig(shortage)) => {
            let job = job()?;
            let (notes, wish) = (notes(&job), usual_addresses(machine.cpu).map);
            let message =
                "The map and the routines are too big for the memory that this CPU can address.";
            let rig = flat::rig(job, wish, false)?.ok_or_else(|| String::from(message))?;
            Ok(Rig { notes, short_of: Some(shortage.memory), ..rig })
        }
        Err(failure) => Err(subject.explain(failure)),
    }
}

pub fn for_check(subject: &Subject, level: &Map, wish: u32) -> Result<Option<Rig>, Problem> {
    let layout = &subject.scene.layout;
    if level.width.min(level.height) == 0 && layout.blocks.or(layout.rooms).is_some() {
        return Ok(None);
    }
    match Job::new(subject, level, Use::Check) {
        Ok(job) => flat::rig(job, wish & subject.cpu().address_mask(), false),
        Err(_) => Ok(None),
    }
}

pub fn for_own_check(subject: &Subject) -> Result<Rig, Problem> {
    if subject.has_entry() {
        return in_place::rig(subject);
    }
    let (job, cpu) = (Job::new(subject, &subject.level, Use::Check)?, subject.cpu());
    let chosen = subject.map_at().filter(|_| job.changes(0).is_none());
    let wish = chosen.unwrap_or(usual_addresses(cpu).map) & cpu.address_mask();
    let notes = notes(&job);
    Ok(Rig { notes, ..flat::rig(job, wish, chosen.is_some())?.ok_or_else(flat::no_room)? })
}

pub fn for_export(job: &Job) -> Result<(Addresses, Home), Failure> {
    let machine = job.subject.machine;
    if let Some(Home::Chip(chip)) = forced_home(job, machine) {
        let message = [
            "The map's address is one of the ",
            chip,
            "'s own, which these routines cannot reach.",
        ];
        return Err(Problem::from(message.concat()).into());
    }
    plan_calls(job, machine).map(|(plan, _)| (plan.at, plan.home))
}

fn note_on_chip(subject: &Subject) -> Option<String> {
    let at = subject.map_at()?;
    let Home::Chip(chip) = home_at(subject.machine, at) else { return None };
    Some(chip_note(subject.machine, chip, at))
}

/// `None` where the choice is ours.
fn forced_home(job: &Job, machine: &Machine) -> Option<Home> {
    if job.changes(0).is_some() {
        return Some(Home::Rom);
    }
    job.subject.map_at().map(|at| home_at(machine, at))
}

/// What the CPU sees comes before a video chip's own addresses.
fn home_at(machine: &Machine, at: u32) -> Home {
    match &machine.video {
        _ if machine.rom.contains(&at) => Home::Rom,
        Some(video) if video.addresses.contains(&at) => match video.access {
            VideoAccess::Mapped { .. } => Home::Video,
            VideoAccess::Through(chip) => Home::Chip(chip),
        },
        _ => Home::Ram,
    }
}

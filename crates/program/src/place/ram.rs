//! Room in a machine's RAM, and what to say when there is none.

use std::ops::Range;

use cpu::Cpu;
use machine::{Allotment, Machine, Needs, NoRoom, Ranges};

use super::{Failure, Shortage};
use crate::Problem;
use crate::job::Job;
use crate::source::Source;
use crate::text::address;

pub fn short_of_ram(job: &Job, needed: u32, free: u32) -> Failure {
    Failure::TooBig(Shortage { memory: "RAM", needed, free, level: job.map_size() })
}

pub fn lay_out(job: &Job, machine: &Machine, needs: Needs) -> Result<Allotment, Failure> {
    let plain = machine.allot(needs).map_err(|error| match (error, needs.context_at) {
        _ if !extent::is_general() => short_of_ram(job, 0, 0),
        (NoRoom::TooBig { needed, free }, _) => short_of_ram(job, needed, free),
        (NoRoom::ContextMisplaced, Some(at)) => {
            let rule = ["in RAM, clear of the stack. ", &ram_of(machine)].concat();
            Problem::from(job.context.at(at).misplaced(&rule)).into()
        }
        _ => misplaced_map(job, machine),
    })?;
    match job.source() {
        Some(source) => around_variables(job, source, machine, needs, plain),
        None => Ok(plain),
    }
}

/// `plain` is the allotment that takes no notice of the source.
fn around_variables(
    job: &Job,
    source: &Source,
    machine: &Machine,
    mut needs: Needs,
    plain: Allotment,
) -> Result<Allotment, Failure> {
    // A source may know the machine's usual addresses as numbers, and not by name.
    let (known, context) = (&source.memory.mentioned, job.context.at(plain.context));
    if !source.uses.context && known.meets(context.range()) {
        needs.context_at = Some(plain.context);
    }
    if !source.uses.map && needs.map_size > 0 && known.meets(plain.map..plain.map + 1) {
        needs.map_at = Some(plain.map);
    }
    let try_without = |variables: &Ranges| {
        let mut free = Ranges::of(machine.ram);
        free.remove_all(variables);
        free.add(needs.context_at.map_or(0..0, |at| context.at(at).range()));
        free.add(needs.map_at.map_or(0..0, |at| at..at + needs.map_size));
        // The 6502's stack has nowhere else to go.
        free.add(if job.cpu == Cpu::Mos6502 { plain.stack.clone() } else { 0..0 });
        machine.allot_in(&free, needs)
    };
    try_without(&source.memory.likely).or_else(|_| try_without(&source.memory.certain)).map_err(
        |error| {
            let needed = needs.map_size + needs.results_size;
            match error {
                NoRoom::TooBig { needed, free } => short_of_ram(job, needed, free),
                NoRoom::MapMisplaced if job.subject.map_at().is_some() => {
                    misplaced_map(job, machine)
                }
                _ => short_of_ram(job, needed, 0),
            }
        },
    )
}

/// Where the longest run of spare RAM starts, inside `within`.
pub fn longest_run(spare: &Ranges, within: Range<u32>) -> Option<u32> {
    let (mut best, mut longest) = (None, 0);
    for block in spare.iter() {
        let start = block.start.max(within.start).next_multiple_of(2);
        let length = block.end.min(within.end).saturating_sub(start);
        if length > longest {
            (best, longest) = (Some(start), length);
        }
    }
    best
}

pub fn misplaced_map(job: &Job, machine: &Machine) -> Failure {
    let (at, size) = (job.subject.map_at().unwrap_or(0), job.map_size());
    let mut message = format!(
        "The map cannot start at ${at:04X}: it takes {size} bytes, and must leave room for the \
         code, the context and the stack. {}",
        ram_of(machine),
    );
    if let Some(video) = &machine.video {
        message.extend([", video memory at ", &span(&video.addresses), ","]);
    }
    let rom = machine.entry..machine.entry + machine.code_capacity();
    message.extend([" and ROM at ", &span(&rom), "."]);
    Failure::Misplaced(Problem::from(message))
}

fn span(block: &Range<u32>) -> String {
    format!("${:04X}–${:04X}", block.start, block.end - 1)
}

fn ram_of(machine: &Machine) -> String {
    let blocks: Vec<String> = machine.ram.iter().map(span).collect();
    ["The ", machine.name, " has RAM at ", &blocks.join(", ")].concat()
}

/// Refuses a chosen address at which the CPU cannot read the map's words.
pub fn check_parity(job: &Job, map_at: u32) -> Result<(), Problem> {
    if job.needs_even_map() && map_at % 2 == 1 {
        let reason = ": the 68000 reads words only at even addresses.";
        return Err(["The map cannot start at ", &address(map_at), reason].concat().into());
    }
    Ok(())
}

//! What each instruction has worked out, and why it may do so in the way that it does.

use cpu::Role as Register;
use runner::Place;

use super::names::Names;
use crate::graph::{Action, Anchor, Graph, Special, Tag};
use crate::repertoire::{CARRY, Offset, Role, Usage};
use crate::schedule::{Line, slots_in};

pub fn of_lines(graph: &Graph, names: &Names, lines: &[Line]) -> Vec<String> {
    let mut latest = "";
    let note = |(at, line): (usize, &Line)| {
        let name =
            graph.name_of(line.result).filter(|&name| std::mem::replace(&mut latest, name) != name);
        let what = name.map(String::from).or_else(|| page(graph, names, line));
        let form = &graph.repertoire.forms[line.form];
        let what = what.or_else(|| (form.template == "or a").then(|| "clear the carry".into()));
        match line.step.map(|step| &graph.steps[step as usize].action) {
            Some(Action::Special(special)) => of_special(graph, special),
            _ => {
                Vec::from_iter(what.into_iter().chain(reason(graph, line, &lines[..at]))).join(": ")
            }
        }
    };
    lines.iter().enumerate().map(note).collect()
}

fn of_special(graph: &Graph, special: &Special) -> String {
    let name = graph.name_of(special.inputs.iter().copied().take(4).collect()).unwrap_or("it");
    match special.role {
        Role::Check { is_upper: true } => {
            format!("refuse unless {name} is below {}", special.limit)
        }
        Role::Check { .. } => format!("refuse if {name} is below {}", special.limit),
        Role::Fork => "in half of the map, an offset fits in a byte".into(),
        Role::Jump => "that code has its address built in".into(),
        _ => "the run that the offset ends in has the byte".into(),
    }
}

fn page(graph: &Graph, names: &Names, line: &Line) -> Option<String> {
    let ([value], None) = (&line.result[..], line.step) else { return None };
    let Tag::Address(anchor, 1) = graph.values.tag(*value) else { return None };
    match anchor {
        Anchor::Home(home) if line.turn.is_some() => {
            Some(format!("{} is on the next page", names.homes.get(&home)?.0))
        }
        Anchor::Home(_) if !line.number.is_empty() => {
            Some("the table has a page, so its index is the low byte".into())
        }
        _ => None,
    }
}

fn reason(graph: &Graph, line: &Line, earlier: &[Line]) -> Option<String> {
    let all = &graph.repertoire;
    let fetch = line.fetch.map(|step| &graph.steps[step as usize].action);
    if matches!(fetch, Some(Action::Fetch(it)) if it.mode.offset == Offset::Near && it.table.is_none())
    {
        return Some("the map follows this code".into());
    }
    let (form, Action::Compute(ways)) =
        (&all.forms[line.form], &graph.steps[line.step? as usize].action)
    else {
        return None;
    };
    let mnemonic = |operation: usize| all.forms[all.operations[operation].forms.start].mnemonic;
    let is_a_sum = ways
        .iter()
        .any(|way| way.inputs.len() == 2 && matches!(mnemonic(way.operation), "add" | "adc"));
    let last_carry = earlier.iter().rfind(|it| all.forms[it.form].writes >> CARRY & 1 == 1);
    let is_by_chance = last_carry.is_some_and(|it| it.step.is_some());
    let text = match line.carry.map(|carry| graph.values.constant(carry)) {
        Some(Some(0)) if is_by_chance => "the carry is clear already",
        Some(Some(_)) if is_by_chance => "the carry is set already",
        _ if form.template.starts_with("cp{1}") => "the first entries would be 0, and are left out",
        _ if form.inputs.len() == 3 => "RLD moves the spare byte's top half into A",
        _ if is_a_sum && matches!(form.mnemonic, "or" | "ora" | "eor" | "xor") => {
            "no bits in common, so this adds"
        }
        _ => return None,
    };
    Some(text.into())
}

/// The registers and the scratch bytes among some slots.
pub fn changed(graph: &Graph, written: u64) -> Vec<String> {
    let all = &graph.repertoire;
    let places = Vec::from_iter(slots_in(written).filter_map(|slot| all.places[slot]));
    let is_written = |name: &&str| {
        Place::register(all.cpu, name).is_some_and(|own| places.iter().any(|it| it.overlaps(&own)))
    };
    let registers = all.cpu.core().registers().iter().filter(|it| it.role == Register::General);
    let scratch = slots_in(written)
        .filter_map(|slot| all.variable(slot as u8))
        .filter(|it| it.usage == Usage::Scratch);
    let names =
        registers.map(|it| it.name).filter(is_written).chain(scratch.map(|it| it.name.as_str()));
    names.chain(["the flags"]).map(String::from).collect()
}

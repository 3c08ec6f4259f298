//! What a scene asks for that does not apply.

use scene::{Fault, Strategy};
use tilemap::Routine;

use crate::job::Job;

const FIND_CELLS: &[Routine] = &[Routine::Get, Routine::Set];

pub fn notes(job: &Job) -> Vec<String> {
    if !extent::is_general() {
        return Vec::new();
    }
    let (subject, scene) = (job.subject, &job.subject.scene);
    let mut notes = Vec::new();
    if scene.strategy != Strategy::Add || job.strategy().is_none() || subject.has_entry() {
        notes = unusual_notes(job);
    }
    for fault in scene.faults.iter().filter(|&fault| reason_against(job, fault).is_none()) {
        let affected: &[Routine] = match fault {
            Fault::UnguardedWrite => &[Routine::Set],
            Fault::PixelsAsCells => &[Routine::Pixel],
            Fault::ZeroAsFailure => &[Routine::Get],
            _ => FIND_CELLS,
        };
        if let Some(theirs) = own(affected, subject.supplied()) {
            notes.push(refusal(fault, &[" to your own ", &theirs].concat()));
        }
    }
    if !subject.has_source() && scene.convention(job.cpu.id()).is_some() {
        notes.push("There is no source for this CPU, so the built-in routines ran.".into());
    }
    notes
}

/// Why our routines have no step for a fault to get wrong.
fn reason_against(job: &Job, fault: Fault) -> Option<&'static str> {
    match job.strategy() {
        None => job.inapplicable.iter().find(|it| it.0 == fault).map(|it| it.1),
        Some(strategy) if strategy.takes(fault) => None,
        _ if fault == Fault::SwappedAxes => Some("whose table has no entries for columns"),
        _ if fault == Fault::IndexWrap => Some("which never works out an offset"),
        _ => Some("which never writes through a cell's address"),
    }
}

fn unusual_notes(job: &Job) -> Vec<String> {
    let (subject, scene) = (job.subject, &job.subject.scene);
    let (has_strategy, mut notes) = (scene.strategy != Strategy::Add, Vec::new());
    if subject.has_entry() {
        let asked = [
            ("Faults do", !scene.faults.is_empty()),
            ("Strategies do", has_strategy),
            ("The formula does", scene.formula.is_some()),
        ];
        let asked = asked.into_iter().filter(|&(_, is_asked)| is_asked);
        return asked.map(|it| [it.0, " not apply to a lookup of your own."].concat()).collect();
    }
    for fault in scene.faults.iter() {
        notes.extend(reason_against(job, fault).map(|reason| match job.strategy() {
            Some(strategy) => refusal(fault, &[" to ", strategy.name(), ", ", reason].concat()),
            None => refusal(fault, &[": ", reason].concat()),
        }));
    }
    let theirs = own(FIND_CELLS, subject.supplied());
    let about_strategy = |rest: &[&str]| {
        ["The strategy ", scene.strategy.name(), " does not apply", &rest.concat()].concat()
    };
    match (job.strategy(), &theirs) {
        _ if !has_strategy => {}
        (None, _) if scene.formula.is_some() => {
            notes.push(about_strategy(&[": the formula takes its place."]));
        }
        (None, _) => notes.push(about_strategy(&[
            ": it is for a byte per cell in row order, in the narrow context. ",
            "The routines are made for this level instead.",
        ])),
        (Some(_), Some(theirs)) => {
            let is_plain = scene.strategy.has_plain_map();
            let end = if is_plain { "." } else { ", so the map stays a byte per cell in RAM." };
            notes.push(about_strategy(&[" to your own ", theirs, end]));
        }
        (Some(_), None) => {}
    }
    if let Some(theirs) = theirs.filter(|_| scene.formula.is_some()) {
        notes.push(["The formula does not apply to your own ", &theirs, "."].concat());
    }
    if job.strategy() == Some(Strategy::Overlay) && scene.map_at.is_some() {
        notes.push("The map address does not apply to overlay, whose map stays in ROM.".into());
    }
    notes
}

fn refusal(fault: Fault, rest: &str) -> String {
    ["The fault ", fault.name(), " does not apply", rest, "."].concat()
}

/// Those of the routines that are the user's, by name.
fn own(routines: &[Routine], supplied: &[Routine]) -> Option<String> {
    let theirs: Vec<&str> =
        routines.iter().filter(|routine| supplied.contains(routine)).map(|r| r.label()).collect();
    (!theirs.is_empty()).then(|| theirs.join(" and "))
}

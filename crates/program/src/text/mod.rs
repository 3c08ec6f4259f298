//! Our own assembly text: the routines, and the diagnostic that calls them.

mod compose;
pub mod generated;
mod library;
pub mod scripted;
mod strategy;

use scene::Strategy;

use crate::Problem;
use crate::job::{Addresses, Job};
pub use compose::Listing;
use compose::Recipe;
use library::library;
pub use strategy::level_source;

/// `omit` names the spans to leave out.
pub fn routines(job: &Job, at: Addresses, omit: &[&str]) -> Result<Listing, Problem> {
    let Some(strategy) = job.strategy() else { return generated::routines(job, at, omit) };
    let library = library(job.cpu);
    let values: &[(&str, &str)] = &[
        ("{stride}", &job.broken_stride().to_string()),
        ("{context}", &address(at.context)),
        ("{origin}", &format!("${:04X}", at.origin)),
    ];
    let faults = if extent::runs() { library.faults } else { "" };
    let recipe = Recipe { faults: job.faults, replacements: &[faults], omit, values };
    if strategy != Strategy::Add {
        let others = Recipe { omit: &[omit, &["tile_get", "tile_set"]].concat(), ..recipe };
        return Ok(strategy::append(others.compose(library.routines), job, strategy, at, omit));
    }
    let needs_locate = !(omit.contains(&"tile_get") && omit.contains(&"tile_set"));
    let locate = if needs_locate { library.locate } else { "" };
    Ok(recipe.append(recipe.compose(library.routines), locate))
}

/// The diagnostic that is written out by hand: for the narrow context, and a map or a list in RAM.
pub fn diagnostic(job: &Job, startup: &str) -> Listing {
    let mut omit = Vec::new();
    if job.level.property(u8::MAX).is_some() {
        omit.extend(["set-unknown-tile", "ask-unknown-tile"]);
    }
    let [copy, original] = if job.strategy() == Some(Strategy::Overlay) {
        ["CHANGES", "NO_CHANGES"]
    } else {
        omit.push("overlay");
        ["MAP", "LEVEL"]
    };
    let values = &[("{startup}", startup), ("{copy}", copy), ("{original}", original)];
    Recipe { omit: &omit, values, ..Recipe::default() }.compose(library(job.cpu).diagnostic)
}

/// A zero-page address has two digits, as acme would otherwise take it for a word.
pub fn address(at: u32) -> String {
    if at < 0x100 { format!("${at:02X}") } else { format!("${at:04X}") }
}

/// Makes a part of some lines.
fn define(parts: &mut String, name: &str, lines: &str) {
    parts.extend([";{ part ", name, "\n", lines, ";}\n"]);
}

/// Sixteen bytes at a time, in hex.
fn hex_lines(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.chunks(16).map(|bytes| {
        let items: Vec<String> = bytes.iter().map(|&byte| address(byte.into())).collect();
        items.join(",")
    })
}

//! Puts a routine's lines in an order that is easier to read, and no slower.

use super::Line;
use crate::graph::{Action, Graph};

/// Moves each constant and each copy down to the line that needs it, as far as nothing is in the way.
/// `live` are the slots of the results.
pub fn tidy(lines: &mut [Line], graph: &Graph, live: u64) {
    let writes = |line: &Line| graph.repertoire.forms[line.form].writes;
    let is_branch = |line: &Line| {
        line.step
            .is_some_and(|step| matches!(graph.steps[step as usize].action, Action::Special(_)))
    };
    for start in (0..lines.len()).rev() {
        if lines[start].step.is_some() {
            continue;
        }
        for at in start..lines.len() - 1 {
            let (own, next) = (&lines[at], &lines[at + 1]);
            let wanted =
                lines[at + 2..].iter().rfold(live, |live, line| live & !writes(line) | line.reads);
            let clashes =
                writes(own) & (next.reads | writes(next) & wanted) | writes(next) & own.reads;
            if clashes != 0 || is_branch(next) {
                break;
            }
            lines.swap(at, at + 1);
        }
    }
}

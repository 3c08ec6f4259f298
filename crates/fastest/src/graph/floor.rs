//! The steps behind some nodes, the least that they can cost, and which of several are worth keeping.

use super::{Action, Cost, Fetch, Graph, Node, Origin, Word};
use crate::repertoire::{Mode, Offset};

/// A signed byte's reach, less the rest of the code.
const NEAR_BYTES: u32 = 116;

impl Graph {
    /// The steps that these nodes take, each after those that it needs.
    pub fn steps_of(&mut self, roots: &[Node]) -> Vec<u32> {
        self.walks += 1;
        self.seen[0].resize(self.origins.len(), 0);
        self.seen[1].resize(self.steps.len(), 0);
        let mut steps = Vec::new();
        roots.iter().for_each(|&root| self.walk(root, &mut steps));
        steps
    }

    fn walk(&mut self, node: Node, steps: &mut Vec<u32>) {
        let Origin { step: Some(step), from, .. } = self.origins[node as usize].clone() else {
            return;
        };
        let is_new = |seen: &mut u32| std::mem::replace(seen, self.walks) != self.walks;
        if is_new(&mut self.seen[0][node as usize]) && is_new(&mut self.seen[1][step as usize]) {
            from.for_each(|at| self.walk(self.needed[at as usize], steps));
            steps.push(step);
        }
    }

    pub fn tables_of(&self, steps: &[u32]) -> Vec<usize> {
        let table = |&step: &u32| match &self.steps[step as usize].action {
            Action::Fetch(fetch) => fetch.table,
            _ => None,
        };
        steps.iter().filter_map(table).collect()
    }

    /// The least that these nodes can cost, with their tables. None if those cannot all be there.
    pub fn floor(&mut self, roots: &[Node]) -> Option<Cost> {
        let steps = self.steps_of(roots);
        let bytes = self.tables.bytes(self.tables_of(&steps))?;
        self.is_within_reach(&steps).then_some(())?;
        Some(steps.iter().map(|&step| self.steps[step as usize].cost).fold(
            Cost { cycles: 0, bytes },
            |sum, cost| Cost { cycles: sum.cycles + cost.cycles, bytes: sum.bytes + cost.bytes },
        ))
    }

    /// What is reached from the code's own address follows the code, and must start close to it.
    fn is_within_reach(&mut self, steps: &[u32]) -> bool {
        let mut sizes = Vec::new();
        for &step in steps {
            if let Action::Fetch(Fetch { mode: Mode { offset: Offset::Near, .. }, table, .. }) =
                self.steps[step as usize].action
            {
                sizes.push(
                    table.and_then(|table| self.tables.bytes(vec![table])).unwrap_or(u32::MAX),
                );
            }
        }
        sizes.sort_unstable();
        sizes.iter().rev().skip(1).fold(0, |sum: u32, &size| sum.saturating_add(size)) <= NEAR_BYTES
    }

    /// Keeps those that fewer than `rivals` others are at least as good as. A floor leaves out moves
    /// and shared tables, so the best in the end may be a runner-up here.
    pub fn best(&mut self, words: Vec<Word>, rivals: usize) -> Vec<Word> {
        let mut ranked = Vec::new();
        for word in words {
            if let Some(floor) = self.floor(&word).filter(|_| self.can_hold(&word)) {
                ranked.push((floor, self.steps_of(&word), self.number(&word), word));
            }
        }
        ranked.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        ranked.dedup_by(|a, b| (&a.1, a.2) == (&b.1, b.2));
        let mut kept: Vec<(Cost, Word)> = Vec::new();
        for (floor, _, _, word) in ranked {
            if kept.iter().filter(|(other, _)| other.covers(floor)).count() < rivals {
                kept.push((floor, word));
            }
        }
        kept.into_iter().map(|(_, word)| word).collect()
    }
}

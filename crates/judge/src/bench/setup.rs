//! Brings a rig to the state that every call starts from.

use std::rc::Rc;

use program::{Field, Problem, RESET, Rig};
use runner::{Ground, Place, Runner, Touch};
use scene::Convention;
use tilemap::{BLOCKING, Reference, Routine};

use super::Bench;
use crate::calling::{self, field_place};
use crate::rules::Rules;
use crate::{Calling, Outcome};

impl Bench {
    /// For our own routines, where only answers and addresses are in question.
    pub fn plain(rig: Rc<Rig>) -> Result<Bench, Problem> {
        let mut bench = Bench::bare(rig);
        if extent::is_general() && !bench.rig.first_calls.is_empty() {
            bench.call_first(&[])?;
        }
        Ok(bench)
    }

    /// Follows unknown state too, so that [`Bench::examine`] can prove a call.
    pub fn strict(rig: Rc<Rig>, convention: Option<&Convention>) -> Result<Bench, Problem> {
        let mut bench = Bench::bare(rig.clone());
        let mut known = rig.filled.clone();
        known.push(rig.map.clone());
        if rig.diagnostic.is_ok() && !rig.room.is_empty() {
            // The diagnostic has set our routines' variables up.
            known.extend_from_slice(&rig.variables);
        }
        bench.runner.track_unknown(&known);
        bench.forget_padding();
        let mut setup = Vec::new();
        if let Some(names) = convention {
            bench.take(names)?;
            for name in &names.setup {
                setup.push((name.as_str(), calling::label(&rig, "setup", name)?));
            }
        }
        bench.call_first(&setup)?;
        if !setup.is_empty() {
            // A game's set-up may clear memory, or copy a level of its own there.
            bench.runner.computer.bus.load(rig.map.start, &rig.stored.bytes);
            bench.runner.set_unknown(rig.map.clone(), 0);
            bench.forget_padding();
        }
        bench.rules = rig.context.map(|_| Rules::new(&rig, &bench.runner));
        bench.contrasts = contrasts(&rig);
        Ok(bench)
    }

    /// Leaves out what the contract says of registers, interrupts and the stack.
    pub fn without_rules(self) -> Bench {
        Bench { rules: None, ..self }
    }

    fn bare(rig: Rc<Rig>) -> Bench {
        let mut code: Vec<_> = rig.code().collect();
        code.extend(rig.diagnostic.is_ok().then(|| rig.machine.lead_in()));
        let ours = rig.units.iter().rev().nth(1).filter(|_| rig.user().is_some());
        let list = rig.changes.map_or(0..0, |changes| changes.range());
        let ground = Ground {
            code,
            stack: rig.stack.clone(),
            return_to: rig.return_to,
            map: vec![rig.map.clone(), rig.room.clone(), rig.properties.clone(), list],
            // A loop reads these on every turn, and no verdict needs them.
            quiet: rig
                .context
                .map_or(Vec::new(), |at| Field::CONSTANTS.map(|field| at.field(field)).into()),
            // What our routines push is not held against a source that calls them.
            uncounted: ours.map_or(0..0, |unit| unit.range()),
        };
        let mut runner = Runner::new(rig.cpu(), rig.computer.clone(), ground);
        let mut callings = Vec::new();
        if let Some(context) = rig.context {
            for (routine, entry) in Routine::ALL.into_iter().zip(rig.entries) {
                callings.push(Calling::of_context(context, routine, entry));
            }
            if let Some(pointer) = Place::register(rig.cpu(), "A0") {
                runner.fix(&pointer, context.address);
            }
        }
        // The context's routines must work with any direct page, unless they declare one or use page 0.
        let uses_page_0 =
            rig.context.is_none() || rig.variables.iter().any(|own| own.start < 0x100);
        let page = rig.direct_page.or(uses_page_0.then_some(0));
        if let Some((place, page)) = Place::register(rig.cpu(), "DP").zip(page) {
            runner.fix(&place, page.into());
        }
        Bench {
            runner,
            callings: callings.into(),
            reference: Reference::new(rig.level.clone(), rig.stored.clone(), rig.is_read_only()),
            outcome: Outcome::default(),
            trail: None,
            calls: 0,
            work: 0,
            cycles: 0,
            slowest: 0,
            rules: None,
            highest: rig.context.map(|context| field_place(context, Field::Highest)),
            listed: Vec::new(),
            setup: Vec::new(),
            given: Vec::new(),
            inherited: Vec::new(),
            remembered: Vec::new(),
            contrasts: Vec::new(),
            untried: None,
            thorough_until: u64::MAX,
            junk: 0,
            previous: None,
            undoubted: None,
            rig,
        }
    }

    fn take(&mut self, names: &Convention) -> Result<(), Problem> {
        if let Some(entry) = &names.entry {
            self.callings = [Calling::of_lookup(&self.rig, names, entry)?].into();
        }
        for (name, value) in &names.given {
            let (place, value) = calling::given(&self.rig, name, value)?;
            self.runner.fix(&place, value);
            self.given.extend(place.addresses().next().map(|_| (place, value)));
        }
        Ok(())
    }

    fn call_first(&mut self, setup: &[(&str, u32)]) -> Result<(), Problem> {
        let rig = self.rig.clone();
        let ours = rig.first_calls.iter().map(|&entry| (RESET, entry));
        for (name, entry) in ours.chain(setup.iter().copied()) {
            let is_ours = rig.first_calls.contains(&entry);
            let unsettled = if is_ours { Vec::new() } else { self.unsettled_by(name, entry)? };
            self.runner.prepare(0);
            self.given.iter().for_each(|(place, value)| self.runner.put(place, *value));
            if let Some(stop) = self.runner.call(entry).stop {
                let line = self.rig.place(stop.address).map_or(0, |place| place.line);
                return Err(program::stopped_setup(name, line));
            }
            for &Touch { address, .. } in &self.runner.trace().writes {
                let reaching = self.runner.reaching(&Place::memory(rig.cpu(), address, 1));
                let first = self.runner.sources(reaching).next();
                self.inherited.extend(first.map(|source| (address, source)));
            }
            self.runner.settle();
            unsettled.into_iter().for_each(|at| self.runner.set_unknown(at..at + 1, u8::MAX));
            self.setup.push(entry);
        }
        Ok(())
    }

    fn forget_padding(&mut self) {
        let mut at = self.rig.map.start;
        for run in self.rig.stored.padding().chunk_by(|a, b| a == b) {
            let end = at + run.len() as u32;
            if run[0] != 0 {
                self.runner.set_unknown(at..end, run[0]);
            }
            at = end;
        }
    }
}

/// The level's first tile, and the first that differs from it in blocking, in its property, and at all.
fn contrasts(rig: &Rig) -> Vec<u8> {
    let (level, first) = (&rig.level, rig.level.bytes.first().copied().unwrap_or(0));
    let key = |tile: u8| u16::from_be_bytes([tile, level.property(tile).unwrap_or(0)]);
    let differing =
        |mask: u16| level.bytes.iter().copied().find(|&tile| (key(tile) ^ key(first)) & mask != 0);
    let others = [BLOCKING.into(), 0xFF, 0xFF00].into_iter().filter_map(differing);
    others.chain([first]).collect()
}

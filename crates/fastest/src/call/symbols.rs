//! The names in a convention, and free bytes for the routine's own use.

use std::cell::RefCell;
use std::rc::Rc;

use cpu::Cpu;
use machine::Machine;
use program::Rig;
use runner::Place;
use scene::Convention;

use super::completion::ANY;
use crate::listing::hex;
use crate::repertoire::{Usage, Variable};

/// A variable that nothing places gets so many bytes, which is room for a few fields after it.
const VARIABLE_SIZE: u32 = 4;
/// A byte this near after a name is written as a distance from it.
const LONGEST_RECORD: u32 = 64;

#[derive(Clone)]
pub struct Symbols {
    /// What the routine's source must define.
    pub defined: Vec<(String, u32)>,
    /// Every address that the convention mentions.
    pub numbers: Vec<u32>,
    machine: &'static Machine,
    /// The user's own source.
    rig: Option<Rc<Rig>>,
    next: u32,
}

pub fn is_plain(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Such a name is likelier a slip than a variable.
fn is_register_elsewhere(name: &str) -> bool {
    Cpu::ALL
        .into_iter()
        .any(|cpu| cpu.core().registers().iter().any(|register| register.name == name))
}

impl Symbols {
    pub fn new(machine: &'static Machine, rig: Option<Rc<Rig>>) -> Symbols {
        Symbols { defined: Vec::new(), numbers: Vec::new(), machine, rig, next: machine.context }
    }

    /// Gives each name an address: the source's, the one that it is defined as, or else a free one.
    pub fn find(&mut self, convention: &mut Convention) {
        let told = Vec::from_iter(
            convention.defined_values().map(|(name, value)| (name.to_owned(), value)),
        );
        convention.define.clear();
        let Convention {
            column,
            row,
            x,
            y,
            tile,
            address,
            offset,
            property,
            blocked,
            valid,
            given,
            ..
        } = convention;
        let places = [column, row, x, y, tile, address, offset, property, blocked, valid]
            .into_iter()
            .flatten();
        let mut texts = Vec::from_iter(
            places.chain(given.iter_mut().flat_map(|(place, value)| [place, value])),
        );
        // Numbers come first, so that no name is given their bytes.
        for is_allotting in [false, true] {
            for text in texts.iter_mut().filter(|text| !text.trim_ascii().eq_ignore_ascii_case(ANY))
            {
                for (name, value) in self.read(text, &told, is_allotting) {
                    if !is_plain(&name) {
                        **text = text.replace(&name, &hex(value));
                    } else if !self.defined.iter().any(|known| known.0 == name) {
                        self.defined.push((name, value));
                    }
                }
            }
        }
    }

    /// The names in one place. A mistake in it is left for the judge to report.
    fn read(
        &mut self,
        text: &str,
        told: &[(String, u32)],
        is_allotting: bool,
    ) -> Vec<(String, u32)> {
        let cpu = self.machine.cpu;
        let (this, found) = (RefCell::new(self), RefCell::new(Vec::new()));
        let value = |name: &str| {
            let mut this = this.borrow_mut();
            let known =
                this.defined.iter().chain(told).find(|known| known.0 == name).map(|known| known.1);
            let known = known.or_else(|| this.rig.as_ref()?.symbol(name));
            let is_new = is_allotting
                && is_plain(name)
                && !is_register_elsewhere(name)
                && this.rig.is_none();
            let value = known.or_else(|| {
                (is_new && !name.eq_ignore_ascii_case("SP")).then(|| this.allot(VARIABLE_SIZE))
            })?;
            found.borrow_mut().push((name.to_owned(), value));
            Some(value)
        };
        let address_of = |text: &str| {
            let address = program::value_of(text, &value)?;
            this.borrow_mut()
                .numbers
                .extend((0..VARIABLE_SIZE).map(|byte| address.wrapping_add(byte)));
            Ok(address & cpu.address_mask())
        };
        Place::parse(cpu, text, &[], &address_of).ok();
        found.into_inner()
    }

    fn is_taken(&self, at: u32) -> bool {
        let own =
            self.rig.iter().flat_map(|rig| rig.user()).flat_map(|unit| unit.program.symbols());
        let is_variable =
            self.rig.iter().any(|rig| rig.variables.iter().any(|range| range.contains(&at)));
        self.numbers.contains(&at)
            || is_variable
            || own.into_iter().any(|(_, value)| at.wrapping_sub(value) < 2)
    }

    pub fn allot(&mut self, size: u32) -> u32 {
        let is_free = |&start: &u32| !(start..start + size).any(|at| self.is_taken(at));
        let start = (self.next..).step_by(2).find(is_free).unwrap_or(self.next);
        self.next = (start + size).next_multiple_of(2);
        start
    }

    pub fn name_of(&self, address: u32) -> String {
        let mask = self.machine.cpu.address_mask();
        let distances =
            self.defined.iter().map(|(name, value)| (address.wrapping_sub(value & mask), name));
        match distances.filter(|(distance, _)| *distance < LONGEST_RECORD).min() {
            Some((0, name)) => name.clone(),
            Some((distance, name)) => format!("{name}+{distance}"),
            None => hex(address),
        }
    }

    /// Pairs of bytes in page 0. A byte between them keeps any two from being taken for one word.
    /// A stand-in for the user's routine starts with the bytes that `own` overwrites, and needs no set-up.
    pub fn scratch(&self, used: &[Variable], own: Option<&[u32]>) -> Vec<Variable> {
        use Usage::{Constant, Scratch};
        let (pairs, first): (&[(&str, [Usage; 2])], u32) = match self.machine.cpu {
            Cpu::Mos6502 => (
                &[
                    ("POINTER", [Scratch; 2]),
                    ("TEMP", [Scratch; 2]),
                    ("IN_PAGE", [Scratch, Constant]),
                    ("ON_PAGE", [Constant, Scratch]),
                ],
                self.machine.context + 20,
            ),
            Cpu::M6809 => (&[("TEMP", [Scratch; 2])], 0xF0),
            _ => (&[], 0),
        };
        let is_free = |&start: &u32| {
            (start - 1..start + 3)
                .all(|at| !self.is_taken(at) && used.iter().all(|it| it.address != at))
        };
        let is_spare = |at: u32| {
            own.is_some_and(|own| own.contains(&at)) && used.iter().all(|it| it.address != at)
        };
        let reused = (0..0xFF).find(|&at| is_spare(at) && is_spare(at + 1));
        let others = (first..0xFC).step_by(4).chain((4..first).step_by(4)).filter(is_free);
        let mut starts = reused
            .into_iter()
            .chain(others.filter(|at| reused.is_none_or(|it| it.abs_diff(*at) > 2)));
        let pairs = pairs.iter().filter(|(_, usages)| own.is_none() || !usages.contains(&Constant));
        let mut all = Vec::new();
        for ((name, usages), start) in pairs.zip(&mut starts) {
            let is_known = self.defined.iter().any(|known| known.0.eq_ignore_ascii_case(name));
            let name = if is_known { ["LOOKUP_", name].concat() } else { String::from(*name) };
            all.push(Variable { name: name.clone(), address: start, usage: usages[0] });
            all.push(Variable { name: name + "+1", address: start + 1, usage: usages[1] });
        }
        all
    }
}

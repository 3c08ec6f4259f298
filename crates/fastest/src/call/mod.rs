//! How the routine is to be called: a convention with its gaps filled and its places looked up.

mod completion;
mod own;
mod symbols;

use std::rc::Rc;

use cpu::Cpu;
use judge::{Bench, Calling, Output};
use machine::Machine;
use program::{Problem, Subject};
use runner::{CallerFrame, Place};
use scene::{Convention, Scene, Source};
use tilemap::Map;

use crate::Request;
use crate::listing::{Syntax, hex};
use crate::repertoire::{Usage, Variable};
use crate::site::Site;
use completion::{arguments_of, completed, is_any};
pub use own::Own;
use symbols::Symbols;

#[derive(Clone)]
pub struct Call {
    pub cpu: Cpu,
    pub entry: String,
    pub map_label: String,
    pub takes_pixels: bool,
    pub checks_edges: bool,
    /// None where the search chooses a register.
    pub arguments: [Option<Place>; 2],
    pub results: Vec<(Output, Place)>,
    /// Registers that must come back as they were.
    pub kept: Vec<Place>,
    /// Registers that must too, but may be put on the stack meanwhile.
    pub saved: Vec<Place>,
    /// Those of the convention, and then the routine's own.
    pub variables: Vec<Variable>,
    /// The registers that the user's routine changes, and so ours may.
    free: Vec<Place>,
    convention: Convention,
    calling: Calling,
    symbols: Symbols,
}

impl Call {
    pub fn new(
        scene: &Scene,
        machine: &'static Machine,
        request: &Request,
        own: Option<&Own>,
    ) -> Result<Call, Problem> {
        let cpu = machine.cpu;
        let mut convention = completed(scene, machine, request, own);
        let mut symbols = Symbols::new(machine, own.map(|own| own.rig.clone()));
        symbols.find(&mut convention);

        // The judge looks the places up, and so refuses here what it would refuse later.
        let mut trial = convention.clone();
        let is_open = arguments_of(&mut trial).map(|place| {
            let is_open = is_any(place);
            *place = if is_open { Some(hex(symbols.allot(1))) } else { place.take() };
            is_open
        });
        let syntax = Syntax::usual(cpu);
        let defined = symbols
            .defined
            .iter()
            .map(|(name, value)| syntax.define.replace('@', name).replace('?', &value.to_string()));
        let entry = convention.entry.clone().unwrap_or_default();
        let text = Vec::from_iter(defined.chain([[&entry, ": nop"].concat()])).join("\n");
        let stub = Scene {
            sources: vec![Source { cpu: cpu.id().into(), text }],
            conventions: vec![(None, Convention { map: None, given: Vec::new(), ..trial })],
            dialects: vec![(None, "lenient")],
            map_at: None,
            ..scene.built_in()
        };
        let subject = Subject::new(&stub)?;
        let bench = Bench::strict(Rc::new(subject.flat_own()?), subject.convention());
        // The stand-in's label is no name that the user could mean.
        let bench =
            bench.map_err(|problem| problem.message.replace(&format!(", {entry})"), ")"))?;
        let calling = bench.callings[0].clone();
        let arguments = [0, 1].map(|axis| calling.arguments[axis].filter(|_| !is_open[axis]));

        let frame = CallerFrame::above(cpu, &bench.rig.stack);
        let mut variables: Vec<Variable> = Vec::new();
        let results = calling.results.iter().map(|(_, place)| (place, Usage::Result));
        for (place, usage) in
            results.chain(arguments.iter().flatten().map(|place| (place, Usage::Argument)))
        {
            for address in place
                .addresses()
                .filter(|&at| variables.iter().all(|it| it.address != at))
                .collect::<Vec<_>>()
            {
                variables.push(
                    match frame.name(address).filter(|_| !symbols.numbers.contains(&address)) {
                        Some(_) if usage == Usage::Result => {
                            return Err(
                                String::from("The search cannot answer on the stack.").into()
                            );
                        }
                        Some(name) => Variable {
                            name: name["SP+".len()..].into(),
                            address,
                            usage: Usage::Stacked,
                        },
                        None => Variable { name: symbols.name_of(address), address, usage },
                    },
                );
            }
        }
        variables.extend(symbols.scratch(&variables, own.map(|own| &own.scratch[..])));
        let is_result = |kept: &&Place| {
            calling.results.iter().any(|(_, place)| {
                place.overlaps(kept) || place.index().is_some_and(|it| it.overlaps(kept))
            })
        };
        Ok(Call {
            cpu,
            entry,
            map_label: convention.map.clone().unwrap_or("MAP".into()),
            takes_pixels: convention.x.is_some(),
            checks_edges: convention.valid.is_some(),
            arguments,
            results: calling.results.clone(),
            kept: own
                .iter()
                .flat_map(|own| &own.kept)
                .filter(|it| !is_result(it))
                .copied()
                .collect(),
            saved: Vec::new(),
            variables,
            free: own.map_or(Vec::new(), |own| own.changed.clone()),
            convention,
            calling,
            symbols,
        })
    }

    /// The first and the last value of an argument that is inside the level.
    pub fn inside(&self, level: &Map, axis: usize) -> [i32; 2] {
        self.calling.inside(level, axis).map(|end| end + self.calling.bias[axis])
    }

    pub fn argument_name(&self, axis: usize) -> &'static str {
        (if self.takes_pixels { ["x", "y"] } else { ["column", "row"] })[axis]
    }

    pub fn places(&self) -> Vec<Place> {
        let results = self.results.iter().map(|result| &result.1);
        self.arguments.iter().flatten().chain(results).chain(&self.free).copied().collect()
    }

    pub fn has_name(&self, name: &str) -> bool {
        let own = self.symbols.defined.iter().map(|symbol| &symbol.0);
        own.chain([&self.entry, &self.map_label]).any(|it| it.eq_ignore_ascii_case(name))
    }

    /// With these registers for the arguments that had none.
    pub fn convention_with(&self, chosen: &[Option<String>; 2]) -> Convention {
        let mut convention = self.convention.clone();
        for (place, chosen) in arguments_of(&mut convention).into_iter().zip(chosen) {
            *place = chosen.clone().or(place.take());
        }
        convention
    }

    /// What a source must define, each with its value and a comment. The map comes first.
    pub fn symbols(&self, site: &Site, used: &[&Variable]) -> Vec<[String; 3]> {
        let mut all = vec![[self.map_label.clone(), hex(site.map_at), String::new()]];
        let others = self.symbols.defined.iter().filter(|(name, _)| *name != self.map_label);
        all.extend(others.map(|(name, value)| [name.clone(), hex(*value), String::new()]));
        let is_own = |it: &&Variable| {
            matches!(it.usage, Usage::Scratch | Usage::Constant) && !it.name.contains('+')
        };
        for first in self.variables.iter().filter(is_own) {
            let bytes = used
                .iter()
                .filter_map(|it| it.address.checked_sub(first.address))
                .filter(|&it| it < 2)
                .max();
            all.extend(bytes.map(|last| {
                [
                    first.name.clone(),
                    hex(first.address),
                    ["a free byte of page 0", "two free bytes of page 0"][last as usize].into(),
                ]
            }));
        }
        all
    }
}

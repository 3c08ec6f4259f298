//! What a user's text is assembled with: a dialect, files, and values for names that it lacks.

use std::rc::Rc;

use asm::{Diagnostic, Dialect, Guest, Lack, Options, Predefined, Program};
use cpu::Cpu;
use scene::Scene;

use crate::Problem;
use crate::unit::symbol;

#[derive(Clone)]
pub struct Assembly {
    cpu: Cpu,
    /// With none, each assembly finds it.
    pub(crate) dialect: Option<&'static Dialect>,
    /// What the search for the dialect had to say.
    notes: Vec<Diagnostic>,
    files: Rc<[scene::File]>,
    defined: Vec<(String, u32)>,
}

/// What can be told of a text, whether it assembles or not.
pub struct Outline {
    pub dialect: &'static Dialect,
    /// For each file that is missing, the paths at which it may be.
    pub wanted: Vec<Vec<String>>,
    /// The same for files that others stand for. A host that can look for them should.
    pub substituted: Vec<Vec<String>>,
}

impl Assembly {
    pub fn of(scene: &Scene, cpu: Cpu) -> Result<Assembly, Problem> {
        let defined = scene.convention(cpu.id()).into_iter().flat_map(|it| it.defined_values());
        Ok(Assembly {
            cpu,
            dialect: chosen_dialect(scene, cpu)?,
            notes: Vec::new(),
            files: scene.files.as_slice().into(),
            defined: defined.map(|(name, value)| (name.into(), value)).collect(),
        })
    }

    /// The whole text, at its own origins. Any error fails it.
    pub fn assemble(&self, text: &str) -> Result<Program, Problem> {
        let outcome = self.run(text, &Options::new(self.cpu, 0), None);
        if outcome.is_err() && crate::foreign::is_suspect(text, self.cpu, true) {
            crate::foreign::refuse(text, self.cpu)?;
        }
        Ok(outcome?)
    }

    pub fn outline(&self, text: &str) -> Outline {
        let guest = Guest { roots: Some(&[]), ..Guest::default() };
        let (dialect, errors, substituted) =
            match self.run(text, &Options::new(self.cpu, 0), Some(&guest)) {
                Ok(program) => {
                    (Some(program.dialect), program.skipped, program.footprint.substituted)
                }
                Err(errors) => (self.dialect, errors, Vec::new()),
            };
        let mut wanted = Vec::new();
        for error in errors {
            if let Some(Lack::File { paths, .. }) = error.lack
                && !wanted.contains(&paths)
            {
                wanted.push(paths);
            }
        }
        Outline { dialect: dialect.unwrap_or(Dialect::lenient(self.cpu)), wanted, substituted }
    }

    /// Keeps to the dialect that was found for a program, so that it is not looked for again.
    pub(crate) fn keep_dialect_of(&mut self, program: &Program) {
        if self.dialect.replace(program.dialect).is_none() {
            self.notes.extend(program.notes.iter().filter(|it| !it.choices.is_empty()).cloned());
        }
    }

    pub(crate) fn defined(&self) -> impl Iterator<Item = Predefined<'_>> {
        self.defined.iter().map(|(name, value)| symbol(name, *value))
    }

    /// A name that the user defines takes the place of one of `options`, unless that is fixed.
    pub(crate) fn run(
        &self,
        text: &str,
        options: &Options,
        guest: Option<&Guest>,
    ) -> Result<Program, Vec<Diagnostic>> {
        let mut symbols = options.symbols.to_vec();
        for defined in self.defined() {
            match symbols.iter_mut().find(|ours| ours.name == defined.name) {
                Some(ours) if ours.fixed || ours.moves > 0 => {}
                Some(ours) => *ours = defined,
                None => symbols.push(defined),
            }
        }
        let files = self.files.iter().map(|it| asm::File { name: &it.name, bytes: &it.bytes });
        let files: Vec<_> = files.collect();
        let options =
            Options { symbols: &symbols, dialect: self.dialect, files: &files, ..*options };
        let mut program = match guest {
            Some(guest) => asm::assemble_guest(text, &options, guest),
            None => asm::assemble(text, &options),
        }?;
        program.notes.splice(..0, self.notes.iter().cloned());
        Ok(program)
    }
}

/// A dialect for all sources leaves alone those that it cannot serve, as long as it serves one.
fn chosen_dialect(scene: &Scene, cpu: Cpu) -> Result<Option<&'static Dialect>, Problem> {
    let Some(name) = scene.dialect(cpu.id()) else { return Ok(None) };
    let serves = |other: &Cpu| scene::dialects_of(other.id()).contains(&name);
    let is_for_all = scene.dialects.iter().any(|dialect| dialect.0.is_none());
    let served: Vec<&str> = Cpu::ALL.into_iter().filter(serves).map(Cpu::id).collect();
    if serves(&cpu) || is_for_all && served.iter().any(|id| scene.source(id).is_some()) {
        return Ok(Dialect::named(name, cpu));
    }
    let known: Vec<&str> = Dialect::all_for(cpu).map(|dialect| dialect.name).collect();
    let (served, known, id) = (served.join(" and the "), known.join(", "), cpu.id());
    Err(format!("The dialect {name} is for the {served}. The {id} has {known} and lenient.").into())
}

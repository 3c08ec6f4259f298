//! A scene with its source surveyed, from which rigs are made.

use asm::Dialect;
use cpu::Cpu;
use machine::{MACHINES, Machine};
use scene::{Convention, Scene};
use tilemap::{Map, Routine};

use crate::place::{self, Failure, Shortage};
use crate::source::Source;
use crate::unit::Recent;
use crate::{Assembly, Context, Problem, Rig, foreign};

pub struct Subject {
    pub machine: &'static Machine,
    pub scene: Scene,
    /// The scene's level, with the properties of the tiles that its layout can hold.
    pub level: Map,
    pub(crate) source: Option<Source>,
    pub(crate) recent: Recent,
    /// See [`asm::Guest::stretches`].
    pub(crate) stretches: Vec<(u32, u32)>,
    /// Whether the property table will be written to, and so cannot follow the code in ROM.
    pub(crate) changes_properties: bool,
}

pub fn find_machine(id: &str) -> Result<&'static Machine, scene::Error> {
    machine::find(id).ok_or_else(|| {
        let ids: Vec<&str> = MACHINES.iter().map(|machine| machine.id).collect();
        scene::Error::unknown("machine", "name", id, &ids)
    })
}

fn has_every_cpu() -> bool {
    extent::cpus() == extent::EVERY_CPU
}

impl Subject {
    pub fn new(scene: &Scene) -> Result<Subject, Problem> {
        let machine = find_machine(&scene.machine)?;
        let outcome = Subject::on(machine, scene);
        let has_errors = outcome.as_ref().is_err_and(|problem| !problem.errors.is_empty());
        let source = scene.source(machine.cpu.id());
        match source.filter(|text| foreign::is_suspect(text, machine.cpu, has_errors)) {
            Some(text) if has_every_cpu() => foreign::refuse(text, machine.cpu).and(outcome),
            Some(_) => Err(Problem::of_missing_cpu()),
            None => outcome,
        }
    }

    /// With the rig that [`Subject::for_lookup`] gives, if the scene is ordinary and its level fits
    /// beside the diagnostic. A module that is not general can do no more than this.
    pub fn ordinary(scene: Scene) -> Option<(Subject, Rig)> {
        let machine = machine::find(&scene.machine)?;
        (machine.cpu.is_linked() && scene.is_ordinary(machine.cpu.id())).then_some(())?;
        let subject = Subject::without_source(machine, scene);
        let rig = place::in_ram(&subject, true).ok()?;
        Some((subject, rig))
    }

    /// With coins, the exit starts closed, and its property byte is in RAM for the last coin to change.
    pub fn for_play(mut self) -> Subject {
        if self.scene.has_coins() {
            let closed = self.scene.legend.properties(true);
            self.level.properties.iter_mut().zip(closed).for_each(|(own, closed)| *own = closed);
            self.changes_properties = true;
        }
        self
    }

    /// For play, with the rig that [`Subject::for_calls`] gives, if the scene is simple and its level
    /// fits in RAM. A player's module can do no more than this.
    pub fn simple(scene: Scene) -> Option<(Subject, Rig)> {
        let machine = machine::find(&scene.machine)?;
        (machine.cpu.is_linked() && scene.is_simple(machine.cpu.id())).then_some(())?;
        let subject = Subject::without_source(machine, scene).for_play();
        let rig = place::in_ram(&subject, false).ok()?;
        Some((subject, rig))
    }

    /// That in which a scene's source is read, whether it assembles or not.
    pub fn dialect(machine: &'static Machine, scene: &Scene) -> &'static Dialect {
        let (cpu, subject) = (machine.cpu, Subject::on(machine, scene).ok());
        let found = subject.and_then(|it| it.source?.reading.assembly.dialect);
        let outlined =
            || Some(Assembly::of(scene, cpu).ok()?.outline(scene.source(cpu.id())?).dialect);
        found.or_else(outlined).unwrap_or(Dialect::lenient(cpu))
    }

    /// Whether lines of the source are skipped for their errors.
    pub fn skips_lines(&self) -> bool {
        self.source().is_some_and(|source| source.skips_lines)
    }

    /// The same, with other guesses at the lengths of skipped lines.
    pub fn stretched(&self, stretches: Vec<(u32, u32)>) -> Result<Subject, Problem> {
        let mut subject =
            Subject { stretches, ..Subject::without_source(self.machine, self.scene.clone()) };
        if let Some(Source { reading, .. }) = &self.source {
            subject.source = Some(reading.survey_again(&subject, reading.relocate)?);
        }
        Ok(subject)
    }

    fn on(machine: &'static Machine, scene: &Scene) -> Result<Subject, Problem> {
        if !machine.cpu.is_linked() {
            return Err(Problem::of_missing_cpu());
        }
        let mut subject = Subject::without_source(machine, scene.clone());
        if let Some(text) = scene.patched_source(machine.cpu.id())? {
            subject.source = Some(Source::survey(&subject, text)?);
        }
        Ok(subject)
    }

    pub(crate) fn without_source(machine: &'static Machine, scene: Scene) -> Subject {
        let mut properties = scene.legend.properties(scene.closed_exit);
        properties.truncate(usize::from(scene.layout.highest_id()) + 1);
        let level = Map { geometry: scene.geometry, ..Map::new(&scene.level, properties) };
        let (recent, stretches) = Default::default();
        Subject {
            machine,
            scene,
            level,
            source: None,
            recent,
            stretches,
            changes_properties: false,
        }
    }

    pub fn cpu(&self) -> Cpu {
        self.machine.cpu
    }

    pub fn has_source(&self) -> bool {
        self.source().is_some()
    }

    #[inline]
    pub(crate) fn source(&self) -> Option<&Source> {
        extent::if_general(self.source.as_ref())
    }

    /// That of this CPU's source.
    pub fn convention(&self) -> Option<&Convention> {
        self.scene.convention(self.cpu().id()).filter(|_| self.has_source())
    }

    pub fn has_entry(&self) -> bool {
        self.convention().is_some_and(|convention| convention.entry.is_some())
    }

    /// The context routines that are the user's.
    pub fn supplied(&self) -> &[Routine] {
        self.source().filter(|_| !self.has_entry()).map_or(&[], |source| &source.supplies)
    }

    /// The tile that a run writes.
    pub fn exit_tile(&self) -> u8 {
        self.scene.legend.exit_or_highest().min(self.scene.layout.highest_id())
    }

    /// For the Lookup run: with the diagnostic where that is possible, else for single calls.
    pub fn for_lookup(&self) -> Result<Rig, Problem> {
        place::for_lookup(self, self.machine).map_err(|failure| self.explain(failure))
    }

    /// For single calls on the machine, with the map in ROM if it fits only there. Failing that, in
    /// flat RAM with the memory that is short.
    pub fn for_calls(&self) -> Result<Rig, Problem> {
        place::for_calls(self)
    }

    /// In flat RAM, for another level at `wish` or whole pages on. With a source, our own routines
    /// have no faults. `None` if the level does not fit in memory or in the layout.
    pub fn flat(&self, level: &Map, wish: u32) -> Result<Option<Rig>, Problem> {
        place::for_check(self, level, wish)
    }

    /// As [`Subject::flat`], for the scene's own level where the scene or the source puts it.
    pub fn flat_own(&self) -> Result<Rig, Problem> {
        place::for_own_check(self)
    }

    /// Where the scene, or its convention, puts the level.
    pub(crate) fn map_at(&self) -> Option<u32> {
        extent::if_general(self.scene.map_at)
            .or(self.source().and_then(|source| source.map_address))
    }

    /// At address 0. A source is written for the scene's level, whatever it is tried on.
    pub(crate) fn context(&self, level: &Map) -> Context {
        Context { cpu: self.cpu(), address: 0, is_wide: self.level.is_wide() || level.is_wide() }
    }

    pub(crate) fn explain(&self, failure: Failure) -> Problem {
        match failure {
            Failure::TooBig(shortage) => self.too_big(shortage),
            Failure::Misplaced(problem) | Failure::Other(problem) => problem,
        }
    }

    fn too_big(&self, shortage: Shortage) -> Problem {
        let (width, height, name) = (self.level.width, self.level.height, self.machine.name);
        let mut message =
            format!("This {width} × {height} level is too big for the {name}: {}", shortage.text());
        let holds = |other: &&'static Machine| {
            shortage.level <= other.ram_size().max(other.code_capacity())
                && match other.cpu == self.cpu() {
                    true => place::for_lookup(self, other).is_ok(),
                    false => Subject::on(other, &self.scene)
                        .is_ok_and(|subject| place::for_lookup(&subject, other).is_ok()),
                }
        };
        let (same, others) = (MACHINES.iter(), MACHINES.iter());
        let same = same.filter(|other| other.cpu == self.cpu());
        let roomier = same.chain(others.filter(|other| other.cpu != self.cpu())).find(holds);
        if roomier.is_none() && !has_every_cpu() {
            return Problem::of_missing_cpu();
        }
        if let Some(other) = roomier {
            message.extend([" The ", other.name, " (", other.id, ") holds it."]);
        }
        Problem { roomier_machine: roomier.map(|other| other.id), ..message.into() }
    }
}

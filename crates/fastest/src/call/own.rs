//! What the callers of the user's own lookup may count on.

use std::rc::Rc;

use cpu::Role;
use judge::Bench;
use program::{Problem, Rig, Subject};
use runner::Place;
use scene::{Convention, Scene};

use crate::trial::sample_queries;

pub struct Own {
    pub convention: Convention,
    pub rig: Rc<Rig>,
    /// The registers that no call was seen to change, and the rest.
    pub kept: Vec<Place>,
    pub changed: Vec<Place>,
    /// Where the scene or the source puts the level, if either does.
    pub map_at: Option<u32>,
    /// The source's map lies wherever its code happens to end, so a new routine cannot count on that.
    pub has_floating_map: bool,
    /// The bytes that it overwrites.
    pub scratch: Vec<u32>,
}

impl Own {
    /// None unless the scene has a lookup with a convention.
    pub fn of(scene: &Scene, cpu: cpu::Cpu) -> Result<Option<Own>, Problem> {
        let convention = scene
            .convention(cpu.id())
            .filter(|it| it.entry.is_some() && scene.source(cpu.id()).is_some());
        let Some(convention) = convention.cloned() else { return Ok(None) };
        let rig = Rc::new(Subject::new(scene)?.flat_own()?);
        let mut bench = Bench::strict(rig.clone(), Some(&convention))?;
        let registers =
            cpu.core().registers().iter().filter(|register| register.role == Role::General);
        let mut kept =
            Vec::from_iter(registers.filter_map(|register| Place::register(cpu, register.name)));
        let (mut changed, mut scratch) = (Vec::new(), Vec::new());
        for (query, junk) in sample_queries(&bench).into_iter().zip(0..) {
            bench.rewind();
            let before = bench.replay_next(query, junk % runner::JUNK_SEEDS);
            let after = &bench.runner.computer;
            if before.outcome.stop.is_some() {
                break;
            }
            if after.core.sp() != bench.runner.empty_sp() {
                return Err(String::from(
                    "Your routine takes its arguments off the stack, which the search cannot do.",
                )
                .into());
            }
            scratch.extend(bench.runner.trace().writes.iter().map(|write| write.address));
            changed.extend(
                kept.extract_if(.., |place| place.get(&before.computer) != place.get(after)),
            );
        }
        let label = convention.map.as_deref().unwrap_or("MAP");
        let is_placed = convention.map.is_some()
            || rig.user().is_some_and(|unit| unit.program.symbol(label).is_some());
        let mut lines = rig.user().into_iter().flat_map(|unit| &unit.program.lines);
        let follows = lines.any(|line| line.address + line.length == rig.map.start)
            && rig.map.start & 0xFF != 0;
        let has_floating_map = follows && scene.map_at.is_none();
        let map_at =
            (is_placed && !has_floating_map || scene.map_at.is_some()).then_some(rig.map.start);
        Ok(Some(Own { convention, rig, kept, changed, map_at, has_floating_map, scratch }))
    }
}

//! A level as a game, in which the routines decide every collision.

mod coins;
mod oracle;
mod stage;

use std::rc::Rc;

use game::{Effect, Movement, Player, Rules};
use judge::{Bench, Judgement, Series, diagnose};
use program::{Problem, Rig, Subject};
use scene::Scene;
use tilemap::{Cell, Map, Query};

use crate::Timeline;
use crate::run::bench_for;
pub use oracle::{Reading, Sighting};
pub use stage::Question;
use stage::Stage;

/// How many cells to each side of a wrong answer are asked about, to name its mistake.
const SURVEYED: i32 = 2;

pub struct Play {
    pub player: Player,
    pub rules: Rules,
    stage: Stage,
    /// Asks again in memory that no coin has changed, as a diagnosis expects.
    witness: Option<(Bench, Series)>,
}

impl Play {
    /// With the scene's machine, layout, faults, strategy and source.
    pub fn on_machine(scene: &Scene) -> Result<Play, Problem> {
        let subject = judge::vetted(Subject::new(scene)?)?.for_play();
        let rig = Rc::new(subject.for_calls()?);
        if rig.short_of.is_some() {
            // That would be the bare CPU and not the machine, so the run's refusal stands.
            subject.for_lookup()?;
        }
        let witness = bench_for(rig.clone(), &subject)?;
        let series = Series::new(&witness);
        let play = Play::new(scene, Some(bench_for(rig, &subject)?));
        Ok(Play { witness: Some((witness, series)), ..play })
    }

    /// As [`Play::on_machine`], where [`Subject::simple`] gives a rig. It can name no mistake.
    pub fn simple(scene: Scene) -> Option<Play> {
        let (subject, rig) = Subject::simple(scene)?;
        Some(Play::new(&subject.scene, Some(Bench::plain(Rc::new(rig)).ok()?)))
    }

    /// For a scene that cannot run: no CPU is involved, so every answer is right.
    pub fn by_reference(scene: &Scene) -> Play {
        Play::new(scene, None)
    }

    fn new(scene: &Scene, bench: Option<Bench>) -> Play {
        let (stage, level) = (Stage::new(scene, bench), &scene.level);
        let rules = Rules {
            movement: Movement::named(scene.movement()),
            size: [level.width(), level.height()],
            edges: scene.geometry.edges,
        };
        let start = scene.spawns.first().copied().unwrap_or_else(|| first_safe_cell(&stage.map));
        let start =
            if rules.movement == Movement::Cells { start } else { out_of_walls(&stage.map, start) };
        Play { player: rules.start_in([start.column, start.row]), rules, stage, witness: None }
    }

    pub fn frame(&mut self, buttons: u8) {
        self.stage.begin_frame();
        self.rules.frame(&mut self.player, buttons, &mut self.stage);
    }

    /// Goes on from where another game of the same level has got to. `taken` is as [`Play::taken`].
    pub fn resume(&mut self, player: Player, taken: &[u32]) {
        self.player = player;
        taken.iter().for_each(|&cell| self.stage.take(cell));
    }

    /// The cells whose coins have gone, counted in row order, and listed as they went.
    pub fn taken(&self) -> &[u32] {
        &self.stage.coins.taken
    }

    pub fn coins(&self) -> usize {
        self.stage.coins.total()
    }

    /// The level's tiles in row order, with what the coins have left behind.
    pub fn cells(&self) -> &[u8] {
        &self.stage.map.bytes
    }

    /// For each corner of the hitbox, the question that stopped it in the last frame, or else its latest.
    pub fn questions(&self) -> &[Option<Question>; 4] {
        &self.stage.questions
    }

    /// Whether the last frame asked anything.
    pub fn has_asked(&self) -> bool {
        self.stage.latest.is_some()
    }

    /// The first question of the last frame whose answer had the wrong effect, or that got none.
    pub fn mistake(&self) -> Option<&Question> {
        self.stage.mistake.as_ref()
    }

    pub fn bench(&self) -> Option<&Bench> {
        self.stage.bench.as_ref()
    }

    pub fn rig(&self) -> Option<&Rig> {
        self.bench().map(|bench| &*bench.rig)
    }

    /// The call for a world position, made again in memory as it is now.
    pub fn timeline(&mut self, pixel: [i32; 2]) -> Option<Timeline> {
        let bench = self.stage.bench.as_mut()?;
        let (query, junk) = (oracle::query(bench, pixel)?, oracle::junk(bench));
        Some(bench.replay_next(query, junk).into())
    }

    /// Asks about the cells around a world position, for [`Play::judgement`].
    pub fn survey(&mut self, pixel: [i32; 2]) {
        let Some((bench, series)) = &mut self.witness else { return };
        let size = bench.rig.level.geometry.cell_size.map(i32::from);
        let mut keep = |bench: &Bench| {
            if series.draws(bench.outcome.passed()) {
                series.keep(bench.last_trial());
            }
        };
        let (level, geometry) = (bench.rig.clone(), bench.rig.level.geometry);
        for down in -SURVEYED..=SURVEYED {
            for across in -SURVEYED..=SURVEYED {
                let near = [pixel[0] + across * size[0], pixel[1] + down * size[1]];
                let truth = Reading::in_map(&level.level, near);
                if !bench.is_lookup() {
                    // Only this tells a fault in finding cells from one in dividing pixels.
                    let [column, row] = [0, 1].map(|axis| geometry.cell_under(axis, near[axis]));
                    if truth.tile.is_some() {
                        bench.ask(Query::get(column, row), 0);
                        keep(bench);
                    }
                }
                if oracle::ask(bench, near, truth, &mut keep).is_some_and(|it| it.stop.is_some()) {
                    return;
                }
            }
        }
    }

    /// What the surveys so far show to be wrong with the routines.
    pub fn judgement(&self) -> Judgement<'_> {
        diagnose(self.witness.as_ref().map_or(&[], |(_, series)| std::slice::from_ref(series)))
    }
}

/// A spawn point is often put on the ground that the player is to stand on.
fn out_of_walls(map: &Map, start: Cell) -> Cell {
    let is_open = |&cell: &Cell| Effect::of(map.get(cell).and_then(|id| map.property(id))).admits();
    (0..=start.row).rev().map(|row| Cell { row, ..start }).find(is_open).unwrap_or(start)
}

fn first_safe_cell(map: &Map) -> Cell {
    let is_safe = |&tile: &u8| Effect::of(map.property(tile)) == Effect::Moved;
    Cell::at(map.bytes.iter().position(is_safe).unwrap_or(0), map.width)
}

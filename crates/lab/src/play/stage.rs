//! The level as the rules meet it: in the machine's memory, where coins go and the exit opens.

use game::{CELL, Effect, Point, World};
use judge::Bench;
use scene::Scene;
use tilemap::{BLOCKING, Cell, EXIT, Form, Map, Query};

use super::coins::Coins;
use super::oracle::{self, Reading, Sighting};

/// One collision question: what the routines answered, and what is really there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The world position, and the column and row under it. They may be outside the map, on any side.
    pub pixel: [i32; 2],
    pub cell: [i32; 2],
    pub seen: Sighting,
    pub truth: Reading,
}

impl Question {
    fn is_mistaken(&self) -> bool {
        self.seen.stop.is_some() || self.seen.reading.effect() != self.truth.effect()
    }
}

pub struct Stage {
    /// What right routines would hold by now.
    pub map: Map,
    pub bench: Option<Bench>,
    pub coins: Coins,
    pub questions: [Option<Question>; 4],
    pub mistake: Option<Question>,
    /// The properties once the last coin has gone.
    opened: Vec<u8>,
    /// The corners that have been stopped in this frame.
    stopped: [bool; 4],
    /// Of this frame.
    pub latest: Option<Question>,
}

impl Stage {
    pub fn new(scene: &Scene, bench: Option<Bench>) -> Stage {
        let (coins, legend) = (Coins::of(scene), &scene.legend);
        let map = Map::new(&scene.level, legend.properties(scene.closed_exit || !coins.are_gone()));
        Stage {
            map: Map { geometry: scene.geometry, ..map },
            bench,
            coins,
            questions: [None; 4],
            mistake: None,
            opened: legend.properties(scene.closed_exit),
            stopped: [false; 4],
            latest: None,
        }
    }

    pub fn begin_frame(&mut self) {
        (self.stopped, self.mistake, self.latest) = ([false; 4], None, None);
        if let Some(bench) = &mut self.bench {
            // Nothing is ever rewound, so the runner need not remember what calls have overwritten.
            bench.runner.settle();
        }
    }

    /// Takes a cell's coin, as the player would have.
    pub fn take(&mut self, cell: u32) {
        if self.coins.take(cell) {
            let Cell { column, row } = Cell::at(cell as usize, self.map.width);
            self.clear(cell, [column.into(), row.into()]);
        }
    }

    /// `asked` is the cell that the routines believe the coin to be in.
    fn clear(&mut self, cell: u32, asked: [i32; 2]) {
        let blank = self.coins.blank(&self.map, Cell::at(cell as usize, self.map.width));
        // A lookup cannot write, and a write to a block's table would take the coins of all its twins.
        let can_write = |bench: &&mut Bench| {
            !bench.is_lookup() && !matches!(bench.rig.stored.form, Form::Blocks { .. })
        };
        if let Some(bench) = self.bench.as_mut().filter(can_write) {
            bench.ask(Query::set(asked[0], asked[1], blank), 0);
        }
        self.map.bytes[cell as usize] = blank;
        if self.coins.are_gone() {
            self.open_exit();
        }
    }

    fn open_exit(&mut self) {
        self.map.properties.clone_from(&self.opened);
        let Some(bench) = &mut self.bench else { return };
        let own = &mut bench.reference.map.properties;
        for ((address, old), &new) in bench.rig.properties.clone().zip(own).zip(&self.opened) {
            if std::mem::replace(old, new) != new {
                bench.runner.poke(address, new);
            }
        }
    }

    /// The coin that a call found: that of its own cell, or that whose byte it read in its place.
    fn coin_behind(&self, &Question { cell: [column, row], seen, .. }: &Question) -> Option<u32> {
        let own = self.map.cell_of(Query::get(column, row));
        let own = own.map(|cell| cell.index(self.map.width) as u32);
        let astray =
            seen.first.and_then(|call| call.did.filter(|did| Some(did.address) != call.should));
        let Some((read, bench)) = astray.zip(self.bench.as_ref()) else { return own };
        let (start, stored) = (bench.rig.cells_at(), &bench.rig.stored);
        self.coins.left().find(|&coin| {
            let spot = stored.spot(Cell::at(coin as usize, self.map.width));
            start + spot.offset + stored.id_byte() == read.address
        })
    }

    /// What the game knows and the routines' memory may not: a coin that could not be written over
    /// has gone all the same, and a lookup's own table knows nothing of a locked exit.
    fn corrected(&self, mut seen: Sighting, truth: Reading) -> Sighting {
        let is_own_byte =
            seen.first.is_some_and(|call| call.did.map(|it| it.address) == call.should);
        if is_own_byte && self.coins.is_coin(seen.reading.tile) && !self.coins.is_coin(truth.tile) {
            seen.reading = truth;
        }
        let is_locked = self.bench.as_ref().is_some_and(Bench::is_lookup) && !self.coins.are_gone();
        if let Some(bits) =
            seen.reading.property.as_mut().filter(|bits| is_locked && **bits & EXIT != 0)
        {
            *bits |= BLOCKING;
        }
        seen
    }
}

impl World for Stage {
    fn feel(&mut self, corner: usize, at: Point) -> Option<u8> {
        let geometry = self.map.geometry;
        let cell = at.map(|at| at.div_euclid(CELL));
        let pixel = [0, 1].map(|axis| {
            let within = at[axis].rem_euclid(CELL) * i32::from(geometry.cell_size[axis]) / CELL;
            geometry.first_pixel(axis, cell[axis]) + within
        });
        let truth = Reading::in_map(&self.map, pixel);
        let seen =
            self.bench.as_mut().and_then(|bench| oracle::ask(bench, pixel, truth, &mut |_| {}));
        let unasked = Sighting { reading: truth, ..Sighting::default() };
        let seen = seen.map_or(unasked, |seen| self.corrected(seen, truth));
        let question = Question { pixel, cell, seen, truth };
        if !self.stopped[corner] {
            self.questions[corner] = Some(question);
            self.stopped[corner] = !Effect::of(seen.reading.property).admits();
        }
        if question.is_mistaken() {
            self.mistake.get_or_insert(question);
        }
        self.latest = Some(question);
        seen.reading.property
    }

    fn collect(&mut self) -> bool {
        let found = self.latest.filter(|question| self.coins.is_coin(question.seen.reading.tile));
        let Some((cell, question)) = found.and_then(|it| Some((self.coin_behind(&it)?, it))) else {
            return false;
        };
        let is_taken = self.coins.take(cell);
        if is_taken {
            self.clear(cell, question.cell);
        }
        is_taken
    }
}

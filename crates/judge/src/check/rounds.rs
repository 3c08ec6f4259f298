//! The maps that a check tries, and the calls that it plans for each.

use std::rc::Rc;

use program::{Problem, Rig};
use tilemap::{Map, Routine};

use super::sweep::{Junk, Sweep};
use super::widths::Widths;
use super::{CellResult, Check, PATIENCE, Sitting, level, survey};
use crate::Series;

/// A map's size, and the address wished for it.
#[derive(Clone, Copy)]
pub struct Shape {
    pub width: u8,
    pub height: u8,
    pub map_at: u32,
}

/// The calls on one map.
#[derive(Clone, Copy)]
pub enum Round {
    /// Chosen calls that show the usual mistakes in their smallest form. All are kept.
    Survey(Shape),
    Level,
    /// None is kept, unless one fails.
    Width(u8),
}

impl Check {
    pub(super) fn end_round(&mut self, Sitting { bench, series, .. }: Sitting) {
        self.work += bench.work;
        self.cycles += bench.cycles;
        self.slowest = self.slowest.max(bench.slowest);
        if !series.trials.is_empty() {
            self.evidence.push(series);
        }
    }

    pub(super) fn next_round(&mut self) -> Result<(), Problem> {
        let Some(round) = self.rounds.pop() else { return Ok(()) };
        let (rig, sweeps) = match round {
            Round::Level => (self.own.clone(), Vec::new()),
            Round::Survey(shape) => {
                (self.rig(shape)?, vec![survey::cases(shape, self.routines(), self.top)])
            }
            Round::Width(width) => {
                let widths = self.widths.take().unwrap_or_else(|| Widths::new(self.capacity()));
                let sweeps = widths.sweeps(width, self.routines(), self.depth, self.top);
                let shape = widths.shape(width, self.subject.cpu());
                self.coverage.most_cells = widths.capacity;
                self.widths = Some(widths);
                (self.rig(shape)?, sweeps)
            }
        };
        let Some(rig) = rig else {
            self.coverage.skipped += 1;
            return Ok(());
        };
        let mut bench = self.bench(rig)?;
        if matches!(round, Round::Survey(_)) {
            // On a map of one row, an unknown loop count does no harm, and has 256 values for each call.
            bench.thorough_until = PATIENCE / 3;
        }
        let mut sweeps = match round {
            Round::Level => {
                level::sweeps(&bench, self.routines().to_vec(), self.depth, &mut self.coverage)
            }
            _ => sweeps,
        };
        sweeps.reverse();
        if bench.is_lookup() {
            let (tiles, shown) = (&bench.rig.level.bytes, bench.shown(Routine::Get));
            self.cells = vec![CellResult::default(); tiles.len()];
            self.expected = tiles.iter().map(|&tile| bench.content(shown, tile)).collect();
        }
        self.coverage.maps += 1;
        if let Some(source) = bench.untried {
            self.coverage.untried.get_or_insert_with(|| source.name());
        }
        let (series, planned) = (Series::new(&bench), sweeps.iter().map(Sweep::count).sum());
        self.sitting = Some(Sitting {
            round,
            bench,
            series,
            sweeps,
            planned,
            made: 0,
            toured: 0,
            failed_at: None,
        });
        Ok(())
    }

    /// The most cells that fit in memory beside the code, in whole rows of the widest map.
    fn capacity(&self) -> u32 {
        let fits = |&height: &u8| {
            let shape = Widths::placed(255, height, self.subject.cpu());
            !matches!(self.rig(shape), Ok(None))
        };
        let heights: Vec<u8> = (1..=255).collect();
        255 * if fits(&255) { 255 } else { heights.partition_point(fits).max(1) as u32 }
    }

    /// On a map of tiles with no pattern, in whose table no two IDs have the same property.
    fn rig(&self, Shape { width, height, map_at }: Shape) -> Result<Option<Rc<Rig>>, Problem> {
        let cells = usize::from(width) * usize::from(height);
        let mut bytes = vec![0; cells.next_multiple_of(4)];
        let (mut junk, mask) = (Junk(map_at | 1), u32::from_ne_bytes([self.top; 4]));
        bytes.as_chunks_mut().0.fill_with(|| (junk.next() & mask).to_le_bytes());
        bytes.truncate(cells);
        let properties = (0..=self.top).map(|id| id.wrapping_mul(167).wrapping_add(13)).collect();
        let (width, height, geometry) = (width.into(), height.into(), Default::default());
        let map = Map { width, height, bytes, properties, geometry };
        Ok(self.subject.flat(&map, map_at)?.map(Rc::new))
    }
}

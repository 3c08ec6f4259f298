//! What one way of finding a cell costs on a level: bytes from the assembler, cycles from a call
//! for every cell, and stack from those and a few calls of the other routines.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use asm::Program;
use judge::{Bench, Call, Output};
use machine::Machine;
use program::{MOST_CHANGES, Problem, Subject};
use scene::{Scene, Strategy};
use tilemap::{Cell, Query, Routine, Verdict};

use crate::run::{bench_for, examiner};

/// So many cells show which instructions a lookup runs.
const SAMPLED_CELLS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub code_bytes: u32,
    /// The property table, and any tables of the routines' own.
    pub table_bytes: u32,
    /// The instructions that the lookup runs, and the tables that it reads.
    pub lookup_bytes: u32,
    pub map_bytes: u32,
    /// The context, the stack, any variables, and the map unless it is in ROM.
    pub ram_bytes: u32,
    /// The deepest of all calls, with the return address.
    pub stack_bytes: u32,
    /// Of the lookup, for each cell in row order, with its room already unpacked. Where it
    /// takes pixels, of the cell's slowest.
    pub cycles: Vec<u32>,
    /// The quickest of all its calls.
    pub best_cycles: u32,
    /// The slowest with the machine's wait states.
    pub worst_with_waits: u32,
    /// An overlay's slowest `tile_get` once its list is full.
    pub full_list_cycles: Option<u32>,
    /// The most that unpacking a room adds to the first call in it.
    pub room_cycles: Option<u32>,
    /// How many cells the judge does not call right.
    pub wrong_cells: u32,
    /// "RAM" or "ROM", where the machine has too little.
    pub short_of: Option<&'static str>,
    /// The machine has room for the map only in ROM. That is a fit if nothing writes to it.
    pub is_in_rom: bool,
}

/// A measurement that is under way.
pub struct Costing {
    pub machine: &'static Machine,
    bench: Bench,
    examiner: Option<Bench>,
    cost: Cost,
    /// Bytes written outside the map, the context and the stack.
    variables: BTreeSet<u32>,
    room: Option<Cell>,
}

impl Costing {
    /// Of the scene's own source or, with none, of the routines made for its layout. Faults are left out.
    pub fn new(scene: &Scene) -> Result<Costing, Problem> {
        let subject = Subject::new(&Scene { faults: Default::default(), ..scene.clone() })?;
        let subject = judge::vetted(subject)?;
        let rig = subject.for_calls()?;
        let has_set = !subject.has_source() || subject.supplied().contains(&Routine::Set);
        let is_in_rom = rig.is_read_only();
        let is_stuck = is_in_rom && has_set && rig.room.is_empty() && scene.map_at.is_none();
        let short_of = rig.short_of.or(is_stuck.then_some("RAM"));
        let mut bench = bench_for(Rc::new(rig), &subject)?;
        bench.trail = subject.machine.has_wait_states().then(Vec::new);
        Ok(Costing {
            machine: subject.machine,
            examiner: subject.has_source().then(|| examiner(&bench, &subject)).flatten(),
            bench,
            cost: Cost { short_of, is_in_rom, best_cycles: u32::MAX, ..Cost::default() },
            variables: BTreeSet::new(),
            room: None,
        })
    }

    pub fn of_strategy(scene: &Scene, strategy: Strategy) -> Result<Costing, Problem> {
        let costing = Costing::new(&Scene { strategy, ..scene.built_in() })?;
        if costing.bench.rig.strategy != Some(strategy) {
            let needs = " is written for cells of 8 × 8 pixels, row by row, up to 255 a side.";
            return Err(["The strategy ", strategy.name(), needs].concat().into());
        }
        Ok(costing)
    }

    /// Runs about `steps` more instructions. Returns whether every cell is measured.
    pub fn advance(&mut self, steps: u32) -> Result<bool, Problem> {
        let work =
            |of: &Costing| of.bench.work + of.examiner.as_ref().map_or(0, |bench| bench.work);
        let until = work(self) + u64::from(steps);
        while self.cost.cycles.len() < self.bench.rig.level.bytes.len() {
            if work(self) >= until {
                return Ok(false);
            }
            self.measure(self.cell(self.cost.cycles.len()))?;
        }
        Ok(true)
    }

    /// How much is measured, in percent.
    pub fn progress(&self) -> usize {
        self.cost.cycles.len() * 100 / self.bench.rig.level.bytes.len()
    }

    /// Measures whatever is left.
    pub fn finish(&mut self) -> Result<Cost, Problem> {
        while !self.advance(u32::MAX)? {}
        let rig = self.bench.rig.clone();
        self.cost.lookup_bytes = self.lookup_bytes();
        if rig.changes.is_some() {
            self.cost.full_list_cycles = Some(self.with_full_list()?);
        }
        if rig.context.is_some() {
            for routine in [Routine::Set, Routine::Property, Routine::Pixel] {
                self.call(routine, self.cell(0))?;
                self.call(routine, self.cell(rig.level.bytes.len() - 1))?;
            }
        }

        let (mut code_bytes, mut table_bytes) =
            (0, rig.context.map_or(0, |_| rig.properties.len() as u32));
        for unit in &rig.units {
            let own_map = own_map(&unit.program);
            for line in unit.program.lines.iter().filter(|line| rig.is_code(line.address)) {
                if line.is_code {
                    code_bytes += line.length;
                } else if !own_map.contains(&line.address) {
                    table_bytes += line.length;
                }
            }
        }
        let map_bytes = rig.map.len() as u32;
        let kept = match rig.changes {
            Some(changes) => changes.range().len() as u32,
            None if self.cost.is_in_rom && self.cost.short_of.is_none() => 0,
            None => map_bytes,
        };
        let context_bytes = rig.context.map_or(0, |context| context.size());
        let ram_bytes = context_bytes + kept + self.variables.len() as u32 + self.cost.stack_bytes;
        Ok(Cost { code_bytes, table_bytes, map_bytes, ram_bytes, ..self.cost.clone() })
    }

    fn measure(&mut self, cell: Cell) -> Result<(), Problem> {
        let (routine, room) =
            (self.bench.calling(Routine::Get).routine, self.bench.rig.stored.room_of(cell));
        let geometry = self.bench.rig.level.geometry;
        let [across, down] = if routine == Routine::Pixel { geometry.cell_size } else { [1; 2] };
        let (mut is_right, mut slowest) = (true, 0);
        let entering = std::mem::replace(&mut self.room, room) != room;
        let mut entering = entering.then(|| self.call(routine, cell)).transpose()?;
        let first = self.bench.rig.level.query(routine, cell, 0);
        for pixel in 0..i32::from(across) * i32::from(down) {
            let (x, y) = (pixel % i32::from(across), pixel / i32::from(across));
            let query = Query { across: first.across + x, down: first.down + y, ..first };
            let call = self.ask(query, cell)?;
            if let Some(entering) = entering.take() {
                let more = entering.cycles.saturating_sub(call.cycles);
                self.cost.room_cycles = self.cost.room_cycles.max(Some(more));
                is_right &= entering.verdict == Verdict::Right;
            }
            self.cost.worst_with_waits =
                self.cost.worst_with_waits.max(call.cycles + self.bench.waits());
            self.cost.best_cycles = self.cost.best_cycles.min(call.cycles);
            slowest = slowest.max(call.cycles);
            is_right &= call.verdict == Verdict::Right;
        }
        self.cost.cycles.push(slowest);
        if let Some(examiner) = &mut self.examiner {
            is_right &= examiner.examine_cell(cell).passed();
        }
        self.cost.wrong_cells += u32::from(!is_right);
        Ok(())
    }

    /// From calls for the slowest cell, some others, and one past each edge.
    fn lookup_bytes(&mut self) -> u32 {
        let (rig, count) = (self.bench.rig.clone(), self.cost.cycles.len());
        let slowest = (0..count).max_by_key(|&index| self.cost.cycles[index]);
        let spread = (0..count).step_by(count.div_ceil(SAMPLED_CELLS) | 1).chain(slowest);
        let mut cells = Vec::from_iter(spread.map(|index| self.cell(index)));
        let calling = self.bench.calling(Routine::Get).clone();
        if calling.gives(Output::Valid) {
            cells.extend([Cell::new(rig.level.width, 0), Cell::new(0, rig.level.height)]);
        }
        let (mut used, trail) = (BTreeSet::new(), self.bench.trail.replace(Vec::new()));
        for cell in cells {
            self.bench.ask(rig.level.query(calling.routine, cell, 0), 0);
            let ran = self.bench.trail.iter_mut().flat_map(|trail| trail.drain(..));
            used.extend(ran.map(|executed| executed.address()));
            used.extend(self.bench.runner.trace().reads.iter().map(|read| read.address));
        }
        self.bench.trail = trail;
        rig.units.iter().map(|unit| used_bytes(&unit.program, &used, &rig.map)).sum()
    }

    /// Lists the first cells. The slowest read is then of one of those, or of one that is not listed.
    fn with_full_list(&mut self) -> Result<u32, Problem> {
        let count = self.cost.cycles.len();
        let listed = count.min(MOST_CHANGES as usize);
        for index in 0..listed {
            self.call(Routine::Set, self.cell(index))?;
        }
        let slowest = (listed..count).max_by_key(|&index| self.cost.cycles[index]);
        let mut worst = 0;
        for index in (0..listed).chain(slowest) {
            worst = worst.max(self.call(Routine::Get, self.cell(index))?.cycles);
        }
        Ok(worst)
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.bench.rig.level.width)
    }

    /// Calls a routine about a cell. `tile_set` writes the tile that is there already.
    fn call(&mut self, routine: Routine, cell: Cell) -> Result<Call, Problem> {
        let level = &self.bench.rig.level;
        let tile = level.get(cell).unwrap_or(0);
        self.ask(Query { tile, ..level.query(routine, cell, 0) }, cell)
    }

    fn ask(&mut self, query: Query, cell: Cell) -> Result<Call, Problem> {
        let rig = self.bench.rig.clone();
        self.bench.trail.iter_mut().for_each(Vec::clear);
        let outcome = *self.bench.ask(query, 0);
        if outcome.stop.is_some() {
            let [column, row] = [cell.column, cell.row].map(|at| at.to_string());
            return Err(["A call for column ", &column, ", row ", &row, " does not return."]
                .concat()
                .into());
        }
        let trace = self.bench.runner.trace();
        self.cost.stack_bytes = self.cost.stack_bytes.max(trace.stack_depth);
        let list = rig.changes.map_or(0..0, |changes| changes.range());
        let counted = [rig.map.clone(), list, rig.context.map_or(0..0, |context| context.range())];
        for address in trace.writes.iter().map(|write| write.address) {
            if counted.iter().all(|range| !range.contains(&address)) {
                self.variables.insert(address);
            }
        }
        Ok(outcome.call)
    }
}

/// The instructions among some addresses, and each table, up to the next label, that has one of them.
fn used_bytes(program: &Program, used: &BTreeSet<u32>, map: &Range<u32>) -> u32 {
    let labels = BTreeSet::from_iter(program.symbols().map(|(_, at)| at));
    let parts =
        program.lines.chunk_by(|a, b| !a.is_code && !b.is_code && !labels.contains(&b.address));
    let is_used = |line: &asm::Line| {
        !map.contains(&line.address)
            && used.range(line.address..line.address + line.length).next().is_some()
    };
    parts.filter(|part| part.iter().any(is_used)).flatten().map(|line| line.length).sum()
}

/// The data from a source's own `MAP` label to its next one. The level is counted in its place.
fn own_map(program: &Program) -> Range<u32> {
    let Some(start) = program.displaced else { return 0..0 };
    let is_label = |at: &u32| program.lines.iter().any(|line| line.address == *at);
    let later = program.symbols().map(|(_, at)| at).filter(|&at| at > start).filter(is_label);
    start..later.min().unwrap_or(u32::MAX)
}

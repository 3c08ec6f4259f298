//! Judges the call that has just ended: its results, the bytes that they came from, and its writes.

use runner::Touch;
use tilemap::{Answer, BLOCKING, Cell, Expected, Query, Routine, Spot, Verdict};

use super::Bench;
use crate::{Call, Calling, Mismatch, Outcome, Output};

impl Bench {
    /// Each step fills in its own part of the outcome, and is kept apart from the rest: a browser
    /// compiles one long function with many values in hand far worse than several short ones.
    pub(super) fn judge(&mut self) {
        let (trace, outcome) = (self.runner.trace(), &mut self.outcome);
        (outcome.call.first_step, outcome.call.steps, outcome.call.cycles) =
            (0, trace.steps, trace.cycles);
        (outcome.stop, outcome.breach) = (trace.stop, None);
        self.expect();
        self.read_results();
        self.outcome.call.should = self.should();
        self.outcome.call.stray = None;
        if !self.runner.trace().writes.is_empty() {
            self.outcome.call.stray = self.stray().copied();
        }
        let is_own = if self.outcome.call.query.routine == Routine::Set {
            self.find_write()
        } else {
            self.find_read()
        };
        let Outcome { call, mismatch, breach, stop, .. } = &mut self.outcome;
        if let (Some(rules), None) = (extent::if_general(self.rules.as_ref()), &stop) {
            *breach = rules.breach(&self.runner, call.query.routine, self.junk);
        }
        call.verdict = match mismatch {
            _ if stop.is_some() => Verdict::Missing,
            Some(_) => Verdict::Wrong,
            None if is_own && call.stray.is_none() && breach.is_none() => Verdict::Right,
            None => Verdict::Lucky,
        };
    }

    #[inline(never)]
    fn expect(&mut self) {
        self.outcome.expected = self.reference.answer(self.outcome.call.query);
    }

    /// Fills in the answer, any address among the results, and the first that is wrong.
    #[inline(never)]
    fn read_results(&mut self) {
        let (mut valid, mut content) = (1, None);
        (self.outcome.mismatch, self.outcome.call.address) = (None, None);
        let routine = self.outcome.call.query.routine;
        for (output, place) in &Calling::among(&self.callings, routine).results {
            let (output, mut found) = (*output, self.runner.get(place));
            if output == Output::Blocked || output == Output::Valid && self.is_lookup() {
                found = (found != 0).into();
            }
            match output {
                Output::Valid => valid = found as u8,
                Output::Address => self.outcome.call.address = Some(found),
                Output::Offset => {
                    let address = self.rig.cells_at().wrapping_add(found);
                    self.outcome.call.address.get_or_insert(address);
                }
                Output::Column | Output::Row => {}
                _ => content = content.or(Some(found as u8)),
            }
            let wanted = self.wanted(output);
            if found != wanted && self.counts(output) {
                self.outcome.mismatch.get_or_insert(Mismatch { output, found, wanted });
            }
        }
        let value = content.unwrap_or_else(|| self.tile_at_address());
        self.outcome.call.answer = Answer { valid, value };
    }

    #[inline(always)]
    fn wanted(&self, output: Output) -> u32 {
        let Expected { answer, cell } = &self.outcome.expected;
        match (output, cell) {
            (Output::Valid, _) => answer.valid.into(),
            (Output::Tile, _) => answer.value.into(),
            (Output::Property, _) if !self.is_lookup() => answer.value.into(),
            (Output::Property | Output::Blocked, _) => self.content(output, answer.value).into(),
            (Output::Address, Some((_, spot))) => self.rig.cells_at() + spot.offset,
            (Output::Offset, Some((_, spot))) => spot.offset,
            (Output::Column, Some((cell, _))) => cell.column.into(),
            (Output::Row, Some((cell, _))) => cell.row.into(),
            (Output::Address, None) => self.rig.cells_at(),
            (_, None) => 0,
        }
    }

    /// After a refusal, the context's answer is 0 and a lookup's may be anything.
    #[inline]
    pub(super) fn counts(&self, output: Output) -> bool {
        self.outcome.expected.answer.valid == 1
            || output == Output::Valid
            || !self.is_lookup() && output.is_content()
    }

    /// What lies at the address that the call answered with, or 0.
    #[inline(never)]
    fn tile_at_address(&self) -> u8 {
        let (Some(at), stored) = (self.outcome.call.address, &self.rig.stored) else { return 0 };
        let shift = self.outcome.expected.cell.map_or(0, |(_, spot)| spot.shift);
        self.runner.computer.bus.peek(at.wrapping_add(stored.id_byte())) >> shift & stored.id_mask()
    }

    /// What a result should be for a tile.
    #[inline]
    pub fn content(&self, output: Output, tile: u8) -> u8 {
        match output {
            Output::Property => self.reference.map.property(tile).unwrap_or(0),
            Output::Blocked => self.content(Output::Property, tile) & BLOCKING,
            _ => tile,
        }
    }

    /// The result that a call's answer shows.
    pub fn shown(&self, routine: Routine) -> Output {
        let mut outputs = self.calling(routine).results.iter().map(|result| result.0);
        outputs.find(|output| output.is_content()).unwrap_or(Output::Tile)
    }

    #[inline]
    fn should(&mut self) -> Option<u32> {
        let Outcome { call: Call { query, answer, .. }, expected, .. } = &self.outcome;
        if query.routine == Routine::Property {
            let address = self.rig.properties.start + u32::from(query.tile);
            return (expected.answer.valid == 1).then_some(address);
        }
        if let Some(changes) = self.rig.changes {
            let cell: Option<Cell> = expected.cell.map(|(cell, _)| cell);
            let is_new = cell.is_none() || !self.listed.contains(&cell);
            if query.routine == Routine::Set && answer.valid == 1 && is_new {
                self.listed.push(cell);
            }
            if let Some(entry) = self.listed.iter().position(|&each| each.is_some() && each == cell)
            {
                return Some(changes.tile_at(entry as u32));
            }
        }
        let (cell, spot) = expected.cell?;
        let own = self.rig.cells_at() + spot.offset + self.rig.stored.id_byte();
        if self.is_lookup() && !self.rig.room.is_empty() {
            return self.run_in_place_of(own, cell).or(Some(own));
        }
        Some(own)
    }

    /// A lookup may find a cell in its room's runs, and unpack nothing.
    #[inline(never)]
    fn run_in_place_of(&self, unpacked: u32, cell: Cell) -> Option<u32> {
        let rig = &self.rig;
        self.runner.read_of(unpacked).is_none().then_some(())?;
        let packed = rig.map.start + rig.stored.packed_at(cell, rig.level.width)?;
        let has_unpacked =
            self.runner.trace().writes.iter().any(|it| rig.room.contains(&it.address));
        self.runner.read_of(packed).filter(|_| !has_unpacked).map(|_| packed)
    }

    /// Fills in what `tile_set` wrote for its cell. Returns whether it left the tile there.
    #[inline(never)]
    fn find_write(&mut self) -> bool {
        let Outcome { call, expected, .. } = &mut self.outcome;
        let own = call.should.and_then(|at| self.runner.write_of(at)).copied();
        call.did = own.or(call.stray);
        call.address =
            call.did.map(|write| write.address - own.map_or(0, |_| self.rig.stored.id_byte()));
        let (Some((_, spot)), tile) = (expected.cell, call.query.tile) else { return true };
        own.is_some_and(|write| self.has_stored(write, spot, tile))
    }

    /// Fills in what the call read for its cell. Returns whether that was the cell's own byte.
    #[inline(never)]
    fn find_read(&mut self) -> bool {
        let Outcome { call, expected, .. } = &self.outcome;
        let (routine, own) =
            (call.query.routine, call.should.and_then(|at| self.runner.read_of(at)));
        let needs_read = || {
            call.address.is_none() || self.calling(routine).results.iter().any(|r| r.0.is_content())
        };
        let is_own = own.is_some() || call.should.is_none() || !needs_read();
        // Where the value is wrong, another read may be the one that it came from.
        let is_source = self.is_lookup() || call.answer == expected.answer;
        let did = own.filter(|_| is_source).or_else(|| self.likeliest_read()).copied();
        let call = &mut self.outcome.call;
        call.did = did;
        if let (Some(read), None) = (did, call.address) {
            let first = read.address.wrapping_sub(self.rig.stored.id_byte());
            let is_whole = own.is_some() || self.runner.read_of(first).is_some();
            call.address =
                Some(if is_whole && routine != Routine::Property { first } else { read.address });
        }
        is_own
    }

    /// Whether a write left the tile in its cell, and the cell's neighbours as they were.
    fn has_stored(&self, write: Touch, spot: Spot, tile: u8) -> bool {
        let (stored, bus) = (&self.rig.stored, &self.runner.computer.bus);
        let own = stored.id_mask() << spot.shift;
        // The call may have unpacked the room first, so what the byte held before says nothing.
        let keeps_others = (write.value ^ write.previous) & !own == 0 || !self.rig.room.is_empty();
        let first = write.address - stored.id_byte();
        let mut bytes = first..first + u32::from(stored.cell_bits()) / 8;
        write.value & own == tile << spot.shift
            && keeps_others
            && bytes.all(|at| at == write.address || bus.peek(at) == 0)
    }

    /// The read that was meant to be of the cell. Tables and variables are passed over.
    #[cold]
    #[inline(never)]
    fn likeliest_read(&self) -> Option<&Touch> {
        let Call { query: Query { routine, .. }, answer, should, .. } = self.outcome.call;
        let (rig, calling) = (&self.rig, self.calling(routine));
        let is_target = |at: u32| match routine {
            Routine::Property => rig.properties.contains(&at),
            _ if rig.room.is_empty() => rig.map.contains(&at),
            _ => rig.room.contains(&at),
        };
        let is_data = |at: u32| {
            rig.context.is_some_and(|context| context.range().contains(&at))
                || calling
                    .arguments
                    .iter()
                    .flatten()
                    .any(|place| place.addresses().any(|own| own == at))
                || self.runner.write_of(at).is_some()
                || rig.changes.is_some_and(|changes| changes.is_bookkeeping(at))
                || rig.map.contains(&at)
        };
        // A read that has gone astray can land in the program, so its tables are only less likely.
        let is_table = |at: u32| rig.filled.iter().any(|range| range.contains(&at));
        let is_whole = self.shown(routine) == Output::Tile && rig.stored.cell_bits() >= 8
            || routine == Routine::Property;
        let is_source = |read: &Touch| is_whole && answer.valid != 0 && read.value == answer.value;
        let reads = self.runner.trace().reads.iter();
        let likely = reads.filter(|read| {
            is_target(read.address)
                || !is_data(read.address) && (is_source(read) || !is_table(read.address))
        });
        likely.max_by_key(|read| {
            (is_source(read), Some(read.address) == should, is_target(read.address), read.step)
        })
    }

    #[inline(never)]
    fn stray(&self) -> Option<&Touch> {
        let Call { query: Query { routine, .. }, should, .. } = self.outcome.call;
        let (rig, writes) = (&self.rig, &self.runner.trace().writes);
        let Some(context) = rig.context else {
            let is_level = |at: u32| {
                let padding = rig.stored.padding().get(at.wrapping_sub(rig.map.start) as usize);
                rig.map.contains(&at) && padding != Some(&u8::MAX)
            };
            return writes.iter().find(|write| is_level(write.address));
        };
        let first = should.filter(|_| routine == Routine::Set).map(|at| at - rig.stored.id_byte());
        let cell = first.map_or(0..0, |at| at..at + u32::from(rig.stored.cell_bits().div_ceil(8)));
        let (context, kept) = (context.range(), self.calling(routine).kept);
        writes.iter().find(|&&Touch { address, value, previous, .. }| {
            if context.contains(&address) {
                return kept >> (address - context.start) & 1 != 0 && value != previous;
            }
            // A call that refuses has no room to unpack, and no change to list.
            let is_cells = rig.room.contains(&address)
                || rig.changes.is_some_and(|changes| changes.range().contains(&address));
            let is_variable = rig.variables.iter().any(|range| range.contains(&address));
            !cell.contains(&address) && (!is_variable || is_cells && should.is_none())
        })
    }
}

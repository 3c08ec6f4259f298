//! A routine's mistake, and the smallest call that shows it.

mod mistake;
mod sums;

use judge::{BreachKind, Series, Trial, UnknownKind};
use program::Field;
use scene::Fault;
use serde::Serialize;
use tsify::Tsify;

use crate::listing::Place;
use crate::report::{Call, Stop, Touch};
use mistake::Mistake;
pub use sums::Sums;

/// The inputs that a routine must leave as they are.
const FIELDS: [(Field, &str); 10] = [
    (Field::Map, "map pointer"),
    (Field::Width, "width"),
    (Field::Height, "height"),
    (Field::Column, "column"),
    (Field::Row, "row"),
    (Field::Tile, "tile"),
    (Field::Table, "property pointer"),
    (Field::Highest, "highest ID"),
    (Field::X, "X"),
    (Field::Y, "Y"),
];

/// `judge::Judgement` explains each field.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    #[tsify(
        type = "Fault | 'unknown-state' | 'signed-offset' | 'constant-offset' | 'dropped-high-byte' | 'wrong-cell-size' | 'wrong-element-size' | 'no-return' | 'other' | undefined"
    )]
    diagnosis: Option<&'static str>,
    #[tsify(type = "Fault[]")]
    faults: Vec<&'static str>,
    mistakes: Vec<Mistake>,
    example: Option<FailedCall>,
    /// The line to look at.
    place: Option<Place>,
    unknown: Vec<Unknown>,
    setup: Option<String>,
    #[tsify(type = "[address: number, label: string | undefined] | undefined")]
    sought_at: Option<(u32, Option<String>)>,
    wrong_entry: Option<WrongEntry>,
    fits_layout: Option<FittingLayout>,
}

#[derive(Serialize, Tsify)]
pub struct Unknown {
    name: String,
    address: Option<u32>,
    place: Option<Place>,
    #[tsify(type = "'plain' | 'rest' | 'result' | 'direct' | 'astray'")]
    kind: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct WrongEntry {
    #[tsify(type = "'row' | 'column' | 'tile'")]
    of: &'static str,
    index: u16,
    found: u8,
    wanted: u8,
}

#[derive(Serialize, Tsify)]
pub struct FittingLayout {
    name: String,
    formula: String,
}

impl From<judge::Judgement<'_>> for Judgement {
    fn from(judgement: judge::Judgement) -> Judgement {
        let Some((series, trial)) = judgement.example else { return Judgement::default() };
        let place = |address: Option<u32>| series.rig.place(address?).map(Place::from);
        let unknown = |judge::Unknown { name, address, pc, kind }| {
            let kind = match kind {
                UnknownKind::Plain => "plain",
                UnknownKind::Rest => "rest",
                UnknownKind::Result => "result",
                UnknownKind::Direct => "direct",
                UnknownKind::Astray => "astray",
            };
            Unknown { name, address, place: place(pc), kind }
        };
        Judgement {
            diagnosis: judgement.diagnosis.map(|diagnosis| diagnosis.name()),
            faults: judgement.faults.iter().map(Fault::name).collect(),
            mistakes: judgement.mistakes.iter().map(Mistake::from).collect(),
            example: Some(FailedCall::new(series, trial, judgement.access)),
            place: place(judgement.blamed),
            unknown: judgement.unknown.into_iter().map(unknown).collect(),
            setup: judgement.setup,
            sought_at: judgement.sought_at,
            wrong_entry: judgement.wrong_entry.map(|entry| WrongEntry {
                of: entry.axis.map_or("tile", |axis| axis.word()),
                index: entry.index,
                found: entry.read.value,
                wanted: entry.wanted,
            }),
            fits_layout: (judgement.fits_layout)
                .map(|judge::FittingLayout { name, formula }| FittingLayout { name, formula }),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FailedCall {
    width: u16,
    height: u16,
    highest: u8,
    map_at: u32,
    cell_size: [u16; 2],
    origin: [i32; 2],
    /// The bits of a cell, and whether cells simply follow each other, row by row.
    bits: u8,
    is_in_order: bool,
    /// None for a lookup of the user's own.
    context_at: Option<u32>,
    cpu: &'static str,
    call: Call,
    /// Its first result that is wrong.
    mismatch: Option<Mismatch>,
    /// The byte that it should have read or written, unless it should have refused.
    should: Option<u32>,
    /// Its read of the map, right or not.
    read: Option<Touch>,
    /// The first write that it should not have made.
    stray: Option<Touch>,
    /// The input of the context that this write changed.
    stray_field: Option<&'static str>,
    /// Whether it was made after another call, whose traces it depends on.
    is_second: bool,
    breach: Option<Breach>,
    stop: Option<Stop>,
}

#[derive(Serialize, Tsify)]
pub struct Mismatch {
    #[tsify(
        type = "'valid' | 'tile' | 'property' | 'blocked' | 'address' | 'offset' | 'column' | 'row'"
    )]
    output: &'static str,
    found: u32,
    wanted: u32,
}

impl FailedCall {
    fn new(
        Series { rig, .. }: &Series,
        trial: &Trial,
        access: Option<runner::Touch>,
    ) -> FailedCall {
        let Trial { outcome, highest, case, .. } = trial;
        let stray_field = rig.context.zip(outcome.call.stray).and_then(|(context, write)| {
            FIELDS.iter().find(|(field, _)| context.field(*field).contains(&write.address))
        });
        let touch = |touch: Option<runner::Touch>| touch.map(|touch| Touch::new(rig, touch));
        FailedCall {
            width: rig.level.width,
            height: rig.level.height,
            highest: *highest,
            map_at: rig.map.start,
            cell_size: rig.level.geometry.cell_size,
            origin: rig.level.geometry.origin,
            bits: rig.stored.cell_bits(),
            is_in_order: rig.stored.is_in_order(),
            context_at: rig.context.map(|context| context.address),
            cpu: rig.cpu().id(),
            call: Call::new(rig, &outcome.call),
            mismatch: outcome.mismatch.map(|judge::Mismatch { output, found, wanted }| Mismatch {
                output: output.name(),
                found,
                wanted,
            }),
            should: outcome.call.should,
            read: touch(access),
            stray: touch(outcome.call.stray),
            stray_field: stray_field.map(|field| field.1),
            is_second: case.then.is_some() || case.after > 0,
            breach: outcome.breach.map(|judge::Breach { kind, register, found, allowed, pc }| {
                let kind = match kind {
                    BreachKind::Register => "register",
                    BreachKind::Interrupts => "interrupts",
                    BreachKind::StackDepth => "depth",
                    BreachKind::StackBalance => "balance",
                    BreachKind::Port => "port",
                };
                Breach { kind, register, found, allowed, place: rig.place(pc).map(Place::from) }
            }),
            stop: outcome.stop.map(|stop| lab::Stop::of(rig, stop).into()),
        }
    }
}

/// A broken rule about registers, interrupts or the stack.
#[derive(Serialize, Tsify)]
pub struct Breach {
    #[tsify(type = "'register' | 'interrupts' | 'depth' | 'balance' | 'port'")]
    kind: &'static str,
    register: &'static str,
    found: u32,
    allowed: u32,
    place: Option<Place>,
}

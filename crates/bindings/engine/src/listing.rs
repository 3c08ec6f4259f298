//! The texts of a run, and places in them.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

/// An error or a note about a place in assembly source. Lines and columns count from 1.
#[derive(Serialize, Tsify)]
pub struct SourceMessage {
    line: u32,
    column: u32,
    length: u32,
    message: String,
    /// What to try, or empty.
    hint: String,
    /// The dialects that would each settle it.
    choices: Vec<&'static str>,
}

impl SourceMessage {
    pub fn list(diagnostics: &[asm::Diagnostic]) -> Vec<SourceMessage> {
        let convert = |diagnostic: &asm::Diagnostic| SourceMessage {
            line: diagnostic.line,
            column: diagnostic.column,
            length: diagnostic.length,
            message: diagnostic.message.clone(),
            hint: diagnostic.hint.clone(),
            choices: diagnostic.choices.clone(),
        };
        diagnostics.iter().map(convert).collect()
    }
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    Diagnostic,
    Routines,
    User,
}

impl From<program::UnitKind> for Unit {
    fn from(kind: program::UnitKind) -> Unit {
        match kind {
            program::UnitKind::Diagnostic => Unit::Diagnostic,
            program::UnitKind::Routines => Unit::Routines,
            program::UnitKind::User => Unit::User,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Place {
    unit: Unit,
    /// Counted from 1.
    line: u32,
}

impl From<program::Place> for Place {
    fn from(place: program::Place) -> Place {
        Place { unit: place.unit.into(), line: place.line }
    }
}

#[derive(Serialize, Tsify)]
pub struct Listing {
    unit: Unit,
    text: String,
    /// The lines that make each fault.
    #[tsify(type = "[line: number, fault: Fault][]")]
    faulty: Vec<(u32, &'static str)>,
    notes: Vec<SourceMessage>,
    /// The errors in lines that the routine does not need.
    skipped: Vec<SourceMessage>,
}

#[derive(Serialize, Tsify)]
pub struct Listings(Vec<Listing>);

impl Listings {
    pub fn new(units: &[Rc<program::Unit>]) -> Listings {
        let listing = |unit: &Rc<program::Unit>| Listing {
            unit: unit.kind.into(),
            text: unit.listing.text.clone(),
            faulty: unit.listing.faulty.iter().map(|&(line, fault)| (line, fault.name())).collect(),
            notes: SourceMessage::list(&unit.program.notes),
            skipped: SourceMessage::list(&unit.program.skipped),
        };
        Listings(units.iter().map(listing).collect())
    }
}

//! The diagnostic, and one call of a routine.

use basic_lab::Routine;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{self, TilescopeError, choose, typed};
use crate::level::Level;
use crate::program::Program;
use crate::session::Session;
use crate::state::{Access, Failure, Span, Variable};

/// Why a call did not come back.
#[derive(Serialize, Tsify)]
pub struct Stop {
    #[tsify(type = "'error' | 'missing' | 'looping' | 'no-return' | 'input'")]
    reason: &'static str,
    error: Option<Failure>,
    /// The line number of a routine that the listing lacks.
    missing: Option<u16>,
    /// The statement that ran last.
    span: Option<Span>,
}

impl Stop {
    fn new((stop, span): (basic_lab::Stop, Option<basic::Span>)) -> Stop {
        let (reason, error, missing) = match stop {
            basic_lab::Stop::Failed(failure) => ("error", Some(failure.into()), None),
            basic_lab::Stop::Missing(routine) => ("missing", None, Some(routine as u16)),
            basic_lab::Stop::Looping => ("looping", None, None),
            basic_lab::Stop::NoReturn => ("no-return", None, None),
            basic_lab::Stop::AwaitsInput => ("input", None, None),
        };
        Stop { reason, error, missing, span: span.map(Span::from) }
    }
}

#[derive(Serialize, Tsify)]
pub struct Report {
    passed: bool,
    /// A byte per cell, then the nine checks.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    results: Vec<u8>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    expected: Vec<u8>,
    /// Per result: 0 right, 1 wrong, 2 right by luck, 3 never stored.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    verdicts: Vec<u8>,
    /// The one stride that explains which element was read for every cell, if there is one.
    stride: Option<u16>,
    stop: Option<Stop>,
    steps: f64,
}

/// A result's first call that went wrong, or else its first call.
#[derive(Serialize, Tsify)]
pub struct Finding {
    #[tsify(type = "Routine")]
    routine: &'static str,
    /// Such as `[["C", 3], ["R", 2]]`.
    arguments: Vec<(&'static str, u16)>,
    /// E, and then T or F. -9 if the routine did not set it.
    valid: f64,
    value: f64,
    /// The element of M() that it should have used, and the one that it did.
    should: Option<u16>,
    did: Option<u16>,
    wrote: bool,
}

#[wasm_bindgen]
pub struct Diagnostic(basic_lab::Diagnostic);

#[wasm_bindgen]
impl Diagnostic {
    /// Calls the program's routines on the level. The program's own caller does not run.
    #[wasm_bindgen(constructor)]
    pub fn new(
        program: &Program,
        level: &Level,
        #[wasm_bindgen(unchecked_param_type = "Expansion")] expansion: &str,
    ) -> Result<Diagnostic, TilescopeError> {
        let expansion = convert::expansion(expansion)?;
        Ok(Diagnostic(basic_lab::Diagnostic::new(program.0.clone(), &level.0, expansion)))
    }

    /// Runs about `budget` more statements. Returns whether the run is over.
    pub fn advance(&mut self, budget: u32) -> bool {
        self.0.advance(budget)
    }

    /// How much of the run is done, in percent.
    pub fn progress(&self) -> usize {
        let (started, planned) = self.0.progress();
        started * 100 / planned
    }

    pub fn report(&self) -> Ts<Report> {
        let report = self.0.report();
        typed(&Report {
            passed: report.passed(),
            verdicts: report.verdicts.iter().map(|&verdict| verdict as u8).collect(),
            results: report.results,
            expected: report.expected,
            stride: report.stride,
            stop: report.stop.map(Stop::new),
            steps: report.steps as f64,
        })
    }

    pub fn finding(&self, index: usize) -> Option<Ts<Finding>> {
        let basic_lab::Finding { routine, arguments, valid, value, should, did, wrote } =
            self.0.finding(index)?;
        Some(typed(&Finding {
            routine: routine.name(),
            arguments,
            valid,
            value,
            should,
            did,
            wrote,
        }))
    }
}

#[derive(Serialize, Tsify)]
pub struct CallResult {
    variables: Vec<Variable>,
    output: String,
    /// Its reads and writes of M().
    accesses: Vec<Access>,
    steps: f64,
    stop: Option<Stop>,
}

#[wasm_bindgen]
pub struct Call(basic_lab::Call);

#[wasm_bindgen]
impl Call {
    /// Each assignment is a BASIC statement, such as `C=-1/2`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        program: &Program,
        level: &Level,
        #[wasm_bindgen(unchecked_param_type = "Expansion")] expansion: &str,
        #[wasm_bindgen(unchecked_param_type = "Routine")] routine: &str,
        assignments: Vec<String>,
    ) -> Result<Call, TilescopeError> {
        let routine = choose("routine", routine, &Routine::ALL, Routine::name)?;
        let expansion = convert::expansion(expansion)?;
        Ok(Call(basic_lab::Call::new(program.0.clone(), &level.0, expansion, routine, assignments)))
    }

    /// Follows a call that is over with another, which saves putting the level in again.
    pub fn again(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Routine")] routine: &str,
        assignments: Vec<String>,
    ) -> Result<(), TilescopeError> {
        self.0.queue(choose("routine", routine, &Routine::ALL, Routine::name)?, assignments);
        Ok(())
    }

    /// Runs about `budget` more statements. Returns whether the call is over.
    pub fn advance(&mut self, mut budget: u32) -> bool {
        self.0.advance(&mut budget)
    }

    pub fn result(&self) -> Ts<CallResult> {
        let call = &self.0;
        typed(&CallResult {
            variables: Variable::all(&call.machine),
            output: call.output.clone(),
            accesses: call.accesses.iter().map(Access::from).collect(),
            steps: call.steps as f64,
            stop: call.stop.map(|stop| Stop::new((stop, call.place()))),
        })
    }

    /// Uses the call up, and gives a session that is about to run the routine's first statement.
    pub fn enter(self, program: &Program) -> Session {
        Session::of(self.0.enter(), program.0.clone())
    }
}

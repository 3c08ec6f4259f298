//! One VIC-20 with a program in it, which runs, steps and steps back.

use basic::{Debugger, Event, Machine, Status};
use basic_lab::Storage;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{self, TilescopeError, typed};
use crate::program::Program;
use crate::state::{Screen, State, Variable};

const STATUSES: [&str; 5] = ["running", "line", "key", "ready", "wait"];

#[derive(Serialize, Tsify)]
pub struct Elements(Vec<Variable>);

#[wasm_bindgen]
pub struct Session {
    debugger: Debugger,
    program: basic::Program,
    storage: Storage,
}

impl Session {
    pub(crate) fn of(machine: Machine, program: basic::Program) -> Session {
        Session { debugger: Debugger::new(machine), storage: Storage::of(&program), program }
    }
}

#[wasm_bindgen]
impl Session {
    /// About to run the first statement. With `echo`, the output holds what INPUT is given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        program: &Program,
        #[wasm_bindgen(unchecked_param_type = "Expansion")] expansion: &str,
        echo: Option<bool>,
    ) -> Result<Session, TilescopeError> {
        let mut machine = Machine::start(&program.0, convert::expansion(expansion)?);
        machine.set_echo(echo.unwrap_or(true));
        Ok(Session::of(machine, program.0.clone()))
    }

    /// Runs up to `budget` statements, so 1 is a step. Returns whether it has nothing more to do.
    pub fn advance(&mut self, budget: u32) -> bool {
        self.debugger.run(budget) != Status::Running
    }

    /// `line`: INPUT waits. `key`: GET waits, which it does only after `expectKeys(true)`.
    /// `wait`: WAIT needs what the state calls `awaited`.
    #[wasm_bindgen(unchecked_return_type = "'running' | 'line' | 'key' | 'ready' | 'wait'")]
    pub fn status(&self) -> String {
        STATUSES[self.debugger.machine().status() as usize].into()
    }

    /// Like `advance`, but ends after a statement that uses the map. Returns whether one did.
    #[wasm_bindgen(js_name = advanceToMap)]
    pub fn advance_to_map(&mut self, mut budget: u32) -> bool {
        while budget > 0 && self.debugger.machine().status() == Status::Running {
            self.debugger.run(1);
            if !self.storage.accesses(self.debugger.machine()).is_empty() {
                return true;
            }
            budget = budget.saturating_sub(self.debugger.machine().cost());
        }
        false
    }

    /// The stream of characters that the latest call printed for the first time.
    pub fn output(&self) -> String {
        self.debugger.output().into()
    }

    pub fn steps(&self) -> f64 {
        self.debugger.machine().steps() as f64
    }

    /// The first step that `seek` can still reach.
    #[wasm_bindgen(js_name = earliestStep)]
    pub fn earliest_step(&self) -> f64 {
        *self.debugger.history().start() as f64
    }

    #[wasm_bindgen(js_name = latestStep)]
    pub fn latest_step(&self) -> f64 {
        *self.debugger.history().end() as f64
    }

    /// Goes to a step that has been run. From there, `advance` replays the same keys and clock.
    pub fn seek(&mut self, step: f64) {
        self.debugger.seek(step as u64);
    }

    /// A key goes down, by its PETSCII code. At READY, keys type commands and program lines.
    pub fn press(&mut self, code: u8) {
        self.debugger.apply(Event::Press(code));
    }

    pub fn release(&mut self) {
        self.debugger.apply(Event::Release);
    }

    /// Holds these switches and no others. From bit 0: up, down, left, fire, right, SHIFT, the
    /// Commodore key and CTRL.
    pub fn hold(&mut self, switches: u8) {
        self.debugger.apply(Event::Hold(switches));
    }

    /// Text for INPUT, GET and WAIT, typed as they ask for it.
    #[wasm_bindgen(js_name = "type")]
    pub fn type_text(&mut self, text: &str) {
        self.debugger.apply(Event::Type(basic::keys(text)));
    }

    /// How often the program has looked at the clock.
    #[wasm_bindgen(js_name = clockReads)]
    pub fn clock_reads(&self) -> u32 {
        self.debugger.machine().clock_reads()
    }

    /// Whether GET, on finding no key, waits for `type` or `noKey`.
    #[wasm_bindgen(js_name = expectKeys)]
    pub fn expect_keys(&mut self, expects: bool) {
        self.debugger.apply(Event::ExpectKeys(expects));
    }

    #[wasm_bindgen(js_name = noKey)]
    pub fn no_key(&mut self) {
        self.debugger.apply(Event::Type(vec![0]));
    }

    /// Moves TI on by sixtieths of a second.
    pub fn tick(&mut self, jiffies: u32) {
        self.debugger.apply(Event::Jiffies(jiffies));
    }

    /// The STOP key.
    pub fn stop(&mut self) {
        self.debugger.apply(Event::Stop);
    }

    /// Starts a direct command, such as `CONT`, `RUN` or `LIST`, without showing it.
    pub fn command(&mut self, text: String) {
        self.debugger.apply(Event::Command(text));
    }

    pub fn state(&self) -> Ts<State> {
        typed(&State::new(self.debugger.machine(), &self.program, self.storage))
    }

    /// Up to `count` elements of an array such as `M`, in memory order, each named by its index.
    pub fn elements(&self, array: &str, first: usize, count: usize) -> Ts<Elements> {
        let all = self.debugger.machine().elements(array).into_iter().enumerate();
        let element = |(index, content): (usize, _)| Variable::new(index.to_string(), content);
        typed(&Elements(all.skip(first).take(count).map(element).collect()))
    }

    /// What the program's map holds, or nothing before it has one. `count` is the level's size.
    pub fn cells(&self, count: usize) -> Vec<f64> {
        self.storage.cells(self.debugger.machine(), count)
    }

    /// The program in memory as a listing, if lines typed at READY or POKEs have changed it.
    #[wasm_bindgen(js_name = changedListing)]
    pub fn changed_listing(&self) -> Option<String> {
        let text = self.debugger.machine().program()?.to_text();
        (!text.is_empty() && text != self.program.to_text()).then_some(text)
    }

    pub fn screen(&self) -> Ts<Screen> {
        typed(&self.debugger.machine().picture().into())
    }
}

/// The PETSCII codes of the keys that type some text.
#[wasm_bindgen(js_name = keyCodes)]
pub fn key_codes(text: &str) -> Vec<u8> {
    basic::keys(text)
}

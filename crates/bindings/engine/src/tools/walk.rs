//! Walking a level, with the routines answering each collision question.

use lab::Effect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::general::scene_from_js;
use crate::inspect::diagnosis::{Judgement, Sums};
use crate::placement::Placement;
use crate::report::{Call, Stop, Touch, cells_per_byte};
use crate::value::typed;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    column: u16,
    row: u16,
    lives: u8,
    steps: u32,
    has_won: bool,
}

/// A missing tile or property byte is a refusal.
#[derive(Serialize, Tsify)]
pub struct Reading {
    tile: Option<u8>,
    property: Option<u8>,
    #[tsify(type = "'moved' | 'hurt' | 'won' | 'blocked' | 'shut' | 'refused'")]
    effect: &'static str,
}

impl From<lab::Reading> for Reading {
    fn from(lab::Reading { tile, property }: lab::Reading) -> Reading {
        let effect = match Effect::of(property) {
            Effect::Moved => "moved",
            Effect::Hurt => "hurt",
            Effect::Won => "won",
            Effect::Blocked => "blocked",
            Effect::Shut => "shut",
            Effect::Refused => "refused",
        };
        Reading { tile, property, effect }
    }
}

/// What the routines answered about a cell, and what is really there.
#[derive(Serialize, Tsify)]
pub struct Collision {
    column: i32,
    row: i32,
    seen: Reading,
    truth: Reading,
    /// None where the reference answered.
    calls: Vec<Call>,
    /// The address of the cell's first byte, and what was read for it.
    should: Option<u32>,
    read: Option<Touch>,
    stop: Option<Stop>,
    /// Only for a step.
    sums: Option<Sums>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// Row by row, up to any call that did not return.
    cells: Vec<Collision>,
    map_at: Option<u32>,
    cells_per_byte: Option<u32>,
    /// What the questions so far show to be wrong with the routines.
    judgement: Judgement,
}

#[wasm_bindgen]
pub struct Walk(lab::Walk);

impl Walk {
    fn collision(&self, question: &lab::Question) -> Collision {
        let &lab::Question { column, row, ref seen, truth } = question;
        Collision {
            column,
            row,
            seen: seen.reading.into(),
            truth: truth.into(),
            calls: self.0.rig().map_or(Vec::new(), |rig| {
                seen.calls.iter().map(|call| Call::new(rig, call)).collect()
            }),
            should: seen.calls.first().and_then(|call| call.should),
            read: self.0.rig().zip(seen.read).map(|(rig, read)| Touch::new(rig, read)),
            stop: seen.stop.map(Stop::from),
            sums: None,
        }
    }
}

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
        emulated: bool,
    ) -> Result<Walk, TilescopeError> {
        let scene = scene_from_js(scene)?;
        Ok(Walk(if emulated {
            lab::Walk::on_machine(&scene)?
        } else {
            lab::Walk::by_reference(&scene)
        }))
    }

    pub fn player(&self) -> Ts<Player> {
        let lab::Player { cell, lives, steps, has_won } = self.0.player;
        typed(&Player { column: cell.column, row: cell.row, lives, steps, has_won })
    }

    /// None where the reference answers.
    pub fn placement(&self) -> Option<Ts<Placement>> {
        Some(typed(&Placement::new(self.0.rig()?)))
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Keeps the player of an earlier walk of the same level. Returns whether it was the same.
    #[wasm_bindgen(js_name = carryOn)]
    pub fn carry_on(&mut self, earlier: &Walk) -> bool {
        self.0.carry_on(&earlier.0)
    }

    pub fn step(&mut self, across: i32, down: i32) -> Option<Ts<Collision>> {
        let question = self.0.step(across, down)?;
        let sums = self.0.bench().zip(question.seen.calls.first()).map(|(bench, call)| {
            Sums::new(
                bench,
                &self.0.judgement().theories,
                call,
                question.seen.read.map(|read| read.address),
            )
        });
        Some(typed(&Collision { sums, ..self.collision(&question) }))
    }

    /// Asks about this many cells to each side of the player.
    pub fn survey(&mut self, across: u8, down: u8) -> Ts<Survey> {
        let questions = self.0.look_around(across, down);
        typed(&Survey {
            cells: questions.iter().map(|question| self.collision(question)).collect(),
            map_at: self.0.rig().map(|rig| rig.map.start),
            cells_per_byte: self.0.rig().map(cells_per_byte),
            judgement: self.0.judgement().into(),
        })
    }
}

//! The game of any scene, and what stands behind its answers.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{TilescopeError, scene_from_js};
use crate::inspect::diagnosis::{Judgement, Sums};
use crate::inspect::timeline::Timeline;
use crate::placement::Placement;
use crate::play::Play;
use crate::report::Stop;
use crate::value::typed;

#[derive(Serialize, Tsify)]
pub struct Account {
    sums: Option<Sums>,
    stop: Option<Stop>,
    /// What the calls around all such questions show to be wrong with the routines.
    judgement: Judgement,
}

#[wasm_bindgen]
impl Play {
    /// Without `emulated`, the reference answers.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
        emulated: bool,
    ) -> Result<Play, TilescopeError> {
        let scene = scene_from_js(scene)?;
        Ok(Play(if emulated {
            lab::Play::on_machine(&scene)?
        } else {
            lab::Play::by_reference(&scene)
        }))
    }

    /// Of the question that `question` gives. With `surveys`, the cells around it are asked about first.
    pub fn account(&mut self, corner: usize, surveys: bool) -> Option<Ts<Account>> {
        let &lab::Question { pixel, seen, .. } = self.asked(corner)?;
        if surveys {
            self.0.survey(pixel);
        }
        let judgement = self.0.judgement();
        let sums = self.0.bench().zip(seen.first).map(|(bench, call)| {
            Sums::new(bench, &judgement.theories, &call, call.did.map(|read| read.address))
        });
        Some(typed(&Account { sums, stop: seen.stop.map(Stop::from), judgement: judgement.into() }))
    }

    /// None where the reference answers.
    pub fn placement(&self) -> Option<Ts<Placement>> {
        Some(typed(&Placement::new(self.0.rig()?)))
    }

    /// The call for a world position.
    pub fn timeline(&mut self, x: i32, y: i32) -> Option<Timeline> {
        self.0.timeline([x, y]).map(Timeline::from)
    }
}

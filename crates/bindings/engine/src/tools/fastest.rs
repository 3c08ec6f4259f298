//! One search for the fastest lookups, a slice at a time.

use fastest::{Answer, Request, Search};
use scene::Convention;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::{Coverage, TilescopeError, scene_from_js};
use crate::value::typed;

/// `fastest::Request` explains each field.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Wishes {
    #[tsify(optional)]
    bytes: Option<u32>,
    #[tsify(optional)]
    dialect: Option<String>,
    #[tsify(optional)]
    code_at: Option<u32>,
    any_layout: bool,
    through_context: bool,
    quickest_only: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FoundLookup {
    worst_cycles: u32,
    wait_cycles: u32,
    bytes: u32,
    map_bytes: u32,
    own_map_bytes: u32,
    cycles_per_frame: u32,
    fits: bool,
    notes: Vec<String>,
    coverage: Coverage,
}

#[wasm_bindgen]
pub struct Finder {
    search: Search,
    answers: Vec<std::rc::Rc<Answer>>,
}

#[wasm_bindgen]
impl Finder {
    /// `told` is a convention that may lack any part.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
        told: &JsValue,
        wishes: Ts<Wishes>,
    ) -> Result<Finder, TilescopeError> {
        let convention = Convention::partial(&boundary::from_js(told)?)?;
        let Wishes { bytes, dialect, code_at, any_layout, through_context, quickest_only } =
            wishes.to_rust().ok().unwrap_throw();
        let request = Request {
            convention,
            bytes,
            any_layout,
            dialect,
            code_at,
            through_context,
            quickest_only,
        };
        Ok(Finder { search: Search::new(scene_from_js(scene)?, request), answers: Vec::new() })
    }

    /// Returns whether the search is over.
    pub fn advance(&mut self) -> Result<bool, TilescopeError> {
        Ok(self.search.advance()?)
    }

    /// In percent.
    pub fn progress(&self) -> u32 {
        self.search.progress().percent
    }

    /// Takes over the answers so far. It gives their number, or nothing if they are as they were.
    pub fn collect(&mut self) -> Option<usize> {
        let now = self.search.progress().answers;
        let is_same =
            now.iter().map(std::rc::Rc::as_ptr).eq(self.answers.iter().map(std::rc::Rc::as_ptr));
        self.answers = now;
        (!is_same).then_some(self.answers.len())
    }

    pub fn figures(&self, index: usize) -> Ts<FoundLookup> {
        let answer = &self.answers[index];
        typed(&FoundLookup {
            worst_cycles: answer.worst_cycles(),
            wait_cycles: answer.wait_cycles(),
            bytes: answer.bytes(),
            map_bytes: answer.map_bytes(),
            own_map_bytes: answer.own_map_bytes,
            cycles_per_frame: answer.check.subject.machine.cycles_per_frame,
            fits: answer.fits(),
            notes: answer.notes().into(),
            coverage: Coverage::from(&answer.check),
        })
    }

    /// An answer's source with its convention, dialect, layout and address, and no level of its own.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "'bare' | 'loadable' | 'with-level'")] form: &str,
    ) -> JsValue {
        let answer = &self.answers[index];
        let scene = match form {
            "with-level" => answer.export(),
            "loadable" => answer.loadable(),
            _ => answer.scene(),
        };
        let (level, spawns, regions) = Default::default();
        boundary::to_js(&scene::Scene { level, spawns, regions, ..scene }.to_value())
    }
}

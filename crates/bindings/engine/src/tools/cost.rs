//! Measuring what a strategy, or the user's own routine, costs.

use scene::Strategy;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::general::scene_from_js;
use crate::value::typed;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    code_bytes: u32,
    table_bytes: u32,
    lookup_bytes: u32,
    map_bytes: u32,
    ram_bytes: u32,
    stack_bytes: u32,
    /// The slowest lookup with the machine's wait states.
    worst_with_waits: u32,
    best_cycles: u32,
    full_list_cycles: Option<u32>,
    room_cycles: Option<u32>,
    wrong_cells: u32,
    #[tsify(type = "'RAM' | 'ROM' | undefined")]
    short_of: Option<&'static str>,
    /// The machine has room for the map only in ROM.
    is_in_rom: bool,
    cycles_per_frame: u32,
}

#[wasm_bindgen]
pub struct Costing {
    costing: lab::Costing,
    cycles: Vec<u32>,
}

#[wasm_bindgen]
impl Costing {
    /// Any name but a strategy's stands for the scene's own source or, with none, the routines made
    /// for its layout.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
        name: &str,
    ) -> Result<Costing, TilescopeError> {
        let strategy = Strategy::ALL.into_iter().find(|strategy| strategy.name() == name);
        let scene = scene_from_js(scene)?;
        let costing = match strategy {
            Some(strategy) => lab::Costing::of_strategy(&scene, strategy)?,
            None => lab::Costing::new(&scene)?,
        };
        Ok(Costing { costing, cycles: Vec::new() })
    }

    /// Runs about `steps` more instructions. Returns whether every cell is measured.
    pub fn advance(&mut self, steps: u32) -> Result<bool, TilescopeError> {
        Ok(self.costing.advance(steps)?)
    }

    /// How much is measured, in percent.
    pub fn progress(&self) -> usize {
        self.costing.progress()
    }

    pub fn finish(&mut self) -> Result<Ts<Figures>, TilescopeError> {
        let cost = self.costing.finish()?;
        self.cycles = cost.cycles;
        Ok(typed(&Figures {
            code_bytes: cost.code_bytes,
            table_bytes: cost.table_bytes,
            lookup_bytes: cost.lookup_bytes,
            map_bytes: cost.map_bytes,
            ram_bytes: cost.ram_bytes,
            stack_bytes: cost.stack_bytes,
            best_cycles: cost.best_cycles,
            full_list_cycles: cost.full_list_cycles,
            worst_with_waits: cost.worst_with_waits,
            room_cycles: cost.room_cycles,
            is_in_rom: cost.is_in_rom,
            wrong_cells: cost.wrong_cells,
            short_of: cost.short_of,
            cycles_per_frame: self.costing.machine.cycles_per_frame,
        }))
    }

    /// For each cell in row order, after `finish`.
    pub fn cycles(&self) -> Vec<u32> {
        self.cycles.clone()
    }
}

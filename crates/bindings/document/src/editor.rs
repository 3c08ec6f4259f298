//! One element's scene, with its undo history.

use boundary::{TilescopeError, from_js, to_js};
use scene::{History, Value};
use tilemap::Anchor;
use wasm_bindgen::prelude::*;

use crate::machines::{describe, machine_in};
use crate::scenes::{scene_from_js, scene_to_js, with_known_machine};

/// A first engine is compiled for size, and would keep a larger level waiting.
const MOST_FIRST_CELLS: usize = 1024;

#[wasm_bindgen]
pub struct Editor(History);

/// Each edit returns whether it changed anything. `merge` joins it to the last one for undo.
#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
    ) -> Result<Editor, TilescopeError> {
        Ok(Editor(History::new(scene_from_js(scene)?)))
    }

    pub fn replace(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scene")] scene: &JsValue,
    ) -> Result<bool, TilescopeError> {
        Ok(self.0.change(scene_from_js(scene)?, false))
    }

    /// Sets the fields that `fields` has. An undefined one goes back to its default.
    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scene")] fields: &JsValue,
        merge: bool,
    ) -> Result<bool, TilescopeError> {
        let scene = with_known_machine(self.0.scene().updated(from_js(fields)?)?)?;
        Ok(self.0.change(scene, merge))
    }

    pub fn paint(
        &mut self,
        offset: usize,
        ids: &[u8],
        merge: bool,
    ) -> Result<bool, TilescopeError> {
        let mut scene = self.0.scene().clone();
        scene.paint(offset, ids)?;
        Ok(self.0.change(scene, merge))
    }

    /// `across` and `down` are the anchor: 0 for the start, 1 for the middle and 2 for the end.
    pub fn resize(
        &mut self,
        width: u16,
        height: u16,
        across: u8,
        down: u8,
    ) -> Result<bool, TilescopeError> {
        let mut scene = self.0.scene().clone();
        scene.resize(width, height, Anchor { across, down })?;
        Ok(self.0.change(scene, false))
    }

    #[wasm_bindgen(js_name = beginDocument)]
    pub fn begin_document(&mut self) {
        self.0.begin_document();
    }

    pub fn document(&self) -> u32 {
        self.0.document()
    }

    pub fn step(&self) -> u32 {
        self.0.step()
    }

    /// The bytes of a link.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn pack(&self) -> Vec<u8> {
        self.0.scene().pack()
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> JsValue {
        scene_to_js(self.0.scene())
    }

    /// The scene without its tiles and legend, which are slow to convert as nested arrays.
    #[wasm_bindgen(unchecked_return_type = "Omit<Scene, 'tiles' | 'legend'>")]
    pub fn settings(&self) -> JsValue {
        let mut settings = self.0.scene().to_value();
        if let Value::Object(fields) = &mut settings {
            fields.retain(|(name, _)| name != "tiles" && name != "legend");
        }
        to_js(&settings)
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0.scene().level.cells().to_vec()
    }

    pub fn width(&self) -> u16 {
        self.0.scene().level.width()
    }

    /// With an entry for every legal ID.
    #[wasm_bindgen(unchecked_return_type = "Tile[]")]
    pub fn legend(&self) -> JsValue {
        to_js(&Value::legend(&self.0.scene().legend))
    }

    #[wasm_bindgen(unchecked_return_type = "Machine")]
    pub fn machine(&self) -> Result<JsValue, TilescopeError> {
        Ok(describe(machine_in(self.0.scene())?))
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Frees this editor, and gives what `takeOver` makes the same one from.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(self) -> Vec<u8> {
        self.0.pack()
    }

    /// Only in the module that reads every field.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(history: &[u8]) -> Option<Editor> {
        extent::if_general(Some(history)).and_then(History::unpack).map(Editor)
    }

    /// The smallest engine that may run the scene.
    #[wasm_bindgen(js_name = engineSize, unchecked_return_type = "'first' | 'ordinary' | 'general'")]
    pub fn engine_size(&self) -> Result<String, TilescopeError> {
        let scene = self.0.scene();
        let is_first = scene.faults.is_empty() && scene.level.cells().len() <= MOST_FIRST_CELLS;
        let size = match scene.is_ordinary(machine_in(scene)?.cpu.id()) {
            true if is_first => "first",
            true => "ordinary",
            false => "general",
        };
        Ok(size.into())
    }

    /// What a CPU's `player` engine plays the scene from, if it can.
    #[wasm_bindgen(js_name = gameBrief)]
    pub fn game_brief(&self) -> Option<Vec<u8>> {
        let scene = Some(self.0.scene()).filter(|_| extent::plays())?;
        scene.is_simple(machine_in(scene).ok()?.cpu.id()).then(|| scene.game_brief())
    }

    /// What an engine that is not general runs the scene from.
    pub fn brief(&self) -> Vec<u8> {
        self.0.scene().brief()
    }
}

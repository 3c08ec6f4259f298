//! A game, a frame at a time. It answers in plain numbers, which `www/api/play/game.ts` names: the
//! code that builds objects would be a tenth of a player's module.

use game::Player;
use lab::{Question, Reading};
use scene::Scene;
use wasm_bindgen::prelude::*;

/// Stands for a number that there is none of.
const NONE: i32 = -1;

#[wasm_bindgen]
pub struct Play(pub(crate) lab::Play);

#[wasm_bindgen]
impl Play {
    /// Takes an editor's `gameBrief`. Gives none for a level that does not fit in RAM.
    pub fn simple(brief: &[u8]) -> Option<Play> {
        lab::Play::simple(Scene::from_game_brief(brief)?).map(Play)
    }

    pub fn frame(&mut self, buttons: u8) {
        self.0.frame(buttons);
    }

    #[wasm_bindgen(js_name = hasAsked)]
    pub fn has_asked(&self) -> bool {
        self.0.has_asked()
    }

    pub fn progress(&self) -> Vec<i32> {
        self.0.player.progress().into()
    }

    /// The cells whose coins have gone, as they went, after the first `known` of them.
    pub fn taken(&self, known: usize) -> Vec<u32> {
        self.0.taken().get(known..).unwrap_or_default().into()
    }

    #[wasm_bindgen(js_name = tileIn)]
    pub fn tile_in(&self, cell: usize) -> u8 {
        self.0.cells().get(cell).copied().unwrap_or(0)
    }

    /// Goes on from another game's `progress` and `taken`.
    pub fn resume(&mut self, progress: &[i32], taken: &[u32]) {
        if let Ok(progress) = progress.try_into() {
            self.0.resume(Player::with_progress(progress), taken);
        }
    }

    /// The hitbox's width and height, the coins in all, and the map's address.
    pub fn constants(&self) -> Vec<i32> {
        let [width, height] = self.0.rules.movement.hitbox();
        let map_at = self.0.rig().map_or(NONE, |rig| rig.map.start as i32);
        vec![width, height, self.0.coins() as i32, map_at]
    }

    /// What a corner asked in the last frame or, for corner 4, that frame's first mistake.
    pub fn question(&self, corner: usize) -> Option<Vec<i32>> {
        let &Question { pixel: [x, y], cell: [column, row], seen, truth } = self.asked(corner)?;
        let reading = |reading: Reading| {
            let [tile, property] =
                [reading.tile, reading.property].map(|it| it.map_or(NONE, i32::from));
            [tile, property, reading.effect() as i32]
        };
        let call = seen.first.unwrap_or_default();
        let addresses = [call.should, call.did.map(|read| read.address), call.address];
        let addresses = addresses.map(|address| address.map_or(NONE, |at| at as i32));
        let cost = [seen.first.map_or(NONE, |_| seen.cycles as i32)];
        Some(
            [&[x, y, column, row][..], &reading(seen.reading), &reading(truth), &addresses, &cost]
                .concat(),
        )
    }
}

impl Play {
    pub(crate) fn asked(&self, corner: usize) -> Option<&Question> {
        self.0.questions().get(corner).map_or(self.0.mistake(), Option::as_ref)
    }
}

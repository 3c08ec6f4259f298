//! Moving cell by cell, with three lives.

use crate::{CELL, DOWN, Effect, LEFT, Player, RIGHT, Rules, UP, World, heading};

/// A held button waits this many frames, and then repeats.
const DELAY: u8 = 12;
const REPEAT: u8 = 7;

impl Rules {
    pub(crate) fn step(&self, player: &mut Player, buttons: u8, world: &mut dyn World) {
        let held = buttons & (LEFT | RIGHT | UP | DOWN);
        let pressed = held & !player.held;
        player.wait = player.wait.saturating_sub(1);
        if held == 0 || pressed == 0 && player.wait > 0 {
            return;
        }
        let (ways, wait) = if pressed == 0 { (held, REPEAT) } else { (pressed, DELAY) };
        player.wait = wait;
        let way = heading(1 << ways.trailing_zeros());
        let next = [0, 1].map(|axis| player.at[axis] / CELL + way[axis]);
        let effect = Effect::of(world.feel(0, next.map(|cell| cell * CELL + CELL / 2)));
        // A routine may accept a cell beyond the edge, but there is nowhere to stand.
        let [Some(column), Some(row)] = [0, 1].map(|at| self.edges.settle(next[at], self.size[at]))
        else {
            return;
        };
        let there = self.place_in([column.into(), row.into()]);
        if effect.admits() && there != player.at {
            world.collect();
            player.at = there;
            player.steps += 1;
            player.hurts += u32::from(effect == Effect::Hurt);
            player.lives -= u8::from(effect == Effect::Hurt);
            player.has_won = effect == Effect::Won;
        }
    }
}

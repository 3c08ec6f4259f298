//! Moving freely, seen from above.

use crate::hitbox::Touched;
use crate::{CELL, DOT, Player, Rules, World, approach, heading};

const SPEED: i32 = 400;
/// The same speed, shared between two axes.
const DIAGONAL_SPEED: i32 = 283;
const ACCELERATION: i32 = 70;

/// A player who clips a doorway by up to this much is eased into it.
const SLIP: i32 = 7 * DOT;

impl Rules {
    pub(crate) fn roam(&self, player: &mut Player, buttons: u8, world: &mut dyn World) {
        let way = heading(buttons);
        let is_straight = way.contains(&0);
        let top = if is_straight { SPEED } else { DIAGONAL_SPEED };
        let mut is_stung = false;
        for (axis, way) in way.into_iter().enumerate() {
            player.speed[axis] = approach(player.speed[axis], way * top, ACCELERATION);
            let Some(bump) = self.shift(player, axis, world) else { continue };
            is_stung |= bump.stings;
            match bump.way_round.filter(|gap| is_straight && way != 0 && gap.abs() <= SLIP) {
                Some(gap) => self.sidestep(player, 1 - axis, gap.clamp(-SPEED, SPEED), world),
                None => player.speed[axis] = 0,
            }
        }
        let Touched { coin, is_hurt, .. } = self.touch(player, world);
        if is_hurt || is_stung {
            player.send_back();
        } else if let Some(coin) = coin {
            player.safe = self.place_in(coin.map(|at| at.div_euclid(CELL)));
        }
    }
}

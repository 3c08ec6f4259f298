//! Running and jumping, seen from the side.

use crate::{CELL, DOT, JUMP, Player, Rules, World, approach, heading};

/// 6.6 cells a second.
const SPEED: i32 = 448;
const ACCELERATION: i32 = 44;
const BRAKING: i32 = 64;
const STEERING: i32 = 36;

/// A held jump clears three cells, and a tap one.
const LEAP: i32 = 1230;
const GRAVITY_WHILE_HELD: i32 = 52;
const GRAVITY_ONCE_LET_GO: i32 = 150;
const GRAVITY_WHILE_FALLING: i32 = 80;
const FASTEST_FALL: i32 = 1400;

/// A jump still counts this many frames after leaving a ledge, or before landing.
const GRACE: u8 = 6;

/// A head that clips a corner by up to this much slides past it.
const SLIP: i32 = 4 * DOT;

impl Rules {
    pub(crate) fn run(&self, player: &mut Player, buttons: u8, world: &mut dyn World) {
        steer(player, heading(buttons)[0]);
        jump_or_fall(player, buttons);

        let sideways = self.shift(player, 0, world);
        if sideways.is_some() {
            player.speed[0] = 0;
        }
        let is_falling = player.speed[1] > 0;
        let upright = self.shift(player, 1, world);
        match upright.map(|bump| bump.way_round.filter(|gap| !is_falling && gap.abs() <= SLIP)) {
            Some(Some(gap)) => self.sidestep(player, 0, gap, world),
            Some(None) => player.speed[1] = 0,
            None => {}
        }
        let landing = upright.filter(|_| is_falling);
        player.footing = landing.map_or(player.footing.saturating_sub(1), |_| GRACE);

        let touched = self.touch(player, world);
        let is_stung = [sideways, upright].iter().flatten().any(|bump| bump.stings);
        if touched.is_hurt || is_stung || player.at[1] >= self.extent(1) {
            player.send_back();
        } else if landing.is_some_and(|bump| bump.is_firm) && !touched.is_near_hazard {
            let middle = player.at[0] + self.movement.hitbox()[0] / 2;
            player.safe = [self.place_in([middle / CELL, 0])[0], player.at[1]];
        }
    }
}

fn steer(player: &mut Player, way: i32) {
    let change = match player.footing == GRACE {
        true if way * player.speed[0] > 0 || way != 0 && player.speed[0] == 0 => ACCELERATION,
        true => BRAKING,
        false => STEERING,
    };
    player.speed[0] = approach(player.speed[0], way * SPEED, change);
}

fn jump_or_fall(player: &mut Player, buttons: u8) {
    let is_pressed = buttons & !player.held & JUMP != 0;
    player.urge = if is_pressed { GRACE } else { player.urge.saturating_sub(1) };
    if player.urge > 0 && player.footing > 0 {
        (player.speed[1], player.urge, player.footing) = (-LEAP, 0, 0);
    }
    let gravity = match player.speed[1] {
        0.. => GRAVITY_WHILE_FALLING,
        _ if buttons & JUMP != 0 => GRAVITY_WHILE_HELD,
        _ => GRAVITY_ONCE_LET_GO,
    };
    player.speed[1] = (player.speed[1] + gravity).min(FASTEST_FALL);
}

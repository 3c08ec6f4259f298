//! The rules of a level as a game: how a player moves, a frame at a time.
//!
//! Invariant: the same buttons give the same run on every platform and in every later release, since
//! links hold runs. All is in integers. The rules never see the level, and ask a [`World`] instead.

mod cells;
mod free;
mod hitbox;
mod platform;
mod player;

use tilemap::{BLOCKING, EXIT, Edges, HAZARD};

pub use player::{LIVES, Player};

/// A cell's side in the units of a [`Point`]. A jump is as many cells high whatever their size in pixels.
pub const CELL: i32 = 4096;

/// A sixteenth of a cell.
const DOT: i32 = CELL / 16;

/// Across and down, from the level's corner.
pub type Point = [i32; 2];

pub const LEFT: u8 = 1;
pub const RIGHT: u8 = 2;
pub const UP: u8 = 4;
pub const DOWN: u8 = 8;
pub const JUMP: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Cells,
    Free,
    Platform,
}

impl Movement {
    pub fn named(name: &str) -> Movement {
        match name {
            "free" => Movement::Free,
            "platform" => Movement::Platform,
            _ => Movement::Cells,
        }
    }

    /// The width and the height. Neither is above a cell, so four corners meet every cell under it.
    pub fn hitbox(self) -> Point {
        match self {
            Movement::Cells => [CELL, CELL],
            Movement::Free => [12 * DOT, 12 * DOT],
            Movement::Platform => [12 * DOT, 15 * DOT],
        }
    }
}

/// What meeting a cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    #[default]
    Moved,
    Hurt,
    Won,
    Blocked,
    /// An exit that blocks.
    Shut,
    /// The cell or its tile was refused.
    Refused,
}

impl Effect {
    pub fn of(property: Option<u8>) -> Effect {
        match property {
            None => Effect::Refused,
            Some(bits) if bits & BLOCKING != 0 && bits & EXIT != 0 => Effect::Shut,
            Some(bits) if bits & BLOCKING != 0 => Effect::Blocked,
            Some(bits) if bits & EXIT != 0 => Effect::Won,
            Some(bits) if bits & HAZARD != 0 => Effect::Hurt,
            Some(_) => Effect::Moved,
        }
    }

    pub fn admits(self) -> bool {
        matches!(self, Effect::Moved | Effect::Hurt | Effect::Won)
    }
}

/// Whoever answers the rules' questions.
pub trait World {
    /// The property byte under a point, or `None` for a refusal. Bit 0 of `corner` is set on the
    /// hitbox's right, and bit 1 at its bottom.
    fn feel(&mut self, corner: usize, at: Point) -> Option<u8>;

    /// Takes the coin that was felt last. Returns whether there was one.
    fn collect(&mut self) -> bool;
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub movement: Movement,
    /// The level's width and height, in cells.
    pub size: [u16; 2],
    pub edges: Edges,
}

impl Rules {
    /// Standing in the middle of a cell or, with gravity, on its floor.
    pub fn start_in(&self, cell: [u16; 2]) -> Player {
        Player::new(self.place_in(cell.map(i32::from)))
    }

    /// Plays a sixtieth of a second with these buttons held. After the end, nothing happens.
    pub fn frame(&self, player: &mut Player, buttons: u8, world: &mut dyn World) {
        if player.is_over() {
            return;
        }
        player.frames += 1;
        match self.movement {
            Movement::Cells => self.step(player, buttons, world),
            _ if player.wait > 0 => player.wait -= 1,
            Movement::Free => self.roam(player, buttons, world),
            Movement::Platform => self.run(player, buttons, world),
        }
        player.held = buttons;
    }

    fn place_in(&self, [column, row]: Point) -> Point {
        let [across, down] = self.movement.hitbox().map(|side| CELL - side);
        let top = if self.movement == Movement::Platform { down } else { down / 2 };
        [column * CELL + across / 2, row * CELL + top]
    }

    fn extent(&self, axis: usize) -> i32 {
        i32::from(self.size[axis]) * CELL
    }
}

/// −1, 0 or 1, across and down.
fn heading(buttons: u8) -> Point {
    let toward = |less, more| i32::from(buttons & more != 0) - i32::from(buttons & less != 0);
    [toward(LEFT, RIGHT), toward(UP, DOWN)]
}

/// Moves a speed towards another by at most `change`.
fn approach(speed: i32, wanted: i32, change: i32) -> i32 {
    speed + (wanted - speed).clamp(-change, change)
}

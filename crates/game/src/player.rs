//! All that the rules keep from one frame to the next.

use crate::Point;

/// For moving cell by cell. In the other movements a hazard costs only time.
pub const LIVES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// The hitbox's top left corner.
    pub at: Point,
    /// For each frame.
    pub speed: Point,
    /// Where a hazard sends the player back to.
    pub safe: Point,
    pub frames: u32,
    /// The cells stepped onto, when moving cell by cell.
    pub steps: u32,
    /// The hazards met.
    pub hurts: u32,
    pub lives: u8,
    pub has_won: bool,
    /// The buttons of the last frame.
    pub(crate) held: u8,
    /// The frames until a held button steps again, or until the player recovers from a hazard.
    pub(crate) wait: u8,
    /// The frames for which a jump is still allowed, and still wanted.
    pub(crate) footing: u8,
    pub(crate) urge: u8,
}

impl Player {
    pub(crate) fn new(at: Point) -> Player {
        Player { at, safe: at, lives: LIVES, ..Player::default() }
    }

    pub fn is_over(&self) -> bool {
        self.has_won || self.lives == 0
    }

    /// Where the player is and what they have done, to take to a game with other switches.
    pub fn progress(&self) -> [i32; 11] {
        let &Player { at: [x, y], speed: [across, down], safe: [left, top], .. } = self;
        let [frames, steps, hurts] = [self.frames, self.steps, self.hurts].map(|it| it as i32);
        [
            x,
            y,
            across,
            down,
            left,
            top,
            frames,
            steps,
            hurts,
            self.lives.into(),
            self.has_won.into(),
        ]
    }

    /// Undoes [`Player::progress`].
    pub fn with_progress(progress: [i32; 11]) -> Player {
        let [x, y, across, down, left, top, frames, steps, hurts, lives, has_won] = progress;
        Player {
            speed: [across, down],
            safe: [left, top],
            frames: frames as u32,
            steps: steps as u32,
            hurts: hurts as u32,
            lives: lives as u8,
            has_won: has_won != 0,
            ..Player::new([x, y])
        }
    }
}

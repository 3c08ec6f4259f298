//! A box that knows the level only by what its four corners feel.

use tilemap::{Edges, HAZARD};

use crate::{CELL, DOT, Effect, Movement, Player, Point, Rules, World};

/// The frames for which a player who was sent back stands still.
const RECOVERY: u8 = 24;

/// What stopped a move.
#[derive(Clone, Copy)]
pub struct Bump {
    /// Whether both leading corners were stopped, and neither by a hazard.
    pub is_firm: bool,
    /// If only one was stopped: how far the box would have to go sideways to pass.
    pub way_round: Option<i32>,
    /// Whether nothing but hazards stopped it.
    pub stings: bool,
}

/// What the box lies on.
#[derive(Default)]
pub struct Touched {
    pub is_hurt: bool,
    /// Whether it meets a hazard at all, however lightly.
    pub is_near_hazard: bool,
    /// Where it took one.
    pub coin: Option<Point>,
}

impl Player {
    pub(crate) fn send_back(&mut self) {
        if !self.has_won {
            (self.at, self.speed, self.wait) = (self.safe, [0, 0], RECOVERY);
            (self.footing, self.urge) = (0, 0);
            self.hurts += 1;
        }
    }
}

impl Rules {
    /// Moves by the player's speed along one axis, or as far as the cell that stops it.
    pub(crate) fn shift(
        &self,
        player: &mut Player,
        axis: usize,
        world: &mut dyn World,
    ) -> Option<Bump> {
        let (by, side) = (player.speed[axis], self.movement.hitbox()[axis]);
        let mut next = player.at;
        next[axis] += by;
        let bump = (by != 0).then(|| self.bump(next, axis, by > 0, world))?;
        if bump.is_some() {
            next[axis] = match by > 0 {
                true => (next[axis] + side - 1).div_euclid(CELL) * CELL - side,
                false => (next[axis].div_euclid(CELL) + 1) * CELL,
            };
            // A wrong routine's walls need not begin where cells do, so that place is asked about too.
            let gains = (next[axis] - player.at[axis]) * by.signum() > 0;
            if !gains || self.bump(next, axis, by > 0, world).is_some() {
                return bump;
            }
        }
        player.at = self.within_level(next);
        bump
    }

    /// Moves along one axis, if nothing is in the way.
    pub(crate) fn sidestep(
        &self,
        player: &mut Player,
        axis: usize,
        by: i32,
        world: &mut dyn World,
    ) {
        let mut next = player.at;
        next[axis] += by;
        if self.bump(next, axis, by > 0, world).is_none() {
            player.at = self.within_level(next);
        }
    }

    /// Collects, wins or is hurt by what the four corners are on.
    pub(crate) fn touch(&self, player: &mut Player, world: &mut dyn World) -> Touched {
        // Spikes fill half of their cell, and a graze that hurt would feel unfair.
        let depth = [4 * DOT, if self.movement == Movement::Platform { 7 * DOT } else { 4 * DOT }];
        let mut touched = Touched::default();
        for corner in 0..4 {
            let at = self.corner(player.at, corner);
            if self.is_open_air(at) {
                continue;
            }
            let effect = Effect::of(world.feel(corner, at));
            let is_deep = |axis: usize| reach_into_cell(at, corner, axis) >= depth[axis];
            player.has_won |= effect == Effect::Won;
            touched.is_near_hazard |= effect == Effect::Hurt;
            touched.is_hurt |= effect == Effect::Hurt && is_deep(0) && is_deep(1);
            if effect.admits() && world.collect() {
                touched.coin = Some(self.within_level(at)).filter(|_| effect != Effect::Hurt);
            }
        }
        touched
    }

    fn bump(
        &self,
        at: Point,
        axis: usize,
        is_forward: bool,
        world: &mut dyn World,
    ) -> Option<Bump> {
        let (other, first) = (1 - axis, usize::from(is_forward) << axis);
        let stops = [first, first | 1 << other].map(|corner| {
            let point = self.corner(at, corner);
            let property =
                if self.is_open_air(point) { Some(0) } else { world.feel(corner, point) };
            // A routine may accept a cell beyond the edge, but there is nowhere to stand.
            let is_stopped = !Effect::of(property).admits() || self.is_off_the_level(point);
            let stings =
                property.is_some_and(|bits| bits & HAZARD != 0) && !self.is_off_the_level(point);
            is_stopped.then_some((reach_into_cell(point, corner, other), stings))
        });
        let way_round = match stops {
            [None, None] => return None,
            [Some((reach, _)), None] => Some(reach),
            [None, Some((reach, _))] => Some(-reach),
            _ => None,
        };
        let stings = stops.iter().flatten().all(|&(_, stings)| stings);
        let is_firm = stops.iter().all(|stop| matches!(stop, Some((_, false))));
        Some(Bump { is_firm, way_round, stings })
    }

    fn corner(&self, at: Point, corner: usize) -> Point {
        let size = self.movement.hitbox();
        [0, 1].map(|axis| at[axis] + if corner >> axis & 1 == 1 { size[axis] - 1 } else { 0 })
    }

    fn is_outside(&self, at: Point, axis: usize) -> bool {
        self.edges != Edges::Wrap && !(0..self.extent(axis)).contains(&at[axis])
    }

    /// A jump may go above the level, and a fall goes below it.
    fn is_open_air(&self, at: Point) -> bool {
        self.movement == Movement::Platform && self.is_outside(at, 1) && !self.is_outside(at, 0)
    }

    fn is_off_the_level(&self, at: Point) -> bool {
        (self.is_outside(at, 0) || self.is_outside(at, 1)) && !self.is_open_air(at)
    }

    /// The same place, in a level that wraps.
    fn within_level(&self, at: Point) -> Point {
        let wrapped = [0, 1].map(|axis| at[axis].rem_euclid(self.extent(axis)));
        if self.edges == Edges::Wrap { wrapped } else { at }
    }
}

/// How far a corner has gone into its cell, along one axis.
fn reach_into_cell(at: Point, corner: usize, axis: usize) -> i32 {
    let within = at[axis].rem_euclid(CELL);
    if corner >> axis & 1 == 1 { within + 1 } else { CELL - within }
}

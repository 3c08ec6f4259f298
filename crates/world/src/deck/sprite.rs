//! What stands on the map and is no part of it.

use super::CELL;
use super::overlay::draw_reticle;
use super::pixels::{AMBER, DARK, Pen, Rect, WHITE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Spawn,
    Reticle,
    /// The ends of a route or a line of sight.
    From,
    To,
}

/// `x` and `y` are the map's pixel at its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
}

impl Figure {
    pub const ALL: [Figure; 4] = {
        use Figure::*;
        [Spawn, Reticle, From, To]
    };
}

impl Sprite {
    pub(super) fn draw(self, pen: &mut Pen, colour: bool) {
        let Sprite { figure, x, y } = self;
        let cell = Rect { x, y, width: CELL, height: CELL };
        let ink = if colour { WHITE } else { AMBER };
        let mut badge = |glyph: u64| {
            pen.fill(cell.grown(2), DARK);
            pen.fill(cell.grown(1), ink);
            pen.glyph(x, y, &glyph.to_be_bytes(), DARK, ink);
        };
        match figure {
            Figure::Spawn => badge(0x1818_7EBD_BD3C_2466),
            Figure::From => badge(0x003C_6262_7E62_6200),
            Figure::To => badge(0x007C_627C_6262_7C00),
            Figure::Reticle => draw_reticle(pen, x / CELL, y / CELL, ink),
        }
    }
}

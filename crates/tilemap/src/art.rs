//! How tiles look. No rule reads this.

use crate::{BLOCKING, EXIT, HAZARD, Legend, Level, Picture, Sheet, Tile};

/// Red, green and blue.
pub type Colour = [u8; 3];

/// 8 × 8 pixels: rows from the top, with the leftmost pixel in the top bit.
pub type Glyph = [u8; 8];

/// The dither levels are none, ░, ▒, ▓ and █.
pub const MAX_DITHER: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Art {
    pub colour: Option<Colour>,
    /// Variants, picked by position.
    pub glyphs: Vec<Glyph>,
    pub inverted: bool,
    /// How many quarters of the background are lit.
    pub dither: u8,
    /// Drawn in place of the glyphs, towards each neighbour with the same line.
    pub line: Option<Line>,
    /// A line in a neighbouring cell runs up to this tile, as a road does to a town.
    pub joins: Option<Line>,
    /// In place of all the rest.
    pub picture: Option<Picture>,
}

/// A tile as it is drawn.
pub struct Look {
    pub width: usize,
    pub height: usize,
    pub ink: Colour,
    pub ground: Colour,
    /// Each variant in turn, row by row: 1 for a lit pixel, and 0 for the ground.
    pub pixels: Vec<u8>,
}

/// The ink of a sheet's tile that has no colour.
const AMBER: Colour = [0xFF, 0xB0, 0x00];

/// The two families of box-drawing characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Single,
    Double,
}

/// North, east, south and west: bits 0 to 3 of a line's variant.
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// A single line's variants after its 16 shapes: over a double one, running down and across.
const BRIDGES: [usize; 2] = [16, 17];
const DOWN: u8 = 0b0101;
const ACROSS: u8 = 0b1010;
const BAND: Glyph = [0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0];

/// How a tile without art looks: by the first of these property bits that it has.
const STAND_INS: [(u8, Colour, u64); 3] = [
    (EXIT, [0x4F, 0xC4, 0x7E], 0x3C66_4242_4A42_42E7),
    (HAZARD, [0xF5, 0x9A, 0x2E], 0x0010_145C_7E66_E7FF),
    (BLOCKING, [0x9A, 0xA3, 0xB8], 0xF7F7_F700_7F7F_7F00),
];
const FLOOR: (Colour, u64) = ([0x8A, 0x84, 0x70], 0x0020_0000_0400_4000);
const DIAMOND: u64 = 0x0018_2442_4224_1800;

/// The even and odd rows of each dither level.
const DITHERS: [[u8; 2]; 5] = [[0, 0], [0x88, 0x22], [0xAA, 0x55], [0xEE, 0xBB], [0xFF, 0xFF]];

impl Line {
    pub const ALL: [Line; 2] = [Line::Single, Line::Double];
    pub const NAMES: [&str; 2] = ["single", "double"];

    fn pictures(self) -> Vec<Glyph> {
        let mut pictures: Vec<Glyph> = (0..16).map(|sides| self.glyph(sides)).collect();
        if self == Line::Single {
            // The lower line stops a pixel short on each side, so that the two do not seem to meet.
            for (over, under, gap) in [(DOWN, ACROSS, [0x3C; 8]), (ACROSS, DOWN, BAND)] {
                let (over, under) = (self.glyph(over), Line::Double.glyph(under));
                pictures.push(std::array::from_fn(|y| over[y] | under[y] & !gap[y]));
            }
        }
        pictures
    }

    fn glyph(self, sides: u8) -> Glyph {
        // A stroke fills the pixels from `near` to `7 - near`, and runs on to each joined edge.
        let stroke = |near: usize| {
            let middle = (0xFF_u8 >> near) & (0xFF << near);
            let arm = |side: u8, pixels: u8| if sides >> side & 1 == 1 { pixels } else { 0 };
            std::array::from_fn(|y| match y {
                _ if y < near => arm(0, middle),
                _ if y > 7 - near => arm(2, middle),
                _ => middle | arm(1, 0x0F) | arm(3, 0xF0),
            })
        };
        let (thin, wide): (Glyph, Glyph) = (stroke(3), stroke(2));
        match self {
            Line::Single => thin,
            Line::Double => std::array::from_fn(|y| wide[y] & !thin[y]),
        }
    }
}

impl Tile {
    fn stand_in(&self, id: u8) -> (Colour, u64) {
        match STAND_INS.iter().find(|(bit, ..)| self.property & bit != 0) {
            Some(&(_, colour, glyph)) => (colour, glyph),
            None if self.empty => (FLOOR.0, 0),
            // An imported tile 0 of which nothing is known is no more the floor than any other.
            None if id == 0 && self.name != "tile 0" => FLOOR,
            // Neighbouring IDs get colours that are far apart.
            None => ([67, 109, 151].map(|step| (96 + u32::from(id) * step % 160) as u8), DIAMOND),
        }
    }

    pub fn ink(&self, id: u8) -> Colour {
        self.art.colour.unwrap_or(self.stand_in(id).0)
    }

    /// The lit pixels of each variant, after dither and inversion. There is at least one.
    pub fn pictures(&self, id: u8) -> Vec<Glyph> {
        let Art { glyphs, inverted, dither, line, .. } = &self.art;
        let mut pictures = match line {
            Some(line) => line.pictures(),
            None if !glyphs.is_empty() => glyphs.clone(),
            None if *dither == 0 => vec![self.stand_in(id).1.to_be_bytes()],
            None => vec![[0; 8]],
        };
        let flip = if *inverted { 0xFF } else { 0 };
        for (y, row) in pictures.as_flattened_mut().iter_mut().enumerate() {
            *row = (*row | DITHERS[usize::from(*dither)][y % 2]) ^ flip;
        }
        pictures
    }

    /// With a sheet, that sheet's tile in this tile's colour. It is blank past the sheet's end.
    pub fn look(&self, id: u8, sheet: Option<&Sheet>) -> Look {
        let look = |(width, height), ink: Colour, pixels| {
            let ground = ink.map(|part| part / 5);
            Look { width, height, ink, ground, pixels }
        };
        let mut pixels = Vec::new();
        let Some(sheet) = sheet else {
            for row in self.pictures(id).as_flattened() {
                pixels.extend((0..8).map(|x| row >> (7 - x) & 1));
            }
            return look((8, 8), self.ink(id), pixels);
        };
        let (width, height) = (sheet.tile_pixels().0 as usize, sheet.tile_pixels().1 as usize);
        let (across, down) =
            (usize::from(sheet.character_width), usize::from(sheet.character_height));
        let codes = sheet.tile(id.into()).map(|steps| steps.characters).unwrap_or_default();
        for at in 0..width * height {
            let (x, y) = (at % width, at / width);
            let code = codes.get(y / down * usize::from(sheet.tile_width) + x / across);
            pixels.push(code.is_some_and(|&code| sheet.is_lit(code, x % across, y % down)).into());
        }
        look((width, height), self.art.colour.unwrap_or(AMBER), pixels)
    }
}

impl Legend {
    /// Which of its tile's pictures a cell shows. It depends on the cells up to two steps away.
    pub fn variant(&self, level: &Level, column: u16, row: u16) -> usize {
        let place = Place { legend: self, level, column: column.into(), row: row.into() };
        match place.art() {
            Some(&Art { line: Some(line), .. }) => place.shape(line),
            Some(art) => scatter(column, row) % art.glyphs.len().max(1),
            None => 0,
        }
    }
}

/// A number with no pattern that the eye finds, where `column + row` would draw stripes.
fn scatter(column: u16, row: u16) -> usize {
    let ([x, far_x], [y, far_y]) = (column.to_le_bytes(), row.to_le_bytes());
    let mixed = u32::from_le_bytes([x, y, far_x, far_y]).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 24) as usize
}

/// A cell that may be outside the level.
#[derive(Clone, Copy)]
struct Place<'a> {
    legend: &'a Legend,
    level: &'a Level,
    column: i32,
    row: i32,
}

impl<'a> Place<'a> {
    fn art(self) -> Option<&'a Art> {
        let column = u16::try_from(self.column).ok().filter(|&at| at < self.level.width())?;
        let start = usize::try_from(self.row).ok()? * usize::from(self.level.width());
        let id = *self.level.cells().get(start + usize::from(column))?;
        Some(&self.legend.tiles().get(usize::from(id))?.art)
    }

    /// A bit for each side whose neighbour passes the test.
    fn sides(self, test: impl Fn(Place, u8) -> bool) -> u8 {
        let bits = SIDES.iter().zip([1, 2, 4, 8]).filter(|&(&(across, down), bit)| {
            test(Place { column: self.column + across, row: self.row + down, ..self }, bit)
        });
        bits.map(|(_, bit)| bit).sum()
    }

    fn has(self, line: Line) -> bool {
        self.art().is_some_and(|art| art.line == Some(line))
    }

    fn meets(self, line: Line) -> bool {
        self.art().is_some_and(|art| art.line.or(art.joins) == Some(line))
    }

    /// The sides on which a double line passes under this cell's single one.
    fn bridged(self) -> u8 {
        let under = self.sides(|next, _| next.has(Line::Double));
        let is_bridge = self.has(Line::Single)
            && [DOWN, ACROSS].contains(&under)
            && self.sides(|next, _| next.meets(Line::Single)) == under ^ 0b1111;
        if is_bridge { under } else { 0 }
    }

    fn shape(self, line: Line) -> usize {
        match self.bridged() {
            ACROSS => return BRIDGES[0],
            DOWN => return BRIDGES[1],
            _ => {}
        }
        let sides = self.sides(|next, side| {
            next.meets(line) || next.has(Line::Single) && next.bridged() & side != 0
        });
        // A line that heads straight for the level's edge goes on over it.
        let ahead = if sides.is_power_of_two() { (sides << 2 | sides >> 2) & 0b1111 } else { 0 };
        usize::from(sides | ahead & self.sides(|next, _| next.art().is_none()))
    }
}

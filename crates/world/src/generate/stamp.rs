//! Putting authored pieces into a world.

use scene::{Error, KEEP, PIECES, Value};

use super::Site;
use super::grid::{Grid, Point, Rect, point};
use super::pieces::{self, Piece};
use crate::recipe::number_or;
use crate::starter::NODE;

pub struct Stamp {
    /// Its area is where it goes.
    tiles: Grid<u8>,
    tag: Option<&'static str>,
}

impl Stamp {
    fn of_piece(piece: usize) -> Stamp {
        Stamp { tiles: pieces::tiles(piece), tag: Some(PIECES[piece]) }
    }

    /// After a random number of quarter turns.
    pub fn turned(site: &mut Site, piece: Piece) -> Stamp {
        let mut stamp = Stamp::of_piece(piece as usize);
        for _ in 0..site.below(4) {
            let Rect { width, height, .. } = stamp.tiles.area;
            let area = Rect { x: 0, y: 0, width: height, height: width };
            stamp.tiles = Grid::from_fn(area, |at| stamp.tiles[point(at.y, height - 1 - at.x)]);
        }
        stamp
    }

    pub fn area(&self) -> Rect {
        self.tiles.area
    }

    pub fn centre_on(&mut self, at: Point) {
        let area = &mut self.tiles.area;
        (area.x, area.y) = (at.x - area.width / 2, at.y - area.height / 2);
    }

    pub fn heart(&self) -> Point {
        self.cells().find(|&(_, id)| id == NODE).map_or(self.area().centre(), |(at, _)| at)
    }

    /// The cells that it changes.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u8)> {
        self.area().points().map(|at| (at, self.tiles[at])).filter(|&(_, id)| id != KEEP)
    }
}

/// The stamps of a recipe whose shape has been checked.
pub fn read(stamps: &Value, world: Rect) -> Result<Vec<Stamp>, Error> {
    let numbered = stamps.items().iter().zip(1..).map(|(stamp, number): (_, u32)| {
        read_one(stamp, world)
            .map_err(|cause| Error::new(&[&format!("recipe: stamps: stamp {number} {cause}")]))
    });
    numbered.collect()
}

fn read_one(value: &Value, world: Rect) -> Result<Stamp, String> {
    let piece = PIECES.iter().position(|name| Value::text(name) == *value.get("piece"));
    let mut stamp = match (piece, value.get("tiles").items()) {
        (Some(piece), []) => Stamp::of_piece(piece),
        (None, rows @ [first, ..]) => {
            let width = first.items().len();
            if width == 0 || rows.iter().any(|row| row.items().len() != width) {
                return Err("must have rows of one length, with at least one cell".into());
            }
            let cells = rows.iter().flat_map(Value::items).map(|id| number_or(id, 0) as u8);
            let area = Rect { x: 0, y: 0, width: width as i32, height: rows.len() as i32 };
            Stamp { tiles: Grid { area, cells: cells.collect() }, tag: None }
        }
        _ => return Err("must have either a piece or tiles".into()),
    };
    let area = &mut stamp.tiles.area;
    [area.x, area.y] = ["column", "row"].map(|name| number_or(value.get(name), 0) as i32);
    if area.within(world) != *area {
        return Err(format!(
            "does not fit: it is {} × {} at column {}, row {}, in a world of {} × {}",
            area.width, area.height, area.x, area.y, world.width, world.height
        ));
    }
    Ok(stamp)
}

impl Site {
    pub fn stamp(&mut self, stamp: &Stamp) {
        for (at, id) in stamp.cells() {
            (self.tiles[at], self.fixed[at]) = (id, true);
        }
        if let Some(tag) = stamp.tag {
            self.tag(tag, stamp.area());
        }
    }

    /// Stamps up to `count` pieces, far apart, around some of the `places`, and returns their hearts.
    /// Each lies, with a cell to spare all round, on ground that `suits`.
    pub fn scatter(
        &mut self,
        pieces: &[Piece],
        count: i32,
        places: &[Point],
        suits: fn(u8) -> bool,
    ) -> Vec<Point> {
        let mut hearts = Vec::new();
        // A small map would be all ruin.
        if self.area().size() < 900 {
            return hearts;
        }
        let first = self.below(pieces.len() as i32) as usize;
        for &piece in pieces.iter().cycle().skip(first).take(count as usize) {
            let mut stamp = Stamp::turned(self, piece);
            for _ in 0..40 {
                stamp.centre_on(self.apart(places, &hearts));
                let is_free =
                    |at| self.inside().contains(at) && suits(self.tiles[at]) && !self.fixed[at];
                if stamp.area().grown(1).points().all(is_free) {
                    self.stamp(&stamp);
                    hearts.push(stamp.heart());
                    break;
                }
            }
        }
        hearts
    }
}

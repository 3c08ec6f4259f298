//! Makes a tile of each different pile, and leaves detail out until 256 IDs are enough.

use std::collections::{BTreeMap, BTreeSet};

use scene::{EMPTY, FLIPS, Scene, counted};
use tilemap::{Picture, Tile};

use super::{Part, Piece, Stacks, too_varied};
use crate::art::{CLEAR, Image, picture_size, pictures_of};
use crate::canvas::Canvas;
use crate::import::{Reading, Refusal};
use crate::marks::Marks;

/// For all attempts together: about a second's work.
const MAX_PIXELS_DRAWN: usize = 100_000_000;

/// What one attempt keeps.
struct Detail {
    has_flips: bool,
    dropped_layers: Vec<usize>,
    picture_size: [usize; 2],
    pixels_left: usize,
}

/// What a pile comes to.
#[derive(PartialEq)]
struct Flat {
    /// The ID that it would like.
    number: Option<u32>,
    tile: Tile,
    image: Option<Image>,
}

struct Flattened {
    /// Those that are a tile of the file just as it is come first.
    flats: Vec<Flat>,
    /// For each pile in use that is not empty: its place in `flats`, and whether it lost a flip.
    places: BTreeMap<usize, (usize, bool)>,
}

impl Stacks {
    /// `described` is what the file says of its tiles, by number, whether they are in use or not.
    pub fn into_scene(
        self,
        mut described: BTreeMap<u32, Tile>,
        reading: &mut Reading,
    ) -> Result<Scene, Refusal> {
        self.gallery.note_missing(reading);
        let Flattened { mut flats, places } = self.fit(reading)?;
        let numbers = numbers_for(&flats, &described, reading);
        for (flat, number) in flats.iter_mut().zip(&numbers) {
            // A picture that the file gives at a size of its own holds, if nothing was drawn over it.
            let own = described.remove(number).and_then(|tile| tile.art.picture);
            let is_same =
                |own: &Picture, drawn: &Image| Image::of(own).resized(drawn.size()) == *drawn;
            if own.as_ref().zip(flat.image.as_ref()).is_some_and(|(own, drawn)| is_same(own, drawn))
            {
                (flat.tile.art.picture, flat.image) = (own, None);
            }
        }
        let is_drawn: Vec<bool> = flats.iter().map(|flat| flat.image.is_some()).collect();
        let images = flats.iter_mut().filter_map(|flat| flat.image.take()).collect();
        let mut pictures = pictures_of(images, reading).into_iter();
        for ((Flat { mut tile, .. }, &number), is_drawn) in
            flats.into_iter().zip(&numbers).zip(&is_drawn)
        {
            if *is_drawn {
                tile.art.picture = pictures.next();
            }
            described.insert(number, tile);
        }
        let mut by_pile = vec![EMPTY; self.piles.len() + 1];
        for (pile, (place, lost_flip)) in places {
            by_pile[pile] = numbers[place] | if lost_flip { FLIPS } else { 0 };
        }
        let mut canvas = Canvas::within(self.window);
        canvas.paint(self.window, &|offset| by_pile[self.cells[offset]]);
        let (mut scene, _) = canvas.with_own_tiles(&described, reading)?;
        let empty = scene.legend.empty().filter(|_| is_drawn.contains(&true));
        if let Some((id, paint)) = empty.zip(self.background) {
            let art = &mut scene.legend.tiles_mut()[usize::from(id)].art;
            art.picture = Picture::new(1, vec![paint], vec![0]).ok();
        }
        Ok(Scene { spawns: self.spawns, ..scene })
    }

    /// Gives up flips first, and then the layers of scenery, from the back.
    fn fit(&self, reading: &mut Reading) -> Result<Flattened, Refusal> {
        let is_drawn = self.pieces.iter().any(|piece| piece.sprite.is_some());
        let cell = self.cell.map(|side| side as usize);
        let mut detail = Detail {
            has_flips: true,
            dropped_layers: Vec::new(),
            picture_size: if is_drawn { picture_size(cell, reading) } else { [1; 2] },
            pixels_left: MAX_PIXELS_DRAWN,
        };
        let layers_with = |test: &dyn Fn(&Piece) -> bool| -> BTreeSet<usize> {
            self.pieces.iter().filter(|piece| test(piece)).map(|piece| piece.layer).collect()
        };
        let used = layers_with(&|_| true);
        let active = layers_with(&|piece| !Marks::of(&piece.tile).is_empty());
        let mut scenery = used.difference(&active).take(used.len().saturating_sub(1));
        let mut counts = vec![0; self.piles.len() + 1];
        self.cells.iter().for_each(|&pile| counts[pile] += 1);
        loop {
            if let Some(flattened) = self.flatten(&counts, &mut detail) {
                let names: Vec<_> =
                    detail.dropped_layers.iter().map(|&it| &self.layers[it]).collect();
                if !detail.has_flips {
                    reading.note("the whole picture would take more than 256 tiles");
                }
                reading.leave_out("layer", &names);
                return Ok(flattened);
            }
            if !std::mem::take(&mut detail.has_flips) {
                detail.dropped_layers.push(*scenery.next().ok_or_else(too_varied)?);
            }
        }
    }

    /// `counts` has the number of cells with each pile. `None` if they make too many tiles.
    fn flatten(&self, counts: &[usize], detail: &mut Detail) -> Option<Flattened> {
        let mut in_use: Vec<usize> = (1..counts.len()).filter(|&pile| counts[pile] > 0).collect();
        in_use.sort_by_key(|&pile| {
            let (below, Part { piece, is_home, .. }) = self.piles[pile - 1];
            (below != 0 || !is_home, self.pieces[piece].flips != 0)
        });
        let backdrop = (0..counts.len()).max_by_key(|&pile| counts[pile]).unwrap_or(0);
        let (mut flats, mut places) = (Vec::new(), BTreeMap::new());
        let mut has_empty = counts[0] > 0;
        for pile in in_use {
            let mut parts = self.parts_of(pile);
            let [width, height] = detail.picture_size;
            detail.pixels_left =
                detail.pixels_left.checked_sub(parts.len() * (width * height + 16))?;
            parts.retain(|(_, piece)| !detail.dropped_layers.contains(&piece.layer));
            let image = self.draw(&parts, detail).filter(|_| !self.is_unseen(pile, backdrop));
            let homes: Vec<&Piece> =
                parts.iter().filter(|it| it.0.is_home).map(|it| it.1).collect();
            if homes.is_empty() && image.is_none() {
                has_empty = true;
                continue;
            }
            let lost_flip =
                homes.iter().any(|it| it.flips != 0 && (it.sprite.is_none() || !detail.has_flips));
            let flat = merged(&homes, image);
            let place = flats.iter().position(|other| *other == flat).unwrap_or_else(|| {
                flats.push(flat);
                flats.len() - 1
            });
            places.insert(pile, (place, lost_flip));
            // A lone layer's IDs are judged later, when it is known what its empty cells become.
            if flats.len() + usize::from(has_empty && self.layers.len() > 1) > 256 {
                return None;
            }
        }
        Some(Flattened { flats, places })
    }

    /// From the bottom.
    fn parts_of(&self, mut pile: usize) -> Vec<(Part, &Piece)> {
        let mut parts = Vec::new();
        while let Some(&(below, part)) = pile.checked_sub(1).map(|place| &self.piles[place]) {
            parts.push((part, &self.pieces[part.piece]));
            pile = below;
        }
        parts.reverse();
        parts
    }

    /// Whether a coin or an exit has no art, and the picture under it would hide that it is there.
    fn is_unseen(&self, pile: usize, backdrop: usize) -> bool {
        let (below, part) = self.piles[pile - 1];
        let Piece { sprite, tile, .. } = &self.pieces[part.piece];
        sprite.is_none() && (tile.coin || below == backdrop && Marks::of(tile).has(Marks::EXIT))
    }

    fn draw(&self, parts: &[(Part, &Piece)], detail: &Detail) -> Option<Image> {
        let mut image = None;
        for (part, piece) in parts {
            let Some(sprite) = &piece.sprite else { continue };
            let blank =
                || Image::from_fn(detail.picture_size, |_, _| self.background.unwrap_or(CLEAR));
            let flips = if detail.has_flips { piece.flips } else { 0 };
            let picture = image.get_or_insert_with(blank);
            sprite.draw(&self.gallery.images, flips, (part.corner, self.cell), picture);
        }
        image.filter(|image| !image.is_clear() || parts.iter().any(|(part, _)| part.is_home))
    }
}

/// The topmost piece that does something names the tile, which does what all of them do.
fn merged(pieces: &[&Piece], image: Option<Image>) -> Flat {
    let active = pieces.iter().rfind(|piece| !Marks::of(&piece.tile).is_empty());
    let numbered = pieces.iter().rfind(|piece| piece.number.is_some());
    let Some(chief) = active.or(numbered).or(pieces.last()) else {
        return Flat { number: None, tile: Tile::new("", 0), image };
    };
    let mut tile = chief.tile.clone();
    pieces.iter().for_each(|piece| Marks::of(&piece.tile).apply(&mut tile));
    Flat { number: chief.number, tile, image }
}

/// The first to want a number gets it. The rest follow the highest in use.
fn numbers_for(flats: &[Flat], described: &BTreeMap<u32, Tile>, reading: &mut Reading) -> Vec<u32> {
    let after = flats.iter().filter_map(|flat| flat.number).max().map_or(0, |highest| highest + 1);
    let is_free = |number: &u32| {
        !described.contains_key(number) && flats.iter().all(|flat| flat.number != Some(*number))
    };
    // 255 is left for empty cells. Gaps come next, since a higher number would renumber them all.
    let mut spare = (after..255).chain(0..after.min(255)).chain(after.max(255)..).filter(is_free);
    let mut taken = BTreeSet::new();
    let number = |flat: &Flat| flat.number.filter(|&it| taken.insert(it)).or_else(|| spare.next());
    let numbers: Vec<u32> = flats.iter().filter_map(number).collect();
    if numbers.len() > taken.len() {
        let added = counted(numbers.len() - taken.len(), "tile");
        reading.note(format!(
            "added {added} for objects, or for flipped, recoloured or stacked cells"
        ));
    }
    numbers
}

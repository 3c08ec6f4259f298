//! What a layer's name, or a level's gravity, says of tiles that are not marked themselves.

use scene::quoted;

use super::{Piece, Stacks};
use crate::import::Reading;
use crate::marks::Marks;

/// Parts of the names of layers that nobody stands on.
const SCENERY: [&str; 9] =
    ["back", "bg", "fore", "fg", "sky", "cloud", "deco", "water", "automatic"];

impl Stacks {
    /// Gives the tiles that do nothing what their layer's name says, unless the layer has tiles that
    /// already do that: its maker then marks them one by one.
    pub fn mark_by_layer(&mut self, has_gravity: bool, reading: &mut Reading) {
        for layer in 0..self.layers.len() {
            let marks = Marks::named(&self.layers[layer], has_gravity).without(Marks::SPAWN);
            if !marks.is_empty() && self.mark(layer, marks) {
                let (name, kind) = (quoted(&self.layers[layer]), marks.name());
                reading.note(format!("took the tiles of layer {name} as {kind}s, by its name"));
            }
        }
        let blocks = self.pieces.iter().any(|piece| Marks::of(&piece.tile).has(Marks::WALL));
        if has_gravity
            && !blocks
            && let Some(layer) = self.likeliest_ground()
            && self.mark(layer, Marks::WALL)
        {
            let name = quoted(&self.layers[layer]);
            reading.note(format!("no tile is marked as solid, so those of layer {name} block"));
        }
    }

    /// The rearmost that is not scenery. One with no gaps is a backdrop, or has tiles for its sky.
    fn likeliest_ground(&self) -> Option<usize> {
        (0..self.layers.len()).find(|&layer| {
            let name = self.layers[layer].to_ascii_lowercase();
            let has_gaps = (1..self.cells.len()).contains(&self.filled[layer]);
            has_gaps && !SCENERY.iter().any(|word| name.contains(word))
        })
    }

    /// Says whether that changed any tile.
    fn mark(&mut self, layer: usize, marks: Marks) -> bool {
        let pieces = self.pieces.iter_mut().filter(|piece| piece.layer == layer);
        let mut pieces: Vec<&mut Piece> = pieces.collect();
        if pieces.iter().any(|piece| Marks::of(&piece.tile).has(marks)) {
            return false;
        }
        pieces.retain(|piece| Marks::of(&piece.tile).is_empty() && !piece.stated.has(marks));
        pieces.iter_mut().for_each(|piece| marks.apply(&mut piece.tile));
        !pieces.is_empty()
    }
}

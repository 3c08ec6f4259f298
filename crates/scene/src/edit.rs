//! Edits that keep all of a scene's fields true to each other.

use tilemap::{Anchor, Legend, Shift};

use crate::document::implied_legend;
use crate::error::counted;
use crate::{Error, SIZE_LIMIT, Scene, Value};

impl Scene {
    /// This scene with the fields that `changes` has. A null one goes back to its default.
    pub fn updated(&self, changes: Value) -> Result<Scene, Error> {
        match (self.to_value(), changes) {
            (Value::Object(mut fields), Value::Object(changes)) => {
                fields.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
                fields.extend(changes);
                Scene::from_value(&Value::Object(fields))
            }
            (_, other) => Scene::from_value(&other),
        }
    }

    /// Writes tile IDs from an offset in the map, and gives each new ID a legend entry.
    /// If they do not all fit, nothing changes.
    pub fn paint(&mut self, offset: usize, ids: &[u8]) -> Result<(), Error> {
        let (size, span) = (self.level.cells().len(), offset..offset.saturating_add(ids.len()));
        let Some(covered) = self.level.cells().get(span.clone()) else {
            return Err(Error::new(&[
                &counted(ids.len(), "byte"),
                " from offset ",
                &offset.to_string(),
                " would run past the end of the map, which has ",
                &counted(size, "byte"),
            ]));
        };
        // A mistyped high ID, once painted over, leaves no tiles behind.
        let may_shrink = covered.contains(&self.legend.highest_id())
            && self.legend != Legend::default()
            && !self.has_own_legend();
        self.level.cells_mut()[span].copy_from_slice(ids);
        if may_shrink {
            self.legend = implied_legend(&self.level);
        }
        self.legend.extend_to(ids.iter().copied().max().unwrap_or(0));
        Ok(())
    }

    /// New cells hold the empty tile, or else tile 0. Spawns and regions move with their cells, and
    /// are cut with them.
    pub fn resize(&mut self, width: u16, height: u16, anchor: Anchor) -> Result<(), Error> {
        self.shift(Shift::of_resize(&self.level, width, height, anchor))
    }

    pub fn shift(&mut self, shift: Shift) -> Result<(), Error> {
        self.level = (shift.level(&self.level, self.legend.empty().unwrap_or(0)))
            .ok_or_else(|| Error::new(&["a level needs at least one cell, and ", SIZE_LIMIT]))?;
        if extent::plays() {
            self.spawns = self.spawns.iter().filter_map(|&spawn| shift.cell(spawn)).collect();
            self.regions = self.regions.iter().filter_map(|region| shift.region(region)).collect();
        }
        Ok(())
    }
}

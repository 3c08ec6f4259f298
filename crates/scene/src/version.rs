//! Which version of the formats a scene needs. It is written in the earliest that can hold it, so
//! that every Tilescope that could open it does.

use tilemap::{Geometry, Layout};

use crate::field::Field;
use crate::views::{LANGUAGES, VIEWS, VIEWS_OF_VERSION_1};
use crate::{Error, Scene, Value};

/// The latest that we read.
pub const LATEST: u32 = 2;

impl Scene {
    pub fn version(&self) -> u32 {
        let is_narrow = self.level.is_narrow() && self.stride.is_none_or(|stride| stride <= 255);
        let is_old = is_narrow && VIEWS[..VIEWS_OF_VERSION_1].contains(&self.view);
        if is_old && (!extent::plays() || self.has_only_fields_of_version_1()) { 1 } else { 2 }
    }

    fn has_only_fields_of_version_1(&self) -> bool {
        let has_plain_convention = (self.conventions.iter())
            .all(|(cpu, convention)| cpu.is_none() && convention.fits_version_1());
        !self.has_layout_fields()
            && has_plain_convention
            && self.dialects.len() + self.files.len() == 0
            && matches!(self.view_field("explain"), Value::Null)
            && matches!(self.view_field("loop"), Value::Null)
            && matches!(self.view_field("play"), Value::Null)
            && self.legend.tiles().iter().all(|tile| !tile.coin && tile.art.picture.is_none())
            && !names_a_far_cell(self.view_field("world"))
    }

    fn has_layout_fields(&self) -> bool {
        extent::is_general() && self.layout != Layout::default()
            || self.formula.is_some()
            || self.language != LANGUAGES[0]
            || self.geometry != Geometry::default()
    }
}

/// The World view's only numbers are the columns and rows that its route and its sight end at.
fn names_a_far_cell(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.iter().any(|(_, field)| names_a_far_cell(field)),
        other => matches!(other, Value::Number(255..)),
    }
}

pub fn check(field: &Field, latest: u32) -> Result<(), Error> {
    let known = if latest == 1 { "1" } else { "1 or 2" };
    match field.optional_number(u32::MAX) {
        Ok(Some(0)) | Err(_) => Err(field.expected(known)),
        Ok(Some(later)) if later > latest => Err(field.error(&[
            " ",
            &later.to_string(),
            " comes from a newer Tilescope; this one reads version ",
            known,
        ])),
        Ok(_) => Ok(()),
    }
}

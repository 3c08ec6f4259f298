//! The fields that belong to one view. The engine only checks their shape; the view gives them meaning.

use crate::schema::{BASIC, LESSON, LINES, WORLD};
use crate::shape::Shape;

/// What a scene can open on. The first is the default.
pub const VIEWS: [&str; 8] =
    ["lookup", "cost", "lines", "level", "tiles", "world", "basic", "lesson"];

pub const VIEW_FIELDS: [(&str, Shape); 4] =
    [("lesson", LESSON), ("basic", BASIC), ("world", WORLD), ("lines", LINES)];

//! The fields that belong to one view. The engine only checks their shape; the view gives them meaning.

use crate::schema::{BASIC, EXPLAIN, LESSON, LINES, LOOP, PLAY, WORLD};
use crate::shape::Shape;

/// What a scene can open on. The first is the default.
pub const VIEWS: [&str; 12] = [
    "lookup", "cost", "lines", "level", "tiles", "world", "basic", "lesson", "explain", "formula",
    "examples", "play",
];

/// Version 1 of the formats has only the first of them.
pub const VIEWS_OF_VERSION_1: usize = 8;

/// What the Formula view can write a sum in. The first is the default.
pub const LANGUAGES: [&str; 3] = ["python", "c", "javascript"];

pub const VIEW_FIELDS: [(&str, Shape); 7] = [
    ("lesson", LESSON),
    ("basic", BASIC),
    ("world", WORLD),
    ("lines", LINES),
    ("explain", EXPLAIN),
    ("loop", LOOP),
    ("play", PLAY),
];

//! The parts that this crate only checks. A view or a generator gives them their meaning.

use crate::PIECES;
use crate::shape::Shape::{self, Choice, Flag, List, Number, Text};

/// The most lessons in one hand-in, questions in a lesson, and tries at a question.
const MAX_ITEMS: usize = 100;

const ANY_NUMBER: Shape = Number(0, u32::MAX);

const COORDINATE: Shape = Number(0, tilemap::MAX_SIDE as u32 - 1);

const CELL: Shape = Shape::Object(&[("column", COORDINATE), ("row", COORDINATE)]);

shapes! {
    /// What the Lessons view shows, or the work that a pupil hands in.
    pub const LESSON: Lesson = {
        /// The lesson that is open, or `class` for the teacher's table. Without it, the list.
        id: Text,
        /// A lesson file of your own.
        text: Text,
        /// Gives everyone the same numbers. Without it, each browser has a seed of its own.
        seed: ANY_NUMBER,
        pupil: Text,
        work: List("lesson", MAX_ITEMS, &WORK),
    };

    pub const WORK: LessonWork = {
        id: Text,
        seed: ANY_NUMBER,
        answers: List("answer", MAX_ITEMS, &ANSWER),
    };

    pub const ANSWER: LessonAnswer = {
        /// Counted from 1.
        step: ANY_NUMBER,
        hints: ANY_NUMBER,
        /// What was answered, in order.
        tries: List("try", MAX_ITEMS, &Text),
    };

    /// What the BASIC view runs.
    pub const BASIC: Basic = {
        /// A listing of your own. Without it, the built-in one is made from the level.
        program: Text,
        expansion: Choice(&["none", "3k", "8k", "16k"]),
        /// How the built-in listing keeps its map. Without it, as floats.
        storage: Choice(&["floats", "integers", "bytes"]),
        /// Statements a second. Without it, as many as the page can run.
        speed: Number(1, 1_000_000),
        /// Shows the standard level where the sample room would stand in for it.
        standardLevel: Flag,
    };

    /// What the World view shows.
    pub const WORLD: WorldView = {
        /// Walks the level, in place of exploring it.
        walk: Flag,
        /// In cells. Without it, one that suits the level and the screen.
        viewport: Choice(&["128x75", "40x25", "32x24", "20x18"]),
        /// The legend's colours, in place of amber.
        colour: Flag,
        /// Outlines the regions.
        regions: Flag,
        /// Draws the cheapest route between two cells.
        route: ENDS,
        /// Draws the line of sight between two cells.
        sight: ENDS,
    };

    /// The level as a game.
    pub const PLAY: Play = {
        /// Without it, `cells`.
        movement: Choice(&["cells", "free", "platform"]),
        /// The time to beat, in sixtieths of a second. It counts only if `inputs` finish in it.
        time: ANY_NUMBER,
        /// The buttons that were held during that run, in hex.
        inputs: Text,
    };

    /// A column or row that is left out is 0.
    pub const ENDS: Ends = {
        from: CELL,
        to: CELL,
    };

    /// What the Lines view clears, and with what.
    pub const LINES: Lines = {
        /// Up to 20 rows of 10 cells, ending at the floor. `.` is empty, and `IOTSZJL#` are blocks.
        well: List("row", 20, &Text),
        /// Takes a row to be 10 bytes, the well's width, in place of the screen's 40.
        wrongStride: Flag,
        /// Your own 6502 routines.
        source: Text,
    };

    /// What Explain has been told about a routine whose `convention` has no `entry` yet. The rest
    /// is guessed.
    pub const EXPLAIN: Corrections = {
        /// These are as in a convention.
        entry: Text,
        column: Text,
        row: Text,
        x: Text,
        y: Text,
        tile: Text,
        address: Text,
        offset: Text,
        property: Text,
        blocked: Text,
        /// The width and the height of the level to explain, in cells.
        size: List("side", 2, &Number(1, tilemap::MAX_SIDE as u32)),
        /// The width and the height of a cell, in pixels.
        cellSize: List("side", 2, &Number(1, 256)),
    };

    /// How the Formula view walks the level.
    pub const LOOP: Loop = {
        /// The outer loop counts columns, and the inner one rows.
        byColumns: Flag,
        /// The bytes in a line of the cache. Without it, there is no cache.
        cacheLine: Number(2, 256),
        /// How many lines the cache holds. Without it, 4.
        cacheLines: Number(1, 1024),
    };

    /// A piece to put into the world, with its top left cell at `column` and `row`.
    pub const STAMP: Stamp = {
        column: Number(0, 254),
        row: Number(0, 254),
        piece: Choice(&PIECES),
        /// In place of `piece`, rows of tile IDs. 255 leaves the cell under it as it is.
        tiles: List("row", 255, &List("cell", 255, &Number(0, 255))),
    };
}

//! Levels inside programs: what assembly, BASIC and C have in common.

pub mod asm;
pub mod basic;
pub mod c;
mod gbmb;
mod table;

use std::collections::BTreeMap;

use scene::{EMPTY, FLIPS, MAX_GRID_CELLS, Scene, counted, parse_number, quoted};
use tilemap::Level;

use self::table::Table;
use crate::export::Run;
use crate::import::{Cure, MAX_BYTES, Reading, Refusal, text_of};

/// Far more than any program that holds a level, and few enough to read within a second.
const MAX_LINES: usize = 200_000;

/// One kind of line break and space.
fn plain_text(bytes: &[u8]) -> Result<String, Refusal> {
    let mut text = String::from(text_of(bytes)?);
    let odd = [("\r\n", "\n"), ("\r", "\n"), ("\u{A0}", " "), ("\u{200B}", ""), ("\u{1A}", "")];
    if bytes.iter().filter(|&&byte| matches!(byte, b'\n' | b'\r')).nth(2 * MAX_LINES).is_some() {
        return Err("this file has too many lines: the limit is 200,000".into());
    }
    for (from, to) in odd {
        if from.chars().next().is_some_and(|first| text.contains(first)) {
            text = text.replace(from, to);
        }
    }
    Ok(text)
}

/// In a size comment, this says that the numbers are not rows of cells.
const LAID_OUT: &str = ", laid out as ";

/// The comment that we write above a level, so that rows can be longer than lines.
fn size_comment(Run { numbers, laid_out }: &Run, level: &Level) -> String {
    let size = |width, height| format!("{}, {}", counted(width, "column"), counted(height, "row"));
    match laid_out {
        Some(name) => size(level.width().into(), level.height().into()) + LAID_OUT + name,
        None => size(numbers.width, numbers.cells.len() / numbers.width),
    }
}

/// What comes before [`LAID_OUT`], in small letters or in BASIC's capitals.
fn before_layout(comment: &str) -> Option<&str> {
    Some(comment.split_once(LAID_OUT).or_else(|| comment.split_once(", LAID OUT AS "))?.0)
}

fn size_in(comment: &str) -> Option<(usize, usize)> {
    let words = before_layout(comment).unwrap_or(comment).split([' ', ',', '\t']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(5).collect();
    let [width, columns, height, rows] = words[..] else { return None };
    let is = |word: &str, noun| word.trim_end_matches(['s', 'S']).eq_ignore_ascii_case(noun);
    (is(columns, "column") && is(rows, "row"))
        .then_some((width.parse().ok()?, height.parse().ok()?))
}

/// What a program holds.
struct Program<'a> {
    tables: Vec<Table>,
    headings: Vec<gbmb::Heading>,
    constants: BTreeMap<&'a str, i64>,
    /// The lines that are neither data nor comments.
    skipped: Vec<usize>,
    cells_left: usize,
    /// Whether a comment of ours says that the level is in a layout.
    is_laid_out: bool,
}

impl<'a> Program<'a> {
    fn new(text: &str, reading: &Reading) -> Program<'a> {
        let is_cut = reading.options.region.is_some();
        let cells_left = if is_cut { MAX_BYTES / 4 } else { 5 * MAX_GRID_CELLS };
        Program {
            tables: Vec::new(),
            headings: gbmb::headings(text),
            constants: BTreeMap::new(),
            skipped: Vec::new(),
            cells_left,
            is_laid_out: before_layout(text).is_some_and(|before| {
                ["row", "rows", "ROW", "ROWS"].iter().any(|noun| before.ends_with(noun))
            }),
        }
    }

    /// The one being read.
    fn table(&mut self) -> &mut Table {
        if self.tables.is_empty() {
            self.tables.push(Table::default());
        }
        let last = self.tables.len() - 1;
        &mut self.tables[last]
    }

    fn start_row(&mut self, line: usize) {
        self.table().rows.push((line, 0));
    }

    /// Adds a cell to the last row. -1 is an empty cell.
    fn push(&mut self, line: usize, text: &str, number: Option<i64>) -> Result<(), Refusal> {
        self.cells_left = self.cells_left.checked_sub(1).ok_or_else(scene::too_big)?;
        let table = self.table();
        let Some((_, length)) = table.rows.last_mut() else { return Ok(()) };
        *length += 1;
        let digits = text.strip_prefix('%').or(text.strip_prefix("0b"));
        table.has_plain_numbers |= digits.is_none_or(|digits| digits.len() != 8);
        let cell = match number {
            Some(-1) => Some(EMPTY),
            number => number.and_then(|n| u32::try_from(n).ok()).filter(|n| n & FLIPS == 0),
        };
        if cell.is_none() && table.flaw.is_none() {
            let (text, advice) = (quoted(text), "write a whole number, with commas between cells");
            table.flaw =
                Some(format!("line {line}, cell {length}: {text} is not a tile ID; {advice}"));
        }
        table.cells.push(cell.unwrap_or(0));
        Ok(())
    }

    /// A constant, or a number in the notations that all three languages come in.
    fn number(&self, text: &str) -> Option<i64> {
        let (sign, size) = text.strip_prefix('-').map_or((1, text), |size| (-1, size));
        let binary =
            || u32::from_str_radix(size.strip_prefix('%').or(size.strip_prefix("0b"))?, 2).ok();
        let size = parse_number(size).or_else(binary).map(i64::from);
        size.map(|size| sign * size).or_else(|| self.constants.get(text).copied())
    }

    /// The largest table, unless another is chosen or has a map's heading. `expected` shows what a
    /// row looks like.
    fn into_scene(mut self, expected: &str, reading: &mut Reading) -> Result<Scene, Refusal> {
        if self.is_laid_out && reading.options.layout.is_none() {
            let cause = "its comment says that these bytes are in a layout: name it with --layout";
            return Err(Cure::Layout.of(cause));
        }
        self.tables.retain(|table| !table.cells.is_empty());
        if self.tables.is_empty() && self.headings.iter().any(|it| it.bits_per_cell.is_some()) {
            return Err("this is GBMB's include file, with no cells: open the source file".into());
        }
        self.tables = gbmb::assemble(self.tables, &self.headings);
        let sizes = self
            .tables
            .iter()
            .map(|table| (table.heading.is_some(), table.cells.len()))
            .enumerate();
        let (largest, _) = (sizes.rev().max_by_key(|&(_, size)| size)).ok_or_else(|| {
            Cure::From.of(format!("found no tiles: expected rows such as {expected}"))
        })?;
        let names: Vec<String> = self.tables.iter().map(Table::label).collect();
        let chosen = if names.len() > 1 { reading.choose_layer(names, largest)? } else { 0 };
        if let Some(first) = self.skipped.first() {
            let lines = counted(self.skipped.len(), "other line");
            reading.note(format!("skipped {lines} of the program, from line {first}"));
        }
        self.tables.swap_remove(chosen).into_scene(&self.constants, reading)
    }
}

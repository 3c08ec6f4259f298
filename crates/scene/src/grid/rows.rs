//! Splits text into rows of cells, by the separator that its numbers use.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::ids;
use crate::{Error, SIZE_LIMIT};

/// Well past any level with its headings, and small enough to refuse a huge file quickly.
pub const MAX_ROWS_OR_CELLS: usize = 4200;

pub struct Row {
    /// Counts from 1, as an editor does.
    pub line: usize,
    /// Trimmed and unquoted. The last is not empty.
    pub cells: Vec<String>,
    /// Whether the line holds only numbers and separators.
    pub is_numeric: bool,
}

impl Row {
    /// A sentence that starts with this row's line.
    pub fn says(&self, parts: &[&str]) -> String {
        ["line ", &self.line.to_string(), &parts.concat()].concat()
    }

    pub fn error(&self, cause: &[&str]) -> Error {
        Error::new(&[&self.says(cause)])
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub fn too_big() -> Error {
    Error::new(&[
        "this grid is too big: ",
        SIZE_LIMIT,
        ". To cut out a part, convert it with --region X,Y,W,H",
    ])
}

/// The lines that hold anything, and their separator: a space where there is no other.
pub fn split(text: &str, mut max_cells: usize) -> Result<(Vec<Row>, char), Error> {
    let text = plain(text);
    let (mut rows, mut lines) = (Vec::new(), Vec::new());
    let mut declared = None;
    for (index, line) in text.split('\n').enumerate() {
        if let (true, Some(separator)) = (rows.is_empty(), declared_separator(line)) {
            declared = Some(separator);
        } else if words(line).next().is_some() {
            let count = words(line).take(MAX_ROWS_OR_CELLS + 1).count();
            if rows.len() == MAX_ROWS_OR_CELLS || count > MAX_ROWS_OR_CELLS.min(max_cells) {
                return Err(too_big());
            }
            max_cells -= count;
            let is_numeric = words(line).all(is_number);
            rows.push(Row { line: index + 1, cells: Vec::new(), is_numeric });
            lines.push(line);
        }
    }
    let numeric = rows.iter().zip(&lines).filter(|(row, _)| row.is_numeric);
    let numeric: Vec<&str> = numeric.map(|(_, &line)| line).collect();
    let sample = if numeric.is_empty() { &lines } else { &numeric };
    let separator = declared.unwrap_or_else(|| separator(sample));
    // Spreadsheets pad rows at both ends. Without that sign, leading tabs are indentation.
    let is_padded = lines.iter().any(|line| line.ends_with('\t'));
    for (row, line) in rows.iter_mut().zip(lines) {
        let line = if is_padded { line } else { line.trim_ascii_start() };
        row.cells = cells(line.trim_end_matches(is_separator), separator)?;
    }
    Ok((rows, separator))
}

/// One kind of line break, space, quote and minus sign, and nothing invisible.
fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{1A}' => {}
            '\r' => plain.push('\n'),
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => plain.push(' '),
            '“' | '”' => plain.push('"'),
            '−' => plain.push('-'),
            _ => plain.push(character),
        }
        previous = character;
    }
    plain
}

/// Excel's `sep=;`.
fn declared_separator(line: &str) -> Option<char> {
    match line.trim_start_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', byte @ 0..0x80, ..] => {
            Some(char::from(*byte))
        }
        _ => None,
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, ';' | ',' | '|' | '\t' | ' ')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| is_separator(character) || character == '"').filter(|w| !w.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit()) || ids::parse(word).is_some()
}

fn separator(lines: &[&str]) -> char {
    let inside =
        |mark: char| lines.iter().any(|line| line.trim_matches(is_separator).contains(mark));
    let anywhere = |mark: char| lines.iter().any(|line| line.contains(mark));
    let is_spaced = |line: &&str| line.split('\t').any(|cell| words(cell).nth(1).is_some());
    let marks = [';', ',', '|'];
    match marks.into_iter().find(|&mark| inside(mark)) {
        Some(mark) => mark,
        None if lines.iter().any(is_spaced) => ' ',
        None if inside('\t') => '\t',
        // A single column, which a trailing separator tells from rows of digits.
        None => marks.into_iter().find(|&mark| anywhere(mark)).unwrap_or(' '),
    }
}

fn cells(line: &str, separator: char) -> Result<Vec<String>, Error> {
    let tidy = |cell: &str| String::from(cell.trim_ascii().trim_matches('"').trim_ascii());
    if separator == ' ' {
        return Ok(line.split_ascii_whitespace().map(tidy).filter(|c| !c.is_empty()).collect());
    }
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).nfa(true).build();
    let (mut input, mut buffer) = (line.as_bytes(), vec![0; line.len() + 1]);
    let (mut cells, mut length) = (Vec::new(), 0);
    while cells.len() <= MAX_ROWS_OR_CELLS {
        let (result, read, written) = reader.read_field(input, &mut buffer[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(tidy(str::from_utf8(&buffer[..length]).unwrap_or_default()));
                length = 0;
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => {
                while cells.pop_if(|cell| cell.is_empty()).is_some() {}
                return Ok(cells);
            }
        }
    }
    Err(too_big())
}

//! Errors and notes, and how the assembler records them.

use crate::assembler::Assembler;
use crate::lexer::Token;

pub const MOST_ERRORS: usize = 50;
/// Of a guest whose errors may be skipped. With more, none is.
pub const MOST_SKIPPED: usize = 10_000;
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostic {
    /// From 1.
    pub line: u32,
    /// From 1, in characters.
    pub column: u32,
    /// In characters.
    pub length: u32,
    pub message: String,
    /// May be empty.
    pub hint: String,
    /// The names of dialects that would each settle it.
    pub choices: Vec<&'static str>,
    pub lack: Option<Lack>,
}

/// What the user could supply to mend an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lack {
    Name(String),
    /// With the paths at which it may be, from the source's folder.
    File {
        name: String,
        paths: Vec<String>,
    },
}

impl Diagnostic {
    /// About the whole of a line.
    pub fn of_line(source: &str, line: u32, message: String) -> Diagnostic {
        let text = source.lines().nth(line as usize - 1).unwrap_or("");
        let code = text.split(';').next().unwrap_or("").trim();
        let column = 1 + text.chars().take_while(|it| it.is_whitespace()).count() as u32;
        let length = code.chars().count().max(1) as u32;
        Diagnostic {
            line,
            column,
            length,
            message,
            hint: String::new(),
            choices: Vec::new(),
            lack: None,
        }
    }
}

/// How often a dialect's reading was one that the author hardly meant.
#[derive(Clone, Copy, Default)]
pub struct Doubts {
    pub noted: u32,
    pub quiet: u32,
}

/// A statement was given up, and the reason has been recorded.
pub struct Failed;

pub type Parsed<T = ()> = Result<T, Failed>;

/// Puts `text` in place of the `{}` in `template`.
pub fn fill(template: &str, text: &str) -> String {
    let mut filled = String::new();
    for character in template.chars() {
        match character {
            '{' => filled.push_str(text),
            '}' => {}
            _ => filled.push(character),
        }
    }
    filled
}

/// Whether two words differ by one letter added, dropped or changed, or by two swapped.
pub fn is_near(one: &str, other: &str) -> bool {
    let (mut one, mut other) = (one.as_bytes(), other.as_bytes());
    while let ([a, rest @ ..], [b, others @ ..]) = (one, other)
        && a.eq_ignore_ascii_case(b)
    {
        (one, other) = (rest, others);
    }
    while let ([rest @ .., a], [others @ .., b]) = (one, other)
        && a.eq_ignore_ascii_case(b)
    {
        (one, other) = (rest, others);
    }
    match (one, other) {
        (&[a, b], &[c, d]) => [a, b].eq_ignore_ascii_case(&[d, c]),
        _ => one.len().max(other.len()) == 1,
    }
}

impl Assembler<'_> {
    /// Records an error and lets the statement go on, so that its size stays the same. `{}` in the
    /// message stands for the text at `place`.
    pub fn complain(&mut self, place: Token, message: &str, hint: &str) {
        if self.wants_error(place) {
            self.errors.push(self.diagnostic(place, message, hint));
        }
    }

    pub fn complain_of_lack(&mut self, place: Token, message: &str, hint: &str, lack: Lack) {
        // A guest's missing names are listed together, so one does not hide the next.
        let is_listed =
            self.keeps_journal() && self.errors.last().is_some_and(|it| it.lack.is_some());
        if self.wants_error(place) || is_listed && self.errors.len() < MOST_SKIPPED {
            self.errors
                .push(Diagnostic { lack: Some(lack), ..self.diagnostic(place, message, hint) });
        }
    }

    /// Records an error that ends the statement.
    pub fn fail<T>(&mut self, place: Token, message: &str, hint: &str) -> Parsed<T> {
        self.complain(place, message, hint);
        Err(Failed)
    }

    /// The first pass is never the last, and a line's first error is the one that helps.
    pub fn wants_error(&self, place: Token) -> bool {
        let count = self.errors.len();
        if self.keeps_journal() {
            return self.pass > 0 && count < MOST_SKIPPED && count <= self.journal.first_error();
        }
        // All of a file's errors stand on the line that includes it.
        let within = || self.whereabouts(place).0;
        let is_beside =
            |it: &Diagnostic| it.line == place.line && it.message.starts_with(&within());
        self.pass > 0 && count < MOST_ERRORS && !self.errors.iter().any(is_beside)
    }

    pub fn note(&mut self, place: Token, message: &str) {
        if self.notes.len() < MOST_ERRORS {
            self.notes.push(self.diagnostic(place, message, ""));
        }
    }

    /// Marks the real assembler's reading as one that the author hardly meant, which counts against
    /// the dialect when it is looked for. With no note, the source is taken not to be in this
    /// dialect at all if another fits.
    pub fn doubt(&mut self, place: Token, note: &str) {
        if note.is_empty() {
            self.doubts.quiet += 1;
        } else {
            self.doubts.noted += 1;
            self.note(place, note);
        }
    }

    pub fn diagnostic(&self, place: Token, message: &str, hint: &str) -> Diagnostic {
        // Only a general module says what failed.
        if !extent::is_general() {
            return Diagnostic::default();
        }
        let (within, shown) = self.whereabouts(place);
        let before = self.source.get(..shown.offset as usize).unwrap_or("").chars().rev();
        let column = before.take_while(|c| !matches!(c, '\n' | '\r' | '\u{FEFF}')).count();
        let mut quote = String::new();
        let mut length = 0;
        for character in self.text(place).chars() {
            length += 1;
            match length {
                ..=LONGEST_QUOTE => quote.push(character),
                _ if length == LONGEST_QUOTE + 1 => quote.push('…'),
                _ => {}
            }
        }
        Diagnostic {
            line: place.line,
            column: column as u32 + 1,
            length: self.text(shown).chars().count().max(1) as u32,
            message: within + &fill(message, &quote),
            hint: hint.into(),
            choices: Vec::new(),
            lack: None,
        }
    }
}

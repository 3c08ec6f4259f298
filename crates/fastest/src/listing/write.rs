//! A listing as one source file, alone or with its level.

use asm::{Dialect, Options};
use scene::Convention;

use super::names::{ORIGIN, sum};
use super::{Block, Listing, Syntax, Text};

/// The comment on a line that fills a gap.
pub const GAP: &str = "free for other use";
/// The most characters of data on a line.
const DATA_WIDTH: usize = 72;
/// A longer gap is not filled to keep the level in its place.
const LONGEST_FILL: u32 = 0x400;

pub struct Level<'a> {
    pub bytes: &'a [u8],
    pub at: u32,
    /// So many bytes go on a line.
    pub row: usize,
    /// A program file or a cartridge can hold it at that address.
    pub is_loadable: bool,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    /// Complete in itself, where the dialect allows: a constant of page 0 is data.
    Bare,
    /// For a real program, which cannot load page 0.
    Loadable,
    WithLevel(&'a Level<'a>),
}

struct Writer<'a> {
    syntax: &'a Syntax,
    lines: Vec<String>,
    /// The address after the last byte so far.
    end: Option<u32>,
}

impl Listing {
    /// The source, and how to call it. `notes` follow its first line.
    pub fn write(&self, syntax: &Syntax, notes: &[String], form: Form) -> (String, Convention) {
        let mut out = Writer { syntax, lines: Vec::new(), end: None };
        let mut convention = self.convention.clone();
        let level = if let Form::WithLevel(level) = form { Some(level) } else { None };
        let (entry, map) =
            (convention.entry.clone().unwrap_or_default(), self.symbols[0][0].as_str());
        notes.iter().for_each(|note| out.comment(note));
        out.comment(&format!("It changes {}.", listed(&self.changes)));
        // Not every assembler can go back to page 0.
        let has_setup =
            !self.presets.is_empty() && (!matches!(form, Form::Bare) || syntax.fill.is_some());
        let setup = [&entry, "_init"].concat();
        if has_setup {
            out.comment(&format!("Call {setup} once, first."));
            convention.setup.push(setup.clone());
        }
        out.lines.push(String::new());
        out.lines.extend((!syntax.preamble.is_empty()).then(|| syntax.preamble.into()));
        for [name, value, comment] in &self.symbols {
            let line = syntax
                .define
                .replace('@', &format!("{name:7}"))
                .replace('?', &syntax.operand(value));
            out.lines.push(syntax.with_comment(line, comment));
        }
        for preset in self.presets.iter().filter(|_| !has_setup) {
            let comment = Text::Comment(format!(
                "{} must hold this byte. A real program stores it there once, at its start.",
                preset.name
            ));
            let texts = vec![comment, Text::Data { width: 1, items: vec![preset.value.clone()] }];
            out.block(&Block { at: preset.address, size: 1, texts }, &preset.name, "");
        }

        let first = self.blocks[0].at;
        let is_in_place = |level: &Level, gap: u32| {
            level.is_loadable && (syntax.fill.is_none() || gap <= LONGEST_FILL)
        };
        let is_before = |level: &Level| {
            level.at < first && is_in_place(level, first - level.at - level.bytes.len() as u32)
        };
        if let Some(level) = level.filter(|it| is_before(it)) {
            out.block(&level.block(map, true), map, "level");
        }
        for (count, block) in self.blocks.iter().enumerate() {
            out.block(
                block,
                &self.address(block.at),
                &if count == 0 { entry.clone() } else { format!("{entry} {}", count + 1) },
            );
        }
        if has_setup {
            let stores = self
                .presets
                .iter()
                .flat_map(|it| [format!("lda #{}", it.value), format!("sta ~{}", it.name)]);
            let lines = [[&setup, ":"].concat()].into_iter().chain(stores).chain(["rts".into()]);
            let texts = lines.map(|line| Text::Line(line, String::new())).collect();
            out.block(
                &Block { at: out.end.unwrap_or(0), size: 4 * self.presets.len() as u32 + 1, texts },
                "",
                "",
            );
        }
        if let Some(level) = level.filter(|it| !is_before(it)) {
            let end = syntax.fill.map_or(out.end.unwrap_or(0), |_| first + self.length(&out));
            let is_there = level.at >= end && is_in_place(level, level.at - end);
            out.end = Some(end);
            out.block(
                &Block { at: if is_there { level.at } else { end }, ..level.block(map, is_there) },
                map,
                "level",
            );
        }
        (out.lines.join("\n") + "\n", convention)
    }

    /// An assembler may shorten instructions, so a gap is measured from what it makes of them.
    fn length(&self, written: &Writer) -> u32 {
        let dialect = Dialect::named(written.syntax.name, self.cpu);
        let options = Options { dialect, ..Options::new(self.cpu, 0) };
        asm::assemble(&written.lines.join("\n"), &options)
            .map_or(0, |program| program.bytes.len() as u32)
    }

    fn address(&self, at: u32) -> String {
        sum(ORIGIN, (at - self.origin) as i32)
    }
}

impl Level<'_> {
    fn block(&self, map: &str, is_in_place: bool) -> Block {
        let size = self.bytes.len() as u32;
        let mut texts = match is_in_place {
            true => vec![Text::Comment(format!("The level, at {map}."))],
            false => vec![
                Text::Comment(format!(
                    "The level. Copy these {size} bytes to {map} before the first call."
                )),
                Text::Line("level_data:".into(), String::new()),
            ],
        };
        let row =
            |row: &[u8]| Text::Data { width: 1, items: row.iter().map(u8::to_string).collect() };
        texts.extend(self.bytes.chunks(self.row).map(row));
        Block { at: self.at, size, texts }
    }
}

impl Writer<'_> {
    fn comment(&mut self, text: &str) {
        self.lines.push(self.syntax.with_comment(String::new(), text));
    }

    /// `address` is how its origin is written, and `section` names it for an assembler that needs that.
    fn block(&mut self, block: &Block, address: &str, section: &str) {
        let syntax = self.syntax;
        self.lines.push(String::new());
        match (self.end, syntax.fill) {
            (Some(end), _) if end == block.at => {}
            (Some(end), Some(fill)) => {
                let gap = fill.replace('?', &(block.at - end).to_string());
                self.lines.push(syntax.line(&gap, GAP));
            }
            _ => self
                .lines
                .push(syntax.origin.replace('@', section).replace('?', &syntax.operand(address))),
        }
        self.end = Some(block.at + block.size);
        for text in &block.texts {
            match text {
                Text::Line(line, comment) => self.lines.push(syntax.line(line, comment)),
                Text::Comment(comment) => self.comment(comment),
                Text::Data { width, items } => {
                    let items = Vec::from_iter(items.iter().map(|item| syntax.operand(item)));
                    let longest = items.iter().map(String::len).max().unwrap_or(0) + 1;
                    let count = if section == "level" {
                        items.len()
                    } else {
                        1 << (DATA_WIDTH / longest).clamp(1, 16).ilog2()
                    };
                    let line = |row: &[String]| {
                        format!("        {:7} {}", syntax.data[width / 2], row.join(","))
                    };
                    self.lines.extend(items.chunks(count).map(line));
                }
            }
        }
    }
}

pub fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => [&rest.join(", "), " and ", last].concat(),
        _ => items.concat(),
    }
}

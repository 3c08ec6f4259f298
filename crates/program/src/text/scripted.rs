//! The diagnostic and `tile_init` for any layout and either context, written from the run's script.
//!
//! All instructions come from `fixtures/routines/scripted`. This only chooses and repeats them.

use cpu::Cpu;
use tilemap::{CHECKS, FINISHED, Keeps, Routine, Script, Step, UNTOUCHED};

use super::compose::Recipe;
use super::{Listing, address, define, hex_lines};
use crate::job::Job;
use crate::{Context, Field, RESET};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../../../fixtures/routines/scripted/", $name, ".asm"))
    };
}

const HEADINGS: [&str; CHECKS] = [
    "Read outside the map.",
    "Write outside it, and write a tile that does not exist.",
    "None of that may have changed the map or the guard.",
    "Write the exit to (0, 0).",
    "Read it back.",
    "Ask what that tile does.",
    "Look under a near world position.",
    "Look under one that is beyond the map.",
    "The run finished.",
];

/// Makes lines from one CPU's parts.
pub struct Writer {
    context: Context,
    parts: &'static str,
    is_export: bool,
}

impl Writer {
    pub fn new(context: Context, is_export: bool) -> Writer {
        let parts = match context.cpu.linked() {
            Cpu::M6809 => file!("6809"),
            Cpu::Mos6502 => file!("6502"),
            Cpu::Z80 => file!("z80"),
            Cpu::Sm83 => file!("sm83"),
            Cpu::M68000 => file!("68000"),
        };
        Writer { context, parts, is_export }
    }

    /// The span that is for the other kind of text.
    fn other(&self) -> &'static str {
        if self.is_export { "diagnostic" } else { "export" }
    }

    fn lines(&self, part: &str, values: &[(&str, &str)]) -> String {
        let (replacements, omit) = (&[self.parts], &[self.other()]);
        let recipe = Recipe { replacements, omit, values, ..Recipe::default() };
        recipe.compose(&[";> ", part].concat()).text
    }

    pub fn part(&self, part: &str, n: &str) -> String {
        self.lines(part, &[("{n}", n)])
    }

    pub fn constant(&self, name: &str, value: &str) -> String {
        let width: usize = if self.context.cpu == Cpu::Sm83 { 12 } else { 16 };
        let name = [name, &" ".repeat(width.saturating_sub(name.len()))].concat();
        self.lines("define", &[("{name}", &name), ("{n}", value)])
    }

    pub fn bytes(&self, bytes: &[u8]) -> String {
        let line = self.part("bytes", "");
        hex_lines(bytes).map(|items| [line.trim_end_matches('\n'), &items, "\n"].concat()).collect()
    }

    fn name(&self, field: Field) -> String {
        ["TM+", &self.context.field(field).start.to_string()].concat()
    }

    fn put_at(&self, at: &str, size: usize, value: &str, what: &str) -> String {
        // The 68000's export runs at any address.
        let is_near = self.is_export && size == 4 && value == "PROPERTIES";
        let part = if is_near { "put-near".into() } else { ["put-", &size.to_string()].concat() };
        self.lines(&part, &[("{at}", at), ("{n}", value), ("{what}", what)])
    }

    fn put(&self, field: Field, value: &str, what: &str) -> String {
        self.put_at(&self.name(field), self.context.field(field).len(), value, what)
    }

    /// Sets the context's constants.
    fn describe(&self) -> String {
        let values = [
            ("MAP", "the map"),
            ("WIDTH", "width"),
            ("HEIGHT", "height"),
            ("PROPERTIES", "the property table"),
            ("HIGHEST", "the highest ID"),
        ];
        let fields = Field::CONSTANTS.into_iter().zip(values);
        fields.map(|(field, (value, what))| self.put(field, value, what)).collect()
    }

    /// Sets a call's arguments, makes it, and ORs what is kept of its answer into `SEEN`.
    fn step(&self, Step { query, takes_last, keeps, .. }: Step) -> String {
        let (mut text, routine) = (String::new(), query.routine);
        let position: &[(Field, &str)] = match routine {
            Routine::Get | Routine::Set => &[(Field::Column, "column"), (Field::Row, "row")],
            Routine::Pixel => &[(Field::X, "X"), (Field::Y, "Y")],
            Routine::Property => &[],
        };
        for (&(field, what), value) in position.iter().zip([query.across, query.down]) {
            let value = if value < 0 { address(value as u32 & 0xFFFF) } else { value.to_string() };
            text += &self.put(field, &value, what);
        }
        // The last result is the tile that the context still holds.
        if matches!(routine, Routine::Set | Routine::Property) && !takes_last {
            text += &self.put(Field::Tile, &query.tile.to_string(), "tile");
        }
        text += &self.part("routine", routine.label());
        let note =
            |field, what| self.lines("note", &[("{at}", &self.name(field)), ("{what}", what)]);
        if keeps != Keeps::Value {
            text += &note(Field::Valid, "valid");
        }
        match routine {
            _ if keeps == Keeps::Valid => text,
            Routine::Property => text + &note(Field::Property, "property"),
            _ => text + &note(Field::Tile, "tile"),
        }
    }

    fn checks(&self, script: &Script, is_in_rom: bool) -> String {
        let mut text = String::new();
        for (check, heading) in HEADINGS.into_iter().enumerate() {
            text.extend(["\n; ", heading, "\n"]);
            if check == UNTOUCHED && !is_in_rom {
                text += &self.part("compare", "");
            }
            for &step in script.checks.iter().filter(|step| step.result == script.cells + check) {
                text += &self.step(step);
            }
            if check == UNTOUCHED {
                text += &self.part("negate", "");
            } else if check == CHECKS - 1 {
                text += &self.put_at("SEEN", 1, &FINISHED.to_string(), "the last result");
            }
            text += &self.part("call", "store_seen");
        }
        text
    }
}

/// `first_calls` are the addresses of routines to call once.
pub fn diagnostic(job: &Job, startup: &str, is_in_rom: bool, first_calls: &[u32]) -> Listing {
    let (writer, mut parts) = (Writer::new(job.context, false), String::new());
    let script = Script::new(job.level, job.subject.exit_tile());
    define(&mut parts, "context", &writer.describe());
    define(&mut parts, "guard", &writer.put_at("MAP+MAP_BYTES", 1, "$A5", "the guard byte"));
    define(&mut parts, "checks", &writer.checks(&script, is_in_rom));
    let call = |&at: &u32| ["\n; ", RESET, "\n", &writer.part("routine", &address(at))].concat();
    define(&mut parts, "first-calls", &first_calls.iter().map(call).collect::<String>());

    let omit = [if job.context.is_wide { "narrow" } else { "wide" }, writer.other(), "in-ram"];
    let values: &[(&str, &str)] = &[
        ("{startup}", startup),
        ("{context-size}", &job.context.size().to_string()),
        ("{column}", &writer.name(Field::Column)),
        ("{row}", &writer.name(Field::Row)),
        ("{tile}", &writer.name(Field::Tile)),
        ("{valid}", &writer.name(Field::Valid)),
    ];
    let (replacements, omit) = (&[&parts, writer.parts], &omit[..2 + usize::from(is_in_rom)]);
    Recipe { replacements, omit, values, ..Recipe::default() }.compose(file!("diagnostic"))
}

/// Adds `tile_init` and the properties to a listing, with the level unless that stays in ROM.
/// `constants` defines those that the listing lacks.
pub fn level_source(routines: Listing, job: &Job, constants: &str, is_in_rom: bool) -> Listing {
    let (writer, mut parts) = (Writer::new(job.context, true), String::new());
    let pointers = if is_in_rom { String::new() } else { writer.part("pointers", "") };
    define(&mut parts, "constants", &[constants, &pointers].concat());
    define(&mut parts, "context", &writer.describe());
    if job.stored.buffer_size() > 0 {
        define(&mut parts, "first-calls", &writer.part("routine", RESET));
    }
    define(&mut parts, "properties", &writer.bytes(&job.level.properties));
    if !is_in_rom {
        define(&mut parts, "level", &writer.bytes(&job.stored.bytes));
    }
    let values: &[(&str, &str)] =
        &[("{width}", &job.level.width.to_string()), ("{height}", &job.level.height.to_string())];
    let (replacements, omit) =
        (&[&parts, writer.parts], &[writer.other(), "in-ram"][..1 + usize::from(is_in_rom)]);
    Recipe { replacements, omit, values, ..Recipe::default() }.append(routines, file!("export"))
}

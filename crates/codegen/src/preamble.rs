//! What comes before the routines: what they are for, where things are, and the symbols.

use cpu::Cpu;
use tilemap::{Edges, Form};

use crate::Request;
use crate::cpus::{hex, part};
use crate::memory::{Memory, Place};
use crate::text::{Text, instruction, pad};

struct Preamble {
    cpu: Cpu,
    text: Text,
}

pub fn write(request: &Request, memory: &Memory) -> Text {
    let Request { cpu, at, .. } = *request;
    let mut out = Preamble { cpu, text: Text::new(cpu) };
    part(cpu, "heading").for_each(|line| out.text.line(line.into()));
    if extent::is_general() {
        out.describe(request);
    }
    if request.placement {
        out.text.line(String::new());
        if cpu != Cpu::M68000 {
            out.define("TM", &hex(at.context.into(), 2));
        }
        out.define("MAP", &hex(at.map.into(), 4));
        out.define("WIDTH", &request.width.to_string());
        out.define("HEIGHT", &request.height.to_string());
        if matches!(request.form(), Form::Rooms { .. }) {
            out.define("ROOM", &hex(at.room.into(), 4));
            out.text.explain([&request.stored.buffer_size().to_string(), " bytes of RAM"].concat());
        }
        if let bytes @ 1.. = memory.variable_bytes() {
            out.define("VARIABLES", &hex(at.variables.into(), 2));
            out.text.explain(
                [&*bytes.to_string(), if bytes == 1 { " byte" } else { " bytes" }, " of RAM"]
                    .concat(),
            );
        }
        out.origin(&hex(at.origin.into(), 4));
    }
    if !memory.constants.is_empty() {
        out.text.line(String::new());
        memory.constants.iter().for_each(|(name, value)| out.define(name, value));
    }
    out.heading("; The context: arguments in, answers out.");
    let mut fields = memory.fields.clone();
    while let Some(first) = (0..fields.len()).min_by_key(|&index| fields[index].offset()) {
        out.place(fields.remove(first), "");
    }
    if !memory.own.is_empty() {
        out.heading("; What the routines keep for themselves.");
        memory.own.iter().for_each(|&(place, purpose)| out.place(place, purpose));
    }
    out.text
}

fn pair<T: ToString>([across, down]: [T; 2], between: &str) -> String {
    [&across.to_string(), between, &down.to_string()].concat()
}

impl Preamble {
    fn describe(&mut self, request: &Request) {
        let (stored, geometry) = (request.stored, request.geometry);
        let mut say = |parts: &[&str]| self.text.line(["; ", &parts.concat()].concat());
        let bits = match stored.cell_bits() {
            1 => "1 bit".into(),
            bits => bits.to_string() + " bits",
        };
        say(&[
            "They are made for one level: ",
            &pair([request.width, request.height], " x "),
            " cells of ",
            &bits,
            ".",
        ]);
        match stored.form {
            Form::Cells => {}
            Form::Blocks { size, .. } => {
                say(&[
                    "The map numbers blocks of ",
                    &pair(size, " x "),
                    ", whose cells are in the table at BLOCKS.",
                ]);
            }
            Form::Rooms { size } => {
                say(&[
                    "The map holds packed rooms of ",
                    &pair(size, " x "),
                    ". One at a time is unpacked at ROOM.",
                ]);
            }
        }
        if request.wide {
            let (size, origin) = (pair(geometry.cell_size, " x "), pair(geometry.origin, ", "));
            say(&["A cell is ", &size, " pixels, and the map's corner is at (", &origin, ")."]);
            if geometry.edges != Edges::Refuse {
                say(&["The edges ", geometry.edges.name(), ", so no cell is outside."]);
            }
        }
    }

    fn heading(&mut self, comment: &str) {
        self.text.line(String::new());
        self.text.line(comment.into());
    }

    fn define(&mut self, name: &str, value: &str) {
        let (before, sign) = match self.cpu {
            Cpu::Mos6502 => ("", "="),
            Cpu::Sm83 => ("DEF ", "EQU"),
            _ => ("", "equ"),
        };
        let mut line = [before, name].concat();
        pad(&mut line, 16 + before.len());
        line.push_str(sign);
        pad(&mut line, 24 + before.len());
        self.text.line(line + value);
    }

    fn place(&mut self, place: Place, purpose: &str) {
        let start = match place.is_in_context() {
            false => "VARIABLES+",
            true if self.cpu == Cpu::M68000 => "",
            true => "TM+",
        };
        self.define(&place.symbol(), &[start, &place.offset().to_string()].concat());
        let size = ["", "word", "long"][usize::from(place.size / 2)];
        self.text.explain(
            [size, if size.is_empty() || purpose.is_empty() { "" } else { ": " }, purpose].concat(),
        );
    }

    /// The 68000's routines run at any address.
    fn origin(&mut self, address: &str) {
        match self.cpu {
            Cpu::M68000 => {}
            Cpu::Mos6502 => self.text.line(instruction("* =", address)),
            Cpu::Sm83 => self.text.line(["SECTION \"tile map\", ROM0[", address, "]"].concat()),
            Cpu::M6809 | Cpu::Z80 => self.text.line(instruction("org", address)),
        }
    }
}

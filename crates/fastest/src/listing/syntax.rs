//! How each assembler wants a line written.
//!
//! Lines come here in one spelling for all: `#` before a number, `[ ]` round a pointer, `~` before
//! an address in page 0, `$` for hex, and `<{ }` or `>{ }` round a sum for its low or high byte.

use cpu::Cpu;

/// In a template, `@` is a name or an operand, and `?` is a value.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    pub name: &'static str,
    /// Lines that must come first.
    pub preamble: &'static str,
    pub define: &'static str,
    pub origin: &'static str,
    /// For a gap, where a second origin would not leave one in the file.
    pub fill: Option<&'static str>,
    /// For 1, 2 and 4 bytes.
    pub data: [&'static str; 3],
    comment: &'static str,
    low: &'static str,
    high: &'static str,
    hex: &'static str,
    has_hash: bool,
    has_square_brackets: bool,
    page_0: &'static str,
    /// What a shift of the accumulator has after it.
    accumulator: &'static str,
    /// How the SM83's `ld hl,sp+` begins.
    from_stack: &'static str,
}

const MOS: Syntax = Syntax {
    name: "",
    preamble: "",
    define: "@ = ?",
    origin: "        * = ?",
    fill: None,
    data: [".byte", ".word", ""],
    comment: ";",
    low: "<(@)",
    high: ">(@)",
    hex: "$",
    has_hash: true,
    has_square_brackets: false,
    page_0: "",
    accumulator: "",
    from_stack: "ld hl,sp+",
};

const ZILOG: Syntax = Syntax {
    define: "@ equ ?",
    origin: "        org     ?",
    data: ["db", "dw", ""],
    low: "low(@)",
    high: "high(@)",
    has_hash: false,
    ..MOS
};

const MOTOROLA: Syntax = Syntax {
    data: ["dc.b", "dc.w", "dc.l"],
    low: "(@)&255",
    high: "((@)/256)&255",
    has_hash: true,
    ..ZILOG
};

const ALL: [Syntax; 15] = [
    Syntax { name: "acme", data: ["!byte", "!word", ""], ..MOS },
    Syntax { name: "ca65", origin: "        .org    ?", fill: Some(".res ?"), ..MOS },
    Syntax { name: "64tass", accumulator: " a", ..MOS },
    Syntax {
        name: "dasm",
        preamble: "        processor 6502",
        origin: "        org     ?",
        data: ["dc.b", "dc.w", ""],
        low: "<[@]",
        high: ">[@]",
        ..MOS
    },
    Syntax { name: "kick", define: ".label @ = ?", comment: "//", ..MOS },
    Syntax {
        name: "nesasm",
        origin: "        .org    ?",
        fill: Some(".ds ?"),
        data: [".db", ".dw", ""],
        low: "LOW(@)",
        high: "HIGH(@)",
        has_square_brackets: true,
        page_0: "<",
        accumulator: " a",
        ..MOS
    },
    Syntax {
        name: "asm6",
        origin: "        .org    ?",
        fill: Some(".dsb ?"),
        data: [".db", ".dw", ""],
        ..MOS
    },
    Syntax { name: "pasmo", ..ZILOG },
    Syntax { name: "sjasmplus", fill: Some("ds ?"), ..ZILOG },
    Syntax {
        name: "z88dk",
        define: "defc @ = ?",
        fill: Some("defs ?"),
        data: ["defb", "defw", ""],
        low: "+(@)&255",
        high: "+((@)>>8)&255",
        ..ZILOG
    },
    Syntax {
        name: "sdas",
        preamble: "        .area   LOOKUP (ABS)",
        origin: "        .org    ?",
        data: [".db", ".dw", ""],
        hex: "0x",
        from_stack: "ldhl sp,#",
        ..MOS
    },
    Syntax {
        name: "rgbasm",
        define: "DEF @ EQU ?",
        origin: "SECTION \"@\", ROM0[?]",
        low: "LOW(@)",
        high: "HIGH(@)",
        has_square_brackets: true,
        ..ZILOG
    },
    Syntax {
        name: "lwasm",
        data: ["fcb", "fdb", ""],
        page_0: "<",
        fill: Some("zmb ?"),
        ..MOTOROLA
    },
    Syntax { name: "vasm", fill: Some("dcb.b ?,0"), ..MOTOROLA },
    Syntax { name: "asm68k", fill: Some("dcb.b ?,0"), ..MOTOROLA },
];

impl Syntax {
    pub fn named(name: &str, cpu: Cpu) -> Syntax {
        let usual = ["lwasm", "acme", "pasmo", "rgbasm", "vasm"][cpu as usize];
        let name = if name == "lenient" || !scene::dialects_of(cpu.id()).contains(&name) {
            usual
        } else {
            name
        };
        ALL.into_iter().find(|syntax| syntax.name == name).unwrap_or(MOS)
    }

    /// That of the CPU's other exports.
    pub fn usual(cpu: Cpu) -> Syntax {
        Syntax::named("", cpu)
    }

    /// An instruction, a directive, or a label with its colon.
    pub fn line(&self, text: &str, comment: &str) -> String {
        let is_shift = matches!(text, "asl" | "lsr" | "rol" | "ror");
        let text = self.operand(&text.replace(MOS.from_stack, self.from_stack))
            + if is_shift { self.accumulator } else { "" };
        let line = match text.split_once(' ') {
            _ if text.ends_with(':') => text,
            Some((mnemonic, operands)) => format!("        {mnemonic:7} {operands}"),
            None => format!("        {text}"),
        };
        self.with_comment(line, comment)
    }

    pub fn with_comment(&self, line: String, comment: &str) -> String {
        match (line.is_empty(), comment.is_empty()) {
            (_, true) => line,
            (true, _) => format!("{} {comment}", self.comment),
            _ => format!("{line:35} {} {comment}", self.comment),
        }
    }

    pub fn operand(&self, text: &str) -> String {
        let mut text = text.replace('~', self.page_0).replace('$', self.hex);
        if !self.has_square_brackets {
            text = text.replace('[', "(").replace(']', ")");
        }
        if !self.has_hash {
            text = text.replace('#', "");
        }
        while let Some((before, (sum, after))) =
            text.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
        {
            let (before, sign) = before.split_at(before.len() - 1);
            let template = if sign == "<" { self.low } else { self.high };
            let is_bare = template.starts_with(sign) && !sum.contains(['+', '-']);
            let byte = if is_bare { [sign, sum].concat() } else { template.replace('@', sum) };
            text = [before, &byte, after].concat();
        }
        text
    }
}

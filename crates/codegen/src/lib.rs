//! Writes the four routines for one level in any layout, as assembly that people can read.
//!
//! ```text
//! formula ──value──► simplified tree ──lower──► steps of one accumulator ──cpus──► text
//! ```
//!
//! Invariant: the routines compute a formula exactly as `formula` does, up to the width of an
//! address. Only `cpus` knows an instruction, and no stage before it knows an address.
//!
//! A module that is not general is asked only for right routines, on a byte per cell in row order
//! with edges that refuse. It writes the same instructions, and no comments.

mod context;
mod cpus;
mod faults;
mod lower;
mod memory;
mod preamble;
mod step;
mod text;
mod value;

use cpu::Cpu;
use formula::Formula;
use scene::{Fault, Faults};
use tilemap::{Edges, Form, Geometry, Stored};

pub use context::{Context, Field};

/// With rooms, the routine to call once before any other.
pub const RESET: &str = "tile_reset";
/// With rooms, the routine that a call runs when it enters another room.
pub const DECODER: &str = "decode_room";

/// With no more than these, the 68000's 16-bit branches reach across the whole text.
const MOST_INSTRUCTIONS: usize = 4000;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub cpu: Cpu,
    /// The level's size in cells.
    pub width: u16,
    pub height: u16,
    pub stored: &'a Stored,
    pub geometry: Geometry,
    /// Whether the context is the one of 32 bytes.
    pub wide: bool,
    /// The scene's own sum, in place of the layout's offset.
    pub formula: Option<&'a Formula>,
    pub faults: Faults,
    /// What `wrong-stride` takes the stride to be, in place of one less than it is.
    pub stride: Option<u16>,
    pub at: Addresses,
    /// The labels of the routines to leave out.
    pub omit: &'a [&'a str],
    /// Without it the text has no origin, and leaves `TM`, `MAP`, `WIDTH`, `HEIGHT`, `VARIABLES`
    /// and `ROOM` to be defined elsewhere.
    pub placement: bool,
}

impl Request<'_> {
    #[inline(always)]
    fn form(&self) -> &Form {
        if extent::is_general() { &self.stored.form } else { &Form::Cells }
    }

    #[inline(always)]
    fn cell_bits(&self) -> u8 {
        if extent::is_general() { self.stored.cell_bits() } else { 8 }
    }

    #[inline(always)]
    fn edges(&self) -> Edges {
        if extent::is_general() { self.geometry.edges } else { Edges::Refuse }
    }

    fn refusal(&self, cause: &str) -> String {
        [if self.formula.is_some() { "The formula" } else { "The layout" }, cause].concat()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Addresses {
    pub origin: u32,
    /// `TM`. The 68000's routines find the context in A0 instead.
    pub context: u32,
    /// `MAP`. The routines do not read the context's map pointer, width or height.
    pub map: u32,
    /// `ROOM`, the buffer that a room is unpacked into.
    pub room: u32,
    /// `VARIABLES`, which is in the zero page on the 6502 and even on the 68000.
    pub variables: u32,
}

#[derive(Clone, Debug)]
pub struct Generated {
    pub text: String,
    /// The lines, counted from 1, that make each fault.
    pub faulty: Vec<(u32, Fault)>,
    /// The bytes needed at `VARIABLES`, whatever the addresses are.
    pub variables: u32,
    /// The faults that were asked for and have no meaning here, each with its reason.
    pub inapplicable: Vec<(Fault, &'static str)>,
}

/// The error is a sentence for the user.
pub fn generate(request: &Request) -> Result<Generated, String> {
    let (sum, inapplicable) = faults::apply(request)?;
    let mut memory = memory::Memory::new(request.cpu, request.wide);
    let steps = lower::routines(request, &sum, &mut memory)?;
    let code = cpus::write(request, steps, &mut memory);
    if code.instructions() > MOST_INSTRUCTIONS {
        return Err(request.refusal(" is too long to compile: it takes over 4,000 instructions."));
    }
    let mut text = preamble::write(request, &memory);
    text.append(code);
    let (text, faulty) = text.finish();
    Ok(Generated { text, faulty, variables: memory.variable_bytes(), inapplicable })
}

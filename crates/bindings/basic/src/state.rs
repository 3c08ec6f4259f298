//! A machine's insides, as plain data.

use basic::{Content, Ending, Machine, Program};
use basic_lab::Storage;
use serde::Serialize;
use tsify::Tsify;

const AWAITED: [&str; 4] = ["key", "modifier", "joystick", "nothing"];

/// A statement in the listing's text. Lines and columns count from 1, columns in UTF-16 units.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Span {
    line: u32,
    column: u32,
    /// The first column after it.
    end_column: u32,
}

impl From<basic::Span> for Span {
    fn from(basic::Span { line, column, end_column }: basic::Span) -> Span {
        Span { line, column, end_column }
    }
}

#[derive(Serialize, Tsify)]
pub struct Statement {
    /// Its BASIC line number.
    number: u16,
    /// A program read from a `.prg` has none.
    span: Option<Span>,
}

#[derive(Serialize, Tsify)]
pub struct Variable {
    name: String,
    /// As PRINT shows a number, or as a listing spells a string.
    text: String,
    /// A number's exact value.
    value: Option<f64>,
}

impl Variable {
    pub fn new(name: String, content: Content) -> Variable {
        match content {
            Content::Number(x) => Variable { name, text: x.to_string(), value: Some(x.to_f64()) },
            Content::Text(text) => Variable { name, text, value: None },
        }
    }

    pub fn all(machine: &Machine) -> Vec<Variable> {
        machine
            .variables()
            .into_iter()
            .map(|found| Variable::new(found.name, found.content))
            .collect()
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BasicArray {
    name: String,
    highest_subscripts: Vec<u16>,
    bytes: u16,
}

/// One read or write of the map.
#[derive(Serialize, Tsify)]
pub struct Access {
    /// `M` or `M%`, or empty for PEEK and POKE.
    array: String,
    /// In memory order, in which the first subscript changes fastest.
    index: u16,
    wrote: bool,
}

impl From<&basic::Access> for Access {
    fn from(access: &basic::Access) -> Access {
        Access { array: access.array(), index: access.index, wrote: access.wrote }
    }
}

/// An open GOSUB, or a FOR if it has a variable.
#[derive(Serialize, Tsify)]
pub struct Nesting {
    statement: Option<Statement>,
    variable: Option<String>,
    limit: Option<String>,
    step: Option<String>,
}

/// In bytes.
#[derive(Serialize, Tsify)]
pub struct Usage {
    program: u16,
    variables: u16,
    arrays: u16,
    strings: u16,
    free: u16,
}

#[derive(Serialize, Tsify)]
pub struct Failure {
    /// Such as `SYNTAX`.
    name: &'static str,
    /// Such as `?SYNTAX ERROR IN 90`.
    message: String,
    line: Option<u16>,
}

impl From<basic::Failure> for Failure {
    fn from(failure: basic::Failure) -> Failure {
        Failure { name: failure.error.name(), message: failure.to_string(), line: failure.line }
    }
}

#[derive(Serialize, Tsify)]
pub struct State {
    /// Set at the READY prompt.
    #[tsify(type = "'finished' | 'stopped' | 'failed' | undefined")]
    ending: Option<&'static str>,
    error: Option<Failure>,
    /// Set while a WAIT cannot end by itself.
    #[tsify(type = "'key' | 'modifier' | 'joystick' | 'nothing' | undefined")]
    awaited: Option<&'static str>,
    /// The switches that the program has looked at, as `hold` takes them.
    consulted: u8,
    /// Whether it attends to the joystick and not to the keys.
    steers: bool,
    /// The statement that runs next, or the INPUT that waits.
    next: Option<Statement>,
    /// The statement that ran last or failed, and the cells of the map that it used.
    last: Option<Statement>,
    accesses: Vec<Access>,
    variables: Vec<Variable>,
    arrays: Vec<BasicArray>,
    /// Outermost first.
    stack: Vec<Nesting>,
    usage: Usage,
}

impl State {
    pub fn new(machine: &Machine, program: &Program, storage: Storage) -> State {
        let statement = |statement: basic::Statement| Statement {
            number: statement.line,
            span: program.locate(statement).map(Span::from),
        };
        let nesting = |basic::Nesting { statement: opened, repeats }| Nesting {
            statement: opened.map(statement),
            limit: repeats.as_ref().map(|(_, limit, _)| limit.to_string()),
            step: repeats.as_ref().map(|(_, _, step)| step.to_string()),
            variable: repeats.map(|(name, ..)| name),
        };
        let array = |basic::Array { name, highest_subscripts, bytes }| BasicArray {
            name,
            highest_subscripts,
            bytes,
        };
        let (ending, error) = match machine.ending() {
            None => (None, None),
            Some(Ending::Finished) => (Some("finished"), None),
            Some(Ending::Stopped) => (Some("stopped"), None),
            Some(Ending::Failed(failure)) => (Some("failed"), Some(failure.into())),
        };
        let basic::Usage { program, variables, arrays, strings, free } = machine.usage();
        State {
            ending,
            error,
            awaited: machine.awaited().map(|awaited| AWAITED[awaited as usize]),
            consulted: machine.consulted(),
            steers: machine.is_steering(),
            next: machine.next_statement().map(statement),
            last: machine.last_statement().map(statement),
            accesses: storage.accesses(machine).iter().map(Access::from).collect(),
            variables: Variable::all(machine),
            arrays: machine.arrays().into_iter().map(array).collect(),
            stack: machine.stack().into_iter().map(nesting).collect(),
            usage: Usage { program, variables, arrays, strings, free },
        }
    }
}

/// The 22 × 23 screen.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    /// A screen code per cell, in row order. From 128 they are reversed.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    codes: Vec<u8>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    colours: Vec<u8>,
    /// Location 36879: the background × 16, plus 8 unless inverted, plus the border.
    colour_register: u8,
    auxiliary_colour: u8,
    /// Eight bytes per screen code.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    shapes: Vec<u8>,
    cursor: u16,
    /// A line per row.
    text: String,
}

impl From<basic::Picture> for Screen {
    fn from(picture: basic::Picture) -> Screen {
        let text = picture.text();
        let basic::Picture {
            codes,
            colours,
            colour_register,
            auxiliary_colour,
            shapes,
            cursor,
            ..
        } = picture;
        Screen { codes, colours, colour_register, auxiliary_colour, shapes, cursor, text }
    }
}

//! From 6809 operands to bytes.

use cpu::m6809::{INSTRUCTIONS, Mode};

use super::M6809Rule::*;
use super::{INDEX_REGISTERS, PAIR_REGISTERS, stacked_registers};
use crate::Usage;
use crate::assembler::Assembler;
use crate::diagnostic::Parsed;
use crate::expression::{Value, marks::FORWARD};
use crate::lexer::Kind;

const INDIRECT: u8 = 0x10;

/// The sizes of an offset, from short to long. An address is direct or extended.
const NO_OFFSET: u8 = 0;
const FIVE_BITS: u8 = 1;
const BYTE: u8 = 2;
const WORD: u8 = 3;

pub fn encode(asm: &mut Assembler, rows: &[u16]) -> Parsed {
    let first = &INSTRUCTIONS[usize::from(rows[0])];
    if first.mode == Mode::Inherent {
        return opcode(asm, rows, Mode::Inherent);
    }
    if asm.at_end() {
        return asm.fail(asm.operation, "`{}` needs an operand", "");
    }
    let is_immediate = asm.eat("#");
    match first.mode {
        Mode::Relative8 | Mode::Relative16 => {
            opcode(asm, rows, first.mode)?;
            let target = asm.expression()?;
            if first.mode == Mode::Relative8 {
                asm.emit_branch(target, "A long branch, such as `lbra`, reaches any address.");
            } else {
                asm.emit_bytes(asm.distance(target, asm.next_address() + 2), 2);
            }
        }
        _ if is_immediate => {
            let mode = match first.mode {
                Mode::Immediate16 | Mode::RegisterList | Mode::RegisterPair => first.mode,
                _ => Mode::Immediate8,
            };
            opcode(asm, rows, mode)?;
            let start = asm.position;
            let mut value = asm.expression()?;
            asm.mention(value, Usage::Number, false);
            if mode == Mode::Immediate8 && value.number < 0 {
                complement_in_byte(asm, &mut value, start);
            }
            asm.emit_value(value, if mode == Mode::Immediate16 { 2 } else { 1 });
        }
        Mode::RegisterPair => {
            opcode(asm, rows, first.mode)?;
            register_pair(asm)?;
        }
        Mode::RegisterList => {
            opcode(asm, rows, first.mode)?;
            register_list(asm, first.opcode)?;
        }
        _ => memory(asm, rows)?,
    }
    Ok(())
}

/// The low byte is the same however wide a complement is, unless something is divided.
fn complement_in_byte(asm: &mut Assembler, value: &mut Value, start: usize) {
    let has =
        |marks: &[u8]| asm.tokens[start..asm.position].iter().any(|it| marks.contains(&it.mark()));
    if value.number < -0x80 && has(b"~^") && !has(b"/%\\") && asm.follows(ByteComplement) {
        value.number &= 0xFF;
    }
}

fn opcode(asm: &mut Assembler, rows: &[u16], mode: Mode) -> Parsed {
    let mut forms = rows.iter().map(|&row| &INSTRUCTIONS[usize::from(row)]);
    let Some(form) = forms.find(|form| form.mode == mode) else {
        let hint = match INSTRUCTIONS[usize::from(rows[0])].mode {
            Mode::Immediate8 if rows.len() == 1 => "It takes a value, such as `#$50`.",
            Mode::Indexed => "It takes an indexed operand, such as `1,x` or `label,pcr`.",
            _ => "It takes an address, with no `#`.",
        };
        return asm.fail(asm.operation, "`{}` does not take this kind of operand", hint);
    };
    asm.emit_bytes(form.opcode.into(), 1 + u8::from(form.opcode > 0xFF));
    Ok(())
}

fn register(asm: &mut Assembler, names: &[&str], what: &str) -> Parsed<u8> {
    match asm.eat_among(names) {
        Some(code) => Ok(code as u8),
        None => asm.expected(what),
    }
}

fn register_pair(asm: &mut Assembler) -> Parsed {
    let first = asm.peek();
    let source = register(asm, &PAIR_REGISTERS, "a register")?;
    asm.expect(",")?;
    let destination = register(asm, &PAIR_REGISTERS, "a register")?;
    if (source ^ destination) & 8 != 0 {
        asm.complain(asm.since(first), "The registers `{}` differ in size", "");
    }
    asm.emit(source << 4 | destination);
    Ok(())
}

fn register_list(asm: &mut Assembler, opcode: u16) -> Parsed {
    let mut postbyte = 0;
    loop {
        postbyte |= match asm.eat("d") {
            true => 0b110,
            false => 1 << register(asm, &stacked_registers(opcode), "a register for this stack")?,
        };
        if !asm.eat(",") {
            asm.emit(postbyte);
            return Ok(());
        }
    }
}

fn memory(asm: &mut Assembler, rows: &[u16]) -> Parsed {
    let indirect = if asm.eat("[") { INDIRECT } else { 0 };
    let accumulator = asm.peek().among(&["b", "a", "d"]).filter(|_| asm.peek_at(1).mark() == b',');
    if asm.eat(",") {
        opcode(asm, rows, Mode::Indexed)?;
        stepped(asm, indirect)?;
    } else if let Some(accumulator) = accumulator {
        asm.position += 2;
        opcode(asm, rows, Mode::Indexed)?;
        let base = index_register(asm)?;
        asm.emit(base | indirect | [0x85, 0x86, 0x8B][accumulator]);
    } else {
        let mut forced = asm.eat_among(&["<<", "<", ">"]).map(|index| FIVE_BITS + index as u8);
        if asm.peek().is("*") && forced.is_none() && indirect == 0 && star_is_direct(asm) {
            forced = Some(BYTE);
        }
        let start = asm.position;
        let mut value = asm.expression()?;
        if names_own_label(asm, start) {
            value.term.marks |= FORWARD;
        }
        mention(asm, value, forced, indirect);
        if asm.eat(",") {
            opcode(asm, rows, Mode::Indexed)?;
            offset(asm, value, forced, indirect)?;
        } else if indirect != 0 {
            opcode(asm, rows, Mode::Indexed)?;
            asm.emit(0x9F);
            asm.emit_value(value, 2);
        } else {
            let is_direct = value.number >> 8 & 0xFF == asm.settings.direct_page
                && (value.number >> 16 == 0
                    || value.number >> 16 == -1 && asm.follows(PageIsLowByte));
            if forced.unwrap_or_else(|| size(asm, value, if is_direct { BYTE } else { WORD }))
                == WORD
            {
                opcode(asm, rows, Mode::Extended)?;
                asm.emit_value(value, 2);
            } else {
                opcode(asm, rows, Mode::Direct)?;
                asm.emit(value.number as u8);
            }
        }
    }
    if indirect == 0 { Ok(()) } else { asm.expect("]") }
}

/// Whether the `*` that is next forces the direct page. It is taken if a value follows it.
fn star_is_direct(asm: &mut Assembler) -> bool {
    let mut operand = (1..).take_while(|&at| !asm.ends_at(at) && asm.peek_at(at).gap == 0);
    if operand.any(|at| asm.peek_at(at).is(",")) || !asm.follows(StarIsDirect) {
        return false;
    }
    let (star, next) = (asm.peek(), asm.peek_at(1));
    let has_value = next.gap == 0 && !asm.ends_at(1);
    if !has_value || matches!(next.mark(), b'+' | b'-') {
        asm.doubt(star, "This `*` forces the direct page. Write `>*` for the line's address");
    }
    asm.position += usize::from(has_value);
    true
}

/// Whether the tokens from `start` on name the label of their line.
fn names_own_label(asm: &Assembler, start: usize) -> bool {
    let line = asm.tokens[..start].iter().rev().take_while(|token| token.kind != Kind::End);
    let label = line.last().filter(|it| it.kind == Kind::Word && it.offset != asm.operation.offset);
    label.is_some_and(|label| {
        asm.tokens[start..asm.position].iter().any(|it| it.name() == label.value)
    })
}

fn size(asm: &mut Assembler, value: Value, shortest: u8) -> u8 {
    let is_held = value.is(FORWARD) && shortest != WORD && asm.follows(LongIfForward);
    asm.settle(if is_held { WORD } else { shortest })
}

/// Records the address or offset that was just read.
fn mention(asm: &mut Assembler, mut value: Value, forced: Option<u8>, indirect: u8) {
    const WRITERS: &str = "st clr inc dec neg com asl asr lsl lsr ro";
    if asm.guest.is_none() {
        return;
    }
    let name = asm.text(asm.operation).to_ascii_lowercase();
    let writes = WRITERS.split(' ').any(|start| name.starts_with(start));
    let has_register = asm.peek().is(",");
    if forced == Some(BYTE) && !has_register && value.number < 0x100 {
        value.number |= asm.settings.direct_page.clamp(0, 0xFF) << 8;
    }
    let is_indexed = has_register && !asm.peek_at(1).is("pcr");
    asm.mention(value, Usage::of_memory(writes && indirect == 0), is_indexed);
}

/// The register's bits in a postbyte.
fn index_register(asm: &mut Assembler) -> Parsed<u8> {
    Ok(register(asm, &INDEX_REGISTERS, "x, y, u or s")? << 5)
}

/// What follows the comma in `,x`, `,x+` and `,--x`.
fn stepped(asm: &mut Assembler, indirect: u8) -> Parsed {
    let first = asm.peek();
    let down = u8::from(asm.eat("-")) + u8::from(asm.eat("-"));
    let base = index_register(asm)?;
    let mut up = 0;
    while down == 0 && up < 2 && (asm.peek().gap == 0 || asm.ends_at(1)) && asm.eat("+") {
        up += 1;
    }
    if up + down == 1 && indirect != 0 {
        asm.complain(asm.since(first), "`{}` cannot be indirect", "Only a step of two can.");
    }
    let form = match (up, down) {
        (0, 0) => 4,
        (_, 0) => up - 1,
        _ => down + 1,
    };
    asm.emit(0x80 | base | indirect | form);
    Ok(())
}

/// What follows the comma in `5,x` and `label,pcr`.
fn offset(asm: &mut Assembler, mut value: Value, forced: Option<u8>, indirect: u8) -> Parsed {
    // lwasm keeps an offset that is written as `0`.
    let is_written_zero = value.place.kind == Kind::Number && asm.text(value.place) == "0";
    if is_written_zero && (asm.peek().is("-") || asm.peek_at(1).is("+")) {
        return stepped(asm, indirect);
    }
    asm.check_range(value, -0x8000, 0xFFFF);
    let counter = asm.eat_among(&["pc", "pcr"]);
    let base = if counter.is_some() { 0x04 } else { index_register(asm)? };
    let is_relative = counter == Some(1) || counter == Some(0) && asm.follows(PcIsRelative);
    let from = if is_relative { asm.next_address() + 2 } else { 0 };
    let (plain, wrapped) = (value.number.wrapping_sub(from), asm.distance(value, from));
    let is_plain = plain != wrapped
        && i8::try_from(wrapped).is_ok()
        && forced != Some(FIVE_BITS)
        && asm.follows(OffsetsDoNotWrap);
    value.number = if is_plain { plain } else { wrapped };
    let shortest = match value.number {
        0 if counter.is_none() && !is_written_zero && !asm.follows(KeepZeroOffset) => NO_OFFSET,
        -16..=15 if counter.is_none() && indirect == 0 => FIVE_BITS,
        -128..=127 => BYTE,
        _ => WORD,
    };
    match forced.unwrap_or_else(|| size(asm, value, shortest)) {
        NO_OFFSET => asm.emit(0x84 | base | indirect),
        FIVE_BITS if counter.is_none() && indirect == 0 => {
            asm.check_range(value, -16, 15);
            asm.emit(base | value.number as u8 & 0x1F);
        }
        WORD => {
            asm.emit(0x89 | base | indirect);
            asm.emit_bytes(value.number - i32::from(is_relative), 2);
        }
        _ => {
            asm.check_range(value, -128, 127);
            asm.emit(0x88 | base | indirect);
            asm.emit(value.number as u8);
        }
    }
    Ok(())
}

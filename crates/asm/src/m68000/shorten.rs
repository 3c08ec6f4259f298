//! Chooses addressing modes and the sizes of branches for a dialect that has rules for them.

use cpu::m68000::{Form, Mode, Size};

use super::M68000Rule::{self, *};
use super::operand::{LOWEST_PLAIN_ADDRESS, Written};
use super::{emit, instruction, is_among, row_for, substitute};
use crate::assembler::Assembler;
use crate::expression::{Value, marks::FORWARD};

/// From this pass on, branches only grow, which ends any see-saw with an alignment.
const FIRST_STUBBORN_PASS: u32 = 20;

/// Where a branch or jump lay in the previous pass.
#[derive(Clone, Copy)]
pub struct Branch {
    end: i32,
    length: i32,
}

pub fn encode(asm: &mut Assembler, row: u16, size: Size, is_sized: bool, operands: [Written; 2]) {
    let (chosen, target) = (instruction(row), operands[1]);
    let is_branch = is_among(chosen, "bra bsr b") && !is_sized;
    if is_branch || is_among(chosen, "jmp jsr") && target.can_be(Mode::Target) {
        branch(asm, row, size, operands);
    } else if !substitute::instruction(asm, chosen, size, operands) {
        emit(asm, row, size, operands);
    }
}

/// Whether the rule applies to this value here, as a number.
pub fn allows(asm: &Assembler, rule: M68000Rule, value: Value) -> bool {
    is_in_time(asm, rule, value) && !is_movable(asm, value)
}

fn is_in_time(asm: &Assembler, rule: M68000Rule, value: Value) -> bool {
    value.known && asm.follows(rule) && !(value.is(FORWARD) && asm.follows(LongIfForward))
}

pub fn is_movable(asm: &Assembler, value: Value) -> bool {
    value.term.labels != 0 && code_moves(asm)
}

fn code_moves(asm: &Assembler) -> bool {
    !asm.has_origin() && asm.follows(MovableLabels)
}

/// Whether the assembler knows the distance to this address, and a word holds it.
fn is_near(asm: &Assembler, target: Value) -> bool {
    i16::try_from(target.number.wrapping_sub(asm.here() as i32 + 2)).is_ok()
        && (target.term.labels != 0 && asm.is_in_section(target.number as u32) || !code_moves(asm))
}

fn is_short_address(asm: &Assembler, address: Value) -> bool {
    i16::try_from(address.number).is_ok() && allows(asm, ShortAddresses, address)
}

pub fn emit(asm: &mut Assembler, row: u16, size: Size, mut operands: [Written; 2]) {
    for (form, written) in instruction(row).forms.into_iter().zip(&mut operands) {
        narrow(asm, form, size, written);
    }
    emit::instruction(asm, row, size, &operands);
}

/// Leaves an operand the one mode that the rules give it.
fn narrow(asm: &mut Assembler, form: Form, size: Size, written: &mut Written) {
    let (modes, value) = (form.modes & written.modes, written.value);
    let has = |mode: Mode| modes & mode.bit() != 0;
    if has(Mode::Indirect) && written.has_value {
        let is_dropped = value.number == 0 && allows(asm, DropZeroOffset, value);
        written.modes = (if is_dropped { Mode::Indirect } else { Mode::Displacement }).bit();
    } else if has(Mode::AbsoluteWord) && has(Mode::AbsoluteLong) {
        let may_be_relative = form.modes & Mode::PcDisplacement.bit() != 0;
        written.is_target = true;
        written.modes = if is_short_address(asm, value) {
            Mode::AbsoluteWord.bit()
        } else if may_be_relative && is_near(asm, value) && is_in_time(asm, PcRelative, value) {
            Mode::PcDisplacement.bit()
        } else {
            Mode::AbsoluteLong.bit()
        };
    } else if (has(Mode::PcDisplacement) || has(Mode::PcIndexed)) && value.term.labels == 0 {
        // The host gives numbers in the place of labels, such as the map's.
        let may_be_given = asm.is_hosted() && value.number >= LOWEST_PLAIN_ADDRESS;
        let looks_like_target = written.is_target;
        written.is_target = may_be_given || !code_moves(asm);
        if written.is_target && !looks_like_target {
            asm.doubt(written.place, "`{}` names an address here, and not a distance");
        }
    } else if has(Mode::Immediate) && size == Size::Byte && (-0x80..0).contains(&value.number) {
        written.value.number &= 0xFF;
    }
}

/// A branch with no size, or a jump to an address. One that leads forward starts long and shrinks
/// by what lay between it and its target in the previous pass, as in vasm.
fn branch(asm: &mut Assembler, row: u16, size: Size, operands: [Written; 2]) {
    let (chosen, target) = (instruction(row), operands[1].value);
    let (is_jump, is_call) = (is_among(chosen, "jmp jsr"), is_among(chosen, "jsr bsr"));
    let (index, here) = (asm.settings.branches_met, asm.here() as i32);
    let before = asm.settings.branches.get(index).copied();
    let distance = match before {
        Some(before) if target.is(FORWARD) && target.term.labels != 0 => {
            target.number.wrapping_sub(before.end)
        }
        _ => target.number.wrapping_sub(here + 2),
    };
    // A jump shrinks only once the distance from its longer form fits.
    let fits = (-128..if is_jump && target.is(FORWARD) { 126 } else { 128 }).contains(&distance);
    let may_shrink = match is_jump {
        true => {
            !is_short_address(asm, target)
                && is_near(asm, target)
                && is_in_time(asm, PcRelative, target)
        }
        false => fits && is_in_time(asm, ShortBranches, target),
    };
    let mut length = match distance {
        _ if !may_shrink => 6,
        0 if !is_call && target.is(FORWARD) && target.term.labels != 0 => 0,
        _ if fits && distance != 0 => 2,
        _ => 4,
    };
    if let Some(before) = before.filter(|_| asm.pass >= FIRST_STUBBORN_PASS) {
        length = length.max(before.length);
    }
    if is_jump && length == 6 {
        emit(asm, row, size, operands);
    } else if length > 0 {
        let size = if length == 2 { Size::Byte } else { Size::Word };
        let name = if is_jump { ["bra", "bsr"][usize::from(is_call)] } else { chosen.mnemonic };
        if let Some(found) = row_for(name, size, &operands) {
            emit::instruction(asm, found | row & 0xFF00, size, &operands);
        }
    }
    let now = Branch { end: asm.next_address(), length };
    match asm.settings.branches.get_mut(index) {
        Some(before) => *before = now,
        None => asm.settings.branches.push(now),
    }
    // The next pass may shrink it, although no label has moved in this one.
    asm.symbols.changed |= before.is_some_and(|before| before.end != now.end);
    asm.settings.branches_met += 1;
}

//! The 68000's instructions.

use super::rows::{Choice, Rows, is_fixed, is_stacked};
use super::{Mode, Offset, Role, Variable};

const UNPACK: &str =
    "next_run:\nsub.b ({1}),{0}\naddq.l #2,{1}\nbcc.s next_run\nmove.b -1({1}),{o}";

const DATA: &str = "d0 d1 d2 ?d3 ?d4 ?d5 ?d6 ?d7";
const POINTERS: &str = "a0 a1 ?a2 ?a3 ?a4 ?a5 ?a6";

/// The templates of one operand size.
macro_rules! sized {
    ($size:literal) => {
        Sized {
            suffix: $size,
            copy: concat!("move", $size, " {0},{o}"),
            binary: concat!("{m}", $size, " {1},{0}"),
            double: concat!("add", $size, " {0},{0}"),
            unary: concat!("{m}", $size, " {0}"),
            up: concat!("lsl", $size, " #{m},{0}"),
            down: concat!("lsr", $size, " #{m},{0}"),
            limit: concat!(
                "cmp",
                $size,
                " {1},{0}\n{m}.s {skip}\nmove",
                $size,
                " {1},{0}\n{skip}:"
            ),
            clear: concat!("clr", $size, " {o}"),
            check: concat!("cmp", $size, " #@,{0}\n{m}.s outside"),
        }
    };
}

struct Sized {
    suffix: &'static str,
    copy: &'static str,
    binary: &'static str,
    double: &'static str,
    unary: &'static str,
    up: &'static str,
    down: &'static str,
    limit: &'static str,
    clear: &'static str,
    check: &'static str,
}

pub fn describe(rows: &mut Rows) {
    let (pointers, longs) = (rows.registers(POINTERS), rows.registers(DATA));
    let (bytes, words) = (part(rows, DATA, ".b"), part(rows, DATA, ".w"));
    for (width, size) in [(1, sized!(".b")), (2, sized!(".w")), (4, sized!(".l"))] {
        let (data, variables) = (part(rows, DATA, size.suffix), variables(rows, width.into()));
        let (number, memory) =
            (rows.number(width), memory(rows, width, &pointers, [&words, &longs]));
        let addresses = if width > 1 { part(rows, POINTERS, size.suffix) } else { Vec::new() };
        let bitwise = [&data[..], &variables, &number, &memory].concat();
        let any = [&bitwise[..], &addresses].concat();

        rows.copy(size.copy, &data, &any);
        rows.copy(size.copy, &variables, &[&data[..], &number, &addresses].concat());
        rows.update(size.binary, "add,sub", [&data, &any]);
        rows.update(size.binary, "and,or", [&data, &bitwise]);
        rows.update(size.binary, "eor", [&data, &[&data[..], &number].concat()]);
        rows.update(size.binary, "lsr", [&data, &bytes]);
        rows.update(size.double, "", [&data, &[]]);
        rows.update(size.unary, "neg,not,tst", [&data, &[]]);
        rows.update(size.up, "2,3,4,5,6,7,8", [&data, &[]]);
        rows.update(size.down, "1,2,3,4,5,6,7,8", [&data, &[]]);
        let simple = [&data[..], &number].concat();
        rows.update(size.limit, "bcs,bcc", [&data, &simple]);
        rows.set(size.clear, &data, &[]);
        rows.checks(size.check, ["bcc", "bcs"], &[&[&data[..], &variables].concat()]);
        match width {
            1 => {
                rows.set("cmp.b {1},{0}", &[], &[&data, &bitwise]);
                rows.update(
                    "{again}:\nsub.b {1},{0}\nbcc.s {again}\nadd.b {1},{0}",
                    "",
                    [&data, &simple],
                );
            }
            2 => {
                rows.set("movea.w {0},{o}", &pointers, &[&any]);
                rows.update("adda.w {1},{0}", "", [&pointers, &any]);
                rows.widen("mulu.w {1},{0}", [&words, &longs], &bitwise);
            }
            _ => {
                rows.copy(
                    "movea.l {0},{o}",
                    &pointers,
                    &[&data[..], &variables, &memory, &addresses].concat(),
                );
                rows.copy("lea @,{o}", &pointers, &number);
                rows.update("adda.l {1},{0}", "", [&pointers, &any]);
            }
        }
    }
    let short = rows.short_number(4);
    rows.copy("moveq {0},{o}", &longs, &short);
    let [second_bytes, upper_words] = ["[15:8]", "[31:16]"].map(|bits| part(rows, DATA, bits));
    rows.set("and.w #$FF,{o}", &second_bytes, &[]);
    rows.set("and.l #$FFFF,{o}", &upper_words, &[]);
    rows.update("swap {0}", "", [&longs, &[]]);
    rows.set("andi.b #$F2,ccr", &[], &[]);
    rows.set("ori.b #$0D,ccr", &[], &[]);
    rows.special(Role::Unpack, UNPACK, &bytes, &[&bytes, &pointers]);
    rows.stack(["move.l {0},-(sp)", "move.l (sp)+,{0}"], &longs);
    rows.stack(["move.l {0},-(sp)", "movea.l (sp)+,{0}"], &pointers);
    rows.special(Role::Return, "rts", &[], &[]);
}

fn part(rows: &mut Rows, registers: &str, suffix: &str) -> Choice {
    rows.registers(&(registers.replace(' ', &[suffix, " "].concat()) + suffix))
}

fn variables(rows: &mut Rows, width: u32) -> Choice {
    let is_near = |variable: &Variable| is_fixed(variable) && variable.address < 0x8000;
    let is_far = |variable: &Variable| is_fixed(variable) && variable.address >= 0x8000;
    let stacked = rows.variables("@(sp)", width, is_stacked);
    [rows.variables("(@).w", width, is_near), rows.variables("(@).l", width, is_far), stacked]
        .concat()
}

fn memory(rows: &mut Rows, width: u8, pointers: &[usize], [words, longs]: [&[usize]; 2]) -> Choice {
    let signed = Mode { is_signed: true, ..Mode::default() };
    let all = [
        rows.memory("({p})", width, [pointers, &[]], Mode::default()),
        rows.memory("@({p})", width, [pointers, &[]], Mode { offset: Offset::Word, ..signed }),
        rows.memory("0({p},{i}.w)", width, [pointers, words], signed),
        rows.memory("0({p},{i}.l)", width, [pointers, longs], signed),
        rows.memory("@(pc,{i}.w)", width, [&[], words], Mode { offset: Offset::Near, ..signed }),
    ];
    all.concat()
}

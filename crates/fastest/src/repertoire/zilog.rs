//! The instructions of the Z80 and the SM83.

use cpu::Cpu;

use super::rows::{Rows, is_fixed, is_stacked};
use super::{Mode, Role, Variable};

const UNPACK: &str = "dec hl\nnext_run:\ninc hl\nsub [hl]\ninc hl\njr nc,next_run\nld a,[hl]";

pub fn describe(rows: &mut Rows) {
    let [a, hl, others] = ["a", "hl", "de bc"].map(|names| rows.registers(names));
    let (bytes, pairs) = (rows.registers("a e d l h c b"), [&hl[..], &others].concat());
    let at_hl = rows.memory("[{p}]", 1, [&hl, &[]], Mode::default());
    let at_others = rows.memory("[{p}]", 1, [&others, &[]], Mode::default());
    let any = [&bytes[..], &rows.number(1), &at_hl].concat();
    let (variables, word) = (rows.variables("[@]", 1, is_fixed), rows.number(2));
    let stacked = rows.variables("@", 1, is_stacked);

    rows.copy("ld {o},{0}", &bytes, &any);
    rows.copy("ld {o},{0}", &a, &[at_others, variables.clone()].concat());
    rows.copy("ld {o},{0}", &variables, &a);
    rows.copy("ld {o},{0}", &pairs, &word);

    rows.update("{m} a,{1}", "add,adc,sbc", [&a, &any]);
    rows.update("{m} {1}", "sub,and,or,xor", [&a, &any]);
    rows.update("{m} a,a", "add,adc", [&a, &[]]);
    rows.update("{m}", "rlca,rrca,rla,rra,cpl,or a", [&a, &[]]);
    rows.update("{m} {0}", "inc,dec,sla,srl,rl,rr,rlc,rrc", [&bytes, &[]]);
    rows.update("jr nc,{skip}\ninc {0}\n{skip}:", "", [&bytes, &[]]);
    rows.update("cp {1}\njr {m},{skip}\nld a,{1}\n{skip}:", "c,nc", [&a, &any]);
    rows.update("{again}:\nsub {1}\njr nc,{again}\nadd a,{1}", "", [&a, &any]);
    rows.update("add hl,{1}", "", [&hl, &others]);
    rows.update("inc {0}", "", [&pairs, &[]]);
    rows.update("add hl,hl", "", [&hl, &[]]);
    rows.set("sbc a,a", &a, &[]);
    rows.set("xor a", &a, &[]);
    rows.set("cp {1}", &[], &[&a, &any]);
    rows.set("or a", &[], &[]);
    rows.set("scf", &[], &[]);
    rows.set("cp a", &[], &[]);
    rows.set("ld {o},#0\ndec {o}", &bytes, &[]);

    if rows.cpu == Cpu::Z80 {
        let (words, indexes) = (rows.variables("[@]", 2, is_fixed), rows.registers("?ix ?iy"));
        rows.copy("ld {o},{0}", &pairs, &words);
        rows.copy("ld {o},{0}", &words, &pairs);
        rows.copy("push {0}\npop {o}", &pairs, &indexes);
        rows.copy("push {0}\npop {o}", &indexes, &pairs);
        rows.copy("ld hl,#{0}\nadd hl,sp\nld {o},[hl]", &bytes, &stacked);
        rows.special(Role::Copy, "ex de,hl", &[], &[]);
        // HL is the address of a byte that may be overwritten.
        let rest = rows.registers("e d c b");
        rows.set("ld [hl],{1}\nrld", &a, &[&a, &rest, &hl]);
    } else {
        let is_high = |variable: &Variable| is_fixed(variable) && variable.address >= 0xFF00;
        let high = rows.variables("[@]", 1, is_high);
        rows.copy("ldh {o},{0}", &a, &high);
        rows.copy("ldh {o},{0}", &high, &a);
        rows.copy("ld hl,sp+{0}\nld {o},[hl]", &bytes, &stacked);
        rows.update("swap {0}", "", [&bytes, &[]]);
    }

    let branches = ["jr nc", "jr c"];
    rows.checks("cp #@\n{m},outside", branches, &[&a]);
    rows.checks("cp #@<\nld a,{1}\nsbc a,#@>\n{m},outside", branches, &[&a, &bytes]);
    rows.special(Role::Unpack, UNPACK, &a, &[&a, &hl]);
    rows.stack(["push {0}", "pop {0}"], &pairs);
    rows.special(Role::Return, "ret", &[], &[]);
}

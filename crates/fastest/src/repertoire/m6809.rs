//! The 6809's instructions.

use super::rows::{Choice, Rows, is_in_page_0, is_past_page_0, is_stacked};
use super::{Mode, Offset, Role};

const UNPACK: &str = "next_run:\nsub{0} ,{1}++\nbcc next_run\nld{o} -1,{1}";

pub fn describe(rows: &mut Rows) {
    let [a, b, d, x] = ["a", "b", "d", "x"].map(|name| rows.registers(name));
    let (bytes, pointers) = ([&a[..], &b].concat(), rows.registers("x u ?y"));
    let words = [&d[..], &pointers].concat();
    let [byte_variables, word_variables] = [1, 2].map(|width| variables(rows, width));
    let [any_byte, any_word] = [(1, &byte_variables), (2, &word_variables)].map(|(width, held)| {
        let signed = Mode { is_signed: true, ..Mode::default() };
        let displaced = Mode { offset: Offset::Word, ..Mode::default() };
        let all = [
            held.clone(),
            rows.number(width),
            rows.memory(",{p}", width, [&pointers, &[]], Mode::default()),
            rows.memory("@,{p}", width, [&pointers, &[]], displaced),
            rows.memory("{i},{p}", width, [&pointers, &bytes], signed),
            rows.memory("d,{p}", width, [&pointers, &d], Mode::default()),
        ];
        all.concat()
    });

    rows.copy("ld{o} {0}", &bytes, &any_byte);
    rows.copy("ld{o} {0}", &words, &any_word);
    rows.copy("st{0} {o}", &byte_variables, &bytes);
    rows.copy("st{0} {o}", &word_variables, &words);
    rows.copy("tfr {0},{o}", &bytes, &bytes);
    rows.copy("tfr {0},{o}", &words, &words);
    rows.copy("lea{o} ,{0}", &pointers, &pointers);
    rows.special(Role::Copy, "exg a,b", &[], &[]);

    rows.update("{m}{0} {1}", "add,adc,sub,sbc,and,or,eor", [&bytes, &any_byte]);
    rows.update("{m}{0}", "lsl,lsr,rol,ror,inc,dec,neg,com,tst", [&bytes, &[]]);
    rows.update("{m}d {1}", "add,sub", [&d, &any_word]);
    for parts in [[&bytes[..], &any_byte], [&words[..], &any_word]] {
        rows.update("cmp{0} {1}\n{m} {skip}\nld{0} {1}\n{skip}:", "blo,bhs", parts);
    }
    rows.update("{again}:\nsub{0} {1}\nbcc {again}\nadd{0} {1}", "", [&bytes, &any_byte]);
    rows.update("abx", "", [&x, &b]);
    rows.set("lea{o} {1},{0}", &pointers, &[&pointers, &bytes]);
    rows.set("lea{o} d,{0}", &pointers, &[&pointers, &d]);
    rows.set("mul", &d, &[&a, &b]);
    rows.set("clr{o}", &bytes, &[]);
    rows.set("cmp{0} {1}", &[], &[&bytes, &any_byte]);
    rows.set("andcc #$FE", &[], &[]);
    rows.set("orcc #1", &[], &[]);
    rows.set("andcc #$F3", &[], &[]);
    rows.set("orcc #$0C", &[], &[]);

    rows.checks("cmp{0} #@\n{m} outside", ["bhs", "blo"], &[&bytes]);
    rows.checks("cmp{0} #@\n{m} outside", ["bhs", "blo"], &[&words]);
    rows.special(Role::Unpack, UNPACK, &bytes, &[&bytes, &pointers]);
    rows.stack(["pshs {0}", "puls {0}"], &[&bytes[..], &pointers].concat());
    rows.special(Role::Return, "rts", &[], &[]);
}

fn variables(rows: &mut Rows, width: u32) -> Choice {
    let direct = rows.variables("~@", width, is_in_page_0);
    let stacked = rows.variables("@,s", width, is_stacked);
    [direct, rows.variables("@", width, is_past_page_0), stacked].concat()
}

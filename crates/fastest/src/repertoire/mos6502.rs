//! The 6502's instructions.

use super::rows::{Rows, is_in_page_0, is_past_page_0, is_stacked};
use super::{Mode, Offset, Role};

/// The first run that ends past the offset holds the byte.
const UNPACK: &str = "ldy #0\nsec\nnext_run:\nsbc [{1}],y\nbcc in_run\niny\niny\nbne next_run\n\
                      inc {1}+1\nbcs next_run\nin_run:\niny\nlda [{1}],y";

pub fn describe(rows: &mut Rows) {
    let [a, x, y] = ["a", "x", "y"].map(|name| rows.registers(name));
    let bytes = [rows.variables("~@", 1, is_in_page_0), rows.variables("@", 1, is_past_page_0)];
    let (bytes, number) = (bytes.concat(), rows.number(1));
    let pointers = rows.variables("@", 2, is_in_page_0);
    let plain = Mode { minds_pages: true, ..Mode::default() };
    let table = Mode { offset: Offset::Word, ..plain };
    let [by_x, by_y] = [&x, &y].map(|index| rows.memory("@,{i}", 1, [&[], index], table));
    let pointed = rows.memory("[{p}],y", 1, [&pointers, &y], plain);
    let direct = [&bytes[..], &number].concat();
    let any = [&direct[..], &by_x, &by_y, &pointed].concat();
    let indexes = [&x[..], &y].concat();

    rows.copy("lda {0}", &a, &any);
    rows.copy("ldx {0}", &x, &[&direct[..], &by_y].concat());
    rows.copy("ldy {0}", &y, &[&direct[..], &by_x].concat());
    rows.copy("st{0} {o}", &bytes, &[&a[..], &indexes].concat());
    rows.copy("ta{o}", &indexes, &a);
    rows.copy("t{0}a", &a, &indexes);
    let stacked = rows.variables("$0100+@", 1, is_stacked);
    rows.copy("tsx\nld{o} {0},x", &[&a[..], &y].concat(), &stacked);

    rows.update("{m} {1}", "adc,sbc,and,ora", [&a, &any]);
    let skipping = Mode { skips_zeros: true, ..table };
    let past_zeros =
        rows.memory("{i} #{first}\nbcc {skip}\nora @,{i}", 1, [&[], &indexes], skipping);
    rows.update("cp{1}\n{skip}:", "", [&a, &past_zeros]);
    rows.join_last_two();
    rows.update("{m} {1}", "eor", [&a, &any]);
    rows.update("{m}", "asl,lsr,rol,ror", [&a, &[]]);
    rows.update("{m} {0}", "asl,lsr,rol,ror,inc,dec", [&bytes, &[]]);
    rows.update("{m}{0}", "in,de", [&indexes, &[]]);
    rows.update("bcc {skip}\ninc {0}\n{skip}:", "", [&bytes, &[]]);
    rows.update("cmp {1}\n{m} {skip}\nlda {1}\n{skip}:", "bcc,bcs", [&a, &direct]);
    rows.update("sec\n{again}:\nsbc {1}\nbcs {again}\nadc {1}", "", [&a, &direct]);
    rows.set("cmp {1}", &[], &[&a, &any]);
    rows.set("cp{0} {1}", &[], &[&indexes, &direct]);
    rows.set("clc", &[], &[]);
    rows.set("sec", &[], &[]);
    rows.set("ld{o} #0", &indexes, &[]);
    rows.set("ld{o} #$FF", &indexes, &[]);

    let branches = ["bcs", "bcc"];
    rows.checks("cmp #@\n{m} outside", branches, &[&a]);
    rows.checks("cp{0} #@\n{m} outside", branches, &[&indexes]);
    rows.checks("cmp #@<\nlda {1}\nsbc #@>\n{m} outside", branches, &[&a, &bytes]);
    rows.checks("cmp #@<\nt{1}a\nsbc #@>\n{m} outside", branches, &[&a, &indexes]);
    rows.checks("cp{0} #@<\nsbc #@>\n{m} outside", branches, &[&indexes, &a]);
    rows.special(Role::Fork, "cmp #@\n{fork}", &[], &[&a]);
    rows.special(Role::Fork, "cp{0} #@\n{fork}", &[], &[&indexes]);
    rows.special(Role::Jump, "jmp [{0}]", &[], &[&pointers]);
    rows.special(Role::Unpack, UNPACK, &a, &[&a, &pointers]);
    rows.special(Role::Return, "rts", &[], &[]);
}

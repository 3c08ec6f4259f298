//! `tile_get` and `tile_set` for every strategy but `add`, written for the level at hand.
//!
//! All instructions come from `fixtures/routines/strategies`. This only chooses and repeats them.

mod export;
mod steps;

use cpu::Cpu;
use scene::{Fault, Strategy};

use super::compose::{Recipe, block};
use super::{Listing, address, define, hex_lines};
use crate::job::{Addresses, Job};
pub use export::level_source;
use steps::{Multiplier, Reach, Sum};

/// Twice a row must fit in a signed byte for the shorter way to index a table.
const FEW_ROWS: u32 = 64;

struct Library {
    routines: &'static str,
    parts: &'static str,
    steps: &'static str,
    export: &'static str,
    /// In the order of [`Strategy::ALL`]. `add` has none.
    strategies: [&'static str; 6],
}

macro_rules! library {
    ($cpu:literal) => {
        Library {
            routines: library!($cpu, "routines"),
            parts: library!($cpu, "parts"),
            steps: library!($cpu, "steps"),
            export: library!($cpu, "export"),
            strategies: [
                "",
                library!($cpu, "multiply"),
                library!($cpu, "shift"),
                library!($cpu, "row-table"),
                library!($cpu, "packed"),
                library!($cpu, "overlay"),
            ],
        }
    };
    ($cpu:literal, $file:literal) => {
        include_str!(concat!(
            "../../../../../fixtures/routines/strategies/",
            $cpu,
            "/",
            $file,
            ".asm"
        ))
    };
}

fn library(cpu: Cpu) -> &'static Library {
    match cpu.linked() {
        Cpu::M6809 => &library!("6809"),
        Cpu::Mos6502 => &library!("6502"),
        Cpu::Z80 => &library!("z80"),
        Cpu::Sm83 => &library!("sm83"),
        Cpu::M68000 => &library!("68000"),
    }
}

/// Finds the parts that generated lines are made of.
struct Parts<'a> {
    texts: &'a [&'a str],
    /// Where comments start.
    comment_column: usize,
}

impl<'a> Parts<'a> {
    fn new(cpu: Cpu, texts: &'a [&'a str]) -> Parts<'a> {
        Parts { texts, comment_column: if cpu == Cpu::M68000 { 40 } else { 32 } }
    }

    /// A part's lines, with `n` for its placeholder and a comment on the first. None if there is no such part.
    fn step(&self, name: &str, n: &str, mut comment: &str) -> String {
        let mut text = String::new();
        let lines = block(self.texts, name).into_iter().flat_map(|(_, lines)| lines);
        for line in lines.take_while(|&line| line != ";}") {
            let start = text.len();
            match line.split_once("{n}") {
                Some((before, after)) => text.extend([before, n, after]),
                None => text.push_str(line),
            }
            if !comment.is_empty() {
                let gap = self.comment_column.saturating_sub(text.len() - start).max(1);
                text.extend([" ".repeat(gap).as_str(), "; ", std::mem::take(&mut comment)]);
            }
            text.push('\n');
        }
        text
    }

    /// 0 if there is no such step.
    fn cycles(&self, name: &str) -> u32 {
        block(self.texts, name).and_then(|(cycles, _)| cycles.parse().ok()).unwrap_or(0)
    }

    /// Lines of data, in hex.
    fn bytes(&self, bytes: &[u8]) -> String {
        hex_lines(bytes).map(|items| self.step("bytes", &items, "")).collect()
    }
}

/// Adds the strategy's routines to a listing. `omit` names the spans that the user supplies.
pub fn append(
    listing: Listing,
    job: &Job,
    strategy: Strategy,
    at: Addresses,
    omit: &[&str],
) -> Listing {
    let (library, level, bits) = (library(job.cpu), job.level, job.stored.arrangement.bits);
    let texts = [library.strategies[strategy as usize], library.parts, library.steps];
    let parts = Parts::new(job.cpu, &texts);
    let has = |fault| job.faults.contains(fault);
    let is_swapped = has(Fault::SwappedAxes) && strategy != Strategy::RowTable;
    let stride = if has(Fault::WrongStride) { job.broken_stride() } else { level.width };

    // A fault that lets one more column or row through does not also overflow the sum.
    let rows = u32::from(level.height) + u32::from(has(Fault::OffByOne));
    let columns =
        u32::from(level.width) + u32::from(has(Fault::OffByOne) || has(Fault::UncheckedColumn));
    let [row, column] = if is_swapped { [columns, rows] } else { [rows, columns] }
        .map(|count| count.saturating_sub(1));
    let multiplier = Multiplier { parts: &parts, reach: Reach { row, column } };

    let per_byte = u32::from(8 / bits);
    let (mask, slot_bits) = (u8::MAX >> (8 - bits), per_byte.trailing_zeros());
    let mut generated = String::new();
    if strategy == Strategy::RowTable {
        for (name, entry) in [("rows", "row"), ("high-rows", "high-row")] {
            let lines: String =
                (0..rows).map(|row| parts.step(entry, &row.to_string(), "")).collect();
            define(&mut generated, name, &lines);
        }
    } else if strategy.is_generated() {
        let sums = [("row-offset", Sum::RowOffset), ("cell-number", Sum::CellNumber)];
        let named = sums.into_iter().find(|(name, _)| texts[0].contains(name));
        let (name, sum) = named.unwrap_or(("cell-offset", Sum::CellOffset));
        let (lines, high_byte) = multiplier.lines(stride.into(), sum);
        define(&mut generated, name, &lines);
        if let Some(lines) = high_byte {
            define(&mut generated, "high-byte", &lines);
        }
    }
    if strategy == Strategy::Packed {
        let halve = |done: u32| parts.step("halve", "", &format!("cell / {}", 2 << done));
        define(&mut generated, "to-byte", &(0..slot_bits).map(halve).collect::<String>());
        let masks: Vec<u8> = (1..=per_byte as u8).map(|cell| mask << (8 - cell * bits)).collect();
        define(&mut generated, "masks", &parts.bytes(&masks));
        let fills: Vec<u8> = (0..=mask).map(|tile| tile * (u8::MAX / mask)).collect();
        define(&mut generated, "fills", &parts.bytes(&fills));
    }

    let mut omit = omit.to_vec();
    omit.push(if rows <= FEW_ROWS { "many-rows" } else { "few-rows" });
    omit.extend(job.changes(0).filter(|changes| changes.has_short_keys).map(|_| "long-keys"));
    omit.extend_from_slice(match bits {
        1 => &["bits-2", "bits-4", "bits-2-4"],
        2 => &["bits-1", "bits-4"],
        _ => &["bits-1", "bits-2", "bits-1-2"],
    });
    // A fault that does not apply must not replace the spans that all strategies share.
    let faults = job.faults.iter().filter(|&fault| strategy.takes(fault)).collect();
    let [row, column] = if is_swapped { ["TM_COLUMN", "TM_ROW"] } else { ["TM_ROW", "TM_COLUMN"] };
    let values: &[(&str, &str)] = &[
        ("{row}", row),
        ("{column}", column),
        ("{stride}", &stride.to_string()),
        ("{width}", &level.width.to_string()),
        ("{height}", &level.height.to_string()),
        ("{map}", &address(at.map)),
        ("{changes}", &address(at.changes)),
        ("{per-byte}", &per_byte.to_string()),
        ("{slot-bits}", &slot_bits.to_string()),
        ("{mask}", &mask.to_string()),
        ("{fill}", &address((u8::MAX / mask).into())),
    ];
    let replacements = &[&generated, texts[0], texts[1]];
    Recipe { faults, replacements, omit: &omit, values }.append(listing, library.routines)
}

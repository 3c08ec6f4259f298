//! Rows of bytes or words in assembly source.

use scene::{CPUS, Error, Scene, quoted};

use super::{Program, Table, gbmb, plain_text, size_comment, size_in};
use crate::export::Writing;
use crate::import::{Reading, Refusal};

// Directives, without any leading `.` or `!`. The first two for words put the high byte first.
const WORDS: &[&str] = &["fdb", "dc.w", "word", "dw", "defw", "wo"];
const BYTES: &[&str] = &["fcb", "byte", "db", "dc.b", "defb", "byt", "by", "dfb"];

/// For each of the scene's CPUs, the dialect of its routines, and that dialect's word for bytes.
const WRITTEN: [(&str, &str); 5] =
    [("lwasm", "fcb"), ("acme", "!byte"), ("pasmo", "db"), ("rgbasm", "db"), ("vasm", "dc.b")];

const CELLS_PER_LINE: usize = 40;

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    let text = plain_text(bytes)?;
    let mut program = Program::new(&text, reading);
    for (name, value) in text.lines().filter_map(|line| definition(split_comment(line).0)) {
        if let Some(value) = number(&program, value) {
            program.constants.insert(name, value);
        }
    }
    let uses = |directives: &[&str]| {
        text.lines().any(|line| parts(split_comment(line).0, directives).1.is_some())
    };
    // Beside bytes, words are most often a table of addresses.
    let has_words = (reading.options.bits == Some(16) || !uses(BYTES)) && uses(WORDS);
    let word_order =
        has_words.then(|| reading.options.big_endian.unwrap_or_else(|| uses(&WORDS[..2])));
    let (mut size, mut interruption) = (None, None);
    for (line, text) in (1..).zip(text.lines()) {
        let (code, comment) = split_comment(text);
        size = size_in(comment).or(size);
        let (label, operands) = parts(code, if has_words { WORDS } else { BYTES });
        if let Some(label) = label {
            program.tables.push(Table { name: label.into(), ..Table::default() });
            interruption = None;
        }
        if let Some(operands) = operands {
            let table = program.table();
            (table.holds_words, table.word_order) = (has_words, word_order);
            table.size = size.take().or(table.size);
            // It may emit bytes, or repeat or skip the rows.
            if let Some((line, code)) = interruption.take().filter(|_| !table.rows.is_empty()) {
                let advice = "write each row as plain bytes";
                table.flaw.get_or_insert(format!(
                    "line {line}: {} is among the rows; {advice}",
                    quoted(code)
                ));
            }
            read_row(&mut program, line, operands)?;
        } else if !is_bare(code, label) && definition(code).is_none() {
            program.skipped.push(line);
            interruption = interruption.or(Some((line, code)));
        }
    }
    join_labelled_rows(&mut program.tables);
    program.into_scene("fcb 0,1,2 or .byte $00,$01,$02", reading)
}

fn is_bare(code: &str, label: Option<&str>) -> bool {
    code.trim_end_matches(':') == label.unwrap_or_default()
}

fn split_comment(line: &str) -> (&str, &str) {
    let line = line.trim_ascii();
    if let Some(comment) = line.strip_prefix('*').filter(|rest| !rest.trim_ascii().starts_with('='))
    {
        return ("", comment);
    }
    let (code, comment) = line.split_once(';').unwrap_or((line, ""));
    let (code, comment) = code.split_once("//").unwrap_or((code, comment));
    (code.trim_ascii(), comment)
}

fn first_word(code: &str) -> (&str, &str) {
    let end = code.bytes().position(|byte| b" \t:$%=".contains(&byte)).unwrap_or(code.len());
    (&code[..end], code[end..].trim_ascii_start())
}

/// `NAME = VALUE` or `NAME equ VALUE`, with or without the `DEF` of RGBDS.
fn definition(code: &str) -> Option<(&str, &str)> {
    let (first, rest) = first_word(code);
    let is_keyword = first.eq_ignore_ascii_case("def");
    is_keyword.then(|| assignment(rest)).flatten().or_else(|| assignment(code))
}

fn assignment(code: &str) -> Option<(&str, &str)> {
    let (name, rest) = first_word(code);
    let rest = rest.trim_start_matches([':', ' ', '\t']);
    let (word, value) = first_word(rest);
    let equated = word.trim_start_matches('.').eq_ignore_ascii_case("equ").then_some(value);
    Some((name, rest.strip_prefix('=').or(equated)?.trim_ascii()))
}

/// A line's label, and its operands if it is a row of one of the directives.
fn parts<'a>(code: &'a str, directives: &[&str]) -> (Option<&'a str>, Option<&'a str>) {
    let is_directive = |word: &str| {
        directives
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word.trim_start_matches(['.', '!'])))
    };
    let (first, rest) = first_word(code);
    if is_directive(first) && !rest.starts_with(':') {
        return (None, Some(rest));
    }
    let (second, operands) = first_word(rest.trim_start_matches([':', ' ', '\t']));
    let is_name = first.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    let is_label = is_directive(second) || rest.starts_with(':') || rest.is_empty() && is_name;
    let label = (is_label && definition(code).is_none()).then_some(first);
    (label, is_directive(second).then_some(operands))
}

fn read_row(program: &mut Program, line: usize, operands: &str) -> Result<(), Refusal> {
    program.start_row(line);
    let limit = if program.table().holds_words { 0x1_0000 } else { 0x100 };
    // WLA-DX needs no commas.
    let is_number = |word: &str| word.starts_with(['$', '%']) && number(program, word).is_some();
    let is_spaced = operands.split_ascii_whitespace().all(is_number);
    let separators: &[char] = if is_spaced { &[' ', '\t'] } else { &[','] };
    let cells = operands.trim_end_matches(',').split(separators);
    for operand in cells.filter(|cell| !is_spaced || operands.is_empty() || !cell.is_empty()) {
        // Motorola's syntax has a comment after the operands, with no mark.
        let operand = operand.trim_ascii();
        let (value, comment) = match operand.split_once([' ', '\t']) {
            Some((value, rest)) if is_prose(rest.trim_ascii(), program) => (value, true),
            _ => (operand, false),
        };
        let cell = number(program, value).filter(|number| (-limit / 2..limit).contains(number));
        program.push(line, operand, cell.map(|cell| cell & (limit - 1)))?;
        if comment {
            break;
        }
    }
    Ok(())
}

fn is_prose(text: &str, program: &Program) -> bool {
    let word = text.split([' ', '\t']).next().unwrap_or_default();
    let is_operator = ["and", "or", "xor", "mod", "shl", "shr", "dup"]
        .iter()
        .any(|o| o.eq_ignore_ascii_case(word));
    word.len() > 1
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !is_operator
        && number(program, word).is_none()
}

/// Also Intel's `1Fh`, and the `&1F` of Acorn and Amstrad.
fn number(program: &Program, text: &str) -> Option<i64> {
    program.number(text).or_else(|| {
        let suffixed =
            text.strip_suffix(['h', 'H']).filter(|_| text.as_bytes()[0].is_ascii_digit());
        i64::from_str_radix(suffixed.or(text.strip_prefix('&'))?, 16).ok()
    })
}

/// Where each row has a label of its own, they are one table.
fn join_labelled_rows(tables: &mut Vec<Table>) {
    tables.retain(|table| !table.rows.is_empty());
    if tables.iter().all(|table| table.rows.len() == 1 && gbmb::map_name(&table.name) == table.name)
    {
        tables.dedup_by(|next, joined| {
            joined.append(next);
            true
        });
    }
}

pub fn write(writing: &mut Writing) -> Result<Vec<u8>, Refusal> {
    let cpu = writing.options.cpu.as_deref().unwrap_or(CPUS[0]);
    let index = CPUS.iter().position(|known| known.eq_ignore_ascii_case(cpu));
    let (dialect, directive) =
        WRITTEN[index.ok_or_else(|| Error::unknown("--cpu", "CPU", cpu, &CPUS))?];
    let run = writing.run()?.of_bytes()?;
    let numbers = &run.numbers;
    let advice = if directive == "!byte" { " For 64tass, change !byte to .byte." } else { "" };
    let size = size_comment(&run, &writing.scene.level);
    let mut text = format!("; A level, in {dialect} syntax.{advice}\n; {size}\nlevel:\n");
    for line in numbers.cells.chunks(numbers.width).flat_map(|row| row.chunks(CELLS_PER_LINE)) {
        let bytes: Vec<String> = line.iter().map(|byte| format!("${byte:02X}")).collect();
        text += &format!("        {directive} {}\n", bytes.join(","));
    }
    Ok(text.into())
}

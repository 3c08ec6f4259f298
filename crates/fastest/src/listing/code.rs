//! A routine's instructions as text, with the arms of a fork written out.

use super::names::{Names, ORIGIN};
use super::{Block, Routine, Text, comments};
use crate::graph::{Action, Anchor, Base, Graph, Special, Tag, Value};
use crate::repertoire::{Offset, Role};
use crate::schedule::{Line, ending};

struct Writer<'a> {
    graph: &'a Graph,
    names: &'a Names,
    block: Block,
    skips: usize,
}

fn special<'a>(graph: &'a Graph, line: &Line) -> Option<&'a Special> {
    match &graph.steps[line.step? as usize].action {
        Action::Special(special) => Some(special),
        _ => None,
    }
}

/// At address 0.
pub fn write(graph: &Graph, names: &Names, routine: &Routine) -> Block {
    let mut out =
        Writer { graph, names, block: Block { at: 0, size: 0, texts: Vec::new() }, skips: 0 };
    let lines = &routine.main.lines;
    let notes = comments::of_lines(graph, names, lines);
    let fork = lines
        .iter()
        .enumerate()
        .find_map(|(at, line)| Some((at, special(graph, line).filter(|it| it.arms > 1)?)));
    let shared = fork.map_or(lines.len(), |(at, _)| at + 1);
    let other_half = ["first_half", "second_half"][routine.taken];
    out.label(&names.entry);
    for (at, line) in routine.saves.iter().enumerate() {
        out.line(line, 0, if at == 0 { "your routine keeps this" } else { "" }, "");
    }
    for (line, note) in lines.iter().zip(&notes).take(shared) {
        out.line(line, 0, note, &[["bcc ", "bcs "][routine.taken], other_half].concat());
    }
    let arms = match fork {
        Some((_, Special { role: Role::Fork, .. })) => {
            vec![(1 - routine.taken, None), (routine.taken, Some(other_half.into()))]
        }
        Some((_, jump)) => (0..jump.arms).map(|arm| (arm, Some(names.stub(arm)))).collect(),
        None => vec![(0, None)],
    };
    let has_checks = lines
        .iter()
        .filter_map(|line| special(graph, line))
        .any(|it| matches!(it.role, Role::Check { .. }));
    let (last, end) = (arms.len() - 1, Line { form: ending(&graph.repertoire), ..Line::default() });
    let leave = |out: &mut Writer| {
        routine.restores.iter().chain([&end]).for_each(|line| out.line(line, 0, "", ""))
    };
    for (turn, (arm, label)) in arms.into_iter().enumerate() {
        label.inspect(|label| out.label(label));
        for (line, note) in lines.iter().zip(&notes).skip(shared) {
            out.line(line, arm, if turn == 0 { note } else { "" }, "");
        }
        if turn == last && has_checks && routine.refusal.lines.is_empty() {
            out.label("outside");
        }
        leave(&mut out);
    }
    if has_checks && !routine.refusal.lines.is_empty() {
        out.label("outside");
        for (at, line) in routine.refusal.lines.iter().enumerate() {
            out.line(line, 0, if at == 0 { "there is no such cell" } else { "" }, "");
        }
        leave(&mut out);
    }
    out.block
}

impl Writer<'_> {
    fn label(&mut self, label: &str) {
        self.block.texts.push(Text::Line([label, ":"].concat(), String::new()));
    }

    fn line(&mut self, line: &Line, arm: usize, note: &str, branch: &str) {
        let (graph, names) = (self.graph, self.names);
        let form = &graph.repertoire.forms[line.form];
        let mut text = graph.repertoire.text(form, &|variable| variable.name.clone());
        if let Some(Special { limit, .. }) = special(graph, line) {
            text = text
                .replace("@<", &(limit & 0xFF).to_string())
                .replace("@>", &(limit >> 8).to_string());
            text = text.replace('@', &limit.to_string()).replace("{fork}", branch);
        }
        if let Some(Action::Fetch(fetch)) =
            line.fetch.map(|step| &graph.steps[step as usize].action)
        {
            let offset =
                fetch.offsets.get(arm).or(fetch.offsets.first()).copied().unwrap_or(Base::ZERO);
            let first = fetch.table.and_then(|table| graph.tables.all[table].entries.keys().next());
            text = text.replace("{first}", &first.unwrap_or(&0).to_string());
            let address = names.base(graph, offset);
            // vasm takes a plain number before (pc) for the distance, so this is written from a label.
            let is_near_map = fetch.mode.offset == Offset::Near && fetch.table.is_none();
            text = text.replace(
                '@',
                &if is_near_map { format!("{}+{address}-{ORIGIN}", names.entry) } else { address },
            );
        }
        for label in
            ["skip", "again"].into_iter().filter(|it| form.template.contains(&format!("{{{it}}}")))
        {
            self.skips += 1;
            let number = if self.skips > 1 { self.skips.to_string() } else { String::new() };
            text = text.replace(&format!("{{{label}}}"), &[label, &number].concat());
        }
        let is_table =
            |&value: &Value| matches!(graph.values.tag(value), Tag::Address(Anchor::Home(_), _));
        if text.starts_with("lea @,") {
            // Assemblers differ on whether to shorten an address that has no size.
            let is_short = graph.values.constants(&line.number) < Some(0x8000);
            let sized = if is_short { "(@).w" } else { "(@).l" };
            text =
                text.replace('@', if line.number.iter().any(is_table) { "@(pc)" } else { sized });
        }
        let is_mask = matches!(form.mnemonic, "and" | "or" | "ora" | "eor" | "xor");
        text = text.replace('@', &names.constant(graph, &line.number, is_mask));
        let noted = text
            .lines()
            .enumerate()
            .filter(|(_, part)| !part.ends_with(':'))
            .last()
            .map_or(0, |it| it.0);
        for (at, part) in text.lines().enumerate() {
            self.block.texts.push(Text::Line(
                part.into(),
                if at == noted { note.into() } else { String::new() },
            ));
        }
        self.block.size += form.code.len() as u32;
    }
}

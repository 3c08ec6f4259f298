//! The words in which a CPU's module lists its instructions.

use cpu::Cpu;
use runner::Place;

use super::{
    CHECKS, Form, Mode, Operand, Operation, Repertoire, Role, Slot, Slots, Usage, Variable,
};

/// Operands, by their index.
pub type Choice = Vec<usize>;

pub struct Rows<'a> {
    pub cpu: Cpu,
    named: &'a [Place],
    all: Repertoire,
}

pub fn place_of(cpu: Cpu, name: &str) -> Option<Place> {
    Place::parse(cpu, name, &[], &|_| Err(String::new())).ok()
}

impl<'a> Rows<'a> {
    pub fn new(cpu: Cpu, variables: &[Variable], named: &'a [Place]) -> Rows<'a> {
        let sign = if matches!(cpu, Cpu::Z80 | Cpu::Sm83) { "flag.S" } else { "flag.N" };
        let mut places = Vec::from(["flag.C", "flag.Z", sign].map(|name| place_of(cpu, name)));
        places.resize(CHECKS.end.into(), None);
        let slots = places.len() as Slot..;
        places.extend(variables.iter().map(|it| Some(Place::memory(cpu, it.address, 1))));
        let variables = variables.iter().cloned().zip(slots).collect();
        let (operands, forms, operations, loads) = Default::default();
        Rows {
            cpu,
            named,
            all: Repertoire { cpu, places, variables, operands, forms, operations, loads },
        }
    }

    pub fn finish(self) -> Repertoire {
        self.all
    }

    /// Names between spaces. One after `?` counts only if the convention uses it. A size, as in
    /// `d0.w`, is left out of the operand's text.
    pub fn registers(&mut self, names: &str) -> Choice {
        let mut choice = Choice::new();
        for name in names.split(' ') {
            let bare = name.trim_start_matches('?');
            let text = bare.split(['.', '[']).next().unwrap_or(bare);
            let is_named = |whole: Place| self.named.iter().any(|named| named.overlaps(&whole));
            let is_wanted = bare == name || place_of(self.cpu, text).is_some_and(is_named);
            if let Some(place) = place_of(self.cpu, bare).filter(|_| is_wanted) {
                choice.push(self.held(text, None, place));
            }
        }
        choice
    }

    /// Those that `accepts` takes, as operands of `width` bytes. `@` in the text stands for the name.
    pub fn variables(&mut self, text: &str, width: u32, accepts: fn(&Variable) -> bool) -> Choice {
        let mut choice = Choice::new();
        for index in 0..self.all.variables.len() {
            let first = self.all.variables[index].0.address;
            let has = |at| self.all.variables.iter().any(|(it, _)| it.address == at && accepts(it));
            let is_aligned = self.cpu != Cpu::M68000 || width == 1 || first.is_multiple_of(2);
            // A 6502 pointer at $FF would take its high byte from $00.
            let wraps = self.cpu == Cpu::Mos6502 && width > 1 && first & 0xFF == 0xFF;
            if (first..first + width).all(has) && is_aligned && !wraps {
                choice.push(self.held(text, Some(index), Place::memory(self.cpu, first, width)));
            }
        }
        choice
    }

    pub fn number(&mut self, width: u8) -> Choice {
        vec![self.add(Operand::Number { width, is_short: false })]
    }

    /// A number from -128 to 127.
    pub fn short_number(&mut self, width: u8) -> Choice {
        vec![self.add(Operand::Number { width, is_short: true })]
    }

    /// `{p}` and `{i}` in the text stand for each of the pointers and the indexes. An empty list is a
    /// part that the mode lacks.
    pub fn memory(&mut self, text: &str, width: u8, parts: [&[usize]; 2], mode: Mode) -> Choice {
        let [pointers, indexes] = parts.map(|part| {
            let named = part.iter().map(|&operand| match &self.all.operands[operand] {
                Operand::Held { variable: Some(_), slots, .. } => (String::from("?"), *slots),
                Operand::Held { text, slots, .. } => (text.clone(), *slots),
                _ => Default::default(),
            });
            Vec::from_iter(named.chain(part.is_empty().then(Default::default)))
        });
        let mut choice = Choice::new();
        for (pointer_text, pointer) in pointers {
            for &(ref index_text, index) in &indexes {
                let mode = Mode { pointer: pointer.len() as u8, index: index.len() as u8, ..mode };
                let text = text.replace("{p}", &pointer_text).replace("{i}", index_text);
                choice.push(self.add(Operand::Memory { text, width, mode, pointer, index }));
            }
        }
        choice
    }

    /// For each mnemonic: the target becomes a function of itself, and of a source if there are any.
    pub fn update(&mut self, template: &'static str, each: &'static str, parts: [&[usize]; 2]) {
        let [targets, sources] = parts;
        for mnemonic in each.split(',') {
            let inputs = if sources.is_empty() { &parts[..1] } else { &[targets, sources] };
            self.operation(Role::Compute, [template, mnemonic], &|inputs| vec![inputs[0]], inputs);
        }
    }

    /// As [`Rows::update`], where the result fills the whole register that the target is a part of.
    pub fn widen(
        &mut self,
        template: &'static str,
        [parts, wholes]: [&[usize]; 2],
        sources: &[usize],
    ) {
        let whole = |inputs: &[usize]| {
            let pairs = parts.iter().zip(wholes);
            pairs.filter(|(part, _)| **part == inputs[0]).map(|(_, whole)| *whole).collect()
        };
        self.operation(Role::Compute, [template, ""], &whole, &[parts, sources]);
    }

    /// The target becomes a function of the inputs alone. With no targets, only flags change.
    pub fn set(&mut self, template: &'static str, targets: &[usize], inputs: &[&[usize]]) {
        self.special(Role::Compute, template, targets, inputs);
    }

    pub fn copy(&mut self, template: &'static str, targets: &[usize], sources: &[usize]) {
        if !targets.is_empty() {
            self.special(Role::Copy, template, targets, &[sources]);
        }
    }

    pub fn special(
        &mut self,
        role: Role,
        template: &'static str,
        targets: &[usize],
        inputs: &[&[usize]],
    ) {
        self.operation(role, [template, ""], &|_| targets.into(), inputs);
    }

    pub fn stack(&mut self, [save, restore]: [&'static str; 2], registers: &[usize]) {
        self.special(Role::Save, save, &[], &[registers]);
        self.special(Role::Restore, restore, &[], &[registers]);
    }

    /// Both kinds of edge check. `{m}` is the branch: for an upper limit, and then for a lower one.
    pub fn checks(
        &mut self,
        template: &'static str,
        branches: [&'static str; 2],
        inputs: &[&[usize]],
    ) {
        for (branch, is_upper) in branches.into_iter().zip([true, false]) {
            self.operation(Role::Check { is_upper }, [template, branch], &|_| Vec::new(), inputs);
        }
    }

    /// Says that the last operation's forms are more forms of the one before.
    pub fn join_last_two(&mut self) {
        if let (Some(last), Some(before)) =
            (self.all.operations.pop(), self.all.operations.last_mut())
        {
            before.forms.end = last.forms.end;
        }
    }

    fn operation(
        &mut self,
        role: Role,
        [template, mnemonic]: [&'static str; 2],
        targets: &dyn Fn(&[usize]) -> Choice,
        inputs: &[&[usize]],
    ) {
        let first = self.all.forms.len();
        let mut combinations = vec![tinyvec::ArrayVec::new()];
        for choice in inputs {
            let longer = combinations.iter().flat_map(|earlier| {
                let is_new = |next: &&usize| !earlier.iter().any(|&it| self.overlap(it, **next));
                let with = |&next| earlier.iter().copied().chain([next]).collect();
                choice.iter().filter(is_new).map(with)
            });
            combinations = longer.collect();
        }
        for inputs in combinations {
            let targets = targets(&inputs);
            for output in
                targets.iter().copied().map(Some).chain(targets.is_empty().then_some(None))
            {
                let is_idle = role == Role::Copy && output == inputs.first().copied();
                if !is_idle && output.is_none_or(|output| self.is_writable(output)) {
                    let (cycles, code, writes, copies, sets) = Default::default();
                    let form = Form {
                        template,
                        mnemonic,
                        output,
                        inputs,
                        cycles,
                        code,
                        writes,
                        copies,
                        sets,
                    };
                    self.all.forms.push(form);
                }
            }
        }
        let forms = first..self.all.forms.len();
        let is_held = |&operand: &usize| matches!(self.all.operands[operand], Operand::Held { .. });
        let sample = forms.clone().find(|&form| self.all.forms[form].inputs.iter().all(is_held));
        if !forms.is_empty() {
            let operation = Operation { role, forms, sample, reads_carry: false, passing_carry: 0 };
            self.all.operations.push(operation);
        }
    }

    fn overlap(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|operand| self.all.operands[operand].slots());
        one.iter().any(|slot| other.contains(slot))
    }

    fn is_writable(&self, operand: usize) -> bool {
        let mut usages =
            self.all.operands[operand].slots().into_iter().map(|it| self.all.variable(it));
        usages.all(|it| it.is_none_or(|it| matches!(it.usage, Usage::Result | Usage::Scratch)))
    }

    fn held(&mut self, text: &str, variable: Option<usize>, place: Place) -> usize {
        let mut slots = Slots::new();
        for byte in (0..place.bits() / 8).map(|number| place.byte(number)) {
            let places = &mut self.all.places;
            let known = places.iter().position(|it| it.is_some_and(|it| it.overlaps(&byte)));
            slots.push(known.unwrap_or(places.len()) as Slot);
            places.extend(known.is_none().then_some(Some(byte)));
        }
        self.add(Operand::Held { text: text.into(), variable, slots, place })
    }

    fn add(&mut self, operand: Operand) -> usize {
        self.all.operands.push(operand);
        self.all.operands.len() - 1
    }
}

pub fn is_stacked(variable: &Variable) -> bool {
    variable.usage == Usage::Stacked
}

pub fn is_fixed(variable: &Variable) -> bool {
    !is_stacked(variable)
}

pub fn is_in_page_0(variable: &Variable) -> bool {
    is_fixed(variable) && variable.address < 0x100
}

pub fn is_past_page_0(variable: &Variable) -> bool {
    is_fixed(variable) && variable.address >= 0x100
}

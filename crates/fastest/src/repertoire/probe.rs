//! Runs single forms on the real core, to learn what they do.

use cpu::{Bus, Cpu, Region};
use machine::Computer;
use runner::{Place, noise};

use super::{CARRY, FLAGS, Form, Offset, Operand, Repertoire, Role, Slot, Usage, Variable};
use crate::listing::Syntax;

/// Each form is run from this many states, with all flags clear and with all flags set.
const TRIALS: u32 = 3;
/// A form with a loop is stopped after this many instructions.
const MOST_STEPS: u32 = 256;
const BLOCK: u32 = 0x4000;
/// In the block that holds the forms, the bytes that they may read and write, and the stack.
const DATA: u32 = 0x3E00;
const STACK: u32 = 0x3F80;

pub struct Probe {
    computer: Computer,
    flag_register: usize,
    /// The bit of each flag in that register, or 0.
    flag_bits: [u32; FLAGS],
    block: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub output: u32,
    pub flags: [u8; FLAGS],
    pub cycles: u32,
}

impl Probe {
    /// Fills in what running each form shows. `avoided` is an address that forms will be given to write to.
    pub async fn study(repertoire: &mut Repertoire, avoided: u32) -> Result<Probe, String> {
        let mut probe = Probe::new(repertoire, avoided);
        probe.load(repertoire)?;
        for operation in 0..repertoire.operations.len() {
            if operation % 16 == 0 {
                pace::pause().await;
            }
            let role = repertoire.operations[operation].role;
            for form in repertoire.operations[operation].forms.clone() {
                repertoire.forms[form] = probe.watch(repertoire, form, role);
                let Form { sets, copies, .. } = &repertoire.forms[form];
                let is_load = !sets.is_empty() || role == Role::Copy && copies.is_empty();
                repertoire.loads.extend(is_load.then_some(form));
            }
            let Some(form) = repertoire.operations[operation].sample else { continue };
            let run =
                |probe: &mut Probe, inputs, carry| probe.run(repertoire, form, inputs, carry, 0);
            let inputs = [0x37, 0x5A, probe.block + DATA];
            let [clear, set] = [0, 1].map(|carry| run(&mut probe, inputs, carry));
            let passing = if role == (Role::Check { is_upper: true }) { 0 } else { 0x7F7F };
            let passing_carry = run(&mut probe, [passing; 3], 0).flags[usize::from(CARRY)];
            let operation = &mut repertoire.operations[operation];
            (operation.reads_carry, operation.passing_carry) =
                (clear.output != set.output, passing_carry);
        }
        Ok(probe)
    }

    /// `junk` is for the flags other than the carry.
    #[inline]
    pub fn run(
        &mut self,
        all: &Repertoire,
        form: usize,
        inputs: [u32; 3],
        carry: u8,
        junk: u32,
    ) -> Outcome {
        let form = &all.forms[form];
        for (&operand, value) in form.inputs.iter().zip(inputs) {
            if let Operand::Held { place, .. } = &all.operands[operand] {
                place.put(&mut self.computer, value);
            }
        }
        self.set_flags(junk << 1 | u32::from(carry));
        let cycles = self.execute(form);
        let output = match form.output.map(|output| &all.operands[output]) {
            Some(Operand::Held { place, .. }) => place.get(&self.computer),
            _ => 0,
        };
        let flags = self.computer.core.register(self.flag_register);
        Outcome { output, flags: self.flag_bits.map(|bit| (flags & bit != 0).into()), cycles }
    }

    fn new(repertoire: &Repertoire, avoided: u32) -> Probe {
        let mut computer = Computer { core: repertoire.cpu.core(), bus: Bus::with_ram(0x1_0000) };
        computer.bus.fill(0..0x1_0000, &[0x55; 256]);
        let addresses = repertoire.variables.iter().map(|(variable, _)| variable.address);
        let addresses: Vec<u32> = addresses.chain([avoided]).collect();
        for &address in addresses.iter().filter(|&&address| address > 0xFFFF) {
            computer.bus.map(address..address + 1, Region::Ram);
        }
        let is_free =
            |&block: &u32| !addresses.iter().any(|at| (block..block + BLOCK).contains(at));
        let far = (repertoire.cpu == Cpu::M68000).then_some(0x7F_0000);
        let block = far.into_iter().chain([0x8000, 0x4000, 0xC000]).find(is_free).unwrap_or(0x8000);
        if block > 0xFFFF {
            computer.bus.map(block..block + 0x1_0000, Region::Ram);
        }
        let is_flags = |register: &cpu::Register| matches!(register.role, cpu::Role::Flags(_));
        let flag_register = computer.core.registers().iter().position(is_flags).unwrap_or(0);
        let flag_bits = std::array::from_fn(|flag| {
            let mut scratch = computer.core.clone();
            scratch.set_register(flag_register, 0);
            let mut scratch = Computer { core: scratch, bus: Bus::default() };
            let before = scratch.core.register(flag_register);
            repertoire.places[flag].iter().for_each(|place| place.put(&mut scratch, 1));
            scratch.core.register(flag_register) ^ before
        });
        Probe { computer, flag_register, flag_bits, block }
    }

    /// Assembles every form, each under a label of its own.
    fn load(&mut self, repertoire: &mut Repertoire) -> Result<(), String> {
        let (syntax, mut source) = (Syntax::usual(repertoire.cpu), String::new());
        let address = |variable: &Variable| match variable.usage {
            Usage::Stacked => variable.name.clone(),
            _ => variable.address.to_string(),
        };
        for (index, form) in repertoire.forms.iter().enumerate() {
            let label = format!("form{index}");
            let stand_in = form.inputs.iter().find_map(|&input| match repertoire.operands[input] {
                Operand::Memory { mode, .. } if mode.offset == Offset::Near => Some(label.as_str()),
                Operand::Memory { .. } => Some("$1234"),
                Operand::Number { width: 4, is_short: false } => Some("$123456"),
                Operand::Number { width: 2, .. } => Some("$1000"),
                _ => None,
            });
            let mut text = repertoire.text(form, &address).replace("@<", "@").replace("@>", "@");
            text = text.replace('@', stand_in.unwrap_or("$12")).replace("{first}", "0");
            text = text.replace("{fork}", "bcs outside");
            let is_leaving = text.contains("outside");
            text += &format!("\n{label}_end:{}", if is_leaving { "\nnop\noutside:" } else { "" });
            for local in ["{skip}", "{again}", "outside", "next_run", "in_run"] {
                text = text.replace(local, &format!("{label}_{}", local.trim_matches(['{', '}'])));
            }
            source += &format!("{label}:\n");
            text.lines().for_each(|line| source += &(syntax.line(line, "") + "\n"));
        }
        let program = asm::assemble(&source, &asm::Options::lenient(repertoire.cpu, self.block));
        let program = program.map_err(|errors| {
            let line = errors.first().and_then(|error| source.lines().nth(error.line as usize - 1));
            format!(
                "The search cannot use these places, as in \"{}\".",
                line.unwrap_or("").trim_ascii()
            )
        })?;
        self.computer.bus.load(program.origin, &program.bytes);
        for (name, address) in program.symbols() {
            let (number, suffix) = name[4..].split_once('_').unwrap_or((&name[4..], "start"));
            match (number.parse().ok().map(|index: usize| &mut repertoire.forms[index]), suffix) {
                (Some(form), "start") => form.code.start = address,
                (Some(form), "end") => form.code.end = address,
                _ => {}
            }
        }
        Ok(())
    }

    /// The form, with its cycles and with what it changes and copies.
    fn watch(&mut self, all: &Repertoire, index: usize, role: Role) -> Form {
        let mut form = all.forms[index].clone();
        let slots =
            || (0..).zip(&all.places).filter_map(|(slot, place)| Some((slot, place.as_ref()?)));
        // For each slot, a bit for each slot that it has always come to equal.
        let mut origins = vec![u64::MAX; all.places.len()];
        let mut afters = vec![Vec::new(); all.places.len()];
        let (mut before, mut times) = (vec![0; all.places.len()], Vec::new());
        for trial in 0..2 * TRIALS {
            for (slot, place) in slots() {
                // A flag that follows a register shows that only at the extremes.
                let extreme = [0, 0xFF].get(trial as usize).filter(|_| form.inputs.is_empty());
                let random = noise((trial / 2) << 8 | u32::from(slot)) >> 8;
                place.put(&mut self.computer, extreme.copied().unwrap_or(random));
            }
            self.aim(all, &form, role, trial);
            self.set_flags(if trial % 2 == 0 { 0 } else { u32::MAX });
            slots().for_each(|(slot, place)| before[usize::from(slot)] = place.get(&self.computer));
            times.push(self.execute(&form));
            for (slot, place) in slots() {
                let now = place.get(&self.computer);
                form.writes |= u64::from(now != before[usize::from(slot)]) << slot;
                afters[usize::from(slot)].extend(form.inputs.is_empty().then_some(now));
                if role == Role::Copy && form.inputs.is_empty() {
                    let equal = slots().filter(|(other, _)| before[usize::from(*other)] == now);
                    origins[usize::from(slot)] &=
                        equal.fold(0, |bits, (other, _)| bits | 1 << other);
                }
            }
        }
        let output = form.output.map(|output| all.operands[output].slots()).unwrap_or_default();
        let moved =
            if role == Role::Unpack { all.operands[form.inputs[1]].slots() } else { output };
        output.into_iter().chain(moved).for_each(|slot| form.writes |= 1 << slot);
        // A check that passes takes no branch, and what an operand's value adds is counted apart.
        let is_steady = role == Role::Compute && !form.template.contains("{skip}");
        let is_least = is_steady || matches!(role, Role::Check { .. } | Role::Fork | Role::Copy);
        form.cycles =
            if is_least { times.iter().min() } else { times.iter().max() }.map_or(0, |it| *it);
        for (slot, _) in
            slots().filter(|(slot, _)| form.inputs.is_empty() && form.writes >> slot & 1 == 1)
        {
            let (origin, after) =
                (origins[usize::from(slot)] >> FLAGS << FLAGS, &afters[usize::from(slot)]);
            match role {
                Role::Copy if origin != 0 => {
                    form.copies.push((slot, origin.trailing_zeros() as Slot))
                }
                Role::Compute if after.iter().all(|&it| it == after[0]) => {
                    form.sets.push((slot, after[0] as u8))
                }
                _ => {}
            }
        }
        let source =
            form.inputs.first().map(|&input| all.operands[input].slots()).unwrap_or_default();
        if role == Role::Copy && !source.is_empty() {
            form.copies = output.into_iter().zip(source).collect();
        }
        form
    }

    /// Points a form's addresses at harmless memory, and has some trials pass a check.
    fn aim(&mut self, all: &Repertoire, form: &Form, role: Role, trial: u32) {
        let mut fill = |slots: &[Slot], value: u32| {
            for (&slot, byte) in slots.iter().zip(value.to_le_bytes()) {
                let place: Option<Place> = all.places[usize::from(slot)];
                place.iter().for_each(|place| place.put(&mut self.computer, byte.into()));
            }
        };
        for (position, &input) in form.inputs.iter().enumerate() {
            match &all.operands[input] {
                Operand::Memory { pointer, index, .. } => {
                    fill(pointer, self.block + DATA);
                    fill(index, 2 + 2 * trial);
                }
                Operand::Held { slots, .. } => match role {
                    Role::Check { .. } if trial < 4 => {
                        fill(slots, [0, 0x7F7F_7F7F][trial as usize / 2])
                    }
                    _ if position == 2 || role == Role::Unpack && position == 1 => {
                        fill(slots, self.block + DATA);
                    }
                    // These make a shift by a register, and a product, take their least time.
                    Role::Compute if all.cpu == Cpu::M68000 && position == 1 && trial == 0 => {
                        fill(slots, 0)
                    }
                    _ => {}
                },
                Operand::Number { .. } => {}
            }
        }
    }

    /// Bit 0 is the carry, and so on by slot.
    #[inline]
    fn set_flags(&mut self, bits: u32) {
        let mut flags = self.computer.core.register(self.flag_register);
        for (flag, bit) in self.flag_bits.into_iter().enumerate() {
            flags = if bits >> flag & 1 == 1 { flags | bit } else { flags & !bit };
        }
        self.computer.core.set_register(self.flag_register, flags);
    }

    #[inline]
    fn execute(&mut self, form: &Form) -> u32 {
        let Computer { core, bus } = &mut self.computer;
        core.set_sp(self.block + STACK);
        core.set_pc(form.code.start);
        let mut cycles = 0;
        for _ in 0..MOST_STEPS {
            cycles += core.run(bus, 1).cycles;
            if !form.code.contains(&core.pc()) {
                break;
            }
        }
        cycles
    }
}

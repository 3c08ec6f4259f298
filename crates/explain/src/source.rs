//! Assembles a pasted source, with values for the names that it leaves undefined.

use asm::{Lack, Program, Usage};
use cpu::Cpu;
use program::{Problem, Specimen, assemble_alone, find_machine};
use runner::Source;
use scene::{Convention, Scene};

use crate::{Assumption, Meaning, names};
use pace::pause;

/// A name that decides what is assembled may bring more names to light.
const ROUNDS: usize = 6;
/// As many as a convention can define.
const MOST_NAMES: usize = 240;
/// Where tables and maps go, which is clear of `MAP` and of code with no origin.
const TABLES: std::ops::Range<u32> = 0x6000..0xE000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A map, a table or a routine.
    Area,
    /// An area whose address the source takes.
    Fixed,
    Variable,
    /// A variable that a short address must reach, or a field's offset.
    Near,
    Constant(u32),
}

pub struct Loaded {
    pub program: Program,
    pub specimen: Specimen,
    pub text: String,
    pub assumed: Vec<Assumption>,
    /// The labels of files that are missing, and so may be the map's.
    maps: Vec<String>,
    scene: Scene,
}

fn constant(name: &str, scene: &Scene, size: Option<[usize; 2]>) -> Option<u32> {
    let size = size.map_or([32, 24], |it| it.map(|side| side as u32));
    let is_tile = names::has(name, &["tile", "cell", "block"])
        && !names::has(name, &["map", "level", "room", "screen", "tiles"]);
    let pixels = scene.geometry.cell_size[0];
    match () {
        _ if names::has(name, &["shift", "log2", "bits"]) => {
            Some(if is_tile { pixels.ilog2() } else { size[0].ilog2() })
        }
        _ if is_tile && (names::has(name, &["size", "width", "height", "w", "h"])) => {
            Some(pixels.into())
        }
        _ if names::has(name, names::WIDTH) || name.to_ascii_lowercase().ends_with("mapw") => {
            Some(size[0])
        }
        _ if names::has(name, names::HEIGHT) => Some(size[1]),
        _ => None,
    }
}

/// What a name's spelling, and the lines that use it, suggest.
fn first_guess(
    name: &str,
    lines: &[&str],
    cpu: Cpu,
    scene: &Scene,
    size: Option<[usize; 2]>,
) -> Kind {
    let code = lines.iter().map(|line| names::split_comment(line).0);
    let uses: Vec<&str> = code.filter(|line| names::mentions(line, name)).collect();
    let has = |line: &str, starts: &[&str]| {
        names::words(line).take(2).any(|word| {
            starts.iter().any(|it| word.to_ascii_lowercase().starts_with(it)) && word != name
        })
    };
    let is_after = |line: &str, sign: &str| line.contains(&[sign, name].concat());
    if cpu == Cpu::M6809 && uses.iter().any(|line| is_after(line, "<") && !line.contains('#')) {
        return Kind::Near;
    }
    let is_address = |line: &&str| {
        has(line, &["lea", "pea"]) && cpu == Cpu::M68000 && !line.contains(&[name, "("].concat())
            || has(line, &["high", "low"])
            || is_after(line, "#<")
            || is_after(line, ">")
    };
    if uses.iter().any(is_address) {
        return Kind::Fixed;
    }
    let is_factor = |line: &&str| {
        has(line, &["mul", "div", "cmp", "cp"])
            && (is_after(line, "#")
                || matches!(cpu, Cpu::Z80 | Cpu::Sm83) && !line.contains(['(', '[']))
    };
    let side = size.map_or([32, 24], |it| it.map(|side| side as u32))
        [usize::from(name.ends_with(['H', 'Y']))];
    constant(name, scene, size)
        .or(uses.iter().any(is_factor).then_some(side))
        .map_or(Kind::Area, Kind::Constant)
}

/// Each name's value, clear of what the source itself has there.
fn values(kinds: &[(String, Kind)], cpu: Cpu, program: Option<&Program>) -> Vec<u32> {
    let mut free = machine::Ranges::default();
    free.add(0..0x1_0000);
    for program in program.iter() {
        program.segments().for_each(|(at, bytes)| free.remove(at..at + bytes.len() as u32));
        free.remove_all(&program.footprint.reserved);
        for mention in program
            .footprint
            .mentions
            .iter()
            .filter(|it| matches!(it.usage, Usage::Read | Usage::Written))
        {
            free.remove(mention.address..mention.address + 2);
        }
    }
    let areas = kinds.iter().filter(|it| matches!(it.1, Kind::Area | Kind::Fixed)).count() as u32;
    let spacing = 1 << (TABLES.len() as u32 / areas.max(1)).clamp(0x40, 0x2000).ilog2();
    let near = match cpu {
        Cpu::Sm83 => 0xFF90,
        Cpu::Mos6502 => 0x20,
        _ => 0x10,
    };
    let mut value = |kind| match kind {
        Kind::Constant(value) => Some(value),
        Kind::Area | Kind::Fixed => free.take_from(TABLES.start, spacing, spacing),
        Kind::Near => free.take_from(near, 2, if cpu == Cpu::M68000 { 4 } else { 2 }),
        Kind::Variable if cpu == Cpu::Mos6502 && kinds.len() < 40 => free.take_from(near, 4, 4),
        Kind::Variable => free.take_from(0x0600, 8, 8),
    };
    let mut values: Vec<u32> = kinds.iter().map(|it| value(it.1).unwrap_or(TABLES.start)).collect();
    // The two halves of a pointer must be side by side.
    let is_byte =
        |at: &usize| matches!(kinds[*at].1, Kind::Variable | Kind::Near) && !cpu.is_big_endian();
    for high in (0..kinds.len()).filter(is_byte) {
        let low = (0..kinds.len())
            .filter(is_byte)
            .find(|&low| names::is_high_half(&kinds[low].0, &kinds[high].0));
        values[high] = low.map_or(values[high], |low| values[low] + 1);
    }
    values
}

fn with_names(scene: &Scene, told: &Convention, kinds: &[(String, Kind)], values: &[u32]) -> Scene {
    let texts = kinds.iter().zip(values).map(|((name, kind), &value)| match kind {
        Kind::Constant(_) => (name.clone(), value.to_string()),
        _ => (name.clone(), Source::name_of(value)),
    });
    let define = told.define.iter().cloned().chain(texts).collect();
    Scene {
        conventions: vec![(None, Convention { define, ..Convention::default() })],
        ..scene.clone()
    }
}

pub fn append(scene: &mut Scene, cpu: Cpu, line: &str) {
    for source in scene.sources.iter_mut().filter(|it| it.cpu == cpu.id()) {
        source.text = [source.text.trim_ascii_end(), "\n", line, "\n"].concat();
    }
}

impl Loaded {
    pub async fn new(
        scene: &Scene,
        told: &Convention,
        size: Option<[usize; 2]>,
    ) -> Result<Loaded, Problem> {
        let machine = find_machine(&scene.machine)?;
        let text = scene.patched_source(machine.cpu.id())?.unwrap_or_default();
        let lines: Vec<&str> = text.lines().collect();
        let (mut kinds, mut maps) = (Vec::<(String, Kind)>::new(), Vec::<String>::new());
        let (mut first, mut round) = (None, 0);
        loop {
            let values = values(&kinds, machine.cpu, first.as_ref());
            let named = with_names(scene, told, &kinds, &values);
            let labels: Vec<&str> = maps.iter().map(String::as_str).collect();
            let program = assemble_alone(&named, &[], &labels)?;
            pause().await;
            let before = (kinds.clone(), maps.len());
            for ((name, kind), value) in kinds.iter_mut().zip(&values) {
                let mentions = || {
                    program
                        .footprint
                        .mentions
                        .iter()
                        .filter(|it| it.address.wrapping_sub(*value) < 2)
                };
                let is_used = |it: &&asm::Mention| matches!(it.usage, Usage::Read | Usage::Written);
                let is_at_fault = |error: &asm::Diagnostic| {
                    let line = lines.get(error.line as usize - 1).unwrap_or(&"");
                    error.lack.is_none() && names::mentions(line, name)
                };
                let is_immediate = |line: &&str| {
                    line.contains(&["#", name].concat())
                        || matches!(machine.cpu, Cpu::Z80 | Cpu::Sm83) && !line.contains(['(', '['])
                };
                let faulty = program
                    .skipped
                    .iter()
                    .find(|it| is_at_fault(it))
                    .and_then(|it| lines.get(it.line as usize - 1));
                let is_single = mentions().any(|it| is_used(&it))
                    && !mentions().filter(is_used).any(|it| it.is_indexed);
                *kind = match (*kind, faulty) {
                    (Kind::Area | Kind::Variable, Some(line)) if is_immediate(line) => {
                        Kind::Constant(1)
                    }
                    (Kind::Area | Kind::Fixed | Kind::Variable | Kind::Constant(_), Some(line))
                        if !is_immediate(line) =>
                    {
                        Kind::Near
                    }
                    (Kind::Area, None) if is_single => Kind::Variable,
                    (Kind::Constant(_), None)
                        if is_single
                            && !lines.iter().any(|it| it.contains(&["#", name].concat())) =>
                    {
                        Kind::Variable
                    }
                    (kind, _) => kind,
                };
            }
            let problem = Problem::from(program.skipped.clone());
            for name in
                problem.lacks()[0].iter().filter(|name| !before.0.iter().any(|it| it.0 == **name))
            {
                let kind = first_guess(name, &lines, machine.cpu, scene, size);
                kinds.extend(
                    (kinds.len() + told.define.len() < MOST_NAMES)
                        .then(|| (name.to_string(), kind)),
                );
            }
            for hole in program
                .footprint
                .holes
                .iter()
                .filter(|it| matches!(program.skipped[it.error].lack, Some(Lack::File { .. })))
            {
                for label in
                    program.footprint.labels.iter().filter(|it| it.1 == hole.addresses.start)
                {
                    maps.extend((!maps.contains(&label.0)).then(|| label.0.clone()));
                }
            }
            round += 1;
            if before == (kinds.clone(), maps.len()) || round == ROUNDS {
                let define = &named.conventions[0].1.define[told.define.len()..];
                let meaning = |kind| {
                    if matches!(kind, Kind::Constant(_)) {
                        Meaning::Constant
                    } else {
                        Meaning::Address
                    }
                };
                let assumed = define
                    .iter()
                    .zip(&kinds)
                    .map(|((name, value), kind)| {
                        Assumption::define(name, value.clone(), meaning(kind.1))
                    })
                    .collect();
                let mut specimen = Specimen::of_program(machine, &program);
                program
                    .footprint
                    .holes
                    .iter()
                    .for_each(|hole| specimen.code.remove(hole.addresses.clone()));
                return Ok(Loaded { program, specimen, text, assumed, maps, scene: named });
            }
            first.get_or_insert(program);
        }
    }

    /// The errors in lines that these names need.
    pub fn errors_of(&self, roots: &[&str]) -> Result<(), Problem> {
        let maps: Vec<&str> = self.maps.iter().map(String::as_str).collect();
        match self.program.skipped.is_empty() {
            true => Ok(()),
            false => assemble_alone(&self.scene, roots, &maps).map(|_| ()),
        }
    }

    /// The names that it was given from outside.
    pub fn defined(&self) -> impl Iterator<Item = (String, u32)> {
        self.scene.conventions[0].1.defined_values().map(|(name, value)| (name.into(), value))
    }

    pub fn borrows(&self, name: &str) -> bool {
        self.program.footprint.borrowed.iter().any(|it| it == name)
    }
}

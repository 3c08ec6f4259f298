//! What one rig is to hold, before anything has an address.

use cpu::Cpu;
use formula::Formula;
use scene::{Fault, Faults, Strategy};
use tilemap::{Form, Layout, Map, Routine, Stored};

use crate::source::Source;
use crate::{Changes, Context, Problem, Subject};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// The scene as it is.
    Run,
    /// Beside a source, our routines are as plain and right as they can be.
    Check,
}

pub struct Job<'a> {
    pub subject: &'a Subject,
    source: Option<&'a Source>,
    pub cpu: Cpu,
    pub level: &'a Map,
    pub stored: Stored,
    /// At address 0.
    pub context: Context,
    strategy: Option<Strategy>,
    pub faults: Faults,
    pub formula: Option<&'a Formula>,
    /// The bytes that generated routines need at `VARIABLES`.
    pub variables: u32,
    /// The faults that generated routines have no step for, each with the reason.
    pub inapplicable: Vec<(Fault, &'static str)>,
}

/// Where things are.
#[derive(Clone, Copy, Default)]
pub struct Addresses {
    pub origin: u32,
    pub context: u32,
    pub map: u32,
    pub room: u32,
    pub changes: u32,
    pub variables: u32,
    /// Where a source's RAM sections go if they name no address.
    pub free_ram: u32,
    pub free_zero_page: u32,
}

impl<'a> Job<'a> {
    pub fn new(subject: &'a Subject, level: &'a Map, purpose: Use) -> Result<Job<'a>, Problem> {
        let (cpu, scene) = (subject.cpu(), &subject.scene);
        let strategy = Job::choose_strategy(subject, level, purpose);
        let layout = match strategy {
            Some(Strategy::Packed) => &packed(level)?,
            _ => &scene.layout,
        };
        let is_plain = purpose == Use::Check && subject.has_source();
        let stored = match extent::is_general() {
            true => Stored::new(layout, level, cpu.is_big_endian())?,
            false => Stored::plain(level, cpu.is_big_endian()),
        };
        let mut job = Job {
            subject,
            source: subject.source(),
            cpu,
            level,
            stored,
            context: subject.context(level),
            strategy,
            faults: if is_plain { Faults::default() } else { scene.faults },
            formula: scene.formula.as_ref().filter(|_| !is_plain),
            variables: 0,
            inapplicable: Vec::new(),
        };
        if strategy.is_none() && job.source().is_none_or(|source| source.uses.routines) {
            crate::text::generated::prepare(&mut job)?;
        }
        Ok(job)
    }

    #[inline]
    pub fn source(&self) -> Option<&'a Source> {
        extent::if_general(self.source)
    }

    pub fn with_source(self, source: &'a Source) -> Job<'a> {
        Job { source: Some(source), ..self }
    }

    /// None for routines that are generated from the layout.
    #[inline]
    pub fn strategy(&self) -> Option<Strategy> {
        match extent::is_general() {
            true => self.strategy,
            false => (extent::runs() || self.strategy.is_some()).then_some(Strategy::Add),
        }
    }

    /// The user's own reads and writes expect a plain map.
    fn choose_strategy(subject: &Subject, level: &Map, purpose: Use) -> Option<Strategy> {
        if !extent::is_general() {
            return (!extent::plays() || !level.is_wide()).then_some(Strategy::Add);
        }
        let (scene, supplied) = (&subject.scene, subject.supplied());
        let is_plain = purpose == Use::Check && subject.has_source();
        let is_special = !is_plain && scene.has_special_sum();
        let is_wide = subject.context(level).is_wide;
        if is_special || is_wide || !scene.layout.is_plain() {
            return None;
        }
        Some(match [Routine::Get, Routine::Set].map(|routine| supplied.contains(&routine)) {
            _ if is_plain => Strategy::Add,
            [false, false] => scene.strategy,
            [true, false] | [false, true] if scene.strategy.has_plain_map() => scene.strategy,
            _ => Strategy::Add,
        })
    }

    /// What `wrong-stride` takes a row to be, in the routines that are written by hand.
    pub fn broken_stride(&self) -> u16 {
        self.subject.scene.stride.unwrap_or(self.level.width.saturating_sub(1))
    }

    /// The labels of the routines that are the user's.
    pub fn omitted(&self) -> Vec<&'static str> {
        self.source()
            .iter()
            .flat_map(|source| &source.supplies)
            .map(|routine| routine.label())
            .collect()
    }

    pub fn changes(&self, address: u32) -> Option<Changes> {
        let changes = Changes::new(self.cpu, self.stored.bytes.len(), address);
        (self.strategy() == Some(Strategy::Overlay)).then_some(changes)
    }

    pub fn changes_size(&self) -> u32 {
        self.changes(0).map_or(0, |changes| changes.range().end)
    }

    pub fn map_size(&self) -> u32 {
        self.stored.bytes.len() as u32
    }

    /// The 68000 reads no word at an odd address.
    pub fn needs_even_map(&self) -> bool {
        self.cpu == Cpu::M68000
            && (self.stored.arrangement.bits > 8 || matches!(self.stored.form, Form::Rooms { .. }))
    }
}

fn packed(level: &Map) -> Result<Layout, String> {
    match level.properties.len() {
        ..=2 => Ok(Layout::of_bits(1)),
        3..=4 => Ok(Layout::of_bits(2)),
        5..=16 => Ok(Layout::of_bits(4)),
        tiles => Err(format!(
            "The strategy packed holds tile IDs up to 15, and this level's highest is {}.",
            tiles - 1
        )),
    }
}

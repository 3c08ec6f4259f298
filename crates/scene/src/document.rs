//! A scene's fields and their defaults. A default never changes: stored scenes leave them out.

use formula::Formula;
use tilemap::{Cell, Geometry, Layout, Legend, Level, Region, Sheet};

use crate::views::{LANGUAGES, VIEW_FIELDS};
use crate::{Convention, Conventions, Dialects, Fault, Faults, File, VIEWS, Value};

pub const DEFAULT_MACHINE: &str = "dragon-32";

/// The names under which a scene keeps sources.
pub const CPUS: [&str; 5] = ["6809", "6502", "z80", "sm83", "68000"];

/// The longest source, or any other text of a scene.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;

pub const MAX_REGIONS: usize = 1000;

pub const MAX_SPAWNS: usize = 255 * 255;

/// The limits of a level, as messages give them.
pub const SIZE_LIMIT: &str = "the limit is 4,096 cells a side and 1,048,576 in all";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub name: String,
    pub description: String,
    pub author: String,
    pub level: Level,
    /// Has an entry for every ID in the level.
    pub legend: Legend,
    pub spawns: Vec<Cell>,
    /// Each lies inside the level.
    pub regions: Vec<Region>,
    /// Null, or how the level was generated before any edits. Its shape has been checked.
    pub recipe: Value,
    pub sheet: Sheet,
    /// One of [`VIEWS`].
    pub view: &'static str,
    /// For each of `VIEW_FIELDS`: null, or an object whose shape has been checked.
    pub view_fields: [Value; VIEW_FIELDS.len()],
    pub layout: Layout,
    /// Whether it was written as an object, where a formula alone would say the same.
    pub layout_is_object: bool,
    pub geometry: Geometry,
    /// The reader's own sum for a cell's offset, right or wrong.
    pub formula: Option<Formula>,
    /// What the Formula view writes it in.
    pub language: &'static str,
    pub machine: String,
    pub closed_exit: bool,
    pub faults: Faults,
    pub strategy: Strategy,
    /// What `wrong-stride` takes a row to be, in place of the width less one.
    pub stride: Option<u16>,
    /// Where the map goes, in place of the machine's choice.
    pub map_at: Option<u32>,
    /// At most one per CPU.
    pub sources: Vec<Source>,
    pub patches: Vec<Patch>,
    pub conventions: Conventions,
    pub dialects: Dialects,
    pub files: Vec<File>,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            name: String::new(),
            description: String::new(),
            author: String::new(),
            level: Level::default(),
            legend: Legend::default(),
            spawns: Vec::new(),
            regions: Vec::new(),
            recipe: Value::Null,
            sheet: Sheet::default(),
            view: VIEWS[0],
            view_fields: [const { Value::Null }; VIEW_FIELDS.len()],
            layout: Layout::default(),
            layout_is_object: false,
            geometry: Geometry::default(),
            formula: None,
            language: LANGUAGES[0],
            machine: DEFAULT_MACHINE.into(),
            closed_exit: false,
            faults: Faults::default(),
            strategy: Strategy::default(),
            stride: None,
            map_at: None,
            sources: Vec::new(),
            patches: Vec::new(),
            conventions: Vec::new(),
            dialects: Vec::new(),
            files: Vec::new(),
        }
    }
}

impl Scene {
    /// The user's own assembly for a CPU.
    pub fn source(&self, cpu: &str) -> Option<&str> {
        self.sources.iter().find(|source| source.cpu == cpu).map(|source| source.text.as_str())
    }

    /// How to call the user's source for a CPU.
    pub fn convention(&self, cpu: &str) -> Option<&Convention> {
        let found = self.conventions.iter().find(|(owner, _)| owner.is_none_or(|id| id == cpu));
        found.map(|(_, convention)| convention)
    }

    pub(crate) fn view_field(&self, name: &str) -> &Value {
        let place = VIEW_FIELDS.iter().position(|&(known, _)| known == name);
        place.map_or(&Value::Null, |place| &self.view_fields[place])
    }

    /// How a player moves, or nothing for the default.
    pub fn movement(&self) -> &str {
        if let Value::Text(name) = self.view_field("play").get("movement") { name } else { "" }
    }

    pub fn has_coins(&self) -> bool {
        self.level.cells().iter().any(|&id| self.legend.tiles()[usize::from(id)].coin)
    }

    /// This scene without the user's own code.
    pub fn built_in(&self) -> Scene {
        let (sources, patches, conventions) = (Vec::new(), Vec::new(), Vec::new());
        let (dialects, files) = (Vec::new(), Vec::new());
        Scene { sources, patches, conventions, dialects, files, ..self.clone() }
    }

    /// Whether the legend says more than the cells imply. It seldom has to look at them all.
    pub fn has_own_legend(&self) -> bool {
        let (mut plain, highest) = (Legend::default(), self.legend.highest_id());
        let is_longer = highest > plain.highest_id();
        plain.extend_to(highest);
        self.legend != plain || is_longer && !self.level.cells().contains(&highest)
    }

    /// Whether it asks for a sum that no hand-written routine has: a formula, or a stride above a byte.
    pub fn has_special_sum(&self) -> bool {
        self.formula.is_some()
            || self.faults.contains(Fault::WrongStride) && self.stride > Some(255)
    }
}

/// The legend of a level that comes without one.
pub fn implied_legend(level: &Level) -> Legend {
    let mut legend = Legend::default();
    legend.extend_to(level.highest_id());
    legend
}

/// How our routines find a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Add the width once per row.
    #[default]
    Add,
    Multiply,
    /// Shifts and adds for the level's width.
    Shift,
    RowTable,
    /// Several cells to a byte.
    Packed,
    /// The map in ROM, and a list of changes in RAM.
    Overlay,
}

impl Strategy {
    pub const ALL: [Strategy; 6] = [
        Strategy::Add,
        Strategy::Multiply,
        Strategy::Shift,
        Strategy::RowTable,
        Strategy::Packed,
        Strategy::Overlay,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Add => "add",
            Strategy::Multiply => "multiply",
            Strategy::Shift => "shift",
            Strategy::RowTable => "row-table",
            Strategy::Packed => "packed",
            Strategy::Overlay => "overlay",
        }
    }

    /// Whether its routines are written for one level, and not for whatever the context describes.
    pub fn is_generated(self) -> bool {
        !matches!(self, Strategy::Add | Strategy::Multiply)
    }

    /// Whether its routines have the step that a fault gets wrong.
    pub fn takes(self, fault: Fault) -> bool {
        !matches!(
            (self, fault),
            (Strategy::RowTable, Fault::SwappedAxes | Fault::IndexWrap)
                | (Strategy::Overlay, Fault::UnguardedWrite)
        )
    }

    /// Whether its map is a byte per cell in RAM, as anyone's routines expect.
    pub fn has_plain_map(self) -> bool {
        !matches!(self, Strategy::Packed | Strategy::Overlay)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub cpu: String,
    pub text: String,
}

/// A named replacement in the user's source, shown as a switch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    pub name: String,
    pub find: String,
    pub replace: String,
    pub on: bool,
}

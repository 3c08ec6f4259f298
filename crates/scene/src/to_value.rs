//! The one way out for a scene: its fields in a fixed order, with the defaults left out.

use tilemap::{Level, Region};

use crate::document::DEFAULT_MACHINE;
use crate::schema::{PATCH, REGION};
use crate::views::VIEW_FIELDS;
use crate::{CPUS, Patch, Scene, Strategy, VIEWS, Value, assembly, convention, layout, sheet};

impl Scene {
    pub fn to_value(&self) -> Value {
        self.to_value_with(Value::tiles(&self.level))
    }

    /// `tiles` stands for the level, which is not always worth copying.
    pub(crate) fn to_value_with(&self, tiles: Value) -> Value {
        // Without its tiles, a scene with a recipe would stand for the generated ones.
        let is_standard = self.level == Level::default() && matches!(self.recipe, Value::Null);
        let legend = Value::legend(&self.legend);
        let faults = self.faults.iter().map(|fault| Value::text(fault.name()));
        let mut fields = vec![
            ("version", Value::Number(self.version())),
            ("name", text(&self.name, "")),
            ("description", text(&self.description, "")),
            ("author", text(&self.author, "")),
            ("tiles", unless(is_standard, tiles)),
            ("legend", unless(!self.has_own_legend(), legend)),
        ];
        if extent::plays() {
            let spawns = self.spawns.iter().map(|cell| Value::pair(cell.column, cell.row));
            fields.extend([
                ("spawns", list(spawns.collect())),
                ("regions", list(self.regions.iter().map(region).collect())),
            ]);
        }
        if extent::is_general() {
            fields
                .extend([("recipe", self.recipe.clone()), ("sheet", sheet::to_value(&self.sheet))]);
        }
        fields.extend([
            ("view", text(self.view, VIEWS[0])),
            ("machine", text(&self.machine, DEFAULT_MACHINE)),
            ("closedExit", flag(self.closed_exit)),
            ("faults", list(faults.collect())),
            ("strategy", text(self.strategy.name(), Strategy::default().name())),
            ("stride", self.stride.map_or(Value::Null, |stride| Value::Number(stride.into()))),
            ("mapAt", self.map_at.map_or(Value::Null, Value::Number)),
        ]);
        if extent::is_general() {
            fields.extend(self.code_fields());
        }
        if extent::plays() {
            fields.extend(layout::FIELDS.into_iter().zip(layout::to_values(self)));
            for ((name, _), value) in VIEW_FIELDS.iter().zip(&self.view_fields) {
                fields.push((name, value.clone()));
            }
        }
        Value::object(fields)
    }

    fn code_fields(&self) -> [(&'static str, Value); 5] {
        let sources = CPUS.map(|cpu| (cpu, self.source(cpu).map_or(Value::Null, Value::text)));
        [
            ("sources", unless(self.sources.is_empty(), Value::object(sources.into()))),
            ("patches", list(self.patches.iter().map(patch).collect())),
            (
                "convention",
                unless(self.conventions.is_empty(), convention::to_value(&self.conventions)),
            ),
            ("dialect", assembly::dialects_to_value(&self.dialects)),
            ("files", assembly::files_to_value(&self.files)),
        ]
    }
}

pub fn unless(is_default: bool, value: Value) -> Value {
    if is_default { Value::Null } else { value }
}

pub fn text(text: &str, default: &str) -> Value {
    unless(text == default, Value::text(text))
}

pub fn number(number: u8, default: u8) -> Value {
    unless(number == default, Value::Number(number.into()))
}

pub fn flag(on: bool) -> Value {
    unless(!on, Value::Bool(true))
}

pub fn list(items: Vec<Value>) -> Value {
    unless(items.is_empty(), Value::List(items))
}

fn region(&Region { ref tag, column, row, width, height }: &Region) -> Value {
    let [column, row, width, height] =
        [column, row, width, height].map(|cells| Value::Number(cells.into()));
    Value::record(&REGION, [Value::text(tag), column, row, width, height])
}

fn patch(Patch { name, find, replace, on }: &Patch) -> Value {
    Value::record(&PATCH, [Value::text(name), Value::text(find), Value::text(replace), flag(*on)])
}

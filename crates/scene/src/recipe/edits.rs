//! A scene as its differences from what its recipe generates, and back.

use tilemap::{Level, MAX_SIDE};

use crate::field::Field;
use crate::pack::put_scene_field;
use crate::schema::{EDITS, KEPT};
use crate::to_value::{list, unless};
use crate::{Error, MAX_REGIONS, MAX_SPAWNS, Scene, Value, version};

/// The lists that a generator fills, with what an item is called and how many there may be.
const LISTS: [(&str, &str, usize); 3] =
    [("legend", "tile", 256), ("spawns", "spawn", MAX_SPAWNS), ("regions", "region", MAX_REGIONS)];

/// A run of cells goes on over this many unchanged ones, which costs less than starting another.
const MAX_GAP: usize = 3;

impl Scene {
    /// Reads a scene that has a recipe in place of tiles. `generate` gets the checked recipe.
    pub fn from_recipe(
        value: &Value,
        generate: impl FnOnce(&Value) -> Result<Scene, Error>,
    ) -> Result<Scene, Error> {
        let scene = Field::root(value);
        version::check(&scene.get("version"), version::LATEST)?;
        let Value::Object(given) = value else { return Err(scene.expected("an object")) };
        let recipe = scene.get("recipe");
        let mut generated = generate(&super::read(&recipe)?)?;
        let edits = recipe.get("edits");
        if edits.is_given() {
            edits.check_keys("field", &EDITS)?;
        }
        paint(&mut generated.level, &edits.get("cells"))?;

        let mut fields = given.clone();
        let is_recipe = |name: &str| name.eq_ignore_ascii_case("recipe");
        fields.retain(|(name, value)| !is_recipe(name) && *value != Value::Null);
        let made = generated.to_value();
        for name in ["tiles", "recipe"] {
            fields.push((name.into(), made.get(name).clone()));
        }
        for (name, noun, limit) in LISTS {
            if scene.get(name).is_given() {
                continue;
            }
            let changes = edits.get(name);
            let items = if changes.is_given() {
                splice(made.get(name).items(), &changes.items(noun, 1, limit)?)?
            } else {
                made.get(name).items().to_vec()
            };
            fields.push((name.into(), list(items)));
        }
        Scene::from_value(&Value::Object(fields))
    }

    /// Like [`Scene::pack`], with edits in place of tiles. `None` if the size has changed.
    pub fn pack_edits(&self, generated: &Scene) -> Option<Vec<u8>> {
        let size = |level: &Level| (level.width(), level.height());
        if size(&self.level) != size(&generated.level) {
            return None;
        }
        let (own, made) = (self.to_value(), generated.to_value());
        let mut edits = vec![("cells", list(runs(&generated.level, &self.level)))];
        for (name, ..) in LISTS {
            let (old, new) = (made.get(name), own.get(name));
            edits.push((name, unless(old == new, Value::List(changes(old.items(), new.items())))));
        }
        let edits = Value::object(edits);

        let Value::Object(fields) = own else { return None };
        let mut bytes = Vec::new();
        for (name, mut value) in fields {
            if ["tiles", "legend", "spawns", "regions"].contains(&name.as_str()) {
                continue;
            }
            if let ("recipe", Value::Object(recipe)) = (name.as_str(), &mut value)
                && edits != Value::Object(Vec::new())
            {
                recipe.push(("edits".into(), edits.clone()));
            }
            put_scene_field(&mut bytes, &name, &value);
        }
        Some(bytes)
    }
}

/// Each run is `[column, row, id, …]`, from left to right.
fn paint(level: &mut Level, runs: &Field) -> Result<(), Error> {
    let (width, height) = (level.width(), level.height());
    for run in runs.items("run", 1, MAX_SPAWNS)? {
        let numbers = run.items("number", 1, MAX_SIDE + 2)?;
        let [column, row, ids @ ..] = &numbers[..] else {
            return Err(run.expected("[column, row, tile, …]"));
        };
        let column = usize::from(column.cells_in(0, width - 1)?);
        let start = usize::from(row.cells_in(0, height - 1)?) * usize::from(width) + column;
        if column + ids.len() > width.into() {
            return Err(run.error(&[" goes past the level's right edge"]));
        }
        for (cell, id) in level.cells_mut()[start..].iter_mut().zip(ids) {
            *cell = id.byte()?;
        }
    }
    Ok(())
}

fn runs(old: &Level, new: &Level) -> Vec<Value> {
    let mut runs = Vec::new();
    for (row, (old, new)) in old.rows().zip(new.rows()).enumerate() {
        let changed: Vec<usize> = (0..new.len()).filter(|&at| old[at] != new[at]).collect();
        for run in changed.chunk_by(|one, next| next - one <= MAX_GAP + 1) {
            let ids = &new[run[0]..=run[run.len() - 1]];
            runs.push(Value::bytes(&[&[run[0] as u8, row as u8], ids].concat()));
        }
    }
    runs
}

/// An item `{from, count}` stands for that many of the generated ones.
fn splice(generated: &[Value], items: &[Field]) -> Result<Vec<Value>, Error> {
    let mut spliced = Vec::new();
    for item in items {
        if !item.get("from").is_given() {
            spliced.push(item.value().clone());
            continue;
        }
        item.check_keys("field", &KEPT)?;
        let from = item.get("from").number(0, generated.len() as u32)?;
        let count = item.get("count").number(0, generated.len() as u32 - from)?;
        spliced.extend_from_slice(&generated[from as usize..][..count as usize]);
        if spliced.len() > MAX_SPAWNS {
            return Err(item.error(&[" makes the list longer than any level can use"]));
        }
    }
    Ok(spliced)
}

fn changes(generated: &[Value], mut items: &[Value]) -> Vec<Value> {
    let mut changes = Vec::new();
    while let Some(item) = items.first() {
        let from = generated.iter().position(|old| old == item).unwrap_or(generated.len());
        let count = generated[from..].iter().zip(items).take_while(|(old, new)| old == new).count();
        let span =
            [("from", from), ("count", count)].map(|(key, n)| (key, Value::Number(n as u32)));
        changes.push(if count == 0 { item.clone() } else { Value::object(span.into()) });
        items = &items[count.max(1)..];
    }
    changes
}

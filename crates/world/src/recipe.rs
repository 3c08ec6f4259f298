//! From a scene's recipe to its level.

use scene::{Error, Scene, Value};

use crate::generate::{GENERATORS, Site, stamp};
use crate::starter;

// What a recipe stands for where it is silent. These never change.
const VERSION: u32 = 1;
const SEED: u32 = 1;
const WIDTH: u32 = 128;
const HEIGHT: u32 = 73;

/// Reads a scene that has a recipe in place of tiles.
pub fn expand(scene: &Value) -> Result<Scene, Error> {
    Scene::from_recipe(scene, generate)
}

/// The level, legend, spawn and regions of a checked recipe, such as a [`Scene`] holds.
pub fn generate(recipe: &Value) -> Result<Scene, Error> {
    let name = recipe.get("generator");
    let generator = (GENERATORS.iter().find(|known| Value::text(known.name) == *name))
        .ok_or_else(|| Error::new(&["this scene has no recipe"]))?;
    let [version, seed, width, height] =
        [("version", VERSION), ("seed", SEED), ("width", WIDTH), ("height", HEIGHT)]
            .map(|(name, default)| number_or(recipe.get(name), default));
    let settings: Vec<i32> = (generator.settings.iter())
        .map(|setting| number_or(recipe.get("settings").get(setting.name), setting.default) as i32)
        .collect();

    let mut site = Site::new(width as i32, height as i32, seed);
    (generator.build)(&mut site, &settings);
    site.finish(&stamp::read(recipe.get("stamps"), site.area())?);
    let recipe = Value::object(vec![
        ("generator", name.clone()),
        ("version", Value::Number(version)),
        ("seed", Value::Number(seed)),
        ("width", Value::Number(width)),
        ("height", Value::Number(height)),
        ("settings", recipe.get("settings").clone()),
        ("stamps", recipe.get("stamps").clone()),
    ]);
    Ok(Scene { legend: starter::legend_on(generator.ground), recipe, ..site.into_scene() })
}

pub fn number_or(value: &Value, default: u32) -> u32 {
    if let Value::Number(number) = *value { number } else { default }
}

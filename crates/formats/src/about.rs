//! What a map's own properties say of the level: who made it, and how it is played.

use scene::{MAX_TEXT_BYTES, Scene, Value, quoted};

use crate::import::Reading;
use crate::marks::truth_of;

/// Before the name of any other field of a scene's `play`, such as `play.time`.
const PLAY: &str = "play.";

#[derive(Default)]
pub struct About {
    name: Option<String>,
    description: String,
    author: String,
    cell_size: Option<[u16; 2]>,
    play: Vec<(String, Value)>,
    /// The names of the properties that say none of this.
    pub unknown: Vec<String>,
}

impl About {
    pub fn read<'a>(
        properties: impl Iterator<Item = (&'a str, &'a str)>,
        reading: &mut Reading,
    ) -> About {
        let (mut about, mut gravity) = (About::default(), None);
        for (name, value) in properties {
            let plain = name.trim_ascii().to_ascii_lowercase();
            let is_taken = value.len() <= MAX_TEXT_BYTES
                && match plain.as_str() {
                    "name" | "title" => about.name.replace(value.into()).is_none(),
                    "description" => {
                        std::mem::replace(&mut about.description, value.into()).is_empty()
                    }
                    "author" => std::mem::replace(&mut about.author, value.into()).is_empty(),
                    "cellsize" => about.take_cell_size(value),
                    "movement" => about.take_movement(value, reading),
                    "gravity" => {
                        gravity =
                            truth_of(value).or(value.parse().ok().map(|pull: f64| pull != 0.0));
                        gravity.is_some()
                    }
                    _ => name.strip_prefix(PLAY).is_some_and(|field| about.take_play(field, value)),
                };
            if !is_taken {
                about.unknown.push(name.into());
            }
        }
        if let Some(pulls) = gravity {
            about.take_play("movement", if pulls { "platform" } else { "free" });
        }
        about
    }

    pub fn has_gravity(&self) -> bool {
        self.play.contains(&("movement".into(), Value::text("platform")))
    }

    fn take_cell_size(&mut self, value: &str) -> bool {
        let tried = scene_with("cellSize", Value::text(value));
        self.cell_size = tried.map(|scene| scene.geometry.cell_size);
        self.cell_size.is_some()
    }

    fn take_movement(&mut self, value: &str, reading: &mut Reading) -> bool {
        let movement = match value.replace(['-', '_', ' '], "").to_ascii_lowercase().as_str() {
            "platform" | "platformer" => "platform",
            "free" | "topdown" => "free",
            "cells" | "grid" => "cells",
            _ => {
                let value = quoted(value);
                reading.note(format!("the movement {value} is not cells, free or platform"));
                return false;
            }
        };
        self.take_play("movement", movement)
    }

    /// The first value of a field holds, if a scene takes it.
    fn take_play(&mut self, field: &str, text: &str) -> bool {
        let is_valid = |value: &Value| {
            scene_with("play", Value::object(vec![(field, value.clone())])).is_some()
        };
        let is_new = self.play.iter().all(|(other, _)| !other.eq_ignore_ascii_case(field));
        let value = Some(Value::text(text)).filter(|value| is_new && is_valid(value));
        value.map(|value| self.play.push((field.into(), value))).is_some()
    }

    pub fn apply(self, scene: &mut Scene) {
        let About { name, description, author, cell_size, play, .. } = self;
        if let Some(name) = name {
            scene.name = name;
        }
        (scene.description, scene.author) = (description, author);
        scene.geometry.cell_size = cell_size.unwrap_or(scene.geometry.cell_size);
        if !play.is_empty()
            && let Some(played) = scene_with("play", Value::Object(play))
        {
            scene.view_fields = played.view_fields;
        }
    }
}

/// The properties that `About` reads back, for a map whose tiles are `tile_size` pixels.
pub fn properties_of(scene: &Scene, tile_size: [usize; 2]) -> Vec<(String, Value)> {
    let Scene { name, description, author, geometry, view_fields, .. } = scene;
    let texts = [("name", name), ("description", description), ("author", author)];
    let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
    let mut properties: Vec<_> =
        texts.map(|(name, text)| (name.into(), Value::text(text))).collect();
    let [width, height] = geometry.cell_size.map(usize::from);
    if [width, height] != tile_size {
        properties.push(("cellSize".into(), Value::Text(format!("{width}x{height}"))));
    }
    let fields = Scene { view_fields: view_fields.clone(), ..Scene::default() }.to_value();
    if let Value::Object(play) = fields.get("play") {
        let prefix = |field: &str| if field == "movement" { "" } else { PLAY };
        properties
            .extend(play.iter().map(|(it, value)| ([prefix(it), it].concat(), value.clone())));
    }
    properties
}

fn scene_with(field: &str, value: Value) -> Option<Scene> {
    Scene::from_value(&Value::object(vec![(field, value)])).ok()
}

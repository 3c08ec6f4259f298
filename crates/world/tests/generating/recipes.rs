use proptest::collection::vec;
use proptest::prelude::*;
use scene::{Scene, implied_legend, unpack_fields};
use serde_json::json;
use tilemap::{Anchor, Cell};

use crate::{generate, value};

fn dungeon() -> Scene {
    generate(json!({"generator": "rooms", "width": 40, "height": 25})).unwrap()
}

proptest! {
    #[test]
    fn edits_bring_back_the_edited_scene(
        cells in vec((0..1000usize, 0..20u8), 0..40),
        [renames, resets, moves, clears, drops] in any::<[bool; 5]>(),
    ) {
        let (generated, mut scene) = (dungeon(), dungeon());
        for (offset, id) in cells {
            scene.paint(offset, &[id]).unwrap();
        }
        if renames {
            scene.legend.tiles_mut()[6].name = "jungle".into();
            scene.regions[1].tag = "kitchen".into();
        }
        if resets {
            scene.legend = implied_legend(&scene.level);
        }
        if moves {
            scene.spawns.insert(0, Cell::new(3, 4));
        }
        if clears {
            scene.spawns.clear();
        }
        if drops {
            scene.regions.clear();
        }
        let fields = unpack_fields(&scene.pack_edits(&generated).unwrap()).unwrap();
        prop_assert_eq!(world::expand(&fields).unwrap(), scene);
    }
}

#[test]
fn a_resized_world_has_no_edits() {
    let mut scene = dungeon();
    scene.resize(41, 25, Anchor::default()).unwrap();
    assert_eq!(scene.pack_edits(&dungeon()), None);
}

#[test]
fn a_recipe_never_passes_for_the_standard_level() {
    let error = Scene::from_value(&value(&json!({"recipe": {"generator": "caves"}}))).unwrap_err();
    assert!(error.message.starts_with("recipe has no tiles yet"));
    let standard = Scene { recipe: dungeon().recipe, ..Scene::default() };
    assert_eq!(Scene::unpack(&standard.pack()).unwrap(), standard);
}

#[test]
fn a_stamp_keeps_its_tiles_and_brings_its_own_exit() {
    let stamp = json!({"column": 5, "row": 2, "tiles": [[6, 255, 7], [0, 3, 0]]});
    let recipe = json!({"generator": "rooms", "width": 40, "height": 25, "stamps": [stamp]});
    let (plain, stamped) = (dungeon().level, generate(recipe).unwrap().level);
    assert_eq!(stamped.cells()[85..88], [6, plain.cells()[86], 7]);
    let exits: Vec<usize> = (0..1000).filter(|&at| stamped.cells()[at] == 3).collect();
    assert_eq!(exits, [126]);
}

#[test]
fn mistakes_are_named() {
    let cases = [
        (json!({"generator": "maze"}), "generator: unknown name \"maze\""),
        (json!({"version": 2, "lava": 1}), "recipe: version 2 comes from a newer Tilescope"),
        (json!({"settings": {"towns": 1}}), "settings: unknown field \"towns\" (known: rock,"),
        (json!({"settings": {"rock": 99}}), "rock must be a whole number from 35 to 60, not 99"),
        (json!({"width": 21}), "width must be a whole number from 22 to 255, not 21"),
        (
            json!({"stamps": [{"column": 120, "piece": "keep"}]}),
            "stamp 1 does not fit: it is 11 × 9",
        ),
        (json!({"stamps": [{"tiles": [[1, 2], [3]]}]}), "stamp 1 must have rows of one length"),
        (json!({"stamps": [{"row": 1}]}), "stamp 1 must have either a piece or tiles"),
        (json!({"edits": {"cells": [[127, 0, 1, 1]]}}), "run 1 goes past the level's right edge"),
        (json!({"edits": {"legend": [{"from": 9, "count": 9}]}}), "count must be a whole number"),
    ];
    for (mut recipe, expected) in cases {
        recipe.as_object_mut().unwrap().entry("generator").or_insert("caves".into());
        let message = generate(recipe).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

//! Painting, resizing, undo and redo.

use scene::{History, MAX_TEXT_BYTES, Scene};
use tilemap::{Anchor, Cell, Region};

fn named(name: &str) -> Scene {
    Scene { name: name.into(), ..Scene::default() }
}

/// The names met on undoing everything.
fn undo_all(history: &mut History) -> Vec<String> {
    std::iter::from_fn(|| history.undo().then(|| history.scene().name.clone())).collect()
}

#[test]
fn painting_extends_the_legend_or_changes_nothing() {
    let mut scene = Scene::default();
    assert!(scene.paint(34, &[9, 9]).unwrap_err().message.contains("which has 35 bytes"));
    assert!(scene.paint(usize::MAX, &[9]).is_err());
    assert_eq!(scene, Scene::default());
    scene.paint(33, &[6, 0]).unwrap();
    assert_eq!(scene.level.cells()[32..], [0, 6, 0]);
    assert_eq!(scene.legend.tiles().len(), 7);
}

#[test]
fn painting_over_the_highest_id_shortens_only_a_legend_that_the_cells_implied() {
    let mut scene = Scene::default();
    scene.paint(0, &[9, 9, 6]).unwrap();
    let mut named = scene.clone();
    named.legend.tiles_mut()[9].name = "lava".into();
    for (offset, tiles) in [(0, 10), (1, 7), (2, 4)] {
        scene.paint(offset, &[0]).unwrap();
        named.paint(offset, &[0]).unwrap();
        assert_eq!([&scene, &named].map(|it| it.legend.tiles().len()), [tiles, 10]);
    }
}

#[test]
fn resizing_drops_the_spawns_outside() {
    let spawns = vec![Cell::new(2, 1), Cell::new(3, 1), Cell::new(2, 2)];
    let mut scene = Scene { spawns, ..Scene::default() };
    assert!(scene.resize(0, 2, Anchor::default()).is_err());
    scene.resize(3, 2, Anchor::default()).unwrap();
    assert_eq!(scene.level.cells(), [0, 1, 2, 3, 0, 1]);
    assert_eq!(scene.spawns, [Cell::new(2, 1)]);
}

#[test]
fn spawns_and_regions_move_with_the_anchor() {
    let region =
        |column, row, width, height| Region { tag: "a".into(), column, row, width, height };
    let mut scene = Scene {
        spawns: vec![Cell::new(1, 0), Cell::new(6, 4)],
        regions: vec![region(0, 0, 2, 5), region(1, 1, 3, 2)],
        ..Scene::default()
    };
    scene.resize(5, 9, Anchor { across: 2, down: 1 }).unwrap();
    assert_eq!(scene.spawns, [Cell::new(4, 6)]);
    assert_eq!(scene.regions, [region(0, 3, 2, 2)]);
}

#[test]
fn undo_and_redo_bring_back_the_number_of_a_step() {
    let mut history = History::new(named("a"));
    let mut after = |act: fn(&mut History) -> bool| act(&mut history).then(|| history.step());
    assert_eq!(after(|it| it.change(named("b"), false)), Some(1));
    assert_eq!(after(|it| it.change(named("c"), true)), Some(1));
    assert_eq!(after(History::undo), Some(0));
    assert_eq!(after(History::redo), Some(1));
    assert_eq!(after(|it| it.change(named("d"), false)), Some(2));
    assert_eq!(after(|it| it.change(named("c"), true)), Some(1), "it cancelled itself");
    assert_eq!(after(|it| it.change(named("e"), false)), Some(3), "none is used again");
}

#[test]
fn a_stroke_is_one_step() {
    let mut history = History::new(named("a"));
    for (name, merge) in [("b", false), ("c", true), ("d", true), ("e", false)] {
        assert!(history.change(named(name), merge));
    }
    assert_eq!(undo_all(&mut history), ["d", "a"]);
    assert!(history.redo() && !history.change(named("d"), false) && history.can_redo());
    history.change(named("f"), true);
    assert!(!history.can_redo());
    assert_eq!(undo_all(&mut history), ["d", "a"]);
}

#[test]
fn a_stroke_that_starts_on_its_own_tile_does_not_join_the_last() {
    let mut history = History::new(named("a"));
    history.change(named("b"), false);
    history.change(named("b"), false);
    history.change(named("c"), true);
    assert_eq!(undo_all(&mut history), ["b", "a"]);
}

#[test]
fn a_step_that_cancels_itself_leaves_nothing_to_undo() {
    let mut history = History::new(named("a"));
    history.change(named("ab"), false);
    assert!(history.change(named("a"), true));
    assert!(!history.can_undo());
}

#[test]
fn going_to_another_view_is_no_step_and_undo_stays_there() {
    let in_view = |view, name| Scene { view, ..named(name) };
    let mut history = History::new(in_view("level", "a"));
    assert!(history.change(in_view("cost", "a"), false));
    assert!(!history.can_undo());
    history.change(in_view("cost", "b"), false);
    history.change(in_view("world", "b"), false);
    assert!(history.undo());
    assert_eq!(history.scene(), &in_view("world", "a"));
    history.change(in_view("basic", "a"), false);
    assert!(history.redo());
    assert_eq!(history.scene(), &in_view("basic", "b"));
    // An edit that brings its own view, as an import may, is undone whole.
    history.change(in_view("tiles", "c"), false);
    assert!(history.undo());
    assert_eq!(history.scene(), &in_view("basic", "b"));
}

#[test]
fn the_oldest_steps_are_forgotten_past_16_mb() {
    let description = "x".repeat(MAX_TEXT_BYTES);
    let mut history = History::new(Scene::default());
    for step in 0..100 {
        history
            .change(Scene { description: description.clone(), ..named(&step.to_string()) }, false);
    }
    let names = undo_all(&mut history);
    assert_eq!(names[0], "98");
    assert!((60..=64).contains(&names.len()), "{}", names.len());
}

#[test]
fn undo_and_redo_bring_back_the_document_that_a_scene_belongs_to() {
    let mut history = History::new(named("a"));
    history.change(named("a, edited"), false);
    history.change(named("b"), false);
    history.begin_document();
    history.change(named("b, edited"), false);
    let mut documents = vec![history.document()];
    while history.undo() {
        documents.push(history.document());
    }
    assert_eq!(documents, [1, 1, 0, 0]);
    history.redo();
    history.redo();
    assert_eq!(history.document(), 1);
    history.undo();
    history.change(named("c"), false);
    history.begin_document();
    assert_eq!(history.document(), 2, "a number is never used again");
}

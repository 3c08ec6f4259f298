//! Undo and redo on a big level, where a step keeps only the cells that changed.

use scene::{History, Scene};
use tilemap::{Anchor, Level};

fn big() -> History {
    let level = Level::new(4096, 64, vec![0; 4096 * 64]).unwrap();
    History::new(Scene { level, ..Scene::default() })
}

fn edit(history: &mut History, change: impl Fn(&mut Scene)) {
    let mut scene = history.scene().clone();
    change(&mut scene);
    assert!(history.change(scene, false));
}

#[test]
fn strokes_on_a_big_level_can_all_be_undone_and_redone() {
    let mut history = big();
    let mut seen = vec![history.scene().clone()];
    // Whole copies of these would be more than undo keeps.
    for stroke in 0..80 {
        edit(&mut history, |scene| match stroke {
            40 => scene.resize(4000, 64, Anchor::default()).unwrap(),
            _ => scene.paint(stroke * 3001, &[1, 2, 3]).unwrap(),
        });
        seen.push(history.scene().clone());
    }
    assert!(seen.iter().rev().skip(1).all(|scene| history.undo() && history.scene() == scene));
    assert!(!history.can_undo());
    assert!(seen.iter().skip(1).all(|scene| history.redo() && history.scene() == scene));
}

#[test]
fn steps_that_change_every_cell_are_forgotten_past_16_mb() {
    let mut history = big();
    for step in 1..=70 {
        edit(&mut history, |scene| scene.level.cells_mut().fill(step % 4));
    }
    assert_eq!(std::iter::from_fn(|| history.undo().then_some(())).count(), 63);
}

#[test]
fn a_history_that_was_packed_goes_on_as_it_would_have() {
    let begun = |undone: usize| {
        let mut history = History::new(Scene::default());
        edit(&mut history, |scene| scene.paint(0, &[3]).unwrap());
        edit(&mut history, |scene| scene.name = "Other".into());
        history.begin_document();
        edit(&mut history, |scene| scene.resize(3, 2, Anchor::default()).unwrap());
        edit(&mut history, |scene| scene.paint(1, &[9]).unwrap());
        assert!((0..undone).all(|_| history.undo()));
        history
    };
    let story = |mut history: History| {
        let mut seen = Vec::new();
        let mut note = |it: &History| seen.push((it.scene().clone(), it.document(), it.step()));
        while history.redo() {
            note(&history);
        }
        history.change(Scene { closed_exit: true, ..history.scene().clone() }, true);
        history.begin_document();
        note(&history);
        while history.undo() {
            note(&history);
        }
        seen
    };
    for undone in 0..=4 {
        assert_eq!(story(History::unpack(&begun(undone).pack()).unwrap()), story(begun(undone)));
    }
}

//! The current scene, with undo and redo.

use std::mem::replace;

use crate::Scene;
use crate::steps::{Step, Steps};

// The kinds of entry in a packed history. The current scene's is 1 if its step is open, and else 0.
const PAST: u32 = 2;
const FUTURE: u32 = 3;
const COUNTS: u32 = 4;

pub struct History {
    scene: Scene,
    /// Which of the documents opened so far the scene is a state of, and how many there have been.
    document: u32,
    documents: u32,
    /// The number of the step that made the scene, and of the latest step of all.
    step: u32,
    steps: u32,
    past: Steps,
    future: Steps,
    /// Whether a merging change may join the last step.
    step_is_open: bool,
}

impl History {
    pub fn new(scene: Scene) -> History {
        let (past, future) = (Steps::default(), Steps::default());
        let (document, documents, step, steps) = (0, 1, 0, 0);
        History { scene, document, documents, step, steps, past, future, step_is_open: false }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Edits keep this number, and undo and redo bring it back with their scenes.
    pub fn document(&self) -> u32 {
        self.document
    }

    /// Each new step gets a number above all before it, which undo and redo bring back.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Says that the last change brought in other work, rather than editing what was there.
    pub fn begin_document(&mut self) {
        self.document = self.documents;
        self.documents += 1;
    }

    /// Returns whether the scene differs from the current one.
    ///
    /// `merge` continues the step that the last change without it began, as in a paint stroke. If
    /// that change altered nothing, or undo or redo came since, a new step begins all the same.
    /// Going to another view is no step, and the steps of the view that was left come along.
    pub fn change(&mut self, scene: Scene, merge: bool) -> bool {
        self.step_is_open &= merge;
        if scene == self.scene {
            return false;
        }
        let mut previous = replace(&mut self.scene, scene);
        let (left, entered) = (replace(&mut previous.view, self.scene.view), self.scene.view);
        if previous == self.scene {
            self.past.move_view(left, entered);
            self.future.move_view(left, entered);
            return true;
        }
        previous.view = left;
        self.future = Steps::default();
        if !self.step_is_open {
            self.past.push(Step::new(previous, self.document, self.step));
            self.steps += 1;
            self.step = self.steps;
            self.past.forget_oldest();
            self.step_is_open = true;
        } else if let Some(step) = self.past.pop_if_it_holds(&self.scene) {
            // The step has come back to where it began, so undoing it would do nothing.
            self.step = step.number;
            self.step_is_open = false;
        }
        true
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let step = self.past.pop();
        self.travel(step).map(|left| self.future.push(left)).is_some()
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let step = self.future.pop();
        self.travel(step).map(|left| self.past.push(left)).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// All of it, for [`History::unpack`] in another module. These bytes are never stored.
    pub fn pack(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut put = |kind: u32, scene: &Scene, document: u32, step: u32| {
            let packed = scene.pack();
            for word in [kind, document, step, packed.len() as u32] {
                bytes.extend_from_slice(&word.to_le_bytes());
            }
            bytes.extend_from_slice(&packed);
        };
        for (kind, steps) in [(PAST, &mut self.past), (FUTURE, &mut self.future)] {
            while let Some(step) = steps.pop() {
                put(kind, &step.scene, step.document, step.number);
            }
        }
        put(self.step_is_open.into(), &self.scene, self.document, self.step);
        put(COUNTS, &self.scene, self.documents, self.steps);
        bytes
    }

    pub fn unpack(mut bytes: &[u8]) -> Option<History> {
        let mut entries = Vec::new();
        while !bytes.is_empty() {
            let mut word = || Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?));
            let [kind, document, step, length] = [word()?, word()?, word()?, word()?];
            entries.push((kind, bytes.split_off(..length as usize)?, document, step));
        }
        let mut history = History::new(Scene::default());
        for (kind, packed, document, step) in entries.into_iter().rev() {
            let scene = Scene::unpack(packed).ok()?;
            match kind {
                PAST => history.past.push(Step::new(scene, document, step)),
                FUTURE => history.future.push(Step::new(scene, document, step)),
                COUNTS => (history.documents, history.steps) = (document, step),
                is_open => {
                    (history.scene, history.document, history.step) = (scene, document, step);
                    history.step_is_open = is_open == 1;
                }
            }
        }
        Some(history)
    }

    /// Returns the step that leads back.
    fn travel(&mut self, step: Option<Step>) -> Option<Step> {
        self.step_is_open = false;
        let Step { scene, document, number, .. } = step?;
        let left = replace(&mut self.scene, scene);
        let document = replace(&mut self.document, document);
        Some(Step::new(left, document, replace(&mut self.step, number)))
    }
}

//! Works out what an unknown lookup does, by calling it: its arguments, its formula and its layout.
//!
//! Invariant: behaviour decides, and names only break ties. A formula is reported only once every
//! cell of its level has been called and has agreed with it.

mod account;
mod arguments;
mod attempt;
mod axis;
mod blocks;
mod content;
mod digits;
mod grid;
mod hearing;
mod level;
mod lines;
mod names;
mod numbers;
mod places;
mod preset;
mod probe;
mod rank;
mod report;
mod search;
mod size;
mod source;
mod study;
mod sum;
mod surroundings;
mod targets;

use program::{Problem, Specimen};
use scene::{Convention, Scene};

pub use pace::Job;
pub use report::*;

/// What the user has said. All of it may be left out.
#[derive(Clone, Default)]
pub struct Request {
    pub convention: Convention,
    /// The level's, in cells.
    pub size: Option<[usize; 2]>,
}

/// Explains the scene's source for its machine's CPU.
pub fn explain(scene: &Scene, request: &Request) -> Job<Result<Report, Problem>> {
    Job::new(attempt::run(scene.clone(), request.clone()))
}

/// The labels of a built program, those that behave most like a lookup first.
pub fn rank(specimen: Specimen) -> Job<Vec<Entry>> {
    Job::new(async move { attempt::rank_built(&specimen).await })
}

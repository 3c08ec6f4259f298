//! Searches for the quickest and the smallest lookups for one level, layout and convention.
//!
//! ```text
//! call ──plan──► values and steps ──schedule──► instructions ──listing──► text ──trial──► proof
//!                       ▲
//!        graph: what the core shows each form of the repertoire to do
//! ```
//!
//! Invariant: nothing is an answer until the judge has proved its text, and its cycles are those of
//! that proof.

mod answer;
mod call;
mod front;
mod graph;
mod ground;
mod listing;
mod plan;
mod repertoire;
mod round;
mod schedule;
mod search;
mod site;
mod trial;

use std::cell::RefCell;
use std::rc::Rc;

use pace::Job;
use program::Problem;
use scene::{Convention, Scene};

pub use answer::Answer;

#[derive(Clone, Debug, Default)]
pub struct Request {
    /// It may lack any part, and a place may be `any`. It is laid over that of the scene's own lookup.
    pub convention: Convention,
    /// The most bytes of code and tables.
    pub bytes: Option<u32>,
    /// The map may be padded, turned or moved.
    pub any_layout: bool,
    pub dialect: Option<String>,
    /// The page at which code and tables start.
    pub code_at: Option<u32>,
    /// In place of any convention, that of `tile_get`.
    pub through_context: bool,
    /// A shorter search, for one answer.
    pub quickest_only: bool,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub percent: u32,
    /// Quickest first. Each is smaller than those before it, with its map counted or without.
    pub answers: Vec<Rc<Answer>>,
}

pub struct Search {
    job: Option<Job<Result<(), Problem>>>,
    progress: Rc<RefCell<Progress>>,
}

impl Search {
    pub fn new(scene: Scene, request: Request) -> Search {
        let progress = Rc::<RefCell<Progress>>::default();
        Search { job: Some(Job::new(search::search(scene, request, progress.clone()))), progress }
    }

    /// Works for a few milliseconds. Returns whether the search is over.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        if let Some(outcome) = self.job.as_mut().and_then(Job::advance) {
            self.job = None;
            outcome?;
        }
        Ok(self.job.is_none())
    }

    pub fn progress(&self) -> Progress {
        self.progress.borrow().clone()
    }

    pub fn finish(mut self) -> Result<Vec<Rc<Answer>>, Problem> {
        while !self.advance()? {}
        Ok(self.progress().answers)
    }
}

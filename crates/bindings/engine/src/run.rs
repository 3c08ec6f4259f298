//! The run that fills the result table. `inspect` and `general` add to it.

use scene::Scene;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::listing::Listings;
use crate::placement::Placement;
use crate::report::{Finding, Report};
use crate::value::typed;

#[wasm_bindgen]
pub struct Run {
    pub(crate) run: lab::Run,
    /// The theories that findings' sums follow, once one has been asked for.
    pub(crate) theories: std::cell::OnceCell<[Vec<judge::Mistake>; 4]>,
}

impl From<lab::Run> for Run {
    fn from(run: lab::Run) -> Run {
        Run { run, theories: Default::default() }
    }
}

#[wasm_bindgen]
impl Run {
    /// Takes an editor's `brief`. Gives none for a level that does not fit beside the diagnostic,
    /// and for a fault that this engine could not explain.
    pub fn ordinary(brief: &[u8]) -> Option<Run> {
        let is_explained = |scene: &Scene| cfg!(feature = "inspect") || scene.faults.is_empty();
        lab::Run::ordinary(Scene::from_brief(brief).filter(is_explained)?).map(Run::from)
    }

    /// Runs about `steps` more instructions. Returns whether the run is over.
    pub fn advance(&mut self, steps: u32) -> bool {
        self.theories.take();
        self.run.advance(steps)
    }

    /// How much of the run is done, in percent.
    pub fn progress(&self) -> usize {
        self.run.progress()
    }

    pub fn report(&mut self) -> Ts<Report> {
        let report = self.run.report();
        typed(&Report::new(&self.run, report))
    }

    /// For each cell in row order, the address at which the CPU found it, or -1.
    pub fn addresses(&self) -> Vec<i32> {
        self.run.addresses().map(|address| address.map_or(-1, |at| at as i32)).collect()
    }

    /// What stands behind a result byte.
    pub fn finding(&self, index: usize) -> Option<Ts<Finding>> {
        let found = self.run.finding(index)?;
        let finding = Finding::new(self.run.rig(), found);
        #[cfg(feature = "inspect")]
        let finding = finding.with_sums(self.sums(&found));
        Some(typed(&finding))
    }

    pub fn placement(&self) -> Ts<Placement> {
        typed(&Placement::new(self.run.rig()))
    }

    pub fn listings(&self) -> Ts<Listings> {
        typed(&Listings::new(&self.run.rig().units))
    }
}

//! The best routines so far, and their proofs.

use std::cell::RefCell;
use std::rc::Rc;

use cpu::Cpu;
use program::Problem;

use crate::answer::{Answer, Candidate};
use crate::graph::Cost;
use crate::ground::Ground;
use crate::listing::Form;
use crate::{Progress, Request, trial};

/// All proofs together make about this many calls. A large level therefore gets fewer answers.
const PROOF_CALLS: u64 = 1_500_000;
/// The percentage at which searching gives way to proving.
pub const SEARCHED: u64 = 75;

pub struct Front {
    /// The most bytes that a routine may have.
    pub most_bytes: u32,
    /// Why the first routine that was written out could not be tried.
    pub trouble: Option<Problem>,
    quickest_only: bool,
    /// How many there is time for.
    proofs: usize,
    own_map_bytes: u32,
    candidates: Vec<Candidate>,
    proved: Vec<Rc<Answer>>,
    progress: Rc<RefCell<Progress>>,
}

impl Front {
    /// One proof takes `calls`, and `own` is the scene's own ground.
    pub fn new(
        request: &Request,
        calls: u64,
        own: &Ground,
        progress: Rc<RefCell<Progress>>,
    ) -> Front {
        Front {
            most_bytes: request.bytes.unwrap_or(u32::MAX),
            trouble: None,
            quickest_only: request.quickest_only,
            proofs: if request.quickest_only { 1 } else { (PROOF_CALLS / calls).max(2) as usize },
            own_map_bytes: own.stored.bytes.len() as u32,
            candidates: Vec::new(),
            proved: Vec::new(),
            progress,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    pub fn report(&self, percent: u64) {
        let mut progress = self.progress.borrow_mut();
        progress.percent = progress.percent.max(percent as u32);
    }

    /// The cycles that a routine of this size must beat.
    pub fn limit(&self, ground: &Ground, bytes: u32) -> u32 {
        let is_rival = |it: &&Candidate| {
            let is_no_larger =
                it.cost.bytes <= bytes && it.map_bytes() <= ground.stored.bytes.len() as u32;
            is_no_larger || self.quickest_only
        };
        self.candidates.iter().filter(is_rival).map(|it| it.cost.cycles).min().unwrap_or(u32::MAX)
    }

    /// Keeps a routine that passes a few calls, at the cost that those show.
    pub fn admit(&mut self, mut candidate: Candidate, has_halves: bool) {
        let timing = match trial::glance(&candidate.scene(Form::Bare)) {
            Ok(Some(timing)) => timing,
            Ok(None) => return,
            Err(problem) => {
                self.trouble.get_or_insert(problem);
                return;
            }
        };
        // The scheduler knows of a rare page crossing that a few calls may miss, but not in which arm it is.
        let is_exact = candidate.listing.cpu == Cpu::Mos6502 && !has_halves;
        let cycles =
            if is_exact { timing.cycles.max(candidate.cost.cycles) } else { timing.cycles };
        candidate.cost = Cost { cycles, bytes: timing.bytes + candidate.listing.holes };
        candidate.waits = timing.waits;
        self.candidates.extend((candidate.cost.bytes <= self.most_bytes).then_some(candidate));
    }

    /// Gives the reader something to look at, unless proofs are too dear to spend one on that.
    pub async fn prove_first(&mut self) {
        if self.proved.is_empty()
            && self.proofs > 2
            && let Some(&quickest) = self.best().first()
        {
            self.prove(quickest, [0; 2]).await;
            self.progress.borrow_mut().answers.clone_from(&self.proved);
        }
    }

    /// Returns whether there is any answer.
    pub async fn prove_all(&mut self) -> bool {
        loop {
            let (mut best, most) = (self.best(), self.proofs);
            if best.len() > most {
                best =
                    (0..most).map(|at| best[at * (best.len() - 1) / (most - 1).max(1)]).collect();
            }
            let answers =
                Vec::from_iter(best.iter().filter_map(|&at| self.answer_for(at).cloned()));
            let share = |count: usize| {
                SEARCHED + (100 - SEARCHED) * count as u64 / best.len().max(1) as u64
            };
            let percents = [share(answers.len()), share(answers.len() + 1)];
            let next = best.iter().find(|&&at| self.answer_for(at).is_none());
            if !answers.is_empty() {
                self.progress.borrow_mut().answers = answers;
            }
            match next {
                Some(&next) => self.prove(next, percents).await,
                None => return !best.is_empty(),
            }
        }
    }

    /// Those that no other is as good as, with the map counted or without, quickest first.
    fn best(&self) -> Vec<usize> {
        let all = &self.candidates;
        let mut order = Vec::from_iter(0..all.len());
        order.sort_by_key(|&at| (all[at].cost, all[at].map_bytes()));
        // A map that shrinks makes no room for code.
        let padded = |it: &Candidate| it.cost.bytes + it.map_bytes().max(self.own_map_bytes);
        let (mut least, mut least_padded) = (u32::MAX, u32::MAX);
        order.retain(|&at| {
            let (bytes, padded) = (all[at].cost.bytes, padded(&all[at]));
            let is_smaller = bytes < least || padded < least_padded;
            (least, least_padded) = (least.min(bytes), least_padded.min(padded));
            is_smaller
        });
        order
    }

    fn answer_for(&self, at: usize) -> Option<&Rc<Answer>> {
        let own = &self.candidates[at];
        self.proved.iter().find(|it| {
            it.candidate.cost == own.cost && Rc::ptr_eq(&it.candidate.ground, &own.ground)
        })
    }

    /// A candidate that fails is dropped, and one that passes has its real worst case from here on.
    async fn prove(&mut self, at: usize, [from, to]: [u64; 2]) {
        let tell = |done: u32| self.report(from + (to - from) * u64::from(done) / 100);
        let Some(check) = trial::prove(&self.candidates[at].scene(Form::Bare), &tell).await else {
            self.candidates.remove(at);
            return;
        };
        self.candidates[at].cost.cycles = check.slowest();
        let candidate = self.candidates[at].clone();
        self.proved.push(Rc::new(Answer { candidate, check, own_map_bytes: self.own_map_bytes }));
    }
}

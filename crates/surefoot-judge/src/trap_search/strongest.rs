//! Finds the test set that `gen --traps` prints: each case is the best that can be found against what is left.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::judge::extremes;
use crate::puzzles::case::{Case, Random};
use crate::puzzles::model::{Model, NoAnswer};

const CASES: usize = 90;
/// The first cases are typed in by hand, so they get a longer search.
const TYPED: usize = 12;
/// A model counts for this much less with each case that breaks it. It still counts, since the variations
/// near it, which no model has, may have got through.
const DECAY: f64 = 0.1;
/// A model that a search had in view and didn't break counts for this much less, so that it can't block the rest.
const FATIGUE: f64 = 0.8;
/// A model that so many cases have broken, and at least every other one, needs no more of them.
const EASY: usize = 3;

/// Cases on which a plain solution makes at most so many `calls`.
pub(super) fn search<C: Case>(calls: u64) -> Vec<C> {
    let random = &mut Random::seed_from_u64(0);
    let (models, seeds) = (C::models(), C::stored(C::TRAPS));
    // Each mistake weighs the same, however many ways there are to write it.
    let variations = models.iter().counts_by(|model| model.mistake);
    let weight = |model: &Model<C>| 1.0 / variations[&model.mistake] as f64;
    let mut targets =
        models.iter().map(|model| Target { model, weight: weight(model), broken: 0 }).collect_vec();
    let mut chosen: Vec<C> = Vec::new();
    while chosen.len() < CASES && !targets.is_empty() {
        let (votes, steps) = if chosen.len() < TYPED { (48, 600) } else { (12, 90) };
        let panel = Panel::new(&targets, votes);
        let admits = |case: &C| case.costs_at_most(calls) && !chosen.contains(case);
        let case = panel.best_case(&seeds, admits, steps, random);
        let answer = case.answer();
        targets.retain_mut(|target| {
            match target.model.predict(&case) {
                // Its work explodes, which any large case shows.
                Err(NoAnswer::Unknown) => return false,
                Ok(got) if got == answer as i32 => {
                    let voted = panel.voters.iter().any(|&(_, voter)| std::ptr::eq(voter, target.model));
                    target.weight *= if voted { FATIGUE } else { 1.0 };
                }
                _ => (target.weight, target.broken) = (target.weight * DECAY, target.broken + 1),
            }
            target.broken < EASY || 2 * target.broken <= chosen.len()
        });
        chosen.push(case);
    }
    // No model has a table that is one short.
    chosen.into_iter().chain(extremes::all()).unique().collect()
}

struct Target<'a, C> {
    model: &'a Model<C>,
    weight: f64,
    /// By how many cases.
    broken: usize,
}

/// A sample of the models, each with as many votes as its weight earns it.
struct Panel<'a, C> {
    voters: Vec<(usize, &'a Model<C>)>,
}

impl<'a, C: Case> Panel<'a, C> {
    /// Takes the models at even steps along the sum of the weights.
    fn new(targets: &[Target<'a, C>], votes: usize) -> Self {
        let step = targets.iter().map(|target| target.weight).sum::<f64>() / votes as f64;
        let mut passed = step / 2.0;
        let voters = targets.iter().filter_map(|target| {
            let before = (passed / step) as usize;
            passed += target.weight;
            Some(((passed / step) as usize - before, target.model)).filter(|&(votes, _)| votes > 0)
        });
        Self { voters: voters.sorted_by_key(|&(votes, _)| Reverse(votes)).collect() }
    }

    /// Climbs from the best of the `seeds` and some random cases, then shrinks for as long as that loses no vote.
    fn best_case(&self, seeds: &[C], admits: impl Fn(&C) -> bool, steps: usize, random: &mut Random) -> C {
        let mut best = (0, C::examples().remove(0));
        // A case that scores the same is taken too, so that the climb can cross a plateau.
        let offer = |best: &mut (usize, C), case: &C| {
            let score = admits(case).then(|| self.score(case, best.0)).flatten();
            score.map(|score| *best = (score, case.clone())).is_some()
        };
        for seed in seeds {
            offer(&mut best, seed);
        }
        for _ in 0..steps / 6 {
            offer(&mut best, &C::random(random));
            offer(&mut best, &seeds.choose(random).expect("there are seeds").disguised(random));
        }
        for _ in 0..steps {
            let case = best.1.drifted(random);
            offer(&mut best, &case);
        }
        while best.1.simpler().iter().any(|step| step.rank() < best.1.rank() && offer(&mut best, step)) {}
        best.1
    }

    /// The votes of the models that `case` breaks, unless they are fewer than `needed`.
    fn score(&self, case: &C, needed: usize) -> Option<usize> {
        let (answer, all) = (case.answer(), self.voters.iter().map(|&(votes, _)| votes).sum());
        let mut survivors = self.voters.iter().filter(|(_, model)| !model.fails(case, answer));
        survivors.try_fold(all, |left: usize, (votes, _)| Some(left - votes).filter(|&left| left >= needed))
    }
}

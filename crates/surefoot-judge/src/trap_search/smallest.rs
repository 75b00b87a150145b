//! Finds the smallest inputs that break the models whose failures are rare, and some that tell them apart.

use std::iter::repeat_with;

use itertools::Itertools;
use pollster::FutureExt;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::judge::shrink::{descend, wander};
use crate::puzzles::case::{CHEAP_CALLS, Case, Random};
use crate::puzzles::model::Model;

/// How many traps should expose each model, so that variations near it are likely to be caught too.
const TRAPS_PER_MODEL: usize = 7;

/// The traps for the models that have a [stored trap](Model::has_stored_trap), from a `stock` of so many inputs.
pub(super) fn search<C: Case>(stock: usize) -> Vec<C> {
    let models = C::models().into_iter().filter(Model::has_stored_trap).collect_vec();
    Search::new(stock).traps(&models)
}

/// An input with its right answer.
type Solved<C> = (C, u32);

fn solved<C: Case>(input: C) -> Solved<C> {
    let answer = input.answer();
    (input, answer)
}

fn exposes<C>(model: &Model<C>, (input, answer): &Solved<C>) -> bool {
    model.fails(input, *answer)
}

struct Search<C> {
    random: Random,
    /// All the smallest inputs, then random cheap ones.
    stock: Vec<Solved<C>>,
    /// The smallest input found so far for some model. One that is hard for one model tends to be so for others.
    finds: Vec<Solved<C>>,
}

impl<C: Case> Search<C> {
    fn new(stock: usize) -> Self {
        let mut random = Random::seed_from_u64(0);
        let smallest = C::smallest(&mut random).into_iter().flat_map(|(_, inputs)| inputs);
        let cheap = repeat_with(|| C::random(&mut random)).filter(|input| input.costs_at_most(CHEAP_CALLS));
        let stock = smallest.chain(cheap).take(stock).map(solved).collect();
        Self { random, stock, finds: Vec::new() }
    }

    fn traps(mut self, models: &[Model<C>]) -> Vec<C> {
        // The second round starts from what the first found for the other models.
        let mut smallest = Vec::new();
        for _ in 0..2 {
            smallest = models.iter().filter_map(|model| Some((model, self.smallest(model)?))).collect_vec();
        }
        smallest.sort_by_key(|(_, (input, _))| std::cmp::Reverse(input.size()));
        let mut traps: Vec<Solved<C>> = Vec::new();
        for (model, find) in &smallest {
            if !traps.iter().any(|trap| trap.0.size() <= find.0.size() && exposes(model, trap)) {
                traps.push(find.clone());
            }
        }
        for (model, (find, _)) in &smallest {
            self.broaden(model, find, &mut traps);
        }
        self.separate(models, &mut traps);
        most_telling_first(models, traps)
    }

    /// The smallest input that can be found on which `model` is wrong.
    fn smallest(&mut self, model: &Model<C>) -> Option<Solved<C>> {
        let start = self.any(|input| exposes(model, input))?;
        let mut fails = async |input: &C| Some(exposes(model, &solved(input.clone())));
        let start = descend(start, &mut fails).block_on();
        let patience = 40 * start.size().pow(2);
        let find = solved(wander(start, patience, &mut self.random, &mut fails).block_on());
        if !self.finds.contains(&find) {
            self.finds.push(find.clone());
            self.finds.sort_by_key(|(input, _)| input.size());
        }
        Some(find)
    }

    /// An input that is `wanted`: an earlier find, perhaps disguised, or one from the stock, or one near a find.
    fn any(&mut self, wanted: impl Fn(&Solved<C>) -> bool) -> Option<C> {
        let Self { random, stock, finds } = self;
        for (find, answer) in &*finds {
            let disguises = repeat_with(|| find.disguised(random)).take(10);
            if let Some((input, _)) =
                [find.clone()].into_iter().chain(disguises).map(|input| (input, *answer)).find(&wanted)
            {
                return Some(input);
            }
        }
        let hardest = &finds[finds.len().saturating_sub(20)..];
        let near = repeat_with(|| Some(hardest.choose(random)?.0.drifted(random))).take(20_000).flatten();
        let near = near.filter(|input| input.costs_at_most(CHEAP_CALLS)).map(solved);
        let (first, rest) = stock.split_at(stock.len().min(10_000));
        first.iter().cloned().chain(near).chain(rest.iter().cloned()).find(wanted).map(|(input, _)| input)
    }

    /// Adds other inputs that expose `model`, each a long drift from the last, until there are enough.
    fn broaden(&mut self, model: &Model<C>, start: &C, traps: &mut Vec<Solved<C>>) {
        let mut current = solved(start.clone());
        for _ in traps.iter().filter(|trap| exposes(model, trap)).count()..TRAPS_PER_MODEL {
            for _ in 0..5_000 {
                let next = solved(current.0.drifted(&mut self.random));
                if next.0.size() <= start.size() + 2
                    && exposes(model, &next)
                    && next.0.costs_at_most(CHEAP_CALLS)
                {
                    current = next;
                }
            }
            if !traps.contains(&current) {
                traps.push(current.clone());
            }
        }
    }

    /// Adds inputs that tell apart the models of different mistakes, wherever one can be found.
    fn separate(&mut self, models: &[Model<C>], traps: &mut Vec<Solved<C>>) {
        let known = traps.len();
        let predictions = |model: &&Model<C>| traps.iter().map(|(trap, _)| model.predict(trap)).collect_vec();
        let alike = models.iter().into_group_map_by(predictions).into_iter().sorted_by(|a, b| a.0.cmp(&b.0));
        for (_, group) in alike {
            let mut inseparable = Vec::new();
            for (first, second) in group.iter().tuple_combinations() {
                let mistakes = (first.mistake, second.mistake);
                let differ = |(input, _): &Solved<C>| first.predict(input) != second.predict(input);
                if mistakes.0 == mistakes.1
                    || inseparable.contains(&mistakes)
                    || traps[known..].iter().any(differ)
                {
                    continue;
                }
                match self.any(differ) {
                    Some(input) => traps.push(solved(
                        descend(input, &mut async |input: &C| Some(differ(&(input.clone(), 0)))).block_on(),
                    )),
                    // The rest of the group would take as long to fail.
                    None => inseparable.push(mistakes),
                }
            }
        }
    }
}

/// Orders the traps so that each exposes as many as it can of the models that those before it let through.
fn most_telling_first<C: Case>(models: &[Model<C>], traps: Vec<Solved<C>>) -> Vec<C> {
    let victims = |trap: &Solved<C>| models.iter().positions(|model| exposes(model, trap)).collect_vec();
    let mut left = traps.into_iter().map(|trap| (victims(&trap), trap.0)).collect_vec();
    let mut exposures = vec![0_u32; models.len()];
    let mut ordered = Vec::new();
    // A model counts for less with each trap that has exposed it already.
    let news = |victims: &[usize], exposures: &[u32]| -> u64 {
        victims.iter().map(|&model| (1_u64 << 48).unbounded_shr(6 * exposures[model])).sum()
    };
    while let Some(best) = left.iter().position_max_by_key(|(victims, _)| news(victims, &exposures)) {
        let (victims, trap) = left.remove(best);
        for model in victims {
            exposures[model] += 1;
        }
        ordered.push(trap);
    }
    ordered
}

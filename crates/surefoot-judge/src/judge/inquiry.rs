//! From the first failure to the counterexample: shrinking it, naming its mistake, and confirming it.

use std::time::Duration;

use itertools::Itertools;
use rand::SeedableRng;
use surefoot::Puzzle;
use web_time::Instant;

use super::mistakes::Suspects;
use super::plan::TestPlan;
use super::shrink::{descend, wander};
use super::trial::{Trial, Trials};
use super::workload;
use crate::languages::signature::may_have_own_calls;
use crate::options::Options;
use crate::puzzles::case::{Case, Random};
use crate::puzzles::mistake::Mistake;
use crate::report::{Counterexample, Error, Symptom};
use crate::run::CrashKind;
use crate::runner::{OwnCalls, Runner};

/// The time for each part of the inquiry. Only a solution that is slow to run uses it up.
const BUDGET: Duration = Duration::from_secs(8);
/// The same where the number of cases was given, since that check should come out alike on a busy machine.
const PATIENT_BUDGET: Duration = Duration::from_secs(90);
/// So many time-outs end a part early.
const TIME_OUTS: usize = 8;
/// How many cases from the start of the plan join the traps as evidence of a mistake.
const EVIDENCE: usize = 120;
/// How many runs each way of looking for a smaller failure gets, when no model fits.
const ATTEMPTS: usize = 400;

pub(crate) async fn counterexample<C: Case, R: Runner>(
    trials: &mut Trials<'_, C, R>,
    first: Trial<C>,
    options: &Options,
) -> Result<Counterexample, Error> {
    let heavy = C::stored(C::HEAVY).contains(&first.input);
    // Where time or memory runs out at the edge of a limit, a smaller input would fail only now and then.
    let at_a_limit = match &first.symptom {
        Some(Symptom::Crashed(crash)) => heavy && crash.kind == CrashKind::OutOfMemory,
        symptom => *symptom == Some(Symptom::TimedOut),
    };
    if at_a_limit || first.while_loading {
        return Ok(describe(first, heavy));
    }
    let (smallest, mistake) = match options.input {
        Some(_) => (first.clone(), None),
        None => Inquiry::new(trials, &first, options).pursue().await?,
    };
    for seen in [&smallest, &first] {
        trials.runner.restart(OwnCalls::Run);
        let again = Trial::run(trials.runner, &seen.input, options.time_limit).await?;
        if again.fails_like(seen) {
            let erratic = seen.input != smallest.input || changed_its_answer(seen, &again);
            let own_calls = !erratic && is_right_without_own_calls(trials, &seen.input, options).await?;
            let mistake = if own_calls { Some(Mistake::TopLevelCalls) } else { mistake.filter(|_| !erratic) };
            return Ok(Counterexample { erratic, mistake, ..describe(again, false) });
        }
    }
    Ok(Counterexample { erratic: true, ..describe(smallest, false) })
}

fn changed_its_answer<C>(before: &Trial<C>, after: &Trial<C>) -> bool {
    matches!(before.symptom, Some(Symptom::Wrong(_))) && before.symptom != after.symptom
}

fn describe<C: Case>(trial: Trial<C>, heavy: bool) -> Counterexample {
    Counterexample {
        input: trial.input.puzzle(),
        expected: trial.expected,
        symptom: trial.symptom.expect("the trial failed"),
        printed: trial.printed,
        while_loading: trial.while_loading,
        heavy,
        workload: match trial.input.puzzle() {
            Puzzle::Sheep(tree) if heavy => Some(workload::of(&tree)),
            _ => None,
        },
        erratic: false,
        mistake: None,
    }
}

async fn is_right_without_own_calls<C: Case, R: Runner>(
    trials: &mut Trials<'_, C, R>,
    input: &C,
    options: &Options,
) -> Result<bool, Error> {
    if !trials.code.is_some_and(may_have_own_calls) {
        return Ok(false);
    }
    trials.runner.restart(OwnCalls::Skip);
    // A solution that answers at random is sometimes right once.
    for _ in 0..5 {
        if Trial::run(trials.runner, input, options.time_limit).await?.symptom.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

struct Inquiry<'a, 'b, C, R> {
    trials: &'a mut Trials<'b, C, R>,
    /// The smallest failure so far that is like the first.
    best: Trial<C>,
    /// Short, since an input that times out is of no use here.
    limit: Duration,
    budget: Duration,
    deadline: Instant,
    time_outs: usize,
    seed: u64,
    cancelled: Option<Error>,
}

impl<'a, 'b, C: Case, R: Runner> Inquiry<'a, 'b, C, R> {
    fn new(trials: &'a mut Trials<'b, C, R>, first: &Trial<C>, options: &Options) -> Self {
        let limit = (3 * first.elapsed).max(Duration::from_millis(500)).min(options.time_limit);
        let budget = if options.cases.is_some() { PATIENT_BUDGET } else { BUDGET };
        let (best, deadline, seed) = (first.clone(), Instant::now(), options.seed);
        Self { trials, best, limit, budget, deadline, time_outs: 0, seed, cancelled: None }
    }

    fn begin_part(&mut self) {
        (self.deadline, self.time_outs) = (Instant::now() + self.budget, 0);
    }

    async fn pursue(mut self) -> Result<(Trial<C>, Option<Mistake>), Error> {
        let mut suspects = Suspects::new();
        self.descend().await;
        let after_all_traps = self.gather_evidence(&mut suspects).await;
        // The traps hold the smallest input that a long search found for each model. Without one, search now.
        if !(after_all_traps && suspects.has_exact_fit()) {
            self.search().await;
        }
        self.descend().await;
        suspects.weigh(self.trials.record());
        self.cancelled.map_or(Ok((self.best, suspects.mistake(after_all_traps))), Err)
    }

    /// Whether `input` fails like the first failure, or `None` if the inquiry has to stop.
    async fn fails(&mut self, input: &C) -> Option<bool> {
        if self.cancelled.is_some() || self.time_outs >= TIME_OUTS || Instant::now() > self.deadline {
            return None;
        }
        let trial =
            self.trials.run(input, self.limit).await.map_err(|error| self.cancelled = Some(error)).ok()?;
        self.time_outs += usize::from(trial.symptom == Some(Symptom::TimedOut));
        let fails = trial.fails_like(&self.best);
        if fails && input.rank() < self.best.input.rank() {
            self.best = trial.clone();
        }
        Some(fails)
    }

    async fn descend(&mut self) {
        self.begin_part();
        descend(self.best.input.clone(), &mut async |input: &C| self.fails(input).await).await;
    }

    /// Runs the traps and some ordinary cases for as long as a model fits, and any that is smaller than the best
    /// failure in any event. Returns whether it got through them.
    async fn gather_evidence(&mut self, suspects: &mut Suspects<C>) -> bool {
        self.begin_part();
        for input in TestPlan::new(self.seed).take(EVIDENCE).chain(C::stored(C::TRAPS)) {
            suspects.weigh(self.trials.record());
            let useful = !suspects.is_empty() || input.size() < self.best.input.size();
            if useful && self.fails(&input).await.is_none() {
                return false;
            }
        }
        suspects.weigh(self.trials.record());
        true
    }

    /// Looks for a smaller failure near the best one, among the smallest inputs, and among the traps in disguise.
    async fn search(&mut self) {
        self.descend().await;
        let random = &mut Random::seed_from_u64(self.seed);
        let traps = C::stored(C::TRAPS);
        let disguised =
            traps.iter().cycle().take(10 * traps.len()).map(|trap| trap.disguised(random)).collect_vec();
        let smallest = C::smallest(random).into_iter().flat_map(|(_, inputs)| inputs).collect_vec();
        self.try_smaller(disguised).await;
        self.try_smaller(smallest.into_iter().sorted_by_key(C::rank)).await;
        let patience = (self.best.input.size().pow(3)).min(2 * ATTEMPTS);
        wander(self.best.input.clone(), patience, random, &mut async |input: &C| self.fails(input).await)
            .await;
    }

    async fn try_smaller(&mut self, inputs: impl IntoIterator<Item = C>) {
        let mut attempts = 0;
        for input in inputs {
            if input.size() < self.best.input.size() {
                attempts += 1;
                if attempts > ATTEMPTS || self.fails(&input).await.is_none() {
                    return;
                }
            }
        }
    }
}

//! From the first failure to the counterexample: shrinking it, naming its mistake, and confirming it.

use std::time::Duration;

use itertools::Itertools;
use rand::SeedableRng;
use surefoot::Puzzle;
use web_time::Instant;

use super::clues::{self, Runs};
use super::mistakes::{self, Suspects};
use super::plan::TestPlan;
use super::resemblance;
use super::shrink::{descend, wander};
use super::trial::{Trial, Trials};
use super::workload;
use crate::languages::signature::may_have_own_calls;
use crate::options::Options;
use crate::puzzles::case::{Case, Random};
use crate::puzzles::clue::Diagnosis;
use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::Model;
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
/// So many time-outs end those cases, or the traps, since the rest are larger still.
const EVIDENCE_TIME_OUTS: usize = 2;
/// Runs that take longer aren't spent on a mistake that is already plain.
const SLOW: Duration = Duration::from_millis(20);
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
    let (smallest, mistake, diagnosis) = match options.input {
        Some(_) => (
            first.clone(),
            None,
            Diagnosis { clues: clues::of(&first, trials.record(), &[]), resembles: None },
        ),
        None => Inquiry::new(trials, &first, options).pursue().await?,
    };
    for seen in [&smallest, &first] {
        trials.runner.restart(OwnCalls::Run);
        let again = Trial::run(trials.runner, &seen.input, options.time_limit).await?;
        if again.fails_like(seen) {
            let erratic = seen.input != smallest.input || changed_its_answer(seen, &again);
            let own_calls = !erratic && is_right_without_own_calls(trials, &seen.input, options).await?;
            let mistake = if own_calls { Some(Mistake::TopLevelCalls) } else { mistake.filter(|_| !erratic) };
            let diagnosis = if erratic || own_calls { Diagnosis::default() } else { diagnosis };
            return Ok(Counterexample { erratic, mistake, diagnosis, ..describe(again, false) });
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
        diagnosis: Diagnosis::default(),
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

/// The smallest failure, and what is known of its cause.
type Findings<C> = (Trial<C>, Option<Mistake>, Diagnosis);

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

    async fn pursue(mut self) -> Result<Findings<C>, Error> {
        if self.best.ran_away() {
            return self.shrink_runaway().await;
        }
        let (models, groups) = (C::models(), C::in_any_order());
        let mut suspects = Suspects::new(&models, &groups);
        self.descend().await;
        self.gather_evidence(&mut suspects).await;
        let evidence = self.trials.record().len();
        self.search(suspects.twin()).await;
        self.descend().await;
        let failure = self.run_related().await;
        let record = self.trials.record();
        suspects.weigh(record);

        let fitting = suspects.mistakes();
        let mistake = mistakes::no_search(&Runs::new(record), self.trials.code)
            .or_else(|| mistakes::common_name(&fitting, self.trials.code));
        let resembles = match mistake {
            Some(_) => None,
            // The later runs all lie near one failure, so they say little more than it does.
            None if fitting.is_empty() => resemblance::nearest(&models, &Runs::new(&record[..evidence])),
            None => resemblance::among(&fitting),
        };
        let rivals = if mistake.is_none() && resembles.is_none() { &fitting[..] } else { &[] };
        let diagnosis = Diagnosis { clues: clues::of(&failure, record, rivals), resembles };
        self.cancelled.map_or(Ok((failure, mistake, diagnosis)), Err)
    }

    /// Each run that fills the memory takes seconds, and no model foretells one, so it is only shrunk.
    async fn shrink_runaway(mut self) -> Result<Findings<C>, Error> {
        let alike = self.trials.record().iter().filter(|trial| trial.fails_like(&self.best));
        self.best = alike.min_by_key(|trial| trial.input.rank()).unwrap_or(&self.best).clone();
        self.descend().await;
        let diagnosis =
            Diagnosis { clues: clues::of(&self.best, self.trials.record(), &[]), resembles: None };
        self.cancelled.map_or(Ok((self.best, None, diagnosis)), Err)
    }

    /// Runs the inputs that clues are made from, and returns the failure that they are related to.
    async fn run_related(&mut self) -> Trial<C> {
        self.begin_part();
        loop {
            let failure = self.best.clone();
            for input in clues::related(&failure.input) {
                self.fails(&input).await;
            }
            if self.best.input == failure.input {
                return failure;
            }
            self.descend().await;
        }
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

    /// Runs some ordinary cases, then the traps for as long as they can tell anything, and any that is smaller than
    /// the best failure in any event.
    async fn gather_evidence(&mut self, suspects: &mut Suspects<'_, C>) {
        self.run_upwards(TestPlan::new(self.seed).take(EVIDENCE).collect(), suspects, true).await;
        // It takes many traps to tell a greedy rule that no model has from a bad memo.
        let may_be_greedy = resemblance::only_chooses_badly(&Runs::new(self.trials.record()));
        self.run_upwards(C::traps(), suspects, may_be_greedy).await;
    }

    /// From the smallest input on, since a slip can make the larger ones take any time.
    async fn run_upwards(&mut self, inputs: Vec<C>, suspects: &mut Suspects<'_, C>, all: bool) {
        self.begin_part();
        suspects.weigh(self.trials.record());
        for input in inputs.into_iter().sorted_by_key(C::size) {
            let useful = all || !suspects.is_empty() || input.size() < self.best.input.size();
            if !useful || self.time_outs >= EVIDENCE_TIME_OUTS || self.fails(&input).await.is_none() {
                return;
            }
            let record = self.trials.record();
            suspects.weigh(record);
            if record.last().is_some_and(|trial| trial.elapsed > SLOW) && suspects.is_settled() {
                return;
            }
        }
    }

    /// Looks for a smaller failure among the traps in disguise, among the smallest inputs, and near the best one.
    /// A `twin` answers in the solution's place, which is far quicker, and only what it finds is run.
    async fn search(&mut self, twin: Option<&Model<C>>) {
        self.descend().await;
        let random = &mut Random::seed_from_u64(self.seed);
        let traps = C::stored(C::TRAPS);
        let disguised =
            traps.iter().cycle().take(10 * traps.len()).map(|trap| trap.disguised(random)).collect_vec();
        let smallest = C::smallest(random).into_iter().flat_map(|(_, inputs)| inputs).collect_vec();
        self.try_smaller(disguised, twin).await;
        self.try_smaller(smallest.into_iter().sorted_by_key(C::rank), twin).await;
        let (start, patience) = (self.best.input.clone(), self.best.input.size().pow(3).min(2 * ATTEMPTS));
        let mut fails = async |input: &C| match twin {
            Some(twin) => Some(twin.fails(input, input.answer())),
            None => self.fails(input).await,
        };
        let found = wander(start, patience, random, &mut fails).await;
        self.fails(&found).await;
    }

    async fn try_smaller(&mut self, inputs: impl IntoIterator<Item = C>, twin: Option<&Model<C>>) {
        let mut attempts = 0;
        for input in inputs {
            if input.size() < self.best.input.size()
                && twin.is_none_or(|twin| twin.fails(&input, input.answer()))
            {
                attempts += 1;
                if attempts > ATTEMPTS || self.fails(&input).await.is_none() {
                    return;
                }
            }
        }
    }
}

//! Going through the cases until the solution fails.

use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Itertools;
use rand::SeedableRng;
use web_time::Instant;

use super::extremes;
use super::plan::{DEFAULT_CASES, Split, TestPlan};
use super::trial::{Trial, Trials};
use crate::note::Note;
use crate::options::Options;
use crate::puzzles::case::{Case, Random};
use crate::report::{Error, Progress, Report, Symptom, Unreached};
use crate::run::CrashKind;
use crate::runner::{OwnCalls, Runner};

/// How long the cheap cases may take, unless their number was asked for.
const BUDGET: Duration = Duration::from_secs(20);
/// A quick solution that is slow to start, as a new process is on Windows, gets three budgets for this many cases.
const FEWEST_CASES: u32 = 1000;
/// A case that takes this much longer than its call was suspended, and costs the budget no more.
const LONGEST_START: Duration = Duration::from_secs(5);
/// The least time for a first try at a cheap case. One that needs more gets the whole limit at its second.
const FIRST_TRY: Duration = Duration::from_secs(1);
/// How many of the smallest inputs are tried when a solution runs away.
const SMALLEST_TRIED: usize = 12;
/// A wrong answer or a crash is forgiven if so many fresh processes all get the case right.
const FRESH_TRIES: usize = 3;

/// The report without its counterexample, and the run to make one from.
type Swept<C> = (Report, Option<Trial<C>>);

/// Runs the user's own cases, up to the first failure.
pub(crate) async fn given<C: Case, R: Runner>(
    trials: &mut Trials<'_, C, R>,
    inputs: &[C],
    options: &Options,
) -> Result<Swept<C>, Error> {
    let mut sweep = Sweep::new(trials, options, inputs.len());
    for input in inputs {
        if sweep.run(input, Weight::Unknown).await?.is_break() || sweep.failed.is_some() {
            break;
        }
    }
    Ok(sweep.finish())
}

/// Runs the examples, the extremes, the rest of the plan and the heavy cases.
pub(crate) async fn all<C: Case, R: Runner>(
    trials: &mut Trials<'_, C, R>,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Swept<C>, Error> {
    let (heavy, extremes) = (C::stored(C::HEAVY), extremes::all::<C>());
    let first = [C::examples(), extremes.clone()].concat();
    let mut split = Split::of(options.cases.unwrap_or(DEFAULT_CASES), heavy.len());
    let mut sweep = Sweep::new(trials, options, split.total());
    let mut plan = TestPlan::new(options.seed);
    let mut cheap = first.iter().cloned().chain(plan.by_ref().filter(|input| !first.contains(input)));
    let mut out_of_time = false;
    for done in 0..split.cheap {
        out_of_time =
            options.cases.is_none() && done >= first.len() && is_spent(done, sweep.spent, sweep.in_calls);
        if out_of_time {
            split = Split::with_cheap(done, heavy.len());
            sweep.report.planned = split.total();
            break;
        }
        progress(Progress::Cheap { done, total: split.cheap });
        if sweep.run(&cheap.next().expect("the plan is endless"), Weight::Cheap).await?.is_break() {
            return Ok(sweep.finish());
        }
    }
    if sweep.failed.is_none() {
        sweep.report.covered = plan.covered();
        if split.heavy > 0 {
            progress(Progress::Correct { cases: sweep.report.passed });
            // A heavy case costs too much to run twice, so what the others left behind goes now.
            sweep.trials.runner.restart(OwnCalls::Run);
        }
    }
    for input in &heavy[..split.heavy] {
        progress(Progress::Heavy);
        if sweep.run(input, Weight::Heavy).await?.is_break() {
            return Ok(sweep.finish());
        }
    }
    let left = |inputs: &[C]| inputs.iter().filter(|input| !sweep.trials.has_run(input)).count();
    sweep.report.unreached =
        Unreached { out_of_time, extremes: left(&extremes), traps: left(&C::traps()), heavy: left(&heavy) };
    Ok(sweep.finish())
}

/// Whether the budget is gone after `done` cases, which took `spent`, of which the solution itself took `in_calls`.
pub(super) fn is_spent(done: usize, spent: Duration, in_calls: Duration) -> bool {
    let on_course = |done| done < FEWEST_CASES && spent * FEWEST_CASES <= 3 * BUDGET * done;
    spent > BUDGET && !(2 * in_calls < spent && done.try_into().is_ok_and(on_course))
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    /// A plain solution needs milliseconds.
    Cheap,
    Heavy,
    /// The user chose it.
    Unknown,
}

struct Sweep<'a, 'b, C, R> {
    trials: &'a mut Trials<'b, C, R>,
    time_limit: Duration,
    report: Report,
    /// The first time-out, until there is something worse.
    failed: Option<Trial<C>>,
    /// The time spent on cases that were answered, and on those that timed out.
    spent: Duration,
    lost: Duration,
    /// The part of `spent` that the solution itself took.
    in_calls: Duration,
    smallest_time_out: usize,
}

impl<'a, 'b, C: Case, R: Runner> Sweep<'a, 'b, C, R> {
    fn new(trials: &'a mut Trials<'b, C, R>, options: &Options, planned: usize) -> Self {
        let report = Report {
            puzzle: trials.puzzle,
            language: trials.code.map(|code| code.language),
            cases: 0,
            passed: 0,
            planned,
            covered: None,
            slowest: Duration::ZERO,
            counterexample: None,
            located: None,
            toolchain: trials.runner.toolchain(),
            notes: [trials.code.map_or(Vec::new(), |code| code.notes.clone()), trials.runner.notes()]
                .concat(),
            unreached: Unreached::default(),
        };
        let (time_limit, spent, lost) = (options.time_limit, Duration::ZERO, Duration::ZERO);
        Self {
            trials,
            time_limit,
            report,
            failed: None,
            spent,
            lost,
            in_calls: spent,
            smallest_time_out: usize::MAX,
        }
    }

    fn finish(mut self) -> Swept<C> {
        if self.trials.record().iter().any(|trial| trial.from_numpy) {
            self.report.notes.push(Note::NumpyResult);
        }
        (self.report, self.failed)
    }

    /// The time to allow `input`, or `None` to skip it.
    ///
    /// One time-out settles that the solution is too slow. The search for something worse goes on, but an endless
    /// loop mustn't cost the limit over and over. So the rest get a short limit, and once those have lost another
    /// half of the limit, only inputs smaller than any that timed out are run.
    fn limit_for(&self, input: &C) -> Option<Duration> {
        const SHORTEST: Duration = Duration::from_millis(100);
        if self.failed.is_none() {
            return Some(self.time_limit);
        }
        let patience = self.time_limit + (self.time_limit / 2).max(20 * SHORTEST);
        let worth_trying = self.lost < patience || input.size() < self.smallest_time_out;
        worth_trying.then(|| (2 * self.report.slowest).max(SHORTEST).min(self.time_limit))
    }

    /// Breaks when no later case could change the verdict.
    async fn run(&mut self, input: &C, weight: Weight) -> Result<ControlFlow<()>, Error> {
        let Some(limit) = self.limit_for(input) else { return Ok(ControlFlow::Continue(())) };
        let started = Instant::now();
        let trial = self.settle(input, limit, weight).await?;
        let took = started.elapsed().min(trial.elapsed + LONGEST_START);
        self.report.cases += 1;
        match trial.symptom {
            None => {
                self.spent += took;
                self.in_calls += trial.elapsed;
                self.report.passed += 1;
                self.report.slowest = self.report.slowest.max(trial.elapsed);
            }
            Some(Symptom::TimedOut) if !trial.while_loading || self.failed.is_some() => {
                self.lost += took.max(trial.elapsed);
                self.smallest_time_out = self.smallest_time_out.min(input.size());
                self.failed.get_or_insert(trial);
            }
            Some(_) => {
                self.failed = Some(trial);
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// What the solution does on `input` when nothing but itself is to blame, or a plain crash on a tiny input.
    async fn settle(&mut self, input: &C, limit: Duration, weight: Weight) -> Result<Trial<C>, Error> {
        let is_first_cheap = weight == Weight::Cheap && self.failed.is_none();
        let first_limit =
            if is_first_cheap { limit.min(FIRST_TRY.max(10 * self.report.slowest)) } else { limit };
        let trial = self.trials.run(input, first_limit).await?.clone();
        if weight == Weight::Cheap
            && trial.ran_away()
            && !trial.while_loading
            && (is_first_cheap || trial.crashed_with(CrashKind::OutOfMemory))
            && let Some(plain) = self.plain_crash(first_limit).await?
        {
            return Ok(plain);
        }
        match trial.symptom {
            Some(Symptom::TimedOut)
                if is_first_cheap || weight == Weight::Unknown && self.report.cases > 0 =>
            {
                Ok(self.trials.run_afresh(input, limit).await?.clone())
            }
            None | Some(Symptom::TimedOut) => Ok(trial),
            Some(_) => self.confirm(trial).await,
        }
    }

    /// The slip that makes a solution run away often makes it throw on a tiny input, and there the line is the cause.
    async fn plain_crash(&mut self, limit: Duration) -> Result<Option<Trial<C>>, Error> {
        let smallest = C::smallest(&mut Random::seed_from_u64(0)).into_iter().flat_map(|(_, inputs)| inputs);
        let mut runaways = 0;
        for input in smallest.take(SMALLEST_TRIED).collect_vec() {
            let trial = self.trials.run(&input, limit).await?.clone();
            runaways += usize::from(trial.ran_away());
            if runaways == 2 {
                break;
            }
            if matches!(trial.symptom, Some(Symptom::Crashed(_))) && !trial.ran_away() {
                return Ok(Some(self.confirm(trial).await?).filter(|trial| trial.symptom.is_some()));
            }
        }
        Ok(None)
    }

    /// `failure` if a fresh process fails too. Otherwise state has leaked between cases, which it doesn't on the site.
    async fn confirm(&mut self, failure: Trial<C>) -> Result<Trial<C>, Error> {
        if self.trials.isolated {
            return Ok(failure);
        }
        let mut again = failure.clone();
        for _ in 0..FRESH_TRIES {
            again = self.trials.run_afresh(&failure.input, self.time_limit).await?.clone();
            if again.symptom.is_some() {
                return Ok(again);
            }
        }
        // Memory piles up slowly, so the new process is cure enough.
        if !failure.crashed_with(CrashKind::OutOfMemory) {
            self.trials.isolated = true;
            self.report.notes.push(Note::FailureNotRepeated);
        }
        Ok(again)
    }
}

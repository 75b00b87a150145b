//! Going through the plan until the solution fails.

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

use super::plan::{DEFAULT_CASES, Split, TestPlan};
use super::trial::{Trial, Trials};
use crate::options::Options;
use crate::puzzles::case::Case;
use crate::report::{Error, Progress, Report, Symptom};
use crate::runner::Runner;

/// How long the cheap cases may take, unless their number was asked for.
const BUDGET: Duration = Duration::from_secs(20);

/// The report without its counterexample, and the run to make one from.
type Swept<C> = (Report, Option<Trial<C>>);

pub(crate) async fn one<C: Case, R: Runner>(
    trials: &mut Trials<'_, C, R>,
    input: &C,
    options: &Options,
) -> Result<Swept<C>, Error> {
    let mut sweep = Sweep::new(trials, options);
    let _ = sweep.run(input).await?;
    Ok((sweep.report, sweep.failed))
}

pub(crate) async fn all<C: Case, R: Runner>(
    trials: &mut Trials<'_, C, R>,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Swept<C>, Error> {
    let heavy = C::stored(C::HEAVY);
    let mut split = Split::of(options.cases.unwrap_or(DEFAULT_CASES), heavy.len());
    let mut sweep = Sweep::new(trials, options);
    let mut plan = TestPlan::new(options.seed);
    let started = Instant::now();
    sweep.report.planned = split.total();
    for done in 0..split.cheap {
        if options.cases.is_none() && started.elapsed().saturating_sub(sweep.lost) > BUDGET {
            split = Split::with_cheap(done, heavy.len());
            sweep.report.planned = split.total();
            break;
        }
        progress(Progress::Cheap { done, total: split.cheap });
        if sweep.run(&plan.next().expect("the plan is endless")).await?.is_break() {
            return Ok((sweep.report, sweep.failed));
        }
    }
    sweep.report.covered = plan.covered().filter(|_| sweep.failed.is_none());
    for input in &heavy[..split.heavy] {
        progress(Progress::Heavy);
        if sweep.run(input).await?.is_break() {
            break;
        }
    }
    Ok((sweep.report, sweep.failed))
}

struct Sweep<'a, 'b, C, R> {
    trials: &'a mut Trials<'b, C, R>,
    time_limit: Duration,
    report: Report,
    /// The first time-out, until there is something worse.
    failed: Option<Trial<C>>,
    /// The time spent on cases that timed out.
    lost: Duration,
    smallest_time_out: usize,
}

impl<'a, 'b, C: Case, R: Runner> Sweep<'a, 'b, C, R> {
    fn new(trials: &'a mut Trials<'b, C, R>, options: &Options) -> Self {
        let report = Report {
            puzzle: trials.puzzle,
            language: trials.code.map(|code| code.language),
            cases: 0,
            passed: 0,
            planned: 1,
            covered: None,
            slowest: Duration::ZERO,
            counterexample: None,
        };
        let time_limit = options.time_limit;
        Self { trials, time_limit, report, failed: None, lost: Duration::ZERO, smallest_time_out: usize::MAX }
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
    async fn run(&mut self, input: &C) -> Result<ControlFlow<()>, Error> {
        let Some(limit) = self.limit_for(input) else { return Ok(ControlFlow::Continue(())) };
        let started = Instant::now();
        let trial = self.trials.run(input, limit).await?;
        self.report.cases += 1;
        match trial.symptom {
            None => {
                self.report.passed += 1;
                self.report.slowest = self.report.slowest.max(trial.elapsed);
            }
            Some(Symptom::TimedOut) if !trial.while_loading || self.failed.is_some() => {
                self.lost += started.elapsed();
                self.smallest_time_out = self.smallest_time_out.min(input.size());
                self.failed.get_or_insert_with(|| trial.clone());
            }
            Some(_) => {
                self.failed = Some(trial.clone());
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

//! Going through the plan until the solution fails.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::input::Input;
use crate::plan::{Plan, Split};
use crate::trial::{Trial, Trials};
use crate::{DEFAULT_CASES, Error, Options, Progress, Report, Symptom};

/// How long the cheap cases may take, unless their number was asked for.
const BUDGET: Duration = Duration::from_secs(20);

/// The report without its counterexample, and the run to make one from.
type Swept<C> = (Report, Option<Trial<C>>);

pub(crate) fn one<C: Input>(
    trials: &mut Trials<'_, C>,
    input: &C,
    options: &Options,
) -> Result<Swept<C>, Error> {
    let mut sweep = Sweep::new(trials, options);
    let _ = sweep.run(input)?;
    Ok((sweep.report, sweep.failed))
}

pub(crate) fn all<C: Input>(
    trials: &mut Trials<'_, C>,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Swept<C>, Error> {
    let heavy = C::stored(C::HEAVY);
    let mut split = Split::of(options.cases.unwrap_or(DEFAULT_CASES), heavy.len());
    let mut sweep = Sweep::new(trials, options);
    let mut plan = Plan::new(options.seed);
    let started = Instant::now();
    sweep.report.planned = split.total();
    for done in 0..split.cheap {
        if options.cases.is_none() && started.elapsed().saturating_sub(sweep.lost) > BUDGET {
            split = Split::with_cheap(done, heavy.len());
            sweep.report.planned = split.total();
            break;
        }
        progress(Progress::Cheap { done, total: split.cheap });
        if sweep.run(&plan.next().expect("the plan is endless"))?.is_break() {
            return Ok((sweep.report, sweep.failed));
        }
    }
    sweep.report.covered = plan.covered().filter(|_| sweep.failed.is_none());
    for input in &heavy[..split.heavy] {
        progress(Progress::Heavy);
        if sweep.run(input)?.is_break() {
            break;
        }
    }
    Ok((sweep.report, sweep.failed))
}

struct Sweep<'a, 'b, C> {
    trials: &'a mut Trials<'b, C>,
    time_limit: Duration,
    report: Report,
    /// The first time-out, until there is something worse.
    failed: Option<Trial<C>>,
    /// The time spent on cases that timed out.
    lost: Duration,
    smallest_time_out: usize,
}

impl<'a, 'b, C: Input> Sweep<'a, 'b, C> {
    fn new(trials: &'a mut Trials<'b, C>, options: &Options) -> Self {
        let report = Report {
            puzzle: trials.program.puzzle(),
            language: trials.program.language(),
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
    fn run(&mut self, input: &C) -> Result<ControlFlow<()>, Error> {
        let Some(limit) = self.limit_for(input) else { return Ok(ControlFlow::Continue(())) };
        let started = Instant::now();
        let trial = self.trials.run(input, limit)?;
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

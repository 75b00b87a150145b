//! Trying edits: each on the few cases that have refuted others, then on hundreds, then alone on thousands.

use std::collections::VecDeque;
use std::time::Duration;

use itertools::Itertools;
use web_time::Instant;

use super::batch::{self, Batch, EXHAUSTED, UNEDITED};
use super::edit::{Edit, apply};
use super::names::Names;
use super::outline::Outline;
use crate::error::PrepareError;
use crate::judge::extremes;
use crate::judge::plan::TestPlan;
use crate::languages::code::Code;
use crate::puzzles::case::{CHEAP_CALLS, Case, TINY};
use crate::report::{Counterexample, Error, Progress, Symptom};
use crate::run::{CrashKind, Outcome};
use crate::runner::Runner;

/// How many of a check's cases an edit passes before it is compiled alone, and how many then. Both hold every trap.
const SCREENING_CASES: usize = 360;
const CONFIRMING_CASES: usize = 2_000;

/// The calls and rounds of loops that are enough for any cheap case, even with a table over all 2^17 sets of nodes.
const AMPLE_FUEL: u32 = 5_000_000;

/// Stops what fuel doesn't, such as a list that doubles at each step.
const RUN_LIMIT: Duration = Duration::from_secs(2);
const CONFIRMING_RUN_LIMIT: Duration = Duration::from_secs(10);

pub(super) enum Ending {
    Confirmed {
        edit: Edit,
        text: String,
        cases: usize,
    },
    /// The solution ran out of time or memory, and nothing shows that it is wrong.
    OnlySlow,
    Exhausted,
    OutOfTime,
}

/// A case, ready to send.
#[derive(Clone)]
struct Probe<C> {
    input: C,
    rows: String,
    expected: i64,
    fuel: u32,
}

impl<C: Case> Probe<C> {
    fn new(input: C) -> Self {
        Self { rows: batch::rows(&input.puzzle()), expected: input.answer().into(), fuel: AMPLE_FUEL, input }
    }
}

enum Confirmation<C> {
    Passed(usize),
    /// With no case if it doesn't compile.
    Failed(Option<C>),
    OutOfTime,
}

pub(super) struct Search<'a, C, R> {
    runner: &'a mut R,
    code: &'a Code,
    found: &'a Counterexample,
    began: Instant,
    limit: Duration,
    progress: &'a mut dyn FnMut(Progress),
    /// The counterexample, and then the cases that have refuted edits, the latest to do so first.
    refuters: Vec<Probe<C>>,
    screen: Vec<Probe<C>>,
    pub tried: usize,
}

impl<'a, C: Case, R: Runner> Search<'a, C, R> {
    pub(super) fn new(
        runner: &'a mut R,
        code: &'a Code,
        found: &'a Counterexample,
        (began, limit): (Instant, Duration),
        progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        let cases = TestPlan::<C>::new(0).take(SCREENING_CASES).chain(extremes::all());
        let cases = cases.filter(|input| input.costs_at_most(CHEAP_CALLS)).sorted_by_key(Case::size);
        let screen = cases.map(Probe::new).collect();
        Self { runner, code, found, began, limit, progress, refuters: Vec::new(), screen, tried: 0 }
    }

    pub(super) async fn run(
        &mut self,
        outline: &Outline<'_>,
        names: &Names<'_>,
        mut queue: VecDeque<Edit>,
    ) -> Result<Ending, Error> {
        for round in 0.. {
            if queue.is_empty() || self.is_late() {
                break;
            }
            let mut batch = batch::next(self.code, outline, names, &mut queue, round);
            let mut is_loaded = false;
            for index in 0..batch.edits().len() {
                if !is_loaded && !self.load(&mut *batch).await? || self.is_late() {
                    break;
                }
                is_loaded = true;
                if self.refuters.is_empty() && !self.start().await? {
                    return Ok(Ending::OnlySlow);
                }
                let Some(choice) = batch.choice(index) else { continue };
                self.tried += 1;
                (self.progress)(Progress::Locating { tried: self.tried, elapsed: self.began.elapsed() });
                if !self.survives(&choice).await? {
                    continue;
                }
                let edit = batch.edits()[index].clone();
                let text = apply(outline, &edit.changes);
                is_loaded = false;
                match self.confirm(&text).await? {
                    Confirmation::Passed(cases) => return Ok(Ending::Confirmed { edit, text, cases }),
                    Confirmation::Failed(input) => self.refuters.extend(input.map(Probe::new)),
                    Confirmation::OutOfTime => return Ok(Ending::OutOfTime),
                }
            }
        }
        Ok(if self.is_late() { Ending::OutOfTime } else { Ending::Exhausted })
    }

    fn is_late(&self) -> bool {
        self.began.elapsed() >= self.limit
    }

    /// Compiles `batch`, again and again without the edits that the compiler objects to.
    async fn load(&mut self, batch: &mut dyn Batch) -> Result<bool, Error> {
        while !self.is_late() {
            let program = batch::program(batch, self.code, self.found.input.kind());
            match self.runner.load(&program).await {
                Ok(()) => return Ok(true),
                Err(PrepareError::Compile { text, .. })
                    if batch.strike_out(&program.text, &error_lines(&text, &program.name)) => {}
                Err(PrepareError::Compile { .. } | PrepareError::ToolStopped { .. }) => break,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(false)
    }

    /// Takes the first refuter. Tells whether there is a failure that isn't mere slowness.
    async fn start(&mut self) -> Result<bool, Error> {
        let mut input = C::from_puzzle(&self.found.input);
        if ran_away(self.found) {
            input = None;
            for probe in self.screen.clone().into_iter().take_while(|probe| probe.input.size() <= TINY) {
                if self.is_late() || self.answer(&UNEDITED, &probe).await? != Some(probe.expected) {
                    input = Some(probe.input);
                    break;
                }
            }
        }
        let Some(input) = input else { return Ok(false) };
        let probe = self.rationed(Probe::new(input)).await?;
        self.refuters.push(probe);
        Ok(true)
    }

    /// Gives a case that will be run often only the fuel that a right solution in this style might need.
    async fn rationed(&mut self, mut probe: Probe<C>) -> Result<Probe<C>, Error> {
        let calls = (0..12).map(|power| 1 << power).find(|&calls| probe.input.costs_at_most(calls));
        let size = probe.input.size() as u32;
        let plain = calls.map_or(AMPLE_FUEL, |calls| 300 + 40 * calls as u32 + (size << size.min(12)));
        probe.fuel = plain;
        // What an endless solution burns says nothing of what it needs.
        let overflows =
            matches!(&self.found.symptom, Symptom::Crashed(crash) if crash.kind == CrashKind::StackOverflow);
        if overflows || ran_away(self.found) {
            return Ok(probe);
        }
        for spent in [1, 8, 64, 512, 4096]
            .map(|times| (plain / 4).saturating_mul(times).min(AMPLE_FUEL))
            .into_iter()
            .dedup()
        {
            if self.answer(&UNEDITED, &Probe { fuel: spent, ..probe.clone() }).await? != Some(EXHAUSTED) {
                probe.fuel = 4 * spent;
                break;
            }
        }
        Ok(probe)
    }

    async fn answer(&mut self, choice: &[usize], probe: &Probe<C>) -> Result<Option<i64>, Error> {
        Ok(number(
            &self
                .runner
                .run_request(&batch::request(probe.fuel, choice, &probe.rows), RUN_LIMIT)
                .await?
                .outcome,
        ))
    }

    async fn survives(&mut self, choice: &[usize]) -> Result<bool, Error> {
        for index in 0..self.refuters.len() {
            let probe = self.refuters[index].clone();
            if self.answer(choice, &probe).await? != Some(probe.expected) {
                self.refuters[index.min(1)..=index].rotate_right(1);
                return Ok(false);
            }
        }
        for index in 0..self.screen.len() {
            let probe = self.screen[index].clone();
            if self.is_late() {
                return Ok(false);
            }
            if self.answer(choice, &probe).await? != Some(probe.expected) {
                let refuter = self.rationed(probe).await?;
                self.refuters.insert(1, refuter);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs the edited source as a check would, with no harness.
    async fn confirm(&mut self, text: &str) -> Result<Confirmation<C>, Error> {
        (self.progress)(Progress::Confirming { done: 0, total: CONFIRMING_CASES });
        match self.runner.load(&self.code.untraced(text.to_owned())).await {
            Err(PrepareError::Compile { .. }) => return Ok(Confirmation::Failed(None)),
            loaded => loaded?,
        }
        let first = self.refuters.iter().map(|probe| probe.input.clone()).chain(extremes::all());
        let cases = first.chain(TestPlan::<C>::new(0).take(CONFIRMING_CASES)).unique().collect_vec();
        let (total, started) = (cases.len(), Instant::now());
        for (done, input) in cases.into_iter().enumerate() {
            // An edit that was found in time may take as long again, if its pace shows that this will do.
            let rest = started.elapsed().mul_f64((total - done) as f64 / (done + 50) as f64);
            if self.is_late() && self.began.elapsed() + rest > 2 * self.limit {
                return Ok(Confirmation::OutOfTime);
            }
            (self.progress)(Progress::Confirming { done, total });
            let run = self.runner.run(&input.puzzle(), CONFIRMING_RUN_LIMIT).await?;
            if number(&run.outcome) != Some(input.answer().into()) {
                return Ok(Confirmation::Failed(Some(input)));
            }
        }
        Ok(Confirmation::Passed(total))
    }
}

/// Such a failure may come of a slow method, and not of a slip.
pub(super) fn ran_away(found: &Counterexample) -> bool {
    match &found.symptom {
        Symptom::Crashed(crash) => crash.kind == CrashKind::OutOfMemory,
        symptom => *symptom == Symptom::TimedOut,
    }
}

fn number(outcome: &Outcome) -> Option<i64> {
    match outcome {
        Outcome::Answer(answer) | Outcome::NumpyAnswer(answer) => Some(*answer),
        _ => None,
    }
}

/// The lines of the file `name` that a compiler objects to. Its notes point elsewhere, but for a template's user.
fn error_lines(output: &str, name: &str) -> Vec<usize> {
    let errors = output.lines().filter(|line| !line.contains("note:") || line.contains("requested here"));
    errors.filter_map(|line| line.strip_prefix(name)?.split(':').nth(1)?.parse().ok()).collect()
}

//! Planning, confirming, shrinking and naming, against solutions that are closures.

use std::time::Duration;

use pollster::FutureExt;
use surefoot::sheep::{self, Tree};
use surefoot::{Puzzle, PuzzleKind};

use super::check_with;
use crate::languages::code::Code;
use crate::puzzles::clue::Clue;
use crate::run::{Outcome, Run};
use crate::runner::{OwnCalls, Runner};
use crate::{
    CrashKind, Error, Mistake, Note, Options, PrepareError, Printed, Progress, Report, Symptom,
    ToolchainInfo, source,
};

/// What a fake solution sees.
struct Call<'a> {
    tree: &'a Tree,
    /// The runs that this process has had before.
    earlier: usize,
    own_calls: OwnCalls,
    limit: Duration,
}

impl Call<'_> {
    fn answer(&self) -> i64 {
        sheep::solve(self.tree, sheep::Method::Auto, &surefoot::Settings::new()).bounds.lower.into()
    }

    fn wrong_if(&self, wrong: bool) -> Outcome {
        Outcome::Answer(self.answer() + i64::from(wrong))
    }
}

struct Fake<F> {
    solution: F,
    earlier: usize,
    own_calls: OwnCalls,
}

impl<F: FnMut(&Call) -> Outcome> Runner for Fake<F> {
    async fn load(&mut self, _: &Code) -> Result<(), PrepareError> {
        Ok(())
    }

    async fn run(&mut self, input: &Puzzle, limit: Duration) -> Result<Run, PrepareError> {
        let Puzzle::Sheep(tree) = input else { panic!("the fake solves sheep") };
        let outcome =
            (self.solution)(&Call { tree, earlier: self.earlier, own_calls: self.own_calls, limit });
        self.earlier += 1;
        let elapsed = if outcome == Outcome::TimedOut { limit } else { Duration::ZERO };
        Ok(Run { outcome, printed: Printed::default(), elapsed, while_loading: false })
    }

    async fn run_request(&mut self, _: &str, _: Duration) -> Result<Run, PrepareError> {
        Err(PrepareError::CannotRunHere { reason: "a fake takes puzzles".into() })
    }

    fn restart(&mut self, own_calls: OwnCalls) {
        (self.earlier, self.own_calls) = (0, own_calls);
    }

    fn toolchain(&self) -> Option<ToolchainInfo> {
        None
    }
}

fn check_as(
    options: &Options,
    solution: impl FnMut(&Call) -> Outcome,
) -> (Result<Report, Error>, Vec<Progress>) {
    let code = source::read(b"def solution(info, edges): pass\nsolution([], [])", None, options).unwrap();
    let (mut fake, mut progress) = (Fake { solution, earlier: 0, own_calls: OwnCalls::Run }, Vec::new());
    (check_with(&mut fake, &code, options, &mut |step| progress.push(step)).block_on(), progress)
}

fn cases(cases: usize) -> Options {
    Options { cases: Some(cases), ..Options::default() }
}

fn check(count: usize, solution: impl FnMut(&Call) -> Outcome) -> Report {
    check_as(&cases(count), solution).0.unwrap()
}

fn chain(nodes: u32) -> Puzzle {
    let edges: Vec<_> = (1..nodes).map(|child| [child - 1, child]).collect();
    Puzzle::Sheep(Tree::new(&vec![0; nodes as usize], &edges).unwrap())
}

#[test]
fn a_right_solution_hears_so_before_the_heavy_cases() {
    let (report, progress) = check_as(&cases(60), |call| call.wrong_if(false));
    let report = report.unwrap();
    assert_eq!((report.puzzle, report.cases, report.passed, report.planned), (PuzzleKind::Sheep, 60, 60, 60));
    let heavy = progress.iter().position(|&step| step == Progress::Heavy).unwrap();
    assert_eq!(progress[heavy - 1], Progress::Correct { cases: heavy - 1 });
    assert!(report.counterexample.is_none() && report.notes.is_empty());
}

#[test]
fn a_short_check_says_what_it_left_out() {
    let unreached = |count| check(count, |call| call.wrong_if(false)).unreached;
    assert!(matches!(
        unreached(4),
        crate::Unreached { extremes: 5, traps: 50.., heavy: 1.., out_of_time: false }
    ));
    assert_eq!(unreached(500), crate::Unreached::default());
}

#[test]
fn slow_starts_leave_a_quick_solution_a_thousand_cases() {
    let reached = |start, call| {
        let time = |done: &usize, milliseconds: u64| Duration::from_millis(milliseconds * *done as u64);
        (1..6000).find(|done| super::sweep::is_spent(*done, time(done, start + call), time(done, call)))
    };
    assert_eq!(
        [reached(4, 0), reached(40, 0), reached(100, 0), reached(0, 40)],
        [5001, 1000, 201, 501].map(Some)
    );
}

#[test]
fn the_extremes_come_before_any_random_case() {
    for seed in 0..2 {
        let report =
            check_as(&Options { seed, ..cases(12) }, |call| call.wrong_if(call.answer() == 17)).0.unwrap();
        assert_eq!(report.counterexample.unwrap().input, chain(17));
    }
}

#[test]
fn a_failure_is_shrunk() {
    let found = check(50, |call| call.wrong_if(call.tree.len() >= 5)).counterexample.unwrap();
    assert!(matches!(&found.input, Puzzle::Sheep(tree) if tree.len() == 5) && !found.erratic, "{found:?}");
}

#[test]
fn a_known_mistake_is_named() {
    fn most(tree: &Tree, taken: u32, sheep: i64, wolves: i64) -> i64 {
        let open =
            tree.edges().filter(|&[parent, child]| taken >> parent & 1 == 1 && taken >> child & 1 == 0);
        let after = open.map(|[_, child]| (taken | 1 << child, i64::from(tree.is_wolf(child))));
        let allowed = after.filter(|&(_, wolf)| wolves + wolf <= sheep + 1 - wolf);
        allowed.map(|(taken, wolf)| most(tree, taken, sheep + 1 - wolf, wolves + wolf)).fold(sheep, i64::max)
    }
    let found = check(50, |call| Outcome::Answer(most(call.tree, 1, 1, 0))).counterexample.unwrap();
    assert_eq!((found.mistake, found.expected), (Some(Mistake::WolvesEqualSheep), 1));
}

#[test]
fn mistakes_that_act_alike_are_listed_and_none_is_named() {
    let found = check(200, |call| Outcome::Answer(call.tree.sheep().into())).counterexample.unwrap();
    assert_eq!((found.mistake, found.diagnosis.resembles), (None, None));
    let mistakes = vec![Mistake::WolvesNeverEat, Mistake::ParentNotNeeded, Mistake::AnimalsMiscounted];
    assert_eq!(found.diagnosis.clues[0], Clue::ActsLike { mistakes });
}

#[test]
fn a_failure_that_goes_with_the_files_own_calls_is_put_down_to_them() {
    let found = check(50, |call| call.wrong_if(call.own_calls == OwnCalls::Run)).counterexample.unwrap();
    assert_eq!(found.mistake, Some(Mistake::TopLevelCalls));
}

#[test]
fn state_that_leaks_between_cases_is_not_blamed() {
    for leak in [
        Outcome::Answer(-1),
        Outcome::crash(CrashKind::Exception, ""),
        Outcome::crash(CrashKind::OutOfMemory, ""),
        Outcome::TimedOut,
    ] {
        let report = check(60, |call| if call.earlier >= 15 { leak.clone() } else { call.wrong_if(false) });
        assert!(report.counterexample.is_none() && report.passed == 60, "{leak:?}: {report:?}");
    }
}

#[test]
fn a_leak_hides_no_real_failure() {
    let report = check(60, |call| call.wrong_if(call.earlier > 0 || call.answer() == 17));
    assert_eq!(
        (report.counterexample.unwrap().input, report.notes),
        (chain(17), vec![Note::FailureNotRepeated])
    );
}

#[test]
fn a_runaway_gives_way_to_a_plain_exception_on_a_tiny_input() {
    for runaway in [Outcome::TimedOut, Outcome::crash(CrashKind::OutOfMemory, "")] {
        let report = check(60, |call| match call.tree.len() {
            2 => Outcome::crash(CrashKind::Exception, "index"),
            _ => runaway.clone(),
        });
        let symptom = report.counterexample.unwrap().symptom;
        assert!(matches!(symptom, Symptom::Crashed(crash) if crash.message == "index") && report.cases == 1);
    }
}

#[test]
fn filling_the_memory_is_shrunk_in_few_runs_and_gets_a_clue() {
    let mut filled = 0;
    let report = check(60, |call| {
        filled += usize::from(call.tree.len() > 2);
        if call.tree.len() > 2 { Outcome::crash(CrashKind::OutOfMemory, "") } else { call.wrong_if(false) }
    });
    assert_eq!(report.counterexample.unwrap().diagnosis.clues[0], Clue::FillsMemory { steps: 2 });
    assert!(filled <= 8, "{filled}");
}

#[test]
fn a_slow_call_is_given_the_whole_limit() {
    let report =
        check(4, |call| if call.limit.as_secs() < 9 { Outcome::TimedOut } else { call.wrong_if(false) });
    assert!(report.counterexample.is_none(), "{report:?}");
}

#[test]
fn a_heavy_time_out_comes_with_its_orders_and_sets() {
    let bushy = |tree: &Tree| tree.sheep() == 17 && tree.children(0).len() == 2;
    let report = check(20, |call| if bushy(call.tree) { Outcome::TimedOut } else { call.wrong_if(false) });
    let workload = report.counterexample.unwrap().workload.unwrap();
    assert!(workload.orders > 100_000_000 && workload.sets < 2_000, "{workload:?}");
}

#[test]
fn given_cases_run_in_order_up_to_the_first_failure() {
    let options =
        Options { input: Some(chain(3)), more_inputs: [2, 6, 9].map(chain).into(), ..Options::default() };
    for failure in [Outcome::Answer(0), Outcome::TimedOut] {
        let fails = |call: &Call| if call.tree.len() > 4 { failure.clone() } else { call.wrong_if(false) };
        let report = check_as(&options, fails).0.unwrap();
        assert_eq!((report.cases, report.passed, report.counterexample.unwrap().input), (3, 2, chain(6)));
    }
    let leaks = |call: &Call| if call.earlier > 1 { Outcome::TimedOut } else { call.wrong_if(false) };
    assert_eq!(check_as(&options, leaks).0.unwrap().passed, 4);
    let options = Options { more_inputs: vec![chain(18)], ..options };
    assert_eq!(check_as(&options, |_| panic!("nothing runs")).0.err(), Some(Error::InputBeyondContest));
}

//! Runs the sample solutions in `fixtures/` with the real toolchains.

mod commands;
mod detection;
mod faults;
mod files;
mod habits;
mod more_languages;
mod processes;
mod toolchains;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use surefoot::platforms::{self, Board};
use surefoot::sheep::{self, Tree};
use surefoot::{Monitor, Puzzle, PuzzleKind};

use super::built::Program;
use super::worker::Worker;
use crate::languages::code::Code;
use crate::languages::find_toolchain;
use crate::native::host::Host;
use crate::native::tools::Tools;
use crate::run::{Outcome, Run};
use crate::{Language, Options, PrepareError, source};

/// For runs that should finish, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(120);

/// Makes a test of each listed function for each language.
macro_rules! in_every_language {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::Language;
            #[test] fn python() { super::$test(Language::Python) }
            #[test] fn javascript() { super::$test(Language::JavaScript) }
            #[test] fn java() { super::$test(Language::Java) }
            #[test] fn cpp() { super::$test(Language::Cpp) }
        }
    )+};
}
use in_every_language;

fn fixtures(group: &str, language: Language) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(group).join(language.name())
}

fn fixture(group: &str, language: Language, name: &str) -> PathBuf {
    fixtures(group, language).join(name).with_extension(language.extension())
}

impl Program {
    fn worker(self: &Arc<Self>, monitor: &Monitor) -> Worker {
        Worker::new(self.clone(), monitor)
    }
}

impl Worker {
    fn run(&mut self, input: &Puzzle, time_limit: Duration) -> Result<Run, PrepareError> {
        self.exchange(&crate::protocol::request(input), time_limit)
    }
}

fn build(code: &Code, tools: &Tools) -> Result<Arc<Program>, PrepareError> {
    Ok(Arc::new(Program::build(code, &*find_toolchain(code.language, tools)?, tools)?))
}

fn prepare_on(host: &Host, path: &Path) -> Result<Arc<Program>, PrepareError> {
    build(&source::read_file(path, &Options::default())?, &Tools::new(host, &Monitor::new()))
}

fn prepare(path: &Path) -> Result<Arc<Program>, PrepareError> {
    prepare_on(&Host::current(), path)
}

fn pasted_with(code: &str, options: &Options) -> Result<Arc<Program>, PrepareError> {
    build(&source::read(code.as_bytes(), None, options)?, &Tools::new(&Host::current(), &Monitor::new()))
}

fn pasted(code: &str) -> Result<Arc<Program>, PrepareError> {
    pasted_with(code, &Options::default())
}

fn run_once(program: &Arc<Program>, puzzle: &Puzzle, time_limit: Duration) -> Run {
    program.worker(&Monitor::new()).run(puzzle, time_limit).unwrap()
}

/// A line of sheep, whose answer is its length.
fn line_of(nodes: u32) -> Puzzle {
    let edges: Vec<[u32; 2]> = (1..nodes).map(|child| [child - 1, child]).collect();
    Puzzle::Sheep(Tree::new(&vec![0; nodes as usize], &edges).unwrap())
}

/// Cases whose answers fall and rise, so that anything kept from one spoils another.
fn cases(kind: PuzzleKind) -> Vec<(Puzzle, Outcome)> {
    let tree = |info: &[u8], edges: &[[u32; 2]]| {
        (Puzzle::Sheep(Tree::new(info, edges).unwrap()), sheep::solution(info, edges).unwrap())
    };
    let board = |rows: &[&[u8]], a, b| {
        (Puzzle::Platforms(Board::new(rows, a, b).unwrap()), platforms::solution(rows, a, b).unwrap())
    };
    let cases = match kind {
        PuzzleKind::Sheep => vec![
            (line_of(17), 17),
            tree(&[0, 1], &[[0, 1]]),
            tree(&[0, 0, 1, 0, 1, 1], &[[2, 1], [0, 3], [4, 5], [0, 2], [3, 4]]),
            (line_of(1), 1),
        ],
        PuzzleKind::Platforms => vec![
            board(&[&[1, 1, 1], &[1, 0, 1], &[1, 1, 1]], [1, 0], [1, 2]),
            board(&[&[1]], [0, 0], [0, 0]),
            board(&[&[1, 1, 0, 1], &[0, 1, 1, 1]], [0, 3], [0, 1]),
        ],
    };
    cases.into_iter().map(|(puzzle, answer)| (puzzle, Outcome::Answer(answer.into()))).collect()
}

#[track_caller]
fn assert_right(program: &Arc<Program>, label: &str) {
    let monitor = Monitor::new();
    let mut worker = program.worker(&monitor);
    for (puzzle, expected) in cases(program.code.puzzle.unwrap()) {
        let run = worker.run(&puzzle, PATIENCE).unwrap();
        assert_eq!(run.outcome, expected, "{label} printed {:?}", run.printed.start);
    }
}

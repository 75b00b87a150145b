//! `-- PROGRAM ARGS`, with Node.js standing in for any program.

use std::io::ErrorKind;

use super::*;
use crate::CrashKind;
use crate::program::CommandRunner;
use crate::runner::Runner;

type Warm = Result<(CommandRunner, PuzzleKind), PrepareError>;

fn command(words: &[&str], hint: Option<PuzzleKind>) -> Warm {
    let tools = Tools::new(&Host { start_allowance: PATIENCE, ..Host::current() }, &Monitor::new());
    let runner = CommandRunner { words: words.iter().map(Into::into).collect(), tools };
    runner.warm_up(hint).map(|puzzle| (runner, puzzle))
}

fn run_once(runner: &mut CommandRunner, puzzle: &Puzzle, time_limit: Duration) -> Run {
    pollster::block_on(runner.run(puzzle, time_limit)).unwrap()
}

fn script(body: &str, hint: Option<PuzzleKind>) -> Warm {
    command(&["node", "-e", &format!("const given = JSON.parse(fs.readFileSync(0)); {body}")], hint)
}

fn run_script(body: &str, time_limit: Duration) -> Run {
    run_once(&mut script(body, Some(PuzzleKind::Sheep)).unwrap().0, &line_of(3), time_limit)
}

#[test]
fn the_answer_is_the_last_line_of_standard_output() {
    let run = run_script(
        r"console.log(Object.keys(given) + '\n' + '7\n'.repeat(1e6) + given.info.length + ' \r\n'); console.error(9)",
        PATIENCE,
    );
    assert_eq!(run.outcome, Outcome::Answer(3));
    assert!(run.printed.start.contains("info,edges\n7\n") && run.printed.truncated);
}

#[test]
fn failures_are_told_apart() {
    assert_eq!(run_script("", PATIENCE).outcome, Outcome::NotAnInteger(String::new()));
    let cp949 = "fs.writeSync(1, Buffer.from([0xbe, 0xe7]))";
    assert_eq!(run_script(cp949, PATIENCE).outcome, Outcome::NotAnInteger("양".into()));
    assert_eq!(
        run_script("console.log(3); process.exit(4)", PATIENCE).outcome,
        Outcome::crash(CrashKind::Exit, "exit(4)")
    );
    assert_eq!(
        run_script("while (given.info.length > 2);", Duration::from_millis(200)).outcome,
        Outcome::TimedOut
    );
}

#[cfg(unix)]
#[test]
fn a_child_that_holds_the_pipes_does_not_delay_the_answer() {
    let (mut runner, _) = command(&["sh", "-c", "sleep 600 & echo 3"], Some(PuzzleKind::Sheep)).unwrap();
    assert_eq!(run_once(&mut runner, &line_of(3), PATIENCE).outcome, Outcome::Answer(3));
}

#[test]
fn the_puzzle_is_the_only_one_that_it_answers() {
    assert_eq!(script("console.log(given.board.length)", None).unwrap().1, PuzzleKind::Platforms);
    assert_eq!(script("console.log(1)", None).err(), Some(PrepareError::UnknownPuzzle));
}

#[test]
fn a_missing_program_is_named() {
    let missing =
        PrepareError::CannotStart { program: "./absent program".into(), reason: ErrorKind::NotFound };
    assert_eq!(command(&["./absent program"], None).err(), Some(missing));
}

#[cfg(unix)]
#[test]
fn a_program_that_goes_missing_has_not_crashed() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("sh");
    std::os::unix::fs::symlink("/bin/sh", &link).unwrap();
    let (mut runner, _) =
        command(&[link.to_str().unwrap(), "-c", "echo 2"], Some(PuzzleKind::Sheep)).unwrap();
    std::fs::remove_file(&link).unwrap();
    let missing =
        PrepareError::CannotStart { program: link.display().to_string(), reason: ErrorKind::NotFound };
    assert_eq!(pollster::block_on(runner.run(&line_of(2), PATIENCE)).err(), Some(missing));
}

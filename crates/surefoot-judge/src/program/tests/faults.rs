//! Every way to fail is told apart. In the samples, the line to blame ends with `here`.

use super::*;
use crate::{Crash, CrashKind, SourceLine};

in_every_language!(
    an_endless_loop_times_out,
    endless_output_times_out,
    runaway_memory_is_stopped,
    a_stack_overflow_has_its_line,
    an_exit_has_its_line,
    an_exception_has_its_line,
    a_compile_error_has_its_file_and_line,
    a_crash_while_loading_has_its_line,
    loading_is_not_timed,
    loading_cannot_hang,
);

const BRIEF: Duration = Duration::from_millis(300);

fn fault(language: Language, name: &str) -> Arc<Program> {
    prepare(&fixture("faults", language, name)).unwrap()
}

#[track_caller]
fn crash_of(run: Run) -> Crash {
    match run.outcome {
        Outcome::Crashed(crash) => crash,
        _ => panic!("{run:?}"),
    }
}

fn crash(language: Language, name: &str) -> Crash {
    crash_of(run_once(&fault(language, name), &line_of(3), PATIENCE))
}

#[track_caller]
fn assert_blames(line: Option<&SourceLine>) {
    assert!(line.is_some_and(|line| line.text.ends_with("here")), "{line:?}");
}

/// Times out at ever longer limits, until a busy machine has let the solution print.
fn time_out_after_printing(worker: &mut Worker) -> Run {
    let mut runs = (0..8).map(|doublings| worker.run(&line_of(3), BRIEF * (1 << doublings)).unwrap());
    let run = runs.find(|run| !run.printed.start.is_empty()).unwrap();
    assert_eq!((&run.outcome, run.while_loading), (&Outcome::TimedOut, false));
    assert!(run.elapsed >= BRIEF);
    run
}

fn an_endless_loop_times_out(language: Language) {
    let (program, monitor) = (fault(language, "endless_loop"), Monitor::new());
    let mut worker = program.worker(&monitor);
    assert_eq!(time_out_after_printing(&mut worker).printed.start.trim_end(), "before the loop");
    assert_eq!(worker.run(&line_of(2), PATIENCE).unwrap().outcome, Outcome::Answer(2));
}

fn endless_output_times_out(language: Language) {
    let (program, monitor) = (fault(language, "endless_output"), Monitor::new());
    assert!(time_out_after_printing(&mut program.worker(&monitor)).printed.start.starts_with("again"));
}

fn runaway_memory_is_stopped(language: Language) {
    assert_eq!(crash(language, "memory").kind, CrashKind::OutOfMemory);
}

fn a_stack_overflow_has_its_line(language: Language) {
    let crash = crash(language, "stack_overflow");
    assert_eq!(crash.kind, CrashKind::StackOverflow);
    // Windows leaves a native program no stack to report with.
    if !(cfg!(windows) && language == Language::Cpp) {
        assert_blames(crash.line.as_ref());
    }
}

fn an_exit_has_its_line(language: Language) {
    let crash = crash(language, "exit");
    assert_eq!((crash.kind, &*crash.message), (CrashKind::Exit, "exit(3)"));
    assert_blames(crash.line.as_ref());
}

fn an_exception_has_its_line(language: Language) {
    let (program, monitor) = (fault(language, "exception"), Monitor::new());
    let mut worker = program.worker(&monitor);
    let run = worker.run(&line_of(3), PATIENCE).unwrap();
    assert_eq!((&*run.printed.start, run.while_loading), ("before the crash\n", false));
    let crash = crash_of(run);
    assert_eq!(crash.kind, CrashKind::Exception);
    let names = ["JSONDecodeError: ", "TypeError: ", "java.lang.IndexOutOfBounds", "std::out_of_range: "];
    assert!(names.iter().any(|name| crash.message.starts_with(name)), "{crash:?}");
    assert_blames(crash.line.as_ref());
    assert_eq!(worker.run(&line_of(2), PATIENCE).unwrap().outcome, Outcome::Answer(2));
}

fn a_compile_error_has_its_file_and_line(language: Language) {
    let path = fixture("faults", language, "compile_error");
    let Some(PrepareError::Compile { line, text, puzzle, .. }) = prepare(&path).err() else { panic!() };
    assert_eq!(puzzle, Some(PuzzleKind::Sheep));
    assert_blames(line.as_ref());
    assert!(text.contains(&format!("{}:{}:", path.display(), line.unwrap().number)), "{text}");
    assert!(!text.contains("$u"), "{text}");
}

fn a_crash_while_loading_has_its_line(language: Language) {
    let run = run_once(&fault(language, "load_crash"), &line_of(2), PATIENCE);
    assert!(run.while_loading);
    assert_blames(crash_of(run).line.as_ref());
}

fn loading_is_not_timed(language: Language) {
    let host = Host { start_allowance: PATIENCE, ..Host::current() };
    let program = prepare_on(&host, &fixture("faults", language, "slow_load")).unwrap();
    // Loading sleeps for longer than this.
    assert_eq!(run_once(&program, &line_of(2), Duration::from_millis(1400)).outcome, Outcome::Answer(2));
}

fn loading_cannot_hang(language: Language) {
    let host = Host { start_allowance: BRIEF, ..Host::current() };
    let program = prepare_on(&host, &fixture("faults", language, "load_hang")).unwrap();
    let run = run_once(&program, &line_of(2), BRIEF);
    assert_eq!((run.outcome, run.while_loading), (Outcome::TimedOut, true));
}

#[cfg(unix)]
#[test]
fn a_signal_is_named() {
    assert_eq!(crash(Language::JavaScript, "signal"), Crash::new(CrashKind::Signal, None, "SIGKILL"));
    for (language, name) in [(Language::Python, "SIGABRT"), (Language::Cpp, "SIGSEGV")] {
        let crash = crash(language, "signal");
        assert_eq!((crash.kind, &*crash.message), (CrashKind::Signal, name));
        assert_blames(crash.line.as_ref());
    }
}

#[cfg(unix)]
#[test]
fn python_past_its_recursion_limit_still_has_its_line() {
    let crash = crash(Language::Python, "deep_recursion");
    assert_eq!(crash.kind, CrashKind::StackOverflow);
    assert_blames(crash.line.as_ref());
}

#[test]
fn errors_that_surface_elsewhere_point_into_the_file() {
    let head = "#include <algorithm>\n#include <vector>\nint solution(std::vector<int> a, std::vector<std::vector<int>> b) {";
    for (code, number) in [
        ("function solution(a, b) {\n  return 1;\n".to_owned(), 2),
        (format!("{head} return 1;\n"), 3),
        (format!("{head}\nstruct P {{}} p[2];\nstd::sort(p, p + 2);\nreturn 1; }}"), 5),
    ] {
        let Some(PrepareError::Compile { line, text, .. }) = pasted(&code).err() else { panic!("{code}") };
        assert_eq!(line.map(|line| line.number), Some(number), "{text}");
        assert!(!text.contains("surefoot"), "{text}");
    }
}

#[test]
fn other_results_are_shown_as_they_are() {
    let shown: [(Language, &[&str]); 4] = [
        (Language::Python, &["True", "None", "'5'", "5.5", "nan", "[5]"]),
        (Language::JavaScript, &["true", "undefined", "'5'", "5.5", "NaN", "[ 5 ]"]),
        (Language::Java, &["true", "null", "\"5\"", "5.5", "NaN", "[5]"]),
        (Language::Cpp, &["1.5", "2.5"]),
    ];
    for (language, results) in shown {
        let (program, monitor) = (fault(language, "not_integer"), Monitor::new());
        let mut worker = program.worker(&monitor);
        for (nodes, result) in (1..).zip(results) {
            assert_eq!(
                worker.run(&line_of(nodes), PATIENCE).unwrap().outcome,
                Outcome::NotAnInteger(result.to_string())
            );
        }
    }
}

#[test]
fn python_goes_on_after_a_case_ends_its_process() {
    let code = "import os\ndef solution(a, b): return os._exit(4) if b else 1";
    let (program, monitor) = (pasted(code).unwrap(), Monitor::new());
    let mut worker = program.worker(&monitor);
    for _ in 0..3 {
        assert_eq!(
            worker.run(&line_of(2), PATIENCE).unwrap().outcome,
            Outcome::crash(CrashKind::Exit, "exit(4)")
        );
        assert_eq!(worker.run(&line_of(1), PATIENCE).unwrap().outcome, Outcome::Answer(1));
    }
}

#[test]
fn python_recovers_from_a_crash_without_fork() {
    let host = Host { forks: false, ..Host::current() };
    let program = prepare_on(&host, &fixture("faults", Language::Python, "exception")).unwrap();
    let monitor = Monitor::new();
    let mut worker = program.worker(&monitor);
    assert_blames(crash_of(worker.run(&line_of(3), PATIENCE).unwrap()).line.as_ref());
    assert_eq!(worker.run(&line_of(2), PATIENCE).unwrap().outcome, Outcome::Answer(2));
}

//! Kotlin, C#, Go and C. Kotlin takes ten seconds to compile, so a sample holds many habits or faults.

use std::fs;

use super::*;
use crate::run::PRINT_LIMIT;
use crate::{Crash, CrashKind};

macro_rules! in_each_language {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::Language;
            #[test] fn kotlin() { super::$test(Language::Kotlin) }
            #[test] fn csharp() { super::$test(Language::CSharp) }
            #[test] fn go() { super::$test(Language::Go) }
            #[test] fn c() { super::$test(Language::C) }
        }
    )+};
}

in_each_language!(habits_change_nothing, faults_are_told_apart, a_compile_error_has_its_line);

fn habits_change_nothing(language: Language) {
    let root = tempfile::tempdir().unwrap();
    let host = Host { temporary: root.path().join("임시 [폴더]"), ..Host::current() };
    fs::create_dir(&host.temporary).unwrap();
    let mut puzzles = Vec::new();
    for sample in fixtures("habits", language).read_dir().unwrap() {
        let path = sample.unwrap().path();
        let program = prepare_on(&host, &path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_right(&program, &path.to_string_lossy());
        puzzles.extend(program.code.puzzle);
        if program.code.puzzle == Some(PuzzleKind::Sheep) {
            let printed = run_once(&program, &line_of(2), PATIENCE).printed;
            assert!(printed.start.contains("방문 0"), "{printed:?}");
            assert!(printed.truncated && printed.start.len() <= PRINT_LIMIT);
        }
    }
    assert!(puzzles.contains(&PuzzleKind::Sheep) && puzzles.contains(&PuzzleKind::Platforms));
    assert_eq!(host.temporary.read_dir().unwrap().count(), 0);
}

/// The number of nodes picks the fault, and a comment ends the line to blame.
fn faults_are_told_apart(language: Language) {
    let (program, monitor) = (prepare(&fixture("faults", language, "faults")).unwrap(), Monitor::new());
    let mut worker = program.worker(&monitor);
    let mut crash = |nodes| {
        let run = worker.run(&line_of(nodes), PATIENCE).unwrap();
        let Outcome::Crashed(crash) = run.outcome else { panic!("{run:?}") };
        assert!(!run.while_loading);
        assert_eq!(worker.run(&line_of(2), PATIENCE).unwrap().outcome, Outcome::Answer(2));
        (crash, run.printed.start.trim_end().to_owned())
    };
    let blames =
        |crash: &Crash, comment| crash.line.as_ref().is_some_and(|line| line.text.ends_with(comment));
    let is_c = language == Language::C;

    let (stray, printed) = crash(3);
    assert_eq!(stray.kind, if is_c { CrashKind::Signal } else { CrashKind::Exception });
    assert!(blames(&stray, "crash") && printed == "before", "{stray:?} {printed}");
    let (overflow, _) = crash(4);
    assert_eq!(overflow.kind, CrashKind::StackOverflow);
    assert!(blames(&overflow, "stack") || is_c && cfg!(windows), "{overflow:?}");
    let (exit, _) = crash(6);
    assert_eq!((exit.kind, &*exit.message), (CrashKind::Exit, "exit(3)"));
    assert_eq!(crash(7).0.kind, CrashKind::OutOfMemory);
    if !is_c {
        let (elsewhere, _) = crash(8);
        assert!(blames(&elsewhere, "library"), "{elsewhere:?}");
    }
    if language == Language::CSharp {
        let (overflow, _) = crash(9);
        assert!(overflow.kind == CrashKind::StackOverflow && blames(&overflow, "arrow"), "{overflow:?}");
    }
    assert_eq!(worker.run(&line_of(5), Duration::from_millis(300)).unwrap().outcome, Outcome::TimedOut);
}

fn a_compile_error_has_its_line(language: Language) {
    let path = fixture("faults", language, "compile_error");
    let Some(PrepareError::Compile { line: Some(line), text, puzzle, .. }) = prepare(&path).err() else {
        panic!()
    };
    assert_eq!(puzzle, Some(PuzzleKind::Sheep));
    assert!(line.text.ends_with("here"), "{line:?}");
    assert!(text.contains(&format!("{}:{}:", path.display(), line.number)), "{text}");
}

#[test]
fn other_parameter_types_are_a_fault_of_the_signature() {
    for code in [
        "func solution(info []int, edges []int) int { return 1 }",
        "using System; class Solution { int solution(int[] info, int[][] edges) => 1; }",
    ] {
        let outcome = run_once(&pasted(code).unwrap(), &line_of(2), PATIENCE).outcome;
        assert!(
            matches!(&outcome, Outcome::Crashed(crash) if crash.kind == CrashKind::Signature),
            "{outcome:?}"
        );
    }
    let flat = "#include <stdlib.h>\nint solution(int a[], size_t a_len, int b[][2], size_t b_rows, size_t b_cols) { return 1; }";
    let Some(PrepareError::Compile { line, text, .. }) = pasted(flat).err() else { panic!() };
    assert!(line.is_some_and(|line| line.number == 2) && text.contains("conflicting"), "{text}");
}

#[test]
fn a_crash_in_a_go_global_is_one_of_loading() {
    let code = "var none []int\nvar first = none[0]\nfunc solution(a []int, b [][]int) int { return first }";
    let run = run_once(&pasted(code).unwrap(), &line_of(2), PATIENCE);
    let Outcome::Crashed(crash) = run.outcome else { panic!("{run:?}") };
    assert_eq!((run.while_loading, crash.line.map(|line| line.number)), (true, Some(2)));
}

#[test]
fn a_right_sample_shows_its_language_and_puzzle_when_pasted() {
    for sample in Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/correct").read_dir().unwrap() {
        let path = sample.unwrap().path();
        let named = source::read_file(&path, &Options::default()).unwrap();
        let pasted = source::read(&fs::read(&path).unwrap(), None, &Options::default()).unwrap();
        assert!(named.puzzle.is_some(), "{path:?}");
        assert_eq!((pasted.language, pasted.puzzle), (named.language, named.puzzle), "{path:?}");
    }
}

#[test]
fn the_sites_other_languages_are_named() {
    for (title, file, code) in [
        (
            "Swift",
            "a.swift",
            "func solution(_ info:[Int], _ edges:[[Int]]) -> Int {\n    var best = 1\n    return best\n}",
        ),
        ("Ruby", "a.RB", "# 양과 늑대\ndef solution(info, edges)\n    answer = 0\n    return answer\nend"),
        (
            "Scala",
            "a.scala",
            "object Solution {\n  def solution(board: Vector[Vector[Int]], a: Vector[Int]): Int = 0\n}",
        ),
    ] {
        for name in [Some(file), None] {
            let read = source::read(code.as_bytes(), name, &Options::default());
            assert_eq!(read.err(), Some(PrepareError::UnsupportedLanguage { title }));
        }
    }
    let python = "# func solution(_ info:[Int])\ndef solution(\n  info: List[int], edges):\n  end = 1\n  return (\n    end\n  )";
    assert_eq!(source::recognise::by_text(python), Ok(Language::Python));
}

//! Habits that must not change the verdict.

use std::fs;

use super::*;
use crate::languages::signature::may_have_own_calls;
use crate::run::PRINT_LIMIT;
use crate::runner::OwnCalls;

in_every_language!(every_sample_is_right, only_the_start_of_the_calls_printing_is_kept);

fn every_sample_is_right(language: Language) {
    let samples: Vec<_> = fs::read_dir(fixtures("habits", language)).unwrap().collect();
    assert!(samples.len() >= 5);
    for sample in samples {
        let path = sample.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let mut program = prepare(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(program.code.language, language);
        assert!(name.starts_with(program.code.puzzle.unwrap().name()), "{name}");
        assert_right(&program, name);

        if matches!(language, Language::Python | Language::Cpp) {
            Arc::get_mut(&mut program).unwrap().tools.host.forks = false;
            assert_right(&program, &format!("{name} without fork"));
        }
    }
}

fn only_the_start_of_the_calls_printing_is_kept(language: Language) {
    let program = prepare(&fixture("habits", language, "sheep_prints")).unwrap();
    let monitor = Monitor::new();
    let mut worker = program.worker(&monitor);
    for _ in 0..2 {
        let printed = worker.run(&line_of(2), PATIENCE).unwrap().printed;
        assert!(printed.start.starts_with("방문 "), "{printed:?}");
        assert!(printed.truncated);
        assert!(printed.start.len() <= PRINT_LIMIT);
    }
}

#[test]
fn own_calls_run_unless_they_are_skipped() {
    let monitor = Monitor::new();
    for language in [Language::Python, Language::JavaScript] {
        let program = prepare(&fixture("faults", language, "own_calls")).unwrap();
        assert_eq!(run_once(&program, &line_of(2), PATIENCE).outcome, Outcome::Answer(5));
        assert!(may_have_own_calls(&program.code));
        let mut skipping = program.worker(&monitor);
        skipping.restart(OwnCalls::Skip);
        for nodes in [3, 2] {
            assert_eq!(
                skipping.run(&line_of(nodes), PATIENCE).unwrap().outcome,
                Outcome::Answer(nodes.into())
            );
        }

        let without_calls = prepare(&fixture("habits", language, "sheep_second_attempt")).unwrap();
        assert!(!may_have_own_calls(&without_calls.code));
    }
}

#[test]
fn python_finds_installed_packages() {
    let code = "import sys\ntry: import absent\nexcept ImportError: pass\n\
        def solution(a, b): return int(any('-packages' in folder for folder in sys.path))";
    assert_eq!(run_once(&pasted(code).unwrap(), &line_of(1), PATIENCE).outcome, Outcome::Answer(1));
}

#[test]
fn javascript_globals_that_cannot_be_restored_get_a_new_process() {
    let code = "function solution(a, b) { Math.calls = (Math.calls ?? 0) + 1; Object.seal(Math); return Math.calls }";
    let (program, monitor) = (pasted(code).unwrap(), Monitor::new());
    let mut worker = program.worker(&monitor);
    for _ in 0..2 {
        assert_eq!(worker.run(&line_of(2), PATIENCE).unwrap().outcome, Outcome::Answer(1));
    }
}

#[test]
fn the_stand_in_for_the_gcc_header_serves_a_sample_that_uses_it() {
    let sample = fs::read_to_string(fixture("habits", Language::Cpp, "sheep_script")).unwrap();
    let program = pasted(&sample.replace("<bits/stdc++.h>", r#""fallback/bits/stdc++.h""#)).unwrap();
    assert_right(&program, "stand-in");
}

#[test]
fn what_java_keeps_in_thread_locals_does_not_pile_up() {
    // 2.4 GB in all.
    let code = "class Solution { static class Table { byte[] cells = new byte[60 << 20]; }\n\
        static ThreadLocal<Table> table = ThreadLocal.withInitial(Table::new);\n\
        public int solution(int[] a, int[][] b) { return ++table.get().cells[0]; } }";
    let mut worker = pasted(code).unwrap().worker(&Monitor::new());
    for _ in 0..40 {
        assert_eq!(worker.run(&line_of(2), PATIENCE).unwrap().outcome, Outcome::Answer(1));
    }
}

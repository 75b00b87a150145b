//! Files that are easy to misjudge, from `fixtures/verdicts/`.

use super::*;

/// Checks a sample, and expects an exit status and some of the words of the report or the refusal.
#[track_caller]
fn expect(arguments: &[&str], status: i32, phrases: &[&str]) {
    let ran = Run::with_input(command(arguments).current_dir(fixtures().join("verdicts")), "");
    let text = ran.stdout + &ran.stderr;
    assert_eq!(ran.status, status, "{text}");
    phrases.iter().for_each(|words| assert_says(&text, words));
}

#[test]
fn a_table_that_is_one_short_fails_in_a_short_check() {
    let ran = check(&["verdicts/table_one_short.cpp", "--cases", "12", "--json"]);
    let found: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.status, &found["counterexample"]["result"]), (1, &17.into()), "{found}");
}

#[test]
fn right_solutions_with_odd_surroundings_are_accepted() {
    for file in ["PackageJava.java", "pool_top.py", "signal_top.py"] {
        expect(&[file, "--cases", "20"], 0, &["Accepted"]);
    }
    expect(&["big_list.py", "--cases", "2"], 0, &["Accepted"]);
}

#[test]
fn an_exception_on_a_tiny_input_outranks_runaway_memory() {
    expect(&["RemoveByIndex.java"], 1, &["RemoveByIndex.java:17", "IndexOutOfBoundsException"]);
}

#[test]
fn endless_recursion_is_blamed_on_the_call_that_repeats() {
    expect(&["endless_recursion.py", "--input", "[0,0], [[0,1]]"], 1, &["endless_recursion.py:12"]);
}

#[test]
fn a_method_is_refused_as_one() {
    expect(&["method_in_class.py"], 2, &["method_in_class.py:2: solution is inside a class"]);
}

#[test]
fn an_invisible_character_is_pointed_out() {
    expect(&["zero_width.js", "--cases", "4"], 0, &["Line 3, column 1", "U+200B"]);
}

#[test]
fn write_ups_and_notebooks_are_checked() {
    expect(&["writeup.md", "--cases", "4"], 0, &["lines 6-19"]);
    expect(&["notebook.ipynb", "--cases", "4"], 0, &["lines 9-22"]);
    let ran =
        paste("My code:\n\n```\ndef solution(info, edges):\n    return info[99]\n```", &["--cases", "1"]);
    assert_says(&ran.stdout, ":5 return info[99]");
}

#[test]
fn another_function_is_suggested_and_then_checked_by_its_own_name() {
    let code = "def my_solution(info, edges):\n    return my_solution(info)\n";
    assert_says(&paste(code, &[]).stderr, "--function my_solution");
    let ran = paste(code, &["--function", "my_solution", "--cases", "1"]);
    for words in
        [":2 return my_solution(info) TypeError: my_solution() missing", "--function my_solution --input"]
    {
        assert_says(&ran.stdout, words);
    }
}

/// NumPy is stood in for, so that the tests needn't install it.
#[test]
fn a_numpy_integer_is_accepted_with_a_warning() {
    let code = "class int64:\n    __module__, shape, item = 'numpy', (), lambda self: 2\n\
        def solution(info, edges): return int64()";
    let ran = paste(code, &["--input", "[0,0], [[0,1]]"]);
    assert_eq!(ran.status, 0);
    assert_says(&ran.stdout, "Return int(...)");
}

#[test]
fn a_missing_function_may_mean_an_old_runtime() {
    let ran = paste("function solution(info, edges) { return new Set().ofTomorrow(); }", &["--cases", "1"]);
    let version = ran.stdout.split("Checked with Node.js ").nth(1).unwrap();
    let is_older = version.split('.').next().unwrap().parse::<u32>().unwrap() < 24;
    assert_eq!(version.contains("newer"), is_older, "{version}");
}

#[test]
fn the_traps_run_as_they_are_printed_in_every_format() {
    let formats =
        |puzzle| ["json", "table", "python", "javascript", "java", "cpp"].map(|format| (puzzle, format));
    for (puzzle, format) in ["sheep", "platforms"].into_iter().flat_map(formats) {
        let traps = Run::with_input(
            &mut surefoot(&["gen", puzzle, "--traps", "--count", "5", "--format", format]),
            "",
        );
        let file = format!("correct/{puzzle}_fast.py");
        let ran = Run::with_input(&mut command(&[&file, "--input", "-"]), &traps.stdout);
        assert_eq!((traps.status, ran.status), (0, 0), "{format}: {}{}", traps.stderr, ran.stderr);
        assert_says(&ran.stdout, "all 5 cases");
    }
}

#[test]
fn the_sites_own_table_runs_as_it_is_copied() {
    let table = "board\taloc\tbloc\tresult\n[[1, 1, 1, 1, 1]]\t[0, 0]\t[0, 4]\t4\n[[1]]\t[0, 0]\t[0, 0]\t0\n";
    let ran = Run::with_input(&mut command(&["correct/platforms_fast.py", "--input", "-"]), table);
    assert_says(&ran.stdout, "all 2 cases");
}

#[cfg(unix)]
#[test]
fn time_spent_suspended_is_not_too_slow() {
    use std::time::Duration;

    let folder = tempfile::TempDir::new().unwrap();
    let [file, started, resumed] = ["wait.py", "started", "resumed"].map(|name| folder.path().join(name));
    let code = format!(
        "import os, time\ndef solution(info, edges):\n    open({started:?}, 'w').close()\n    \
         while not os.path.exists({resumed:?}): time.sleep(0.01)\n    return 2\n"
    );
    std::fs::write(&file, code).unwrap();
    let mut child =
        command(&[file.to_str().unwrap(), "--time-limit", "4", "--input", "[0,0], [[0,1]]"]).spawn().unwrap();
    while !started.exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let script = format!("kill -STOP {0}; sleep 5; kill -CONT {0}; sleep 0.1; : >\"$0\"", child.id());
    assert!(Command::new("sh").args(["-c", &script]).arg(&resumed).status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

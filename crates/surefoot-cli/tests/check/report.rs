//! The report for a person.

use std::collections::BTreeSet;
use std::fs;

use unicode_width::UnicodeWidthStr;

use super::*;

#[test]
fn accepted_says_what_was_covered_and_claims_no_proof() {
    let ran = check(&["correct/sheep_fast.py", "--cases", "200"]);
    assert_eq!(ran.status, 0);
    for words in [
        "all 200 cases",
        "every tree of up to 4 nodes",
        "The slowest took",
        "not a proof",
        "Checked with Python 3.",
    ] {
        assert_says(&ran.stdout, words);
    }
}

#[test]
fn too_slow_opens_with_the_good_news() {
    let ran = check(&["slow/every_order.py", "--cases", "20", "--time-limit", "0.5"]);
    assert!(ran.status == 3 && ran.stdout.starts_with("No wrong answer in "), "{}", ran.stdout);
    for words in
        ["The site's own tests may be gentler", "the usual solution", "orders, but they pass through only"]
    {
        assert_says(&ran.stdout, words);
    }
    assert_says(&ran.stderr, "Right in all 16 cases so far");
}

#[test]
fn a_crash_shows_the_line_and_the_start_of_the_printing_made_harmless() {
    let code =
        "def solution(info, edges):\n    print('\\x1b[2Jhello\\n' * 100000)\n    return info[len(info)]\n";
    let ran = paste(code, &[]);
    for words in ["Runtime error", ":3 return info[len(info)] IndexError", "It printed: | ␛[2Jhello", "| ..."]
    {
        assert_says(&ran.stdout, words);
    }
    assert!(ran.status == 1 && ran.stdout.lines().count() < 60 && !ran.stdout.contains('\x1b'));
}

#[test]
fn a_commands_own_account_of_its_crash_is_not_clipped() {
    let absent = format!("{}.js", "absent".repeat(15));
    let script = format!("console.error('cannot open {absent}'); process.exitCode = 2");
    let ran = check(&["--puzzle", "sheep", "--input", "[0,0], [[0,1]]", "--", "node", "-e", &script]);
    assert_eq!(ran.status, 1);
    assert_says(&ran.stdout, &format!("| cannot open {absent}"));
}

#[test]
fn java_with_other_parameter_types_is_told_which_to_take() {
    let ran = paste("class Solution { public int solution(long[] info, int[][] edges) { return 1; } }", &[]);
    assert_says(&ran.stdout, "Declare it like this: int solution(int[], int[][])");
    assert!(ran.status == 1 && !ran.stdout.contains("top-level"), "{}", ran.stdout);
}

#[test]
fn a_compile_error_shows_the_line() {
    let ran = paste("def solution(info, edges):\n    return (1 +* 2)\n", &[]);
    assert_eq!(ran.status, 1);
    assert_says(&ran.stdout, "Compile error");
    assert_says(&ran.stdout, ":2 return (1 +* 2)");
}

#[test]
fn a_stated_result_that_is_wrong_is_pointed_out_and_not_believed() {
    let ran = check(&["correct/sheep_fast.py", "--input", r#"{"info":[0,0],"edges":[[0,1]],"result":1}"#]);
    assert_says(&ran.stdout, "Accepted");
    assert_says(&ran.stderr, "states the result 1, but the right answer is 2");
    assert_eq!(ran.status, 1);
}

#[test]
fn every_mistake_gets_its_name_and_advice_within_eighty_columns() {
    let folders = fs::read_dir(fixtures().join("mistakes")).unwrap();
    let names: BTreeSet<_> =
        folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect();
    for (name, language) in names.into_iter().zip(["en", "ko"].into_iter().cycle()) {
        let ran = check(&[&format!("mistakes/{name}/solution.py"), "--lang", language, "--cases", "100"]);
        let (_, advice) =
            ran.stdout.split_once(&format!("({name})")).unwrap_or_else(|| panic!("{}", ran.stdout));
        assert!(advice.lines().nth(1).unwrap().len() > 40, "{advice}");
        // What is to be copied stays on one line.
        let mut prose =
            ran.stdout.lines().filter(|line| !line.contains("surefoot check") && !line.contains("[["));
        assert!(prose.all(|line| line.width() <= 80), "{}", ran.stdout);
        assert!(include_str!("../../../../docs/mistakes.md").contains(&format!("| `{name}` |")), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn the_printed_commands_reproduce_the_failure_whatever_the_file_is_called() {
    let folder = tempfile::TempDir::new().unwrap();
    let name = "-양과 늑대 [it's] $(touch x) #1.py";
    fs::copy(fixtures().join("mistakes/greedy_look_ahead/solution.py"), folder.path().join(name)).unwrap();
    let first = Run::with_input(
        command(&[&format!("./{name}"), "--seed", "9", "--cases", "100"]).current_dir(&folder),
        "",
    );
    let (report, _next_step) = first.stdout.split_once("Next:").unwrap();
    let commands: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("  surefoot check")).collect();
    let [one_case, whole_run] = <[_; 2]>::try_from(commands).unwrap().map(|arguments| {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("\"$0\" --color never check {arguments}"), SUREFOOT])
            .env("LANGUAGE", "en");
        String::from_utf8(shell.current_dir(&folder).output().unwrap().stdout).unwrap()
    });
    assert_eq!(whole_run, first.stdout);
    assert_eq!(one_case.split("A best walk").next(), first.stdout.split("A best walk").next());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was written beside the file");
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_process_no_file_and_no_verdict() {
    let (temporary, notes) = (tempfile::TempDir::new().unwrap(), tempfile::TempDir::new().unwrap());
    let (file, started) = (notes.path().join("loop.py"), notes.path().join("pid"));
    let code = format!(
        "import os\ndef solution(info, edges):\n    os.symlink(str(os.getpid()), {started:?})\n    while True: pass\n"
    );
    fs::write(&file, code).unwrap();
    let mut checking = command(&[file.to_str().unwrap(), "--time-limit", "600"]);
    let child = checking.env("TMPDIR", temporary.path()).spawn().unwrap();
    let soon = |holds: &dyn Fn() -> bool| {
        (0..6_000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            holds()
        })
    };
    assert!(soon(&|| started.is_symlink()), "the solution never started");
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(3), 0));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    let state = || {
        Command::new("ps").args(["-o", "stat=", "-p"]).arg(fs::read_link(&started).unwrap()).output().unwrap()
    };
    assert!(
        soon(&|| matches!(state().stdout.trim_ascii(), [] | [b'Z', ..])),
        "the solution is still running"
    );
}

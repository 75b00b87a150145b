//! The time limit, the memory limit and Ctrl-C.

use crate::{BOARD, hard_board, run, run_with};

fn large_tree(nodes: &str) -> String {
    run(&["gen", "sheep", "--size", nodes, "--seed", "1", "--no-result"]).stdout
}

fn is_bounds(line: &str) -> bool {
    line.split_once("..").is_some_and(|(lower, upper)| lower.parse::<u32>().unwrap() < upper.parse().unwrap())
}

#[test]
fn a_case_that_runs_out_of_time_prints_bounds_with_every_method() {
    let tree =
        run(&["gen", "sheep", "--shape", "locked", "--size", "300", "--seed", "1", "--no-result"]).stdout;
    let board = hard_board();
    for (case, method) in
        [(&board, "auto"), (&board, "minimax"), (&board, "parity"), (&tree, "frontier"), (&tree, "subsets")]
    {
        let run = run(&["solve", case, "--time-limit", "0.05", "--method", method]);
        assert!(run.status == 3 && is_bounds(run.stdout.trim()), "{method}: {}", run.stdout);
        assert!(run.stderr.starts_with("stopped: <text>:1: The time limit"), "{}", run.stderr);
    }
}

#[test]
fn the_batch_goes_on_after_a_stopped_case() {
    let objects =
        run(&["solve", &hard_board(), "[0], []", "--time-limit", "0.05", "--json", "--witness"]).objects();
    assert!(objects[0]["result"].is_null() && objects[0]["exact"] == false);
    assert_eq!(objects[0].get("witness"), Some(&serde_json::Value::Null));
    assert_eq!(objects[1]["puzzle"], "sheep");
}

#[test]
fn a_case_too_large_for_the_memory_limit_stops_the_batch() {
    let run = run_with(&["solve", "--memory", "8MB"], &format!("{BOARD}\n{}", large_tree("200000")));
    assert_eq!(run.summary(), (3, "5\n"));
    assert!(run.stderr.contains("--memory"), "{}", run.stderr);
}

#[cfg(unix)]
mod running {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::process::{Child, Command};

    use super::*;
    use crate::support::{SUREFOOT, piped};
    use crate::{Run, TREE, start};

    fn signal(name: &str, child: &Child) {
        let kill = format!("kill -{name} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn interrupt(child: &Child) {
        signal("INT", child);
    }

    #[test]
    fn a_hang_up_is_ignored_under_nohup() {
        let mut child = piped("nohup").args([SUREFOOT, "solve", "--time-limit", "0.5"]).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut stdin = child.stdin.take().unwrap();
        writeln!(stdin, "{BOARD}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "5");
        signal("HUP", &child);
        // The hard board leaves the signal time to act.
        writeln!(stdin, "{}\n{BOARD}", hard_board()).unwrap();
        drop(stdin);
        assert_eq!(answers.nth(1).unwrap().unwrap(), "5");
        child.wait().unwrap();
    }

    /// Sends Ctrl-C once the first answer is out, with standard input still open, and returns what follows.
    fn interrupt_after_first_answer(mut child: Child) -> Run {
        let _still_open = child.stdin.take();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        stdout.read_line(&mut String::new()).unwrap();
        interrupt(&child);
        let mut rest = String::new();
        stdout.read_to_string(&mut rest).unwrap();
        Run { stdout: rest, ..Run::of(child) }
    }

    #[test]
    fn ctrl_c_prints_the_bounds_so_far_and_starts_nothing_more() {
        let run =
            interrupt_after_first_answer(start(&["solve", TREE, &hard_board(), TREE, "--threads", "1"]));
        assert!(run.status == 3 && is_bounds(run.stdout.trim()), "{}", run.stdout);
    }

    #[test]
    fn ctrl_c_works_while_waiting_for_input() {
        let mut child = start(&["solve"]);
        write!(child.stdin.as_mut().unwrap(), "{TREE}\n[0, 0").unwrap();
        let run = interrupt_after_first_answer(child);
        assert_eq!((run.summary(), run.stderr.as_str()), ((3, ""), "Interrupted.\n"));
    }

    #[test]
    fn ctrl_c_works_while_nothing_reads_the_output() {
        // One line of this is more than a pipe holds.
        let mut child = start(&["gen", "sheep", "--shape", "star", "--size", "150000", "--seed", "1"]);
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(3));
    }

    /// The process's peak memory in bytes and its threads, once it has answered `input`.
    #[cfg(target_os = "linux")]
    fn usage(arguments: &[&str], input: &str) -> (usize, usize) {
        let mut child = start(arguments);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(answers.by_ref().take(input.lines().count()).count(), input.lines().count());
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let field = |name| {
            status.split(name).nth(1).unwrap().split_whitespace().next().unwrap().parse::<usize>().unwrap()
        };
        Run::of(child);
        (field("VmHWM:") * 1024, field("Threads:"))
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_small_case_takes_little_memory_and_one_worker() {
        let (bytes, threads) = usage(&["solve", "--threads", "64"], BOARD);
        assert!(bytes < 20_000_000 && threads <= 4, "{bytes} bytes, {threads} threads");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_memory_limit_covers_the_whole_process() {
        let input = [hard_board() + "\n", large_tree("500000").repeat(2), hard_board()].concat();
        let (bytes, _) =
            usage(&["solve", "--memory", "48MB", "--time-limit", "0.5", "--threads", "2"], &input);
        assert!(bytes <= 48_000_000 * 11 / 10, "{bytes} bytes");
    }
}

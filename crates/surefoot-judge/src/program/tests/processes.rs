//! Nothing outlives a worker.
#![cfg(unix)]

use std::process::Command;
use std::thread;
use std::time::Instant;

use super::*;

fn is_running(process: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", process]).output().unwrap().stdout;
    !matches!(state.trim_ascii().first(), None | Some(b'Z'))
}

/// The sample prints its own id, a child's, and that of a child that leaves the process group.
#[track_caller]
fn assert_all_end(run: &Run) {
    let processes: Vec<&str> = run.printed.start.split_whitespace().collect();
    assert_eq!(processes.len(), 3, "{run:?}");
    let began = Instant::now();
    while processes.iter().any(|process| is_running(process)) {
        assert!(began.elapsed() < PATIENCE, "one of {processes:?} is still running");
        thread::sleep(Duration::from_millis(20));
    }
}

fn spawner(host: &Host) -> Arc<Program> {
    prepare_on(host, &fixture("faults", Language::Python, "grandchildren")).unwrap()
}

#[test]
fn a_time_out_ends_every_descendant() {
    for forks in [true, false] {
        let program = spawner(&Host { forks, ..Host::current() });
        let mut runs =
            (0..8).map(|doublings| run_once(&program, &line_of(3), Duration::from_millis(500 << doublings)));
        let run = runs.find(|run| run.printed.start.ends_with('\n')).unwrap();
        assert_eq!(run.outcome, Outcome::TimedOut);
        assert_all_end(&run);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn dropping_a_worker_ends_the_orphans_of_finished_cases() {
    let run = run_once(&spawner(&Host::current()), &line_of(2), PATIENCE);
    assert_eq!(run.outcome, Outcome::Answer(2));
    assert_all_end(&run);
}

#[test]
fn cancelling_stops_a_run_and_leaves_no_file() {
    let temporary = tempfile::tempdir().unwrap();
    let program = spawner(&Host { temporary: temporary.path().to_owned(), ..Host::current() });
    let notes = temporary.path().read_dir().unwrap().next().unwrap().unwrap().path().join("notes.txt");
    let monitor = Monitor::new();
    thread::scope(|scope| {
        let running = scope.spawn(|| program.worker(&monitor).run(&line_of(3), PATIENCE));
        while !notes.exists() && !running.is_finished() {
            thread::sleep(Duration::from_millis(20));
        }
        monitor.cancel();
        assert_eq!(running.join().unwrap().err(), Some(PrepareError::Cancelled));
    });
    drop(program);
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
fn cancelling_stops_a_build() {
    let monitor = Monitor::new();
    monitor.cancel();
    let code =
        source::read_file(&fixture("habits", Language::Cpp, "sheep_script"), &Options::default()).unwrap();
    assert_eq!(build(&code, &Tools::new(&Host::current(), &monitor)).err(), Some(PrepareError::Cancelled));
}

//! The command line itself: help, language, colour and usage errors.

mod support;

use support::{Run, surefoot};

fn run(arguments: &[&str]) -> Run {
    Run::with_input(&mut surefoot(arguments), "")
}

#[test]
fn without_a_verb_it_says_what_to_try_and_reads_nothing() {
    let mut child = surefoot(&[]).spawn().unwrap();
    let _still_open = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8(output.stdout).unwrap().contains("surefoot check solution.py"));
}

#[test]
fn a_usage_error_names_its_cause_and_fix_in_either_language() {
    let cases: [(&[&str], &str, &str); 12] = [
        (&["solv"], "'solv'", "'solve'"),
        (&["sovle"], "'sovle'", "'solve'"),
        (&["solve", "--jsn"], "'--jsn'", "'--json'"),
        (&["solve", "--threads", "-1"], "'-1'", "1"),
        (&["solve", "--memory", "64"], "'64'", "64MB"),
        (&["solve", "--time-limit", "soon"], "'soon'", "0.5"),
        (&["solve", "--method", "fast"], "'fast'", "minimax"),
        (&["solve", "--method"], "--method", "parity"),
        (&["gen"], "PUZZLE", "platforms, sheep"),
        (&["completions"], "SHELL", "fish"),
        (&["gen", "sheep", "5"], "'5'", "--help"),
        (&["serve", "--port", "70000"], "'70000'", "65535"),
    ];
    for (arguments, cause, fix) in cases {
        for (language, fix_label) in [("en", "\nfix:"), ("ko", "\n해결:")] {
            let Run { status, stdout, stderr } = run(&[&["--lang", language], arguments].concat());
            assert_eq!((status, stdout.as_str()), (2, ""));
            let (first, second) = stderr.split_once(fix_label).unwrap();
            assert!(first.contains(cause) && second.contains(fix), "{stderr}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_unless_a_flag_does() {
    let is_korean = |variables: &[(&str, &str)], arguments: &[&str]| {
        let output = surefoot(arguments).env_clear().envs(variables.iter().copied()).output().unwrap();
        String::from_utf8(output.stdout).unwrap().contains("발판")
    };
    assert!(is_korean(&[("LANG", "ko_KR.UTF-8")], &["--help"]));
    assert!(is_korean(&[("LANG", "en_US.UTF-8")], &["--help", "--lang=ko"]));
    assert!(!is_korean(&[("LANG", "ko_KR.UTF-8")], &["--lang", "en", "--help"]));
    assert!(!is_korean(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")], &["--help"]));
    assert!(!is_korean(&[("LANG", "fr_FR.UTF-8")], &["--help"]));
}

#[test]
fn a_pipe_gets_colour_only_when_asked() {
    assert!(!run(&["--help"]).stdout.contains('\x1b'));
    assert!(run(&["--help", "--color", "always"]).stdout.contains('\x1b'));
}

#[test]
fn completions_know_the_flags_for_every_shell() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let Run { status, stdout: script, .. } = run(&["completions", shell]);
        assert!(status == 0 && script.contains("time-limit"), "{shell}");
    }
}

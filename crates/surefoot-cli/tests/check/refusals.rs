//! What can't be checked exits 2, with the cause and a fix.

use super::*;

#[track_caller]
fn assert_refused(ran: &Run, cause: &str, fix: &str) {
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{}", ran.stderr);
    assert_says(&ran.stderr, cause);
    assert_says(&ran.stderr, fix);
}

#[test]
fn a_file_that_is_no_solution() {
    assert_refused(&check(&[]), "no code to check", "surefoot check solution.py");
    assert_refused(&check(&["missing.py"]), "missing.py: There is no such file", "Give the path");
    assert_refused(&check(&["../traps"]), "No solution to check was found", "Name a file");
    assert_refused(&check(&["README.md"]), "language isn't recognised", "-- PROGRAM");
    assert_refused(
        &check(&["correct/sheep_fast.py", "--language", "cobol"]),
        "'cobol'",
        "python, javascript",
    );
    assert_refused(&check(&["a.txt", "--language", "swift"]), "This is Swift", "gen sheep --traps");
    let commented = "# def solution(info, edges):\ndef main():\n    pass\n";
    assert_refused(&paste(commented, &["--language", "python"]), "no function called solution", "Define");
    assert_refused(&paste("def solution(numbers):\n    return 0\n", &[]), "fit neither", "--puzzle");
    assert_refused(&check(&["--puzzle", "sheep", "--", "./missing"]), "no such program", "No shell");
}

#[test]
fn an_input_that_does_not_suit() {
    let with_input = |input| check(&["correct/sheep_fast.py", "--input", input]);
    assert_refused(
        &with_input("[[1,1]], [0,0], [0,1]"),
        "isn't for the puzzle",
        "a tree to solution(info, edges)",
    );
    assert_refused(
        &with_input("[0,0,0,0], [[0,1],[0,2],[0,3]]"),
        "beyond the contest's limits",
        "binary tree",
    );
    let second = with_input("[0,0], [[0,1]]\n[0,0,0,0], [[0,1],[0,2],[0,3]]");
    assert_refused(&second, "case 2 of the 2 given", "binary tree");
    let wide = check(&["correct/platforms_fast.py", "--input", "[[1,1,1,1,1,1]], [0,0], [0,1]"]);
    assert_refused(&wide, "beyond the contest's limits", "5x5");
    assert_refused(&paste("", &["--input", "-"]), "can't both come from standard input", "after --input");
}

#[test]
fn a_missing_toolchain_says_how_to_get_it() {
    let mut bare = command(&["correct/sheep_fast.js"]);
    // On Windows, Node.js is also looked for where its installer puts it.
    let ran = Run::with_input(bare.env("PATH", fixtures()).env("ProgramFiles", fixtures()), "");
    assert_refused(&ran, "Nothing that runs JavaScript", "Install Node.js");
}

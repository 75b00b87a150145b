//! Telling the language and the puzzle from the text, and replies from printing.

use PuzzleKind::{Platforms, Sheep};

use super::*;
use crate::protocol::{Reply, Splitter};

fn puzzle_of(language: Language, text: &str) -> Result<Option<PuzzleKind>, PrepareError> {
    Ok(source::read(text.as_bytes(), None, &Options { language: Some(language), ..Options::default() })?
        .puzzle)
}

#[test]
fn every_sample_shows_its_language_without_its_name() {
    for (&language, group) in
        Language::ALL.iter().flat_map(|language| [(language, "habits"), (language, "faults")])
    {
        for sample in fixtures(group, language).read_dir().unwrap() {
            let path = sample.unwrap().path();
            assert_eq!(
                source::recognise::guess_language(&String::from_utf8_lossy(&std::fs::read(&path).unwrap())),
                Some(language),
                "{path:?}"
            );
        }
    }
    assert_eq!(
        source::recognise::guess_language("fn solution(info: &[u8], edges: &[[u8; 2]]) -> u8 { 0 }"),
        None
    );
    assert_eq!(source::recognise::guess_language(""), None);
}

#[test]
fn the_parameters_tell_the_puzzle() {
    use Language::{Cpp, Java, JavaScript, Python};
    for (language, text, puzzle) in [
        (Python, "def solution(a, b, memo={1: 2, 3: 4}, *rest): pass", Some(Sheep)),
        (
            Python,
            "def solution(a: dict[int, int], b=None, c=None): pass\ndef solution(a, b, c): pass",
            Some(Platforms),
        ),
        (Python, "def solution(a,  # one, two\n b):\n  def solution(x, y, z): pass", Some(Sheep)),
        (Python, "def solution(n): pass", None),
        (Python, "solution = solve", None),
        (JavaScript, "const solution = (board, [a, b], [c, d]) => 0", Some(Platforms)),
        (JavaScript, "exports.solution = function named(a, b, n = 1 < 2, m = 0) {}", Some(Sheep)),
        (JavaScript, "const url = 'http://x'; function solution(a, b) {}", Some(Sheep)),
        (Java, "int solution(Map<A, B> a, int b, int c) {} int solution(int[] a, int[][] b) {}", Some(Sheep)),
        (Cpp, "int solution(vvi a, vi b, vi c) {} int f() { return solution(x, y); }", Some(Platforms)),
        (Cpp, "char q = '\"'; auto\nsolution (vi a, vvi b) -> int {}", Some(Sheep)),
    ] {
        assert_eq!(puzzle_of(language, text), Ok(puzzle), "{text}");
    }
}

#[test]
fn calls_comments_and_methods_are_not_the_solution() {
    for (language, text) in [
        (Language::Python, "def solve(a, b): pass\nprint(solution(1, 2)) # def solution(a, b):"),
        (Language::Python, "class Solution:\n  def solution(self, a, b): pass"),
        (Language::JavaScript, "// function solution(a, b) {}\nif (solution == 1) solution(1, 2)"),
        (Language::Java, "class Solution { int solve(int[] a, int[][] b) { return solution(a, b); } }"),
        (Language::Cpp, "/* int solution(vi a, vvi b) {} */ int my_solution(vi a, vvi b) {}"),
    ] {
        let refusal = puzzle_of(language, text).map_err(PrepareError::plain);
        assert_eq!(refusal, Err(PrepareError::NoSolution { language }), "{text}");
    }
}

#[test]
fn hints_settle_what_the_text_leaves_open() {
    let refusal = |code: &str| {
        let checked =
            crate::check(&crate::Source::Pasted(code.into()), &Options::default(), &Monitor::new(), |_| {});
        checked.err()
    };
    let code = "def solution(*arguments): return len(arguments)";
    assert_eq!(refusal(code), Some(PrepareError::UnknownPuzzle.into()));
    let hints = Options { language: Language::from_name("PY"), puzzle: Some(Sheep), ..Options::default() };
    let hinted = pasted_with(code, &hints);
    assert_eq!(run_once(&hinted.unwrap(), &line_of(5), PATIENCE).outcome, Outcome::Answer(2));
    assert_eq!(
        refusal("#include <vector>\nint solution(int n) { return n; }"),
        Some(PrepareError::UnknownPuzzle.into())
    );
}

#[test]
fn a_syntax_error_outranks_an_unclear_signature() {
    assert!(matches!(
        pasted("def solution(info edges):\n  pass"),
        Err(PrepareError::Compile { puzzle: None, .. })
    ));
}

#[test]
fn whole_numbers_are_answers() {
    for (shown, answer) in [("5", 5), ("5.0", 5), ("-0", 0), ("-1", -1)] {
        assert_eq!(Outcome::of_result(shown), Outcome::Answer(answer));
    }
    for shown in ["", ".0", "5.01", "1e+30", "5 5", "99999999999999999999"] {
        assert_eq!(Outcome::of_result(shown), Outcome::NotAnInteger(shown.into()));
    }
}

#[test]
fn replies_are_found_wherever_the_pipe_cuts() {
    for size in 1..50 {
        let mut splitter = Splitter::default();
        let stream = format!("a\n\x01result 9\n\x01\x01{0}start\nb\x01{0}result 5\n", splitter.tag());
        let (mut printed, mut replies) = (Vec::new(), Vec::new());
        for chunk in stream.as_bytes().chunks(size) {
            splitter.feed(chunk);
            while let Some(reply) = splitter.next(|bytes| printed.extend_from_slice(bytes)) {
                replies.push(reply);
            }
        }
        assert_eq!(printed, b"a\n\x01result 9\n\x01b");
        assert_eq!(replies, [Reply::Start, Reply::Result("5".into())]);
    }
}

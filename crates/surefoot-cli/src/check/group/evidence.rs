//! Which puzzle a file in a folder is about.
//!
//! Every problem on the site has a `solution`, and many take as many parameters as ours.

use std::path::Path;

use regex_lite::Regex;
use surefoot::PuzzleKind;
use unicode_normalization::UnicodeNormalization;

/// What gives a puzzle away.
pub struct Evidence {
    pub puzzle: PuzzleKind,
    number: &'static str,
    title: Regex,
    parameters: Regex,
}

impl Evidence {
    /// For each puzzle, where solutions call their entry `function`.
    pub fn all(function: &str) -> [Self; 2] {
        let compile = |pattern: &str| Regex::new(pattern).expect("the name is escaped");
        let of = |puzzle, number, title, [first, second]: [&str; 2]| {
            let (function, inside) = (regex_lite::escape(function), "[^(){};]*");
            let list = format!(r"{inside}(?:\b|_){first}{inside},{inside}(?:\b|_){second}");
            let parameters = compile(&format!(r"(?i){function}[ =\w]*\s*\(?{list}"));
            Self { puzzle, number, title: compile(title), parameters }
        };
        [
            of(
                PuzzleKind::Platforms,
                "92345",
                "사라지는발판|(disappear|vanish)ing(platform|scaffold|foot|step|floor|tile)",
                ["a_?loc", "b_?loc"],
            ),
            of(PuzzleKind::Sheep, "92343", "양과늑대|sheeps?(and)?wol[fv]", ["info", "edge"]),
        ]
    }

    /// Whether the contest's names for the parameters are in `code`.
    pub fn is_in_signature(&self, code: &str) -> bool {
        self.parameters.is_match(code)
    }

    pub fn is_linked_from(&self, text: &str) -> bool {
        let after_links = text.split("lessons/").skip(1);
        after_links.filter_map(|rest| rest.split(not_a_digit).next()).any(|number| number == self.number)
    }

    /// Whether `path` has the number or the title, and no other problem's number nearer the file.
    pub fn is_in_path(&self, path: &Path) -> bool {
        for name in path.iter().rev().map(|name| name.to_string_lossy()) {
            // macOS takes Hangul apart, and BaekjoonHub's spaces are U+2005.
            let letters: String = name.nfc().filter(|letter| letter.is_alphabetic()).collect();
            let numbers: Vec<&str> = name.split(not_a_digit).collect();
            if numbers.contains(&self.number) || self.title.is_match(&letters.to_lowercase()) {
                return true;
            }
            if numbers.iter().any(|number| matches!(number.len(), 5 | 6)) {
                return false;
            }
        }
        false
    }
}

fn not_a_digit(character: char) -> bool {
    !character.is_ascii_digit()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(shows: impl Fn(&Evidence) -> bool) -> String {
        Evidence::all("solution").into_iter().filter(shows).map(|evidence| evidence.puzzle.name()).collect()
    }

    #[test]
    fn a_path_tells_by_number_or_title() {
        let apart: String = "사라지는 발판.py".nfd().collect();
        for (path, puzzle) in [
            ("프로그래머스/3/92343.\u{2005}양과\u{2005}늑대/a.py", "sheep"),
            ("week3/P92345/minsu/src/Solution.java", "platforms"),
            ("220105/SheepAndWolves.kt", "sheep"),
            ("disappearing-platforms/a.go", "platforms"),
            (&apart, "platforms"),
            ("양과늑대 스터디/42586. 기능개발/a.py", ""),
            ("192343/a.py", ""),
            ("백준/늑대와 양.py", ""),
            ("Sheep.java", ""),
        ] {
            assert_eq!(found(|evidence| evidence.is_in_path(Path::new(path))), puzzle, "{path}");
        }
    }

    #[test]
    fn a_signature_tells_only_with_the_contests_names() {
        for (code, puzzle) in [
            ("def solution(info: list[int], edges):", "sheep"),
            ("const solution = (_info,\n _edges) =>", "sheep"),
            ("solution = lambda grid, a_loc, b_loc: 0", "platforms"),
            ("public int Solution(int[,] board, int[] aLoc, int[] bLoc) {", "platforms"),
            ("int solution(int info[], size_t info_len, int** edges, size_t r, size_t c) {", "sheep"),
            ("def solution(info, query):\n  return walk(info, edges)", ""),
            ("def solution(n, edges):", ""),
            ("def solution(info, ledger):", ""),
            ("def solution(board, r, c):", ""),
        ] {
            assert_eq!(found(|evidence| evidence.is_in_signature(code)), puzzle, "{code}");
        }
    }

    #[test]
    fn a_link_tells_by_its_whole_number() {
        assert_eq!(found(|evidence| evidence.is_linked_from("# courses/30/lessons/92343?a")), "sheep");
        assert_eq!(found(|evidence| evidence.is_linked_from("# lessons/923430, 92345")), "");
    }
}

//! Each sample in `fixtures/` starts with `=== name => expected`, where `expected` has a letter for each case
//! (`P=4` if it states the result 4), and then `! line:column Cause` if there is an error.

use surefoot::input::Cause;
use surefoot::platforms::Board;
use surefoot::sheep::Tree;
use surefoot::{Case, Puzzle};

use crate::{Trickle, outcome, utf16};

const FIXTURES: [&str; 5] = [
    include_str!("fixtures/languages.txt"),
    include_str!("fixtures/tables.txt"),
    include_str!("fixtures/json.txt"),
    include_str!("fixtures/bad.txt"),
    include_str!("fixtures/doubts.txt"),
];

/// Each sample's name, expected outcome and text.
pub fn samples() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    FIXTURES.iter().flat_map(|fixture| fixture.split("=== ").skip(1)).map(|sample| {
        let (heading, text) = sample.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(" => ").unwrap();
        (name, expected, text)
    })
}

fn letter(case: &Case) -> String {
    let letters = [
        ("P", Puzzle::Platforms(Board::new(&[[1, 1, 0], [1, 1, 1]], [0, 0], [1, 2]).unwrap())),
        ("Q", Puzzle::Platforms(Board::new(&[[1, 1]], [0, 0], [0, 1]).unwrap())),
        ("Z", Puzzle::Platforms(Board::new(&[[1, 1]], [0, 0], [0, 0]).unwrap())),
        ("S", Puzzle::Sheep(Tree::new(&[0, 1, 0], &[[0, 1], [0, 2]]).unwrap())),
        ("D", Puzzle::Sheep(Tree::new(&[0, 0], &[[0, 1]]).unwrap())),
        ("O", Puzzle::Sheep(Tree::new(&[0], &[]).unwrap())),
    ];
    let known = letters.iter().find(|(_, puzzle)| *puzzle == case.puzzle);
    let letter = known.map_or_else(|| format!("{:?}", case.puzzle), |(letter, _)| (*letter).to_owned());
    case.result.map_or(letter.clone(), |result| format!("{letter}={result}"))
}

#[test]
fn every_sample_gives_its_cases_and_its_error() {
    let mut wrong = Vec::new();
    for (name, expected, text) in samples() {
        let (cases, error) = outcome(text.as_bytes());
        let error = error.map(|error| format!("! {}:{} {:?}", error.line, error.column, error.cause));
        let found = cases.iter().map(letter).chain(error).collect::<Vec<_>>().join(" ");
        if found != expected && !(expected.contains('!') && found.starts_with(expected)) {
            wrong.push(format!("{name}: expected {expected}, found {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn neither_the_encoding_nor_the_line_ends_nor_the_size_of_reads_matters() {
    let summary =
        |(cases, error): crate::Outcome| (cases, error.map(|error| (error.line, error.column, error.cause)));
    for (name, _, text) in samples() {
        let expected = summary(outcome(text.as_bytes()));
        let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
        for bytes in [
            text.as_bytes(),
            windows.as_bytes(),
            text.replace('\n', "\r").as_bytes(),
            marked.as_bytes(),
            &utf16(&marked, u16::to_le_bytes),
            &utf16(&marked, u16::to_be_bytes),
            &utf16(&windows, u16::to_le_bytes),
            &utf16(text, u16::to_be_bytes),
        ] {
            assert_eq!(summary(outcome(bytes)), expected, "{name}");
            assert_eq!(summary(outcome(Trickle(bytes))), expected, "{name}, a byte at a time");
        }
    }
}

#[test]
fn korean_labels_are_read_in_cp949_and_letter_by_letter() {
    let cp949 = b"[0], []\r\n\xb1\xe2\xb4\xf1\xb0\xaa \xa1\xb5\t1";
    let letters = "[0], []\n\u{1100}\u{1167}\u{11af}\u{1100}\u{116a}: 1";
    let western = b"caf\xe9 [0],\xa0[]\xa0result:\xa01";
    let lone_quote = b"[0], []\n\x93result: 1\n";
    let (spaces, dash) = (b"[0],\xa0[]\xa0result:\xa01\n", b"[0], [] \x96result: 1");
    for bytes in [cp949, letters.as_bytes(), western, lone_quote, spaces, dash] {
        let (cases, error) = outcome(bytes);
        assert_eq!((cases.iter().map(letter).collect(), error), (vec!["O=1".to_owned()], None));
    }
}

#[test]
fn western_quotes_give_the_right_case_or_an_error() {
    let object = b"{\x93info\x94:[0],\x93edges\x94:[],\x93result\x94:1}";
    for bytes in [&object[..], b"[0], [] \x93result\x94: 1\n", b"info,edges,result\n\x93[0]\x94,[],1\n"] {
        let (cases, error) = outcome(bytes);
        assert!(cases.iter().all(|case| letter(case) == "O=1"), "{bytes:?}");
        assert!(error.map_or(cases.len() == 1, |error| error.cause == Cause::Encoding), "{bytes:?}");
    }
}

#[test]
fn zeros_in_utf_8_do_not_make_it_utf_16() {
    for text in ["보기 [0, 0]\0\0\0\0", "a\0b and more text"] {
        assert_eq!(surefoot::input::decode(text.as_bytes()), text);
    }
}

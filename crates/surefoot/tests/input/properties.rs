//! What holds for any input.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use surefoot::input::{decode, read};
use surefoot::{Case, Format, Puzzle, platforms, sheep};

use crate::samples::samples;
use crate::{Trickle, outcome, utf16};

const FORMATS: &[Format] = &[
    Format::Json,
    Format::Table,
    Format::Arguments,
    Format::Python,
    Format::JavaScript,
    Format::Java,
    Format::Cpp,
];

fn board() -> impl Strategy<Value = platforms::Board> {
    (select(platforms::Shape::ALL), [1..7usize, 1..7usize], any::<u64>())
        .prop_map(|(shape, size, seed)| platforms::generate(shape, Some(size), seed).unwrap().next().unwrap())
}

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let tree = (select(sheep::Shape::ALL), 1..14usize, any::<u64>())
        .prop_map(|(shape, nodes, seed)| sheep::generate(shape, Some(nodes), seed).unwrap().next().unwrap());
    prop_oneof![board().prop_map(Puzzle::Platforms), tree.prop_map(Puzzle::Sheep)]
}

fn batch() -> impl Strategy<Value = Vec<Case>> {
    let case =
        (puzzle(), proptest::option::of(0..99u32)).prop_map(|(puzzle, result)| Case::new(puzzle, result));
    proptest::collection::vec(case, 1..5)
}

fn lines(cases: &[Case], format: Format) -> Vec<String> {
    let header = |case: &Case| match format {
        Format::Table => format!("{}\tresult\n", case.puzzle.kind().argument_names().join("\t")),
        _ => String::new(),
    };
    cases.iter().map(|case| format!("{}{}", header(case), case.display(format))).collect()
}

/// Any characters, among pieces that mean something outside a string. They never make a whole case.
fn note() -> impl Strategy<Value = String> {
    let pieces: Vec<&str> = "{ } [ ] ( ) \" ' ` “ ” ’ ＂ \\ ＼ \u{85} \u{2028} \u{2029} \n \t , : = # // /* */ <td> <a\u{a0}b= > \
        &quot; [[0,7]] solution( result:9 info edges def 출력〉 입력값〉".split(' ').collect();
    let piece =
        prop_oneof![4 => select(pieces).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)];
    proptest::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_format_is_read_back(cases in batch(), format in select(FORMATS)) {
        prop_assert_eq!(read(&lines(&cases, format).join("\n")), Ok(cases));
    }

    #[test]
    fn json_is_read_whatever_its_strings_hold(
        cases in batch(),
        [key, first, last] in [note(), note(), note()],
        (is_wrapped, gap) in (any::<bool>(), select(&["", " ", "\n  "][..])),
    ) {
        let [key, first, last] = [format!("x{key}"), first, last].map(|text| serde_json::to_string(&text).unwrap());
        let object = |fields: &str| format!("{{{gap}{key}:{first},{gap}{fields},{gap}\"z\":[{last},{gap}{first}]{gap}}}");
        let objects: Vec<String> = lines(&cases, Format::Json).iter().map(|line| object(line.trim_matches(['{', '}']))).collect();
        let text = if is_wrapped { object(&format!("\"cases\":[{}]", objects.join(","))) } else { objects.join("\n") };
        prop_assert_eq!(read(&text), Ok(cases), "{}", text);
    }

    #[test]
    fn maps_are_read_back(boards in proptest::collection::vec(board(), 1..4)) {
        let text = boards.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n");
        let cases = boards.into_iter().map(|board| Case::new(Puzzle::Platforms(board), None)).collect();
        prop_assert_eq!(read(&text), Ok(cases));
    }

    /// A line that lost its end, its start or one character is an error or a case. Its neighbours stay in their places.
    #[test]
    fn a_damaged_line_is_never_skipped_or_merged(
        cases in batch(),
        format in select(FORMATS),
        (victim, place, damage) in (any::<Index>(), any::<Index>(), 0..3),
    ) {
        let mut lines = lines(&cases, format);
        let victim = victim.index(lines.len());
        let line = &mut lines[victim];
        // What is left must still show a list.
        let first = line.find(['0', '1']).unwrap() + 2;
        let last = line.rfind("[0").or(line.rfind("{0")).unwrap_or(first - 3);
        let row = line.find('\n').map_or(0, |end| end + 1);
        match damage {
            0 => line.truncate(first + place.index(line.len() - first)),
            1 => line.replace_range(row..row + place.index(last + 1 - row), ""),
            _ => drop(line.remove(first - 3 + place.index(line.len() - first + 3))),
        }
        let text = lines.join("\n");
        let (found, error) = outcome(text.as_bytes());
        prop_assert!(found.len() >= victim && found.len() <= cases.len(), "{}", text);
        prop_assert!(error.is_some() || found.len() == cases.len(), "{}", text);
        for (index, case) in found.iter().enumerate().filter(|(index, _)| *index != victim) {
            prop_assert_eq!(case, &cases[index], "{}", text);
        }
    }

    #[test]
    fn any_bytes_give_a_case_or_an_error(bytes in proptest::collection::vec(any::<u8>(), 0..60)) {
        let (cases, error) = outcome(Trickle(&bytes));
        prop_assert!(!cases.is_empty() || error.is_some());
    }

    #[test]
    fn spliced_samples_give_a_case_or_an_error_inside_the_text(pieces in proptest::collection::vec(any::<(Index, Index, Index)>(), 1..6)) {
        let texts: Vec<&str> = samples().map(|(_, _, text)| text).collect();
        let text: String = pieces.iter().flat_map(|(sample, start, length)| {
            let text = sample.get(&texts);
            text.chars().skip(start.index(text.chars().count())).take(length.index(120))
        }).collect();
        match outcome(text.as_bytes()) {
            (_, Some(error)) => {
                let line = text.split('\n').nth(error.line - 1).unwrap();
                prop_assert!(error.column <= line.chars().count() + 1);
            }
            (cases, None) => prop_assert!(!cases.is_empty()),
        }
    }

    #[test]
    fn decoding_undoes_encoding(text in "def [a-z ]{0,9}[가-힣a-z😀\r\n]{0,9}") {
        let marked = format!("\u{feff}{text}");
        for bytes in [text.as_bytes(), marked.as_bytes(), &utf16(&marked, u16::to_le_bytes), &utf16(&text, u16::to_be_bytes)] {
            prop_assert_eq!(&decode(bytes), &text);
        }
    }
}

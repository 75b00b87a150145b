//! Input that is large, endless, slow or not text.

use std::io::{self, Cursor, ErrorKind, Read};

use surefoot::input::{Cause, MAX_BYTES, MAX_DEPTH, Reader, read};
use surefoot::sheep::{self, MAX_NODES, Shape, TreeError};
use surefoot::{Format, Puzzle};

use crate::outcome;

const CASE: &str = r#"{"info":[0,0],"edges":[[0,1]]}"#;

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::TimedOut.into())
    }
}

struct NeverAnswers;

impl Read for NeverAnswers {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more than the case");
    }
}

fn cause(source: impl Read) -> (usize, Cause) {
    let (cases, error) = outcome(source);
    (cases.len(), error.unwrap().cause)
}

fn large_tree() -> Puzzle {
    Puzzle::Sheep(sheep::generate(Shape::Random, Some(100_000), 1).unwrap().next().unwrap())
}

#[test]
fn an_object_is_yielded_without_waiting_for_what_follows() {
    for text in [CASE, r#"[{"info":[0],"edges":[],"result":1}"#] {
        assert!(Reader::new(text.as_bytes().chain(NeverAnswers)).next().unwrap().is_ok());
    }
}

#[test]
fn a_failed_read_is_reported_after_the_cases_before_it() {
    assert_eq!(cause(CASE.as_bytes().chain(Broken)), (1, Cause::Unreadable(ErrorKind::TimedOut)));
}

#[test]
fn binary_data_is_named() {
    assert_eq!(cause(io::repeat(0)), (0, Cause::Binary));
    assert_eq!(cause(&b"PK\x03\x04\x14\0\0\0[0], []"[..]), (0, Cause::Binary));
    assert_eq!(cause(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]), (0, Cause::Binary));
    assert_eq!(cause(format!("{CASE}\n\0\0\0\0{CASE}").as_bytes()), (1, Cause::Binary));
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    assert_eq!(cause(io::repeat(b' ').take(MAX_BYTES + 1)), (0, Cause::TooLong));
}

#[test]
fn messages_give_the_limits() {
    assert!(Cause::TooLong.to_string().contains(&format!(" {} MB", MAX_BYTES >> 20)));
    assert!(Cause::TooDeep.to_string().contains(&format!(" {MAX_DEPTH} deep")));
}

#[test]
fn too_many_nodes_are_refused_by_name() {
    let text = format!("[{}0], []", "0,".repeat(MAX_NODES));
    assert_eq!(cause(text.as_bytes()), (0, Cause::Tree(TreeError::TooLarge)));
}

#[test]
fn a_large_case_is_read_in_any_syntax_unless_memory_is_short() {
    let tree = large_tree();
    for format in [Format::Json, Format::Java] {
        let text = tree.display(format).to_string();
        assert!(read(&text).unwrap()[0].puzzle == tree);
        let within = |bytes| {
            Reader::new(text.as_bytes())
                .with_memory(bytes)
                .next()
                .unwrap()
                .map(drop)
                .map_err(|error| error.cause)
        };
        assert_eq!((within(8 << 20), within(1 << 20)), (Ok(()), Err(Cause::OutOfMemory)));
    }
}

#[test]
fn the_memory_limit_counts_the_copy_of_a_comment() {
    let text = format!("[0], []  # {}\n", "x".repeat(3 << 20));
    let within = |bytes| Reader::new(text.as_bytes()).with_memory(bytes).last().unwrap().map(drop);
    assert_eq!((within(8 << 20), within(5 << 20).unwrap_err().cause), (Ok(()), Cause::OutOfMemory));
}

#[test]
fn the_memory_limit_covers_one_long_line() {
    for fragment in ["word ", "[0] ", "\"a\" ", "0,", "#"] {
        let reader = Reader::new(Cursor::new(fragment.repeat(2 << 20))).with_memory(1 << 20);
        assert_eq!(reader.last().unwrap().unwrap_err().cause, Cause::OutOfMemory, "{fragment}");
    }
}

#[test]
fn a_long_batch_needs_no_more_memory_than_a_short_one() {
    for case in [CASE, "[0, 0], [[0, 1]]", "info = [0, 0]; edges = [[0, 1]]", "A.\n.B\n"] {
        let text = format!("{case}\n").repeat(100_000);
        assert_eq!(
            Reader::new(Cursor::new(text)).with_memory(1 << 20).filter(Result::is_ok).count(),
            100_000
        );
    }
}

#[test]
fn an_error_keeps_its_place_after_the_text_before_it_is_dropped() {
    let bad = r#"{"info":[0,7],"edges":[[0,1]]}"#;
    let error = read(&format!("{}{bad}", format!("{CASE}\n").repeat(50_000))).unwrap_err();
    assert_eq!((error.line, error.column, error.before.as_str()), (50_001, 12, r#"{"info":[0,"#));
    let error = read(&format!("\n{}{bad}", format!("{CASE}양").repeat(50_000))).unwrap_err();
    assert_eq!((error.line, error.column), (2, 50_000 * (CASE.len() + 1) + 12));
}

/// Each would take hours if any of it were read once for each repeat.
#[test]
fn repeated_fragments_are_read_in_linear_time() {
    let fragments = [
        "(/*)",
        "(#)",
        "{//}",
        "[1,",
        "[0] ",
        "<a ",
        "&#",
        "{\"a\":",
        "{\"a\":[1]}",
        "x = [0]\n",
        "board ",
        "1 ",
        "#\n",
        "a[",
        "solution(x)",
        "info1 = [0]\n",
        "A",
        "result: 1 ",
        "[]int",
        "{\"a\":\"b”}",
        "{\"a\":\"”/*”:\"}",
        "info,\"a\n",
        "result.",
        "\\“",
        "\\‘",
        "\"\"",
        "\x1b[",
        "\n\n출력〉",
    ];
    for fragment in fragments {
        assert!(read(&fragment.repeat(300_000)).is_err(), "{fragment}");
    }
}

#[test]
fn other_text_between_json_lines_is_a_lost_case() {
    for lost in ["null", "not json", "Traceback (most recent call last):", "\"oops\""] {
        let (cases, error) = outcome(format!("{CASE}\n{lost}\n\n{CASE}\n").as_bytes());
        assert_eq!(
            (cases.len(), error.map(|error| (error.cause, error.line))),
            (1, Some((Cause::NoLists, 2)))
        );
    }
    for text in
        ["@\n# a note\n// another\n/* and\nmore */\n\n@", "@\n@\ndone", "Case 1\n@\nCase 2\n@", "@ first\n@"]
    {
        assert_eq!(read(&text.replace('@', CASE)).map(|cases| cases.len()), Ok(2), "{text}");
    }
}

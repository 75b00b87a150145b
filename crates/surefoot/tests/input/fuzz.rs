//! Seeded mutations of the samples.

use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::samples::samples;
use crate::{Trickle, outcome, utf16};

const PIECES: &str = "[ ] { } ( ) , ; : = \" ' “ ” \"\"\" \\ # // /* */ -- \n \n\n \t | . ... * < > <td> <tr> &#10; &#0; \
    &quot; 0 1 -1 1.5 99999999999 solution( def for if new info board result expected A B 〉 출력〉 입력값〉 양 \u{2028} \r";

/// The input that `seed` gives: a sample with a few edits, now and then in UTF-16 or with a byte that isn't text.
fn input(texts: &[&str], seed: u64) -> Vec<u8> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let pieces: Vec<&str> = PIECES.split(' ').chain([" ", "    "]).collect();
    let mut text = texts[below(texts.len())].to_owned();
    for _ in 0..=below(6) {
        let start = text.floor_char_boundary(below(text.len() + 1));
        let end = text.floor_char_boundary(start + below(12));
        let other = texts[below(texts.len())];
        match below(6) {
            0 => text.replace_range(start..end, ""),
            1 => text.truncate(end),
            2 => text.insert_str(start, &text[start..end].repeat(below(20))),
            3 => text.insert_str(start, &other[other.floor_char_boundary(below(other.len()))..]),
            _ => text.insert_str(start, pieces[below(pieces.len())]),
        }
    }
    let mut bytes = if below(20) == 0 { utf16(&text, u16::to_le_bytes) } else { text.into_bytes() };
    if below(20) == 0 {
        bytes.insert(below(bytes.len() + 1), below(256) as u8);
    }
    bytes
}

/// Reads the inputs of the seeds from 0 for as long as they are `wanted`, and returns their count.
fn run(wanted: impl Fn(u64) -> bool) -> usize {
    let texts: Vec<&str> = samples().map(|(_, _, text)| text).collect();
    let read = |seed: &u64| {
        let bytes = input(&texts, *seed);
        let read = || if seed.is_multiple_of(8) { outcome(Trickle(&bytes)) } else { outcome(&bytes[..]) };
        let has_outcome =
            std::panic::catch_unwind(read).is_ok_and(|(cases, error)| !cases.is_empty() || error.is_some());
        assert!(has_outcome, "seed {seed}: {:?}", String::from_utf8_lossy(&bytes));
    };
    (0..).take_while(|&seed| wanted(seed)).inspect(read).count()
}

#[test]
fn mutated_samples_give_a_case_or_an_error() {
    run(|seed| seed < 20_000);
}

#[test]
#[ignore = "takes ten minutes"]
fn ten_minutes_of_mutated_samples() {
    let start = Instant::now();
    println!("{} inputs", run(|_| start.elapsed() < Duration::from_secs(600)));
}

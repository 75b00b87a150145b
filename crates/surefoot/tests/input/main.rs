//! Reading cases from text.

mod fuzz;
mod properties;
mod samples;
mod streams;

use std::io::{self, Read};

use surefoot::Case;
use surefoot::input::{Error, Reader};

/// The cases of an input, and the error after them.
type Outcome = (Vec<Case>, Option<Error>);

fn outcome(source: impl Read) -> Outcome {
    let mut error = None;
    let cases =
        Reader::new(source).filter_map(|case| case.map_err(|found| error = Some(found)).ok()).collect();
    (cases, error)
}

/// Hands out one byte at a time, so that every token and character is torn somewhere.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

//! Fits one of the platforms engine's files of weights to the engine's own searches, in a few minutes.
//!
//! ```sh
//! cargo run --release -p surefoot --features training --example train -- graph new-graph.bin
//! ```

use std::error::Error;
use std::fs::File;
use std::io::Write;

use surefoot::platforms::internal::{Kind, train};

const USAGE: &str = "give `rows` or `graph`, and then a new file for the weights";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (kind, boards_of_a_sort, steps) = match arguments.next().ok_or(USAGE)?.to_str() {
        Some("rows") => (Kind::Rows, 80, 100_000),
        Some("graph") => (Kind::Graph, 180, 30_000),
        _ => return Err(USAGE.into()),
    };
    let mut file = File::create_new(arguments.next().ok_or(USAGE)?)?;
    for fitted in train(kind, boards_of_a_sort, steps) {
        println!("{} samples, mean squared errors {:?}", fitted.samples, fitted.errors);
        file.write_all(&fitted.bytes)?;
    }
    Ok(())
}

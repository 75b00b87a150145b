//! Fits the platforms engine's network to the engine's own searches, in a few minutes.
//!
//! ```sh
//! cargo run --release -p surefoot --features training --example train -- new-weights.bin
//! ```

use std::error::Error;
use std::fs::File;
use std::io::Write;

use surefoot::platforms::internal::train;

const BOARDS_OF_A_KIND: usize = 50;
const STEPS: usize = 25_000;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a new file for the weights")?;
    let mut file = File::create_new(path)?;
    for fitted in train(BOARDS_OF_A_KIND, STEPS) {
        println!("{} samples, mean squared errors {:?}", fitted.samples, fitted.errors);
        file.write_all(&fitted.bytes)?;
    }
    Ok(())
}

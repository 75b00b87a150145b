//! Rewrites the files in `traps/`: all of them, or those that are named.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use surefoot_judge::trap_search::FILES;

fn main() -> io::Result<ExitCode> {
    let named: Vec<String> = env::args().skip(1).collect();
    if let Some(unknown) = named.iter().find(|&named| FILES.iter().all(|(name, _)| name != named)) {
        eprintln!("{unknown} is none of {}", FILES.map(|(name, _)| name).join(", "));
        return Ok(ExitCode::from(2));
    }
    for (name, search) in FILES {
        if named.is_empty() || named.iter().any(|named| named == name) {
            let lines = search();
            fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("traps").join(name), &lines)?;
            println!("{name}: {} inputs", lines.lines().count());
        }
    }
    Ok(ExitCode::SUCCESS)
}

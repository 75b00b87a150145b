//! Running the binary, for the tests of every verb.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const SUREFOOT: &str = env!("CARGO_BIN_EXE_surefoot");

/// `program`, with all three streams piped.
pub fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("CLICOLOR_FORCE").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn surefoot(arguments: &[&str]) -> Command {
    let mut command = piped(SUREFOOT);
    command.args(arguments);
    command
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    pub fn with_input(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // It may stop reading early, as at a bad case.
            scope.spawn(move || stdin.write_all(input.as_bytes()).is_ok());
            Self::of(child)
        })
    }
}

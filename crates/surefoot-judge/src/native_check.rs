//! A check with this machine's toolchains.

use pollster::FutureExt;
use surefoot::Monitor;

use crate::error::PrepareError;
use crate::judge::{check_loaded, check_with};
use crate::native::host::Host;
use crate::native::tools::Tools;
use crate::options::Options;
use crate::program::{CommandRunner, DriverRunner};
use crate::report::{Error, Progress, Report};
use crate::run::ToolchainInfo;
use crate::runner::Runner;
use crate::source::{self, Source};

/// Also names the toolchain, which matters to a compile error as much as to a report.
#[doc(hidden)]
pub fn check(
    source: &Source,
    options: &Options,
    monitor: &Monitor,
    progress: &mut dyn FnMut(Progress),
) -> (Result<Report, Error>, Option<ToolchainInfo>) {
    let tools = Tools::new(&Host { is_shared: options.shares_machine, ..Host::current() }, monitor);
    let code = match source {
        Source::File(path) => source::read_file(path, options),
        Source::Pasted(bytes) => source::read(bytes, None, options),
        Source::Command(words) => {
            return (check_command(CommandRunner { words: words.clone(), tools }, options, progress), None);
        }
    };
    match code.and_then(|code| Ok((DriverRunner::new(code.language, tools)?, code))) {
        Ok((mut runner, code)) => {
            (check_with(&mut runner, &code, options, progress).block_on(), runner.toolchain())
        }
        Err(error) => (Err(error.into()), None),
    }
}

fn check_command(
    mut runner: CommandRunner,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    let puzzle = match (runner.warm_up(options.puzzle), &options.input) {
        (Err(PrepareError::UnknownPuzzle), Some(input)) => input.kind(),
        (puzzle, _) => puzzle?,
    };
    check_loaded(&mut runner, None, puzzle, options, progress).block_on()
}

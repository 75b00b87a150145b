//! One solution's check, as it came out.

use std::time::{Duration, Instant};

use surefoot::Monitor;
use surefoot_judge::{Error, Options, Progress, Report, Source, ToolchainInfo, internal};

pub struct Checked {
    pub result: Result<Report, Error>,
    pub toolchain: Option<ToolchainInfo>,
    pub elapsed: Duration,
}

impl Checked {
    pub fn run(
        source: &Source,
        options: &Options,
        monitor: &Monitor,
        mut progress: impl FnMut(Progress),
    ) -> Self {
        let began = Instant::now();
        let (result, toolchain) = internal::check(source, options, monitor, &mut progress);
        Self { result, toolchain, elapsed: began.elapsed() }
    }
}

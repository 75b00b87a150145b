//! One driver process, and the exchange that runs a case in it.

use std::sync::Arc;
use std::time::Duration;

use surefoot::Monitor;

use super::built::Program;
use crate::error::PrepareError;
use crate::native::process::{Ending, Process};
use crate::protocol::{Reply, Splitter};
use crate::run::{CrashKind, Head, Outcome, PRINT_LIMIT, Run, Status};
use crate::runner::OwnCalls;

struct Connection {
    process: Process,
    splitter: Splitter,
}

/// Runs cases one after another. Its process starts at the first, and dropping it ends all that it started.
pub(super) struct Worker {
    /// Dropped first: Windows can't remove the folder of a running process.
    connection: Option<Connection>,
    pub program: Arc<Program>,
    own_calls: OwnCalls,
    monitor: Monitor,
}

impl Worker {
    pub(super) fn new(program: Arc<Program>, monitor: &Monitor) -> Self {
        Self { connection: None, program, own_calls: OwnCalls::Run, monitor: monitor.clone() }
    }

    pub(super) fn restart(&mut self, own_calls: OwnCalls) {
        (self.connection, self.own_calls) = (None, own_calls);
    }

    fn connect(&self) -> Result<Connection, PrepareError> {
        let splitter = Splitter::default();
        let process = Process::spawn_with_one_output(self.program.command(splitter.tag(), self.own_calls));
        Ok(Connection { process: process.map_err(PrepareError::system)?, splitter })
    }

    pub(super) fn exchange(&mut self, request: &str, time_limit: Duration) -> Result<Run, PrepareError> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect()?,
        };
        connection.process.send(request);
        let mut call =
            Call::new(time_limit, self.program.tools.host.start_allowance, connection.process.age());
        let ending = loop {
            call.now = connection.process.age();
            match connection.splitter.next(|bytes| call.printed.push(bytes)) {
                Some(Reply::Start) => call.start(),
                Some(Reply::End(status)) => {
                    self.connection = Some(connection);
                    break Ending::Exited(status.unwrap_or(Status::Code(0)));
                }
                Some(last_words) => call.stop(last_words),
                None => match connection.process.read(call.time_left(), &self.monitor) {
                    Ok(chunk) => connection.splitter.feed(&chunk.bytes),
                    Err(ending) => {
                        call.now = connection.process.age();
                        break ending;
                    }
                },
            }
        };
        let elapsed = call.elapsed();
        let outcome = match call.last_words {
            Some((Reply::Result(_), _)) if elapsed > time_limit => Outcome::TimedOut,
            Some((Reply::Result(shown), _)) => Outcome::of_result(&shown),
            Some((Reply::Crash { kind, place, message }, _)) => self.crash(kind, &place, &message, ending),
            _ => ending.outcome()?,
        };
        Ok(Run { outcome, printed: call.printed.finish(), elapsed, while_loading: !call.started })
    }

    fn crash(&self, kind: CrashKind, place: &str, message: &str, ending: Ending) -> Outcome {
        let message = match ending {
            // An exit hook or a signal handler knows the place, and the status tells the rest.
            Ending::Exited(status) if message.is_empty() && kind != CrashKind::OutOfMemory => {
                status.crash().message
            }
            _ => message.to_owned(),
        };
        self.program.code.crash(kind, self.program.line_at(place, kind).unwrap_or(0), &message)
    }
}

/// The progress of one case. Loading, the call and the clean-up after it are timed apart.
struct Call {
    time_limit: Duration,
    start_allowance: Duration,
    /// Ages of the process.
    phase_began: Duration,
    now: Duration,
    started: bool,
    printed: Head,
    /// The result or the crash, and how long the call took to get there.
    last_words: Option<(Reply, Duration)>,
}

impl Call {
    fn new(time_limit: Duration, start_allowance: Duration, now: Duration) -> Self {
        let printed = Head::new(PRINT_LIMIT);
        Self { time_limit, start_allowance, phase_began: now, now, started: false, printed, last_words: None }
    }

    fn start(&mut self) {
        *self = Self { started: true, ..Self::new(self.time_limit, self.start_allowance, self.now) };
    }

    fn stop(&mut self, reply: Reply) {
        if self.last_words.is_none() {
            self.last_words = Some((reply, self.elapsed()));
        }
    }

    fn elapsed(&self) -> Duration {
        match self.last_words {
            Some((_, elapsed)) => elapsed,
            None if self.started => self.now - self.phase_began,
            None => Duration::ZERO,
        }
    }

    fn time_left(&self) -> Duration {
        let calling = self.started && self.last_words.is_none();
        let allowance = if calling { Duration::ZERO } else { self.start_allowance };
        self.time_limit.saturating_add(allowance).saturating_sub(self.now - self.phase_began)
    }
}

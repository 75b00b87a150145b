//! One driver process, and the exchange that runs a case in it.

use std::collections::HashMap;
use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use surefoot::{Monitor, Puzzle};

use super::code::Code;
use super::host::Host;
use super::language::Launch;
use super::process::{Ending, MEMORY_LIMIT, Process, Status};
use super::protocol::{self, Reply, Splitter};
use super::run::{Head, PRINT_LIMIT};
use super::workshop::{Folder, line_named, run_tool};
use super::{Crash, CrashKind, Outcome, PrepareError, Run, SourceLine, signature};

/// Many times the default of any of the runtimes, so a stack overflow here is one on the site.
const STACK_MEGABYTES: usize = 128;

/// Whether the file's own top-level calls of `solution` happen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OwnCalls {
    Run,
    Skip,
}

/// A solution built with its language's driver.
pub(super) struct Driver {
    pub code: Code,
    launch: Launch,
    folder: Folder,
    pub forks: bool,
    start_allowance: Duration,
    /// Shrinking meets the same crash many times, and each look-up starts a process.
    lines_at_addresses: Mutex<HashMap<String, Option<usize>>>,
}

impl Driver {
    pub(super) fn new(code: Code, launch: Launch, folder: Folder, host: &Host) -> Self {
        let Host { forks, start_allowance, .. } = *host;
        Self { code, launch, folder, forks, start_allowance, lines_at_addresses: Mutex::default() }
    }

    pub(super) fn may_have_own_calls(&self) -> bool {
        self.code.language.support().skips_own_calls && !signature::calls(&self.code.masked).is_empty()
    }

    fn start(&self, own_calls: OwnCalls) -> io::Result<Connection> {
        let splitter = Splitter::new();
        let flag = |on: bool| if on { "1" } else { "" };
        let mut command = self.folder.command(&self.launch.program);
        command
            .args(&self.launch.arguments)
            .env("SUREFOOT_TAG", splitter.tag())
            .env("SUREFOOT_PRINT_LIMIT", PRINT_LIMIT.to_string())
            .env("SUREFOOT_STACK_MEGABYTES", STACK_MEGABYTES.to_string())
            .env("SUREFOOT_MEMORY_MEGABYTES", (MEMORY_LIMIT >> 20).to_string())
            .env("SUREFOOT_FORK", flag(self.forks))
            .env("SUREFOOT_SKIP_OWN_CALLS", flag(own_calls == OwnCalls::Skip))
            // A failure that depends on the order of a set must come back in a fresh process.
            .env("PYTHONHASHSEED", "0");
        Ok(Connection { process: Process::spawn_with_one_output(command)?, splitter })
    }

    fn line_at(&self, place: &str, monitor: &Monitor) -> Option<SourceLine> {
        if let Ok(number) = place.parse() {
            return self.code.line(number);
        }
        let (symbolizer, arguments) = self.launch.symbolizer.as_ref()?.split_first()?;
        let mut known = self.lines_at_addresses.lock().unwrap_or_else(PoisonError::into_inner);
        let number = known.entry(place.to_owned()).or_insert_with(|| {
            let mut command = self.folder.command(symbolizer);
            let places = run_tool(command.args(arguments).args(place.split(',')), monitor).ok()?;
            line_named(&places.printed.start, self.code.language.support().file)
        });
        self.code.line((*number)?)
    }
}

struct Connection {
    process: Process,
    splitter: Splitter,
}

pub(super) struct Session<'a> {
    driver: &'a Driver,
    own_calls: OwnCalls,
    monitor: &'a Monitor,
    connection: Option<Connection>,
}

impl<'a> Session<'a> {
    pub(super) fn new(driver: &'a Driver, own_calls: OwnCalls, monitor: &'a Monitor) -> Self {
        Self { driver, own_calls, monitor, connection: None }
    }

    pub(super) fn run(&mut self, puzzle: &Puzzle, time_limit: Duration) -> Result<Run, PrepareError> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.driver.start(self.own_calls).map_err(PrepareError::system)?,
        };
        connection.process.send(&protocol::request(puzzle));
        let mut call = Call::new(time_limit, self.driver.start_allowance);
        let ending = loop {
            match connection.splitter.next(|bytes| call.printed.push(bytes)) {
                Some(Reply::Start) => call.start(),
                Some(Reply::End(status)) => {
                    self.connection = Some(connection);
                    break Ending::Exited(status.unwrap_or(Status::Code(0)));
                }
                Some(last_words) => call.stop(last_words),
                None => match connection.process.read(call.time_left(), self.monitor) {
                    Ok(chunk) => connection.splitter.feed(&chunk.bytes),
                    Err(ending) => break ending,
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
            _ => (self.driver.code.language.support().restore_names)(message),
        };
        Outcome::Crashed(Crash::new(kind, self.driver.line_at(place, self.monitor), &message))
    }
}

/// The progress of one case. Loading, the call and the clean-up after it are timed apart.
struct Call {
    time_limit: Duration,
    start_allowance: Duration,
    phase_began: Instant,
    started: bool,
    printed: Head,
    /// The result or the crash, and how long the call took to get there.
    last_words: Option<(Reply, Duration)>,
}

impl Call {
    fn new(time_limit: Duration, start_allowance: Duration) -> Self {
        let printed = Head::new(PRINT_LIMIT);
        Self {
            time_limit,
            start_allowance,
            phase_began: Instant::now(),
            started: false,
            printed,
            last_words: None,
        }
    }

    fn start(&mut self) {
        *self = Self { started: true, ..Self::new(self.time_limit, self.start_allowance) };
    }

    fn stop(&mut self, reply: Reply) {
        if self.last_words.is_none() {
            self.last_words = Some((reply, self.elapsed()));
        }
    }

    fn elapsed(&self) -> Duration {
        match self.last_words {
            Some((_, elapsed)) => elapsed,
            None if self.started => self.phase_began.elapsed(),
            None => Duration::ZERO,
        }
    }

    fn time_left(&self) -> Duration {
        let calling = self.started && self.last_words.is_none();
        let allowance = if calling { Duration::ZERO } else { self.start_allowance };
        self.time_limit.saturating_add(allowance).saturating_sub(self.phase_began.elapsed())
    }
}

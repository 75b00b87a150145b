//! A child process that can't outlive its owner, flood it, or eat the machine's memory.

#[cfg(unix)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod flavour;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use surefoot::Monitor;

use super::stopwatch::Stopwatch;
use crate::error::PrepareError;
use crate::run::{Crash, CrashKind, Head, MEMORY_LIMIT, Outcome, Printed, Status, decode_output};

/// How often a running process is looked at. It can't take much memory in this time.
const TICK: Duration = Duration::from_millis(20);

/// How long output is awaited after the process has gone.
const ESCAPE_WAIT: Duration = Duration::from_secs(1);

/// Enough of the end of standard output to hold an answer and the blank lines after it.
const TAIL_LIMIT: usize = 4096;

pub(crate) struct Chunk {
    pub bytes: Vec<u8>,
    is_error_stream: bool,
}

/// Dropping it kills the process and everything that the process started.
pub(crate) struct Process {
    child: Child,
    group: os::Group,
    output: Receiver<Chunk>,
    last_look: Instant,
    stopwatch: Stopwatch,
    exited: Option<Status>,
}

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        let (mut process, sender) = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        if let (Some(output), Some(errors)) = (process.child.stdout.take(), process.child.stderr.take()) {
            forward(output, false, sender.clone())?;
            forward(errors, true, sender)?;
        }
        Ok(process)
    }

    /// Standard output and standard error share a pipe, so their order is kept.
    pub(crate) fn spawn_with_one_output(mut command: Command) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let (process, sender) = Self::start(command.stdout(writer.try_clone()?).stderr(writer))?;
        forward(reader, false, sender)?;
        Ok(process)
    }

    fn start(command: &mut Command) -> io::Result<(Self, SyncSender<Chunk>)> {
        let (child, group) = os::Group::spawn(command.stdin(Stdio::piped()))?;
        // Bounded, so a flood of output waits in the child and not in our memory.
        let (sender, output) = mpsc::sync_channel(4);
        Ok((
            Self {
                child,
                group,
                output,
                last_look: Instant::now(),
                stopwatch: Stopwatch::start(),
                exited: None,
            },
            sender,
        ))
    }

    /// How long it has been waited for, without any time for which we were suspended.
    pub(crate) fn age(&mut self) -> Duration {
        self.stopwatch.read()
    }

    /// Lets other processes have the cores first. What this one starts from now on inherits that.
    pub(crate) fn lower_priority(&self) {
        self.group.lower_priority(&self.child);
    }

    /// Writes one contest-legal case, which fits in any pipe. A process that won't read shows in [`Self::read`].
    pub(crate) fn send(&mut self, case: &str) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(case.as_bytes());
        }
    }

    /// The next output, or why there will be none within `time_left`.
    pub(crate) fn read(&mut self, time_left: Duration, monitor: &Monitor) -> Result<Chunk, Ending> {
        let began = self.age();
        let mut pause = Duration::from_micros(50);
        loop {
            if monitor.is_cancelled() {
                return Err(Ending::Cancelled);
            }
            if self.age() - began >= time_left {
                return Err(Ending::TimedOut);
            }
            if self.last_look.elapsed() >= TICK {
                self.last_look = Instant::now();
                if self.exit_status().is_none() && self.group.largest_memory(&self.child) > MEMORY_LIMIT {
                    return Err(Ending::OutOfMemory);
                }
            }
            match self.output.recv_timeout(TICK) {
                Ok(chunk) => return Ok(chunk),
                Err(RecvTimeoutError::Timeout) => {
                    // Only something that escaped the group can still hold the pipes.
                    if let Some(status) = self.exited
                        && self.age() - began > ESCAPE_WAIT
                    {
                        return Err(Ending::Exited(status));
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    if let Some(status) = self.exit_status() {
                        return Err(Ending::Exited(status));
                    }
                    // The pipes close a moment before the process can be waited for.
                    thread::sleep(pause);
                    pause = TICK.min(pause * 2);
                }
            }
        }
    }

    /// Closes standard input and waits for the end, keeping `output_limit` bytes of the output.
    pub(crate) fn finish(mut self, time_limit: Duration, output_limit: usize, monitor: &Monitor) -> Finished {
        self.child.stdin = None;
        let began = self.age();
        let (mut head, mut tail) = (Head::new(output_limit), Vec::new());
        let ending = loop {
            let time_left = time_limit.saturating_sub(self.age() - began);
            let chunk = match self.read(time_left, monitor) {
                Ok(chunk) => chunk,
                Err(ending) => break ending,
            };
            head.push(&chunk.bytes);
            if !chunk.is_error_stream {
                tail.extend_from_slice(&chunk.bytes);
                tail.drain(..tail.len().saturating_sub(TAIL_LIMIT));
            }
        };
        let last_line = tail.trim_ascii().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let last_line = decode_output(last_line).trim().to_owned();
        Finished { ending, elapsed: self.age() - began, printed: head.finish(), last_line }
    }

    fn exit_status(&mut self) -> Option<Status> {
        if self.exited.is_none()
            && let Ok(Some(status)) = self.child.try_wait()
        {
            self.exited = Some(os::status(status));
            // Whatever it left running would hold the pipes open.
            self.group.kill(None);
        }
        self.exited
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit_status().is_none() {
            self.group.kill(Some(&self.child));
            let _ = self.child.wait();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(Status),
    OutOfMemory,
    TimedOut,
    Cancelled,
}

impl Ending {
    /// What this means for a solution that had not answered.
    pub(crate) fn outcome(self) -> Result<Outcome, PrepareError> {
        match self {
            Self::Exited(status) => Ok(Outcome::Crashed(status.crash())),
            Self::OutOfMemory => Ok(Outcome::crash(CrashKind::OutOfMemory, "")),
            Self::TimedOut => Ok(Outcome::TimedOut),
            Self::Cancelled => Err(PrepareError::Cancelled),
        }
    }
}

impl Status {
    pub(crate) fn crash(self) -> Crash {
        match self {
            Self::Code(code) => Crash::new(CrashKind::Exit, None, &format!("exit({code})")),
            Self::Signal(number) => os::signal_crash(number),
        }
    }
}

pub(crate) struct Finished {
    pub ending: Ending,
    pub elapsed: Duration,
    pub printed: Printed,
    /// The last line of standard output that isn't blank.
    pub last_line: String,
}

impl Finished {
    pub(crate) fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Status::Code(0))
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    is_error_stream: bool,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            let bytes = match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(length) => buffer[..length].to_vec(),
            };
            if sender.send(Chunk { bytes, is_error_stream }).is_err() {
                return;
            }
        }
    };
    thread::Builder::new().spawn(copy).map(drop)
}

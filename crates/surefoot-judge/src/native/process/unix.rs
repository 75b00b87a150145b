//! Process control that Linux and macOS share: a process group for each child.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};

use super::flavour;
use crate::run::{Crash, CrashKind, Status};

const SIGNAL_NAMES: [(i32, &str); 11] = [
    (libc::SIGABRT, "SIGABRT"),
    (libc::SIGALRM, "SIGALRM"),
    (libc::SIGBUS, "SIGBUS"),
    (libc::SIGFPE, "SIGFPE"),
    (libc::SIGILL, "SIGILL"),
    (libc::SIGINT, "SIGINT"),
    (libc::SIGKILL, "SIGKILL"),
    (libc::SIGPIPE, "SIGPIPE"),
    (libc::SIGSEGV, "SIGSEGV"),
    (libc::SIGTERM, "SIGTERM"),
    (libc::SIGTRAP, "SIGTRAP"),
];

/// A child and everything that it starts.
pub(crate) struct Group {
    /// Leads the group, and kills it when our end of a pipe closes: so even if we are killed.
    guard: Child,
}

impl Group {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let guard = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let group = Self { guard };
        // SAFETY: the closure makes only system calls, which are safe between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                flavour::adopt_orphans();
                Ok(())
            });
        }
        Ok((command.process_group(group.id()).spawn()?, group))
    }

    /// The resident bytes of the largest process. A sum would count a fork's shared pages twice.
    pub(crate) fn largest_memory(&self, child: &Child) -> u64 {
        let _ = self;
        family(child).into_iter().filter_map(flavour::resident_bytes).max().unwrap_or(0)
    }

    pub(crate) fn lower_priority(&self, _child: &Child) {
        // SAFETY: neither call touches memory, and the target is a group that we started.
        unsafe {
            let own = libc::getpriority(libc::PRIO_PROCESS, 0);
            libc::setpriority(libc::PRIO_PGRP, self.guard.id(), own + 5);
        }
    }

    /// Kills the group, and those descendants of a `running` child that have left it.
    pub(crate) fn kill(&self, running: Option<&Child>) {
        // Stopped first, so that nothing starts while the family is listed.
        signal(-self.id(), libc::SIGSTOP);
        for process in running.map(family).unwrap_or_default() {
            signal(process, libc::SIGKILL);
        }
        signal(-self.id(), libc::SIGKILL);
    }

    /// Stays ours until the guard is waited for.
    fn id(&self) -> i32 {
        self.guard.id().cast_signed()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        signal(-self.id(), libc::SIGKILL);
        let _ = self.guard.wait();
    }
}

/// A child that has not been waited for, and its descendants.
fn family(child: &Child) -> Vec<i32> {
    let mut family = vec![child.id().cast_signed()];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        family.extend(flavour::children(parent));
        next += 1;
    }
    family
}

fn signal(target: i32, signal: i32) {
    // SAFETY: `kill` touches no memory, and the target is a process or group that we started.
    unsafe { libc::kill(target, signal) };
}

pub(crate) fn status(status: ExitStatus) -> Status {
    status.signal().map_or_else(|| Status::Code(status.code().unwrap_or(1)), Status::Signal)
}

pub(crate) fn signal_crash(number: i32) -> Crash {
    let name = SIGNAL_NAMES.iter().find(|&&(known, _)| known == number);
    let name = name.map_or_else(|| format!("signal {number}"), |&(_, name)| name.to_owned());
    Crash::new(CrashKind::Signal, None, &name)
}

//! Process control on Windows: a job object for each child.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::{
    HANDLE, NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    BELOW_NORMAL_PRIORITY_CLASS, CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION, SetPriorityClass,
};

use crate::run::{Crash, CrashKind, Status};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps a child's main thread to itself, so the process is resumed whole.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A child and everything that it starts. They die when the handle closes: so even if we are killed.
pub(crate) struct Group {
    job: OwnedHandle,
}

impl Group {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let group = Self::new()?;
        // Suspended, so that it starts nothing before it is in the job. Ctrl-C is ours to handle.
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let running = unsafe {
            AssignProcessToJobObject(group.handle(), process) != 0 && NtResumeProcess(process) >= 0
        };
        if !running {
            let error = io::Error::last_os_error();
            child.kill()?;
            return Err(error);
        }
        Ok((child, group))
    }

    fn new() -> io::Result<Self> {
        // SAFETY: null asks for default security and no name.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        let group = Self { job: unsafe { OwnedHandle::from_raw_handle(job) } };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag spares the user a "stopped working" dialog for each crash.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the pointer and the size are those of the structure that this class takes.
        let set = unsafe {
            SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                byte_size(&limits),
            )
        };
        if set == 0 { Err(io::Error::last_os_error()) } else { Ok(group) }
    }

    /// The bytes held by the largest process.
    pub(crate) fn largest_memory(&self, _child: &Child) -> u64 {
        self.processes().into_iter().filter_map(held_bytes).max().unwrap_or(0)
    }

    pub(crate) fn lower_priority(&self, child: &Child) {
        // SAFETY: the handle is open.
        unsafe { SetPriorityClass(child.as_raw_handle(), BELOW_NORMAL_PRIORITY_CLASS) };
    }

    /// Waits up to a second for the last process to go, since its folder can't be removed before.
    pub(crate) fn kill(&self, _running: Option<&Child>) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle(), 1) };
        for _ in 0..1000 {
            if self.processes().is_empty() {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn processes(&self) -> Vec<u32> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
        #[repr(C)]
        struct List {
            _counts: [u32; 2],
            ids: [usize; 256],
        }
        let mut list = List { _counts: [0; 2], ids: [0; 256] };
        let (class, size) = (JobObjectBasicProcessIdList, byte_size(&list));
        // SAFETY: at most `size` bytes are written, into a structure of plain numbers.
        unsafe {
            QueryInformationJobObject(self.handle(), class, (&raw mut list).cast(), size, ptr::null_mut())
        };
        list.ids.into_iter().take_while(|&id| id != 0).filter_map(|id| id.try_into().ok()).collect()
    }

    fn handle(&self) -> HANDLE {
        self.job.as_raw_handle()
    }
}

fn held_bytes(id: u32) -> Option<u64> {
    // SAFETY: it takes only numbers.
    let process = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id) };
    // SAFETY: the handle is open, and nothing else owns it.
    let process = (!process.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(process) })?;
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = byte_size(&counters);
    // SAFETY: the handle is open, and `size` is that of the structure.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    // On a small machine the working set is paged out before it reaches the limit. Committed memory
    // is not, but it includes large arrays that are never touched, so it counts for half.
    Some(counters.WorkingSetSize.max(counters.PagefileUsage / 2) as u64)
}

fn byte_size<T>(structure: &T) -> u32 {
    u32::try_from(size_of_val(structure)).unwrap_or(0)
}

pub(crate) fn status(status: ExitStatus) -> Status {
    let code = status.code().unwrap_or(1);
    let is_fault = code.cast_unsigned() >> 28 == 0xC;
    if is_fault { Status::Signal(code) } else { Status::Code(code) }
}

pub(crate) fn signal_crash(code: i32) -> Crash {
    let (kind, name) = match code {
        STATUS_STACK_OVERFLOW => (CrashKind::StackOverflow, "STATUS_STACK_OVERFLOW".to_owned()),
        STATUS_ACCESS_VIOLATION => (CrashKind::Signal, "STATUS_ACCESS_VIOLATION".to_owned()),
        STATUS_INTEGER_DIVIDE_BY_ZERO => (CrashKind::Signal, "STATUS_INTEGER_DIVIDE_BY_ZERO".to_owned()),
        _ => (CrashKind::Signal, format!("{code:#010X}")),
    };
    Crash::new(kind, None, &name)
}

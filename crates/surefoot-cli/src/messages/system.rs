//! The operating system's errors, whose own texts are in English whatever the language.

use std::io::{self, ErrorKind};

use super::{Messages, t};

impl Messages {
    /// Why the system refused, as a phrase. A rare kind keeps the system's words, which can be searched for.
    pub fn system_reason(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => t!(self, "usage-system-not-found"),
            ErrorKind::IsADirectory => t!(self, "usage-system-folder"),
            ErrorKind::InvalidFilename => t!(self, "usage-system-bad-name"),
            ErrorKind::PermissionDenied => t!(self, "usage-system-denied"),
            ErrorKind::ReadOnlyFilesystem => t!(self, "usage-system-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(self, "usage-system-disk-full"),
            ErrorKind::FileTooLarge => t!(self, "usage-system-too-large"),
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => t!(self, "usage-system-busy"),
            ErrorKind::OutOfMemory => t!(self, "usage-system-memory"),
            ErrorKind::WouldBlock => t!(self, "usage-system-resources"),
            ErrorKind::TimedOut => t!(self, "usage-system-timed-out"),
            _ => t!(self, "usage-system-other", text = error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Language;

    #[test]
    fn a_common_error_is_worded_and_a_rare_one_is_quoted() {
        let reason = |error: io::Error| Messages::of(Language::Korean).system_reason(&error);
        assert_eq!(reason(ErrorKind::StorageFull.into()), "디스크에 남은 공간이 없습니다");
        assert_eq!(reason(io::Error::other("bad sector")), "운영체제 오류 'bad sector'");
    }
}

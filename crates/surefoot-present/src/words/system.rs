//! The operating system's errors, whose own texts are in English whatever the language.

use std::io::{self, ErrorKind};

use crate::messages::{Messages, t};

/// Why the system refused, as a phrase. A rare kind keeps the system's words, which can be searched for.
pub fn system_reason(messages: &Messages, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => t!(messages, "usage-system-not-found"),
        ErrorKind::IsADirectory => t!(messages, "usage-system-folder"),
        ErrorKind::InvalidFilename => t!(messages, "usage-system-bad-name"),
        ErrorKind::PermissionDenied => t!(messages, "usage-system-denied"),
        ErrorKind::ReadOnlyFilesystem => t!(messages, "usage-system-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(messages, "usage-system-disk-full"),
        ErrorKind::FileTooLarge => t!(messages, "usage-system-too-large"),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => t!(messages, "usage-system-busy"),
        ErrorKind::OutOfMemory => t!(messages, "usage-system-memory"),
        ErrorKind::WouldBlock => t!(messages, "usage-system-resources"),
        ErrorKind::TimedOut => t!(messages, "usage-system-timed-out"),
        _ => t!(messages, "usage-system-other", text = error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Language;

    #[test]
    fn a_common_error_is_worded_and_a_rare_one_is_quoted() {
        let reason = |error: io::Error| system_reason(Messages::of(Language::Korean), &error);
        assert_eq!(reason(ErrorKind::StorageFull.into()), "디스크에 남은 공간이 없습니다");
        assert_eq!(reason(io::Error::other("bad sector")), "운영체제 오류 'bad sector'");
    }
}

//! Python: the file is loaded once, and each case runs in a fork.

pub(super) mod dialect;
pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

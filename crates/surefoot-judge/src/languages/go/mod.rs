//! Go: the file becomes a package, and each case runs in a new process.

pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

//! C++: the file and the driver are separate units, and each case runs in a fork.

pub(super) mod dialect;
#[cfg(feature = "native")]
mod gcc_only;
pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

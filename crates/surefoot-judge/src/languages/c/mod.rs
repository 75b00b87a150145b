//! C: the file is a unit of its own, linked with C++'s driver.

pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

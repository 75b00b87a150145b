//! JavaScript: the file is the body of a function, which is called again for each case.

pub(super) mod dialect;
pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

//! Kotlin: compiled to a jar, which Java's driver runs.

pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

//! Kotlin: compiled to a jar, which Java's driver runs.

pub(super) mod syntax;
#[cfg(not(target_family = "wasm"))]
pub(super) mod toolchain;

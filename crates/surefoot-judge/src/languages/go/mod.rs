//! Go: the file becomes a package, and each case runs in a new process.

pub(super) mod syntax;
#[cfg(not(target_family = "wasm"))]
pub(super) mod toolchain;

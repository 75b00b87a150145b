//! C++: the file and the driver are separate units, and each case runs in a fork.

pub(super) mod dialect;
#[cfg(not(target_family = "wasm"))]
mod gcc_only;
pub(super) mod syntax;
#[cfg(not(target_family = "wasm"))]
pub(super) mod toolchain;

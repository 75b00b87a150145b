//! C: the file is a unit of its own, linked with C++'s driver.

pub(super) mod syntax;
#[cfg(not(target_family = "wasm"))]
pub(super) mod toolchain;

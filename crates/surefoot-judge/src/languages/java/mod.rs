//! Java: one virtual machine, and a new class loader for each case.

pub(super) mod dialect;
mod rewrite;
pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

//! Java: one virtual machine, and a new class loader for each case.

mod rewrite;
pub(super) mod syntax;
#[cfg(not(target_family = "wasm"))]
pub(super) mod toolchain;

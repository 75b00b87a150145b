//! C#: one runtime, .NET or Mono, and the assembly loaded anew for each case.

pub(super) mod syntax;
#[cfg(not(target_family = "wasm"))]
pub(super) mod toolchain;

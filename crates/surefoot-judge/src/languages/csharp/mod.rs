//! C#: one runtime, .NET or Mono, and the assembly loaded anew for each case.

pub(super) mod syntax;
#[cfg(feature = "native")]
pub(super) mod toolchain;

//! One file for each language. The drivers that they build are in `../drivers`.

pub(super) mod cpp;
pub(super) mod java;
mod java_rewrite;
pub(super) mod javascript;
pub(super) mod python;

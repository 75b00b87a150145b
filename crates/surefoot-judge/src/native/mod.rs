//! Processes and temporary folders. Nothing here knows a language.

pub(crate) mod folder;
pub(crate) mod host;
pub(crate) mod process;
mod stopwatch;
pub(crate) mod tools;

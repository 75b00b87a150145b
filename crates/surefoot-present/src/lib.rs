//! What surefoot says, for the terminal and the page alike. It knows no terminal and no HTTP.
//!
//! This crate is internal: any of it may change in any release.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod check;
pub mod messages;
pub mod page;
pub mod picture;
mod problem;
mod scene;
pub mod words;

pub use problem::Problem;

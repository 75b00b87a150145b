//! The sentences that the terminal and the page share, as plain text on one line.

pub mod platforms;
pub mod sheep;
pub mod trace;

//! The sentences that the terminal and the page share, as plain text on one line.

pub mod input;
pub mod platforms;
pub mod sheep;
mod system;
pub mod trace;

pub use system::system_reason;

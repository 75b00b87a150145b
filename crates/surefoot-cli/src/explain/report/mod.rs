//! An analysis as a lesson for the terminal: blocks of text, to be printed with an empty line between them.

mod parts;
mod platforms;
mod sheep;

pub use parts::{answer, heading};
pub use platforms::report as platforms;
pub use sheep::report as sheep;

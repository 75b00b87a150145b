//! A textbook method's calls, as frames to step through.

mod frames;
mod listings;
mod platforms;
mod sheep;

pub use platforms::trace as platforms;
pub use sheep::trace as sheep;

//! What a check says, as [`Block`]s that the terminal and the page each draw in their own way.

mod advice;
mod block;
pub mod browser;
mod clues;
mod context;
mod inspection;
mod languages;
mod located;
mod next;
mod notes;
mod outcome;
mod progress;
mod refusal;
mod report;
mod verdict;

pub use block::{Block, Drawing, Tone};
pub use context::{Context, Invocation, language_names};
pub use inspection::{Draft, Inspection, traps};
pub use languages::unsupported;
pub use notes::compiler;
pub use outcome::{Outcome, Reply};
pub use progress::{Status, news};
pub use verdict::Verdict;

use surefoot::Bounds;

use super::reply::{Analysis, Position, Standing, Trace};
use super::search::{Attempt, Found};

/// A line of steps in either puzzle, and a place in it.
pub trait Line {
    fn position(&self) -> Position;
    fn analyse(&self, attempt: &Attempt) -> Found<Analysis>;
    /// How the position stands, once a running search has proved `bounds` of it.
    fn standing(&self, bounds: Bounds) -> Standing;
    /// `method` falls back on the puzzle's usual one.
    fn trace(&self, method: Option<&str>, attempt: &Attempt) -> Found<Trace>;
    /// The steps so far and the best ones after them, as SVG.
    fn picture(&self, attempt: &Attempt) -> Found<String>;
}

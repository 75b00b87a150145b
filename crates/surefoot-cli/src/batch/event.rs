//! What a batch's threads send each other.

use surefoot::{Case, Monitor};

use crate::answer::Answer;
use crate::exit::Failure;

pub struct Task<T> {
    pub case: Case,
    pub tag: T,
    /// The bytes that it takes until it is printed.
    pub weight: usize,
}

pub type Finished<T> = (Task<T>, Result<Answer, Failure>);

/// News for the thread that prints.
pub enum Event<T> {
    /// So many more cases are waiting.
    Queued(usize),
    /// The next case has started.
    Started(Monitor),
    /// The case with this index is done.
    Finished(usize, Finished<T>),
    /// No more cases will come.
    Ended(Result<(), Failure>),
}

//! The small solvers that imitate a mistake.

use super::mistake::Mistake;

/// What a model expects a solution with its mistake to return.
pub(crate) type Prediction = Result<i32, NoAnswer>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NoAnswer {
    /// It reads outside an array, or from an empty one, so that it may crash or return anything.
    Undefined,
    /// Its recursion never ends.
    Endless,
    /// The model ran out of [`Fuel`].
    Unknown,
}

/// Bounds one prediction, since a slip can make a cheap input cost any number of calls.
pub(crate) struct Fuel(u32);

impl Fuel {
    pub(crate) fn new() -> Self {
        Self(10_000)
    }

    pub(crate) fn burn(&mut self) -> Result<(), NoAnswer> {
        self.0 = self.0.checked_sub(1).ok_or(NoAnswer::Unknown)?;
        Ok(())
    }
}

/// One variation of a mistake, as a solver for the cases `C`.
pub(crate) trait Variation<C>: std::fmt::Debug {
    fn predict(&self, case: &C) -> Prediction;
}

/// A variation with the name that it goes by.
#[derive(Debug)]
pub(crate) struct Model<C> {
    pub(crate) mistake: Mistake,
    variation: Box<dyn Variation<C>>,
}

impl<C> Model<C> {
    pub(crate) fn new(mistake: Mistake, variation: impl Variation<C> + 'static) -> Self {
        Self { mistake, variation: Box::new(variation) }
    }

    pub(crate) fn predict(&self, case: &C) -> Prediction {
        self.variation.predict(case)
    }

    /// Whether it fails so seldom that a check couldn't find its smallest failure unaided.
    #[cfg(any(test, feature = "trap-search"))]
    pub(crate) fn has_stored_trap(&self) -> bool {
        use super::mistake::Family::{Greedy, Memo};
        matches!(self.mistake.family(), Some(Greedy | Memo))
    }

    /// Whether a solution with this mistake can be expected to fail on `case`, whose right answer is `answer`.
    pub(crate) fn fails(&self, case: &C, answer: u32) -> bool {
        match self.predict(case) {
            Ok(predicted) => predicted != answer as i32,
            Err(reason) => reason != NoAnswer::Unknown,
        }
    }
}

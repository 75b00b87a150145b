//! The first look at a position's moves.

use crate::platforms::engine::bitboard::{Kernel, Question, Survey, Surveyor, Vector};
use crate::platforms::engine::estimate::{Prospects, estimate, measure};
use crate::platforms::engine::table::{Key, Table};

/// The kernel that makes a [`Survey`] and estimates each move's prospects.
pub(crate) struct Evaluator<'a, const N: usize> {
    pub surveyor: &'a Surveyor<'a, N>,
    pub table: &'a Table<N>,
    /// The question that is asked of the children.
    pub question: Question,
    pub prospects: &'a mut Prospects,
}

impl<const N: usize> Kernel for Evaluator<'_, N> {
    type Output = Survey<N>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Survey<N> {
        // The children's entries arrive while the estimates are worked out.
        let prefetch = |survey: &Survey<N>| {
            for index in 0..survey.len.min(3) {
                self.table.prefetch(&Key::of(&survey.child(index), self.question));
            }
        };
        let (survey, features) = measure::<N, V>(self.surveyor, self.question, prefetch);
        *self.prospects = estimate::<N, V::Floats>(&features, self.question, survey.len);
        survey
    }
}

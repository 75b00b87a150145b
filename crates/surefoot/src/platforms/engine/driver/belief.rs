//! Where the answer is likely to be, among outcomes in a row. It only steers the ladder, and proves nothing.

use crate::platforms::engine::estimate::Costs;

/// A slice's odds count as at most 2 to this power,
const MAX_LEAN: f32 = 5.0;
/// and fade by this factor with each later slice, which is longer and has seen more.
const FADING: f32 = 0.96;
/// A change of question loses some of the search's state, so the last one is kept unless another is this much nearer
/// to even odds.
const LOYALTY: f32 = 0.3;

pub(super) struct Belief {
    /// Each outcome's weight before any search,
    prior: Vec<f32>,
    /// and the base-2 logarithm of the factor that unfinished searches have put on it.
    evidence: Vec<f32>,
}

impl Belief {
    pub fn new(prior: Vec<f32>) -> Self {
        Self { prior, evidence: Vec::new() }
    }

    /// Takes in the `costs` of proving that the outcome is at least `cut`, and that it isn't.
    pub fn learn(&mut self, cut: u32, costs: Costs) {
        let lean = (costs.fail / costs.succeed).log2().clamp(-MAX_LEAN, MAX_LEAN);
        self.evidence.resize(self.prior.len(), 0.0);
        for (outcome, evidence) in (0..).zip(&mut self.evidence) {
            *evidence = FADING * *evidence + if outcome >= cut { lean } else { 0.0 };
        }
    }

    /// The cut between the outcomes from `first` to `last` that is most in doubt, or the one `asked` before if that
    /// is nearly as much.
    pub fn most_doubtful(&self, [first, last]: [u32; 2], asked: u32) -> u32 {
        let open = first as usize..=last as usize;
        let evidence = self.evidence.get(open.clone()).unwrap_or_default();
        let most = evidence.iter().copied().fold(f32::MIN, f32::max);
        let weights = self.prior[open].iter().enumerate().map(|(index, prior)| {
            evidence.get(index).map_or(*prior, |evidence| prior * (evidence - most).exp2())
        });
        let (all, mut below, mut best) = (weights.clone().sum::<f32>(), 0.0, (f32::MIN, last));
        for (cut, weight) in (first + 1..=last).zip(weights) {
            below += weight;
            let doubt = below.min(all - below) + if cut == asked { LOYALTY * all } else { 0.0 };
            if doubt > best.0 {
                best = (doubt, cut);
            }
        }
        best.1
    }
}

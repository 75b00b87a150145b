//! Making a failing input smaller while it keeps failing.

use rand::Rng;

use crate::puzzles::case::{CHEAP_CALLS, Case, Random};

/// Says whether a case still fails, or `None` once there is no time left to ask.
pub(crate) trait Probe<C>: AsyncFnMut(&C) -> Option<bool> {}
impl<C, F: AsyncFnMut(&C) -> Option<bool>> Probe<C> for F {}

/// Takes simple steps from `case` until none is left that still fails.
pub(crate) async fn descend<C: Case>(mut case: C, fails: &mut impl Probe<C>) -> C {
    'smaller: loop {
        let rank = case.rank();
        for step in case.simpler().into_iter().filter(|step| step.rank() < rank) {
            match fails(&step).await {
                Some(true) => {
                    case = step;
                    continue 'smaller;
                }
                Some(false) => {}
                None => break,
            }
        }
        return case;
    }
}

/// Gets past a case that no simple step makes smaller: drifts among failing cases of about its size, from one of
/// which a step down is often possible. Ends after `patience` mutations without a smaller case.
pub(crate) async fn wander<C: Case>(
    start: C,
    patience: usize,
    random: &mut Random,
    fails: &mut impl Probe<C>,
) -> C {
    let (mut best, mut current) = (start.clone(), start);
    let mut idle = 0;
    while idle < patience {
        idle += 1;
        let next = current.drifted(random);
        let too_big =
            next.size() > best.size() + 1 || (next.size() > current.size() && random.random_bool(0.7));
        if too_big || next == current || !next.costs_at_most(5 * CHEAP_CALLS) {
            continue;
        }
        match fails(&next).await {
            Some(true) => current = next,
            Some(false) => continue,
            None => break,
        }
        if current.size() < best.size() {
            best = descend(current, fails).await;
            current = best.clone();
            idle = 0;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use pollster::FutureExt;
    use rand::SeedableRng;

    use super::*;
    use crate::puzzles::case::Generate;
    use crate::puzzles::model::Model;
    use crate::puzzles::platforms::SmallBoard;
    use crate::puzzles::sheep::SmallTree;

    /// Shrinks a large failure of some of the models, with no help from the traps.
    fn shrinks_to_the_traps<C: Case>() {
        let random = &mut Random::seed_from_u64(1);
        let traps = C::stored(C::TRAPS);
        let mut shrunk = 0;
        let (stored, others): (Vec<_>, Vec<_>) = C::models().into_iter().partition(Model::has_stored_trap);
        for model in stored.iter().step_by(29).chain(others.iter().step_by(29)) {
            let wrong = |input: &C| model.fails(input, input.answer());
            let mut large = std::iter::repeat_with(|| C::random(random)).take(300);
            let Some(start) = large.find(|input| input.costs_at_most(CHEAP_CALLS) && wrong(input)) else {
                continue;
            };
            let mut fails = async |input: &C| {
                assert!(input.is_legal(), "{input:?}");
                Some(wrong(input))
            };
            let end = wander(descend(start, &mut fails).block_on(), 3_000, random, &mut fails).block_on();
            assert!(wrong(&end));
            assert!(!end.simpler().iter().any(|step| step.rank() < end.rank() && wrong(step)));
            let trap = traps.iter().filter(|trap| wrong(trap)).map(C::size).min().unwrap();
            assert!(trap <= end.size() || !model.has_stored_trap(), "{model:?} has a smaller trap: {end:?}");
            shrunk += usize::from(end.size() <= trap + 1);
        }
        assert!(shrunk >= 15, "only {shrunk} came within one of their traps");
    }

    #[test]
    fn trees_shrink_about_as_far_as_the_traps_and_no_further() {
        shrinks_to_the_traps::<SmallTree>();
    }

    #[test]
    fn boards_shrink_about_as_far_as_the_traps_and_no_further() {
        shrinks_to_the_traps::<SmallBoard>();
    }

    #[test]
    fn shrinking_stops_when_time_is_up() {
        let start = SmallTree::examples().remove(0);
        assert_eq!(descend(start.clone(), &mut async |_: &SmallTree| None).block_on(), start);
        assert_eq!(
            wander(start.clone(), usize::MAX, &mut Random::seed_from_u64(0), &mut async |_: &SmallTree| None)
                .block_on(),
            start
        );
    }
}

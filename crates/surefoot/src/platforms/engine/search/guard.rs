//! Searches one player's moves, depth first, against a rival who is [`Hidden`] behind a door.
//!
//! Only success is a proof, so this search may give up wherever it likes. A result is the effort at which
//! another try would be worth while, and is zero only for a success.

use super::evaluator::Evaluator;
use crate::platforms::engine::bitboard::{Position, Question, Surveyor};
use crate::platforms::engine::cutoffs::{Context, Goal, Hidden, hide_rival};
use crate::platforms::engine::estimate::Costs;
use crate::platforms::engine::meter::Halt;
use crate::platforms::engine::table::{Entry, Key, Table};

const PROVED: f32 = 0.0;
const HOPELESS: f32 = f32::INFINITY;
/// An attempt gets a node for each unit of its effort, and this many for each of the defender's moves.
const NODES_FOR_A_MOVE: u64 = 2;
/// A game after the rival's crossing may look this many times dearer than the whole effort.
const PATIENCE: f32 = 4.0;
/// Where an attempt runs out of nodes, the next goes another way unless its effort is this many times greater.
const RETURN_EFFORT: f32 = 1.5;
/// In the cache, this tells a whole attempt from a position in it.
const ATTEMPT: u64 = 1 << 63;

/// The full search, which plays the games in which the rival crosses.
pub(super) trait FullSearch<'a, const N: usize> {
    fn context(&mut self) -> &mut Context<'a, N>;
    fn search_until(
        &mut self,
        pause_at: u64,
        position: &Position<N>,
        question: Question,
        race: Option<bool>,
        limits: Costs,
    ) -> Result<Costs, Halt>;
}

/// One attempt to prove that a runner succeeds.
pub(super) struct Guard<'s, const N: usize, S> {
    pub full: &'s mut S,
    pub table: &'s Table<N>,
    /// The cost that the full search expects to pay for the same proof.
    pub effort: f32,
    /// The meter's reading at which to give up, at the latest.
    pub pause_at: u64,
}

impl<'a, const N: usize, S: FullSearch<'a, N>> Guard<'_, N, S> {
    /// Whether a door proves that the mover succeeds (if `for_mover`), or that the waiter does.
    #[inline(never)]
    pub fn holds(
        mut self,
        position: &Position<N>,
        question: Question,
        for_mover: bool,
    ) -> Result<bool, Halt> {
        let nodes = (self.effort as u64).saturating_add(NODES_FOR_A_MOVE * question.moves as u64);
        self.pause_at = self.pause_at.min(self.full.context().meter.nodes().saturating_add(nodes));
        let hidden = self.in_time(|context| hide_rival(context, position, question, for_mover))?;
        let Some((position, hidden)) = hidden.flatten() else { return Ok(false) };
        let cost = self.remembering(&position, question, hidden, ATTEMPT, |guard| {
            let cost = if for_mover {
                guard.runner_moves(&position, question, hidden)?
            } else {
                guard.rival_moves(&position, question, hidden, None, None)?
            };
            Ok(if cost == PROVED { cost } else { cost.max(2.0 * guard.effort) })
        })?;
        Ok(cost == PROVED)
    }

    /// The runner must be able to outlast a rival who never crosses.
    fn runner_moves(
        &mut self,
        position: &Position<N>,
        question: Question,
        hidden: Hidden,
    ) -> Result<f32, Halt> {
        let next = question.next();
        if next.moves == 0 {
            return Ok(PROVED);
        }
        self.remembering(position, question, hidden, 0, |guard| {
            let (context, mut moves) = (guard.full.context(), Entry::UNKNOWN.prospects());
            context.meter.tick()?;
            // The safest move is the one that looks best if the rival crosses at once.
            let (surveyor, table) = (&Surveyor::of(context.grid, position), guard.table);
            let survey =
                context.cpu.run(Evaluator { surveyor, table, question: next, prospects: &mut moves });
            let mut order = [0, 1, 2, 3];
            order[..survey.len].sort_by(|&a, &b| moves.costs[a].succeed.total_cmp(&moves.costs[b].succeed));
            let mut least = HOPELESS;
            for &index in &order[..survey.len] {
                let (child, goal) = (survey.child(index), Goal::of(next, false));
                if guard.in_time(|context| hidden.can_be_outlasted(context, &child, goal, false))?
                    == Some(true)
                {
                    let (race, guess) = (moves.take_race(index), moves.costs[index].flip());
                    least = least.min(guard.rival_moves(&child, next, hidden, race, Some(guess))?);
                }
                if least == PROVED {
                    break;
                }
                if guard.is_out_of_time() {
                    return Ok(RETURN_EFFORT * guard.effort);
                }
            }
            Ok(least)
        })
    }

    /// The rival must fail both by crossing now, at costs that are perhaps as `guess`ed, and by staying.
    fn rival_moves(
        &mut self,
        position: &Position<N>,
        question: Question,
        hidden: Hidden,
        race: Option<bool>,
        guess: Option<Costs>,
    ) -> Result<f32, Halt> {
        // Later crossings make smaller games, so one that looks harmless waits until those are refuted.
        let looks_harmless = position.ties > 0
            && guess.is_some_and(|costs| costs.fail < costs.succeed && costs.fail < PATIENCE * self.effort);
        if hidden.may_cross_now() && !looks_harmless {
            let cost = self.refute_crossing(position, question, race)?;
            if cost != PROVED {
                return Ok(cost);
            }
        }
        let cost = if position.ties == 0 {
            let goal = Goal::of(question, false);
            let lasts = self.in_time(|context| hidden.is_outlasted_apart(context, position, goal))?;
            lasts.map_or(self.effort, |lasts| if lasts { PROVED } else { HOPELESS })
        } else if let Some(hidden) = hidden.after_step() {
            // The lands are now out of date, but only their union is read.
            let next = Position { mover: position.waiter, waiter: position.mover, ..*position };
            self.runner_moves(&next, question.next(), hidden)?
        } else {
            PROVED
        };
        if cost == PROVED && hidden.may_cross_now() && looks_harmless {
            return self.refute_crossing(position, question, race);
        }
        Ok(cost)
    }

    fn refute_crossing(
        &mut self,
        position: &Position<N>,
        question: Question,
        race: Option<bool>,
    ) -> Result<f32, Halt> {
        let limits = Costs { fail: PATIENCE * self.effort, ..Costs::UNLIMITED };
        let costs = self.full.search_until(self.pause_at, position, question, race, limits)?;
        Ok(if costs.verdict() == Some(false) {
            PROVED
        } else {
            (costs.fail / PATIENCE).max(self.effort.next_up())
        })
    }

    /// Runs `search` unless its result is known.
    fn remembering(
        &mut self,
        position: &Position<N>,
        question: Question,
        hidden: Hidden,
        mark: u64,
        search: impl FnOnce(&mut Self) -> Result<f32, Halt>,
    ) -> Result<f32, Halt> {
        if !hidden.may_cross() {
            return Ok(PROVED);
        }
        let key = Key::of(position, question);
        let tag = mark | key.players << Hidden::BITS | hidden.packed(question);
        let known = self.full.context().caches.doors.get(key.free, tag);
        if let Some(known) = known.filter(|&known| known == PROVED || known > self.effort) {
            return Ok(known);
        }
        let cost = search(self)?;
        self.full.context().caches.doors.put(key.free, tag, cost);
        Ok(cost)
    }

    /// What `work` gives, unless the attempt's nodes run out first.
    fn in_time<T>(
        &mut self,
        work: impl FnOnce(&mut Context<'a, N>) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let context = self.full.context();
        context.meter.limit(self.pause_at.saturating_sub(context.meter.nodes()));
        let result = work(context).ok();
        context.meter.unlimit().map(|()| result)
    }

    fn is_out_of_time(&mut self) -> bool {
        let meter = &self.full.context().meter;
        meter.nodes() >= self.pause_at || meter.is_round_over()
    }
}

//! Depth-first proof-number search: answers one [`Question`], always working where a proof looks cheapest.

mod evaluator;
mod guard;
mod virtual_loss;

use std::array::from_fn;

use super::bitboard::{Bits, Position, Question, SHIFTED_WORDS, Survey, Surveyor};
use super::cutoffs::{Context, Goal, outlasts, wins_race};
use super::estimate::{Costs, Precedents, Prospects, lesser};
use super::meter::Halt;
use super::table::{Entry, Key, Table};
use evaluator::Evaluator;
use guard::{FullSearch, Guard};
pub(super) use virtual_loss::VirtualLoss;

/// The search stays with a move until it looks this many times dearer than the next best, and a bit more.
const PATIENCE: f32 = 1.5;
const EXTRA_PATIENCE: f32 = 8.0;
/// A position whose players are apart gets at least this many nodes before it is put off.
const APART_NODES: f32 = 16.0;
/// With more ties, a door between the players is too rare to look for.
const DOOR_TIES: i32 = 2;
/// Threads tell each other about a position once it has taken this many nodes.
const SHARE_NODES: u64 = 8;

/// One thread's view of the search.
pub(crate) struct Searcher<'a, const N: usize> {
    pub context: Context<'a, N>,
    pub table: &'a Table<N>,
    pub precedents: &'a mut Precedents,
    pub virtual_loss: Option<&'a VirtualLoss>,
    /// Once the meter passes this, the search saves its place in the table and returns.
    pub pause_at: u64,
    /// See `Options::door_cost`.
    pub door_cost: f32,
    pub new_entries: u64,
    /// The root's steps that need no search, being mirror images of others.
    pub twins: Bits<N>,
}

/// A position with a choice of moves, while it is searched.
struct Node<const N: usize> {
    key: Key<N>,
    question: Question,
    moves: Prospects,
    /// The meter's reading on arrival.
    start: u64,
}

impl<const N: usize> Node<N> {
    #[cold]
    fn rule_out(&mut self, steps: Bits<N>, survey: &Survey<N>) {
        for index in (0..survey.len).filter(|&index| !(survey.steps[index] & steps).is_empty()) {
            self.moves.costs[index] = Costs::FAILED;
        }
    }
}

impl<'a, const N: usize> FullSearch<'a, N> for Searcher<'a, N> {
    fn context(&mut self) -> &mut Context<'a, N> {
        &mut self.context
    }

    fn search_until(
        &mut self,
        pause_at: u64,
        position: &Position<N>,
        question: Question,
        race: Option<bool>,
        limits: Costs,
    ) -> Result<Costs, Halt> {
        let own = std::mem::replace(&mut self.pause_at, pause_at);
        let costs = self.search(position, question, race, limits);
        self.pause_at = own;
        costs
    }
}

impl<const N: usize> Searcher<'_, N> {
    /// Works on `position` until it is settled, one of its costs reaches its limit, or it is time to
    /// pause. Returns its costs. `race` asks for a race first: the mover's if true, or else the waiter's.
    pub fn search(
        &mut self,
        position: &Position<N>,
        question: Question,
        race: Option<bool>,
        limits: Costs,
    ) -> Result<Costs, Halt> {
        let moves = match position.moves(self.context.grid, question) {
            Ok(moves) => moves,
            Err(succeeds) => return Ok(Costs::proved(succeeds)),
        };
        if position.ties == 0 && self.context.cut_offs.apart {
            return self.search_apart(position, question, limits);
        }
        if moves == moves.lowest() && self.context.cut_offs.forced {
            let next = position.after_forced(self.context.grid, moves);
            return self
                .search(&next, question.next(), race.map(|for_mover| !for_mover), limits.flip())
                .map(Costs::flip);
        }
        self.branch(position, question, race, limits)
    }

    /// Each player just walks their longest path, and the mover needs the longer one. That can be
    /// hard too, so it is put off if it takes more nodes than the limits are worth.
    fn search_apart(
        &mut self,
        position: &Position<N>,
        question: Question,
        limits: Costs,
    ) -> Result<Costs, Halt> {
        let worth = limits.least().max(APART_NODES);
        let until_pause = self.pause_at.saturating_sub(self.context.meter.nodes());
        let nodes = ((2.0 * worth) as u64).min(until_pause.max(APART_NODES as u64));
        self.context.meter.limit(nodes);
        let succeeds =
            outlasts(&mut self.context, &position.mover, &position.waiter, Goal::of(question, true));
        self.context.meter.unlimit()?;
        Ok(succeeds.map_or(Costs::even(nodes as f32), Costs::proved))
    }

    #[inline(never)]
    fn branch(
        &mut self,
        position: &Position<N>,
        question: Question,
        race: Option<bool>,
        limits: Costs,
    ) -> Result<Costs, Halt> {
        // A root that has twins has a choice, so it is the first position to come here.
        let twins = std::mem::replace(&mut self.twins, Bits::none());
        let key = Key::of(position, question);
        let mut node =
            Node { key, question, moves: Entry::UNKNOWN.prospects(), start: self.context.meter.nodes() };
        self.context.meter.tick()?;
        let entry = self.table.get(&key).unwrap_or(Entry::UNKNOWN);
        if let Some(succeeds) = entry.verdict(question).filter(|_| self.context.cut_offs.table) {
            return Ok(Costs::proved(succeeds));
        }
        let surveyor = Surveyor::of(self.context.grid, position);
        if entry.asked == question.moves && entry.verdict(question).is_none() {
            node.moves = entry.prospects();
            // On a graph each move has a flood of its own, which can wait until the move is tried.
            let survey = (N <= SHIFTED_WORDS).then(|| self.context.cpu.run(&surveyor));
            return self.explore(position, &mut node, survey.as_ref(), limits, true);
        }
        if let Some(for_mover) = race
            && wins_race(&mut self.context, position, question, for_mover)
        {
            return Ok(Costs::proved(for_mover));
        }
        let evaluator = Evaluator {
            surveyor: &surveyor,
            table: self.table,
            question: question.next(),
            prospects: &mut node.moves,
        };
        let survey = self.context.cpu.run(evaluator);
        if N > SHIFTED_WORDS {
            for (index, costs) in node.moves.costs[..survey.len].iter_mut().enumerate() {
                *costs = self.precedents.correct(&survey.child(index), question.next(), *costs);
            }
        }
        if entry.asked == 0 {
            self.new_entries += 1;
        } else {
            for (costs, earlier) in node.moves.costs[..survey.len].iter_mut().zip(Costs::unpack(entry.costs))
            {
                *costs = costs.leaning_to(earlier);
            }
        }
        if !twins.is_empty() {
            node.rule_out(twins, &survey);
        }
        self.settle_apart(&mut node, &survey)?;
        self.explore(position, &mut node, Some(&survey), limits, false)
    }

    /// Searches the most promising move, again and again. A `resumed` node always tries one, so that
    /// the rounding of its stored costs can't keep it from getting on.
    #[inline(always)]
    fn explore(
        &mut self,
        position: &Position<N>,
        node: &mut Node<N>,
        survey: Option<&Survey<N>>,
        limits: Costs,
        resumed: bool,
    ) -> Result<Costs, Halt> {
        let mut searched = None;
        let wants_door = self.context.cut_offs.door && position.ties <= DOOR_TIES;
        let mut door_due = if wants_door { self.door_cost } else { f32::INFINITY };
        if resumed {
            door_due = door_due.max(power_of_two_above(Costs::of_best(&node.moves.costs).least()));
        }
        loop {
            let costs = Costs::of_best(&node.moves.costs);
            if costs.least() >= door_due
                && (searched.is_some() || costs.is_within(limits))
                && !self.should_pause()
            {
                let (effort, for_mover) = (costs.least(), costs.succeed < costs.fail);
                let guard = Guard { table: self.table, effort, pause_at: self.pause_at, full: self };
                if guard.holds(position, node.question, for_mover)? {
                    node.moves.costs = [Costs::proved(for_mover); 4];
                    continue;
                }
                door_due = 2.0 * effort;
            }
            let must_try = resumed && searched.is_none();
            if costs.verdict().is_some() || !(costs.is_within(limits) || must_try) || self.should_pause() {
                self.save(node, searched);
                return Ok(Costs::of_best(&node.moves.costs));
            }
            let virtual_loss = self.virtual_loss.filter(|virtual_loss| virtual_loss.cares_about(costs));
            let (index, move_limits) = match virtual_loss {
                Some(virtual_loss) if resumed || searched.is_some() => {
                    choose(virtual_loss.avoiding(node.key.hash, node.moves.costs), &node.moves.costs, limits)
                }
                _ => choose(node.moves.costs, &node.moves.costs, limits),
            };
            let visit = self
                .virtual_loss
                .and_then(|virtual_loss| virtual_loss.visit(node.key.hash, index, node.moves.costs[index]));
            let child = match survey {
                Some(survey) => survey.child(index),
                None => position.child(self.context.grid, index),
            };
            let race = node.moves.take_race(index);
            node.moves.costs[index] =
                self.search(&child, node.question.next(), race, move_limits.flip())?.flip();
            drop(visit);
            if N > SHIFTED_WORDS
                && let Some(was_good) = node.moves.costs[index].verdict()
            {
                self.precedents.record(&child, node.question.next(), was_good);
            }
            searched = Some(index);
            let has_news =
                virtual_loss.is_some() && (resumed || self.context.meter.nodes() - node.start >= SHARE_NODES);
            // Past its limits, the node is about to be saved anyway.
            if has_news && Costs::of_best(&node.moves.costs).is_within(limits) {
                self.save(node, searched);
            }
        }
    }

    fn should_pause(&self) -> bool {
        self.context.meter.nodes() >= self.pause_at || self.context.meter.is_round_over()
    }

    /// Writes `node` to the table, and takes in what other threads have found about the moves that
    /// this one has not just `searched`.
    #[inline(always)]
    fn save(&self, node: &mut Node<N>, searched: Option<usize>) {
        self.table.update(&node.key, |entry| {
            if self.virtual_loss.is_some() {
                entry.inform(node.question, &mut node.moves.costs, searched);
            }
            entry.record(node.question, &node.moves, self.context.meter.nodes() - node.start);
        });
    }

    /// Settles the moves that cut the players apart, where that is quick.
    #[inline(always)]
    fn settle_apart(&mut self, node: &mut Node<N>, survey: &Survey<N>) -> Result<(), Halt> {
        let wanted = self.context.cut_offs.apart;
        for index in (0..survey.len).filter(|&index| wanted && survey.is_apart(index)) {
            let costs =
                self.search(&survey.child(index), node.question.next(), None, Costs::even(0.0))?.flip();
            node.moves.costs[index] = costs;
            if costs.verdict() == Some(true) {
                break;
            }
        }
        Ok(())
    }
}

fn power_of_two_above(cost: f32) -> f32 {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    f32::from_bits(((cost.to_bits() >> FRACTION_BITS) + 1) << FRACTION_BITS)
}

/// The move that `seems` cheapest to prove, and the costs at which another would take its place, or
/// the position would pass its own `limits`.
#[inline(always)]
fn choose(seems: [Costs; 4], moves: &[Costs; 4], limits: Costs) -> (usize, Costs) {
    let cheaper = |a: usize, b: usize| if seems[b].succeed < seems[a].succeed { b } else { a };
    let index = cheaper(cheaper(0, 1), cheaper(2, 3));
    let others = Costs::of_best(&from_fn(|other| if other == index { Costs::FAILED } else { seems[other] }));
    let mut succeed = lesser(limits.succeed, others.succeed * PATIENCE + EXTRA_PATIENCE);
    if succeed <= moves[index].succeed {
        succeed = moves[index].succeed * PATIENCE;
    }
    (index, Costs { succeed, fail: limits.fail - others.fail })
}

//! Depth-first proof-number search: answers one [`Question`], always working where a proof looks cheapest.

use super::costs::{Costs, lesser};
use super::crowd::Crowd;
use super::entry::{Entry, Key};
use super::grid::Grid;
use super::meter::{Halt, Meter};
use super::options::Options;
use super::path::{Goal, PathCache};
use super::position::{Position, Question};
use super::survey::{Appraiser, Survey, Surveyor};
use super::table::Table;

/// The search stays with a move until it looks this many times dearer than the next best, and a bit more.
const PATIENCE: f32 = 2.0;
const EXTRA_PATIENCE: f32 = 4.0;
/// The nodes to spend at once on a move that cuts the players apart.
const APART_NODES: u64 = 30;
/// A race is run for a player whose proof looks this many times cheaper than the other's,
const RACE_ODDS: f32 = 8.0;
/// for this many nodes more than the defender has moves to make.
const RACE_NODES: u64 = 10;
/// Threads tell each other about a position once it has taken this many nodes.
const SHARE_NODES: u64 = 32;

/// One thread's view of the search.
pub(super) struct Searcher<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub options: Options,
    pub table: &'a Table<N>,
    pub crowd: Option<&'a Crowd>,
    pub paths: &'a mut PathCache<N>,
    pub meter: Meter<'a>,
    /// Once the meter passes this, the search saves its place in the table and returns.
    pub pause_at: u64,
    pub new_entries: u64,
}

/// A position with a choice of moves, while it is searched.
struct Node<const N: usize> {
    key: Key<N>,
    question: Question,
    /// The costs of each move, for the mover. Spare places have failed.
    moves: [Costs; 4],
    /// The meter's reading on arrival.
    start: u64,
}

impl<const N: usize> Searcher<'_, N> {
    /// Works on `position` until it is settled, one of its costs reaches its limit, or it is time to
    /// pause. Returns its costs. `estimate` is what the caller took them to be.
    pub fn search(
        &mut self,
        position: &Position<N>,
        question: Question,
        estimate: Costs,
        limits: Costs,
    ) -> Result<Costs, Halt> {
        let moves = match position.moves(self.grid, question) {
            Ok(moves) => moves,
            Err(succeeds) => return Ok(Costs::proved(succeeds)),
        };
        if position.ties == 0 && self.options.cut_offs.apart {
            // Each just walks their longest path, and the mover needs the longer one.
            let goal = Goal::of(question, true);
            return self.outlasts(&position.mover, &position.waiter, goal).map(Costs::proved);
        }
        if moves == moves.lowest() && self.options.cut_offs.forced {
            let next = position.after_forced(self.grid, moves);
            return self.search(&next, question.next(), estimate.flip(), limits.flip()).map(Costs::flip);
        }
        self.branch(position, question, estimate, limits)
    }

    #[inline(never)]
    fn branch(
        &mut self,
        position: &Position<N>,
        question: Question,
        estimate: Costs,
        limits: Costs,
    ) -> Result<Costs, Halt> {
        let key = Key::of(position, question);
        let mut node = Node { key, question, moves: [Costs::FAILED; 4], start: self.meter.nodes() };
        self.meter.tick()?;
        let entry = self.table.get(&key).unwrap_or(Entry::UNKNOWN);
        if let Some(succeeds) = entry.verdict(question).filter(|_| self.options.cut_offs.table) {
            return Ok(Costs::proved(succeeds));
        }
        let surveyor = Surveyor::of(self.grid, position);
        if entry.asked == question.moves && entry.verdict(question).is_none() {
            node.moves = Costs::unpack(entry.costs);
            let survey = self.options.cpu.run(&surveyor);
            return self.explore(&mut node, &survey, limits, true);
        }
        self.new_entries += 1;
        if let Some(succeeds) = self.try_race(position, question, estimate) {
            self.table.update(&key, |entry| entry.settle(question, succeeds));
            return Ok(Costs::proved(succeeds));
        }
        let appraiser = Appraiser { surveyor: &surveyor, question: question.next(), costs: &mut node.moves };
        let survey = self.options.cpu.run(appraiser);
        if entry.asked != 0 {
            for (costs, earlier) in node.moves[..survey.len].iter_mut().zip(Costs::unpack(entry.costs)) {
                *costs = costs.leaning_to(earlier);
            }
        }
        self.settle_apart(&mut node, &survey);
        self.explore(&mut node, &survey, limits, false)
    }

    /// Searches the most promising move, again and again. A `resumed` node always tries one, so that
    /// the rounding of its stored costs can't keep it from getting on.
    #[inline(always)]
    fn explore(
        &mut self,
        node: &mut Node<N>,
        survey: &Survey<N>,
        limits: Costs,
        resumed: bool,
    ) -> Result<Costs, Halt> {
        let mut searched = None;
        loop {
            let costs = Costs::of_best(&node.moves);
            let within = costs.succeed < limits.succeed && costs.fail < limits.fail;
            let must_try = resumed && searched.is_none();
            if costs.verdict().is_some() || !(within || must_try) || self.should_pause() {
                self.save(node, searched);
                return Ok(Costs::of_best(&node.moves));
            }
            let (index, move_limits) = match self.crowd {
                Some(crowd) if resumed || searched.is_some() => {
                    choose(crowd.avoiding(node.key.hash, node.moves), &node.moves, limits)
                }
                _ => choose(node.moves, &node.moves, limits),
            };
            let visit = self.crowd.and_then(|crowd| crowd.visit(node.key.hash, index, node.moves[index]));
            let (child, estimate) = (survey.child(index), node.moves[index].flip());
            node.moves[index] =
                self.search(&child, node.question.next(), estimate, move_limits.flip())?.flip();
            drop(visit);
            searched = Some(index);
            if self.crowd.is_some() && (resumed || self.meter.nodes() - node.start >= SHARE_NODES) {
                self.save(node, searched);
            }
        }
    }

    fn should_pause(&self) -> bool {
        self.meter.nodes() >= self.pause_at || self.crowd.is_some_and(Crowd::is_paused)
    }

    /// Writes `node` to the table, and takes in what other threads have found about the moves that
    /// this one has not just `searched`.
    #[inline(always)]
    fn save(&self, node: &mut Node<N>, searched: Option<usize>) {
        self.table.update(&node.key, |entry| {
            if self.crowd.is_some() {
                entry.inform(node.question, &mut node.moves, searched);
            }
            entry.record(node.question, &node.moves, self.meter.nodes() - node.start);
        });
    }

    /// Settles the moves that cut the players apart, where that is quick, and fetches the others' entries.
    #[inline(always)]
    fn settle_apart(&mut self, node: &mut Node<N>, survey: &Survey<N>) {
        let question = node.question.next();
        for index in 0..survey.len {
            let child = survey.child(index);
            if child.ties > 0 {
                self.table.prefetch(&Key::of(&child, question));
            } else if self.options.cut_offs.apart {
                self.meter.limit(APART_NODES);
                let costs = self.search(&child, question, Costs::UNLIMITED, Costs::UNLIMITED);
                self.meter.unlimit();
                node.moves[index] = costs.map_or(Costs::even(APART_NODES as f32), Costs::flip);
                if node.moves[index].verdict() == Some(true) {
                    return;
                }
            }
        }
    }

    /// Whether the mover succeeds, if a short race for the clear favourite settles it.
    #[inline(always)]
    fn try_race(&mut self, position: &Position<N>, question: Question, estimate: Costs) -> Option<bool> {
        let for_mover = estimate.succeed < estimate.fail;
        let favourite = if for_mover { estimate } else { estimate.flip() };
        if favourite.succeed * RACE_ODDS > favourite.fail {
            return None;
        }
        self.meter.limit(RACE_NODES + question.moves as u64);
        let won = self.wins_race(position, question, for_mover);
        self.meter.unlimit();
        matches!(won, Ok(true)).then_some(for_mover)
    }
}

/// The move that `seems` cheapest to prove, and the costs at which another would take its place, or
/// the position would pass its own `limits`.
#[inline(always)]
fn choose(mut seems: [Costs; 4], moves: &[Costs; 4], limits: Costs) -> (usize, Costs) {
    let cheaper = |a: usize, b: usize| if seems[b].succeed < seems[a].succeed { b } else { a };
    let index = cheaper(cheaper(0, 1), cheaper(2, 3));
    seems[index] = Costs::FAILED;
    let others = Costs::of_best(&seems);
    let mut succeed = lesser(limits.succeed, others.succeed * PATIENCE + EXTRA_PATIENCE);
    if succeed <= moves[index].succeed {
        succeed = moves[index].succeed * PATIENCE;
    }
    (index, Costs { succeed, fail: limits.fail - others.fail })
}

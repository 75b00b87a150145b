//! A rival behind a door: all that the other player needs to know of a room with one way out.
//!
//! If the only way between the players crosses a bridge, and the runner stays on their own side of it, the
//! rival's room matters in just two ways: when the rival could be on its *threshold*, the near end of the
//! bridge, and how long the rival could last without crossing. Whoever crosses can't go back. So a runner who
//! succeeds against every such time, without seeing which it will be, succeeds in the real game too. One
//! proof then stands for all the rival's walks through the room. A failure proves nothing.

use super::context::Context;
use super::path::{Goal, has_path, outlasts};
use crate::platforms::engine::bitboard::{Area, Grid, Position, Question, Side, Spot};
use crate::platforms::engine::meter::Halt;

/// A rival with fewer tiles to make detours over has too few walks to be worth hiding.
const ROOM_TILES: u64 = 4;

/// The tiles on a rival's side of a bridge.
struct Room<const N: usize> {
    tiles: Area<N>,
    threshold: Spot<N>,
    /// From the rival to the threshold.
    distance: i32,
}

impl<const N: usize> Room<N> {
    /// The smallest room in which the rival has a choice of ways to the threshold.
    ///
    /// Every bridge between the players is on a shortest path between them. A step of that path is one if no
    /// detour leads from before it to after it.
    fn around(grid: &Grid<N>, rival: Spot<N>, runner: Spot<N>, free: Area<N>) -> Option<Self> {
        let (mut ahead, _) = shortest_path(grid, rival, runner, free | runner.area())?;
        let (mut unseen, mut bypassed, mut threshold, mut detours) = (free - ahead, Area::none(), rival, 0);
        for distance in 0.. {
            let (mut front, mut rejoins, before) =
                (threshold.onto(grid.moves(threshold, &unseen)), Area::none(), unseen);
            while !front.cells.is_empty() {
                let next = front.onto(grid.moves(front, &(unseen | ahead))).area();
                (unseen, rejoins) = (unseen - front.area(), rejoins | (next & ahead));
                front = front.onto((next - ahead)[!front.colour]);
            }
            bypassed = (bypassed | rejoins) & ahead;
            detours += if rejoins.is_empty() { 0 } else { (before - unseen).count() };
            let next = threshold.onto(grid.moves(threshold, &ahead));
            if !((bypassed | next.area()) & runner.area()).is_empty() {
                break;
            }
            if bypassed.is_empty() && detours >= ROOM_TILES {
                return Some(Self { tiles: free - unseen - ahead, threshold, distance });
            }
            (threshold, ahead) = (next, ahead - next.area());
        }
        None
    }
}

/// The tiles of a shortest path through `free` from a cell of `front` to `target`, and that cell.
fn shortest_path<const N: usize>(
    grid: &Grid<N>,
    front: Spot<N>,
    target: Spot<N>,
    free: Area<N>,
) -> Option<(Area<N>, Spot<N>)> {
    if !(front.area() & target.area()).is_empty() {
        return Some((Area::none(), target));
    }
    let next = Some(front.onto(grid.moves(front, &free))).filter(|next| !next.cells.is_empty())?;
    let (rest, second) = shortest_path(grid, next, target, free - next.area())?;
    Some((rest | second.area(), second.onto(grid.moves(second, &front.area()).lowest())))
}

/// What an unseen rival could do, in steps from now.
#[derive(Clone, Copy)]
pub(crate) struct Hidden {
    /// They can't be on the threshold sooner, nor an odd number of steps later,
    earliest: i32,
    /// nor later than this.
    latest: i32,
    /// They can't make more steps without crossing.
    stay: i32,
}

/// `position` with the rival's room taken away and the rival on its threshold, if there is such a room and
/// the runner could outlast a rival who stays in it. The runner is the mover if `for_mover`.
pub(crate) fn hide_rival<const N: usize>(
    context: &mut Context<N>,
    position: &Position<N>,
    question: Question,
    for_mover: bool,
) -> Result<Option<(Position<N>, Hidden)>, Halt> {
    let (grid, Position { mover, waiter, .. }, free) = (context.grid, position, position.free());
    let (runner, rival) = if for_mover { (mover.spot, waiter.spot) } else { (waiter.spot, mover.spot) };
    let Some(Room { tiles, threshold, distance: earliest }) = Room::around(grid, rival, runner, free) else {
        return Ok(None);
    };
    let (outside, goal) = (free - tiles, Goal::of(question, for_mover));
    let inside = Side { spot: rival, land: tiles, bound: grid.prospect(rival, &tiles).bound };
    // No game that the question is about has more steps.
    let mut stay = inside.bound.min(question.moves);
    while !has_path(context, &inside, stay)? {
        stay -= 1;
    }
    let latest = grid.bound_to(rival, &tiles, threshold).min(stay);
    let hidden = Hidden { earliest, latest: latest - (latest + earliest) % 2, stay };
    let spots = if for_mover { [runner, threshold] } else { [threshold, runner] };
    let position = Position::new(grid, spots[0], spots[1], outside);
    Ok(hidden.can_be_outlasted(context, &position, goal, for_mover)?.then_some((position, hidden)))
}

impl Hidden {
    pub const BITS: u32 = 40;

    /// Whether the rival might be on the threshold now.
    pub fn may_cross_now(self) -> bool {
        self.earliest == 0 && self.may_cross()
    }

    pub fn may_cross(self) -> bool {
        self.earliest <= self.latest
    }

    /// After a step within the room, if there can be one.
    pub fn after_step(self) -> Option<Self> {
        let Self { earliest, latest, stay } = self;
        (stay > 0).then_some(Self { earliest: (earliest - 1).abs(), latest: latest - 1, stay: stay - 1 })
    }

    /// Whether the runner reaches `goal` if the rival never crosses.
    pub fn can_be_outlasted<const N: usize>(
        self,
        context: &mut Context<N>,
        position: &Position<N>,
        goal: Goal,
        for_mover: bool,
    ) -> Result<bool, Halt> {
        let (spot, land) =
            (if for_mover { position.mover.spot } else { position.waiter.spot }, position.free());
        let runner = Side { spot, land, bound: land.count() as i32 };
        Ok(self.stay <= goal.rival_most
            && has_path(context, &runner, goal.enough.min(self.stay + goal.lead))?)
    }

    /// Whether the waiter reaches `goal` in a `position` whose players are apart, however late the mover crosses.
    pub fn is_outlasted_apart<const N: usize>(
        self,
        context: &mut Context<N>,
        position: &Position<N>,
        goal: Goal,
    ) -> Result<bool, Halt> {
        let Self { latest, stay, .. } = self;
        let (rival_most, lead) = (goal.rival_most - latest, goal.lead + latest);
        let goal = Goal { rival_most, lead, rival_least: stay - latest, ..goal };
        outlasts(context, &position.waiter, &position.mover, goal)
    }

    /// All of it, with the question's moves, in [`Self::BITS`] bits. The rival must be able to cross.
    pub fn packed(self, question: Question) -> u64 {
        let fields = [self.earliest, self.latest, self.stay, question.moves];
        fields.into_iter().fold(0, |bits, field| bits << (Self::BITS / 4) | field as u64)
    }
}

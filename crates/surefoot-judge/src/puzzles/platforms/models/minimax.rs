//! Minimax on one shared board, as a learner writes it, played out in any [`Style`].

use rustc_hash::FxHashMap;

use super::choice::{Choice, Tally, Value};
use super::memo::Blanked;
use super::style::{Ending, Entry, Handover, LoopExit, Meeting, Removal, Restore, Style};
use crate::puzzles::model::{Fuel, NoAnswer, Prediction, Variation};
use crate::puzzles::platforms::board::{SmallBoard, Square, Tiles, beside};

/// Twice the longest game. A search that gets here is going round in circles.
const ENDLESS_DEPTH: u8 = 50;

#[derive(Clone, Copy, Debug)]
pub(super) struct Minimax {
    /// A's and B's, since many solutions have a function for each, and a slip in only one.
    pub(super) styles: [Style; 2],
    /// What the first call gets of the input.
    pub(super) start: fn(SmallBoard) -> SmallBoard,
    /// What `solution` makes of the first call's result.
    pub(super) result: fn(Value) -> i32,
}

impl Minimax {
    pub(super) fn new(styles: [Style; 2]) -> Self {
        Self { styles, start: |board| board, result: |value| value.count }
    }
}

impl Variation<SmallBoard> for Minimax {
    fn predict(&self, board: &SmallBoard) -> Prediction {
        let board = &(self.start)(*board);
        let mut search = Search {
            styles: &self.styles,
            board,
            tiles: board.tiles,
            memo: FxHashMap::default(),
            globals: [Tally::default(); 2],
            loops: 0,
            fuel: Fuel::new(),
        };
        let [mover, other] = board.players;
        search.value(Call { mover, other, depth: 0, count: 0 }).map(self.result)
    }
}

#[derive(Clone, Copy)]
struct Call {
    mover: Square,
    other: Square,
    depth: u8,
    /// What was passed down.
    count: i32,
}

impl Call {
    fn ends(self, Ending { wins, added }: Ending) -> Value {
        Value { wins, count: added.map_or(0, |added| self.count + added) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Free,
    Edge,
    Hole,
}

struct Search<'a> {
    styles: &'a [Style; 2],
    board: &'a SmallBoard,
    tiles: Tiles,
    memo: FxHashMap<Blanked, Value>,
    globals: [Tally; 2],
    /// How many loops over the steps have begun.
    loops: u32,
    fuel: Fuel,
}

fn transposed([row, column]: Square) -> Square {
    [column, row]
}

impl Search<'_> {
    fn value(&mut self, call: Call) -> Result<Value, NoAnswer> {
        self.fuel.burn()?;
        if call.depth == ENDLESS_DEPTH {
            return Err(NoAnswer::Endless);
        }
        let style = &self.styles[usize::from(call.depth % 2)];
        let falls = match style.meeting {
            Meeting::OwnTileGone => !self.tiles.has(self.cell(style, call.mover)?),
            Meeting::OpponentsTileGone => !self.tiles.has(self.cell(style, call.other)?),
            _ => false,
        };
        let memo = style.memo.filter(|memo| memo.keeps_falls || !falls);
        let key = memo.map(|memo| memo.key.of(self.tiles, [call.mover, call.other], call.depth));
        if let Some(&known) = key.and_then(|key| self.memo.get(&key)) {
            return Ok(known);
        }
        let value = match self.ending(style, call, falls)? {
            Some(value) => value,
            None => self.best(style, call)?,
        };
        if let Some(key) = key.filter(|_| value.count != 0 || memo.is_some_and(|memo| memo.keeps_zeros)) {
            self.memo.insert(key, value);
        }
        Ok(value)
    }

    /// The returns that come before the loop.
    fn ending(&mut self, style: &Style, call: Call, falls: bool) -> Result<Option<Value>, NoAnswer> {
        let [same_row, same_column] = [0, 1].map(|axis| call.mover[axis] == call.other[axis]);
        let shared = match style.meeting {
            Meeting::SameSquare => same_row && same_column,
            Meeting::SameRow => same_row,
            Meeting::SameColumn => same_column,
            Meeting::SameRowOrColumn => same_row || same_column,
            Meeting::DifferentSquares => !(same_row && same_column),
            _ => false,
        };
        let (ending, leaves_a_hole) = if style.stuck_first && !self.can_step(style, call)? {
            (style.stuck, matches!(style.restore, Restore::UnlessStuck | Restore::UnlessStuckOrShared))
        } else if falls {
            (style.fall, false)
        } else if shared {
            (style.shared, matches!(style.restore, Restore::UnlessShared | Restore::UnlessStuckOrShared))
        } else {
            return Ok(None);
        };
        if leaves_a_hole {
            self.tiles = self.tiles.without(call.mover);
        }
        Ok(Some(call.ends(ending)))
    }

    fn can_step(&self, style: &Style, call: Call) -> Result<bool, NoAnswer> {
        for &step in &style.steps {
            if self.target(style, call, destination(style, call.mover, step))? == Target::Free {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn best(&mut self, style: &Style, call: Call) -> Result<Value, NoAnswer> {
        let wins_by_parity = |count: i32| style.by_parity.then_some((count - call.count) % 2 != 0);
        let mut tally = Tally::new(match style.choice {
            Choice::Running(_) => [Some(call.count), None],
            _ => style.initial,
        });
        self.share(style, call, &mut tally, style.globals.is_some_and(|shared| shared.reset));
        let before = self.tiles;
        if !style.removes_in_loop {
            self.remove(style, call, call.mover)?;
        }
        self.loops += 1;
        let (mut moved, mut from, mut count, loops) = (false, call.mover, call.count, self.loops);
        for &step in &style.steps {
            let next = destination(style, from, step);
            if style.handover == Handover::StepsAddUp {
                from = next;
            }
            match (self.target(style, call, next)?, style.exit) {
                (Target::Free, _) => moved = true,
                (Target::Edge, LoopExit::AtEdge) | (Target::Hole, LoopExit::AtHole) => break,
                (_, LoopExit::AtEdgeOrHole) => break,
                _ => continue,
            }
            count = style.added_down + if style.count_leaks { count } else { call.count };
            let before = self.tiles;
            if style.removes_in_loop {
                self.remove(style, call, next)?;
            }
            let [mover, other] = handed_over(style, call, next);
            let reply = self.value(Call { mover, other, depth: call.depth + 1, count })?;
            let wins = wins_by_parity(reply.count.saturating_add(style.added_back[0])).unwrap_or(!reply.wins)
                != style.forgets_to_negate;
            if style.removes_in_loop {
                self.restore(style, call, next, before, Some(wins))?;
            } else if style.removal == Removal::LeftOnFirstMove {
                self.tiles = self.tiles.with(call.mover);
            }
            let count = reply.count.saturating_add(style.added_back[usize::from(wins)]);
            self.share(style, call, &mut tally, false);
            tally.add(style.choice, Value { wins, count }, wins_by_parity);
            self.share(style, call, &mut tally, true);
            match style.exit {
                LoopExit::AfterAMove => break,
                LoopExit::AfterADeeperLoop if self.loops > loops => break,
                LoopExit::AfterAWin if wins => break,
                LoopExit::AfterALoss if !wins => break,
                _ => {}
            }
        }
        let value = if moved { tally.value(style.choice) } else { call.ends(style.stuck) };
        if !style.removes_in_loop {
            self.restore(style, call, call.mover, before, moved.then_some(value.wins))?;
        }
        Ok(Value { wins: style.fixed_flag.filter(|_| moved).unwrap_or(value.wins), ..value })
    }

    /// Writes the variables that are globals, or reads them.
    fn share(&mut self, style: &Style, call: Call, tally: &mut Tally, write: bool) {
        let Some(shared) = style.globals else { return };
        let global = &mut self.globals[usize::from(shared.per_player && call.depth % 2 == 1)];
        if write { global.copy_from(tally, shared) } else { tally.copy_from(global, shared) }
    }

    /// The square that `board[row][column]` reaches.
    fn cell(&self, style: &Style, mut square: Square) -> Result<Square, NoAnswer> {
        if style.bounds.wraps {
            square = [0, 1].map(|axis| square[axis] + self.board.sides[axis] * i8::from(square[axis] < 0));
        }
        if self.board.contains(square) { Ok(square) } else { Err(NoAnswer::Undefined) }
    }

    fn target(&self, style: &Style, call: Call, next: Square) -> Result<Target, NoAnswer> {
        let bounds = &style.bounds;
        let end = |axis: usize| self.board.sides[bounds.sides[axis]] + bounds.beyond[axis];
        if !(0..2).all(|axis| (bounds.first[axis]..end(axis)).contains(&next[axis])) {
            return Ok(Target::Edge);
        }
        let cell =
            self.cell(style, if style.entry == Entry::Transposed { transposed(next) } else { next })?;
        let forced = || self.tiles.around(call.mover).all(|tile| tile == call.other);
        let free = match style.entry {
            Entry::Tiles | Entry::Transposed => self.tiles.has(cell),
            Entry::NotTheOpponents => self.tiles.has(cell) && next != call.other,
            Entry::OpponentsIfForced => self.tiles.has(cell) && (next != call.other || forced()),
            Entry::Any => true,
        };
        Ok(if free { Target::Free } else { Target::Hole })
    }

    /// The squares that a move to `next` empties.
    fn removed(&self, style: &Style, call: Call, next: Square) -> Result<Tiles, NoAnswer> {
        let (first, second) = match style.removal {
            Removal::LeftUnlessShared if call.mover == call.other => return Ok(Tiles::default()),
            Removal::Nothing => return Ok(Tiles::default()),
            Removal::SameBit => {
                let bit = |[row, column]: Square| row * self.board.sides[0] + column;
                return Ok(self.board.tiles.iter().filter(|&tile| bit(tile) == bit(call.mover)).collect());
            }
            Removal::Left | Removal::LeftUnlessShared | Removal::LeftOnFirstMove => (call.mover, None),
            Removal::Entered => (next, None),
            Removal::LeftAndEntered => (call.mover, Some(next)),
            Removal::Opponents => (call.other, None),
            Removal::Transposed => (transposed(call.mover), None),
        };
        let removed = Tiles::default().with(self.cell(style, first)?);
        Ok(second.map_or(removed, |square| removed.with(square)))
    }

    fn remove(&mut self, style: &Style, call: Call, next: Square) -> Result<(), NoAnswer> {
        self.tiles = self.tiles - self.removed(style, call, next)?;
        Ok(())
    }

    /// `wins` is `None` for a player who had no step.
    fn restore(
        &mut self,
        style: &Style,
        call: Call,
        next: Square,
        before: Tiles,
        wins: Option<bool>,
    ) -> Result<(), NoAnswer> {
        let removed = self.removed(style, call, next)?;
        self.tiles = match (style.restore, wins) {
            (Restore::Never, _)
            | (Restore::UnlessStuck | Restore::UnlessStuckOrShared, None)
            | (Restore::UnlessWon, Some(true))
            | (Restore::UnlessLost, Some(false) | None)
            | (Restore::OnlyIfStuck, Some(_)) => self.tiles,
            (Restore::EnteredInstead, _) => self.tiles.with(next),
            (Restore::OpponentsInstead, _) => self.tiles.with(call.other),
            (Restore::TransposedInstead, _) => self.tiles.with(self.cell(style, transposed(call.mover))?),
            (Restore::AsItWas, _) => self.tiles | (removed & before),
            _ => self.tiles | removed,
        };
        Ok(())
    }
}

fn destination(style: &Style, [row, column]: Square, step: Square) -> Square {
    match style.handover {
        Handover::ColumnFromRow => beside([row, row], step),
        Handover::RowFromColumn => beside([column, column], step),
        _ => beside([row, column], step),
    }
}

fn handed_over(style: &Style, Call { mover, other, .. }: Call, next: Square) -> [Square; 2] {
    match style.handover {
        Handover::MovesAgain => [next, other],
        Handover::OldSquare => [other, mover],
        Handover::OpponentLost => [mover, next],
        Handover::TargetTransposed => [other, transposed(next)],
        Handover::OpponentTransposed => [transposed(other), next],
        _ => [other, next],
    }
}

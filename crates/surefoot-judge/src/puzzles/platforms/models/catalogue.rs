//! Each mistake in minimax, in each right style of solution in which it acts differently.

use itertools::{Itertools, iproduct};

use super::choice::{Choice, INFINITY, Pick, RUNNING, Shared, Value};
use super::memo::Key;
use super::minimax::Minimax;
use super::style::{Entry, Handover, LoopExit, Meeting, Memo, Removal, Restore, Style};
use crate::puzzles::mistake::Mistake::{self, *};
use crate::puzzles::model::Model;
use crate::puzzles::platforms::board::{STEPS, SmallBoard, Square, squares};

pub(super) fn models() -> Vec<Model<SmallBoard>> {
    let mut catalogue = Catalogue(Vec::new());
    catalogue.endings();
    catalogue.moves();
    catalogue.tiles();
    catalogue.choices();
    catalogue.counts();
    catalogue.first_calls();
    catalogue.memos();
    catalogue.0
}

/// Right solutions. Each method multiplies them by one thing that may be written in several ways.
#[derive(Clone)]
struct Styles(Vec<Style>);

impl Styles {
    fn plain() -> Self {
        Self(vec![Style::new()])
    }

    /// "No step: a loss. Else on the opponent's tile: a win in one", in place of looking for a fall.
    fn meeting() -> Self {
        Self(vec![Style { meeting: Meeting::SameSquare, stuck_first: true, ..Style::new() }])
    }

    fn endings() -> Self {
        Self([Self::plain().0, Self::meeting().0].concat())
    }

    fn each(mut self, change: impl Fn(&mut Style)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }

    fn or(self, change: impl Fn(&mut Style)) -> Self {
        Self([self.0.clone(), self.each(change).0].concat())
    }

    fn removals(self) -> Self {
        self.or(|style| style.removes_in_loop = true)
    }

    fn counts(self) -> Self {
        self.or(count_down)
    }

    fn scores(self) -> Self {
        self.or(|style| (style.by_parity, style.choice) = (true, Choice::Running(RUNNING)))
    }

    fn orders(self) -> Self {
        let orders = iproduct!(self.0, STEPS.into_iter().permutations(STEPS.len()));
        Self(orders.map(|(style, steps)| Style { steps: steps.into_iter().collect(), ..style }).collect())
    }
}

fn count_down(style: &mut Style) {
    (style.added_down, style.added_back) = (1, [0; 2]);
}

/// Rows, columns, or both.
const AXES: [&[usize]; 3] = [&[0], &[1], &[0, 1]];

struct Catalogue(Vec<Model<SmallBoard>>);

impl Catalogue {
    /// The slip in both players' turns.
    fn both(&mut self, mistake: Mistake, styles: &Styles, slip: impl Fn(&mut Style)) {
        let slipped = styles.clone().each(slip).0;
        self.0.extend(slipped.into_iter().map(|style| Model::new(mistake, Minimax::new([style; 2]))));
    }

    /// The slip in both players' turns, and in each one's alone.
    fn add(&mut self, mistake: Mistake, styles: &Styles, slip: impl Fn(&mut Style)) {
        self.both(mistake, styles, &slip);
        for (&right, wrong) in styles.0.iter().zip(styles.clone().each(slip).0) {
            self.0
                .extend([[wrong, right], [right, wrong]].map(|pair| Model::new(mistake, Minimax::new(pair))));
        }
    }

    fn endings(&mut self) {
        let (plain, meeting) = (&Styles::plain(), &Styles::meeting());
        let tested_either_way = &plain.clone().or(|style| style.stuck_first = true);
        self.add(SharedTileStays, plain, |style| style.meeting = Meeting::Never);
        self.add(SharedTileStays, &plain.clone().orders().removals(), |style| {
            (style.meeting, style.restore) = (Meeting::Never, Restore::AsATile);
        });
        self.add(SharedTileStays, plain, |style| style.removal = Removal::LeftUnlessShared);
        self.add(SharedTileMisjudged, plain, |style| style.meeting = Meeting::OpponentsTileGone);
        for test in
            [Meeting::SameRow, Meeting::SameColumn, Meeting::SameRowOrColumn, Meeting::DifferentSquares]
        {
            self.add(SharedTileMisjudged, meeting, |style| style.meeting = test);
        }
        for stuck_first in [false, true] {
            self.add(SharedTileMisjudged, &meeting.clone().scores(), |style| {
                (style.stuck_first, style.shared) = (stuck_first, style.fall);
            });
        }
        let any_test = &Styles::endings().or(|style| style.meeting = Meeting::Never);
        self.add(SharedTileForbidden, any_test, |style| style.entry = Entry::NotTheOpponents);
        // This step is never better than another, so taking it only when forced is wrong only without a test.
        let untested = &plain.clone().each(|style| style.meeting = Meeting::Never);
        self.both(SharedTileStays, untested, |style| style.entry = Entry::OpponentsIfForced);

        let scored = &tested_either_way.clone().scores();
        self.add(LastMoveTwice, meeting, |style| style.stuck_first = false);
        self.add(LastMoveTwice, scored, |style| style.fall.added = Some(1));
        self.add(LastMoveTwice, scored, |style| style.stuck.added = Some(1));
        self.add(LastMoveTwice, scored, |style| (style.fall.added, style.stuck.added) = (Some(1), Some(1)));
        self.add(LastMoveTwice, &meeting.clone().scores(), |style| style.stuck.added = Some(1));

        self.add(OutcomeFlipped, tested_either_way, |style| style.fall.wins = true);
        self.add(OutcomeFlipped, tested_either_way, |style| style.stuck.wins = true);
        self.add(OutcomeFlipped, plain, |style| (style.fall.wins, style.stuck.wins) = (true, true));
        self.add(OutcomeFlipped, meeting, |style| style.stuck.wins = true);
        self.add(OutcomeFlipped, meeting, |style| style.shared.wins = false);
    }

    fn moves(&mut self) {
        let endings = &Styles::endings();
        for steps in wrong_steps() {
            // Only a step that goes nowhere can see whether the mover's own tile is there.
            let styles = if steps.contains(&[0, 0]) { endings.clone().removals() } else { endings.clone() };
            self.add(WrongDirections, &styles, |style| style.steps = steps.iter().copied().collect());
        }
        for axes in AXES {
            let set = |pair: &mut [i8; 2], value| axes.iter().for_each(|&axis| pair[axis] = value);
            for off in [1, -1] {
                self.add(BoundOffByOne, endings, |style| set(&mut style.bounds.first, off));
                self.add(BoundOffByOne, endings, |style| set(&mut style.bounds.beyond, -off));
            }
            for first in [i8::MIN, -1] {
                self.add(NegativeIndexWraps, &endings.clone().removals(), |style| {
                    set(&mut style.bounds.first, first);
                    style.bounds.wraps = true;
                });
            }
        }
        for sides in [[1, 0], [0, 0], [1, 1]] {
            self.add(RowsColumnsSwapped, endings, |style| style.bounds.sides = sides);
        }
        self.add(RowsColumnsSwapped, endings, |style| style.entry = Entry::Transposed);
        self.add(RowsColumnsSwapped, endings, |style| style.removal = Removal::Transposed);
        self.both(RowsColumnsSwapped, &endings.clone().removals(), |style| style.removal = Removal::SameBit);
        self.add(StepsOntoHoles, endings, |style| style.entry = Entry::Any);

        use Handover::*;
        for handover in [TargetTransposed, OpponentTransposed, ColumnFromRow, RowFromColumn] {
            self.add(RowsColumnsSwapped, &endings.clone().removals(), |style| style.handover = handover);
        }
        for handover in [MovesAgain, OldSquare, OpponentLost] {
            self.add(TurnsMixedUp, endings, |style| style.handover = handover);
        }
        let ordered = &endings.clone().orders();
        self.both(TurnsMixedUp, &ordered.clone().removals(), |style| style.handover = StepsAddUp);
        for exit in [LoopExit::AtEdge, LoopExit::AtHole, LoopExit::AtEdgeOrHole, LoopExit::AfterALoss] {
            self.add(LoopEndsEarly, ordered, |style| style.exit = exit);
        }
        self.both(LoopEndsEarly, ordered, |style| style.exit = LoopExit::AfterADeeperLoop);
        self.add(OneOrderOnly, &Styles::plain().orders(), |style| style.exit = LoopExit::AfterAMove);
    }

    fn tiles(&mut self) {
        use Restore::*;
        let around_loop = &Styles::endings().orders();
        let either = &around_loop.clone().removals();
        for restore in [Never, UnlessWon, UnlessLost] {
            self.add(TileNotRestored, either, |style| style.restore = restore);
        }
        self.both(TileNotRestored, either, |style| style.restore = TransposedInstead);
        // In the other styles, some other call happens to put the tile back in time.
        self.both(TileNotRestored, &Styles::plain().orders(), |style| style.restore = OpponentsInstead);
        let in_loop = &Styles::plain().each(|style| style.removes_in_loop = true).orders();
        self.add(TileNotRestored, in_loop, |style| style.restore = EnteredInstead);
        self.add(TileNotRestored, around_loop, |style| style.restore = UnlessStuck);
        self.both(TileNotRestored, around_loop, |style| style.restore = OnlyIfStuck);
        for restore in [UnlessShared, UnlessStuckOrShared] {
            self.add(TileNotRestored, &Styles::meeting().orders(), |style| style.restore = restore);
        }
        self.both(TileNotRestored, either, |style| {
            (style.restore, style.exit) = (UnlessWon, LoopExit::AfterAWin)
        });

        self.add(TileNotRemoved, &Styles::endings(), |style| style.removal = Removal::Nothing);
        self.both(TileNotRemoved, around_loop, |style| style.removal = Removal::LeftOnFirstMove);
        let unordered = Styles::endings().or(|style| style.meeting = Meeting::Never);
        let unordered =
            &unordered.each(|style| style.removes_in_loop = true).or(|style| style.restore = AsATile);
        for removal in [Removal::Entered, Removal::LeftAndEntered, Removal::Opponents] {
            self.add(WrongTileRemoved, unordered, |style| style.removal = removal);
        }
        self.add(WrongTileRemoved, &Styles::endings(), |style| style.removal = Removal::Opponents);
    }

    fn choices(&mut self) {
        use Pick::*;
        let (plain, ordered) = (&Styles::plain(), &Styles::plain().orders());
        let endings = &Styles::endings().counts();
        let by_outcome = [
            (WinnerChoice, [Longest, Longest]),
            (LoserChoice, [Shortest, Shortest]),
            (BothChoices, [Shortest, Longest]),
        ];
        for (mistake, picks) in by_outcome {
            self.add(mistake, plain, |style| style.choice = Choice::ByOutcome(picks));
            // With `min` and `max` mistyped, the usual initial values beat every move.
            self.add(mistake, endings, |style| {
                (style.choice, style.initial) = (Choice::ByOutcome(picks), [Some(0), Some(INFINITY)]);
            });
        }
        self.add(BothChoices, endings, |style| style.choice = Choice::Crossed);
        for picks in [[Shortest, Longest], [Longest, Shortest]] {
            let styles = picks.map(|pick| Style { choice: Choice::AmongAll([pick; 2]), ..Style::new() });
            self.0.push(Model::new(BothChoices, Minimax::new(styles)));
        }
        self.add(WinnerChoice, plain, |style| style.choice = Choice::AmongAll([Longest, Shortest]));
        // Keeping the last move found is keeping the first under the opposite order.
        self.add(WinnerChoice, ordered, |style| style.choice = Choice::ByOutcome([Longest, First]));
        self.add(LoserChoice, ordered, |style| style.choice = Choice::ByOutcome([First, Shortest]));
        self.add(LossOverwritesWin, ordered, |style| style.choice = Choice::LastDecides);
        self.add(OutcomeFlipped, plain, |style| style.choice = Choice::AllMustWin);
        self.add(OutcomeFlipped, &Styles::endings(), |style| style.forgets_to_negate = true);
        for flag in [false, true] {
            self.add(OutcomeFlipped, &Styles::endings(), |style| style.fixed_flag = Some(flag));
        }
        for choice in [[Sum, Sum], [Sum, Shortest], [Longest, Sum]].map(Choice::ByOutcome) {
            self.both(BranchesAddedUp, endings, |style| style.choice = choice);
        }
        self.both(BranchesAddedUp, endings, |style| style.choice = Choice::AmongAll([Sum; 2]));

        // One variable for the best result, with one of its four cases wrong.
        let running = &ordered.clone().or(|style| style.by_parity = true);
        let cases = [
            (LossOverwritesWin, [1, 0], &[Last, Longest, Shortest][..]),
            (WinsAndLossesMixed, [0, 1], &[First, Longest, Shortest]),
            (LoserChoice, [0, 0], &[First, Shortest]),
        ];
        for (mistake, [kept, new], wrong) in cases {
            for &pick in wrong {
                let mut picks = RUNNING;
                picks[kept][new] = pick;
                self.add(mistake, running, |style| style.choice = Choice::Running(picks));
            }
        }

        for shortest in [0, -1, 1] {
            self.add(BadInitialValue, endings, |style| style.initial[1] = Some(shortest));
        }
        for too_small in [5, 10] {
            self.both(BadInitialValue, endings, |style| style.initial[1] = Some(too_small));
        }
        self.add(BadInitialValue, endings, |style| style.initial[0] = Some(INFINITY));
        let variables = [(true, true), (false, true), (true, false)];
        for ((flag, counts), reset, per_player) in iproduct!(variables, [false, true], [false, true]) {
            let globals = Some(Shared { flag, counts, reset, per_player });
            self.both(GlobalExtremes, &ordered.clone().counts(), |style| style.globals = globals);
        }
    }

    fn counts(&mut self) {
        let back = &Styles::endings().scores();
        let down = &back.clone().each(count_down);
        for added in [[0, 0], [0, 1], [1, 0], [2, 2], [1, 2], [2, 1]] {
            self.add(MovesMiscounted, back, |style| style.added_back = added);
        }
        for added in [[1, 1], [0, 1], [1, 0]] {
            self.add(MovesMiscounted, down, |style| style.added_back = added);
        }
        for added in [0, 2] {
            self.add(MovesMiscounted, down, |style| style.added_down = added);
        }
        let ordered = &Styles::endings().each(count_down).orders();
        self.both(MovesMiscounted, ordered, |style| style.count_leaks = true);
        for (styles, added) in [(down, None), (back, Some(-1)), (back, Some(INFINITY))] {
            self.add(MovesMiscounted, styles, |style| style.stuck.added = added);
            self.add(MovesMiscounted, styles, |style| {
                (style.fall.added, style.shared.added) = (added, added)
            });
            self.add(MovesMiscounted, styles, |style| (style.fall.added, style.stuck.added) = (added, added));
        }
        self.add(MovesMiscounted, &Styles::meeting().each(count_down), |style| style.shared.added = None);
    }

    /// Slips in `solution` itself, around a search that is right.
    fn first_calls(&mut self) {
        fn at(board: SmallBoard, players: impl Fn([Square; 2]) -> [Square; 2]) -> SmallBoard {
            SmallBoard { players: players(board.players), ..board }
        }
        type Start = fn(SmallBoard) -> SmallBoard;
        let starts: [(Mistake, Start); 9] = [
            (RowsColumnsSwapped, |board| at(board, |players| players.map(|[row, column]| [column, row]))),
            (RowsColumnsSwapped, |board| at(board, |[a, b]| [[a[1], a[0]], b])),
            (RowsColumnsSwapped, |board| at(board, |[a, b]| [a, [b[1], b[0]]])),
            (TurnsMixedUp, |board| at(board, |[a, b]| [b, a])),
            (TurnsMixedUp, |board| at(board, |[a, _]| [a, a])),
            (TurnsMixedUp, |board| at(board, |[a, b]| [a, [b[0], a[1]]])),
            (TurnsMixedUp, |board| at(board, |[a, b]| [a, [a[0], b[1]]])),
            (TurnsMixedUp, |board| at(board, |[a, b]| [[a[0], b[0]], [a[1], b[1]]])),
            (StepsOntoHoles, |board| SmallBoard { tiles: squares(board.sides).collect(), ..board }),
        ];
        for ((mistake, start), style) in iproduct!(starts, Styles::endings().0) {
            self.0.push(Model::new(mistake, Minimax { start, ..Minimax::new([style; 2]) }));
        }
        type Result = fn(Value) -> i32;
        let results: [(Mistake, Result); 4] = [
            (WrongQuantity, |value| value.wins.into()),
            (WrongQuantity, |value| (!value.wins).into()),
            (WrongQuantity, |value| if value.wins { value.count } else { -value.count }),
            (MovesMiscounted, |value| (value.count - 1).max(0)),
        ];
        let right = Minimax::new([Style::new(); 2]);
        self.0.extend(results.map(|(mistake, result)| Model::new(mistake, Minimax { result, ..right })));
    }

    fn memos(&mut self) {
        for (key, keeps_falls) in iproduct!(Key::ALL, [false, true]) {
            let styles = if keeps_falls { Styles::endings() } else { Styles::plain() };
            let styles = if key.fixes_depth() { styles } else { styles.counts() };
            let memo = Some(Memo { key, keeps_falls, keeps_zeros: true });
            self.both(PartialMemoKey, &styles.orders(), |style| style.memo = memo);
        }
        let array = Some(Memo { key: Key::MoverAndOther, keeps_falls: false, keeps_zeros: false });
        self.both(PartialMemoKey, &Styles::plain().counts().orders(), |style| style.memo = array);
    }
}

/// Lists of steps with one or two missing, one mistyped, rows and columns paired wrongly, or diagonals added.
fn wrong_steps() -> Vec<Vec<Square>> {
    let mut lists = (2..=3).flat_map(|kept| STEPS.into_iter().combinations(kept)).collect_vec();
    for (index, axis, value) in iproduct!(0..STEPS.len(), 0..2, -1..=1) {
        let mut steps = STEPS.to_vec();
        steps[index][axis] = value;
        lists.push(steps);
    }
    for columns in STEPS.map(|step| step[1]).into_iter().permutations(STEPS.len()) {
        lists.push(STEPS.iter().zip(columns).map(|(step, column)| [step[0], column]).collect());
    }
    lists.extend(
        [[1, 0], [0, 1]].map(|[down, across]| STEPS.map(|step| [step[0] * down, step[1] * across]).to_vec()),
    );
    lists.push(iproduct!(-1..=1, -1..=1).map(Square::from).filter(|&step| step != [0, 0]).collect());
    let sets = lists.into_iter().map(|steps| steps.into_iter().sorted().dedup().collect_vec());
    sets.filter(|steps| !steps.iter().eq(STEPS.iter().sorted())).unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::case::{Case, specimens};
    use crate::puzzles::model::Variation;

    /// The models restate the rules in order to bend them, so without a slip they must agree with the library.
    #[test]
    fn every_style_without_a_slip_is_right() {
        let styles = Styles::endings().or(|style| style.stuck_first = true).removals().counts().scores().0;
        for board in specimens::<SmallBoard>() {
            for &style in &styles {
                assert_eq!(
                    Minimax::new([style; 2]).predict(&board),
                    Ok(board.answer() as i32),
                    "{board:?} {style:?}"
                );
            }
        }
    }
}

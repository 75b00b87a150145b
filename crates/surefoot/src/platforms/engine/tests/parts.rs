//! The parts that everything else trusts.

use super::*;
use crate::platforms::engine::bitboard::{
    Area, Bits, Grid, Layout, MAX_STRIDE, MAX_WORDS, Question, Side, Spot,
};
use crate::platforms::engine::cutoffs::has_edges_for;
use crate::platforms::engine::estimate::Costs;
use crate::platforms::engine::table::{Key, Table};
use crate::platforms::{MAX_CELLS, Square};

const BLOCK_BYTES: usize = 1 << 20;

fn assert_steps_lead_to_the_four_neighbours<const N: usize>(rows: usize, cols: usize) {
    let board = full([rows, cols], [0, 0], [0, 0]);
    let layout = Layout::of(&board);
    let grid = layout.grid::<N>(true, BLOCK_BYTES);
    let area = |tiles: &mut dyn Iterator<Item = Square>| {
        tiles.fold(Area::none(), |area, tile| area | layout.spot(tile).area())
    };
    let all = area(&mut layout.tiles().iter().copied());
    assert_eq!(all.count() as usize, rows * cols);
    for &tile in layout.tiles() {
        let spot = layout.spot::<N>(tile);
        assert!(Spot::numbered(spot.number()).area() == spot.area());
        let neighbours = area(&mut tile.neighbours().into_iter().filter(|&next| board.has_tile(next)));
        assert!(spot.onto(grid.moves(spot, &all)).area() == neighbours);
    }
}

#[test]
fn steps_lead_to_the_four_neighbours_in_every_word() {
    for (rows, cols) in [(256, 1), (85, 3), (23, 11), (7, 33), (2, MAX_STRIDE)] {
        assert_steps_lead_to_the_four_neighbours::<2>(rows, cols);
    }
    for cols in [1, 2, 3, 11, 32, 33, MAX_STRIDE] {
        assert_steps_lead_to_the_four_neighbours::<MAX_WORDS>(MAX_CELLS / cols, cols);
    }
}

#[test]
fn every_allowed_shape_has_a_layout() {
    let words = |rows, cols| Layout::of(&full([rows, cols], [0, 0], [0, 0])).words();
    assert!((1..=MAX_CELLS).all(|rows| words(rows, MAX_CELLS / rows) <= MAX_WORDS));
    assert_eq!([words(11, 11), words(60, 2), words(4, 24), words(12, 12), words(15, 17)], [1, 1, 1, 2, 2]);
}

fn longest_path<const N: usize>(grid: &Grid<N>, spot: Spot<N>, free: Area<N>) -> u64 {
    let (moves, len) = grid.moves(spot, &free).split();
    let steps = moves[..len].iter().map(|&to| spot.onto(to));
    steps.map(|next| 1 + longest_path(grid, next, free - next.area())).max().unwrap_or(0)
}

#[test]
fn no_path_is_longer_than_its_bounds() {
    let (mut peeling_helps, mut matching_helps) = (0, 0);
    for board in boards(Shape::Caves, [5, 6], 2000) {
        let layout = Layout::of(&board);
        let grid = layout.grid::<1>(true, BLOCK_BYTES);
        let start = layout.position(&grid, &Game::new(&board));
        let side = Side { land: grid.region(start.mover.spot, &start.free()), ..start.mover };
        let longest = longest_path(&grid, side.spot, side.land);
        let (plain, peeled) =
            (grid.longest_bound(side.spot, &side.land), grid.peeled_bound(side.spot, side.land));
        assert!(
            longest <= peeled && peeled <= plain && has_edges_for(&grid, &side, longest as i32),
            "{board:?}"
        );
        peeling_helps += u32::from(peeled < plain);
        matching_helps += u32::from(!has_edges_for(&grid, &side, peeled as i32));
    }
    assert!(peeling_helps > 0 && matching_helps > 0);
}

/// The most steps of a path that ends on `target`.
fn longest_path_to(grid: &Grid<4>, spot: Spot<4>, free: Area<4>, target: Spot<4>) -> Option<i32> {
    if spot.area() == target.area() {
        return Some(0);
    }
    let (moves, len) = grid.moves(spot, &free).split();
    let steps = moves[..len].iter().map(|&to| spot.onto(to));
    steps.filter_map(|next| Some(1 + longest_path_to(grid, next, free - next.area(), target)?)).max()
}

/// A's spot, and the other tiles in play.
fn around_a<const N: usize>(board: &Board, layout: &Layout, grid: &Grid<N>) -> (Spot<N>, Area<N>) {
    let [a, b] = [Player::A, Player::B].map(|player| layout.spot(board.start(player)));
    let tiles = if a.area() == b.area() {
        // No position has both players on one tile.
        layout.tiles().iter().fold(Area::none(), |area, &tile| area | layout.spot(tile).area())
    } else {
        layout.position(grid, &Game::new(board)).free() | b.area()
    };
    (a, tiles - a.area())
}

/// Checks the blocks of A's region against every path, and against the same region in rows. Returns their bound,
/// whether it is known to be exact, and whether it is below the peeled one.
fn check_blocks(board: &Board, block_bytes: usize) -> (u16, bool, bool) {
    let layout = Layout::of(board);
    let grid = layout.grid::<4>(true, block_bytes);
    let ((spot, free), target) = (around_a(board, &layout, &grid), layout.spot(board.start(Player::B)));
    let region = grid.blocks(spot, &free);
    let (side, longest) =
        (Side { spot, land: region.tiles, bound: 0 }, longest_path(&grid, spot, region.tiles) as u16);
    assert!((region.found..=region.bound).contains(&longest), "{board:?}");
    assert!(has_edges_for(&grid, &side, longest.into()), "{board:?}");
    if let Some(steps) = longest_path_to(&grid, spot, region.tiles, target) {
        assert!(steps <= grid.bound_to(spot, &region.tiles, target), "{board:?}");
    }
    let in_rows = layout.grid::<1>(true, block_bytes);
    let (spot, free) = around_a(board, &layout, &in_rows);
    let peeled = in_rows.prospect(spot, &free);
    assert_eq!(peeled.tiles.count(), region.tiles.count(), "{board:?}");
    (region.bound, region.unsolved == 0, i32::from(region.bound) < peeled.bound)
}

#[test]
fn blocks_bound_every_path_and_solved_ones_give_the_longest() {
    let (mut blocks_help, mut solving_helps, mut exact) = (0, 0, 0);
    for board in boards(Shape::Caves, [5, 6], 1000).chain(boards(Shape::Corridors, [7, 9], 300)) {
        let [(by_colours, _, beats_peeling), (solved, is_exact, _), _] =
            [0, BLOCK_BYTES, 1].map(|bytes| check_blocks(&board, bytes));
        blocks_help += u32::from(beats_peeling);
        solving_helps += u32::from(solved < by_colours);
        exact += u32::from(is_exact);
    }
    assert!(blocks_help > 50, "{blocks_help}");
    assert!(solving_helps > 50 && exact > 1000, "{solving_helps} {exact}");
}

#[test]
fn blocks_bound_every_path_from_a_shared_start() {
    for board in boards(Shape::Shared, [4, 5], 200) {
        assert_eq!(board.start(Player::A), board.start(Player::B));
        for bytes in [0, BLOCK_BYTES, 1] {
            check_blocks(&board, bytes);
        }
    }
}

#[test]
fn packing_never_makes_or_loses_a_proof() {
    let moves =
        [Costs::proved(true), Costs::FAILED, Costs { succeed: 1e-9, fail: f32::MAX }, Costs::even(100.0)];
    let unpacked = Costs::unpack(Costs::pack(&moves));
    assert_eq!(unpacked.map(Costs::verdict), moves.map(Costs::verdict));
    assert!(unpacked[2].fail.is_finite() && (94.0..106.0).contains(&unpacked[3].succeed));
}

fn key(number: u64) -> Key<1> {
    Key::from_words(Area([Bits([number + 1]), Bits([!number])]), number % 1000 + 2)
}

fn question(number: u64) -> Question {
    Question { mover_attacks: true, moves: (number % 500) as i32 + 1 }
}

/// Whether the table still has the entry that `remember` made, which is then checked.
fn recalls(table: &Table<1>, number: u64) -> bool {
    let Some(entry) = table.get(&key(number)) else { return false };
    let sooner = Question { moves: question(number).moves - 1, ..question(number) };
    assert_eq!(entry.verdict(question(number)), Some(true));
    assert_ne!(entry.verdict(sooner), Some(true));
    true
}

fn remember(table: &Table<1>, number: u64) {
    table.update(&key(number), |entry| entry.settle(question(number), true));
}

#[test]
fn the_table_keeps_its_entries_as_it_grows_up_to_its_limit() {
    let table = Table::new(3 << 20);
    (0..60).for_each(|number| remember(&table, number));
    let kept = |table: &Table<1>| (0..1000).filter(|&number| recalls(table, number)).collect::<Vec<_>>();
    let before = kept(&table);
    while table.can_grow() {
        table.grow();
    }
    assert!(before.len() > 30);
    assert_eq!((kept(&table), table.slots() * 32), (before, 2 << 20));
}

#[test]
fn threads_that_share_one_bucket_never_see_a_torn_entry() {
    let table = Table::new(0);
    table.share();
    std::thread::scope(|scope| {
        for first in 0..3 {
            let table = &table;
            scope.spawn(move || {
                for number in (first..200_000).map(|number| number % 5) {
                    remember(table, number);
                    recalls(table, (number + 1) % 5);
                }
            });
        }
    });
    assert_eq!((0..5).filter(|&number| recalls(&table, number)).count(), 2);
}

#[test]
fn a_table_can_be_used_while_it_grows() {
    for _ in 0..20 {
        let table = Table::new(1 << 20);
        table.share();
        std::thread::scope(|scope| {
            let grower = scope.spawn(|| {
                while table.can_grow() {
                    table.grow();
                }
            });
            for number in (0..200).cycle().take_while(|_| !grower.is_finished()) {
                remember(&table, number);
                recalls(&table, (number + 100) % 200);
            }
        });
        // A bucket that had been left locked would take nothing.
        for number in 0..200 {
            remember(&table, number);
            assert!(recalls(&table, number));
        }
    }
}

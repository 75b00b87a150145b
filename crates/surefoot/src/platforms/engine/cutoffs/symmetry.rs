//! What the symmetries of the start prove. Later positions seldom have any.

use crate::platforms::game::Game;
use crate::platforms::grid::Square;

/// The mover's steps whose mirror image comes earlier among the legal steps. The witness prefers the earlier too.
/// `tiles` are those that a player can reach.
///
/// A symmetry that keeps two players in place is a mirror through both: a row, a column or a diagonal. Steps that
/// it swaps lead to the same result.
pub(crate) fn mirrored_steps(game: &Game, tiles: &[Square]) -> Vec<Square> {
    let origin = game.square(game.mover());
    let offset = |square: Square| {
        (square.row as isize - origin.row as isize, square.col as isize - origin.col as isize)
    };
    let mirror: fn((isize, isize)) -> (isize, isize) = match offset(game.square(game.mover().opponent())) {
        (0, _) => |(down, right)| (-down, right),
        (_, 0) => |(down, right)| (down, -right),
        (down, right) if down == right => |(down, right)| (right, down),
        (down, right) if down == -right => |(down, right)| (-right, -down),
        _ => return Vec::new(),
    };
    let image = |square: Square| {
        let (down, right) = mirror(offset(square));
        Some(Square::from([origin.row.checked_add_signed(down)?, origin.col.checked_add_signed(right)?]))
    };
    if !tiles.iter().all(|&tile| image(tile).is_some_and(|image| game.has_tile(image))) {
        return Vec::new();
    }
    let steps = game.legal_steps();
    let is_mirrored = |&(index, &step): &(usize, &Square)| {
        steps[..index].iter().any(|&earlier| image(earlier) == Some(step))
    };
    steps.iter().enumerate().filter(is_mirrored).map(|(_, &step)| step).collect()
}

/// Whether the waiter wins by copying the mover, as a half turn of the board swaps the two.
///
/// If the centre is no tile, a step's image is another tile, which is free because the position was symmetric.
/// And if the players are on one colour, they are so at each of the mover's turns, who thus never steps onto the
/// waiter. So the waiter always has a move.
pub(crate) fn waiter_can_copy(game: &Game, tiles: &[Square]) -> bool {
    let [a, b] = [game.mover(), game.mover().opponent()].map(|player| game.square(player));
    let (rows, cols) = (a.row + b.row, a.col + b.col);
    let image = |tile: Square| Some(Square::from([rows.checked_sub(tile.row)?, cols.checked_sub(tile.col)?]));
    (rows + cols).is_multiple_of(2)
        && tiles.iter().all(|&tile| image(tile).is_some_and(|image| image != tile && game.has_tile(image)))
}

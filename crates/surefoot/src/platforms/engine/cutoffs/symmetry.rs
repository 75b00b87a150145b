//! Finds the first steps that are mirror images of others, and so lead to the same result.
//!
//! A symmetry that keeps two players in place is a mirror through both: a row, a column or a diagonal.
//! A step off that line breaks it for good, so only the start is examined.

use crate::platforms::game::Game;
use crate::platforms::grid::Square;

/// The mover's steps whose mirror image comes earlier among the legal steps. The witness prefers the earlier too.
/// `tiles` are those that a player can reach.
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

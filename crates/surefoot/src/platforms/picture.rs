//! A game as a strip of small boards, in SVG.

use super::board::Player;
use super::game::Game;
use super::grid::Square;
use crate::svg::{BLUE, CARD, Canvas, Colour, FAINT, INK, ORANGE, STONE};

const STRIP_WIDTH: usize = 760;
const GAP: usize = 24;
const HEADING: usize = 26;
const NARROWEST_FRAME: usize = 84;
/// Enough for every game on a board of the contest's size.
const MAX_FRAMES: usize = 30;
const MAX_CELLS_DRAWN: usize = 4096;
/// A board of up to this many cells is drawn whole. Of a larger one, only the part in play.
const WHOLE: usize = 144;

/// Draws the board before the first step of `game` and after each one, as an SVG document.
///
/// `caption` is plain text for the top, and may have several lines; the picture has no other words.
/// A long game on a large board shows only its first and last positions.
///
/// ```
/// use surefoot::platforms::{Board, Game, picture};
///
/// let mut game = Game::new(&Board::new(&[[1, 1]], [0, 0], [0, 1])?);
/// game.try_play([0, 1].into())?;
/// assert!(picture(&game, "A wins in 1 move.").starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn picture(game: &Game, caption: &str) -> String {
    let view = View::of(game);
    let positions = game.steps().len() + 1;
    let room = (MAX_CELLS_DRAWN / (view.rows * view.cols)).clamp(4, MAX_FRAMES);
    // When some are left out, an ellipsis takes one frame's place.
    let skipped = if positions > room { room / 2..positions - (room - 1) / 2 } else { 0..0 };
    let pitch = [(view.cols * view.cell).max(NARROWEST_FRAME) + GAP, HEADING + view.rows * view.cell + GAP];
    let frames = positions.min(room);
    let lines = frames.div_ceil(((STRIP_WIDTH + GAP) / pitch[0]).max(1));
    let per_line = frames.div_ceil(lines);

    let (mut canvas, mut position, mut frame) = (Canvas::default(), Game::new(game.board()), 0);
    for moves in 0..positions {
        if !skipped.contains(&moves) || moves == skipped.start {
            let [x, y] = [frame % per_line * pitch[0], frame / per_line * pitch[1]];
            let middle = x + (pitch[0] - GAP) / 2;
            if skipped.contains(&moves) {
                canvas.label([middle, y + pitch[1] / 2], 28, &FAINT.fill(), "…");
            } else {
                canvas.label([middle, y + HEADING / 3], 13, &INK.fill(), heading(&position));
                view.draw(&mut canvas, &position, [middle - view.cols * view.cell / 2, y + HEADING]);
            }
            frame += 1;
        }
        if let Some(&step) = game.steps().get(moves) {
            position.play(step);
        }
    }
    canvas.finish([per_line * pitch[0] - GAP, lines * pitch[1] - GAP], caption)
}

fn heading(position: &Game) -> String {
    match position.steps().last() {
        Some(to) => format!("{}. {} {to}", position.steps().len(), position.mover().opponent()),
        None => "0".to_owned(),
    }
}

/// The same as on the page.
fn colour(player: Player) -> Colour {
    if player == Player::A { ORANGE } else { BLUE }
}

/// The part of the board that is drawn, and the side of a cell.
struct View {
    first: Square,
    rows: usize,
    cols: usize,
    cell: usize,
}

impl View {
    fn of(game: &Game) -> Self {
        let board = game.board();
        let [first, last] = if board.rows() * board.cols() <= WHOLE {
            [[0, 0].into(), [board.rows() - 1, board.cols() - 1].into()]
        } else {
            board.corners_in_play()
        };
        let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
        Self { first, rows, cols, cell: (224 / rows.max(cols)).clamp(14, 32) }
    }

    fn draw(&self, canvas: &mut Canvas, position: &Game, [x, y]: [usize; 2]) {
        canvas.add(format_args!(r#"<g transform="translate({x} {y})">"#));
        self.draw_tiles(canvas, position);
        for player in [Player::A, Player::B] {
            self.draw_trail(canvas, position, player);
        }
        for player in [Player::A, Player::B] {
            self.draw_player(canvas, position, player);
        }
        canvas.add("</g>");
    }

    fn centre(&self, square: Square) -> [usize; 2] {
        [square.col - self.first.col, square.row - self.first.row].map(|at| at * self.cell + self.cell / 2)
    }

    /// A tile is solid, one that has vanished is an outline, and a hole is a dot.
    fn draw_tiles(&self, canvas: &mut Canvas, position: &Game) {
        let (mut solid, mut vanished, mut holes) = (String::new(), String::new(), String::new());
        let side = self.cell - 6;
        for index in 0..self.rows * self.cols {
            let square = [self.first.row + index / self.cols, self.first.col + index % self.cols].into();
            let [x, y] = self.centre(square);
            let outline = format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2);
            match (position.has_tile(square), position.board().has_tile(square)) {
                (true, _) => solid += &outline,
                (false, true) => vanished += &outline,
                (false, false) => holes += &format!("M{x} {y}h0"),
            }
        }
        // The stroke rounds the corners.
        canvas.add(format_args!(r#"<path d="{solid}" {}/>"#, STONE.fill()));
        canvas.add(format_args!(r#"<path d="{solid}" {}/>"#, STONE.stroke(4.0)));
        canvas.add(format_args!(r#"<path d="{vanished}" {} stroke-dasharray="2 3"/>"#, FAINT.stroke(1.0)));
        canvas.add(format_args!(r#"<path d="{holes}" {}/>"#, FAINT.stroke(2.5)));
    }

    fn draw_trail(&self, canvas: &mut Canvas, position: &Game, player: Player) {
        let steps = position.steps().iter().skip(player as usize).step_by(2).copied();
        let squares = std::iter::once(position.board().start(player)).chain(steps);
        let points: Vec<_> =
            squares.map(|square| self.centre(square)).map(|[x, y]| format!("{x},{y}")).collect();
        if points.len() > 1 {
            canvas.add(format_args!(
                r#"<polyline points="{}" {}/>"#,
                points.join(" "),
                colour(player).stroke(2.5)
            ));
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, position: &Game, player: Player) {
        let [mut x, mut y] = self.centre(position.square(player));
        let mut radius = self.cell * 2 / 5;
        if position.square(player) == position.square(player.opponent()) {
            let shift = |at: usize| if player == Player::A { at - self.cell / 5 } else { at + self.cell / 5 };
            (x, y, radius) = (shift(x), shift(y), self.cell * 3 / 10);
        }
        canvas.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, colour(player).fill()));
        canvas.label([x, y], radius * 4 / 3, &CARD.fill(), player);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platforms::Board;

    fn race(cols: usize) -> Game {
        let mut game = Game::new(&Board::new(&[vec![1; cols]], [0, 0], [0, cols - 1]).unwrap());
        while let Some(&step) = game.legal_steps().first() {
            game.play(step);
        }
        game
    }

    #[test]
    fn every_position_of_a_short_game_is_drawn() {
        let picture = picture(&race(5), "");
        assert_eq!(picture.matches(">A</text>").count(), 5);
        assert!(picture.contains(">4. B [0,2]</text>") && !picture.contains('…'));
    }

    #[test]
    fn a_long_game_keeps_its_ends() {
        let picture = picture(&race(1024), "");
        assert!(
            picture.contains(">1. A [0,1]<")
                && picture.contains('…')
                && picture.contains(">1023. A [0,512]<")
        );
        assert!(picture.len() < 200_000);
    }
}

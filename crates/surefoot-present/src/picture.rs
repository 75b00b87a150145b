//! A game or a walk as SVG, under a caption that tells the user's steps from the best ones.

use surefoot::Bounds;
use surefoot::platforms::{self, Game, Square};
use surefoot::sheep::{self, Walk};

use crate::messages::{Messages, t};
use crate::words;

/// As [`sheep::picture`] documents.
const LARGEST_DRAWN_WHOLE: usize = 100;

/// `played`, and the rest of `witness` if one was found. The verdicts are for the start and for `played`.
pub fn game(messages: &Messages, played: &Game, witness: Option<&[Square]>, verdicts: [String; 2]) -> String {
    let ([from_start, from_here], made) = (verdicts, played.steps().len());
    let mut game = played.clone();
    let _ = witness.into_iter().flatten().skip(made).try_for_each(|&to| game.try_play(to));
    let mut caption = vec![t!(messages, "serve-picture-start", verdict = from_start)];
    if made > 0 {
        caption.push(t!(messages, "serve-picture-your-moves", made = made));
        caption.push(match played.ending() {
            Some(_) => {
                t!(messages, "serve-won", winner = played.mover().opponent().to_string(), moves = made)
            }
            None => t!(messages, "serve-picture-rest", verdict = from_here),
        });
    }
    caption.extend(witness.is_none().then(|| t!(messages, "serve-picture-stopped")));
    caption.push(t!(messages, "explain-svg-game-key"));
    platforms::picture(&game, &caption.join("\n"))
}

/// `walked`, and the rest of `witness`. The bounds are for the start and for `walked`.
pub fn walk(messages: &Messages, walked: &Walk, witness: Option<&[u32]>, bounds: [Bounds; 2]) -> String {
    let ([from_start, from_here], tree, made) = (bounds, walked.tree(), walked.steps().len() - 1);
    let mut walk = walked.clone();
    let _ = witness.into_iter().flatten().skip(made + 1).try_for_each(|&node| walk.try_visit(node));
    let mut caption = vec![words::sheep::verdict(messages, tree, from_start)];
    if made > 0 {
        let total = words::sheep::outcome(messages, from_here);
        caption.push(t!(messages, "serve-picture-your-steps", made = made));
        caption.push(t!(messages, "serve-picture-total", total = total));
    }
    caption.extend(from_here.exact().is_none().then(|| t!(messages, "serve-picture-best-found")));
    caption.push(t!(messages, "explain-svg-walk-key"));
    caption.extend((tree.len() > LARGEST_DRAWN_WHOLE).then(|| t!(messages, "explain-svg-part-key")));
    sheep::picture(&walk, &caption.join("\n"))
}

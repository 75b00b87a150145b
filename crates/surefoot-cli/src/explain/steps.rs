//! `--after`: the user's own steps, replayed by the rules.

use serde::de::DeserializeOwned;
use surefoot::platforms::{Board, Game};
use surefoot::sheep::{Tree, Walk};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words;

use crate::args::ExplainArgs;
use crate::exit::Failure;

/// How many legal steps an error suggests, and how many characters of a bad list it quotes.
const SUGGESTIONS: usize = 8;
const QUOTED: usize = 40;

/// A shell splits a list that isn't in quotes, and all but its first piece would be taken for input.
pub fn refuse_if_split(messages: &Messages, args: &ExplainArgs) -> Result<(), Failure> {
    let (Some(first_piece), Some(last_input)) = (&args.after, args.input.last()) else { return Ok(()) };
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let ends_in_stray_number = args.input.len() > 1 && last_input.to_str().is_some_and(is_number);
    if first_piece.ends_with(',') || (is_number(first_piece) && ends_in_stray_number) {
        let cause = t!(messages, "explain-split-list", text = first_piece.as_str());
        return Err(Failure::new(cause, t!(messages, "explain-quote-the-list")));
    }
    Ok(())
}

pub fn game(messages: &Messages, board: &Board, after: Option<&str>) -> Result<Game, Failure> {
    let text = after.unwrap_or_default();
    let steps: Vec<[usize; 2]> =
        list(text).ok_or_else(|| not_a_list(messages, text, t!(messages, "explain-write-squares")))?;
    let mut game = Game::new(board);
    for to in steps.into_iter().map(Into::into) {
        if let Err(why) = game.try_play(to) {
            let why = words::platforms::illegal(messages, &game, to, why);
            return Err(illegal(messages, game.steps().len() + 1, &why, game.legal_steps().into_iter()));
        }
    }
    Ok(game)
}

pub fn walk<'tree>(
    messages: &Messages,
    tree: &'tree Tree,
    after: Option<&str>,
) -> Result<Walk<'tree>, Failure> {
    let text = after.unwrap_or_default();
    let steps: Vec<u32> =
        list(text).ok_or_else(|| not_a_list(messages, text, t!(messages, "explain-write-nodes")))?;
    let mut walk = Walk::new(tree);
    // Every walk begins at node 0, whether or not the list says so.
    for &node in steps.strip_prefix(&[0]).unwrap_or(&steps) {
        if let Err(why) = walk.try_visit(node) {
            let why = words::sheep::illegal(messages, &walk, node, why);
            let safe = walk.open().filter(|&node| walk.obstacle(node).is_none());
            return Err(illegal(messages, walk.steps().len(), &why, safe));
        }
    }
    Ok(walk)
}

/// A JSON list, with or without its outer brackets.
fn list<Step: DeserializeOwned>(text: &str) -> Option<Vec<Step>> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&format!("[{text}]"))).ok()
}

fn not_a_list(messages: &Messages, text: &str, fix: String) -> Failure {
    let mut quoted: String = text.chars().take(QUOTED).collect();
    if quoted.len() < text.len() {
        quoted += "...";
    }
    Failure::new(t!(messages, "explain-not-a-list", text = quoted), fix)
}

fn illegal(
    messages: &Messages,
    step: usize,
    why: &str,
    legal: impl Iterator<Item = impl ToString>,
) -> Failure {
    let legal: Vec<String> = legal.take(SUGGESTIONS).map(|step| step.to_string()).collect();
    let fix = if legal.is_empty() {
        t!(messages, "explain-end-the-list", step = step)
    } else {
        t!(messages, "explain-legal-steps", step = step, legal = legal.join(", "))
    };
    Failure::new(t!(messages, "explain-illegal-step", step = step, why = why), fix)
}

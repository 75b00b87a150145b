//! Conditions that should end a function or a loop's round, and are missing.

use itertools::Itertools;

use super::conditions;
use super::editor::{Editor, Place};
use super::vocabulary::Choice;
use crate::judge::repair::edit::Edit;
use crate::judge::repair::names::Kind;
use crate::judge::repair::outline::{Role, Span};

pub(super) fn edits(editor: &Editor) -> Vec<Edit> {
    editor.places.iter().flat_map(|place| guards(editor, place)).collect()
}

fn guards(editor: &Editor, place: &Place) -> Vec<Edit> {
    let Place { gap, function, words } = place;
    let outline = editor.outline;
    let is_set_up = outline.entry_body() == Some(*function) && !outline.is_in_loop(gap.block);
    let is_helper =
        !editor.names.calls_function(&outline.blocks[*function].span) && !outline.is_in_loop(gap.block);
    let block = &outline.blocks[gap.block];
    let is_branch = matches!(block.role, Role::If | Role::Else) && !editor.names.calls_function(&block.span);
    if is_set_up || is_helper || is_branch || editor.is_cramped(*gap) || outline.sides(*gap)[1].is_none() {
        return Vec::new();
    }
    let place_cost = match block.role {
        Role::Function if gap.index == 0 => 17,
        Role::Function | Role::Loop => 21,
        _ => 28,
    };
    let [open, close] = ["IF(", ")THEN"].map(|word| outline.dialect.spell(word));
    let tests = conditions::tests(outline, words)
        .into_iter()
        .filter(|(test, _)| !editor.could_come_earlier(*gap, test));
    let guard = |((test, cost), (exit, more)): (Choice, Choice)| {
        editor.insertion(place_cost + cost + more, *gap, &format!("{open}{test}{close} {exit}"))
    };
    tests.cartesian_product(exits(editor, place)).map(guard).collect()
}

/// The ways to leave at a place: as the function does elsewhere, or with constants in the same shape.
fn exits(editor: &Editor, Place { gap, function, words }: &Place) -> Vec<Choice> {
    let Editor { outline, names, .. } = editor;
    let tokens = &outline.tokens;
    if outline.is_in_loop(gap.block) {
        return vec![("continue".to_owned(), 0)];
    }
    let returns = (0..outline.statements.len()).filter(|&id| {
        outline.first_word(id) == "return"
            && outline.function(outline.statements[id].block) == Some(*function)
    });
    let values = returns
        .map(|id| outline.statements[id].head.start + 1..outline.statements[id].head.end)
        .filter(|value| !value.is_empty())
        .collect_vec();
    let Some(last) = values.last() else { return vec![("return".to_owned(), 0)] };
    let usable = values.iter().filter(|value| {
        words.covers(names, value) && !names.calls_function(value)
            || tokens.at(value.start) == "new" && words.covers(names, value)
    });
    let mut exits = usable.map(|value| (tokens.text(value).to_owned(), 1)).collect_vec();

    // The parameter that counts the moves is the one passed on with 1 added.
    let is_counter = |name: &str| {
        outline.blocks[*function]
            .span
            .clone()
            .any(|token| [name, "+", "1"] == [0, 1, 2].map(|at| tokens.at(token + at)))
    };
    let counters = outline.blocks[*function]
        .parameters
        .clone()
        .filter(|&token| names.declares(token))
        .map(|token| tokens.at(token))
        .filter(|name| is_counter(name));
    // A player who is stuck has no move left, and one who steps off a shared tile has one.
    let counts = counters.flat_map(|name| [(name.to_owned(), 0), (format!("{name} + 1"), 5)]);
    let counts = counts.chain([("0".to_owned(), 0), ("1".to_owned(), 5)]).collect_vec();
    let [lost, won] = ["FALSE", "TRUE"].map(|word| outline.dialect.spell(word));
    let is_pair = |span: &Span| {
        tokens.split(span, &[","]).len() == 2
            && !matches!(tokens.at(span.start.wrapping_sub(2)), "min" | "max")
    };
    let pair = values.iter().rev().find_map(|value| {
        let inside = tokens.inside(tokens.partner(value.end - 1));
        let list = [value.clone(), inside].into_iter().find(is_pair)?;
        let items = tokens.split(&list, &[","]);
        // What stands before each item: brackets, and its key if it has one.
        let key = |item: &Span| match (
            tokens.at(item.start + 1),
            !outline.dialect.is_typed && tokens.before(list.start) == "{",
        ) {
            (":", true) | (_, true) => format!("{}: ", tokens.at(item.start)),
            _ => String::new(),
        };
        let open = &tokens.source[tokens.bytes(value).start..tokens.bytes(&list).start];
        let close = &tokens.source[tokens.bytes(&list).end..tokens.bytes(value).end];
        Some((format!("{open}{}", key(&items[0])), format!(", {}", key(&items[1])), close))
    });
    let has_truths = tokens.source.contains(&lost) || tokens.source.contains(&won);
    for (count, more) in counts {
        match &pair {
            Some((open, middle, close)) => {
                let outcomes = if has_truths { [&*lost, &won] } else { ["0", "1"] };
                for (outcome, cost) in outcomes.into_iter().zip(if more == 0 { [1, 6] } else { [12, 4] }) {
                    exits.push((format!("{open}{outcome}{middle}{count}{close}"), cost));
                    exits.push((format!("{open}{count}{middle}{outcome}{close}"), cost + 7));
                }
            }
            None if names.kind_of(last) == Kind::Flag => exits.push((lost.clone(), 1)),
            None => exits.push((count, 1 + more)),
        }
    }
    exits
        .into_iter()
        .unique_by(|(value, _)| value.replace(' ', ""))
        .map(|(value, cost)| (format!("return {value}"), cost))
        .collect()
}

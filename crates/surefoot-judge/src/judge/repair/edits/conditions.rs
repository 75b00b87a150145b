//! Edits of a condition as a whole: a part too many, a part too few, or the parts wrongly put together.

use itertools::Itertools;
use surefoot::PuzzleKind;

use super::editor::{Editor, replace};
use super::vocabulary::{Choice, Vocabulary};
use crate::judge::repair::edit::Edit;
use crate::judge::repair::outline::{Outline, Role, Span};
use crate::languages::dialect::Phrase;

const TESTS: &[Phrase] = &[
    (0, "$e EQ 0"),
    (2, "$e EQ 1"),
    (8, "$e NE 0"),
    (0, "$k"),
    (0, "NOT $k"),
    (2, "$f"),
    (2, "NOT $f"),
    (12, "$n EQ 0"),
];

const BOARD_TESTS: &[Phrase] = &[
    (2, "$h"),
    (2, "NOT $h"),
    (4, "$0 < 0 OR $1 < 0"),
    (4, "$0 >= 0 AND $1 >= 0"),
    (2, "$0 < 0 OR $1 < 0 OR $0 >= $s OR $1 >= $z"),
    (7, "$0 < 0 OR $1 < 0 OR $0 >= $s OR $1 >= $z OR $B[$0][$1] EQ 0"),
    (5, "$i < 0"),
    (5, "$i >= 0"),
    (7, "$i >= $s"),
    (7, "$i < $s"),
    (6, "$n % 2 EQ 0"),
    (6, "$n % 2 EQ 1"),
    (11, "$p > $q"),
];

const TREE_TESTS: &[Phrase] = &[
    (1, "$p >= $q"),
    (2, "$p > $q"),
    (8, "$p EQ $q"),
    (7, "$p + 1 >= $q"),
    (7, "$p > $q + 1"),
    (5, "$i NE $j"),
    (7, "$i EQ $j"),
    (6, "$e NE -1"),
    (8, "$e EQ -1"),
    (8, "$i NE -1"),
    (9, "$i EQ -1"),
    (11, "$i EQ 0"),
    (11, "$i NE 0"),
    (7, "($n & (1 << $i)) EQ 0"),
    (7, "($n & (1 << $i)) NE 0"),
    (11, "($n & (1 << $e)) EQ 0"),
    (11, "($n & (1 << $e)) NE 0"),
];

const COMPARISONS: [&str; 9] = ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in"];

/// The conditions that may have been forgotten at a place.
pub(super) fn tests(outline: &Outline, words: &Vocabulary) -> Vec<Choice> {
    let dialect = outline.dialect;
    let is_on_board = outline.puzzle == Some(PuzzleKind::Platforms);
    let phrases = TESTS.iter().chain(if is_on_board { BOARD_TESTS } else { TREE_TESTS }).chain(dialect.tests);
    let has_masks = outline.tokens.source.contains("<<") || outline.tokens.source.contains(">>");
    let mut tests = Vec::new();
    for (cost, phrase) in phrases.filter(|(_, phrase)| has_masks || !phrase.contains("<<")) {
        tests.extend(words.fill(&dialect.spell(phrase)).into_iter().map(|(text, more)| (text, cost + more)));
    }
    // That the players share a tile.
    for (one, other) in words.coordinates().tuple_combinations().filter(|_| is_on_board) {
        let [rows, columns] =
            [0, 1].map(|at| format!("{} {} {}", one.names[at], dialect.spell("EQ"), other.names[at]));
        tests.push((format!("{rows} {} {columns}", dialect.spell("AND")), 6 + one.cost + other.cost));
    }
    tests
}

pub(super) fn edits(editor: &Editor) -> Vec<Edit> {
    let (outline, tokens) = (editor.outline, &editor.outline.tokens);
    let [and, or] = ["AND", "OR"].map(|word| outline.dialect.spell(word));
    let mut edits = Vec::new();
    for (id, words) in editor.live.iter().filter(|(id, _)| !editor.prints(*id)) {
        let statement = &outline.statements[*id];
        let tests = tests(outline, words);
        for (condition, more) in conditions(editor, *id, [&and, &or]) {
            edits.extend(rearranged(editor, &condition, [&and, &or]));
            edits.extend(extended(editor, &condition, &tests, [&and, &or], more));
        }
        // A statement that should depend on something.
        let block = &outline.blocks[statement.block];
        let is_branch = block.role == Role::Else && block.statements.len() == 1;
        let is_plain = statement.role == Role::Simple
            && !editor.names.is_declaration(*id)
            && statement.bodies.is_empty();
        let may_nest = if outline.dialect.indents {
            tokens.starts_line(statement.span.start)
        } else {
            !block.is_bare || tokens.at(statement.span.end) != "else"
        };
        for (test, cost) in tests.iter().filter(|_| outline.function(statement.block).is_some()) {
            if outline.dialect.indents && tokens.text(&statement.head) == "else" {
                edits.push(replace(24 + cost, statement.head.clone(), format!("elif {test}")));
            } else if is_plain && may_nest && !outline.is_jump(*id) {
                let text = format!(
                    "{}{test}{} {}",
                    outline.dialect.spell("IF("),
                    outline.dialect.spell(")THEN"),
                    tokens.text(&statement.head)
                );
                edits.push(replace(cost + if is_branch { 25 } else { 31 }, statement.head.clone(), text));
            }
        }
    }
    edits
}

/// The conditions in a statement, and how much less likely each is to lack a part than its own.
fn conditions(editor: &Editor, id: usize, connectives: [&str; 2]) -> Vec<(Span, u32)> {
    let (outline, tokens) = (editor.outline, &editor.outline.tokens);
    let statement = &outline.statements[id];
    let brackets =
        outline.own_tokens(id).filter(|&open| tokens.partner(open) > open && outline.holder(open + 1) == id);
    let separators = [",", ";", "=", "return", "?", ":", "if", "elif", "while", "else", "for", "=>", "->"];
    let parts = brackets
        .map(|open| tokens.inside(open))
        .chain((statement.role == Role::Simple || outline.dialect.indents).then(|| statement.head.clone()))
        .flat_map(|list| tokens.split(&list, &separators));
    let is_condition = |part: &Span| {
        let is_tested = tokens.before(part.start) == "if" || tokens.at(part.end) == "?";
        tokens.before(part.start) != "for"
            && (is_tested || tokens.find(part, &connectives).or(tokens.find(part, &COMPARISONS)).is_some())
    };
    let own_cost = if statement.role == Role::Loop { 8 } else { 0 };
    let own = statement.condition.clone().map(|condition| (condition, own_cost));
    own.into_iter()
        .chain(parts.filter(is_condition).map(|part| (part, 2)))
        .unique_by(|(span, _)| span.clone())
        .collect()
}

fn rearranged(editor: &Editor, condition: &Span, connectives: [&str; 2]) -> Vec<Edit> {
    let (dialect, tokens) = (editor.outline.dialect, &editor.outline.tokens);
    let parts = tokens.split(condition, &connectives);
    let mut edits = vec![replace(
        21,
        condition.clone(),
        format!("{}({})", dialect.spell("NOT "), tokens.text(condition)),
    )];
    for (one, next) in parts.iter().tuple_windows() {
        let both = one.start..next.end;
        edits.extend([one, next].map(|kept| replace(21, both.clone(), tokens.text(kept))));
        if connectives.iter().all(|&word| tokens.find(condition, &[word]).is_some()) {
            edits.push(replace(14, both.clone(), format!("({})", tokens.text(&both))));
        }
    }
    // An element that is read before its indices are tested.
    for (part, next) in parts.iter().tuple_windows().filter(|(part, _)| tokens.text(part).contains('[')) {
        let text = format!(
            "{} {} {}",
            tokens.text(&(next.start..condition.end)),
            tokens.at(part.end),
            tokens.text(part)
        );
        edits.push(replace(14, part.start..condition.end, text));
    }
    edits
}

fn extended(
    editor: &Editor,
    condition: &Span,
    tests: &[Choice],
    [and, or]: [&str; 2],
    more: u32,
) -> Vec<Edit> {
    let tokens = &editor.outline.tokens;
    let written = tokens.text(condition);
    let mut edits = Vec::new();
    for (connective, other) in [(and, or), (or, and)] {
        let is_mixed =
            tokens.find(condition, &[connective]).is_none() && tokens.find(condition, &[other]).is_some();
        let fitting = tests.iter().filter(|(test, _)| {
            !written.contains(test) && (connective == or || !test.contains(&format!(" {or} ")))
        });
        for (test, cost) in fitting {
            let cost = 22 + more + cost + if is_mixed { 12 } else { 0 };
            // An index is tested before it is used.
            let text = match test.contains('[') && !test.contains(['<', '>']) {
                true => format!("{written} {connective} {test}"),
                false => format!("{test} {connective} {written}"),
            };
            edits.push(replace(cost, condition.clone(), text));
        }
    }
    edits
}

//! Simple statements that are missing.

use itertools::Itertools;

use super::editor::{Editor, Place};
use super::pattern::Rewrite;
use crate::judge::repair::edit::{Change, Edit};
use crate::judge::repair::outline::Role;
use crate::languages::dialect::{Phrase, Rule};

const INVERSES: &[Rule] = &[
    (0, "$a = TRUE", &["$a = FALSE"]),
    (0, "$a = FALSE", &["$a = TRUE"]),
    (0, "$a = 0", &["$a = 1"]),
    (0, "$a = 1", &["$a = 0"]),
    (0, "$a += $x", &["$a -= $x"]),
    (0, "$a -= $x", &["$a += $x"]),
    (0, "$a++", &["$a--"]),
    (0, "$a--", &["$a++"]),
    (0, "++$a", &["--$a"]),
    (0, "--$a", &["++$a"]),
    (0, "$a |= $x", &["$a ^= $x"]),
    (0, "$a ^= $x", &["$a ^= $x"]),
    (0, "$a &= ~$x", &["$a |= $x"]),
    (0, "$a = $a | $x", &["$a = $a ^ $x"]),
    (8, "$K = $y", &["$K = 0", "$K = 1"]),
];

const STATEMENTS: &[Phrase] = &[
    (21, "$f = TRUE"),
    (30, "$f = FALSE"),
    (23, "$t = MAX($t, $n)"),
    (28, "$t = MIN($t, $n)"),
    (31, "$t = MAX($t, $n + 1)"),
    (33, "$t = MIN($t, $n + 1)"),
    (22, "$k = TRUE"),
    (30, "$k = FALSE"),
    (26, "$e = 1"),
    (28, "$e = 0"),
    (27, "$n += 1"),
    (38, "$n -= 1"),
    (28, "$t = $s"),
    (32, "$t = 0"),
    (33, "$t = $n"),
    (30, "$n += $e"),
    (30, "$e = $i"),
    (36, "$e = $n"),
    (30, "$n |= 1 << $i"),
    (32, "$n &= ~(1 << $i)"),
    (32, "$e |= 1 << $i"),
];

pub(super) fn edits(editor: &Editor) -> Vec<Edit> {
    let dialect = editor.outline.dialect;
    let inverses = Rewrite::all(INVERSES, dialect.inverses, dialect);
    let restores = editor.live.iter().flat_map(|&(id, _)| undone(editor, id, &inverses));
    let others = editor.places.iter().flat_map(|place| [forgotten(editor, place), marks(editor, place)]);
    restores.chain(others.flatten()).collect()
}

/// A step of backtracking that isn't taken back, or is taken back without having been made.
fn undone(editor: &Editor, id: usize, inverses: &[Rewrite]) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let (tokens, statement) = (&outline.tokens, &outline.statements[id]);
    let is_step = statement.role == Role::Simple && !names.is_declaration(id);
    let Some(function) = outline.function(statement.block).filter(|_| is_step) else { return Vec::new() };
    // A loop that does nothing else is undone by the same loop.
    let block = &outline.blocks[statement.block];
    let is_in_plain_loop = block.role == Role::Loop && block.statements.len() == 1;
    let step = &outline.statements[block.owner.filter(|_| is_in_plain_loop).unwrap_or(id)];
    let (written, own) = (outline.dedented(&step.span), tokens.text(&statement.head));
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let body = unspaced(tokens.text(&outline.blocks[function].span));
    let is_plain_assignment = tokens.at(statement.head.start + 1) == "=";
    let is_fit = |place: &&Place| {
        let is_inside = is_in_plain_loop && place.gap.block == statement.block;
        place.function == function && place.words.covers(names, &step.span) && !is_inside
    };
    let mut edits = Vec::new();
    for inverse in inverses {
        let Some(found) = inverse.match_whole(outline, names, statement.head.start) else { continue };
        for Place { gap, words, .. } in editor.places.iter().filter(is_fit) {
            let is_later = outline.position(*gap) > step.span.start;
            let is_beside_call = editor.calls_beside(*gap)[usize::from(!is_later)];
            let is_before_exit = is_later && outline.sides(*gap)[1].is_some_and(|next| outline.is_jump(next));
            for (phrase, more) in inverse.replacements.iter().flat_map(|phrase| words.fill(phrase)) {
                let text = found.fill(&phrase);
                let is_elsewhere = body.contains(&unspaced(&text)) && unspaced(&text) != unspaced(own);
                let cost = match (gap.block == step.block, is_beside_call) {
                    _ if is_elsewhere && is_before_exit => 14,
                    (true, true) if !is_elsewhere => 8,
                    (false, true) if !is_elsewhere => 13,
                    (true, _) => 19,
                    _ => 24,
                };
                let more =
                    more + inverse.cost + 2 * u32::from(!is_later) + 10 * u32::from(is_plain_assignment);
                let change = Change::Insert(*gap, written.replace(own, &text));
                edits.push(Edit { cost: cost + more, changes: vec![change] });
            }
        }
    }
    edits
}

fn forgotten(editor: &Editor, Place { gap, function, words }: &Place) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let (tokens, block) = (&outline.tokens, &outline.blocks[gap.block]);
    let is_empty = block.statements.iter().all(|&id| outline.first_word(id) == "pass");
    let mut phrases = STATEMENTS.iter().chain(outline.dialect.statements).copied().collect_vec();
    if gap.block == *function && gap.index == block.statements.len() {
        phrases.extend([(12, "return $t"), (22, "return $n")].iter().filter(|_| !outline.dialect.is_typed));
    }
    let mut choices = Vec::new();
    for (cost, phrase) in phrases {
        let filled = words.fill(&outline.dialect.spell(phrase)).into_iter();
        choices.extend(filled.map(|(text, more)| (text, cost + more)));
    }
    // An argument that is never stored where the other functions look for it.
    let parameters = words.variables.iter().filter(|variable| {
        outline.blocks[*function].parameters.contains(&variable.token) && !variable.is_part
    });
    for (field, parameter) in
        names.variables.iter().filter(|_| gap.block == *function).cartesian_product(parameters.collect_vec())
    {
        let is_unset =
            (0..tokens.len()).all(|token| tokens.at(token) != field.name || tokens.at(token + 1) != "=");
        if is_unset
            && field.home.is_some_and(|home| outline.function(home).is_none())
            && names.reaches(field, gap.block, outline.position(*gap))
            && field.type_name == parameter.type_name
            && field.kind == parameter.kind
        {
            let owner = if field.name == parameter.name { "this." } else { "" };
            choices.push((format!("{owner}{} = {}", field.name, parameter.name), 14));
        }
    }
    choices.retain(|(text, _)| !editor.could_come_earlier(*gap, text));
    let is_guard = matches!(block.role, Role::If | Role::Else)
        && block.statements.first().is_some_and(|&id| outline.is_jump(id));
    // An empty block is a sign that something is missing.
    let more = if is_empty {
        0
    } else if is_guard {
        10
    } else {
        4
    };
    let has_masks = tokens.source.contains("<<");
    choices.retain(|(text, _)| !editor.writes_to_tree(text));
    choices.retain(|(text, _)| has_masks || !text.contains("<<"));
    choices.into_iter().map(|(text, cost)| editor.insertion(cost + more - 4, *gap, &text)).collect()
}

/// A mark that is neither made before a call nor taken back after it.
fn marks(editor: &Editor, Place { gap, words, .. }: &Place) -> Vec<Edit> {
    let outline = editor.outline;
    let Some(call) = outline.sides(*gap)[1].filter(|_| editor.calls_beside(*gap)[1]) else {
        return Vec::new();
    };
    let end = outline.with_branches(call).end;
    let Some(after) = outline.gaps(gap.block).find(|&after| outline.position(after) == end) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for (hole, made, undone) in [("$e", "0", "1"), ("$e", "1", "0"), ("$k", "TRUE", "FALSE")] {
        for (cell, cost) in words.fill(hole).into_iter().filter(|(cell, _)| !editor.writes_to_tree(cell)) {
            let change = |gap, value| {
                Change::Insert(gap, editor.ended(&format!("{cell} = {}", outline.dialect.spell(value))))
            };
            edits.push(Edit { cost: 26 + cost, changes: vec![change(*gap, made), change(after, undone)] });
        }
    }
    edits
}

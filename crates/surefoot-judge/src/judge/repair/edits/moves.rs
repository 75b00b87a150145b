//! Statements that are misplaced, or one too many.

use itertools::Itertools;

use super::editor::{Editor, Place, replace};
use crate::judge::repair::edit::{Change, Edit};
use crate::judge::repair::outline::{Role, Span};

/// The most statements that one is moved past.
const FARTHEST_MOVE: usize = 14;

pub(super) fn edits(editor: &Editor) -> Vec<Edit> {
    let movable =
        editor.live.iter().map(|&(id, _)| id).filter(|&id| !editor.prints(id) && !is_last_exit(editor, id));
    movable.flat_map(|id| moved(editor, id).into_iter().chain(removed(editor, id))).collect()
}

fn moved(editor: &Editor, id: usize) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let statement = &outline.statements[id];
    let is_simple = statement.role == Role::Simple && statement.bodies.is_empty();
    if !is_simple && !matches!(statement.role, Role::If | Role::Loop) {
        return Vec::new();
    }
    let (block, one) = (&outline.blocks[statement.block], outline.with_branches(id));
    let is_declaration = is_simple && names.is_declaration(id);
    let depth = |block: usize| outline.enclosing(block).count();
    let mut edits = Vec::new();
    // Besides one statement, the rest of its block may be wrongly nested.
    for span in [one.clone(), one.start..block.span.end].into_iter().dedup() {
        let may_go = span != block.span || !outline.dialect.indents && !block.is_bare;
        for Place { gap, .. } in editor.places.iter().filter(|place| fits(editor, id, &span, place)) {
            let position = outline.position(*gap);
            let between = position.min(span.end)..position.max(span.start);
            let passed =
                outline.statements.iter().filter(|other| between.contains(&other.span.start)).count();
            if passed == 0 && gap.block == statement.block
                || passed > if span == one { FARTHEST_MOVE } else { 0 }
            {
                continue;
            }
            let cost =
                11 + passed.min(8) as u32 + 2 * depth(gap.block).abs_diff(depth(statement.block)) as u32;
            let more = 6 * u32::from(is_declaration && passed > 0)
                + 4 * u32::from(span != one || statement.role == Role::Loop);
            let insertion = Change::Insert(*gap, outline.dedented(&span));
            if may_go {
                edits.push(Edit {
                    cost: cost + more,
                    changes: vec![Change::Remove(span.clone()), insertion.clone()],
                });
            }
            // It may be needed in both places.
            let may_repeat = statement.role != Role::Loop && !(is_declaration && outline.dialect.is_typed);
            if span == one && gap.block != statement.block && may_repeat {
                edits.push(Edit { cost: cost + 14, changes: vec![insertion] });
            }
        }
    }
    edits
}

/// Whether the statements `span`, of which `id` is the first, would compile at `place` and do something there.
fn fits(editor: &Editor, id: usize, span: &Span, Place { gap, function, words }: &Place) -> bool {
    let Editor { outline, names, .. } = editor;
    let (tokens, statement, block) = (&outline.tokens, &outline.statements[id], &outline.blocks[gap.block]);
    let position = outline.position(*gap);
    let has = |word: &str| span.clone().any(|token| tokens.at(token) == word);
    let is_within = block.owner.is_some_and(|owner| span.contains(&outline.statements[owner].span.start));
    if is_within || Some(*function) != outline.function(statement.block) || !words.covers(names, span) {
        return false;
    }
    let is_last = gap.index == block.statements.len();
    let only_jumps =
        |&body: &usize| matches!(outline.blocks[body].statements[..], [only] if outline.is_jump(only));
    let is_guard = statement.role == Role::If && statement.bodies.first().is_some_and(only_jumps);
    let loses_use = |token: usize| {
        let is_its = names.variable(token).is_some_and(|used| span.contains(&used.token));
        is_its && !(position..block.span.end).contains(&token)
    };
    let comes_later = |&(name, body): &(&str, usize)| {
        let definition = outline.blocks[body].owner.map(|owner| &outline.statements[owner]);
        definition.is_some_and(|it| it.role == Role::Simple && it.span.start >= position) && has(name)
    };
    let faults = [
        statement.role != Role::Simple && editor.is_cramped(*gap),
        outline.is_jump(id) && !is_last,
        // That would only be a confusing way to remove it.
        is_guard && is_last && matches!(block.role, Role::Loop | Role::Function),
        statement.role != Role::Loop && (has("break") || has("continue")) && !outline.is_in_loop(gap.block),
        outline.dialect.is_typed && *span != outline.with_branches(id) && has("return"),
        !outline.dialect.indents && (span.end..outline.blocks[*function].span.end).any(loses_use),
        names.functions.iter().any(comes_later),
    ];
    !faults.contains(&true)
}

/// Whether a compiler would miss this `return`, or the branch that holds it.
fn is_last_exit(editor: &Editor, id: usize) -> bool {
    let (outline, tokens) = (editor.outline, &editor.outline.tokens);
    let Some(function) = outline.function(outline.statements[id].block) else { return false };
    let last = outline.blocks[function].statements.last().copied().unwrap_or(id);
    let gives_value =
        outline.with_branches(id).any(|at| tokens.at(at) == "return" && tokens.at(at + 1) != ";");
    let is_in_loop = outline.is_in_loop(outline.statements[id].block);
    outline.dialect.is_typed && gives_value && (last == id || !outline.is_jump(last) && !is_in_loop)
}

fn removed(editor: &Editor, id: usize) -> Option<Edit> {
    let (outline, statement) = (editor.outline, &editor.outline.statements[id]);
    let span = outline.with_branches(id);
    let cost = match statement.role {
        Role::Simple if editor.names.is_declaration(id) => return None,
        Role::Simple if outline.is_jump(id) => 17,
        Role::Simple => 20,
        Role::If | Role::Else if span == statement.span => 25,
        _ => return None,
    };
    let block = &outline.blocks[statement.block];
    let is_needed = span == block.span && (outline.dialect.indents || block.is_bare);
    Some(match block.owner.filter(|_| is_needed) {
        // The whole `if` goes instead.
        Some(owner)
            if block.role != Role::Loop && outline.with_branches(owner) == outline.statements[owner].span =>
        {
            return None;
        }
        Some(_) => replace(cost + 4, span, if outline.dialect.indents { "pass" } else { "{}" }),
        None => Edit { cost, changes: vec![Change::Remove(span)] },
    })
}

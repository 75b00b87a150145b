//! Statements that are missing, misplaced or one too many.

use itertools::Itertools;
use surefoot::PuzzleKind;

use super::pattern::Rewrite;
use super::vocabulary::{Choice, Vocabulary};
use super::{Editor, conditions, replace};
use crate::judge::repair::edit::{Change, Edit};
use crate::judge::repair::names::{Kind, Variable};
use crate::judge::repair::outline::{Gap, Role, Span, Statement, is_in_word};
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

/// The most statements that one is moved past.
const FARTHEST_MOVE: usize = 14;

/// A gap in a function, and what can be used there.
struct Place<'a> {
    gap: Gap,
    function: usize,
    words: Vocabulary<'a>,
}

pub(super) fn edits(editor: &Editor) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let is_live = |id: usize| editor.live.binary_search_by_key(&id, |(id, _)| *id).is_ok();
    let blocks = (0..outline.blocks.len()).filter(|&block| {
        let is_open =
            outline.blocks[block].role != Role::Type && outline.blocks[block].owner.is_some_and(is_live);
        is_open && outline.blocks[block].statements.iter().all(|&id| is_live(id))
    });
    let place = |gap: Gap| {
        Some(Place {
            gap,
            function: outline.function(gap.block)?,
            words: Vocabulary::at_gap(outline, names, gap),
        })
    };
    let places = blocks.flat_map(|block| outline.gaps(block)).filter_map(place).collect_vec();
    let inverses = Rewrite::all(INVERSES, outline.dialect.inverses, outline.dialect);
    let mut edits = Vec::new();
    for &(id, _) in editor.live.iter().filter(|&&(id, _)| !editor.prints(id)) {
        edits.extend(undone(editor, id, &inverses, &places));
        edits.extend(moved(editor, id, &places));
        edits.extend(removed(editor, id));
    }
    for place in &places {
        edits.extend(forgotten(editor, place));
        edits.extend(guards(editor, place));
        edits.extend(marks(editor, place));
    }
    edits
}

impl Editor<'_> {
    /// Ends a new statement as the source ends its own.
    fn ended(&self, text: &str) -> String {
        let is_ended = |statement: &&Statement| statement.head.end < statement.span.end;
        let simple = self.outline.statements.iter().filter(|statement| statement.role == Role::Simple);
        let has_semicolons =
            !self.outline.dialect.indents && 2 * simple.clone().filter(is_ended).count() >= simple.count();
        format!("{text}{}", if has_semicolons { ";" } else { "" })
    }

    fn insertion(&self, cost: u32, gap: Gap, text: &str) -> Edit {
        Edit { cost, changes: vec![Change::Insert(gap, self.ended(text))] }
    }

    /// Whether the statements before and after a gap call one of the source's functions.
    fn calls_beside(&self, gap: Gap) -> [bool; 2] {
        let outline = self.outline;
        let calls = |id: usize| {
            // The call may be in any branch.
            let mut earlier =
                outline.blocks[gap.block].statements.iter().rev().skip_while(|&&other| other > id);
            let first = earlier.find(|&&other| outline.statements[other].role != Role::Else).unwrap_or(&id);
            outline.statements[id].role != Role::Function
                && self.names.calls_function(&outline.with_branches(*first))
        };
        outline.sides(gap).map(|side| side.is_some_and(calls))
    }

    /// Whether `text` would do the same one statement earlier, where it is tried anyway.
    fn could_come_earlier(&self, gap: Gap, text: &str) -> bool {
        let Some(before) = self.outline.sides(gap)[0].map(|id| &self.outline.statements[id]) else {
            return false;
        };
        let is_shared = |token: usize| {
            self.names.variable(token).is_some()
                && text
                    .split(|c| !is_in_word(c))
                    .contains(&self.outline.tokens.at(token).rsplit('.').next().unwrap_or_default())
        };
        before.role == Role::Simple
            && !self.names.calls_function(&before.span)
            && !before.span.clone().any(is_shared)
    }

    /// Whether `text` starts with the input of Sheep and Wolves, which no solution needs to change.
    fn writes_to_tree(&self, text: &str) -> bool {
        let name = text.split(|c| !is_in_word(c)).next();
        let is_input = |variable: &Variable| Some(variable.name) == name && self.names.is_input(variable);
        self.outline.puzzle == Some(PuzzleKind::Sheep) && self.names.variables.iter().any(is_input)
    }

    /// Whether the gap is in an indented block that stands on its header's line, where only simple statements may.
    fn is_cramped(&self, gap: Gap) -> bool {
        self.outline.dialect.indents
            && !self.outline.tokens.starts_line(self.outline.blocks[gap.block].span.start)
    }
}

/// A step of backtracking that isn't taken back, or is taken back without having been made.
fn undone(editor: &Editor, id: usize, inverses: &[Rewrite], places: &[Place]) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let (tokens, statement) = (&outline.tokens, &outline.statements[id]);
    let Some(function) = outline
        .function(statement.block)
        .filter(|_| statement.role == Role::Simple && !names.is_declaration(id))
    else {
        return Vec::new();
    };
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let body = unspaced(tokens.text(&outline.blocks[function].span));
    let is_plain_assignment = tokens.at(statement.head.start + 1) == "=";
    let mut edits = Vec::new();
    for inverse in inverses {
        let Some(found) = inverse.match_whole(outline, names, statement.head.start) else { continue };
        for place in places
            .iter()
            .filter(|place| place.function == function && place.words.covers(names, &statement.head))
        {
            let is_later = outline.position(place.gap) > statement.span.start;
            let is_beside_call = editor.calls_beside(place.gap)[usize::from(!is_later)];
            let is_before_exit =
                is_later && outline.sides(place.gap)[1].is_some_and(|next| outline.is_jump(next));
            for (phrase, more) in inverse.replacements.iter().flat_map(|phrase| place.words.fill(phrase)) {
                let text = found.fill(&phrase);
                let is_elsewhere = body.contains(&unspaced(&text))
                    && unspaced(&text) != unspaced(tokens.text(&statement.head));
                let cost = match (place.gap.block == statement.block, is_beside_call) {
                    _ if is_elsewhere && is_before_exit => 14,
                    (true, true) if !is_elsewhere => 8,
                    (false, true) if !is_elsewhere => 13,
                    (true, _) => 19,
                    _ => 24,
                };
                let more = more
                    + inverse.cost
                    + if is_later { 0 } else { 2 }
                    + if is_plain_assignment { 10 } else { 0 };
                edits.push(editor.insertion(cost + more, place.gap, &text));
            }
        }
    }
    edits
}

fn moved(editor: &Editor, id: usize, places: &[Place]) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let (tokens, statement) = (&outline.tokens, &outline.statements[id]);
    if !matches!(statement.role, Role::Simple | Role::If | Role::Loop)
        || is_last_exit(editor, id)
        || statement.role == Role::Simple && !statement.bodies.is_empty()
    {
        return Vec::new();
    }
    let (block, one) = (&outline.blocks[statement.block], outline.with_branches(id));
    let is_declaration = statement.role == Role::Simple && names.is_declaration(id);
    let depth = |block: usize| outline.enclosing(block).count();
    // What it declares must stay in reach of its uses.
    let declares = |&token: &usize| {
        names.variable(token).is_some_and(|used| outline.holder(used.token) == id && !used.is_given)
    };
    let uses = (one.end..tokens.len())
        .filter(|_| is_declaration && !outline.dialect.indents)
        .filter(declares)
        .collect_vec();
    let mut edits = Vec::new();
    // Besides one statement, the rest of its block may be wrongly nested.
    for span in [one.clone(), one.start..block.span.end].into_iter().dedup() {
        let indent = tokens.indent(span.start);
        let text =
            tokens.text(&span).lines().map(|line| line.strip_prefix(indent).unwrap_or(line)).join("\n");
        let may_go = span != block.span || !outline.dialect.indents && !block.is_bare;
        for Place { gap, function, words } in places {
            let position = outline.position(*gap);
            let is_within = outline.enclosing(gap.block).any(|inner| {
                outline.blocks[inner]
                    .owner
                    .is_some_and(|owner| span.contains(&outline.statements[owner].span.start))
            });
            let passed = position.min(span.end)..position.max(span.start);
            let passed = outline.statements.iter().filter(|other| passed.contains(&other.span.start)).count();
            let is_same_place = passed == 0 && gap.block == statement.block;
            let is_same_function = Some(*function) == outline.function(statement.block);
            let is_fit =
                words.covers(names, &span) && !(editor.is_cramped(*gap) && statement.role != Role::Simple);
            let is_fit = is_fit
                && uses.iter().all(|used| {
                    (position..outline.blocks[gap.block].span.end).contains(used) || span.contains(used)
                })
                && (span == one
                    || !outline.dialect.is_typed
                    || !span.clone().any(|token| tokens.at(token) == "return"));
            let breaks = statement.role != Role::Loop
                && span.clone().any(|at| matches!(tokens.at(at), "break" | "continue"));
            let is_fit = is_fit && (!breaks || outline.is_in_loop(gap.block));
            let is_defined_later = |&(name, body): &(&str, usize)| {
                let definition = outline.blocks[body].owner.map(|owner| &outline.statements[owner]);
                definition.is_some_and(|it| it.role == Role::Simple && it.span.start >= position)
                    && span.clone().any(|at| tokens.at(at) == name)
            };
            let is_fit = is_fit && !names.functions.iter().any(is_defined_later);
            let ends_block = !outline.is_jump(id) || gap.index == outline.blocks[gap.block].statements.len();
            if is_within
                || is_same_place
                || !is_same_function
                || !is_fit
                || !ends_block
                || passed > FARTHEST_MOVE
                || span != one && passed > 0
            {
                continue;
            }
            let cost =
                11 + passed.min(8) as u32 + 2 * depth(gap.block).abs_diff(depth(statement.block)) as u32;
            let more = if is_declaration && passed > 0 { 6 } else { 0 }
                + if span != one || statement.role == Role::Loop { 4 } else { 0 };
            let insertion = Change::Insert(*gap, text.clone());
            if may_go {
                edits.push(Edit {
                    cost: cost + more,
                    changes: vec![Change::Remove(span.clone()), insertion.clone()],
                });
            }
            // It may be needed in both places.
            if span == one
                && gap.block != statement.block
                && statement.role != Role::Loop
                && (!is_declaration || !outline.dialect.is_typed)
            {
                edits.push(Edit { cost: cost + 14, changes: vec![insertion] });
            }
        }
    }
    edits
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
        _ if is_last_exit(editor, id) => return None,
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

/// A condition on which the function or the loop's round should end.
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

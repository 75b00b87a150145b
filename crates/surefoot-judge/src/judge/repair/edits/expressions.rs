//! Edits within a statement: of an operator, a number, a name, or the order of two things.

use itertools::Itertools;

use super::editor::{Editor, replace};
use super::pattern::Rewrite;
use super::vocabulary::Vocabulary;
use crate::judge::repair::edit::{Change, Edit};
use crate::judge::repair::names::{Kind, Variable};
use crate::judge::repair::outline::{Class, Role, Span};
use crate::languages::dialect::Rule;

const REWRITES: &[Rule] = &[
    (10, "<", &["<="]),
    (10, "<=", &["<"]),
    (10, ">", &[">="]),
    (10, ">=", &[">"]),
    (15, "<", &[">"]),
    (15, ">", &["<"]),
    (17, "<=", &[">=", ">"]),
    (17, ">=", &["<=", "<"]),
    (18, "<", &[">="]),
    (18, ">", &["<="]),
    (14, "EQ", &["NE"]),
    (13, "NE", &["EQ"]),
    (18, "EQ", &[">=", "<="]),
    (22, "EQ", &[">", "<"]),
    (20, "NE", &[">", "<"]),
    (12, "AND", &["OR"]),
    (12, "OR", &["AND"]),
    (15, "+", &["-"]),
    (15, "-", &["+"]),
    (22, "*", &["+"]),
    (28, "+", &["*", "|"]),
    (18, "%", &["/"]),
    (20, "/", &["%"]),
    (15, "&", &["|"]),
    (18, "&", &["^"]),
    (15, "|", &["&", "^"]),
    (15, "^", &["|", "&"]),
    (15, "<<", &[">>"]),
    (15, ">>", &["<<"]),
    (15, "+=", &["-=", "="]),
    (15, "-=", &["+="]),
    (15, "|=", &["=", "&=", "^="]),
    (15, "&=", &["|=", "^="]),
    (15, "^=", &["|="]),
    (15, "++", &["--"]),
    (15, "--", &["++"]),
    (11, "TRUE", &["FALSE"]),
    (11, "FALSE", &["TRUE"]),
    (10, "min", &["max"]),
    (10, "max", &["min"]),
    (10, "break", &["continue"]),
    (18, "continue", &["break"]),
    (12, "^return", &["continue"]),
    (20, "^return $x", &["continue"]),
    (12, "NOT $a", &["$a"]),
    (18, "~$a", &["$a"]),
    (14, "$F", &["NOT $F"]),
    (20, "& ($x)", &["& ~($x)"]),
    (20, "&= ($x)", &["&= ~($x)"]),
    (9, "$a - 1", &["$a"]),
    (12, "$a + 1", &["$a"]),
    // The wolf that is about to join.
    (12, "> $K", &["> $K + 1"]),
    (12, "<= $K", &["<= $K + 1"]),
    (12, "$K <", &["$K + 1 <"]),
    (12, "$K >=", &["$K + 1 >="]),
    (18, "$K", &["$K + 1"]),
    (20, "< $N", &["< $N - 1"]),
    (20, ">= $N", &[">= $N - 1"]),
    (23, "$K", &["$K - 1"]),
    (24, "$N", &["$N + 1"]),
    (27, "$N", &["$N - 1"]),
    (31, "$K", &["0", "1", "1 - $K", "-$K"]),
    (30, "$K", &["$K + $e", "$K | (1 << $i)"]),
    (36, "$K", &["$K + $n", "$K - $n", "$K & ~(1 << $i)", "$K * 2"]),
    (16, "& $N", &["& (1 << $N)"]),
    (16, "| $N", &["| (1 << $N)"]),
    (16, "|= $N", &["|= 1 << $N"]),
    (32, "$I", &["(1 << $I)"]),
    (22, "$a + $b", &["$a", "$b"]),
    (22, "$a - $b", &["$a", "$b - $a"]),
    (22, "$a * $b", &["$a", "$b"]),
    (24, "$a | $b", &["$a", "$b"]),
    (16, "$a << $b", &["$b << $a"]),
    (14, "$a << $b + 1", &["($a << $b) + 1"]),
    (14, "$a << $b - 1", &["($a << $b) - 1"]),
    (14, "$a + 1 << $b", &["$a + (1 << $b)"]),
    (14, "$a - 1 << $b", &["$a - (1 << $b)"]),
    (11, "$a & $b EQ", &["($a & $b) EQ"]),
    (11, "$a & $b NE", &["($a & $b) NE"]),
    (11, "$a & 1 << $b EQ", &["($a & 1 << $b) EQ"]),
    (11, "$a & 1 << $b NE", &["($a & 1 << $b) NE"]),
    (11, "$a >> $b & 1 EQ", &["($a >> $b & 1) EQ"]),
    (14, "$a + $b %", &["($a + $b) %"]),
    (14, "EQ 1", &["NE 0"]),
    (12, ", $v++", &[", $v + 1"]),
    (12, ", ++$v", &[", $v + 1"]),
    (12, "($v++", &["($v + 1"]),
    (12, "(++$v", &["($v + 1"]),
    (10, "^$a EQ $x", &["$a = $x"]),
    (12, "($a = $b)", &["($a EQ $b)"]),
    (14, "^$K = $x", &["$K = MAX($K, $x)", "$K = MIN($K, $x)"]),
    (17, "^$K = $x", &["$K += $x", "$K |= $x"]),
    (15, "^$N += $x", &["$N = MAX($N, $x)", "$N = MIN($N, $x)"]),
    (20, "^$F = $x", &["$F = $F OR $x", "$F = $F AND $x"]),
    (22, "MAX($x, $y)", &["$y"]),
    (22, "MIN($x, $y)", &["$y"]),
    (26, "^return $N", &["return MAX($N, 1)"]),
];

pub(super) fn edits(editor: &Editor) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let rewrites = Rewrite::all(REWRITES, outline.dialect.rewrites, outline.dialect);
    let mut edits = Vec::new();
    for (id, words) in &editor.live {
        let own = outline.own_tokens(*id).take(if editor.prints(*id) { 1 } else { usize::MAX });
        for token in own {
            for rewrite in &rewrites {
                let Some(found) = rewrite.match_at(outline, names, token) else { continue };
                for (text, more) in rewrite.replacements.iter().flat_map(|phrase| words.fill(phrase)) {
                    if text != "continue" || outline.is_in_loop(outline.statements[*id].block) {
                        edits.push(replace(rewrite.cost + more, found.span.clone(), found.fill(&text)));
                    }
                }
            }
            edits.extend(numbers(editor, words, token));
            edits.extend(other_names(editor, words, token));
            edits.extend(in_brackets(editor, words, token));
        }
        if !editor.prints(*id) {
            edits.extend(whole_statement(editor, words, *id));
        }
    }
    edits
}

fn numbers(editor: &Editor, words: &Vocabulary, token: usize) -> Vec<Edit> {
    let (outline, tokens) = (editor.outline, &editor.outline.tokens);
    let is_value =
        tokens.before(token) == "=" || tokens.before(token) == "," || tokens.before(token) == "return";
    let huge = outline.dialect.spell("HUGE");
    let mut choices: Vec<(String, u32)> = match tokens.at(token).parse::<i32>().map(i64::from) {
        Ok(-1) => [(1, 13), (0, 14)].map(|(value, cost)| (value.to_string(), cost)).into(),
        Ok(0) => [(1, 13), (-1, 16)].map(|(value, cost)| (value.to_string(), cost)).into(),
        Ok(1) => [(0, 13), (-1, 16), (2, 22)].map(|(value, cost)| (value.to_string(), cost)).into(),
        Ok(value @ 2..=4) => {
            [(value + 1, 13), (value - 1, 15)].map(|(value, cost)| (value.to_string(), cost)).into()
        }
        // A size, or a stand-in for infinity.
        Ok(value) => {
            let enough = [17, 25, 100, 1 << 17].into_iter().filter(|&enough| enough > value).take(2);
            let larger = [value + 1].into_iter().chain(enough).map(|value| (value, 9));
            larger
                .chain([(value - 1, 18), (0, 18), (-value, 20)])
                .map(|(value, cost)| (value.to_string(), cost))
                .collect()
        }
        Err(_) if tokens.class(token) == Class::Number => vec![("0".to_owned(), 18)],
        // A constant such as `INF`.
        Err(_)
            if is_value
                && editor.names.variable(token).is_some()
                && !tokens.at(token).contains(char::is_lowercase) =>
        {
            return vec![replace(16, token..token + 1, "0")];
        }
        Err(_) => return Vec::new(),
    };
    // An array that was big enough to compile can only be too small.
    if tokens.before(token) == "["
        && outline.dialect.is_typed
        && editor.names.is_declaration(outline.holder(token))
        && let Ok(size @ 2..) = tokens.at(token).parse::<i64>()
    {
        choices.retain(|(text, _)| text.parse::<i64>().is_ok_and(|other| other > size));
        return choices.into_iter().map(|(text, cost)| replace(cost, token..token + 1, text)).collect();
    }
    if is_value && matches!(tokens.at(token), "0" | "-1") {
        choices.push((huge, 13));
    }
    let is_limit = tokens.before(token).starts_with(['<', '>']) && !matches!(tokens.at(token), "0" | "1");
    choices.extend(
        words.fill("$s").into_iter().map(|(text, cost)| (text, cost + if is_limit { 14 } else { 30 })),
    );
    choices.extend(
        words.fill("$n").into_iter().map(|(text, cost)| (text, cost + if is_value { 21 } else { 31 })),
    );
    choices.into_iter().map(|(text, cost)| replace(cost, token..token + 1, text)).collect()
}

fn other_names(editor: &Editor, words: &Vocabulary, token: usize) -> Vec<Edit> {
    let (names, tokens) = (editor.names, &editor.outline.tokens);
    if names.is_function(tokens.at(token))
        && tokens.at(token + 1) == "("
        && editor.outline.statements[editor.outline.holder(token)].role != Role::Function
    {
        let arity = tokens.split(&tokens.inside(token + 1), &[","]).len();
        let fits = |body: usize| {
            tokens
                .split(&editor.outline.blocks[body].parameters, &[","])
                .iter()
                .filter(|part| tokens.at(part.start) != "self")
                .count()
                == arity
        };
        let others = names.functions.iter().filter(|&&(name, body)| name != "solution" && fits(body));
        return others.map(|(name, _)| replace(15, token..token + 1, *name)).collect();
    }
    let Some(whole) = names.variable(token).filter(|_| !names.declares(token)) else { return Vec::new() };
    let mut edits = Vec::new();
    let is_fixed = |other: &Variable| {
        let declaration = &editor.outline.statements[editor.outline.holder(other.token)];
        !other.is_part
            && declaration.role != Role::Function
            && tokens.find(&declaration.head, &["const", "final"]).is_some()
    };
    for (span, used) in
        names.usage(token).into_iter().chain([(token..token + 1, whole)]).unique_by(|(span, _)| span.end)
    {
        let is_indexed = tokens.operand_ends(token).len() > 1 && span.len() == 1;
        let is_fit = |other: &&&Variable| {
            !is_indexed
                || other.type_name == used.type_name
                    && other.kind == used.kind
                    && (tokens.at(token + 1) != "." || !names.is_input(other) || names.is_input(used))
        };
        for other in words.variables.iter().filter(is_fit) {
            let Some(cost) = mistaken_for(editor, words, used, other) else { continue };
            if names.is_target(&span) && is_fixed(other) {
                continue;
            }
            edits.push(replace(cost + words.strangeness(other.name) / 2, span.clone(), other.name));
        }
    }
    // An index in place of the element, or the other way round.
    let operand = token..tokens.operand_ends(token).last().copied().unwrap_or(token + 1);
    if names.kind_of(&operand) == Kind::Number && !names.is_target(&operand) {
        let phrase = if operand.len() == 1 { "$e" } else { "$i" };
        let related = words.fill(phrase).into_iter().filter(|(text, _)| match operand.len() {
            1 => !text.contains("][") && text.split(['[', ']', '(', ')']).nth(1) == Some(whole.name),
            _ => operand.clone().skip(1).any(|token| tokens.at(token) == text),
        });
        edits.extend(related.map(|(text, cost)| replace(23 + cost, operand.clone(), text)));
    }
    edits
}

/// What it costs to suppose that `used` was written where `meant` should be.
fn mistaken_for(editor: &Editor, words: &Vocabulary, used: &Variable, meant: &Variable) -> Option<u32> {
    let is_typed = |variable: &Variable| !matches!(&*variable.type_name, "" | "auto" | "var");
    let kinds_cost = match (used.kind, meant.kind) {
        (Kind::Number, Kind::Number) if used.sense != meant.sense => 7,
        (Kind::Number, Kind::Number) | (Kind::Flag, Kind::Flag) => 0,
        (one, other) if one == other => {
            (!is_typed(used) || !is_typed(meant) || used.type_name == meant.type_name).then_some(0)?
        }
        _ if editor.outline.dialect.is_typed => return None,
        _ => 14,
    };
    let [one, other] = [used.name, meant.name].map(str::to_lowercase);
    let differences = one.chars().zip(other.chars()).filter(|(one, other)| one != other).count();
    let is_alike = one.len() == other.len() && one.len() > 1 && differences == 1
        || one.ends_with(&other)
        || other.ends_with(&one);
    let are_paired =
        words.pairs.iter().any(|pair| pair.names.contains(&used.name) && pair.names.contains(&meant.name));
    let are_close = editor.outline.holder(used.token) == editor.outline.holder(meant.token);
    Some(
        kinds_cost
            + if is_alike || are_paired {
                16
            } else if are_close || used.kind != Kind::Number {
                20
            } else {
                24
            },
    )
}

/// Edits of the arguments, items or subscripts that start at `open`.
fn in_brackets(editor: &Editor, words: &Vocabulary, open: usize) -> Vec<Edit> {
    let (outline, tokens) = (editor.outline, &editor.outline.tokens);
    if tokens.partner(open) <= open || outline.holder(open + 1) != outline.holder(open) {
        return Vec::new();
    }
    let mut items = tokens.split(&tokens.inside(open), &[","]);
    let mut edits = Vec::new();
    if let Some(missing) = missing_direction(editor, &items) {
        edits.push(replace(9, items[2].clone(), format!("{}, {missing}", tokens.text(&items[2]))));
    }
    if tokens.at(open) == "[" && tokens.at(tokens.past(open)) == "[" && !tokens.starts_line(tokens.past(open))
    {
        items.push(tokens.inside(tokens.past(open)));
    }
    edits.extend(reordered(editor, words, &items));
    edits
}

/// The fourth of a list of three steps such as `(0, 1)`, written as they are.
fn missing_direction(editor: &Editor, items: &[Span]) -> Option<String> {
    let tokens = &editor.outline.tokens;
    let step = |item: &Span| Some([1, 3].map(|at| tokens.at(item.start + at))).filter(|_| item.len() == 5);
    let steps = items.iter().map(step).collect::<Option<Vec<_>>>().filter(|steps| steps.len() == 3)?;
    let all = [["0", "1"], ["1", "0"], ["0", "-1"], ["-1", "0"]];
    let [row, column] = all.into_iter().filter(|step| !steps.contains(step)).exactly_one().ok()?;
    Some(format!("{}{row}, {column}{}", tokens.at(items[0].start), tokens.before(items[0].end)))
}

/// Swaps two items or two pairs of them, or puts another pair of coordinates for one.
fn reordered(editor: &Editor, words: &Vocabulary, items: &[Span]) -> Vec<Edit> {
    let (names, tokens) = (editor.names, &editor.outline.tokens);
    let is_declared = |item: &Span| item.clone().any(|token| names.declares(token));
    let sort = |item: &Span| match (names.kind_of(item), tokens.at(item.start)) {
        (Kind::Other, "true" | "false" | "!") => (Kind::Flag, ""),
        (Kind::Other, first @ ("{" | "new")) => (Kind::Other, first),
        (kind @ (Kind::List | Kind::Other), _) => match names.variable(item.start) {
            Some(variable) if kind == Kind::List || item.len() == 1 => (kind, &*variable.type_name),
            Some(variable) if variable.kind == Kind::Flag && item.len() < 4 => (Kind::Flag, ""),
            _ => (Kind::Number, ""),
        },
        (kind, _) => (kind, ""),
    };
    let are_alike = |one: &Span, other: &Span| {
        !editor.outline.dialect.is_typed || sort(one) == sort(other) && !is_declared(one)
    };
    let is_symmetric =
        items.first().is_some_and(|first| matches!(tokens.at(first.start.wrapping_sub(2)), "min" | "max"));
    let rewritten = |cost, old: &[Span], new: &[&str]| {
        let between = old
            .iter()
            .tuple_windows()
            .map(|(one, next)| &tokens.source[tokens.bytes(one).end..tokens.bytes(next).start]);
        replace(
            cost,
            old[0].start..old[old.len() - 1].end,
            new.iter().copied().interleave(between).collect::<String>(),
        )
    };
    let mut edits = Vec::new();
    for pair in items.windows(2).filter(|pair| are_alike(&pair[0], &pair[1]) && !is_symmetric) {
        let cost = if is_declared(&pair[0]) { 21 } else { 15 };
        edits.push(rewritten(cost, pair, &[tokens.text(&pair[1]), tokens.text(&pair[0])]));
        if pair.iter().all(|item| names.kind_of(item) == Kind::Number && !is_declared(item)) {
            edits.extend(
                words
                    .pairs
                    .iter()
                    .filter(|other| {
                        names.usage(pair[0].start).is_some_and(|(_, used)| used.sense == other.sense)
                    })
                    .map(|other| rewritten(16 + other.cost, pair, &other.names)),
            );
        }
    }
    for four in items.windows(4).filter(|four| are_alike(&four[0], &four[2]) && are_alike(&four[1], &four[3]))
    {
        let cost = if is_declared(&four[0]) { 28 } else { 14 };
        edits.push(rewritten(cost, four, &[2, 3, 0, 1].map(|index| tokens.text(&four[index]))));
    }
    edits
}

fn whole_statement(editor: &Editor, words: &Vocabulary, id: usize) -> Vec<Edit> {
    let Editor { outline, names, .. } = editor;
    let (tokens, statement) = (&outline.tokens, &outline.statements[id]);
    let (head, mut edits) = (&statement.head, Vec::new());

    // Lists with no brackets, such as the targets of a loop.
    let start = head.start + usize::from(tokens.class(head.start) == Class::Keyword);
    for side in tokens.split(&(start..head.end), &["=", "in"]).iter().filter(|_| outline.dialect.indents) {
        edits.extend(reordered(editor, words, &tokens.split(side, &[","])));
    }

    let usages = outline
        .own_tokens(id)
        .filter(|&token| !names.declares(token))
        .filter_map(|token| names.usage(token))
        .collect_vec();
    for (one, other) in
        usages.iter().map(|(_, variable)| *variable).unique_by(|variable| variable.name).tuple_combinations()
    {
        let Some(cost) = mistaken_for(editor, words, one, other) else { continue };
        let exchanged = usages.iter().filter_map(|(span, used)| {
            let [_, new] = [[one, other], [other, one]].into_iter().find(|[old, _]| old.name == used.name)?;
            Some(Change::Replace(span.clone(), new.name.to_owned()))
        });
        edits.push(Edit { cost: cost + 2, changes: exchanged.collect() });
    }

    if statement.role == Role::Simple {
        let declared = outline.own_tokens(id).filter(|&token| names.declares(token)).collect_vec();
        let hides = |&token: &usize| {
            names.variable(token).is_some_and(|variable| variable.shadows && !variable.is_given)
        };
        if let Some(&name) = declared.first().filter(|name| hides(name) && **name > head.start) {
            edits.push(replace(11, head.start..name + 1, tokens.at(name)));
        }
        // A variable that all calls share, where each needs its own.
        if let Some(shared) = names
            .variable(head.start)
            .filter(|_| outline.dialect.is_typed && tokens.at(head.start + 1) == "=")
        {
            let is_outer = shared.home.is_some_and(|home| outline.function(home).is_none());
            edits.extend(is_outer.then(|| {
                replace(30, head.start..head.start + 1, format!("{} {}", shared.type_name, shared.name))
            }));
        }
        // A call whose result is dropped.
        if names.is_function(tokens.at(head.start)) && !outline.dialect.is_typed {
            let phrases =
                ["return $x", "$t = $x", "$t = MAX($t, $x)"].map(|phrase| outline.dialect.spell(phrase));
            let uses = phrases.iter().flat_map(|phrase| words.fill(phrase));
            edits.extend(
                uses.map(|(text, cost)| {
                    replace(20 + cost, head.clone(), text.replace("$x", tokens.text(head)))
                }),
            );
        }
    }
    match (statement.role, outline.dialect.indents, outline.sides(outline.gap_before(id))[0]) {
        (Role::Else, false, _) if statement.condition.is_some() => {
            edits.push(replace(20, head.start..head.start + 2, "if"))
        }
        (Role::If, false, Some(before))
            if outline.statements[before].condition.is_some()
                && outline.statements[before].role != Role::Loop =>
        {
            edits.push(replace(20, head.start..head.start + 1, "else if"));
        }
        _ => {}
    }
    edits
}

//! What a line of code does to its variables, as far as the nodes beside a name show.

use super::context::Context;
use super::error::{Cause, Fault};
use super::node::{FEW, Kind::*, Node, Nodes, find, first_list, has, spelling};
use super::syntax::{self, Assignments, statement};
use super::variables::{Changes, Scope, Variable};
use super::words::Word;

/// What code does with a name.
enum Usage {
    Read,
    /// Calls it, and it isn't defined yet.
    UnknownCall,
    /// May change it. That only matters if `solution` is given it afterwards.
    Doubt,
    /// Changes it, or one of its elements.
    Write,
    ElementWrite,
}

/// Notes what the node at `index` does, which may be to make `assignments`.
pub(super) fn follow(
    scope: &mut Scope,
    line: Nodes,
    index: usize,
    assignments: &Assignments,
    context: Context,
) -> Changes {
    let node = &line[index];
    match node.kind {
        Sign('=') | Literal if !context.in_brackets => {
            // C++'s `int& cell = info[1]`.
            if let ([.., sign, _], [name, ..]) = (&line[..index], &line[index + 1..])
                && sign.is("&")
            {
                scope.change(name.text, name.at);
            }
            return assign(scope, assignments);
        }
        // A callback may or may not run.
        Sign('{')
            if line[..index].last().is_some_and(|head| head.text == "=>" || head.word == Word::Definer) =>
        {
            scope.enter(node.indent, Vec::new());
        }
        Name if node.word == Word::Keyword && !context.in_brackets => branch(scope, &line[index..]),
        Name => match usage(scope, line, index, context) {
            Usage::Read => {}
            Usage::UnknownCall => scope.unknown_call = Some(node.at),
            Usage::Doubt => drop(scope.change(node.text, node.at)),
            Usage::Write => return scope.change(node.text, node.at),
            Usage::ElementWrite => {
                let cases = scope.get(node.text).filter(|known| known.list.is_none());
                let cases = Vec::from_iter(cases.map(|known| (known.place.clone(), changed(node))));
                return [cases, scope.change(node.text, node.at)].concat();
            }
        },
        Call | Sign('(') if let Some(names) = syntax::signature(line, index) => {
            scope.enter(node.indent, names)
        }
        _ => {}
    }
    Vec::new()
}

fn usage(scope: &Scope, line: Nodes, index: usize, context: Context) -> Usage {
    let (name, after, last) = (&line[index], statement(&line[index + 1..]), line[..index].last());
    let (subscripts, rest) = after.split_at(after.iter().take_while(|next| next.kind == Subscript).count());
    let is_written = |last: &Node| line[0].text == "cin" || matches!(last.text, "del" | "as" | "++" | "--");
    let declares =
        |last: &Node| last.is_type() || last.word == Word::Definer || (last.is(">") && name.is_spaced);
    let is_statement = !context.in_brackets && last.is_none_or(|last| last.is(";\t"));
    // The `=` of `board[0][0], board[1][1] = 0, 0`.
    let sign = || rest.iter().find(|node| !node.is(",.") && !matches!(node.kind, Subscript | Name));
    match rest {
        _ if last.is_some_and(is_written) || has(rest.first(), "±") => Usage::Write,
        _ if last.is_some_and(declares) || name.word == Word::Solution => Usage::Read,
        [call, ..] if call.kind == Call => match scope.get(name.text) {
            Some(function) if function.list.is_none() => Usage::Doubt,
            None if call.word == Word::Other
                && !has(last, ".")
                && name.text.starts_with(char::is_lowercase) =>
            {
                // At the top level it is a built-in, unless it is called only for what it does.
                let has_effect = scope.depth > 0 || (is_statement && call.text == "()");
                if has_effect { Usage::UnknownCall } else { Usage::Read }
            }
            _ => Usage::Read,
        },
        [dot, method, call, ..] if dot.is(".") && (call.kind == Call || call.is("{=")) => match method.word {
            Word::Reader if may_pass_rows_on(rest) => Usage::Doubt,
            Word::Reader => Usage::Read,
            _ => Usage::Write,
        },
        // Ruby's `info.pop` and `info << 0`, `info?.fill(0)` and `info[1] ||= 1`.
        [sign, next, ..]
            if is_statement && sign.is(".?|&<") && !next.is_spaced && next.word != Word::Reader =>
        {
            Usage::Write
        }
        _ if !subscripts.is_empty() && (context.passed == Some(0) || has(sign(), "=")) => Usage::ElementWrite,
        _ if context.passed.is_none() || has(rest.first(), "=.") => Usage::Read,
        // C++'s `swap` takes cells by reference.
        _ if is_cell(scope, &line[index..]) => {
            if context.is_stored {
                Usage::Read
            } else {
                Usage::Doubt
            }
        }
        // A function that is given a whole case is likely a solver, which leaves the case what it was.
        _ if context.passed < Some(2) && scope.list(name.text).is_some() => Usage::Write,
        _ => Usage::Doubt,
    }
}

/// Whether the methods that `nodes` start with, of which the first only reads, may hand rows to code that
/// writes.
fn may_pass_rows_on(nodes: Nodes) -> bool {
    let chain = nodes.split(|node| node.is(",")).next().unwrap_or(nodes);
    // `([a, b]) => …` has only copies of a row's numbers, and a lone name may be any function.
    let skipped = if nodes[2].text.starts_with("(([") { 3 } else { 0 };
    let may_write = |node: &Node| node.is("=±") || (node.kind == Call && node.word != Word::Reader);
    let is_named = matches!(&nodes[2].children[..], [only] if only.kind == Name);
    is_named || find(chain.get(skipped..).unwrap_or_default(), may_write).is_some()
}

fn assign(scope: &mut Scope, assignments: &Assignments) -> Changes {
    // In `aloc, bloc = bloc, aloc` all the values come first.
    let values: Vec<Variable> = assignments.iter().map(|(_, nodes)| value(scope, statement(nodes))).collect();
    let mut changes = Vec::new();
    for (&(target, nodes), mut variable) in assignments.iter().zip(values) {
        if scope.list(target.text).is_some() && variable.list.is_none() {
            variable.doubt = Some(changed(target));
            // `board = the map` is only prose.
            if !variable.reaches.is_empty() || statement(nodes).iter().any(|node| node.kind == Call) {
                changes.extend(scope.change(target.text, target.at));
            }
        } else if let (Some(_), [name]) = (&variable.list, &variable.reaches[..]) {
            // Two names for one list reach each other.
            let mut other = scope.get(name).cloned().unwrap_or_default();
            other.reaches.truncate(FEW);
            other.reaches.push(target.text.to_owned());
            scope.set(name, other);
        }
        scope.set(target.text, variable);
    }
    changes
}

fn value(scope: &Scope, nodes: Nodes) -> Variable {
    let mut variable = Variable::reaching(shared(scope, nodes));
    match nodes {
        [Node { list: Some(list), .. }, rest @ ..] => {
            // Another assignment may follow, but no more of this one.
            let goes_on = !rest.is_empty() && !rest[0].is(",") && !has(rest, "=");
            let (doubt, place) = (goes_on.then(|| not_written_out(nodes)), list.at..list.at + 1);
            variable = Variable { list: Some(list.clone()), doubt, place, ..Variable::default() };
        }
        [name] if let Some(other) = scope.get(name.text) => {
            variable = Variable { reaches: variable.reaches, ..other.clone() };
        }
        [.., last] if first_list(nodes).is_some() => {
            (variable.doubt, variable.place) = (Some(not_written_out(nodes)), nodes[0].at..last.end());
        }
        _ => {}
    }
    variable
}

/// Starts the branch or the loop whose keyword `nodes` start with.
fn branch(scope: &mut Scope, nodes: Nodes) {
    scope.enter(nodes[0].indent, Vec::new());
    let Some((head, items @ [first, ..])) = syntax::iteration(nodes) else { return };
    let (targets, list) = (syntax::names(head), scope.list(first.text));
    // `for a, b in edges` and `for x in info` take copies of numbers, which reach nothing. C++'s `int& x`
    // doesn't.
    let variable = match list.map(|list| !list.is_nested() || targets.len() > 1) {
        Some(true) if has(head, "&") => return drop(scope.change(first.text, first.at)),
        Some(true) => Variable::default(),
        _ => Variable { is_row: list.is_some(), ..Variable::reaching(shared(scope, items)) },
    };
    targets.iter().for_each(|name| scope.set(name, variable.clone()));
}

/// The known variables in an expression, whose rows its value may share. A size or a cell shares none.
fn shared(scope: &Scope, nodes: Nodes) -> Vec<String> {
    let is_number = |name: &Node| matches!(name.text, "len" | "length" | "size" | "solution");
    let mut found = Vec::new();
    for (index, node) in nodes.iter().enumerate().take(FEW) {
        // `len`, `board.length` and `board[0].length`.
        let member = nodes[index + 1..].iter().take(4).find(|next| next.kind != Subscript && !next.is("."));
        if scope.get(node.text).is_some()
            && !is_cell(scope, &nodes[index..])
            && !member.into_iter().chain([node]).any(is_number)
        {
            found.push(node.text.to_owned());
        } else if !nodes[..index].last().is_some_and(is_number) {
            found.extend(shared(scope, &node.children));
        }
        found.truncate(FEW);
    }
    found
}

/// Whether `nodes` start with only a list's numbers, as in `board[0][0]` and `info.map(…)`.
fn is_cell(scope: &Scope, nodes: Nodes) -> bool {
    let steps = nodes[1..].iter().take(2).take_while(|next| next.kind == Subscript || next.is(".")).count();
    scope.get(nodes[0].text).is_some_and(|known| match &known.list {
        Some(list) => steps > usize::from(list.is_nested()),
        None => known.is_row && steps > 0,
    })
}

fn changed(name: &Node) -> Fault {
    Cause::Changed(name.text.to_owned()).at(name.at)
}

pub(super) fn not_written_out(nodes: Nodes) -> Fault {
    Cause::NotWrittenOut(spelling(nodes)).at(nodes[0].at)
}

//! Follows a program's statements, to tell what its calls of `solution` are given.

use super::context::Context;
use super::error::Cause;
use super::finding::Finding;
use super::literal;
use super::node::{Kind, Node, holds};
use super::source::Source;
use super::usage::Usage;
use super::variables::{LONGEST, Variable, Variables};
use super::words::Word;

/// What comments and strings assign is kept apart, so that it never reaches live code.
#[derive(Default)]
pub(super) struct Program {
    pub live: Variables,
    aside: Variables,
}

impl Program {
    fn variables(&mut self, context: Context) -> &mut Variables {
        if context.is_aside() { &mut self.aside } else { &mut self.live }
    }

    /// Notes a line that starts with `first`, and returns its context.
    pub(super) fn statement<'a>(
        &mut self,
        source: Source,
        first: &Node,
        mut context: Context<'a>,
    ) -> Context<'a> {
        if context.has_statements() && !source.before(first.at).ends_with('(') {
            (context.level.1, context.is_internal) = (source.indent(first.at), false);
            // A brace on a line of its own belongs to the line before.
            if first.kind != Kind::Open('{') {
                self.variables(context).leave(context.level);
            }
        }
        context
    }

    /// Starts the branch or the loop whose keyword `nodes` start with.
    pub(super) fn branch(&mut self, source: Source, nodes: &[Node], context: Context) {
        let variables = self.variables(context);
        variables.enter(context.level, None);
        let head = match &nodes[1..nodes.len().min(LONGEST)] {
            all @ [_, next, ..] if next.text(source) == "in" => all,
            [head, ..] if head.kind == Kind::Open('(') => head.children(),
            all => all,
        };
        let split = head.iter().position(|node| matches!(node.text(source), "in" | "of" | ":"));
        if let Some(split) = split.filter(|_| nodes[0].text(source).starts_with("for")) {
            let (targets, items) = head.split_at(split);
            // `for a, b in edges` and `for x in info` take copies of numbers, which reach nothing.
            let list = items.get(1).filter(|_| items.get(2).is_none_or(|next| next.is(":")));
            let list = list.and_then(|name| variables.get(name.text(source))?.list.as_ref());
            let takes_numbers = !holds(targets, |node| node.is("&"))
                && list.is_some_and(|list| !list.is_nested() || holds(targets, |node| node.is(",")));
            let reaches = if takes_numbers { Vec::new() } else { variables.mentioned(source, items) };
            declare_all(variables, source, targets, &reaches);
        }
    }

    /// Notes what the name at `at` may change. Returns the changes that hold even if `solution` is never called.
    pub(super) fn name(
        &mut self,
        source: Source,
        line: &[Node],
        at: usize,
        context: Context,
    ) -> Vec<Finding> {
        let (word, variables) = (&line[at], self.variables(context));
        let name = word.text(source);
        let holds_list = |node: &Node| variables.get(node.text(source)).is_some_and(|it| it.list.is_some());
        // `tree[e[0]].append(e[1])`, unlike `rows.append(board[0])`.
        let stores_number = matches!(context.callee, Some("append" | "push" | "add" | "push_back"))
            && line.get(at + 1).is_some_and(|next| next.kind == Kind::Size)
            && variables.get(name).is_none_or(|it| it.list.as_ref().is_none_or(|list| !list.is_nested()));
        let (is_sure, mut changed) = match Usage::of(source, line, at) {
            Usage::Write => (true, Vec::new()),
            Usage::ElementWrite => {
                (true, Vec::from_iter(variables.get(name).map(|it| (name.to_owned(), it.data.clone()))))
            }
            Usage::Call if !holds_list(word) && word.word() != Some(Word::Solution) => (false, Vec::new()),
            Usage::Read if stores_number => return Vec::new(),
            // A function that is given a whole case is likely a solver, which leaves the case what it was.
            Usage::Read if !context.passed.is_empty() => {
                (context.passed.iter().take(LONGEST).filter(|node| holds_list(node)).count() < 2, Vec::new())
            }
            _ => return Vec::new(),
        };
        changed.extend(variables.change(name, word.at));
        changed.retain(|_| is_sure);
        changed
            .into_iter()
            .map(|(name, place)| Finding::Change(place, Cause::Changed(name).at(word.at)))
            .collect()
    }

    /// Makes the assignments of one `=`. Returns the changes to lists that the variables had.
    pub(super) fn assign(
        &mut self,
        source: Source,
        assignments: &[(&Node, &[Node])],
        context: Context,
    ) -> Vec<Finding> {
        let (variables, mut changes) = (self.variables(context), Vec::new());
        // In `aloc, bloc = bloc, aloc` all the values come first.
        let values: Vec<_> = assignments.iter().map(|(_, nodes)| variables.value(source, nodes)).collect();
        for (&(target, nodes), mut variable) in assignments.iter().zip(values) {
            let name = target.text(source);
            if let Some(before) = variables.get(name).and_then(|before| before.list.as_ref())
                && literal::leading(source, nodes).is_none()
            {
                let fault = Cause::Changed(name.to_owned()).at(target.at);
                // `board = the map` is only prose.
                let is_code =
                    !variable.reaches.is_empty() || nodes.iter().take(LONGEST).any(Node::is_brackets);
                if is_code && !variables.is_outer(name) {
                    changes.push(Finding::Change(before.at..before.at + 1, fault.clone()));
                }
                variable.doubt = if variable.list.is_some() { variable.doubt } else { Some(fault) };
            }
            let is_field = ["self.", "this."].iter().any(|owner| source.before(target.at).ends_with(owner));
            variables.assign(name, variable, is_field);
        }
        changes
    }

    /// Starts a function's body if the round brackets at `index` are its parameters, and returns whether they are.
    pub(super) fn define(&mut self, source: Source, line: &[Node], index: usize, context: Context) -> bool {
        let (parameters, next) = (line[index].children(), line.get(index + 1));
        let has_body = next.is_some_and(|next| next.kind == Kind::Open('{'));
        let is_ended = next.is_some_and(|next| next.is(",;"));
        let is_arrow = next.is_some_and(|next| next.text(source) == "=>");
        let name = match &line[..index] {
            [.., before, name] if before.word() == Some(Word::Definer) => name.text(source),
            _ if holds(parameters, |node| node.is_number() || node.is_plain_list()) => return false,
            [.., name, sign] | [.., name, sign, _]
                if sign.is("=") && (is_arrow || line[index - 1].word() == Some(Word::Definer)) =>
            {
                name.text(source)
            }
            [.., name] if !name.is_identifier() || name.word() == Some(Word::Keyword) => return false,
            [.., before, _] if before.text(source) == "new" => return false,
            [.., before, name]
                if name.is_spaced
                    && !is_ended
                    && (before.is_type() || before.is(">") || before.kind == Kind::Size) =>
            {
                name.text(source)
            }
            [.., name] if has_body => name.text(source),
            _ => return false,
        };
        self.variables(context).enter(context.level, Some(name));
        declare_all(self.variables(context), source, parameters, &[]);
        true
    }

    /// What `name` holds, if it has had a list, and whether it was set in this context. A comment sees live code
    /// too, and there the later assignment wins.
    pub(super) fn look_up(&self, name: &str, context: Context) -> Option<(Variable, bool)> {
        let (live, aside) =
            (self.live.look_up(name), self.aside.look_up(name).filter(|_| context.is_aside()));
        let at = |found: &Option<Variable>| found.as_ref()?.list.as_ref().map(|list| list.at);
        if at(&aside) > at(&live) { Some((aside?, true)) } else { Some((live?, !context.is_aside())) }
    }
}

/// Declares every name among `nodes` as one whose value only the running program knows.
fn declare_all(variables: &mut Variables, source: Source, nodes: &[Node], reaches: &[String]) {
    for node in nodes.iter().take(LONGEST) {
        declare_all(variables, source, node.children(), reaches);
        if node.is_identifier() && !node.is_type() {
            variables
                .declare(node.text(source), Variable { reaches: reaches.to_vec(), ..Variable::default() });
        }
    }
}

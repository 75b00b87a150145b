//! Walks a tree line by line, and tells the assembler of the lists, the whole cases and the results in it.

use super::group::{Distance, Group, Member};
use super::node::{FEW, Kind::*, Node, Nodes, around, find, first_list, has, trim, unfolded};
use super::{assemble::Assembler, build, error::Cause, error::Fault, fields, label, label::Context, map};
use super::{program, stated::Stated, table::Cell, table::Table, variables::Scope, words::Word};
use crate::Puzzle;

#[derive(Default)]
pub(super) struct Finder {
    pub cases: Assembler,
    /// That of live code, then that of comments and strings, which never reach live code.
    pub scopes: [Scope; 2],
    table: Option<Table>,
    /// The words of the latest lines that had one each: the label of what follows, or a header on its side.
    headings: Vec<Word>,
}

impl Finder {
    pub fn lines(&mut self, nodes: Nodes, context: Context) {
        for line in nodes.split_inclusive(|node| node.is("\n")) {
            let content = &line[..line.len() - line.iter().rev().take_while(|node| node.is("\n\t")).count()];
            match &content[content.iter().take_while(|node| node.is("\t")).count()..] {
                [] if line[0].at == nodes[0].at && nodes.len() > line.len() => {}
                [] => self.cases.space(Distance::Apart),
                [only] if only.kind == Comment => self.aside(only, context),
                [first, ..] => {
                    // A brace on a line of its own belongs to the line before.
                    let depth = if first.is("{") { FEW } else { context.depth };
                    self.scope(context).leave(first.indent, depth);
                    self.line(content, context).unwrap_or_else(|fault| self.cases.fail(fault));
                }
            }
            self.cases.space(if has(line.last(), "\n") { Distance::NextLine } else { Distance::SameLine });
        }
    }

    fn scope(&mut self, context: Context) -> &mut Scope {
        &mut self.scopes[usize::from(context.is_aside)]
    }

    fn line(&mut self, mut line: Nodes, mut context: Context) -> Result<(), Fault> {
        let (headings, count) = (std::mem::take(&mut self.headings), self.cases.count);
        context.is_internal |= self.scope(context).depth > 0;
        context.is_code |= self.scope(context).depth > 0 && !context.in_brackets;
        context.first_list = context.first_list.max(first_list(line).unwrap_or(0));
        context.heading = headings.last().copied();
        if let Some((table, rest)) = if context.is_code { None } else { Table::starting(line, &headings) } {
            // It may as well be code, such as `info.pop(); edges.pop()`.
            let has_data = line.iter().any(|node| matches!(node.kind, Number | Literal));
            self.items(if has_data { &[] } else { line }, Vec::new(), context);
            (self.table, line, context.heading) = (Some(table), rest, None);
        }
        let is_log = |label: &Node| matches!(label.text, "입력값" | "Parameters") && line[1].text != ":";
        match line {
            [] => return Ok(()),
            [label, sign, ..] if sign.is(":") && is_log(label) => self.cases.entry(label.at)?,
            [dash, ..] if dash.is("-") => self.cases.space(Distance::Apart),
            _ => torn(line, context).map_or(Ok(()), Err)?,
        }
        let cells = self.table.as_mut().filter(|_| !context.is_code).map(|table| table.row(line));
        self.items(line, cells.transpose()?.unwrap_or_default(), context);
        if self.cases.count > count {
            self.headings.clear();
        } else if let Some(word) = label::lone_word(line).filter(|word| word.is_label() && !context.is_code) {
            self.headings = [&headings[headings.len().saturating_sub(FEW)..], &[word]].concat();
        } else if !context.in_brackets && line.iter().any(Node::is_code) {
            // A header that code follows before any row was only a comment's list of the arguments.
            self.table.take_if(|table| table.position == 0);
            self.cases.code(false);
        }
        Ok(())
    }

    /// Walks the nodes of a line, with what a table says of its `cells`.
    fn items(&mut self, line: Nodes, cells: Vec<(usize, Cell)>, mut context: Context) {
        let (is_row, mut cells, mut assigned) = (cells.len() > 1, cells.into_iter().peekable(), Vec::new());
        for (index, node) in line.iter().enumerate() {
            // What a row's notes say is no code.
            if !is_row {
                assigned.extend(program::follow(self.scope(context), line, index, context));
                context.is_code |= node.is_code();
                let is_head = node.kind == Call && self.scope(context).start == node.at + 1;
                is_head.then(|| self.cases.code(true));
            }
            let cell = cells.next_if(|(at, _)| *at < node.at + node.text.len()).map(|(_, cell)| cell);
            let is_value = |value: Nodes| value.first().is_some_and(|first| first.at == node.at);
            let variable = || assigned.iter().rev().take(FEW).find(|it| is_value(it.1)).map(|it| it.0);
            match (cell, &node.list, node.kind) {
                (Some(Cell::Result(stated)), ..) => self.cases.result(stated.before(context.first_list)),
                (Some(Cell::Argument(it)), Some(list), _) => self.cases.list(Member::firm(list, Some(it))),
                (Some(_), ..) => {}
                _ if let Some(it) = label::member(line, index, variable(), context) => self.cases.list(it),
                _ if let Some(stated) = Stated::labelled(line, index, context) => self.cases.result(stated),
                (.., Sign('(' | '[' | '{') | Call | Subscript) => self.brackets(line, index, context),
                (.., Quoted | Comment) => self.aside(node, context),
                (.., Map) => self.map(node),
                _ => {}
            }
        }
        if is_row {
            self.cases.close(line[0].at);
        }
    }

    fn map(&mut self, node: &Node) {
        let puzzle = map::board(node.text, node.at).map(|board| Some(Puzzle::Platforms(board)));
        self.cases.case(puzzle.map(|puzzle| Group { puzzle, ..Group::sealed(node.at) }), false);
        self.results_in_comments(node);
    }

    fn results_in_comments(&mut self, node: &Node) {
        for (index, child) in node.children.iter().enumerate() {
            let stated = || Stated::labelled(&node.children, index, Context::default());
            (node.kind == Comment).then(stated).flatten().into_iter().for_each(|it| self.cases.result(it));
            self.results_in_comments(child);
        }
    }

    /// Reads a call of `solution`, a notebook's cell, an object, or any other brackets.
    fn brackets(&mut self, line: Nodes, index: usize, mut context: Context) {
        let ((before, node, _), items) = (around(line, index), trim(&line[index].children));
        let is_item = node.is("{") && !context.is_code && before.last().is_none_or(|last| last.is(",\t{"));
        let has_keys = items.first().is_some_and(|key| key.kind == Quoted || key.is("\"{"));
        let is_object = is_item && has_keys && !has(items.get(1), ",");
        if let Some(call) = fields::call(node, &self.scopes, context.is_aside) {
            self.cases.case(call, false);
            self.results_in_comments(node);
        } else if is_object && let Some(code) = fields::notebook_code(node) {
            self.cases.space(Distance::Apart);
            self.lines(code, Context::default());
        } else if fields::is_record(node) || (is_object && fields::is_malformed(node)) {
            self.cases.case(fields::record(node), is_item && !context.in_brackets && !context.is_aside);
        } else {
            let holds_records = || find(items, fields::is_record).is_some();
            context.beside_objects |= is_object && holds_records();
            let mut inner = context.inside(line, index, self.scope(context));
            inner.is_code |= context.beside_objects && !holds_records();
            self.enter(node, inner);
            // An object with no argument of its own must hold cases.
            if is_object && !context.is_aside && self.cases.current <= node.at {
                self.cases.case(fields::record(node), false);
            }
        }
    }

    /// Walks brackets that may hold cases. Data must be closed, unlike prose, and no argument be cut off.
    fn enter(&mut self, node: &Node, inner: Context) {
        let last = trim(&node.children).last().map(|last| last.kind);
        let is_data = if node.kind == Call { last != Some(Call) } else { !inner.is_code && !node.is("(") };
        let fault = node.fault.as_ref().filter(|_| is_data && first_list(&node.children).is_some());
        // A number at the cut may have lost digits, so its case isn't whole.
        if fault.is_none() || last != Some(Number) {
            self.lines(&node.children, inner);
        }
        self.cases.close(node.at);
        fault.filter(|_| !inner.is_aside).inspect(|&fault| self.cases.fail(fault.clone()));
    }

    /// Walks a comment or a string. Beside objects that are cases, one counts only if it holds a whole case.
    fn aside(&mut self, node: &Node, context: Context) {
        let members = unfolded(&node.children).filter_map(|it| Some(Member::firm(it.list.as_ref()?, None)));
        let is_case = || build::is_valid(&Group { members: members.collect(), ..Group::default() });
        if !context.beside_objects || find(&node.children, fields::is_record).is_some() || is_case() {
            self.lines(&node.children, context.aside(node));
            node.fault.as_ref().inspect(|&fault| self.cases.fail(fault.clone()));
        }
    }
}

/// What is wrong with an argument without its brackets, as in `info = 0, 1, 0`, with `{}`, or with a bracket
/// that closes nothing, between two lists or in a line that has lost its start.
fn torn(line: Nodes, context: Context) -> Option<Fault> {
    let is_bare = |it: Nodes| it.iter().all(|node| node.kind == Number || node.is(",]}"));
    let (before, after) = line.split_at(line.iter().take_while(|node| !node.is("]}")).count());
    let goes_on = || first_list(after).is_some() || has(before, "\"");
    let is_tail = || is_bare(before) && before.iter().any(|node| node.kind == Number);
    let is_torn = || (first_list(before).is_some() && goes_on()) || is_tail();
    // `info: 0, 1` may only say what the values are.
    let is_value = |value: Nodes| value.len() > 2 && is_bare(value) && (line[1].is("=") || !after.is_empty());
    match (line, line[0].word) {
        _ if context.is_code => None,
        ([only], _) if only.text == "{}" && !context.in_brackets => Some(Cause::NotOneCase.at(only.at)),
        ([_, _, value @ ..], Word::Argument(it)) if is_value(value) => Some(Cause::Shape(it).at(value[0].at)),
        _ => after.first().filter(|_| is_torn()).map(Node::unexpected),
    }
}

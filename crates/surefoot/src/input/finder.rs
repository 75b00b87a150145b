//! Walks a tree line by line, and tells the assembler of the lists, the whole cases and the results in it.

use std::mem::take;

use super::assemble::Assembler;
use super::context::Context;
use super::error::{Cause, Fault};
use super::group::{Distance, Group, Member};
use super::label::{self, Place};
use super::lexer::LOG_SIGNS;
use super::node::{Kind::*, Node, Nodes, find, first_list, has, trim, unfolded};
use super::stated::Stated;
use super::table::{Cell, Cells, Table};
use super::variables::Scope;
use super::words::Word;
use super::{build, call, lost, map, program, record, syntax};
use crate::Puzzle;

/// The most lines of one word that make a header.
const MOST_HEADINGS: usize = 6;

#[derive(Default)]
pub(super) struct Finder {
    pub cases: Assembler,
    /// That of live code, then that of comments and strings, which never reach live code.
    scopes: [Scope; 2],
    /// The latest table, and the end of the brackets that it stands in.
    table: Option<(Table, usize)>,
    /// The words of the latest lines that had one each: the label of what follows, or a header on its side.
    headings: Vec<Word>,
    /// The least indentation of any line.
    margin: Option<usize>,
}

impl Finder {
    pub(super) fn lines(&mut self, nodes: Nodes, context: Context) {
        for (index, line) in nodes.split_inclusive(|node| node.is("\n")).enumerate() {
            let content = &line[..line.len() - line.iter().rev().take_while(|node| node.is("\n\t")).count()];
            let is_continued = index == 0 && context.enclosure > 0;
            match &content[content.iter().take_while(|node| node.is("\t")).count()..] {
                [] if is_continued || (index == 0 && context.is_aside) => {}
                [] => self.cases.space(Distance::Apart),
                [only] if only.kind == Comment => self.aside(only, context),
                // A brace on a line of its own belongs to the line before.
                [first, ..] if is_continued || context.in_brackets || first.is("{") => {
                    self.line(content, context)
                }
                [first, ..] => {
                    self.scope(context).leave(first.indent, context.depth);
                    self.line(content, context);
                }
            }
            self.cases.space(if has(line.last(), "\n") { Distance::NextLine } else { Distance::SameLine });
        }
    }

    fn scope(&mut self, context: Context) -> &mut Scope {
        &mut self.scopes[usize::from(context.is_aside)]
    }

    fn line(&mut self, line: Nodes, mut context: Context) {
        let (headings, count) = (take(&mut self.headings), self.cases.count);
        let in_scope = self.scope(context).depth > 0;
        let margin = self.margin.insert(self.margin.unwrap_or(usize::MAX).min(line[0].indent));
        context.is_internal |=
            in_scope || (!context.is_aside && !context.in_brackets && line[0].indent > *margin);
        context.is_code |= in_scope && !context.in_brackets;
        context.first_list = context.first_list.max(first_list(line).unwrap_or(0));
        let after_header = if context.is_code { None } else { self.header(line, &headings, context) };
        context.heading = headings.last().copied().filter(|_| after_header.is_none());
        let line = after_header.unwrap_or(line);
        match line {
            [] => return,
            [label, sign, ..] if label.word == Word::Input && sign.text.starts_with(LOG_SIGNS) => {
                self.cases.entry(label.at);
            }
            [dash, ..] if dash.is("-") => self.cases.space(Distance::Apart),
            _ => self.cases.check(lost::check_brackets(line, context)),
        }
        let table = self.table.as_mut().filter(|(_, end)| *end == context.enclosure && !context.is_code);
        match table.map_or(Ok(Vec::new()), |(table, _)| table.row(line)) {
            Ok(cells) => self.items(line, cells, context),
            Err(fault) => self.cases.check(Err(fault)),
        }
        if self.cases.count == count {
            self.other_line(line, &headings, context);
        }
    }

    /// Starts a table if the line has its header, or the `headings` above are one. Returns the rest of the
    /// line.
    fn header<'a>(&mut self, line: Nodes<'a>, headings: &[Word], context: Context) -> Option<Nodes<'a>> {
        let (words, rest) = line.split_at(line.iter().take_while(|node| node.kind != Literal).count());
        let table = match rest {
            _ if has(words, "{") || first_list(words).is_some() => None,
            [] => Table::under(line),
            _ => [Some(Table::stacked(headings)), Table::under(words)]
                .into_iter()
                .flatten()
                .find(Table::names_arguments),
        };
        self.table = Some((table?, context.enclosure));
        self.cases.space(Distance::Apart);
        Some(rest)
    }

    /// Notes a line with neither lists nor results: a heading, code, a title or words.
    fn other_line(&mut self, line: Nodes, headings: &[Word], context: Context) {
        let has_words = line.iter().any(Node::is_wording);
        if has_words {
            self.cases.words(Some(line[0].at).filter(|_| !context.is_aside));
        }
        let is_item = context.is_code || (context.in_brackets && !has(line, ":="));
        if let Some(word) = label::lone_word(line).filter(|word| !is_item && word.is_label()) {
            self.headings = [&headings[headings.len().saturating_sub(MOST_HEADINGS)..], &[word]].concat();
        } else if !context.in_brackets && line.iter().any(Node::is_code) {
            // A header that code follows before any row was only a comment's list of the arguments.
            self.table.take_if(|(table, _)| table.position == 0);
            return self.cases.code();
        }
        let is_title = line.len() <= 4 && line.iter().any(|node| node.kind == Number);
        if (is_title || !has_words) && !context.in_brackets {
            self.cases.space(Distance::Apart);
        }
    }

    /// Walks the nodes of a line, with what a table says of its `cells`.
    fn items(&mut self, line: Nodes, cells: Cells, mut context: Context) {
        let is_row = cells.len() > 1 && !context.in_brackets;
        let (mut cells, mut from, mut assigned) = (cells.into_iter().peekable(), 0, Vec::new());
        for (index, node) in line.iter().enumerate() {
            // What a row's notes say is no code.
            if !is_row {
                let assignments = syntax::assignments(line, index);
                let changes = program::follow(self.scope(context), line, index, &assignments, context);
                self.cases.change(changes);
                assigned = if assignments.is_empty() { assigned } else { assignments };
                context.is_code |= node.is_code();
            }
            match (cells.next_if(|(at, _)| *at < node.end()).map(|(_, cell)| cell), &node.list) {
                (Some(Cell::Result(stated)), _) => self.result(stated, context),
                (Some(Cell::Argument(named)), Some(list)) => self.cases.list(Member::firm(list, Some(named))),
                (Some(_), _) => {}
                (None, Some(list)) => {
                    let target =
                        assigned.iter().find(|(_, value)| value.first().is_some_and(|it| it.at == node.at));
                    let (gap, rest, variable) =
                        (&line[from..index], &line[index + 1..], target.map(|it| it.0));
                    let mut member = Place { gap, rest, variable, context }.member(list.clone());
                    member.is_firm |= !context.is_aside && lost::may_have_swallowed(node);
                    self.cases.list(member);
                    (from, context.heading) = (index + 1, None);
                }
                (None, None) => self.other_node(line, index, context),
            }
        }
        if is_row {
            self.cases.close(line[0].at);
        }
        self.headings.clear();
    }

    fn other_node(&mut self, line: Nodes, index: usize, context: Context) {
        let node = &line[index];
        match node.kind {
            Number | Quoted if let Some(stated) = Stated::labelled(line, index, context) => {
                self.result(stated, context)
            }
            Sign('(' | '[' | '{') | Call | Subscript => self.brackets(line, index, context),
            Quoted | Comment => self.aside(node, context),
            Map => {
                let outcome = Some(map::board(node.text, node.at).map(Puzzle::Platforms));
                self.cases.case(Ok(Group { outcome, ..Group::sealed(node.at) }));
                self.results_in(node, context);
            }
            _ => {}
        }
    }

    fn result(&mut self, stated: Stated, context: Context) {
        self.cases.result(Stated { leads: stated.at < context.first_list, ..stated });
    }

    /// Takes only the results from a comment inside the latest case.
    fn results_in(&mut self, comment: &Node, context: Context) {
        let (nodes, context) = (&comment.children, Context { heading: None, ..context });
        (0..nodes.len())
            .filter_map(|index| Stated::labelled(nodes, index, context))
            .for_each(|it| self.cases.result(it));
    }

    /// Reads a call of `solution`, a notebook's cell, an object, or any other brackets.
    fn brackets(&mut self, line: Nodes, index: usize, mut context: Context) {
        let (node, items) = (&line[index], trim(&line[index].children));
        let is_item =
            node.is("{") && !context.is_code && line[..index].last().is_none_or(|last| last.is(",\t{"));
        let has_keys =
            items.first().is_some_and(|key| key.kind == Quoted || key.is("\"{")) && !has(items.get(1), ",");
        let is_case = record::is_case(node);
        if node.word == Word::Solution
            && let Some(call) = call::case(node, &self.scopes, context.is_aside)
        {
            self.cases.case(call);
            node.children.iter().filter(|it| it.kind == Comment).for_each(|it| self.results_in(it, context));
        } else if let Some(code) = record::notebook_cell(node) {
            self.lines(code, Context::default());
            self.cases.space(Distance::Apart);
        } else if is_case && is_item && context.enclosure == 0 && !context.is_aside {
            self.cases.object(record::case(node));
        } else if is_case || (is_item && has_keys && record::is_malformed(node)) {
            self.cases.case(record::case(node));
        } else if node.is("(") && node.fault.is_some() {
            // Prose leaves brackets open.
            self.lines(&node.children, context);
        } else {
            let holds_objects = || find(items, record::is_case).is_some();
            context.beside_objects |= is_item && has_keys && holds_objects();
            let mut inner = context.inside(line, index, self.scope(context));
            inner.is_code |= context.beside_objects && !holds_objects();
            self.enter(node, inner);
            // An object with no argument of its own must hold cases.
            if is_item && has_keys && !context.is_aside && !self.cases.queue.has_begun_after(node.at) {
                self.cases.case(record::case(node));
            }
        }
    }

    /// Walks brackets that may hold cases. Data must be closed, and a call must not be cut off in
    /// mid-argument.
    fn enter(&mut self, node: &Node, inner: Context) {
        let last = trim(&node.children).last();
        let is_mid_call = |fault: &Fault| {
            fault.cause == Cause::CutOff
                && last.is_none_or(|last| last.fault.is_some() || !last.text.ends_with([')', ']', '}', ';']))
        };
        let is_data = |fault: &Fault| if node.kind == Call { is_mid_call(fault) } else { !inner.is_code };
        let fault = node
            .fault
            .clone()
            .filter(|it| is_data(it) && !inner.is_aside && first_list(&node.children).is_some());
        // A number at the cut may have lost digits, so its case isn't whole.
        if fault.is_none() || last.is_none_or(|last| last.kind != Number) {
            self.lines(&node.children, inner);
        }
        self.cases.close(node.at);
        self.cases.check(fault.map_or(Ok(()), Err));
    }

    /// Walks a comment or a string, which may hold whatever the text around it may. Beside objects that are
    /// cases, a string counts only if it holds a whole case.
    fn aside(&mut self, node: &Node, context: Context) {
        let lists = unfolded(&node.children).filter_map(|node| node.list.as_ref());
        let group =
            || Group { members: lists.map(|list| Member::firm(list, None)).collect(), ..Group::default() };
        if !context.beside_objects
            || find(&node.children, record::is_case).is_some()
            || build::is_valid(&group())
        {
            self.lines(&node.children, context.aside(node));
            self.cases.check(node.fault.clone().map_or(Ok(()), Err));
        }
    }
}

//! Walks a tree line by line, and says what it finds: lists and their names, whole cases, and results.

use std::mem::take;

use super::context::Context;
use super::error::{Cause, Fault};
use super::finding::{self, Finding};
use super::group::Group;
use super::lost::{self, Entries};
use super::node::{Inside, Kind, Node, holds, trim};
use super::passage::Passage;
use super::program::Program;
use super::record::{self, Record};
use super::rows::Table;
use super::source::Source;
use super::spot::{self, Spot};
use super::stated::Stated;
use super::table::Header;
use super::words::Word;
use super::{call, label, map};
use crate::Puzzle;

/// How deep comments and strings are read inside each other.
const MOST_ASIDES: usize = 4;
/// The most lines of one word that make a header.
const MOST_HEADINGS: usize = 6;

#[derive(Default)]
pub(super) struct Finder {
    pub findings: Vec<Finding>,
    pub program: Program,
    pub entries: Entries,
    table: Option<Table>,
    /// The words of the latest lines that had one each: the label of what follows, or a header on its side.
    headings: Vec<Word>,
}

impl Finder {
    /// Adds to `findings`, which must have been taken since the last statement.
    pub(super) fn statement(&mut self, source: Source, nodes: &[Node]) {
        self.table.take_if(|table| table.is_enclosed);
        match nodes {
            [Node { inside: Inside::Case(_), .. }] => self.braces(source, nodes, 0, Context::default()),
            _ => self.lines(source, nodes, Context::default()),
        }
        if let Some(fault) = self.entries.follow(nodes, &self.findings) {
            self.findings.insert(0, Finding::Fault(fault));
        }
    }

    fn lines(&mut self, source: Source, nodes: &[Node], context: Context) {
        for (index, line) in nodes.split_inclusive(|node| node.is("\n")).enumerate() {
            let content = &line[..line.len() - usize::from(line[line.len() - 1].is("\n"))];
            match &content[content.iter().take_while(|node| node.is("\t")).count()..] {
                [] if index == 0 && (context.bracket.is_some() || context.is_aside()) => {}
                [] => {
                    self.findings.push(Finding::Gap);
                    self.table.iter_mut().for_each(|table| table.is_adjacent = false);
                }
                [only] if only.is_comment() => self.aside(source, only, context),
                [first, ..] => {
                    let context = self.program.statement(source, first, context);
                    self.findings.extend(first.is("-").then_some(Finding::Gap));
                    self.line(source, content, context);
                }
            }
            self.findings.extend((content.len() < line.len()).then_some(Finding::LineEnd));
        }
    }

    /// Reads a line as a table's header, as its row, or as anything else.
    fn line(&mut self, source: Source, line: &[Node], context: Context) {
        let (spots, headings) = (spot::all(source, line, context), take(&mut self.headings));
        let header = match spots.first() {
            _ if context.is_code || context.bracket == Some('{') => None,
            Some(first) => Header::stacked(&headings).or_else(|| Header::of(source, first.gap, true)),
            None => Header::of(source, line, false),
        };
        let heading = headings.last().copied().filter(|_| header.is_none());
        if let Some(header) = header {
            self.table = Some(Table::new(header, context));
            self.findings.push(Finding::Gap);
            if spots.is_empty() {
                return;
            }
        }
        let is_row =
            |table: &&mut Table| heading.is_none_or(Word::is_result) && table.is_row(line, &spots, context);
        if let Some(table) = self.table.as_mut().filter(is_row) {
            self.findings.extend(table.row(source, line, &spots, context));
            self.entries.fill();
            return self.results_in(source, &line[spots[spots.len() - 1].nodes.end..], context);
        }
        let follows_row = self.table.as_mut().is_some_and(|table| take(&mut table.is_adjacent));
        let lost = lost::brackets(source, line, &spots, context).map(Finding::Fault);
        self.findings.extend(lost.or_else(|| self.entries.open(source, line)));
        let mark = self.findings.len();
        let is_code = self.items(source, line, &spots, heading, context);
        if self.findings[mark..].iter().any(Finding::has_lists) {
            self.entries.fill();
        } else if !self.findings[mark..].iter().any(Finding::is_result) {
            let table = self.table.as_ref().filter(|_| !is_code && context.bracket.is_none());
            let lost = table.and_then(|table| table.header.lost_row(source, line, follows_row));
            self.findings.extend(lost.map(Finding::Fault));
            self.other_line(line, &headings, is_code, context);
        }
    }

    /// Notes a line with neither lists nor results: a heading, code, a title or words.
    fn other_line(&mut self, line: &[Node], headings: &[Word], is_code: bool, context: Context) {
        let is_heading = |word: &Word| !context.is_code && (word.is_result() || word.argument().is_some());
        let is_item = context.bracket.is_some() && !line.iter().any(|node| node.is(":="));
        if let Some(word) = label::lone_word(line).and_then(Node::word).filter(is_heading)
            && !is_item
        {
            self.headings = [&headings[headings.len().saturating_sub(MOST_HEADINGS)..], &[word]].concat();
        } else if is_code && context.has_statements() {
            // A header that code follows before any row was only a comment's list of the arguments.
            self.table.take_if(|table| !table.has_rows);
            return self.findings.push(Finding::Code);
        }
        let has_words = line.iter().any(|node| node.word().is_some());
        let is_title = line.len() <= 4 && line.iter().any(Node::is_number);
        self.findings.extend(has_words.then_some(Finding::Words));
        self.findings.extend((is_title || (!has_words && context.bracket.is_none())).then_some(Finding::Gap));
    }

    /// Walks the nodes of a line, and returns whether it is code.
    fn items(
        &mut self,
        source: Source,
        line: &[Node],
        spots: &[Spot],
        heading: Option<Word>,
        mut context: Context,
    ) -> bool {
        let trailing = if let [only] = spots { label::after(source, &line[only.nodes.end..]) } else { None };
        let (mut spots, mut from, mut has_code) = (spots.iter().peekable(), 0, false);
        for (index, node) in line.iter().enumerate() {
            while let Some(spot) = spots.next_if(|spot| spot.nodes.start == index) {
                let remark = trailing.or(heading.filter(|_| from == 0 && spot.label.is_none()));
                self.list(source, line, spot, remark, context);
                from = spot.nodes.end;
            }
            let Some(gap) = line.get(from..index) else { continue };
            let returns = node.kind == Kind::Word(Word::Return)
                && !line.get(index + 1).is_some_and(|next| next.is(":"));
            if node.is_code() || returns {
                (has_code, context.is_code, context.is_internal) = (true, true, true);
            }
            let heading = heading.or(self.table.as_ref().and_then(Table::heading)).filter(|_| from == 0);
            match node.kind {
                _ if let Some(stated) =
                    Stated::labelled(source, &line[from..], gap.len(), heading, context.is_indented()) =>
                {
                    let is_commented_out = context.is_aside() && has_code;
                    self.findings
                        .push(Finding::Result(Stated { is_commented_out, ..stated }, context.within));
                }
                Kind::Sign('=') if context.has_statements() => {
                    let assignments = label::assignments(gap, &line[index + 1..]);
                    self.findings.extend(self.program.assign(source, &assignments, context));
                }
                Kind::Word(Word::Keyword) if context.has_statements() => {
                    self.program.branch(source, &line[index..], context)
                }
                Kind::Word(_) => self.findings.extend(self.program.name(source, line, index, context)),
                Kind::Open('(') => self.parentheses(source, line, index, context),
                Kind::Open('{') => self.braces(source, line, index, context),
                Kind::Open(_) | Kind::Size => self.enter(source, node, context.inside(source, line, index)),
                Kind::Map => self.map(source, node, context),
                Kind::String(_) | Kind::Comment => {
                    self.aside(source, node, context);
                    self.headings.clear();
                }
                _ => {}
            }
        }
        has_code
    }

    fn list(&mut self, source: Source, line: &[Node], spot: &Spot, remark: Option<Word>, context: Context) {
        let (member, nodes) = (spot.member(source, line, remark, context), &line[spot.nodes.clone()]);
        if let Some(label) = label::built(spot.gap, &nodes[0]) {
            self.program.assign(source, &[(label.name, nodes)], context);
        }
        // What was taken for a list in error may have swallowed cases.
        let is_torn = !member.is_firm
            && matches!(
                member.list.damage,
                Some(Fault { cause: Cause::Unclosed | Cause::Unexpected(_), .. })
            );
        let may_hide_case =
            |node: &Node| node.unclosed().is_some() || node.plain_list().is_some_and(|list| list.is_nested());
        self.findings.push(Finding::List(member));
        if is_torn && holds(nodes, may_hide_case) {
            self.lines(
                source,
                nodes[nodes.len() - 1].children(),
                Context { is_code: true, bracket: Some('['), ..context },
            );
        }
    }

    /// Reads round brackets: a function's parameters, a call of `solution`, or any others.
    fn parentheses(&mut self, source: Source, line: &[Node], index: usize, context: Context) {
        let (node, inner) = (&line[index], context.inside(source, line, index));
        let is_solution = label::callee(source, line, index).and_then(Node::word) == Some(Word::Solution);
        if self.program.define(source, line, index, context) {
            return;
        }
        if is_solution && let Some((group, others)) = call::read(source, node, &self.program, context) {
            let fault = group.outcome.clone().and_then(Result::err);
            self.findings.extend([Finding::Case(group)].into_iter().chain(fault.map(Finding::Fault)));
            let inner = Context { within: context.within, ..inner };
            others.into_iter().for_each(|other| self.lines(source, other, inner));
            for comment in node.children().iter().filter(|child| child.is_comment()) {
                self.results_in(source, std::slice::from_ref(comment), inner);
            }
        } else {
            self.enter(source, node, inner);
        }
    }

    /// Reads braces: a notebook's cell, an object that is a case or holds cases, or any others.
    fn braces(&mut self, source: Source, line: &[Node], index: usize, context: Context) {
        let node = &line[index];
        if let Some(code) = record::notebook_cell(source, node) {
            self.passage(Passage::of(source, code), Context { asides: context.asides, ..Context::default() });
            return self.findings.extend([Finding::LineEnd, Finding::Gap]);
        }
        let is_item = line[..index].last().is_none_or(|last| last.is(",\t[") || last.kind == Kind::Open('{'));
        let stands_alone = is_item && !context.is_code && context.bracket != Some('{');
        match record::read(source, node) {
            Some(Record::Case(Ok(case))) => {
                let result = case.result.map(|result| Stated::sure(Ok(result), node.at));
                self.findings.push(Finding::Case(Group { result, ..Group::whole(Ok(case.puzzle), node.at) }));
                let is_last_word = stands_alone && context.bracket.is_none() && !context.is_aside();
                self.findings.extend(is_last_word.then_some(Finding::End));
            }
            Some(Record::Case(Err(fault))) => self.findings.push(Finding::Fault(fault)),
            Some(Record::Broken(fault)) if stands_alone => self.findings.push(Finding::Fault(fault)),
            Some(Record::Wrapper(fault)) if stands_alone => {
                let beside_objects = holds(node.children(), record::has_argument);
                self.enter(source, node, Context { beside_objects, ..context.inside(source, line, index) });
                self.findings.extend((!context.is_aside()).then_some(Finding::CaseDue(node.at, fault)));
            }
            _ => self.enter(source, node, context.inside(source, line, index)),
        }
    }

    /// Walks brackets that may hold cases. Data, and a call in mid-argument, must not be cut off.
    fn enter(&mut self, source: Source, node: &Node, inner: Context) {
        let (children, mark) = (node.children(), self.findings.len());
        let is_mid_call =
            inner.is_code && !trim(children).last().is_some_and(|last| last.is_brackets() || last.is(";"));
        let must_close = if node.kind == Kind::Open('(') { is_mid_call } else { !inner.is_code };
        let cut_off =
            node.unclosed().filter(|fault| fault.cause == Cause::CutOff && must_close && !inner.is_aside());
        // A number at the cut may have lost digits, so its case isn't whole.
        if cut_off.is_none() || !children.last().is_some_and(Node::is_number) {
            self.lines(source, children, inner);
        }
        let has_data =
            self.findings[mark..].iter().any(Finding::has_lists) || holds(children, Node::is_brackets);
        self.findings.extend((inner.within == node.at).then_some(Finding::Close(node.at)));
        self.findings.extend(cut_off.filter(|_| has_data).map(Finding::Fault));
    }

    fn map(&mut self, source: Source, node: &Node, context: Context) {
        let whole = |board| Finding::Case(Group::whole(Ok(Puzzle::Platforms(board)), node.at));
        self.findings.push(map::board(source, node).map_or_else(Finding::Fault, whole));
        map::comments(source, node).for_each(|comment| self.results_in(source, &[comment], context));
    }

    /// Walks a comment or a string, which may hold whatever the text around it may.
    fn aside(&mut self, source: Source, node: &Node, context: Context) {
        let (mark, text) = (self.findings.len(), node.text(source));
        let is_one_word = node.is_string() && !text.contains(|next| " ,[{(:=\\".contains(next));
        if context.asides < MOST_ASIDES && !is_one_word {
            let inner = Context { asides: context.asides + 1, within: context.within, ..Context::default() };
            self.passage(Passage::of(source, node), inner);
        }
        if node.is_string() && context.beside_objects && !finding::has_case(source, &self.findings[mark..]) {
            self.findings.truncate(mark);
        } else if node.is_string() && !text.contains('\n') {
            // It is part of its line, whatever it reads like.
            self.findings
                .extract_if(mark.., |found| matches!(found, Finding::Code | Finding::Gap))
                .for_each(drop);
        }
    }

    fn passage(&mut self, passage: Result<Passage, Fault>, context: Context) {
        match passage {
            Ok(passage) => {
                self.lines(passage.source(), &passage.nodes, Context { margin: passage.margin(), ..context })
            }
            Err(fault) => self.findings.push(Finding::Fault(fault)),
        }
    }

    /// Takes only the stated results from these nodes.
    fn results_in(&mut self, source: Source, nodes: &[Node], context: Context) {
        let mut finder = Self::default();
        finder.items(source, nodes, &[], None, context);
        self.findings.extend(finder.findings.into_iter().filter(Finding::is_result));
    }
}

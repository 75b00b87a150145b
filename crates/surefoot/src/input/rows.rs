//! The rows under a header, to findings.

use super::argument::Argument;
use super::context::Context;
use super::finding::Finding;
use super::group::Member;
use super::node::Node;
use super::source::Source;
use super::spot::Spot;
use super::table::Header;
use super::words::Word;

pub(super) struct Table {
    pub header: Header,
    /// Whether its header stood in brackets, so that its rows do too, and it ends with their statement.
    pub is_enclosed: bool,
    pub has_rows: bool,
    /// Whether the last line was its header or a row.
    pub is_adjacent: bool,
    /// How many lists the current row has had, and those that it should have.
    seen: usize,
    wanted: Vec<Argument>,
}

impl Table {
    pub(super) fn new(header: Header, context: Context) -> Self {
        let is_enclosed = context.within > 0 || context.bracket.is_some();
        Self { header, is_enclosed, has_rows: false, is_adjacent: true, seen: 0, wanted: Vec::new() }
    }

    /// The label that a number on a line of its own has, if a row's result is due.
    pub(super) fn heading(&self) -> Option<Word> {
        (self.seen > 0 && self.seen == self.wanted.len() && self.header.has_result())
            .then_some(Word::Expected)
    }

    /// Whether a line's lists have no names, and stand in neither code nor a sentence.
    pub(super) fn is_row(&self, line: &[Node], spots: &[Spot], context: Context) -> bool {
        let is_named =
            |spot: &Spot| spot.gap.last().is_some_and(|last| last.is("=")) || spot.argument().is_some();
        let is_code = |node: &Node| node.is_code() || node.word() == Some(Word::Return);
        let is_data = match spots {
            [first, ..]
                if self.has_rows
                    && first.gap.iter().any(is_code)
                    && !first.gap.iter().any(|node| node.is("|\t"))
                    && !line[first.nodes.start].is_string() =>
            {
                false
            }
            [first, ..] if first.stands_alone(line, context) => true,
            [first, second, ..] => {
                !second.follows_word()
                    && (second.list.is_nested() || second.list.is_empty() || first.list.is_nested())
                    && first.list.damage.is_none()
            }
            _ => false,
        };
        // A table on one line has its header before its first list.
        let own = usize::from(self.is_adjacent && !self.has_rows && spots.len() > 1);
        is_data
            && !context.is_code
            && (self.is_enclosed || context.bracket.is_none())
            && !spots[own..].iter().any(is_named)
    }

    pub(super) fn row(
        &mut self,
        source: Source,
        line: &[Node],
        spots: &[Spot],
        context: Context,
    ) -> Vec<Finding> {
        let results = |table: &Self, gap: &[Node]| {
            let stated = table.header.results(source, gap, table.seen, table.wanted.len());
            stated.into_iter().map(|stated| Finding::Result(stated, context.within))
        };
        let (mut findings, mut from) = (Vec::new(), 0);
        for Spot { list, nodes, .. } in spots {
            let gap = line.get(from..nodes.start).unwrap_or_default();
            let is_full = self.seen == self.wanted.len();
            if is_full && from > 0 && self.header.takes_note(&line[nodes.start]) {
                continue;
            }
            findings.extend(results(self, if from > 0 { gap } else { &[] }));
            if is_full {
                (self.seen, self.wanted) = (0, self.header.order(list).to_vec());
            }
            let (list, argument) = (list.clone(), Some(self.wanted[self.seen]));
            let member = Member { list, argument, is_firm: true, ..Member::default() };
            findings.push(Finding::List(Member { is_aside: context.is_aside(), ..member }));
            findings.extend(results(self, if from == 0 && is_full { gap } else { &[] }));
            (self.seen, from) = (self.seen + 1, nodes.end);
        }
        findings.extend(results(self, &line[from..]));
        // A quote that has lost its partner shifts the cells, so the number at the end may be the result.
        if self.header.has_result()
            && line.last().is_some_and(Node::is_number)
            && !findings.iter().any(Finding::is_result)
        {
            let stray = line.iter().find(|node| node.is("\""));
            findings.extend(stray.map(|quote| Finding::Fault(quote.unexpected(source))));
        }
        if !self.header.is_vertical && context.bracket.is_none() {
            findings.push(Finding::Close(line[0].at));
            (self.seen, self.wanted) = (0, Vec::new());
        }
        (self.has_rows, self.is_adjacent) = (true, true);
        findings
    }
}

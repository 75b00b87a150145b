//! What each kind of edit is made from: the statements that matter, the gaps between them, and the names in reach.

use itertools::Itertools;
use surefoot::PuzzleKind;

use super::vocabulary::Vocabulary;
use crate::judge::repair::edit::{Change, Edit};
use crate::judge::repair::names::{Names, Variable};
use crate::judge::repair::outline::{Gap, Outline, Role, Span, Statement, is_in_word};

/// A gap in a function, and what can be used there.
pub(super) struct Place<'a> {
    pub gap: Gap,
    pub function: usize,
    pub words: Vocabulary<'a>,
}

pub(super) struct Editor<'a> {
    pub outline: &'a Outline<'a>,
    pub names: &'a Names<'a>,
    /// The statements that may bear on the answer, each with what its head can use.
    pub live: Vec<(usize, Vocabulary<'a>)>,
    pub places: Vec<Place<'a>>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(outline: &'a Outline<'a>, names: &'a Names<'a>) -> Self {
        let unused = unused_functions(outline, names);
        let is_used = |block: &usize| !outline.enclosing(*block).any(|outer| unused.contains(&outer));
        let live = outline.statements.iter().enumerate().filter(|(_, statement)| {
            !matches!(statement.role, Role::Import | Role::Type) && is_used(&statement.block)
        });
        let live = live.map(|(id, _)| (id, Vocabulary::in_statement(outline, names, id))).collect();
        let blocks = (0..outline.blocks.len()).filter(|&block| outline.blocks[block].role != Role::Type);
        let place = |gap: Gap| {
            let function = outline.function(gap.block)?;
            Some(Place { gap, function, words: Vocabulary::at_gap(outline, names, gap) })
        };
        let places = blocks.filter(is_used).flat_map(|block| outline.gaps(block)).filter_map(place).collect();
        Self { outline, names, live, places }
    }

    pub(super) fn prints(&self, id: usize) -> bool {
        matches!(self.outline.first_word(id), "print" | "console" | "cout" | "printf" | "System")
            && self.outline.tokens.at(self.outline.statements[id].head.start + 2) != "arraycopy"
    }

    /// Ends a new statement as the source ends its own.
    pub(super) fn ended(&self, text: &str) -> String {
        let is_ended = |statement: &&Statement| statement.head.end < statement.span.end;
        let simple = self.outline.statements.iter().filter(|statement| statement.role == Role::Simple);
        let has_semicolons =
            !self.outline.dialect.indents && 2 * simple.clone().filter(is_ended).count() >= simple.count();
        format!("{text}{}", if has_semicolons { ";" } else { "" })
    }

    pub(super) fn insertion(&self, cost: u32, gap: Gap, text: &str) -> Edit {
        Edit { cost, changes: vec![Change::Insert(gap, self.ended(text))] }
    }

    /// Whether the statements before and after a gap call one of the source's functions.
    pub(super) fn calls_beside(&self, gap: Gap) -> [bool; 2] {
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
    pub(super) fn could_come_earlier(&self, gap: Gap, text: &str) -> bool {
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
    pub(super) fn writes_to_tree(&self, text: &str) -> bool {
        let name = text.split(|c| !is_in_word(c)).next();
        let is_input = |variable: &Variable| Some(variable.name) == name && self.names.is_input(variable);
        self.outline.puzzle == Some(PuzzleKind::Sheep) && self.names.variables.iter().any(is_input)
    }

    /// Whether the gap is in an indented block that stands on its header's line, where only simple statements may.
    pub(super) fn is_cramped(&self, gap: Gap) -> bool {
        self.outline.dialect.indents
            && !self.outline.tokens.starts_line(self.outline.blocks[gap.block].span.start)
    }
}

pub(super) fn replace(cost: u32, span: Span, text: impl Into<String>) -> Edit {
    Edit { cost, changes: vec![Change::Replace(span, text.into())] }
}

/// The bodies of the functions beside `solution` that nothing calls, such as `main` or an earlier attempt.
fn unused_functions(outline: &Outline, names: &Names) -> Vec<usize> {
    let tokens = &outline.tokens;
    let home = |body: usize| outline.blocks[body].owner.map(|owner| outline.statements[owner].block);
    let is_unused = |&&(name, body): &&(&str, usize)| {
        name != "solution"
            && home(body) == outline.entry_body().and_then(home)
            && (0..tokens.len()).filter(|&token| tokens.at(token) == name).count() == 1
    };
    names.functions.iter().filter(is_unused).map(|&(_, body)| body).collect()
}

//! What a program's names hold, as far as that can be told without running it.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::error::{Cause, Fault};
use super::list::List;

/// Past this many names in a scope they are forgotten, so that memory doesn't grow with the input.
const MOST_NAMES: usize = 1 << 13;
/// The most scopes, and the most names that a change is followed through.
const MOST_REACHED: usize = 64;

/// The places of lists that are changed even if `solution` is never called.
pub(super) type Changes = Vec<(Range<usize>, Fault)>;

#[derive(Clone, Default)]
pub(super) struct Variable {
    pub list: Option<Rc<List>>,
    /// Why it can't be trusted.
    pub doubt: Option<Fault>,
    /// The variables that it may share rows with, or that it changes if it is a function.
    pub reaches: Vec<String>,
    /// Whether it is one row of a list at a time, and whether a function has left it behind.
    pub is_row: bool,
    pub is_field: bool,
    /// The text of its value, if that has lists in it.
    pub place: Range<usize>,
}

impl Variable {
    pub(super) fn reaching(reaches: Vec<String>) -> Self {
        Self { reaches, ..Self::default() }
    }
}

/// The top level, or the lines that are indented further than the head of a function, a branch or a loop.
#[derive(Default)]
pub(super) struct Scope {
    names: FxHashMap<String, Variable>,
    outer: Option<Box<Self>>,
    indent: usize,
    pub depth: usize,
    /// A function's name, then its parameters.
    signature: Vec<String>,
    /// Where a function that isn't defined yet was last called. It may change any global name.
    pub unknown_call: Option<usize>,
}

impl Scope {
    pub(super) fn get(&self, name: &str) -> Option<&Variable> {
        self.names.get(name).or_else(|| self.outer.as_ref()?.get(name))
    }

    pub(super) fn list(&self, name: &str) -> Option<&Rc<List>> {
        self.get(name)?.list.as_ref()
    }

    /// Any reason not to trust the list of `name`.
    pub(super) fn doubt(&self, name: &str) -> Option<Fault> {
        let is_global = self.depth == 0 || !self.is_local(name);
        let call = self
            .unknown_call
            .filter(|&at| is_global && self.list(name).is_some_and(|list| self.depth > 0 || list.at < at));
        self.get(name)?.doubt.clone().or(call.map(|at| Cause::Changed(name.to_owned()).at(at)))
    }

    pub(super) fn set(&mut self, name: &str, variable: Variable) {
        if self.names.len() >= MOST_NAMES {
            self.names.clear();
        }
        self.names.insert(name.to_owned(), variable);
    }

    pub(super) fn enter(&mut self, indent: usize, signature: Vec<String>) {
        if self.depth < MOST_REACHED {
            let names = signature.iter().map(|name| (name.clone(), Variable::default())).collect();
            let unknown_call = self.unknown_call.filter(|_| signature.is_empty());
            let (depth, outer) = (self.depth + 1, Some(Box::new(std::mem::take(self))));
            *self = Self { names, outer, indent, depth, signature, unknown_call };
        }
    }

    /// Ends the scopes that a line is outside of. What a branch has done may or may not hold, and what a
    /// function does to names other than its parameters happens when it is called.
    pub(super) fn leave(&mut self, indent: usize, depth: usize) {
        while let Some(outer) = self.outer.take_if(|_| self.indent >= indent && self.depth > depth) {
            let Self { mut names, signature, .. } = std::mem::replace(self, *outer);
            names.retain(|name, _| !signature.contains(name));
            if let Some(function) = signature.first() {
                self.set(function, Variable::reaching(names.keys().cloned().collect()));
                // A field such as `self.board` outlives the function that sets it.
                names.retain(|name, it| {
                    it.list.is_some() && self.get(name).is_none_or(|outer| outer.is_field)
                });
            }
            for (name, mut variable) in names {
                let at = variable.place.start;
                variable.is_field |= !signature.is_empty();
                if signature.is_empty()
                    && self.list(&name).is_some_and(|list| list.at != at && list.is_written_out())
                {
                    variable.doubt.get_or_insert(Cause::Changed(name.clone()).at(at));
                }
                self.set(&name, variable);
            }
        }
    }

    /// Whether `name` was set since the function around began.
    fn is_local(&self, name: &str) -> bool {
        let outer = self.outer.as_ref().filter(|_| self.signature.is_empty());
        self.names.contains_key(name) || outer.is_some_and(|outer| outer.is_local(name))
    }

    /// Notes that `name` and all that it reaches may be changed at `at`. Returns the lists that are changed
    /// now, and not only when the function around is called.
    pub(super) fn change(&mut self, name: &str, at: usize) -> Changes {
        let (mut names, mut changes) = (vec![name.to_owned()], Vec::new());
        for index in 0..MOST_REACHED {
            let Some(name) = names.get(index).cloned() else { break };
            let mut variable = self.get(&name).cloned().unwrap_or_default();
            if variable.list.is_some() && variable.doubt.is_none() {
                let fault = variable.doubt.insert(Cause::Changed(name.clone()).at(at));
                changes.extend(self.is_local(&name).then(|| (variable.place.clone(), fault.clone())));
            }
            let is_new = |next: &&String| self.get(next).is_some() && !names.contains(next);
            names.extend(variable.reaches.iter().filter(is_new).cloned().collect::<Vec<_>>());
            self.set(&name, variable);
        }
        changes
    }
}

//! What a program's names hold, as far as that can be told without running it.

use std::rc::Rc;

use super::{error::Cause, error::Fault, list::List, node::FEW, node::Node};

/// Past this many names in a scope they are forgotten, so that memory doesn't grow with the input.
const MOST_NAMES: usize = 1 << 13;

#[derive(Clone, Default)]
pub(super) struct Variable {
    /// The list that it is, and others that a change to it may reach.
    pub list: Option<Rc<List>>,
    pub shares: Vec<Rc<List>>,
    /// If it is a function, the names that a call of it may change.
    pub writes: Vec<String>,
}

impl Variable {
    /// One whose list can't be trusted, if there is a `doubt`, or else one that has none.
    pub fn unknown(doubt: Option<Fault>, shares: Vec<Rc<List>>) -> Self {
        let list = doubt.map(|fault| Rc::new(List { doubt: fault.into(), ..List::default() }));
        Self { list, shares, writes: Vec::new() }
    }
}

/// The top level, or the lines that are indented further than the head of a function, a branch or a loop.
#[derive(Default)]
pub(super) struct Scope {
    names: rustc_hash::FxHashMap<String, Variable>,
    outer: Option<Box<Self>>,
    indent: usize,
    pub depth: usize,
    /// A function's name, then its parameters.
    signature: Vec<String>,
    /// Where the innermost function or loop starts. Its code may run again, or later than it is written.
    pub start: usize,
    /// Where a function that isn't defined yet was last called. It may change any global name.
    pub unknown_call: usize,
}

impl Scope {
    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.names.get(name).or_else(|| self.outer.as_ref()?.get(name))
    }

    pub fn list(&self, name: &str) -> Option<&Rc<List>> {
        self.get(name)?.list.as_ref()
    }

    /// Any reason not to trust the list of `name`.
    pub fn doubt(&self, name: &str) -> Option<Fault> {
        let list = self.list(name)?;
        let is_exposed = list.at < self.unknown_call && (self.start == 0 || list.at < self.start);
        let changed = |at| Cause::Changed(name.into()).at(at);
        let renamed = |it: &Fault| if let Cause::Changed(_) = it.cause { changed(it.at) } else { it.clone() };
        list.doubt.get().map(renamed).or(is_exposed.then(|| changed(self.unknown_call)))
    }

    pub fn set(&mut self, name: &str, at: usize, variable: Variable) {
        match &mut self.outer {
            // A field such as `self.board` outlives the function that sets it.
            Some(outer) if name.contains('.') => return outer.set(name, at, variable),
            // After a branch, nobody knows whether it has run.
            Some(outer) if self.signature.is_empty() => outer.change(name, at, false),
            _ if self.names.len() >= MOST_NAMES => self.names.clear(),
            _ => {}
        }
        self.names.insert(name.to_owned(), variable);
    }

    /// Notes that `name` may be changed at `at`, so that no later call trusts it. If that `is_likely`, its
    /// lists make no case without a call either.
    pub fn change(&mut self, name: &str, at: usize, is_likely: bool) {
        let fault = Cause::Changed(name.to_owned()).at(at);
        if let Some(variable) = self.names.get(name) {
            variable.list.iter().chain(&variable.shares).for_each(|list| list.change(&fault, is_likely));
        } else if let Some(outer) = self.outer.as_mut().filter(|_| self.signature.is_empty()) {
            outer.change(name, at, is_likely);
        } else {
            // Outside a function, it only happens when that is called.
            self.set(name, at, Variable::unknown(self.list(name).and(Some(fault)), Vec::new()));
        }
    }

    pub fn enter(&mut self, head: &Node, signature: Vec<String>) {
        if self.depth < FEW {
            let names = signature.iter().map(|name| (name.clone(), Variable::default())).collect();
            let unknown_call = if signature.is_empty() { self.unknown_call } else { 0 };
            let start = if matches!(head.text, "if" | "elif" | "else") { self.start } else { head.at + 1 };
            let (indent, depth, outer) = (head.indent, self.depth + 1, Some(Box::new(std::mem::take(self))));
            *self = Self { names, outer, indent, depth, signature, start, unknown_call };
        }
    }

    /// Ends the scopes past `depth` that a line with this `indent` is outside of.
    pub fn leave(&mut self, indent: usize, depth: usize) {
        while let Some(outer) = self.outer.take_if(|_| self.indent >= indent && self.depth > depth) {
            let Self { names, signature, .. } = std::mem::replace(self, *outer);
            let writes = names.into_keys().filter(|name| !signature.contains(name)).take(FEW).collect();
            self.names.extend(signature.into_iter().zip([Variable { writes, ..Variable::default() }]));
        }
    }
}

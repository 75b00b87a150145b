//! What a program's names hold, as far as that can be told without running it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::context::Level;
use super::error::{Cause, Fault};
use super::list::List;
use super::literal;
use super::node::{Inside, Kind, Node, holds, trim};
use super::source::Source;
use super::usage::{named, not_written_out};

/// Past this many names in a scope they are forgotten, so that memory doesn't grow with the input.
const MOST_NAMES: usize = 1 << 14;
/// How many nodes of a statement are looked at for the names in it.
pub(super) const LONGEST: usize = 256;
/// The most names that a change is followed through.
const MOST_REACHED: usize = 64;

#[derive(Default)]
pub(super) struct Variable {
    pub list: Option<Rc<List>>,
    /// Why it can't be trusted, if it was given something other than a list that is written out.
    pub doubt: Option<Fault>,
    /// The variables that it may share rows with, or that it changes if it is a function.
    pub reaches: Vec<String>,
    /// The text of its value, if that has lists in it without being one, as a list of cases has.
    pub data: Range<usize>,
}

impl Variable {
    pub(super) fn doubted(doubt: Option<Fault>) -> Self {
        Self { doubt, ..Self::default() }
    }
}

/// The top level, a function's body, or a branch or a loop.
#[derive(Default)]
struct Scope {
    function: Option<String>,
    level: Level,
    names: HashMap<String, Variable>,
    /// Where each list, by its offset, may first have been changed.
    changes: HashMap<usize, usize>,
}

pub(super) struct Variables(Vec<Scope>);

impl Default for Variables {
    fn default() -> Self {
        Self(vec![Scope::default()])
    }
}

impl Variables {
    pub(super) fn get(&self, name: &str) -> Option<&Variable> {
        self.0.iter().rev().find_map(|scope| scope.names.get(name))
    }

    /// The list of `name` and any reason not to trust it, if there is either.
    pub(super) fn look_up(&self, name: &str) -> Option<Variable> {
        let Variable { list, doubt, .. } = self.get(name)?;
        let change =
            list.as_ref().and_then(|list| self.0.iter().find_map(|scope| scope.changes.get(&list.at)));
        let doubt = doubt.clone().or(change.map(|&at| Cause::Changed(name.to_owned()).at(at)));
        (list.is_some() || doubt.is_some())
            .then(|| Variable { list: list.clone(), ..Variable::doubted(doubt) })
    }

    /// Whether `name` holds `list` in any scope.
    pub(super) fn holds(&self, name: &str, list: &List) -> bool {
        self.0.iter().any(|scope| {
            scope.names.get(name).and_then(|found| found.list.as_ref()).is_some_and(|held| held.at == list.at)
        })
    }

    /// Starts a function's body, or a branch if there is no `function`.
    pub(super) fn enter(&mut self, level: Level, function: Option<&str>) {
        if function.is_some()
            || self.0.last().is_some_and(|scope| scope.function.is_none() || scope.level != level)
        {
            self.leave(level);
            self.0.push(Scope { function: function.map(str::to_owned), level, ..Scope::default() });
        }
    }

    /// Ends the scopes that a statement at `level` is outside of. What a branch has done may or may not hold.
    pub(super) fn leave(&mut self, level: Level) {
        while self.0.len() > 1
            && let Some(scope) = self.0.pop_if(|scope| scope.level >= level)
        {
            if scope.function.is_none() {
                self.innermost().changes.extend(scope.changes);
                for (name, mut variable) in scope.names {
                    if self.get(&name).is_some_and(|before| before.list.is_some())
                        && let Some(list) = &variable.list
                    {
                        variable.doubt.get_or_insert(Cause::Changed(name.clone()).at(list.at));
                    }
                    self.declare(&name, variable);
                }
            }
        }
    }

    fn innermost(&mut self) -> &mut Scope {
        self.0.last_mut().expect("the top level is never left")
    }

    pub(super) fn declare(&mut self, name: &str, variable: Variable) {
        let scope = self.innermost();
        if scope.names.len() >= MOST_NAMES {
            (scope.names, scope.changes) = Default::default();
        }
        scope.names.insert(name.to_owned(), variable);
    }

    /// Declares a variable. A field, such as `self.board`, outlives the function that sets it.
    pub(super) fn assign(&mut self, name: &str, variable: Variable, is_field: bool) {
        if is_field && self.0[0].names.len() < MOST_NAMES && self.get(name).is_none() {
            self.0[0].names.insert(name.to_owned(), variable);
        } else {
            self.note_effect(name);
            self.declare(name, variable);
        }
    }

    /// Notes that `name` and all that it reaches may be changed at `at`. Returns the names and places of the
    /// lists that are changed now, and not only when the function around is called.
    pub(super) fn change(&mut self, name: &str, at: usize) -> Vec<(String, Range<usize>)> {
        let (mut names, mut seen, mut lists) = (vec![name.to_owned()], HashSet::new(), Vec::new());
        while let Some(name) = names.pop().filter(|_| seen.len() < MOST_REACHED) {
            if seen.insert(name.clone()) {
                let is_local = !self.is_outer(&name);
                self.note_effect(&name);
                let Some(variable) = self.get(&name) else { continue };
                names.extend(variable.reaches.iter().cloned());
                if let Some(list) = variable.list.as_ref().map(|list| list.at) {
                    self.innermost().changes.entry(list).or_insert(at);
                    lists.extend(is_local.then_some((name, list..list + 1)));
                }
            }
        }
        lists
    }

    /// Whether this is in a function, and `name` isn't its own.
    pub(super) fn is_outer(&self, name: &str) -> bool {
        let nearest = self.0.iter().rfind(|scope| scope.function.is_some() || scope.names.contains_key(name));
        nearest.is_some_and(|scope| !scope.names.contains_key(name))
    }

    /// Notes that calling the function around changes `name`.
    fn note_effect(&mut self, name: &str) {
        let found =
            self.0.iter().enumerate().rev().find_map(|(index, scope)| Some((index, scope.function.clone()?)));
        if let Some((index, function)) = found.filter(|_| self.is_outer(name)) {
            let reaches = &mut self.0[index - 1].names.entry(function).or_default().reaches;
            if reaches.len() < MOST_REACHED && !reaches.iter().any(|known| known == name) {
                reaches.push(name.to_owned());
            }
        }
    }

    /// What a variable holds if it is given the value that `nodes` start with.
    pub(super) fn value(&self, source: Source, nodes: &[Node]) -> Variable {
        let value =
            trim(nodes[..nodes.len().min(LONGEST)].split(|node| node.is(";")).next().unwrap_or_default());
        if let Some((list, used)) = literal::leading(source, nodes) {
            // Another assignment may follow, but no more of this one.
            let goes_on =
                value.get(used).is_some_and(|next| !next.is(",")) && !value.iter().any(|node| node.is("="));
            return Variable {
                list: Some(list),
                ..Variable::doubted(goes_on.then(|| not_written_out(source, value)))
            };
        }
        let alias = named(source, value).and_then(|other| self.look_up(other.text(source)));
        let has_data = holds(value, |node| node.is_plain_list() || matches!(node.inside, Inside::Case(_)));
        Variable {
            reaches: self.mentioned(source, value),
            data: if has_data { value[0].at..value[value.len() - 1].end } else { 0..0 },
            ..alias.unwrap_or(Variable::doubted(has_data.then(|| not_written_out(source, value))))
        }
    }

    /// The known variables in an expression, whose rows its value may share.
    pub(super) fn mentioned(&self, source: Source, nodes: &[Node]) -> Vec<String> {
        let gives_number = |name: Option<&Node>| {
            name.is_some_and(|name| matches!(name.text(source), "len" | "length" | "size" | "solution"))
        };
        let mut found = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            if !gives_number(nodes[..index].last()) {
                found.extend(self.mentioned(source, node.children()));
            }
            if node.is_identifier()
                && let Some(variable) = self.get(node.text(source))
                && !gives_number(Some(node))
            {
                let subscripts = nodes[index + 1..].iter().take_while(|next| next.kind == Kind::Size).count();
                // `info.map(…)` sees only numbers, as `info[0]` does.
                let steps = subscripts
                    + usize::from(
                        nodes.get(index + subscripts + 2).is_some_and(|method| method.text(source) == "map"),
                    );
                let is_number =
                    variable.list.as_ref().is_some_and(|list| steps > usize::from(list.is_nested()));
                found.extend(
                    (!is_number && !gives_number(nodes.get(index + subscripts + 2)))
                        .then(|| node.text(source).to_owned()),
                );
            }
            found.truncate(MOST_REACHED);
        }
        found
    }
}

//! Lists that were given a name, for the calls that use them later.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::error::Fault;
use super::group::{Group, Member};
use super::list::List;

/// Past these sizes, names are forgotten, so that memory doesn't grow with the input.
const MOST_NAMES: usize = 4096;
const MOST_NUMBERS: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Variables {
    lists: HashMap<String, Rc<List>>,
    /// The offsets of the named lists of each case so far.
    used: HashSet<Vec<usize>>,
    /// The names, without their digits, that have been part of a case.
    stems: HashSet<String>,
    /// Lists that make no case unless a call uses them: their offsets, and what they lack.
    waiting: Vec<(usize, Fault)>,
}

impl Variables {
    pub(super) fn define(&mut self, name: &str, list: &Rc<List>) {
        if self.lists.len() >= MOST_NAMES {
            *self = Self { waiting: std::mem::take(&mut self.waiting), ..Self::default() };
        }
        self.lists.insert(name.to_owned(), Rc::clone(list));
    }

    pub(super) fn get(&self, name: &str) -> Option<Rc<List>> {
        self.lists.get(name).cloned()
    }

    /// Notes that `group` was a case.
    pub(super) fn spend(&mut self, group: &Group) {
        for name in group.members.iter().filter_map(|member| member.variable.as_deref()) {
            if self.lists.get(name).is_some_and(|list| list.numbers.len() > MOST_NUMBERS) {
                self.lists.remove(name);
            }
        }
        if !group.members.is_empty() && group.members.iter().all(|member| member.variable.is_some()) {
            if self.used.len() >= MOST_NAMES {
                self.used.clear();
            }
            self.used.insert(offsets(&group.members));
        }
    }

    pub(super) fn learn(&mut self, group: &Group) {
        self.stems.extend(group.members.iter().filter_map(|member| member.variable.as_deref().map(stem)));
    }

    /// Whether these very lists have been a case already.
    pub(super) fn were_a_case(&self, members: &[Member]) -> bool {
        self.used.contains(&offsets(members))
    }

    /// Whether a name like this has been part of a case.
    pub(super) fn is_familiar(&self, name: &str) -> bool {
        self.stems.contains(&stem(name))
    }

    /// Puts off `fault` until it is clear that no call uses the group's first list.
    pub(super) fn wait(&mut self, group: &Group, fault: Fault) -> Result<(), Fault> {
        self.waiting.extend(group.members.first().map(|first| (first.list.at, fault)));
        if self.waiting.len() > MOST_NAMES { self.settle() } else { Ok(()) }
    }

    pub(super) fn excuse(&mut self, members: &[Member]) {
        self.waiting.retain(|(at, _)| members.iter().all(|member| member.list.at != *at));
    }

    pub(super) fn earliest_waiting(&self) -> Option<usize> {
        self.waiting.first().map(|(at, _)| *at)
    }

    pub(super) fn settle(&mut self) -> Result<(), Fault> {
        self.waiting.drain(..).next().map_or(Ok(()), |(_, fault)| Err(fault))
    }
}

fn offsets(members: &[Member]) -> Vec<usize> {
    let mut offsets: Vec<usize> = members.iter().map(|member| member.list.at).collect();
    offsets.sort_unstable();
    offsets
}

fn stem(name: &str) -> String {
    name.chars().filter(|character| !character.is_ascii_digit()).collect()
}

//! An object or a dictionary with quoted keys, as one case. Its other keys are ignored.

use std::rc::Rc;

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::list::List;
use super::node::{Inside, Kind, Node, trim};
use super::source::Source;
use super::stated::Stated;
use super::words::Word;
use super::{build, literal, quotes};
use crate::{Case, PuzzleKind};

pub(super) enum Record {
    Case(Result<Case, Fault>),
    /// An object with no argument of its own. The fault applies unless there are cases further in.
    Wrapper(Fault),
    /// An object that breaks off before any argument.
    Broken(Fault),
}

#[derive(Default)]
struct Fields {
    /// In the order of [`Argument::ALL`].
    values: [Option<Result<Rc<List>, Fault>>; 5],
    result: Option<Stated>,
}

/// What these braces are, unless they don't start as an object does.
pub(super) fn read(source: Source, braces: &Node) -> Option<Record> {
    if let Inside::Case(case) = &braces.inside {
        return case.take().map(|case| Record::Case(Ok(*case)));
    }
    match trim(braces.children()) {
        [first, ..] if matches!(first.inside, Inside::Case(_)) && braces.unclosed().is_some() => {
            return Some(Record::Broken(Cause::Unclosed.at(braces.at)));
        }
        // A comma after the first string makes it a list of strings, such as a row of headings.
        [_, second, ..] if second.is(",") => return None,
        [first, ..] if first.is_string() || first.is("\"") => {}
        _ => return None,
    }
    let mut fields = Fields::default();
    let mut written =
        braces.children().split(|node| node.is(",")).map(trim).filter(|field| !field.is_empty());
    let fault = written.try_for_each(|field| fields.add(source, braces, field)).err().or(braces.unclosed());
    let lists = || fields.values.iter().flatten().flatten();
    Some(match (fault, lists().next().is_some()) {
        (Some(fault), true) => {
            Record::Case(Err(lists().find_map(|list| list.damage.clone()).unwrap_or(fault)))
        }
        (Some(fault), false) => Record::Broken(fault),
        (None, true) => Record::Case(fields.into_case(source, braces.at)),
        (None, false) => {
            let misshapen = fields.values.into_iter().find_map(|value| value?.err());
            Record::Wrapper(misshapen.unwrap_or(Cause::NotOneCase.at(braces.at)))
        }
    })
}

/// The code in a cell of a Jupyter notebook.
pub(super) fn notebook_cell<'a>(source: Source, braces: &'a Node) -> Option<&'a Node> {
    let field =
        |key| braces.children().windows(3).find(|field| field[0].text(source) == key && field[1].is(":"));
    field("\"cell_type\"").and(field("\"source\"")).map(|field| &field[2])
}

/// Whether it is an object with an argument's key.
pub(super) fn has_argument(node: &Node) -> bool {
    let is_key = |pair: &[Node]| matches!(pair[0].kind, Kind::String(Word::Argument(_))) && pair[1].is(":");
    matches!(node.inside, Inside::Case(_)) || node.children().windows(2).any(is_key)
}

impl Fields {
    fn add(&mut self, source: Source, braces: &Node, field: &[Node]) -> Result<(), Fault> {
        let misplaced = |node: &Node| match node.kind {
            Kind::Sign('"') => Cause::Unclosed.at(node.at),
            Kind::Open('{') => Cause::Unclosed.at(braces.at),
            _ => node.unexpected(source),
        };
        let (key, value) = match (&field[0], trim(&field[1..])) {
            (key, [colon, value @ ..]) if key.is_string() && colon.is(":") && !trim(value).is_empty() => {
                (key, trim(value))
            }
            (key, [other, ..]) if key.is_string() && !other.is(":") => return Err(misplaced(other)),
            (key, _) if key.is_string() => return Err(braces.unclosed().unwrap_or(misplaced(key))),
            (other, _) => return Err(misplaced(other)),
        };
        let name = quotes::unquote(key.text(source));
        // JSON's other keys are ignored, but a dictionary in code labels its result as it likes.
        let is_label = !key.text(source).starts_with(['"', '“'])
            && matches!(key.word(), Some(Word::Expected | Word::Result | Word::Answer));
        let mut used = 1;
        if let Some(argument) = Argument::named(name.trim()) {
            let (slot, list) = (&mut self.values[argument as usize], literal::leading(source, value));
            match list {
                Some(_) if matches!(slot, Some(Ok(_))) => return Err(Cause::Repeated(argument).at(key.at)),
                Some((list, length)) => {
                    (*slot, used) = (Some(Ok(list)), length);
                    trim(&value[used..]).first().map_or(Ok(()), |junk| Err(misplaced(junk)))?;
                }
                None => drop(slot.get_or_insert(Err(Cause::Shape(argument).at(value[0].at)))),
            }
        } else if (is_label || name.trim().eq_ignore_ascii_case("result"))
            && let Some(stated) = Stated::in_cell(source, &value[0], &value[value.len() - 1])
        {
            Stated::merge(&mut self.result, stated);
        }
        // These can't go on with a value, so they belong to the next key or the next case.
        let is_junk = |node: &&Node| node.is(":\"") || matches!(node.kind, Kind::Open('{') | Kind::Close(_));
        value[used..].iter().find(is_junk).map(misplaced).or(value[0].unclosed()).map_or(Ok(()), Err)
    }

    fn into_case(self, source: Source, at: usize) -> Result<Case, Fault> {
        let list_for = |argument: Argument| match &self.values[argument as usize] {
            Some(value) => value.as_deref().map_err(Fault::clone),
            None => Err(Cause::Missing(argument).at(at)),
        };
        let lists =
            |kind| Argument::all_of(kind).iter().filter(|&&argument| list_for(argument).is_ok()).count();
        let kind = match (lists(PuzzleKind::Platforms), lists(PuzzleKind::Sheep)) {
            (3, 2) => return Err(Cause::NotOneCase.at(at)),
            (0, _) | (_, 2) | (1, 1) => PuzzleKind::Sheep,
            _ => PuzzleKind::Platforms,
        };
        Ok(Case::new(
            build::puzzle(source, kind, list_for)?,
            self.result.map(|stated| stated.value).transpose()?,
        ))
    }
}

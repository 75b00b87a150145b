//! An object or a dictionary with quoted keys, as one case. Its other keys are ignored.

use super::argument::{Argument, SHEEP};
use super::error::{Cause, Fault};
use super::group::{Group, Member};
use super::node::{Kind::*, Node, Nodes, trim};
use super::quotes::bare;
use super::stated::Stated;
use super::words::Word;

/// The quoted key and the value of each field, or else the node that is out of place.
fn fields<'a>(braces: &'a Node) -> impl Iterator<Item = Result<(&'a Node<'a>, Nodes<'a>), &'a Node<'a>>> {
    let children = if braces.is("{") { &braces.children[..] } else { &[] };
    let fields = children.split(|node| node.is(","));
    fields.filter_map(|field| trim(field).split_first()).map(|(key, rest)| match trim(rest) {
        [colon, value @ ..] if key.kind == Quoted && colon.is(":") && !value.is_empty() => {
            Ok((key, trim(value)))
        }
        _ => Err(key),
    })
}

/// What can't go on with a value, and so belongs to the next key or the next case.
fn junk<'a>(value: Nodes<'a>) -> Option<&'a Node<'a>> {
    value[1..].iter().find(|node| node.is(":\"{]}"))
}

pub(super) fn is_malformed(braces: &Node) -> bool {
    braces.fault.is_some() || !fields(braces).all(|field| field.is_ok_and(|(_, value)| junk(value).is_none()))
}

fn argument(key: &Node) -> Option<Argument> {
    key.word.argument().filter(|argument| bare(key.text).eq_ignore_ascii_case(argument.name()))
}

/// The code in a cell of a Jupyter notebook.
pub(super) fn notebook_cell<'a>(braces: &'a Node) -> Option<Nodes<'a>> {
    let field = |name| fields(braces).flatten().find(|(key, _)| key.text == name);
    Some(&field("\"cell_type\"").and_then(|_| field("\"source\""))?.1[0].children)
}

/// Whether it is an object with a list under an argument's key.
pub(super) fn is_case(node: &Node) -> bool {
    fields(node).flatten().any(|(key, value)| value[0].kind == Literal && argument(key).is_some())
}

pub(super) fn case(braces: &Node) -> Result<Group, Fault> {
    let (mut group, mut misshapen) = (Group::sealed(braces.at), None);
    let misplaced = |junk: &Node| match junk.kind {
        Sign('{') | Quoted if braces.fault.is_some() => Cause::Unclosed.at(braces.at),
        Sign('"') => Cause::Unclosed.at(junk.at),
        _ => junk.unexpected(),
    };
    for field in fields(braces) {
        let (key, value) = field.map_err(misplaced)?;
        // JSON's other keys are ignored, but a dictionary in code labels its result as it likes.
        let is_label = key.text.starts_with(['\'', '‘']) && key.word.is_result() && key.word != Word::Output;
        match (argument(key), &value[0].list) {
            (Some(argument), Some(_)) if group.names(argument) => {
                return Err(Cause::Repeated(argument).at(key.at));
            }
            (Some(_), Some(list)) if let Some(damage) = &list.damage => return Err(damage.clone()),
            (Some(_), Some(_)) if value.len() > 1 => return Err(misplaced(&value[1])),
            (Some(argument), Some(list)) => group.members.push(Member::firm(list, Some(argument))),
            (Some(argument), None) => misshapen = misshapen.or(Some(Cause::Shape(argument).at(value[0].at))),
            _ if is_label || bare(key.text).eq_ignore_ascii_case("result") => {
                group.state(Stated::in_cell(value))
            }
            _ => {}
        }
        junk(value).map_or(Ok(()), |junk| Err(misplaced(junk)))?;
    }
    // A key of the other puzzle is one of those that are ignored.
    let count = group.members.len();
    let is_sheep = match SHEEP.iter().filter(|&&argument| group.names(argument)).count() {
        0 => false,
        1 => count <= 2,
        _ => true,
    };
    group.members.retain(|it| it.argument.is_some_and(|named| SHEEP.contains(&named) == is_sheep));
    let unclear = matches!(count, 0 | 5).then(|| Cause::NotOneCase.at(braces.at));
    braces.fault.clone().or(misshapen.filter(|_| !group.is_complete())).or(unclear).map_or(Ok(group), Err)
}

//! A call of `solution`. Each argument is a whole literal, or a variable that nothing can have changed.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::group::{Group, Member};
use super::node::{Kind::*, Node, Nodes, find, first_list, trim};
use super::program::not_written_out;
use super::variables::Scope;

/// The case in a call. There is none if only the running program knows the values, or if the call `is_aside`,
/// in a comment or a string, and only repeats what live code has set.
pub(super) fn case(brackets: &Node, scopes: &[Scope; 2], is_aside: bool) -> Option<Result<Group, Fault>> {
    let (mut call, mut fault, mut unknown, mut has_data) = (Group::sealed(brackets.at), None, None, false);
    let ([live, aside], arguments) = (scopes, arguments(brackets));
    for &(keyword, value) in &arguments {
        let whole = unprefixed(value);
        let name = whole.map_or("", |name| name.text);
        // In a comment, the later assignment wins.
        let set_at = |scope: &Scope| scope.list(name).map(|list| list.at);
        let is_commented = is_aside && set_at(aside) > set_at(live);
        let scope = if is_commented { aside } else { live };
        let list = whole.and_then(|literal| literal.list.as_ref()).or(scope.list(name));
        if list.is_none() && arguments.len() == 1 && may_be_unpacked(value) {
            break;
        }
        let doubt = scope.doubt(name);
        let has_variable = doubt.is_some() || value.iter().any(|name| scope.list(name.text).is_some());
        has_data |= first_list(value).is_some() || (has_variable && is_commented == is_aside);
        fault = fault.or(list.and_then(|list| list.damage.clone())).or(doubt);
        match (list, keyword) {
            (Some(list), _) if call.is_complete() => fault = fault.or(Some(Cause::Extra.at(list.at))),
            (Some(list), Some(twice)) if call.names(twice) => {
                fault = fault.or(Some(Cause::Repeated(twice).at(list.at)))
            }
            (Some(list), _) => call.members.push(Member { is_aside, ..Member::firm(list, keyword) }),
            // C passes sizes too.
            (None, _) if value.first().is_none_or(|first| first.kind == Number) => {}
            (None, _) => unknown = unknown.or(Some(value)),
        }
    }
    if !has_data {
        return (brackets.fault.is_some() && !is_aside).then(|| Err(Cause::Unclosed.at(brackets.at)));
    }
    call.at = call.members.first().map_or(call.at, |first| call.at.max(first.list.at));
    let is_whole = call.arguments().all(|(argument, member)| member.is_some_and(|it| it.list.fits(argument)));
    Some(fault.or(unknown.filter(|_| !is_whole).map(not_written_out)).map_or(Ok(call), Err))
}

/// The keyword and the value of each argument. A shell may have dropped the commas between lists.
fn arguments<'a>(brackets: &'a Node) -> Vec<(Option<Argument>, Nodes<'a>)> {
    let runs = brackets.children.split(|node| node.is(",")).map(trim);
    let arguments =
        runs.flat_map(|run| run.chunk_by(|last, next| (last.kind, next.kind) != (Literal, Literal)));
    let split = |nodes: Nodes<'a>| match nodes {
        [keyword, sign, value @ ..] if sign.is("=:") && !value.is_empty() => {
            (keyword.word.argument(), trim(value))
        }
        _ => (None, nodes),
    };
    arguments.map(split).collect()
}

/// The one node that a value is, as in `board`, `&self.board` and `(int**)board`.
fn unprefixed<'a>(value: Nodes<'a>) -> Option<&'a Node<'a>> {
    let (last, prefix) = value.split_last()?;
    prefix.iter().all(|node| node.is("&(.") || matches!(node.text, "self" | "this")).then_some(last)
}

/// Whether a lone argument may be a whole case, whose lists are then read where they are written.
fn may_be_unpacked(value: Nodes) -> bool {
    let is_torn = |node: &Node| node.fault.is_some() || node.is("]}");
    value.iter().all(|node| node.kind != Literal) && find(value, is_torn).is_none()
}

//! Brackets that hold one whole case: a call of `solution`, or an object with quoted keys.

use super::node::{Kind::*, Node, Nodes, find, first_list, trim};
use super::{error::Cause, error::Fault, group::Group, group::Member, quotes::SINGLE, quotes::bare};
use super::{program::not_written_out, stated::Stated, variables::Scope, words::Argument, words::Word};

/// The key, if there is one, and the value of each item. A shell may have dropped the commas between lists.
fn fields<'a>(brackets: &'a Node) -> impl Iterator<Item = (Option<&'a Node<'a>>, Nodes<'a>)> {
    let items = brackets.children.split(|node| node.is(",")).map(trim);
    let items = items.flat_map(|run| run.chunk_by(|last, next| (last.kind, next.kind) != (Literal, Literal)));
    items.map(|item| match trim(&item[1..]) {
        [sign, value @ ..] if sign.is("=:") && !value.is_empty() => (Some(&item[0]), trim(value)),
        _ => (None, item),
    })
}

/// The case in a call. Each argument is a whole literal, or a variable that nothing can have changed. There
/// is none if only the running program knows the values, or if a comment only repeats what live code has set.
pub(super) fn call(brackets: &Node, scopes: &[Scope; 2], is_aside: bool) -> Option<Result<Group, Fault>> {
    let [live, aside] = (brackets.word == Word::Solution).then_some(scopes)?;
    let (mut call, mut fault, mut unknown, mut has_data) = (Group::sealed(brackets.at), None, None, false);
    let is_torn = |node: &Node| node.fault.is_some() || node.is("]}");
    // A lone argument may be a whole case, whose lists are then read where they are written.
    let is_packed = fields(brackets).count() == 1 && find(&brackets.children, is_torn).is_none();
    for (keyword, value) in fields(brackets) {
        // `board`, `&tests.board` and `(int**)board`.
        let is_prefix = |node: &&Node| node.is("&(.");
        let whole = value.last().filter(|_| value.iter().filter(is_prefix).count() + 1 == value.len());
        let name = whole.map_or("", |name| name.text);
        // In a comment, the later assignment wins.
        let is_commented = is_aside && aside.list(name).map(|it| it.at) > live.list(name).map(|it| it.at);
        let scope = if is_commented { aside } else { live };
        let list = whole.and_then(|literal| literal.list.as_ref()).or(scope.list(name));
        if is_packed && value.iter().all(|node| node.kind != Literal) && list.is_none_or(|it| it.is_empty()) {
            break;
        }
        let named = value.iter().filter_map(|it| scope.list(it.text)).filter(|_| is_commented == is_aside);
        has_data |= named.map(|list| list.is_passed.set(true)).count() > 0 || first_list(value).is_some();
        fault = fault.or(scope.doubt(name)).or(list.and_then(|list| list.damage.get().cloned()));
        match (list, keyword.and_then(|key| key.word.argument())) {
            (Some(list), _) if call.is_complete() => fault = fault.or(Some(Cause::Extra.at(list.at))),
            (Some(list), keyword) => {
                list.is_settled.set(list.at >= scope.start);
                call.members.push(Member { is_aside, ..Member::firm(list, keyword) });
            }
            // C passes sizes too.
            (None, _) => unknown = unknown.or(Some(value).filter(|_| value[0].kind != Number)),
        }
    }
    if !has_data {
        return (brackets.fault.is_some() && !is_aside).then(|| Err(Cause::Unclosed.at(brackets.at)));
    }
    call.at = call.members.first().map_or(call.at, |first| call.at.max(first.list.at));
    let is_whole = call.arguments().all(|(argument, member)| member.is_some_and(|it| it.list.fits(argument)));
    Some(fault.or(unknown.filter(|_| !is_whole).map(not_written_out)).map_or(Ok(call), Err))
}

/// What is out of place in an object's field: a key without quotes, or the start of the next key or case.
fn junk<'a>((key, value): (Option<&'a Node<'a>>, Nodes<'a>)) -> Option<&'a Node<'a>> {
    let Some(key) = key else { return value.first() };
    if key.kind == Quoted { value[1..].iter().find(|node| node.is(":\"{]}")) } else { Some(key) }
}

pub(super) fn is_malformed(braces: &Node) -> bool {
    braces.fault.is_some() || fields(braces).any(|field| junk(field).is_some())
}

fn argument(key: &Node) -> Option<Argument> {
    key.word.argument().filter(|it| key.kind == Quoted && bare(key.text).eq_ignore_ascii_case(it.name()))
}

pub(super) fn notebook_code<'a>(braces: &'a Node) -> Option<Nodes<'a>> {
    let field = |name| fields(braces).find(|(key, _)| key.is_some_and(|key| key.text == name));
    Some(&field("\"cell_type\"").and_then(|_| field("\"source\""))?.1[0].children)
}

/// Whether it is an object with a list under an argument's key.
pub(super) fn is_record(node: &Node) -> bool {
    node.is("{") && fields(node).any(|(key, it)| it[0].kind == Literal && key.and_then(argument).is_some())
}

/// The case in an object. Its other keys are ignored.
pub(super) fn record(braces: &Node) -> Result<Group, Fault> {
    let (mut group, mut misshapen) = (Group::sealed(braces.at), None);
    let misplaced = |junk: &Node| match junk.kind {
        Sign('{') | Quoted if braces.fault.is_some() => Cause::Unclosed.at(braces.at),
        Sign('"') => Cause::Unclosed.at(junk.at),
        _ => junk.unexpected(),
    };
    for (key, value) in fields(braces) {
        let key = key.filter(|key| key.kind == Quoted).ok_or_else(|| misplaced(key.unwrap_or(&value[0])))?;
        // A dictionary in code labels its result as it likes.
        let is_label = key.text.starts_with(SINGLE) && key.word.is_result() && key.word != Word::Output;
        let is_result = is_label || bare(key.text).eq_ignore_ascii_case("result");
        match (argument(key), &value[0].list) {
            (Some(twice), Some(_)) if group.names(twice) => return Err(Cause::Repeated(twice).at(key.at)),
            (Some(_), Some(list)) if let Some(damage) = list.damage.get() => return Err(damage.clone()),
            (Some(_), Some(_)) if value.len() > 1 => return Err(misplaced(&value[1])),
            (Some(argument), Some(list)) => group.members.push(Member::firm(list, Some(argument))),
            (Some(argument), None) => misshapen = misshapen.or(Some(Cause::Shape(argument).at(value[0].at))),
            _ => group.state(Stated::in_cell(value).filter(|_| is_result)),
        }
        junk((Some(key), value)).map_or(Ok(()), |junk| Err(misplaced(junk)))?;
    }
    // A key of the other puzzle is one of those that are ignored.
    let unclear = matches!(group.members.len(), 0 | 5).then(|| Cause::NotOneCase.at(braces.at));
    let missing = |it: &Argument| it.fellows().iter().filter(|&&fellow| !group.names(fellow)).count();
    let best = group.members.iter().filter_map(|it| it.word.argument()).min_by_key(missing);
    group.members.retain(|it| it.word.argument().map(Argument::puzzle) == best.map(Argument::puzzle));
    braces.fault.clone().or(misshapen.filter(|_| !group.is_complete())).or(unclear).map_or(Ok(group), Err)
}

//! A call of `solution`. Each argument is a whole literal, or a variable that nothing can have changed.

use std::rc::Rc;

use super::context::Context;
use super::error::{Cause, Fault};
use super::group::{Group, Member};
use super::list::List;
use super::literal;
use super::node::{Node, holds, trim};
use super::program::Program;
use super::source::Source;
use super::usage;
use super::words::Word;

/// The case in a call, and its other arguments. There is none if only the running program knows the values.
pub(super) fn read<'a>(
    source: Source,
    brackets: &'a Node,
    program: &Program,
    context: Context,
) -> Option<(Group, Vec<&'a [Node]>)> {
    let mut call = Group { at: brackets.at, is_call: true, is_sealed: true, ..Group::default() };
    let (mut others, mut faults, mut has_data) = (Vec::new(), None, false);
    let mut rest = trim(brackets.children());
    while !rest.is_empty() {
        let (argument, value) = match rest {
            [keyword, sign, value @ ..] if sign.is("=:") => {
                (keyword.word().and_then(Word::argument), trim(value))
            }
            _ => (None, rest),
        };
        let member = Member { argument, is_firm: true, is_aside: context.is_aside(), ..Member::default() };
        let mut length = value.iter().position(|node| node.is(",")).unwrap_or(value.len());
        if let Some((list, used)) = literal::leading(source, value) {
            // A shell may have dropped the commas.
            let after = trim(&value[used..]);
            let junk =
                after.first().filter(|next| !next.is(",") && literal::leading(source, after).is_none());
            call.at = if call.members.is_empty() { list.at } else { call.at };
            faults = faults.or(add(&mut call, list, member)).or(junk.map(|junk| junk.unexpected(source)));
            (length, has_data) = (used, true);
        } else if let Some(name) = usage::named(source, trim(&value[..length]))
            && let Some((variable, is_own)) = program.look_up(name.text(source), context)
        {
            let is_unpacked =
                variable.list.is_none() && rest.len() == 1 && call.members.is_empty() && !has_data;
            let member = Member { name: Some(name.text(source).to_owned()), ..member };
            faults =
                faults.or(variable.doubt).or(variable.list.and_then(|list| add(&mut call, list, member)));
            // A comment that only repeats a live call adds no case.
            has_data |= is_own && !is_unpacked;
        } else {
            others.push(&rest[..rest.len() - value.len() + length]);
        }
        let after = trim(&value[length..]);
        rest = trim(&after[usize::from(after.first().is_some_and(|next| next.is(",")))..]);
    }
    if !has_data
        && !context.is_aside()
        && brackets.unclosed().is_some()
        && !holds(brackets.children(), Node::is_comment)
    {
        return Some((Group::whole(Err(Cause::Unclosed.at(brackets.at)), brackets.at), Vec::new()));
    }
    // One argument with lists in it may be a whole case to unpack.
    let is_one_value = others.len() == 1 && !holds(brackets.children(), |node| node.unclosed().is_some());
    has_data |= !is_one_value && others.iter().any(|other| holds(other, Node::is_plain_list));
    let is_whole =
        call.arguments().all(|(argument, member)| member.is_some_and(|member| member.list.fits(argument)));
    let is_suspect = |other: &&&[Node]| {
        !is_whole && other.first().is_some_and(|first| !first.is_number() && !first.is_string())
    };
    let suspect = others.iter().find(is_suspect).map(|other| usage::not_written_out(source, other));
    call.outcome = faults.or(suspect).map(Err);
    has_data.then_some((call, others))
}

/// Adds an argument to a call, and returns what is wrong with it.
fn add(call: &mut Group, list: Rc<List>, member: Member) -> Option<Fault> {
    let repeated = member.argument.filter(|&argument| call.names(argument)).map(Cause::Repeated);
    let cause = if call.is_complete() { Some(Cause::Extra) } else { repeated };
    let fault = list.damage.clone().or(cause.clone().map(|cause| cause.at(list.at)));
    call.members.extend(cause.is_none().then_some(Member { list, ..member }));
    fault
}

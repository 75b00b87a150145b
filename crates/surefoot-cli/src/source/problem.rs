//! An input error, as a terminal shows it.

use std::io::ErrorKind;

use surefoot::input::{Cause, Error};
use surefoot_present::messages::Messages;
use surefoot_present::words::input::{Wording, wording};
use unicode_width::UnicodeWidthChar;

use crate::exit::Failure;
use crate::terminal::{self, COLUMNS, style};

pub(super) fn unreadable(name: &str, kind: ErrorKind, messages: &Messages) -> Failure {
    without_place(name, &Cause::Unreadable(kind), messages)
}

pub(super) fn too_long(name: &str, messages: &Messages) -> Failure {
    without_place(name, &Cause::TooLong, messages)
}

fn without_place(name: &str, cause: &Cause, messages: &Messages) -> Failure {
    let Wording { message, fix } = wording(cause, messages);
    Failure::new(format!("{name}: {message}"), fix)
}

pub(super) fn failure(name: &str, error: &Error, messages: &Messages) -> Failure {
    let Wording { message, fix } = wording(&error.cause, messages);
    let cause = format!("{name}:{}:{}: {message}", error.line, error.column);
    let is_about_a_place = !matches!(
        error.cause,
        Cause::Empty
            | Cause::NoCase
            | Cause::Binary
            | Cause::Unreadable(_)
            | Cause::TooLong
            | Cause::OutOfMemory
    );
    let failure = Failure::Bad { cause, excerpt: is_about_a_place.then(|| excerpt(error)), fix };
    if error.cause == Cause::OutOfMemory { Failure::AtLimit(Box::new(failure)) } else { failure }
}

/// The line around the error, clipped to the terminal, with a caret under its place.
fn excerpt(error: &Error) -> String {
    let number = error.line.to_string();
    let room = COLUMNS - number.len() - "   | ".len();
    let (before, after) = (terminal::harmless(&error.before), terminal::harmless(&error.after));
    let before_room = room - terminal::width(&after).min(room / 3);
    let before: String = clipped(before.chars().rev(), before_room).chars().rev().collect();
    let indent = terminal::width(&before);
    let after = clipped(after.chars(), room.saturating_sub(indent));
    let margin = |text: &str| terminal::paint(style::FAINT, format_args!("  {text:>0$} |", number.len()));
    let caret = terminal::paint(style::BAD, '^');
    format!("{} {before}{}\n{} {:indent$}{caret}", margin(&number), after.trim_end(), margin(""), "")
}

/// The characters that fit in `columns`, ending in dots if some don't.
fn clipped(characters: impl Iterator<Item = char> + Clone, columns: usize) -> String {
    const DOTS: &str = "...";
    let width = |character: char| character.width().unwrap_or(1);
    if characters.clone().map(width).sum::<usize>() < columns {
        return characters.collect();
    }
    let mut used = DOTS.len();
    let fits = |character: &char| {
        used += width(*character);
        used < columns
    };
    characters.take_while(fits).chain(DOTS.chars()).collect()
}

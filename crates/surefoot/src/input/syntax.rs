//! What the words before and after a pair of brackets do to the list inside.

use super::lexer::Lexer;
use super::token::{Bracket, Kind, Token};
use super::words::Word;

/// What a pair of brackets does with what it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Makes a list of it.
    List,
    /// Makes a list of it, unless it is one list with no comma after it: `(…)`, `np.array(…)`.
    Group,
    /// Gives back the one list that it holds: `tuple(…)`.
    Wrapper,
}

impl Style {
    pub(super) fn of(lexer: &mut Lexer, bracket: Bracket, callee: Option<Token>) -> Self {
        let Some(callee) = callee.filter(|_| bracket == Bracket::Round) else {
            return if bracket == Bracket::Round { Self::Group } else { Self::List };
        };
        match callee.word() {
            // PHP's `array` makes a list, and NumPy's takes one.
            Some(Word::Maker) if lexer.text.slice(callee.at, callee.end) != "array" => Self::List,
            Some(Word::Maker) if lexer.peek().word() == Some(Word::Maker) => Self::List,
            Some(Word::Wrapper | Word::Type) => Self::Wrapper,
            _ => Self::Group,
        }
    }
}

/// Skips conversions such as `.to_vec()`, and returns the offset of anything that changes the list.
pub(super) fn computed_suffix(lexer: &mut Lexer) -> Option<usize> {
    loop {
        let before = lexer.cursor;
        let at = lexer.text.skip(before.at, |byte| byte == b' ');
        let sign = lexer.text.byte(at);
        if !matches!(sign, b'*' | b'+' | b'.') {
            return None;
        }
        lexer.cursor.at = at + 1;
        let operand = lexer.next();
        let is_call = sign == b'.'
            && !operand.spaced
            && operand.word().is_some()
            && lexer.eat(Kind::Open(Bracket::Round));
        let name = lexer.text.slice(operand.at, operand.end);
        let converts = ["to", "into", "clone", "copy", "as"].iter().any(|start| name.starts_with(start));
        if is_call && converts && lexer.eat(Kind::Close(Bracket::Round)) {
            continue;
        }
        lexer.cursor = before;
        let is_operand = matches!(operand.kind, Kind::Number(_) | Kind::Open(_))
            || (operand.word().is_some() && lexer.text.byte(operand.at).is_ascii());
        return (is_call || (sign != b'.' && is_operand)).then_some(at);
    }
}

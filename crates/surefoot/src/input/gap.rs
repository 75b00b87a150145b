//! The tokens between one list and the next.

use super::token::{Bracket, Kind, Token};
use super::words::Word;

/// How many tokens are kept at each end of a long gap. Labels and cells are near a list.
const KEPT: usize = 64;

/// How far apart two things stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    SameLine,
    NextLine,
    /// After a blank line, a title or a new item's dash.
    Apart,
}

#[derive(Default)]
pub(super) struct Gap {
    tokens: Vec<Token>,
}

impl Gap {
    pub(super) fn push(&mut self, token: Token) {
        if self.tokens.len() == 4 * KEPT {
            self.tokens.drain(KEPT..3 * KEPT);
        }
        self.tokens.push(token);
    }

    pub(super) fn clear(&mut self) {
        self.tokens.clear();
    }

    /// Forgets everything, as if a blank line had just passed.
    pub(super) fn restart(&mut self) {
        self.tokens = vec![Token { kind: Kind::Newline, at: 0, end: 0, spaced: false }; 2];
    }

    pub(super) fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub(super) fn last(&self) -> Option<Kind> {
        self.tokens.last().map(|token| token.kind)
    }

    /// The tokens of the current line, or of its part after the last list.
    pub(super) fn line(&self) -> &[Token] {
        last_line(&self.tokens)
    }

    pub(super) fn distance(&self) -> Distance {
        distance(&self.tokens)
    }

    pub(super) fn starts_with_comma(&self) -> bool {
        let mut kinds = self.tokens.iter().filter(|token| !token.is_decoration()).map(|token| token.kind);
        kinds.find(|kind| *kind != Kind::Close(Bracket::Round)) == Some(Kind::Comma)
    }

    /// The word that a bracket after the gap would call, past any type arguments.
    pub(super) fn callee(&self) -> Option<Token> {
        let is_between = |token: &&Token| matches!(token.kind, Kind::Mark(b'<' | b'>' | b'!') | Kind::Size);
        let mut tokens = self.tokens.iter().rev().skip_while(is_between).copied();
        let last = tokens.next().filter(|token| token.word().is_some())?;
        let is_generic = tokens.next().is_some_and(|token| token.kind == Kind::Mark(b'<'));
        Some(tokens.next().filter(|token| is_generic && token.word() == Some(Word::Maker)).unwrap_or(last))
    }
}

pub(super) fn last_line(tokens: &[Token]) -> &[Token] {
    tokens.rsplit(|token| token.kind == Kind::Newline).next().unwrap_or_default()
}

/// How far the end of `tokens` is from the last line with anything on it.
pub(super) fn distance(tokens: &[Token]) -> Distance {
    let mut lines = tokens.rsplit(|token| token.kind == Kind::Newline);
    let has_dash =
        lines.next().and_then(<[Token]>::first).is_some_and(|token| token.kind == Kind::Mark(b'-'));
    let (Some(previous), earlier) = (lines.next(), lines.next()) else { return Distance::SameLine };
    let is_blank = earlier.is_some()
        && !previous.iter().any(|token| matches!(token.kind, Kind::Word(_) | Kind::Number(_)));
    let has_digits = earlier.is_some()
        && previous.len() <= 4
        && previous.iter().any(|token| matches!(token.kind, Kind::Number(_)));
    let is_title = has_digits && !previous.iter().any(|token| token.word().is_some_and(Word::is_result));
    if has_dash || is_blank || is_title { Distance::Apart } else { Distance::NextLine }
}

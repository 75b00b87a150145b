//! Text to tokens, without knowing its language. [`Kind`] has their spellings; here, their neighbours count.

use lazy_regex::regex_is_match;
use logos::Logos;

use super::node::{FEW, Kind, Kind::*, Node};
use super::{encoding::plain, map, quotes, text::MARGIN, text::Source, words::Word};

/// A place in the text, and what is known of its line.
#[derive(Clone, Copy, Default)]
pub(super) struct Lexer {
    pub at: usize,
    /// No line before this offset starts a map.
    maps_from: usize,
    follows_map: bool,
    line_end: usize,
    indent: usize,
    is_curled: bool,
    is_barred: bool,
    assigns: bool,
    /// Inside an HTML row, where line ends are only spaces.
    in_row: bool,
    has_prompt: bool,
}

impl Lexer {
    pub fn new(at: usize, has_maps: bool) -> Self {
        Self { at, maps_from: if has_maps { 0 } else { usize::MAX }, ..Self::default() }
    }

    pub fn next<'a>(&mut self, source: &Source<'a>) -> Option<Node<'a>> {
        let start = self.at;
        while !source.ran_out.get() {
            let is_map = self.at >= self.line_end && self.start_line(source)?;
            let (at, is_spaced, indent) = (self.at, self.at > start, self.indent);
            let (kind, length) = if is_map { (Map, self.maps_from - at) } else { self.token(source)? };
            (self.at, self.follows_map) = (at + length, self.follows_map || is_map);
            self.assigns = kind == Sign('=') || (self.assigns && kind != Sign('\n'));
            if kind != Sign(' ') {
                let text = &source.rest(at)[..length];
                let is_word = matches!(kind, Name | Prose | Quoted | Type) && length < FEW;
                let word = if is_word { Word::of(quotes::bare(text)) } else { Word::Other };
                return Some(Node { kind, word, text, at, is_spaced, indent, ..Node::default() });
            }
        }
        None
    }

    /// Takes up the rest of a line, and passes its margin. Returns whether a map starts there.
    fn start_line(&mut self, source: &Source) -> Option<bool> {
        let is_new = self.at == source.base || source.before(self.at).ends_with('\n');
        let start = is_new.then(|| printed(source, self.at)).flatten().unwrap_or(self.at);
        let (_, line) = source.lines(start).next()?;
        (self.at, self.line_end) = (start, start + line.len());
        self.is_curled = !line.starts_with('#') && !line.starts_with("//") && quotes::is_curled(line);
        if is_new {
            let words = line.trim_start_matches(MARGIN);
            self.is_barred = words.starts_with('|');
            self.has_prompt |= line[..line.len() - words.len()].contains(">>>");
            let prompted = words.strip_prefix("...").filter(|it| self.has_prompt && it.starts_with(MARGIN));
            self.indent = line.len() - prompted.unwrap_or(words).trim_start_matches(MARGIN).len();
            // Tabs stay, since they may stand for a table's empty cells.
            self.at += line[..self.indent].trim_end_matches([' ', '\t']).len();
        }
        let is_row = is_new && self.at >= self.maps_from && map::Row::of(start, line, 0).is_some();
        let rows = if is_row { map::rows(source, self.at) } else { Vec::new() };
        self.maps_from = rows.last().map_or(self.maps_from, |row| row.end);
        Some(map::is_map(rows, self.follows_map))
    }

    fn token(&mut self, source: &Source) -> Option<(Kind, usize)> {
        let (at, before) = (self.at, source.before(self.at));
        let line = &source.rest(at)[..self.line_end - at];
        let (first, mut tokens) = (line.chars().next()?, Kind::lexer(quotes::triple(line).unwrap_or(line)));
        let token = tokens.next()?.map(|kind| (kind, tokens.slice()));
        let (kind, text) = token.unwrap_or((Sign(first), &line[..first.len_utf8()]));
        let (after, is_name) = (&line[text.len()..], |it: char| it.is_ascii_alphanumeric());
        let block = |mark: &str| source.past(at + mark.len(), mark).unwrap_or(source.end()) - at;
        // An apostrophe beside a word is no quote, except in `f'…'`.
        let in_word = || before.trim_end_matches('f').ends_with(is_name) || after.starts_with(is_name);
        // Python's `board[n // 2]`.
        let follows_operand = || before.trim_end().ends_with(|last| is_name(last) || ")]".contains(last));
        let divides = || regex_is_match!(r"^//[^(\[:]{0,64}[)\]]", line) && !source.starts_line(at);
        Some(match (kind, text) {
            (Comment, "/*" | "=begin") => (Comment, block(if text == "/*" { "*/" } else { "=end" })),
            (Comment, "//") if follows_operand() && divides() => (Sign('/'), 2),
            (Comment, "#") if self.is_barred => (Sign('#'), 1),
            (Comment, "-- ") if before.ends_with(|last| last > ' ') => (Sign('±'), 2),
            (Comment, mark) => (Comment, self.comment(source, mark.trim_end())),
            _ if let Some(mark) = quotes::triple(line) => (Quoted, block(mark)),
            (Quoted, _) if quotes::SINGLE.contains(&first) && in_word() => (Sign(' '), first.len_utf8()),
            _ if first == '"' && self.is_curled => (Quoted, quotes::CURLED.find(line)?.end()),
            (Sign('"'), _) if let Some(end) = quotes::tall_cell(source, at) => (Quoted, end - at),
            (Sign('\n'), "\n") if self.goes_on(source) => (Sign(' '), 1),
            (Sign(sign), _) => (Sign(self.layout(sign, text)), text.len()),
            _ => (kind, text.len()),
        })
    }

    /// Whether the line that ends here goes on: with a value after `=` or a backslash, or with a method.
    fn goes_on(&self, source: &Source) -> bool {
        let line = source.before(self.at).trim_end_matches([' ', '\t']);
        let is_method = |(_, next)| regex_is_match!(r"^\s*\.[a-z]\w* ?[({]", next);
        let is_open = self.assigns || line.ends_with(char::is_lowercase);
        let has_method = || is_open && source.lines(self.at + 1).take(1).any(is_method);
        line.ends_with(" =") || line.ends_with(" \\") || has_method()
    }

    /// What a sign stands for in HTML, whose tables become lines with bars between their cells.
    fn layout(&mut self, sign: char, text: &str) -> char {
        self.in_row = (self.in_row || (sign == '|' && text.len() > 1)) && sign != '¶';
        match sign {
            '&' => quotes::bare(&html_escape::decode_html_entities(text)).parse().map_or(' ', plain),
            '\n' | '\t' if self.in_row => ' ',
            '¶' => '\n',
            _ => sign,
        }
    }

    /// A comment's length. One that has its line to itself goes on over the lines that start with its `mark`.
    fn comment(&self, source: &Source, mark: &str) -> usize {
        let lines = source.starts_line(self.at).then(|| source.lines(self.line_end)).into_iter().flatten();
        let lines = lines.filter(|(_, line)| line.trim_start_matches(MARGIN) != "\n");
        let is_row = |line| map::Row::of(0, line, 0).is_some_and(|row| row.count("AB*.#") > 1);
        let more = lines.take_while(|(_, it)| it.trim_start_matches(MARGIN).starts_with(mark) && !is_row(it));
        let end = more.last().map_or(self.line_end, |(at, line)| at + line.len());
        source.rest(self.at)[..end - self.at].trim_end_matches('\n').len()
    }
}

/// The end of a program's own printing, if the line at `at` is a run log's `출력 〉`. It runs to the log's next
/// test. After the last test, it ends at a blank line, or at a call or an object and the assignments before.
fn printed(source: &Source, at: usize) -> Option<usize> {
    regex_is_match!(r"^[ \t>]*(출력값?|Output)[ \t>]*[\u{3009}\u{232a}⟩›]", source.rest(at)).then_some(())?;
    let (mut blank, mut code) = (None, None);
    for (at, line) in source.lines(at).skip(1).map(|(at, line)| (at, line.trim_start_matches(MARGIN))) {
        if regex_is_match!("^(테스트|입력값|Test|Parameters)", line) {
            return Some(at);
        } else if line.contains("solution(") || line.starts_with("{\"") || line.starts_with("출력") {
            return blank.or(code).or(Some(at));
        }
        (blank, code) = (blank.or((line == "\n").then_some(at)), code.or(line.contains('=').then_some(at)));
    }
    blank.or(Some(source.end()))
}

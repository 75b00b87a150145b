//! Text for a terminal. Write it to `anstream::stdout()` or `stderr()`, which drop colour where it isn't wanted.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub const COLUMNS: usize = 80;

pub mod style {
    use anstyle::{AnsiColor, Style};

    pub const STRONG: Style = Style::new().bold();
    pub const FAINT: Style = Style::new().dimmed();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const BAD: Style = AnsiColor::Red.on_default().bold();
    pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
    pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
}

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that `text` takes, with Hangul as two and colour codes as none.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text` with spaces after it, up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks `text` at spaces to fit [`COLUMNS`]. `first` begins the first line and `rest` the others.
/// A word is never split, so that a path or a command can still be copied.
pub fn wrap(first: &str, rest: &str, text: &str) -> String {
    // textwrap would count the colour codes of an indent, but not those of the text.
    let text = format!("{first}{text}");
    let options = textwrap::Options::new(COLUMNS)
        .subsequent_indent(rest)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text, options).iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// `text`, wrapped without an indent.
pub fn paragraph(text: &str) -> String {
    wrap("", "", text)
}

/// `label: text`, wrapped, and safe to print whatever `text` quotes.
pub fn labelled(label: &str, style: Style, text: &str) -> String {
    wrap(&format!("{} ", paint(style, format_args!("{label}:"))), "  ", &harmless(text))
}

/// Prints `label: text` on standard error. If that is closed, the exit status still tells.
pub fn print_note(label: &str, style: Style, text: &str) {
    let _ = writeln!(anstream::stderr(), "{}", labelled(label, style, text));
}

/// Says what a silent wait for the keyboard is for. `hint` is given the keys that end the input.
pub fn prompt(hint: impl FnOnce(&str) -> String) {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        let _ = writeln!(anstream::stderr(), "{}", paint(style::FAINT, paragraph(&hint(keys))));
    }
}

/// A user's text with everything that could drive the terminal, or reorder the line, made visible.
pub fn harmless(text: &str) -> String {
    let visible = |character: char| match character {
        '\n' => character,
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(visible).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_counts_hangul_as_two_columns_and_colour_as_none() {
        let text = wrap(&paint(style::BAD, "> "), "  ", &"발판 ".repeat(20));
        assert_eq!(text.lines().map(width).collect::<Vec<_>>(), [76, 26]);
    }

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(harmless("a\x1b[2J\r\u{202e}b\n"), "a␛[2J␍\u{fffd}b\n");
    }
}

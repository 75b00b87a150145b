//! What the search for a repair needs to know of a language. See docs/internals/locate.md.

/// A cost, a pattern of tokens, and what may take its place. `judge/repair/edits/pattern.rs` explains the holes.
pub(crate) type Rule = (u32, &'static str, &'static [&'static str]);

/// A cost, and code with holes.
pub(crate) type Phrase = (u32, &'static str);

pub(crate) struct Dialect {
    /// Blocks are indented, and not between braces.
    pub indents: bool,
    /// A line's end may end a statement.
    pub ends_at_line: bool,
    /// A declaration starts with a type.
    pub is_typed: bool,
    /// Words that can't be an operand, with spaces between them.
    pub keywords: &'static str,
    /// How it writes the words in capitals in the rules that all languages share, where that isn't as C does.
    pub spelling: &'static [(&'static str, &'static str)],
    /// Edits of an expression.
    pub rewrites: &'static [Rule],
    /// Statements that undo each other.
    pub inverses: &'static [Rule],
    /// Statements that may have been forgotten.
    pub statements: &'static [Phrase],
    /// Conditions that may have been forgotten.
    pub tests: &'static [Phrase],
    pub harness: Harness,
}

/// A solution that runs any of many edits of another.
///
/// Its arguments are a list, which is the fuel and then the choice of edit, and the rows of the case, of which the
/// first `{lists}` are plain lists. It calls the solution with `{arguments}`, which use `surefoot_rows` and
/// `surefoot_table`. `surefoot_tick` burns fuel, and when none is left the answer is `{exhausted}`.
pub(crate) enum Harness {
    /// Compiles at run time. The choice is a range of the `{lines}`, and the characters that replace it.
    Patched(&'static str),
    /// Has all edits compiled in. The choice is a copy, and then pairs of a site and its variant.
    Switched(Switches),
}

pub(crate) struct Switches {
    /// Holds the `{source}` with its `{sites}`, the `{copies}`, and the `{cases}` that call them.
    pub whole: &'static str,
    /// Keeps the `{source}` of copy number `{copy}` apart from the others.
    pub copy: &'static str,
    pub case: &'static str,
    /// What precedes `surefoot_tick` and `surefoot_picks`.
    pub prefix: &'static str,
    /// Words that would keep the harness from calling the solution.
    pub barriers: &'static [&'static str],
    /// Whether globals get their values after the edit is chosen.
    pub switches_globals: bool,
    /// The most bytes of variants in one compilation.
    pub room: usize,
}

impl Dialect {
    pub(crate) fn is_keyword(&self, word: &str) -> bool {
        self.keywords.split(' ').any(|keyword| keyword == word)
    }

    /// Writes a shared rule in this language.
    pub(crate) fn spell(&self, rule: &str) -> String {
        const AS_IN_C: [(&str, &str); 12] = [
            ("AND", "&&"),
            ("OR", "||"),
            ("NOT ", "!"),
            ("EQ", "=="),
            ("NE", "!="),
            ("TRUE", "true"),
            ("FALSE", "false"),
            ("MAX(", "max("),
            ("MIN(", "min("),
            ("HUGE", "1000000000"),
            ("IF(", "if ("),
            (")THEN", ")"),
        ];
        let spell = |rule: String, &(word, usual): &(&str, &'static str)| {
            let own = self.spelling.iter().find(|(other, _)| *other == word);
            rule.replace(word, own.map_or(usual, |(_, own)| own))
        };
        AS_IN_C.iter().fold(rule.to_owned(), spell)
    }
}

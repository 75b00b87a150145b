//! Writing a case as text.

use std::fmt::{self, Display, Formatter};

use crate::platforms::{Player, Square};
use crate::puzzle::{Case, Puzzle};

/// A way to write a case on one line.
///
/// ```
/// use surefoot::{Format, Puzzle, sheep::Tree};
///
/// let puzzle = Puzzle::Sheep(Tree::new(&[0, 1], &[[0, 1]])?);
/// assert_eq!(puzzle.display(Format::Json).to_string(), r#"{"info":[0,1],"edges":[[0,1]]}"#);
/// assert_eq!(puzzle.display(Format::Python).to_string(), "print(solution([0, 1], [[0, 1]]))");
/// # Ok::<(), surefoot::sheep::TreeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A JSON object.
    Json,
    /// A row of the site's table, with tabs between the columns.
    Table,
    /// The arguments with commas between them, as the site's run log shows them.
    Arguments,
    /// A Python statement that prints the call's value.
    Python,
    /// The same in JavaScript.
    JavaScript,
    /// The same in Java.
    Java,
    /// The same in C++.
    Cpp,
}

struct Syntax {
    start: &'static str,
    brackets: [&'static str; 2],
    comma: &'static str,
    between_arguments: &'static str,
    end: &'static str,
    before_result: &'static str,
}

impl Format {
    fn syntax(self) -> Syntax {
        let (start, end) = match self {
            Self::Json => ("{", "}"),
            Self::Table | Self::Arguments => ("", ""),
            Self::Python => ("print(solution(", "))"),
            Self::JavaScript => ("console.log(solution(", "));"),
            Self::Java => ("System.out.println(new Solution().solution(", "));"),
            Self::Cpp => ("std::cout << solution(", ") << std::endl;"),
        };
        let comma = if self == Self::Json { "," } else { ", " };
        Syntax {
            start,
            brackets: if matches!(self, Self::Java | Self::Cpp) { ["{", "}"] } else { ["[", "]"] },
            comma,
            between_arguments: if self == Self::Table { "\t" } else { comma },
            end,
            before_result: match self {
                Self::Json => ",\"result\":",
                Self::Table => "\t",
                Self::Arguments | Self::Python => "  # result: ",
                Self::JavaScript | Self::Java | Self::Cpp => " // result: ",
            },
        }
    }
}

impl Puzzle {
    /// The puzzle written in `format`.
    pub fn display(&self, format: Format) -> impl Display + '_ {
        Written { puzzle: self, result: None, format, syntax: format.syntax() }
    }
}

impl Case {
    /// The puzzle and its stated result, written in `format`.
    pub fn display(&self, format: Format) -> impl Display + '_ {
        Written { puzzle: &self.puzzle, result: self.result, format, syntax: format.syntax() }
    }
}

struct Written<'a> {
    puzzle: &'a Puzzle,
    result: Option<u32>,
    format: Format,
    syntax: Syntax,
}

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Syntax { start, end, before_result, .. } = self.syntax;
        f.write_str(start)?;
        self.arguments(f)?;
        match self.result {
            Some(result) if self.format == Format::Json => write!(f, "{before_result}{result}{end}"),
            Some(result) => write!(f, "{end}{before_result}{result}"),
            None => f.write_str(end),
        }
    }
}

impl Written<'_> {
    fn arguments(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.puzzle {
            Puzzle::Platforms(board) => {
                self.introduce(f, 0, "[][]")?;
                self.list(f, 0..board.rows(), |f, row| {
                    self.numbers(
                        f,
                        (0..board.cols()).map(|col| u8::from(board.has_tile(Square { row, col }))),
                    )
                })?;
                for (index, player) in [(1, Player::A), (2, Player::B)] {
                    let Square { row, col } = board.start(player);
                    self.introduce(f, index, "[]")?;
                    self.numbers(f, [row, col])?;
                }
                Ok(())
            }
            Puzzle::Sheep(tree) => {
                self.introduce(f, 0, "[]")?;
                self.numbers(f, tree.nodes().map(|node| u8::from(tree.is_wolf(node))))?;
                self.introduce(f, 1, "[][]")?;
                self.list(f, tree.edges(), |f, edge| self.numbers(f, edge))
            }
        }
    }

    /// Writes what comes before an argument's opening bracket.
    fn introduce(&self, f: &mut Formatter<'_>, index: usize, dimensions: &str) -> fmt::Result {
        if index > 0 {
            f.write_str(self.syntax.between_arguments)?;
        }
        match self.format {
            Format::Json => write!(f, "\"{}\":", self.puzzle.kind().argument_names()[index]),
            Format::Java => write!(f, "new int{dimensions}"),
            _ => Ok(()),
        }
    }

    fn numbers(&self, f: &mut Formatter<'_>, numbers: impl IntoIterator<Item: Display>) -> fmt::Result {
        self.list(f, numbers, |f, number| write!(f, "{number}"))
    }

    fn list<T>(
        &self,
        f: &mut Formatter<'_>,
        items: impl IntoIterator<Item = T>,
        write_item: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
    ) -> fmt::Result {
        f.write_str(self.syntax.brackets[0])?;
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                f.write_str(self.syntax.comma)?;
            }
            write_item(f, item)?;
        }
        f.write_str(self.syntax.brackets[1])
    }
}

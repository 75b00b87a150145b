//! A report's blocks, as text for a terminal.

use anstyle::Style;
use surefoot::{Puzzle, Settings, platforms, sheep};
use surefoot_present::check::{Block, Context, Tone};
use surefoot_present::messages::Messages;

use crate::draw;
use crate::terminal::{self, COLUMNS, harmless, paint, paragraph, style};

const VALUE_COLUMNS: usize = 60;

pub fn text(blocks: &[Block], context: &Context) -> String {
    joined(blocks.iter().map(|block| draw_block(block, context)), "\n\n")
}

fn draw_block(block: &Block, context: &Context) -> String {
    let m = context.messages;
    match block {
        Block::Headline { tone, label, text, notes } => {
            let notes = notes.iter().map(|note| draw::note(&harmless(note)));
            joined([terminal::labelled(label, style_of(*tone), text)].into_iter().chain(notes), "\n")
        }
        Block::Paragraph { text } => paragraph(&harmless(text)),
        Block::Note { text } => draw::note(&harmless(text)),
        Block::Section { heading, body } => {
            section(heading, &joined(body.iter().map(|block| draw_block(block, context)), "\n"))
        }
        Block::Drawing(drawing) => match &drawing.puzzle {
            Puzzle::Platforms(board) => draw::board(m, &platforms::Game::new(board)),
            Puzzle::Sheep(tree) => draw::tree(m, tree),
        },
        Block::BestPlay { heading, drawing } => section(heading, &best_play(&drawing.puzzle, m)),
        Block::Values { rows } => {
            let row = |(label, value, tone): &(String, String, Tone)| {
                vec![label.clone(), paint(style_of(*tone), clipped(value, VALUE_COLUMNS))]
            };
            draw::table(&rows.iter().map(row).collect::<Vec<_>>(), &[])
        }
        // Editors can open `file:line`.
        Block::Place { line, code } => {
            let code = paint(style::STRONG, clipped(code, COLUMNS - 4));
            format!("  {}:{line}\n    {code}", harmless(&context.name))
        }
        Block::Printed { lines, clip } => {
            let columns = if *clip { COLUMNS - 4 } else { usize::MAX };
            joined(lines.iter().map(|line| format!("  | {}", clipped(line, columns))), "\n")
        }
        Block::Verbatim { lines } => joined(lines.iter().map(|line| verbatim(line)), "\n"),
        Block::Diff { lines } => {
            let tone = |line: &str| match line.chars().next() {
                Some('+') => Tone::Good,
                Some('-') => Tone::Bad,
                _ => Tone::Plain,
            };
            joined(lines.iter().map(|line| paint(style_of(tone(line)), verbatim(line))), "\n")
        }
        Block::Form { fields } => {
            let rows = fields.iter().map(|(name, value)| vec![(*name).to_owned(), value.clone()]);
            draw::table(&rows.collect::<Vec<_>>(), &[])
        }
        Block::Command { text } => verbatim(text),
        Block::Locate | Block::Trace { .. } => String::new(),
    }
}

fn best_play(puzzle: &Puzzle, m: &Messages) -> String {
    let settings = Settings::new().witness(true);
    match puzzle {
        Puzzle::Platforms(board) => {
            let steps = platforms::solve(board, platforms::Method::Auto, &settings).witness;
            draw::game(m, &platforms::Game::new(board), &steps.unwrap_or_default())
        }
        Puzzle::Sheep(tree) => {
            let steps = sheep::solve(tree, sheep::Method::Auto, &settings).witness;
            draw::walk(m, tree, &steps.unwrap_or_default())
        }
    }
}

fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Good => style::GOOD,
        Tone::Bad => style::BAD,
        Tone::Warning => style::WARNING,
        Tone::Plain => Style::new(),
    }
}

/// A user's text, made harmless and cut to fit.
fn clipped(line: &str, columns: usize) -> String {
    let line = harmless(line);
    if terminal::width(&line) <= columns {
        return line;
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += terminal::width(character.encode_utf8(&mut [0; 4]));
        used <= columns - 3
    };
    line.chars().take_while(fits).chain("...".chars()).collect()
}

/// Never wrapped, so that it can be copied.
fn verbatim(line: &str) -> String {
    format!("  {}", harmless(line))
}

fn section(heading: &str, body: &str) -> String {
    format!("{}\n{body}", paint(style::STRONG, paragraph(&harmless(heading))))
}

fn joined(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}

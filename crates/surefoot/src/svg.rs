//! What the two puzzles' pictures share: a card with a caption, in light or dark.

use std::fmt::{Display, Write};

const MARGIN: usize = 20;
const CAPTION_SIZE: usize = 15;
const CAPTION_LINE: usize = 22;

/// A colour's class name, and its value in light and in dark.
#[derive(Clone, Copy)]
pub(crate) struct Colour(&'static str, &'static str, &'static str);

pub(crate) const CARD: Colour = Colour("card", "#fbfaf7", "#1b1f27");
pub(crate) const INK: Colour = Colour("ink", "#22262e", "#e9ebf0");
pub(crate) const FAINT: Colour = Colour("faint", "#7a808b", "#858d9c");
pub(crate) const STONE: Colour = Colour("stone", "#d9d4c7", "#454d5e");
pub(crate) const BLUE: Colour = Colour("blue", "#1a62c5", "#7ab4ff");
pub(crate) const ORANGE: Colour = Colour("orange", "#b4500b", "#ffad66");

impl Colour {
    /// The attributes of a shape with this fill.
    pub(crate) fn fill(self) -> String {
        format!(r#"class="fill-{}" fill="{}""#, self.0, self.1)
    }

    /// The attributes of a line in this colour.
    pub(crate) fn stroke(self, width: f32) -> String {
        format!(r#"class="stroke-{}" fill="none" stroke="{}" stroke-width="{width}""#, self.0, self.1)
    }
}

/// The shapes of a picture. They are placed from `[0, 0]`, under the caption.
#[derive(Default)]
pub(crate) struct Canvas(String);

impl Canvas {
    pub(crate) fn add(&mut self, element: impl Display) {
        // Writing to a string can't fail.
        let _ = writeln!(self.0, "{element}");
    }

    /// Text that is centred on `[x, y]`. `paint` is its fill attribute.
    pub(crate) fn label(&mut self, [x, y]: [usize; 2], size: usize, paint: &str, text: impl Display) {
        let (y, text) = (y + size * 7 / 20, escaped(&text.to_string()));
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="600" text-anchor="middle" {paint}>{text}</text>"#
        ));
    }

    /// The whole document.
    ///
    /// Inside an `<img>` it learns the reader's colour scheme but not the page's colours, which may differ.
    /// So it brings its own background.
    pub(crate) fn finish(self, [width, height]: [usize; 2], caption: &str) -> String {
        let full_width = caption.lines().map(text_width).fold(width, usize::max) + 2 * MARGIN;
        let top = MARGIN + caption.lines().count() * CAPTION_LINE + MARGIN / 2;
        let full_height = top + height + MARGIN;
        let mut page = Self::default();
        page.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="surefoot" role="img" width="{full_width}" height="{full_height}" viewBox="0 0 {full_width} {full_height}" font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
        ));
        page.add(format_args!("<title>{}</title>", escaped(caption)));
        page.add(format_args!("<style>@media (prefers-color-scheme: dark) {{{}\n}}</style>", dark_rules()));
        page.add(format_args!(
            r#"<rect width="{full_width}" height="{full_height}" rx="12" {}/>"#,
            CARD.fill()
        ));
        for (index, line) in caption.lines().enumerate() {
            let (y, weight) =
                (MARGIN + CAPTION_SIZE + index * CAPTION_LINE, if index == 0 { 600 } else { 400 });
            page.add(format_args!(
                r#"<text x="{MARGIN}" y="{y}" font-size="{CAPTION_SIZE}" font-weight="{weight}" {}>{}</text>"#,
                INK.fill(),
                escaped(line)
            ));
        }
        let left = (full_width - width) / 2;
        page.add(format_args!("<g transform=\"translate({left} {top})\">\n{}</g>\n</svg>", self.0));
        page.0
    }
}

fn dark_rules() -> String {
    let rules = |Colour(name, _, dark)| {
        format!("\n.surefoot .fill-{name} {{ fill: {dark} }} .surefoot .stroke-{name} {{ stroke: {dark} }}")
    };
    [CARD, INK, FAINT, STONE, BLUE, ORANGE].map(rules).concat()
}

/// The font is the viewer's, so this is a generous guess.
fn text_width(line: &str) -> usize {
    line.chars().map(|character| if character.is_ascii() { CAPTION_SIZE * 3 / 5 } else { CAPTION_SIZE }).sum()
}

fn escaped(text: &str) -> String {
    // XML has no way to write most control characters.
    let is_forbidden =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_stays_text() {
        let picture = Canvas::default().finish([10, 10], "<script>&\x07");
        assert!(picture.contains("<title>&lt;script&gt;&amp; </title>"));
        assert!(!picture.contains("<script>"));
    }
}

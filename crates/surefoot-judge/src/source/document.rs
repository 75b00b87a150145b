//! The code in a Markdown file or a Jupyter notebook.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::languages::mask::pattern;

/// A fenced block, or a code cell.
pub(super) struct Snippet {
    /// The language that the document claims, in lower case. Often empty or wrong.
    pub tag: String,
    /// The line of the file on which it starts, counted from 1.
    pub line: usize,
    pub text: String,
}

pub(super) fn markdown(text: &str) -> Vec<Snippet> {
    let mut lines = LineCounter { text, at: 0, line: 1 };
    let (mut snippets, mut open) = (Vec::new(), None);
    for (event, span) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let tag = info.split([' ', ':', '{', '=']).next().unwrap_or_default().to_lowercase();
                open = Some(Snippet { tag, line: lines.line_at(span.start) + 1, text: String::new() });
            }
            (Event::Text(piece), Some(snippet)) => snippet.text.push_str(&piece),
            (Event::End(TagEnd::CodeBlock), _) => snippets.extend(open.take()),
            _ => {}
        }
    }
    snippets
}

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    /// A string, or a list of them: as Jupyter saves it, one on each line of the file.
    #[serde(borrow)]
    source: &'a RawValue,
}

pub(super) fn notebook(text: &str) -> serde_json::Result<Vec<Snippet>> {
    let notebook: Notebook = serde_json::from_str(text)?;
    let tag = notebook.metadata["kernelspec"]["language"].as_str().unwrap_or("python").to_lowercase();
    // `%time` and `!pip` are Jupyter's, not Python's. A statement takes their place, in case a block has no other.
    let magics = pattern(r"(?m)^([ \t]*)(?:%%?|!)[A-Za-z].*");
    let mut lines = LineCounter { text, at: 0, line: 1 };
    let cells = notebook.cells.iter().filter(|cell| cell.cell_type == "code");
    cells
        .map(|cell| {
            let json = cell.source.get();
            let code = serde_json::from_str::<Vec<String>>(json).map(|lines| lines.concat());
            let code = code.or_else(|_| serde_json::from_str(json))?.replace("\r\n", "\n");
            let start = json.as_ptr().addr() - text.as_ptr().addr() + json.find('"').unwrap_or(0);
            let text =
                if tag == "python" { magics.replace_all(&code, "${1}pass").into_owned() } else { code };
            Ok(Snippet { tag: tag.clone(), line: lines.line_at(start), text })
        })
        .collect()
}

/// Turns rising offsets into line numbers, in one pass.
struct LineCounter<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn line_at(&mut self, at: usize) -> usize {
        self.line += self.text[self.at..at].matches('\n').count();
        self.at = at;
        self.line
    }
}

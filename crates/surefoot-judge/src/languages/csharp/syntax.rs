//! What C# looks like, and guarding its stack.

use crate::languages::mask::{C_COMMENTS, past_closing, pattern};
use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "Solution.cs",
    comments: C_COMMENTS,
    literals: r#"(?s:""".*?""")|@\$?"(?:""|[^"])*""#,
    marks: r"(\busing\s+System\b|\bint\s*\[\s*,\s*\])|\.Length\b|\bConsole\.Write",
    // With a capital it needs a number's type, or it could be the class's constructor.
    definition: r"\w+[>\]\s]+solution\s*\(|\b(?:int|long)\s+Solution\s*\(",
    skips_own_calls: false,
    adapt: |text, _| with_stack_checks(text),
    driver: |_, _| vec![("Driver.cs", include_str!("Driver.cs").into())],
    // C# compilers write a place as `FILE(LINE,COLUMN)`.
    restore_names: |message| pattern(r"\.cs\((\d+),(\d+)\)").replace_all(message, ".cs:$1:$2").into_owned(),
};

const CHECK: &str = "global::SurefootDriver.Stack.Check();";

/// Starts each method, and each lambda that has a block, with the driver's check of the stack.
fn with_stack_checks(text: &str) -> String {
    let masked = SYNTAX.mask(text);
    let heads = pattern(r"=>|[^\s(){};,=]+\s+[^\s(){};,=]+\s*\(");
    let not_a_method = pattern(
        r"^(?:new|record|class|struct|return)\s|\s(?:if|while|for|foreach|switch|catch|using|lock|fixed|when|new|async)\s*\($",
    );
    let mut edits = Vec::new();
    for head in heads.find_iter(&masked).filter(|head| !not_a_method.is_match(head.as_str())) {
        let is_lambda = head.as_str() == "=>";
        let end = if is_lambda { head.end() } else { past_closing(&masked, head.end() - 1) };
        let body = masked[end..].trim_start();
        let at = masked.len() - body.len();
        if body.starts_with('{') {
            edits.push((at..at + 1, format!("{{{CHECK}")));
        } else if !is_lambda && body.starts_with("=>") {
            let verb = if head.as_str().starts_with("void") { "" } else { "return " };
            let end = past_statement(&masked, at);
            edits.extend([(at..at + 2, format!("{{{CHECK}{verb}")), (end..end, "}".to_owned())]);
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = text.to_owned();
    for (span, new) in edits.into_iter().rev() {
        text.replace_range(span, &new);
    }
    text
}

/// The offset just past the first `;` from `at` that is in no brackets.
fn past_statement(masked: &str, mut at: usize) -> usize {
    while let Some(byte) = masked.as_bytes().get(at) {
        at = if b"([{".contains(byte) { past_closing(masked, at) } else { at + 1 };
        if *byte == b';' {
            break;
        }
    }
    at
}

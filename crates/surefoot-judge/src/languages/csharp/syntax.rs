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

/// Starts each method and lambda that has a block with the driver's check of the stack.
fn with_stack_checks(text: &str) -> String {
    let masked = SYNTAX.mask(text);
    let heads = pattern(r"=>|[^\s(){};,=]+\s+[^\s(){};,=]+\s*\(");
    let not_a_method = pattern(
        r"^(?:new|record|class|struct)\s|\s(?:if|while|for|foreach|switch|catch|using|lock|fixed|when|new)\s*\($",
    );
    let mut blocks: Vec<usize> = heads
        .find_iter(&masked)
        .filter(|head| !not_a_method.is_match(head.as_str()))
        .filter_map(|head| {
            let end = if head.as_str() == "=>" { head.end() } else { past_closing(&masked, head.end() - 1) };
            masked[end..].trim_start().strip_prefix('{').map(|body| masked.len() - body.len())
        })
        .collect();
    blocks.sort_unstable();
    let mut text = text.to_owned();
    for &at in blocks.iter().rev() {
        text.insert_str(at, "global::SurefootDriver.Stack.Check();");
    }
    text
}

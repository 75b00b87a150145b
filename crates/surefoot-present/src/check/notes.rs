//! What qualifies a verdict: the cases that were left out, the file's quirks, and the toolchain.

use surefoot_judge::{Crash, Note, Report, Symptom, ToolchainInfo};

use super::block::Block;
use super::context::Context;
use crate::messages::{Messages, t};

/// The site's versions, as far as its public logs show them.
const SITE_VERSIONS: [(&str, &str); 3] = [("Node.js", "24"), ("Python", "3.10"), ("Java", "14")];

/// What a runtime says when it lacks something that a later version has.
const SIGNS_OF_AGE: [&str; 8] = [
    "is not a function",
    "structuredClone",
    "Iterator is not defined",
    "AttributeError",
    "ImportError",
    "not subscriptable",
    "unsupported operand type(s) for |",
    "unexpected keyword argument",
];

pub fn blocks(report: &Report, context: &Context) -> Vec<Block> {
    let m = context.messages;
    let notes = report.notes.iter().flat_map(|note| about(note, context));
    let mut blocks: Vec<_> = unreached(report, m).into_iter().chain(notes).collect();
    let may_be_age = |crash: &Crash| SIGNS_OF_AGE.iter().any(|sign| crash.message.contains(sign));
    let symptom = report.counterexample.as_ref().map(|found| &found.symptom);
    let suspect = matches!(symptom, Some(Symptom::Crashed(crash)) if may_be_age(crash));
    blocks.extend(report.toolchain.as_ref().map(|found| toolchain(found, suspect, m)));
    blocks
}

/// Names the toolchain that refused to compile a solution.
pub fn compiler(found: &ToolchainInfo, m: &Messages) -> Block {
    if let Some(gaps) = known_gaps(found, m) {
        return Block::paragraph(gaps);
    }
    // JavaScript has gained functions since Node.js 20, but no syntax that a solution would use.
    let has_the_syntax = found.name == "Node.js" && numbers(&found.version) >= numbers("20");
    toolchain(found, !has_the_syntax, m)
}

/// What right code may use and this compiler lacks, for the languages whose version on the site is unknown.
fn known_gaps(found: &ToolchainInfo, m: &Messages) -> Option<String> {
    let (version, is_before) = (&found.version, |newer| numbers(&found.version) < numbers(newer));
    match &*found.name {
        "Mono" => Some(t!(m, "languages-gaps-mono", version = version)),
        "Go" if is_before("1.22") => Some(t!(m, "languages-gaps-go", version = version)),
        "Kotlin" if is_before("1.9") => Some(t!(m, "languages-gaps-kotlin", version = version)),
        _ => None,
    }
}

/// Java 8 calls itself 1.8, which sorts where it should.
fn numbers(version: &str) -> Vec<u32> {
    version.split('.').map_while(|part| part.parse().ok()).collect()
}

/// Names the toolchain. If it is `suspect` of causing an error, says whether it is older than the site's.
fn toolchain(toolchain: &ToolchainInfo, suspect: bool, m: &Messages) -> Block {
    let is_older = |site: &str| !toolchain.version.is_empty() && numbers(&toolchain.version) < numbers(site);
    let newer =
        SITE_VERSIONS.iter().find(|(name, site)| suspect && *name == toolchain.name && is_older(site));
    let ours = format!("{} {}", toolchain.name, toolchain.version).trim_end().to_owned();
    Block::paragraph(match newer {
        Some((name, site)) => {
            t!(m, "notes-older-toolchain", toolchain = ours, site = format!("{name} {site}"))
        }
        None => t!(m, "notes-toolchain", toolchain = ours),
    })
}

fn unreached(report: &Report, m: &Messages) -> Option<Block> {
    let left = report.unreached;
    let kinds = [
        (left.extremes > 0).then(|| t!(m, "notes-unreached-extremes", count = left.extremes)),
        (left.traps > 0).then(|| t!(m, "notes-unreached-traps", count = left.traps)),
        (left.heavy > 0).then(|| t!(m, "notes-unreached-heavy", count = left.heavy)),
    ];
    let kinds = kinds.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let sentences = [
        left.out_of_time.then(|| t!(m, "notes-out-of-time")),
        (!kinds.is_empty()).then(|| t!(m, "notes-unreached", kinds = kinds)),
    ];
    let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| Block::paragraph(text))
}

fn about(note: &Note, context: &Context) -> Option<Block> {
    let m = context.messages;
    Some(Block::paragraph(match note {
        &Note::InvisibleCharacter { line, column, character, count } => {
            let character = format!("U+{:04X}", u32::from(character));
            t!(m, "notes-invisible", line = line, column = column, character = character, count = count)
        }
        &Note::SeveralVersions { line, count } => t!(m, "notes-versions", line = line, count = count),
        Note::OtherFunctions { checked, names } => {
            t!(
                m,
                "notes-other-functions",
                checked = checked,
                names = names.join(", "),
                place = context.place()
            )
        }
        Note::Excerpt { lines } => {
            let spans: Vec<_> = lines.iter().map(|span| format!("{}-{}", span.start(), span.end())).collect();
            t!(m, "notes-excerpt", lines = spans.join(", "))
        }
        Note::NumpyResult => t!(m, "notes-numpy"),
        Note::GccOnly(line) => return Some(Block::section(t!(m, "notes-gcc-only"), [Block::place(line)])),
        Note::FailureNotRepeated => t!(m, "notes-not-repeated"),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Language;

    #[test]
    fn a_compiler_with_known_gaps_names_them() {
        let gaps =
            |name, version| known_gaps(&ToolchainInfo::new(name, version), Messages::of(Language::English));
        assert!(gaps("Mono", "6.12").unwrap().contains("local functions"));
        assert!(gaps("Go", "1.19.8").unwrap().contains("min, max"));
        assert_eq!(
            [gaps("Go", "1.22.0"), gaps("Kotlin", "2.0.0"), gaps(".NET", "8.0.1")],
            [None, None, None]
        );
    }
}

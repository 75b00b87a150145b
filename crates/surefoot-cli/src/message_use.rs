//! The catalogues and the code must name exactly the same messages.

use std::collections::BTreeSet;
use std::path::Path;

use surefoot_present::messages;

/// The text of every source file under `folder`.
fn sources(folder: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension().and_then(|extension| extension.to_str()) {
        None if path.is_dir() => sources(&path),
        Some("rs" | "js" | "html") => vec![std::fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// Every quoted string in the command and the page that is shaped like an id.
fn ids_in_use() -> BTreeSet<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["src", "web", "../surefoot-present/src", "../../site"];
    let texts: Vec<String> = folders.iter().flat_map(|folder| sources(&root.join(folder))).collect();
    let areas: BTreeSet<_> = messages::ids().filter_map(|id| id.split('-').next()).collect();
    let is_id = |text: &&str| {
        text.chars().all(|character| character.is_ascii_alphanumeric() || "-_".contains(character))
            && text.split_once('-').is_some_and(|(area, rest)| !rest.is_empty() && areas.contains(area))
    };
    let quoted = texts.iter().flat_map(|text| text.split('"')).filter(is_id).map(str::to_owned);
    quoted.chain(crate::usage::help_message_ids()).collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    let (defined, used): (BTreeSet<String>, _) = (messages::ids().map(str::to_owned).collect(), ids_in_use());
    assert_eq!(used.difference(&defined).collect::<Vec<_>>(), [""; 0], "missing");
    assert_eq!(defined.difference(&used).collect::<Vec<_>>(), [""; 0], "unused");
}

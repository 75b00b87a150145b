//! The two catalogues and the code must name exactly the same messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

/// Each message's id, with the variables that it reads.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for area in AREAS {
        let source = language.source(area);
        if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
            panic!("{}/{}.ftl: {errors:?}", language.code(), area.name);
        }
        let mut variables = &mut BTreeSet::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                let id = words(line).next().unwrap().to_owned();
                assert!(id.starts_with(&format!("{}-", area.name)), "{id} is in {}.ftl", area.name);
                assert!(!messages.contains_key(&id), "{id} is defined twice");
                variables = messages.entry(id).or_default();
            }
            variables
                .extend(line.split('$').skip(1).filter_map(|rest| words(rest).next()).map(str::to_owned));
        }
    }
    messages
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !(character.is_ascii_alphanumeric() || "-_".contains(character)))
}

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
    let texts: Vec<String> = ["src", "web"].iter().flat_map(|folder| sources(&root.join(folder))).collect();
    let is_id = |text: &&str| {
        let in_area =
            |(area, rest): (&str, &str)| !rest.is_empty() && AREAS.iter().any(|known| known.name == area);
        words(text).next() == Some(text) && text.split_once('-').is_some_and(in_area)
    };
    let quoted = texts.iter().flat_map(|text| text.split('"')).filter(is_id).map(str::to_owned);
    quoted.chain(crate::usage::help_message_ids()).collect()
}

#[test]
fn korean_has_the_same_messages_as_english_and_needs_no_other_variables() {
    let (english, korean) = (catalogue(Language::English), catalogue(Language::Korean));
    let differs = |id: &&String| match (english.get(*id), korean.get(*id)) {
        (Some(given), Some(needed)) => !needed.is_subset(given),
        _ => true,
    };
    assert_eq!(english.keys().chain(korean.keys()).filter(differs).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_message_is_missing_or_unused() {
    let (defined, used): (BTreeSet<String>, _) =
        (catalogue(Language::English).into_keys().collect(), ids_in_use());
    assert_eq!(used.difference(&defined).collect::<Vec<_>>(), [""; 0], "missing");
    assert_eq!(defined.difference(&used).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn no_korean_particle_is_fixed_after_a_variable() {
    const PARTICLES: [&str; 10] = ["은", "는", "이", "가", "을", "를", "과", "와", "으로", "로"];
    let lines = AREAS.iter().flat_map(|area| area.korean.lines());
    let has_fixed_particle = |line: &&str| {
        line.split("{ $").skip(1).filter_map(|rest| rest.split_once('}')).any(|(_, after)| {
            let word = after.trim_start_matches(['\'', '`']).split(|next: char| !next.is_alphabetic()).next();
            word.is_some_and(|word| PARTICLES.contains(&word))
        })
    };
    assert_eq!(lines.filter(has_fixed_particle).collect::<Vec<_>>(), [""; 0], "use JOSA");
}

#[test]
fn locales_map_to_languages() {
    let found = ["ko_KR.UTF-8", "ko-KR", "KO", "en-GB", "kok-IN", "C"].map(Language::of_locale);
    let (korean, english) = (Some(Language::Korean), Some(Language::English));
    assert_eq!(found, [korean, korean, korean, english, None, None]);
}

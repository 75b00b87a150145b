//! The two catalogues must name exactly the same messages.

use std::collections::{BTreeMap, BTreeSet};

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

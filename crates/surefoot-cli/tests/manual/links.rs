//! The links between the pages.

use std::fs;

use crate::pages;

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_heading() {
    let slug = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.replace(|character: char| !character.is_alphanumeric() && !"-_".contains(character), "")
    };
    let mut links_followed = 0;
    for (path, page) in pages() {
        let prose =
            page.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2)).collect::<String>();
        for target in prose.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || {
                fs::read_to_string(&file)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            let is_good =
                target.starts_with("https://") || (file.exists() && (anchor.is_empty() || has_anchor()));
            assert!(is_good, "{} links to {target}", path.display());
            links_followed += 1;
        }
    }
    assert!(links_followed > 20);
}

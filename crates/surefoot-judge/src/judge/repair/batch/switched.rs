//! For a language that is compiled beforehand: every edit is in the program, behind a switch.
//!
//! A *site* is a simple statement, a condition, an initial value or a gap, and a *variant* is other code for it. An edit
//! picks one variant for each site that it changes. One that changes anything else gets a whole copy of the source.

use std::collections::VecDeque;

use itertools::Itertools;

use super::harness::{Batch, ticks, with_ticks};
use crate::judge::repair::edit::{Change, Edit, apply};
use crate::judge::repair::names::Names;
use crate::judge::repair::outline::{Gap, Outline, Role, Span, is_in_word};
use crate::languages::dialect::Switches;

/// A copy takes as long to compile as dozens of variants.
const MOST_COPIES: usize = 40;

/// A compiler recurses as deep as a site has variants.
const MOST_VARIANTS: usize = 200;

/// The bytes that a variant's switch is reckoned at.
const SWITCH_SIZE: usize = 14;

/// Starts a comment that says whose the lines from there on are.
const LABEL: &str = "/*surefoot ";

#[derive(Clone, PartialEq)]
enum Place {
    Statement(Span),
    Condition(Span),
    Value(Span),
    Gap(Gap),
}

struct Site {
    place: Place,
    /// `None` once it is struck out.
    variants: Vec<Option<String>>,
}

enum Plan {
    /// Sites, and indices of their variants.
    Picks(Vec<(usize, usize)>),
    Copy(usize),
}

pub(super) struct Switched<'a> {
    outline: &'a Outline<'a>,
    switches: &'a Switches,
    ticks: Vec<Change>,
    sites: Vec<Site>,
    /// The edit in each, until it is struck out.
    copies: Vec<Option<usize>>,
    edits: Vec<Edit>,
    plans: Vec<Plan>,
}

impl<'a> Switched<'a> {
    pub(super) fn new(
        outline: &'a Outline,
        names: &Names,
        switches: &'a Switches,
        room: usize,
        queue: &mut VecDeque<Edit>,
    ) -> Self {
        let ticks = ticks(outline, &format!("{}surefoot_tick();", switches.prefix));
        let sites = places(outline, names, switches)
            .into_iter()
            .map(|place| Site { place, variants: Vec::new() })
            .collect();
        let mut batch = Self {
            outline,
            switches,
            ticks,
            sites,
            copies: Vec::new(),
            edits: Vec::new(),
            plans: Vec::new(),
        };
        let (mut size, mut put_off) = (0, Vec::new());
        while size < room
            && let Some(edit) = queue.pop_front()
        {
            let plan = match batch.variants(names, &edit) {
                Some(variants)
                    if variants.iter().all(|&(site, _)| batch.sites[site].variants.len() < MOST_VARIANTS) =>
                {
                    let pick = |(site, text): (usize, String)| {
                        let variants = &mut batch.sites[site].variants;
                        let known = variants.iter().position(|variant| variant.as_ref() == Some(&text));
                        (
                            site,
                            known.unwrap_or_else(|| {
                                size += text.len() + SWITCH_SIZE;
                                variants.push(Some(text));
                                variants.len() - 1
                            }),
                        )
                    };
                    Plan::Picks(variants.into_iter().map(pick).collect())
                }
                None if batch.copies.len() < MOST_COPIES => {
                    batch.copies.push(Some(batch.edits.len()));
                    Plan::Copy(batch.copies.len() - 1)
                }
                _ => {
                    put_off.push(edit);
                    continue;
                }
            };
            batch.plans.push(plan);
            batch.edits.push(edit);
        }
        put_off.into_iter().rev().for_each(|edit| queue.push_front(edit));
        batch
    }

    /// The sites that `edit` changes, and their new code. `None` if it needs a copy.
    fn variants(&self, names: &Names, edit: &Edit) -> Option<Vec<(usize, String)>> {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let site_at = |place: &Place| self.sites.iter().position(|site| site.place == *place);
        let (mut variants, mut replacements) = (Vec::new(), Vec::new());
        for change in &edit.changes {
            match change {
                Change::Insert(gap, text) => variants.push((site_at(&Place::Gap(*gap))?, text.clone())),
                Change::Remove(span) => {
                    let statement = &outline.statements[outline.holder(span.start)];
                    variants.push(
                        match statement
                            .condition
                            .clone()
                            .filter(|_| statement.span == *span && statement.role != Role::Loop)
                        {
                            Some(condition) => (site_at(&Place::Condition(condition))?, "false".to_owned()),
                            None => (site_at(&Place::Statement(span.clone()))?, String::new()),
                        },
                    );
                }
                Change::Replace(span, text) => {
                    let holds = |site: &Site| {
                        site.place
                            .span()
                            .is_some_and(|whole| whole.start <= span.start && span.end <= whole.end)
                    };
                    replacements.push((self.sites.iter().position(holds)?, tokens.bytes(span), text));
                }
            }
        }
        for (site, group) in &replacements
            .into_iter()
            .sorted_by_key(|(_, bytes, _)| bytes.start)
            .rev()
            .chunk_by(|(site, ..)| *site)
        {
            let whole = tokens.bytes(self.sites[site].place.span()?);
            let mut text = tokens.source[whole.clone()].to_owned();
            group.for_each(|(_, bytes, new)| {
                text.replace_range(bytes.start - whole.start..bytes.end - whole.start, new)
            });
            variants.push((site, text));
        }
        variants
            .iter()
            .all(|(site, text)| self.keeps_flow(names, &self.sites[*site].place, text))
            .then_some(variants)
    }

    /// Java refuses a whole method if one path through it lacks a variable's first value.
    fn keeps_flow(&self, names: &Names, place: &Place, variant: &str) -> bool {
        let (Place::Statement(span), tokens) = (place, &self.outline.tokens) else { return true };
        let first = tokens.at(span.start);
        let starts_unset = names.variable(span.start).is_some_and(|variable| {
            let declaration = &self.outline.statements[self.outline.holder(variable.token)];
            let is_checked = self.outline.function(declaration.block).is_some()
                || tokens.find(&declaration.head, &["final"]).is_some();
            is_checked && !variable.is_given && matches!(tokens.at(variable.token + 1), "," | ";")
        });
        let keeps_target = variant.strip_prefix(first).is_some_and(|rest| !rest.starts_with(is_in_word));
        tokens.at(span.start + 1) != "="
            || keeps_target
            || !starts_unset && variant.split_whitespace().nth(2) != Some("=")
    }

    /// A site's own code and its variants, each on lines of its own.
    fn switch(&self, index: usize, site: &Site) -> Option<Change> {
        let pick = format!("{}surefoot_picks[{index}]", self.switches.prefix);
        let variants = site.variants.iter().enumerate().filter_map(|(at, text)| Some((at, text.as_ref()?)));
        let each = |write: &dyn Fn(String, &str) -> String| {
            let line = |(at, text): (usize, &String)| {
                format!("\n{LABEL}{index} {at}*/ {}", write(format!("{pick} == {}", at + 1), text))
            };
            Some(variants.clone().map(line).collect::<String>()).filter(|lines| !lines.is_empty())
        };
        let own = site.place.span().map_or("", |span| self.outline.tokens.text(span));
        let (start, end) = (format!("\n{LABEL}{index}*/"), format!("\n{LABEL}*/"));
        let branches = |test, text: &str| format!("else if ({test}) {{ {text} }}");
        Some(match &site.place {
            Place::Gap(gap) => {
                Change::Insert(*gap, format!("{start} if ({pick} == 0) {{}}{}{end}", each(&branches)?))
            }
            Place::Statement(span) => {
                let text = format!(
                    "{{{start} if ({pick} == 0) {{ {own} }}{}{start} else {{ {own} }}{end} }}",
                    each(&branches)?
                );
                Change::Replace(span.clone(), text)
            }
            Place::Condition(span) => {
                let others = each(&|test, text| format!("|| {test} && ({text})"))?;
                Change::Replace(
                    span.clone(),
                    format!("{start} {pick} == 0 && ({own}) || {pick} != 0 && (false{others}{start}){end}"),
                )
            }
            Place::Value(span) => {
                let others = each(&|test, text| format!("{test} ? ({text}) :"))?;
                Change::Replace(
                    span.clone(),
                    format!("({start} {pick} == 0 ? ({own}) :{others}{start} ({own}){end})"),
                )
            }
        })
    }

    /// The classes round the solution, from the outside in.
    fn owner(&self) -> String {
        let blocks = self.outline.enclosing(self.outline.entry_body().unwrap_or(0));
        let mut types =
            blocks.filter_map(|block| self.type_name(self.outline.blocks[block].owner?)).collect_vec();
        types.reverse();
        types.join(".")
    }

    fn type_name(&self, id: usize) -> Option<&'a str> {
        let (tokens, statement) = (&self.outline.tokens, &self.outline.statements[id]);
        let word = tokens.find(&statement.head, &["class", "interface", "enum", "record"])?;
        tokens.at(word + 1).split('<').next()
    }

    /// Leaves the name `solution` to the harness, and gives a copy's classes names of their own.
    fn renamed(&self, text: &str, copy: Option<usize>) -> String {
        let types =
            self.outline.blocks[0].statements.iter().filter_map(|&id| self.type_name(id)).collect_vec();
        let rename = |word: &str| match copy {
            _ if word == "solution" => "surefoot_solution".to_owned(),
            _ if self.switches.barriers.contains(&word) => String::new(),
            Some(copy) if types.contains(&word) => format!("{word}_{copy}"),
            _ => word.to_owned(),
        };
        let words = text.chars().chunk_by(|&c| is_in_word(c));
        words.into_iter().map(|(_, word)| rename(&word.collect::<String>())).collect()
    }
}

impl Batch for Switched<'_> {
    fn edits(&self) -> &[Edit] {
        &self.edits
    }

    fn harness(&self) -> String {
        let outline = self.outline;
        let switches =
            self.sites.iter().enumerate().filter_map(|(index, site)| self.switch(index, site)).collect_vec();
        let source = self.renamed(&apply(outline, self.ticks.iter().chain(&switches)), None);
        let imports = outline.statements.iter().filter(|statement| statement.role == Role::Import);
        let imports = imports.map(|import| Change::Replace(import.span.clone(), String::new())).collect_vec();
        let (mut copies, mut cases) = (String::new(), String::new());
        for (copy, edit) in
            self.copies.iter().enumerate().filter_map(|(copy, edit)| Some((copy + 1, (*edit)?)))
        {
            let fill = |template: &str, source: &str| {
                let text = template.replace("{copy}", &copy.to_string()).replace("{owner}", &self.owner());
                format!(
                    "\n{LABEL}copy {copy}*/\n{}\n{LABEL}*/\n",
                    self.renamed(&text.replace("{source}", source), Some(copy))
                )
            };
            let edited =
                apply(outline, with_ticks(outline, &self.ticks, &self.edits[edit].changes).chain(&imports));
            copies += &fill(self.switches.copy, &edited);
            cases += &fill(self.switches.case, "");
        }
        let (sites, owner) = ((self.sites.len() + 1).to_string(), self.renamed(&self.owner(), None));
        let holes = [
            ("{sites}", &*sites),
            ("{owner}", &owner),
            ("{cases}", &cases),
            ("{copies}", &copies),
            ("{source}", &source),
        ];
        holes.iter().fold(self.switches.whole.to_owned(), |text, (hole, value)| text.replace(hole, value))
    }

    fn choice(&self, edit: usize) -> Option<Vec<usize>> {
        match &self.plans[edit] {
            Plan::Copy(copy) => self.copies[*copy].map(|_| vec![copy + 1]),
            Plan::Picks(picks) => {
                let is_whole =
                    picks.iter().all(|&(site, variant)| self.sites[site].variants[variant].is_some());
                is_whole.then(|| {
                    [0].into_iter()
                        .chain(picks.iter().flat_map(|&(site, variant)| [site, variant + 1]))
                        .collect()
                })
            }
        }
    }

    fn strike_out(&mut self, harness: &str, lines: &[usize]) -> bool {
        let labelled = harness.lines().scan("", |label, line| {
            *label = line.split_once(LABEL).and_then(|(_, rest)| rest.split("*/").next()).unwrap_or(label);
            Some((*label, line))
        });
        let labelled = labelled.collect_vec();
        let (mut is_struck, mut bystanders) = (false, Vec::new());
        for &(label, line) in lines.iter().filter_map(|line| labelled.get(line.checked_sub(1)?)) {
            match label.split(' ').map(|number| number.parse::<usize>().ok()).collect_vec()[..] {
                [None, Some(copy)] => is_struck |= self.copies[copy - 1].take().is_some(),
                [Some(site), Some(variant)] => {
                    is_struck |= self.sites[site].variants[variant].take().is_some()
                }
                [site] => bystanders.push((site, line)),
                _ => {}
            }
        }
        if is_struck {
            return true;
        }
        // The error is in the source's own code: at a site that can't be switched, or where a name is used that a
        // variant has spoilt, as assigning to it does for a lambda in Java.
        for (index, Site { place, variants }) in self.sites.iter_mut().enumerate() {
            let own = place.span().map_or("", |span| self.outline.tokens.text(span));
            let is_to_blame = |variant: &mut String| {
                let target =
                    variant.rsplit(") ").find(|part| part.contains(['=', '+', '-'])).unwrap_or(variant);
                let targets =
                    [target, own].map(|text| text.split(|c| !is_in_word(c)).next().unwrap_or_default());
                bystanders.iter().any(|&(site, line)| {
                    let is_used =
                        |name: &&str| !name.is_empty() && line.split(|c| !is_in_word(c)).contains(name);
                    site == Some(index) || targets[0] != targets[1] && targets.iter().any(is_used)
                })
            };
            is_struck |= variants.iter_mut().filter_map(|variant| variant.take_if(is_to_blame)).count() > 0;
        }
        is_struck
    }
}

impl Place {
    fn span(&self) -> Option<&Span> {
        match self {
            Self::Statement(span) | Self::Condition(span) | Self::Value(span) => Some(span),
            Self::Gap(_) => None,
        }
    }
}

/// The places that can be switched. None is within another.
fn places(outline: &Outline, names: &Names, switches: &Switches) -> Vec<Place> {
    let tokens = &outline.tokens;
    let mut places = Vec::new();
    for (id, statement) in outline.statements.iter().enumerate() {
        let is_global = outline.function(statement.block).is_none();
        let is_fixed = tokens.find(&statement.head, &["constexpr", "super"]).is_some();
        if is_global && !switches.switches_globals
            || is_fixed
            || outline.own_tokens(id).count() < statement.head.len()
        {
            continue;
        }
        match statement.role {
            Role::Simple if names.is_declaration(id) => {
                places.extend(values(outline, names, &statement.head))
            }
            Role::Simple if !is_global && statement.bodies.is_empty() => {
                places.push(Place::Statement(statement.span.clone()))
            }
            Role::Loop if outline.first_word(id) == "for" => {
                let parts = tokens.split(&tokens.inside(statement.head.start + 1), &[";", ":"]);
                places.extend(parts.first().into_iter().flat_map(|start| values(outline, names, start)));
                places.extend(
                    parts
                        .last()
                        .filter(|last| tokens.before(last.start) == ":" && tokens.at(last.start) != "{")
                        .cloned()
                        .map(Place::Value),
                );
            }
            _ => {}
        }
        // Java needs to see that such a loop ends only by a jump.
        places.extend(
            statement
                .condition
                .clone()
                .filter(|condition| tokens.text(condition) != "true")
                .map(Place::Condition),
        );
    }
    let blocks = (0..outline.blocks.len()).filter(|&block| outline.function(block).is_some());
    places.extend(blocks.flat_map(|block| outline.gaps(block)).map(Place::Gap));
    places
}

/// The initial values in a declaration, and the items of those that are lists.
fn values(outline: &Outline, names: &Names, declaration: &Span) -> Vec<Place> {
    let tokens = &outline.tokens;
    let mut open = Vec::new();
    for declarator in tokens.split(declaration, &[","]) {
        match tokens.find(&declarator, &["="]) {
            Some(equals) => open.push(equals + 1..declarator.end),
            None => {
                let arguments = tokens
                    .find(&declarator, &["(", "{"])
                    .filter(|&bracket| names.declares(bracket.wrapping_sub(1)));
                open.extend(
                    arguments.into_iter().flat_map(|bracket| tokens.split(&tokens.inside(bracket), &[","])),
                );
            }
        }
    }
    let mut values = Vec::new();
    while let Some(value) = open.pop() {
        match tokens.at(value.start) {
            "{" => open.extend(tokens.split(&tokens.inside(value.start), &[","])),
            _ => values.push(Place::Value(value)),
        }
    }
    values
}

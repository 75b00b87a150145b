//! Sheep and Wolves, for the page.

use surefoot::Bounds;
use surefoot::sheep::{self, Choice, Flock, Method, Textbook, Tree, Walk};

use super::line::Line;
use super::proofs::Proved;
use super::reply::{
    Analysis, Answer, Bar, Fatal, Made, Open, Position, Scene, Slip, Standing, Step, Tone, Trace, Value,
};
use super::search::{Attempt, Found};
use super::subject::{MAX_STEPS, Opened};
use super::trace;
use crate::messages::{Messages, t};
use crate::picture;
use crate::scene::{MOST_WHOLE, window};
use crate::words::sheep as words;

const SENTENCES_OF_A_KIND: usize = 4;

pub struct Walked<'a> {
    opened: &'a Opened,
    messages: &'a Messages,
    notes: Vec<String>,
    /// With the steps that were undone.
    whole: Walk<'a>,
    now: Walk<'a>,
}

impl<'a> Walked<'a> {
    pub fn new(tree: &'a Tree, opened: &'a Opened, messages: &'a Messages) -> Self {
        // A witness begins with the root, which isn't a step.
        let steps = opened.steps.strip_prefix(&[0.into()]).unwrap_or(&opened.steps);
        let mut whole = Walk::new(tree);
        let notes = opened.replay(steps, messages, |node| {
            whole.try_visit(node).map_err(|why| words::illegal(messages, &whole, node, why))
        });
        let now = walk_along(tree, &whole.steps()[..=opened.at.min(whole.steps().len() - 1)]);
        Self { opened, messages, notes, whole, now }
    }

    fn made(&self, node: u32) -> Made {
        let tree = self.now.tree();
        let actor = if tree.is_wolf(node) { "wolf" } else { "sheep" };
        Made { to: Step::Node(node), name: words::node_name(self.messages, tree, node), actor }
    }

    fn open(&self, node: u32) -> Open {
        let fatal = self.now.obstacle(node).map(|why| {
            let brief = format!("{0}:{0}", self.now.flock().sheep);
            let text = t!(self.messages, "serve-eaten");
            Fatal { brief, text, why: words::illegal(self.messages, &self.now, node, why) }
        });
        Open { step: self.made(node), fatal }
    }

    fn value(&self, choice: &Choice, best: Bounds) -> Value {
        let proved = self.opened.proofs().add_next(Step::Node(choice.to), choice.bounds);
        let tone = match choice.is_best {
            true => Tone::Good,
            false if proved.bounds().upper < best.lower => Tone::Bad,
            false => Tone::Unknown,
        };
        let total = proved.figure(self.messages);
        let text = t!(self.messages, "serve-best-total", total = &total);
        Value { to: Step::Node(choice.to), tone, brief: total, text, is_best: false, proved }
    }

    fn answer(&self, start: Bounds) -> Answer {
        Answer {
            figure: start.to_string(),
            text: words::verdict(self.messages, self.now.tree(), start),
            winner: None,
            dispute: self.opened.dispute(start, self.messages),
        }
    }

    fn bar(&self, step: usize, sheep: u32, proved: Proved) -> Bar {
        let total = words::outcome(self.messages, proved.bounds());
        let text = t!(self.messages, "serve-bar-sheep", step = step, sheep = sheep, total = total);
        Bar { height: proved.bounds().exact().map(i64::from), filled: Some(sheep), text, proved }
    }

    /// All that is proved of the start and of the position, now that `found` has been.
    fn prove(&self, found: &sheep::Analysis) -> [Bounds; 2] {
        let mut proofs = self.opened.proofs();
        let [start, here] = [(0, found.from_start), (self.now.steps().len() - 1, found.solution.bounds)]
            .map(|(step, bounds)| proofs.add(step, bounds).bounds());
        // Any walk from here is one from the start.
        let start = proofs.add(0, Bounds { lower: here.lower, ..start }).bounds();
        [start, proofs.add(self.now.steps().len() - 1, Bounds { upper: start.upper, ..here }).bounds()]
    }

    fn outlook(&self, best: Bounds) -> String {
        let total = words::outcome(self.messages, best);
        if best.upper == self.now.flock().sheep {
            t!(self.messages, "serve-outlook-no-more", total = total)
        } else {
            t!(self.messages, "serve-outlook-sheep", total = total)
        }
    }

    /// What is possible changes only at a slip. After the last one that was found, it is known only if that
    /// one accounts for the whole fall.
    fn chart(&self, start: Bounds, whole: &sheep::Analysis) -> Vec<Bar> {
        let (mut flock, end) = (Flock::default(), whole.solution.bounds);
        let bar = |(step, &node): (usize, &u32)| {
            flock = flock.joined_by(self.whole.tree(), node);
            let last_slip = whole.slips.iter().rfind(|slip| slip.step <= step);
            let best = match whole.slips.iter().find(|slip| slip.step > step) {
                Some(next) => next.before,
                None if step == 0 => start,
                None if step + 1 == self.whole.steps().len() => end,
                None => Bounds { lower: end.lower, upper: last_slip.map_or(start, |slip| slip.after).upper },
            };
            self.bar(step, flock.sheep, self.opened.proofs().add(step, best))
        };
        self.whole.steps().iter().enumerate().map(bar).collect()
    }

    fn story(&self, here: &sheep::Analysis) -> Vec<String> {
        let ahead = here.comebacks.iter().filter(|comeback| comeback.step >= self.now.steps().len());
        let messages = self.messages;
        let comebacks =
            ahead.map(|back| t!(messages, "serve-on-best-walk", what = words::comeback(messages, back)));
        let left_behind = here
            .left_behind
            .iter()
            .map(|left| t!(messages, "serve-after-best-walk", what = words::left_behind(messages, left)));
        comebacks.take(SENTENCES_OF_A_KIND).chain(left_behind.take(SENTENCES_OF_A_KIND)).collect()
    }
}

impl Line for Walked<'_> {
    fn position(&self) -> Position {
        let (messages, walk, tree) = (self.messages, &self.now, self.now.tree());
        let nodes = window(walk);
        let is_whole = nodes.len() == tree.len();
        let is_listed =
            |&(index, node): &(usize, u32)| index < MOST_WHOLE || nodes.iter().any(|shown| shown.id == node);
        let options: Vec<Open> =
            walk.open().enumerate().filter(is_listed).map(|(_, node)| self.open(node)).collect();
        let (open, is_over) = (walk.open().count(), walk.open().all(|node| walk.obstacle(node).is_some()));
        let (editable, others) = if is_whole { self.opened.for_editing() } else { Default::default() };
        Position {
            source: self.opened.source.clone(),
            puzzle: self.opened.case.puzzle.kind().name(),
            summary: if is_whole {
                t!(messages, "serve-tree", nodes = tree.len())
            } else {
                t!(messages, "serve-tree-part", nodes = tree.len(), shown = nodes.len())
            },
            notes: self.notes.clone(),
            editable,
            others,
            line: self.whole.steps()[1..].iter().map(|&node| self.made(node)).collect(),
            at: walk.steps().len() - 1,
            turn: match is_over {
                true => t!(messages, "serve-walk-over"),
                false if options.len() < open => {
                    t!(messages, "serve-some-open", listed = options.len(), open = open)
                }
                false => t!(messages, "serve-choose-node"),
            },
            options,
            ending: is_over.then(|| match open {
                0 => t!(messages, "serve-walk-complete", sheep = walk.flock().sheep),
                _ => t!(messages, "serve-walk-blocked", sheep = walk.flock().sheep),
            }),
            scene: Scene::of_walk(walk),
        }
    }

    fn analyse(&self, attempt: &Attempt) -> Found<Analysis> {
        let (messages, made) = (self.messages, self.now.steps().len());
        let here = sheep::analyse(&self.now, Method::Auto, &attempt.main());
        let further = (self.whole.steps().len() > made)
            .then(|| sheep::analyse(&self.whole, Method::Auto, &attempt.aside()));
        let (whole, [start, best]) = (further.as_ref().unwrap_or(&here), self.prove(&here));
        let slip = |slip: &sheep::Slip| Slip {
            step: slip.step,
            is_blunder: true,
            text: words::slip(messages, self.whole.steps(), slip),
        };
        let best_steps = here.solution.witness.iter().flatten().take(MAX_STEPS + 1).skip(made);
        let is_exact = here.is_complete() && whole.is_complete() && start.exact().is_some();
        let value = Analysis {
            answer: self.answer(start),
            outlook: self.outlook(best),
            values: here.options.iter().map(|choice| self.value(choice, best)).collect(),
            slips: whole.slips.iter().map(slip).collect(),
            chart: self.chart(start, whole),
            best_steps: best_steps.map(|&node| Step::Node(node)).collect(),
            reply: None,
            story: self.story(&here),
            is_exact,
        };
        Found { value, is_complete: is_exact }
    }

    fn standing(&self, bounds: Bounds) -> Standing {
        let at = self.now.steps().len() - 1;
        let here = self.opened.proofs().add(at, bounds);
        Standing {
            answer: (at == 0).then(|| self.answer(here.bounds())),
            outlook: self.outlook(here.bounds()),
            bar: self.bar(at, self.now.flock().sheep, here),
        }
    }

    fn trace(&self, method: Option<&str>, attempt: &Attempt) -> Found<Trace> {
        let method = if method == Some("subsets") { Textbook::Subsets } else { Textbook::Frontier };
        trace::sheep(&self.now, method, &attempt.main(), self.messages)
    }

    fn picture(&self, attempt: &Attempt) -> Found<String> {
        let found = sheep::analyse(&self.now, Method::Auto, &attempt.main());
        let value =
            picture::walk(self.messages, &self.now, found.solution.witness.as_deref(), self.prove(&found));
        let is_complete =
            [found.from_start, found.solution.bounds].iter().all(|bounds| bounds.exact().is_some());
        Found { value, is_complete }
    }
}

/// The walk after as many of `steps`, which begin with the root, as are legal.
fn walk_along<'tree>(tree: &'tree Tree, steps: &[u32]) -> Walk<'tree> {
    let mut walk = Walk::new(tree);
    let _ = steps[1..].iter().try_for_each(|&node| walk.try_visit(node));
    walk
}

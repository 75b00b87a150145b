//! Sheep and Wolves, for the page.

use surefoot::Bounds;
use surefoot::sheep::{self, Choice, Flock, Method, Textbook, Tree, Walk};

use super::line::Line;
use super::reply::{
    Analysis, Answer, Bar, Fatal, Made, Open, Position, Scene, Slip, Step, Tone, Trace, Value,
};
use super::search::{Attempt, Found};
use super::subject::{MAX_STEPS, Opened};
use super::trace;
use crate::messages::{Messages, t};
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
            let score = format!("{0}:{0}", self.now.flock().sheep);
            let text = t!(self.messages, "serve-eaten", score = &score);
            Fatal { brief: score, text, why: words::illegal(self.messages, &self.now, node, why) }
        });
        Open { step: self.made(node), fatal }
    }

    fn value(&self, choice: &Choice, best: Bounds) -> Value {
        let tone = match choice.is_best {
            true => Tone::Good,
            false if choice.bounds.upper < best.lower => Tone::Bad,
            false => Tone::Unknown,
        };
        let total = choice.bounds.to_string();
        let text = t!(self.messages, "serve-best-total", total = &total);
        Value { to: Step::Node(choice.to), tone, brief: total, text, is_best: false }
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
            let total = words::outcome(self.messages, best);
            let text = t!(self.messages, "serve-bar-sheep", step = step, sheep = flock.sheep, total = total);
            Bar { height: best.exact().map(i64::from), filled: Some(flock.sheep), text }
        };
        self.whole.steps().iter().enumerate().map(bar).collect()
    }

    fn story(&self, here: &sheep::Analysis) -> Vec<String> {
        let ahead = here.comebacks.iter().filter(|comeback| comeback.step >= self.now.steps().len());
        let comebacks = ahead.map(|comeback| words::comeback(self.messages, comeback));
        let left_behind = here.left_behind.iter().map(|left| words::left_behind(self.messages, left));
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
        Position {
            source: self.opened.source.clone(),
            puzzle: self.opened.case.puzzle.kind().name(),
            summary: if is_whole {
                t!(messages, "serve-tree", nodes = tree.len())
            } else {
                t!(messages, "serve-tree-part", nodes = tree.len(), shown = nodes.len())
            },
            notes: self.notes.clone(),
            editable: is_whole.then(|| self.opened.json()).flatten(),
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
        let (messages, tree, made) = (self.messages, self.now.tree(), self.now.steps().len());
        let here = sheep::analyse(&self.now, Method::Auto, &attempt.main());
        let further = (self.whole.steps().len() > made)
            .then(|| sheep::analyse(&self.whole, Method::Auto, &attempt.aside()));
        let (whole, best) = (further.as_ref().unwrap_or(&here), here.solution.bounds);
        // Taking sheep loses nothing, so until a wolf is taken the position's answer is the case's.
        let start = match self.now.flock().wolves {
            0 => best,
            _ => sheep::solve(tree, Method::Auto, &attempt.aside()).bounds,
        };
        let slip = |slip: &sheep::Slip| Slip {
            step: slip.step,
            is_blunder: true,
            text: words::slip(messages, self.whole.steps(), slip),
        };
        let best_steps = here.solution.witness.iter().flatten().take(MAX_STEPS + 1).skip(made);
        let is_exact = here.is_complete() && whole.is_complete() && start.exact().is_some();
        let value = Analysis {
            answer: Answer {
                figure: start.to_string(),
                text: words::verdict(messages, tree, start),
                winner: None,
                dispute: self.opened.dispute(start, messages),
            },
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

    fn trace(&self, method: Option<&str>, attempt: &Attempt) -> Found<Trace> {
        let method = if method == Some("subsets") { Textbook::Subsets } else { Textbook::Frontier };
        trace::sheep(&self.now, method, &attempt.main(), self.messages)
    }

    fn picture(&self, attempt: &Attempt) -> Found<String> {
        let (tree, best) =
            (self.now.tree(), sheep::analyse(&self.now, Method::Auto, &attempt.main()).solution);
        let walk = walk_along(tree, best.witness.as_deref().unwrap_or(self.now.steps()));
        let value = sheep::picture(&walk, &words::verdict(self.messages, tree, best.bounds));
        Found { value, is_complete: best.bounds.exact().is_some() }
    }
}

/// The walk after as many of `steps`, which begin with the root, as are legal.
fn walk_along<'tree>(tree: &'tree Tree, steps: &[u32]) -> Walk<'tree> {
    let mut walk = Walk::new(tree);
    let _ = steps[1..].iter().try_for_each(|&node| walk.try_visit(node));
    walk
}

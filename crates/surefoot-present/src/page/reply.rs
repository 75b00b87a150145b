//! What the page is sent. `web/types.js` describes the same shapes.

use std::collections::BTreeMap;

use serde::Serialize;
use surefoot::{Bounds, Monitor};

use super::proofs::Proved;
use crate::check::{Block, Inspection};
use crate::messages::{Messages, t};
pub use crate::problem::Problem;
pub use crate::scene::{Flock, Node, Scene, Step};

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Start(Start),
    Position(Box<Position>),
    Progress(Box<Progress>),
    Analysis(Box<Analysis>),
    Trace(Trace),
    Inspection(Box<Inspection>),
    Traps(Vec<Block>),
    Text(String),
    Stopped(String),
    Problem(Problem),
}

#[derive(Serialize)]
pub struct Start {
    pub language: &'static str,
    pub labels: BTreeMap<&'static str, String>,
    pub examples: BTreeMap<&'static str, Vec<String>>,
}

#[derive(Serialize)]
pub struct Progress {
    searched: String,
    bounds: Option<String>,
    /// The part of the time limit that has been used.
    share: f32,
    standing: Option<Standing>,
}

/// The parts of an [`Analysis`] that the position's own bounds decide.
#[derive(Serialize)]
pub struct Standing {
    /// If the position is the start.
    pub answer: Option<Answer>,
    pub outlook: String,
    pub bar: Bar,
}

impl Progress {
    pub(super) fn of(monitor: &Monitor, share: f32, standing: Option<Standing>, messages: &Messages) -> Self {
        let so_far =
            |Bounds { lower, upper }| t!(messages, "serve-proved-so-far", lower = lower, upper = upper);
        Self {
            searched: t!(messages, "serve-searched", states = monitor.searched()),
            bounds: monitor.bounds().filter(|bounds| bounds.exact().is_none()).map(so_far),
            share,
            standing,
        }
    }
}

/// Where a case stands in the input.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub case: usize,
    pub cases: usize,
    pub later_problem: Option<Problem>,
}

/// Everything that needs no search.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    #[serde(flatten)]
    pub source: Source,
    pub puzzle: &'static str,
    pub summary: String,
    pub notes: Vec<String>,
    pub editable: Option<serde_json::Value>,
    /// The input's other cases as JSON, which an edit keeps.
    pub others: Vec<String>,
    pub line: Vec<Made>,
    pub at: usize,
    pub options: Vec<Open>,
    pub turn: String,
    /// Why there is no more to do.
    pub ending: Option<String>,
    #[serde(flatten)]
    pub scene: Scene,
}

/// A step, and the player who makes it or the animal that it takes.
#[derive(Serialize)]
pub struct Made {
    pub to: Step,
    pub name: String,
    pub actor: &'static str,
}

/// A step that could come next.
#[derive(Serialize)]
pub struct Open {
    #[serde(flatten)]
    pub step: Made,
    pub fatal: Option<Fatal>,
}

#[derive(Serialize)]
pub struct Fatal {
    pub brief: String,
    pub text: String,
    pub why: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    pub answer: Answer,
    pub outlook: String,
    pub values: Vec<Value>,
    pub slips: Vec<Slip>,
    pub chart: Vec<Bar>,
    pub best_steps: Vec<Step>,
    pub reply: Option<Step>,
    pub story: Vec<String>,
    pub is_exact: bool,
}

#[derive(Serialize)]
pub struct Answer {
    pub figure: String,
    pub text: String,
    pub winner: Option<&'static str>,
    /// That the input states another result.
    pub dispute: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Value {
    pub to: Step,
    pub tone: Tone,
    pub brief: String,
    pub text: String,
    pub is_best: bool,
    pub proved: Proved,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Bad,
    Unknown,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Slip {
    pub step: usize,
    /// Whether it lost a won game, or a sheep.
    pub is_blunder: bool,
    pub text: String,
}

#[derive(Serialize)]
pub struct Bar {
    pub height: Option<i64>,
    pub filled: Option<u32>,
    pub text: String,
    pub proved: Proved,
}

#[derive(Serialize)]
pub struct Trace {
    pub code: Vec<&'static str>,
    pub calls: Vec<Call>,
    pub frames: Vec<Frame>,
    pub summary: String,
    /// Of a tree that is too large to draw whole, the part around each call's node.
    pub windows: BTreeMap<u32, Vec<Node>>,
}

#[derive(Serialize)]
pub struct Call {
    pub caller: Option<usize>,
    pub step: Step,
    pub text: String,
    pub cut: Option<Cut>,
}

/// Why a call opened no nodes.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    Eaten,
    Skipped,
    Stopped,
}

#[derive(Serialize)]
pub struct Frame {
    pub call: usize,
    pub line: usize,
    /// All that run in this frame, `line` among them.
    pub lines: Vec<usize>,
    pub text: String,
    pub best: Option<u32>,
    /// The call's variables.
    pub locals: String,
    pub flock: Option<Flock>,
}

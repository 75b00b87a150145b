//! How far a check has got, in words.

use serde::Serialize;
use surefoot_judge::{LOCATE_LIMIT, Progress};

use super::block::{Block, Tone};
use crate::messages::{Messages, t};

#[derive(Serialize)]
pub struct Status {
    pub text: String,
    /// How much of the bar is filled, from 0 to 1, if this stage moves it.
    pub share: Option<f32>,
}

impl Status {
    pub fn starting(messages: &Messages) -> Self {
        Self { text: t!(messages, "check-progress-starting"), share: None }
    }

    pub fn of(progress: Progress, messages: &Messages) -> Option<Self> {
        let (text, share) = match progress {
            Progress::Cheap { done, total } => {
                (t!(messages, "check-progress-cases", done = done), Some(done as f32 / total as f32))
            }
            Progress::Heavy => (t!(messages, "check-progress-heavy"), Some(1.0)),
            Progress::Shrinking => (t!(messages, "check-progress-shrinking"), None),
            Progress::Locating { tried, elapsed } => {
                let share = elapsed.div_duration_f32(LOCATE_LIMIT).min(1.0);
                (t!(messages, "locate-progress", tried = tried), Some(share))
            }
            Progress::Confirming { done, total } => {
                (t!(messages, "locate-progress-confirming", done = done), Some(done as f32 / total as f32))
            }
            _ => return None,
        };
        Some(Self { text, share })
    }
}

/// What is worth knowing before the check ends: the heavy cases may take a while.
pub fn news(progress: Progress, messages: &Messages) -> Option<Vec<Block>> {
    let Progress::Correct { cases } = progress else { return None };
    let (label, text) = (t!(messages, "check-news-label", cases = cases), t!(messages, "check-news"));
    Some(vec![Block::Headline { tone: Tone::Good, label, text, notes: Vec::new() }])
}

use serde::Serialize;

/// Why something can't be done, and what to do about it.
#[derive(Clone, Serialize)]
pub struct Problem {
    pub cause: String,
    /// The text of its line, before the fault and from it on.
    pub excerpt: Option<[String; 2]>,
    pub fix: String,
}

impl Problem {
    pub fn new(cause: String, fix: String) -> Self {
        Self { cause, excerpt: None, fix }
    }
}

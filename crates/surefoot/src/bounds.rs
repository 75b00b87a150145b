use std::fmt;

/// What has been proved about an answer: `lower <= answer <= upper`.
///
/// ```
/// use surefoot::Bounds;
///
/// assert_eq!(Bounds::exactly(5).to_string(), "5");
/// assert_eq!(Bounds { lower: 3, upper: 9 }.to_string(), "3..9");
/// assert_eq!(Bounds { lower: 3, upper: 9 }.exact(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The answer is at least this.
    pub lower: u32,
    /// The answer is at most this.
    pub upper: u32,
}

impl Bounds {
    /// The bounds of a known answer.
    pub fn exactly(answer: u32) -> Self {
        Self { lower: answer, upper: answer }
    }

    /// The answer, if the bounds meet.
    pub fn exact(self) -> Option<u32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Whether the answer could be `value`.
    pub fn contains(self, value: u32) -> bool {
        (self.lower..=self.upper).contains(&value)
    }

    pub(crate) fn plus(self, offset: u32) -> Self {
        Self { lower: self.lower + offset, upper: self.upper + offset }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(answer) => write!(f, "{answer}"),
            None => write!(f, "{}..{}", self.lower, self.upper),
        }
    }
}

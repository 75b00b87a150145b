/// A kind of tree. All but [`Wide`](Self::Wide), [`Deep`](Self::Deep), [`Spider`](Self::Spider),
/// [`Stairs`](Self::Stairs) and [`Star`](Self::Star) are binary, as the contest's are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Bushy or thin, with anything from a few wolves to many.
    #[default]
    Random,
    /// Each node takes a random free place. This and the next four have too many wolves to take everything.
    Binary,
    /// Each node hangs from any earlier one.
    Wide,
    /// Every level but the last is full.
    Complete,
    /// Each node hangs from one of the eight before it.
    Deep,
    /// Many long legs.
    Spider,
    /// Runs of wolves that each end in a shorter run of sheep, so that the order of the last steps matters.
    Runs,
    /// Branches from the root that each dip deep and almost recover, a few times over.
    Stairs,
    /// One long line.
    Path,
    /// Every node hangs from the root.
    Star,
    /// A complete tree of sheep: the worst case for the textbook methods.
    Worst,
    /// A complete tree of sheep, and one more behind too many wolves, so that no search can stop early.
    Locked,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Binary,
        Self::Wide,
        Self::Complete,
        Self::Deep,
        Self::Spider,
        Self::Runs,
        Self::Stairs,
        Self::Path,
        Self::Star,
        Self::Worst,
        Self::Locked,
    ];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Binary => "binary",
            Self::Wide => "wide",
            Self::Complete => "complete",
            Self::Deep => "deep",
            Self::Spider => "spider",
            Self::Runs => "runs",
            Self::Stairs => "stairs",
            Self::Path => "path",
            Self::Star => "star",
            Self::Worst => "worst",
            Self::Locked => "locked",
        }
    }
}

//! Which case a labelled result belongs to: the one before it, or the one after.

use super::error::Fault;
use super::group::Group;
use super::label::ResultLabel;
use super::words::Claim;

/// A result that the text states.
pub(super) struct Stated {
    pub value: Result<u32, Fault>,
    claim: Claim,
    /// Whether it came before its case.
    leads: bool,
}

impl Stated {
    /// A result under its own key or column.
    pub(super) fn surely(value: Result<u32, Fault>) -> Self {
        Self { value, claim: Claim::Expected, leads: false }
    }
}

/// Where a result stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    /// On the line of the open case's last list.
    Beside,
    Below,
    /// In brackets that were opened since the open case.
    Inside,
}

/// When the next case gets a result that is waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ToNext {
    Never,
    /// Unless a blank line or a title comes between.
    IfAdjacent,
    Always,
}

struct Waiting {
    stated: Stated,
    to_next: ToNext,
    /// Whether the open case gets it otherwise.
    to_open: bool,
}

#[derive(Default)]
pub(super) struct Results {
    waiting: Option<Waiting>,
}

impl Results {
    pub(super) fn add(
        &mut self,
        open: &mut Group,
        value: Result<u32, Fault>,
        label: ResultLabel,
        position: Position,
    ) {
        self.settle(open);
        let stated = Stated { value, claim: label.claim, leads: false };
        let is_expected = label.claim == Claim::Expected;
        let is_free = !open.is_empty() && position != Position::Inside && (!open.is_stale || is_expected);
        let (to_next, to_open) = match &open.result {
            None if is_free && (position == Position::Beside || !open.is_complete()) => {
                return open.result = Some(stated);
            }
            None if is_free && label.apart => (ToNext::IfAdjacent, true),
            None if is_free => (ToNext::Never, true),
            // A log says it twice, and the surer label wins.
            Some(first) if is_free && !first.leads && !label.apart => {
                (ToNext::Never, stated.claim > first.claim)
            }
            _ if open.is_empty() && position == Position::Beside => return,
            _ if label.sign.is_some() => (ToNext::Always, false),
            _ if is_expected && position != Position::Beside => (ToNext::IfAdjacent, false),
            _ => return,
        };
        self.waiting = Some(Waiting { stated, to_next, to_open });
    }

    pub(super) fn give_to_next(&mut self) {
        if let Some(waiting) = &mut self.waiting {
            waiting.to_next = ToNext::Always;
        }
    }

    /// The result that leads the case which starts now, `is_apart` from what came before or not.
    pub(super) fn take_leading(&mut self, is_apart: bool) -> Option<Stated> {
        let is_leading = |waiting: &mut Waiting| {
            waiting.to_next == ToNext::Always || (waiting.to_next == ToNext::IfAdjacent && !is_apart)
        };
        self.waiting.take_if(is_leading).map(|waiting| Stated { leads: true, ..waiting.stated })
    }

    /// Notes that the next case won't get the waiting result.
    pub(super) fn settle(&mut self, open: &mut Group) {
        if let Some(waiting) = self.waiting.take().filter(|waiting| waiting.to_open) {
            open.result = Some(waiting.stated);
        }
    }
}

//! Time that passes while we are awake.

use std::time::{Duration, Instant};

/// A longer gap between two readings means that we were stopped, as by Ctrl-Z or a closed lid.
const LONGEST_GAP: Duration = Duration::from_millis(500);

/// Counts only while it is read often, as it is while a process is waited for.
pub(crate) struct Stopwatch {
    last_reading: Instant,
    counted: Duration,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { last_reading: Instant::now(), counted: Duration::ZERO }
    }

    pub(crate) fn read(&mut self) -> Duration {
        self.read_at(Instant::now())
    }

    fn read_at(&mut self, now: Instant) -> Duration {
        // A gap counts for a little, so that even a starved machine reaches a limit.
        let gap = now - std::mem::replace(&mut self.last_reading, now);
        self.counted += if gap > LONGEST_GAP { LONGEST_GAP / 25 } else { gap };
        self.counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_suspended_is_not_counted() {
        let mut stopwatch = Stopwatch::start();
        let began = stopwatch.last_reading;
        let readings = [20, 400, 3_600_000, 3_600_020]
            .map(|at| stopwatch.read_at(began + Duration::from_millis(at)).as_millis());
        assert_eq!(readings, [20, 400, 420, 440]);
    }
}

//! Keeps an item that cannot be ended from holding up the deadlines behind it.

use std::time::Duration;

use dashmap::DashMap;

use crate::game::{Due, Timestamp};
use crate::store::Overdue;

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_mins(5);

/// The deadlines that have lately been attempted. Ending an item removes its deadline or moves it, so one that comes
/// up again unchanged has not been ended.
#[derive(Default)]
pub struct Attempts(DashMap<(Due, Timestamp), Attempted>);

struct Attempted {
    first: Timestamp,
    next: Timestamp,
}

impl Attempts {
    /// Says whether to attempt an item now, and if so counts the attempt. The pauses between attempts double.
    pub fn begin(&self, Overdue { item, due_at, .. }: Overdue, now: Timestamp) -> bool {
        let mut attempted = self.0.entry((item, due_at)).or_insert(Attempted { first: now, next: now });
        if now < attempted.next {
            return false;
        }
        let stuck_for = now.since(attempted.first);
        if !stuck_for.is_zero() {
            tracing::error!(?item, seconds = stuck_for.as_secs(), "a deadline cannot be ended, so others go ahead");
        }
        attempted.next = now + stuck_for.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        true
    }

    /// Takes back an attempt that failed through no fault of its item.
    pub fn cancel(&self, Overdue { item, due_at, .. }: Overdue) {
        self.0.remove(&(item, due_at));
    }

    /// Forgets the deadlines that have not come up again.
    pub fn tidy(&self, now: Timestamp) {
        self.0.retain(|_, attempted| now.since(attempted.next) < Duration::from_mins(1));
    }
}

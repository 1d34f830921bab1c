//! The earliest of the times at which some unfinished pieces of work began.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::game::Timestamp;

/// Counts the pieces of work that began at each time.
#[derive(Clone, Default)]
pub struct Watermark(Arc<Mutex<BTreeMap<Timestamp, u32>>>);

/// Keeps the watermark at or before a time, until it is dropped.
pub struct Hold(Watermark, Timestamp);

impl Watermark {
    pub fn hold(&self, at: Timestamp) -> Hold {
        *self.holds().entry(at).or_default() += 1;
        Hold(self.clone(), at)
    }

    /// The earliest time that is held, or `limit` if that is earlier.
    pub fn earliest(&self, limit: Timestamp) -> Timestamp {
        self.holds().first_key_value().map_or(limit, |(&at, _)| at.min(limit))
    }

    /// How many pieces of work are unfinished.
    pub fn count(&self) -> u32 {
        self.holds().values().sum()
    }

    fn holds(&self) -> MutexGuard<'_, BTreeMap<Timestamp, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.0.holds().entry(self.1) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_held_until_its_last_hold_is_dropped() {
        let watermark = Watermark::default();
        let mut holds = Vec::from([7, 5, 5].map(|at| watermark.hold(Timestamp(at))));
        let after_each = [(); 3].map(|()| {
            holds.pop();
            watermark.earliest(Timestamp(9)).0
        });
        assert_eq!(after_each, [5, 7, 9]);
    }
}

//! What a person must not be able to shake off by erasing themselves. It is kept in memory alone, so that no erased id
//! stays on disk.

use std::time::Duration;

use dashmap::DashMap;

use crate::game::tournament::Plan;
use crate::game::{Challenge, Day, Timestamp, TournamentId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Restraint {
    /// A challenge has not been accepted, so another notifies nobody.
    Challenged {
        from: UserId,
        to: UserId,
    },
    Removed(UserId, TournamentId),
    /// An erased organiser's tournament still counts toward their limit.
    Organised(UserId, TournamentId),
}

/// Takes effect when the changes that it belongs to are committed.
#[derive(Clone, Copy, Debug)]
pub enum RestraintChange {
    Impose(Restraint),
    Lift(Restraint),
}

/// Each with the time at which it ends.
#[derive(Default)]
pub struct Restraints(DashMap<Restraint, Timestamp>);

impl Restraint {
    fn lasts(self) -> Duration {
        match self {
            Self::Challenged { .. } => Challenge::QUIET_FOR,
            // A sign-up lapses a day after its time, and no tournament is played for as long as another.
            Self::Removed(..) | Self::Organised(..) => Plan::LONGEST_DELAY + 2 * Day::LENGTH,
        }
    }
}

impl Restraints {
    pub fn apply(&self, change: RestraintChange, now: Timestamp) {
        match change {
            RestraintChange::Impose(restraint) => _ = self.0.insert(restraint, now + restraint.lasts()),
            RestraintChange::Lift(restraint) => _ = self.0.remove(&restraint),
        }
    }

    pub fn holds(&self, restraint: Restraint, now: Timestamp) -> bool {
        self.0.get(&restraint).is_some_and(|until| now < *until)
    }

    /// The tournaments that a person had open when they were erased.
    pub fn organised_by(&self, user: UserId) -> Vec<TournamentId> {
        let own = |restraint| match restraint {
            Restraint::Organised(organiser, id) if organiser == user => Some(id),
            _ => None,
        };
        self.0.iter().filter_map(|entry| own(*entry.key())).collect()
    }

    pub fn tidy(&self, now: Timestamp) {
        self.0.retain(|_, until| now < *until);
    }
}

//! How often one person may ask for anything. It is kept in memory, so erasure does not reset it.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};

use crate::game::UserId;

/// Each key that is pressed may ask for suggestions, and nobody types ten a second for long.
const SUGGESTIONS: Quota = Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// A command or a click.
    Action,
    Suggestions,
}

/// It has a limit for each [`Usage`], unless limits are switched off.
pub struct Limiter(Option<[DefaultKeyedRateLimiter<UserId>; 2]>);

impl Limiter {
    pub fn new(actions_per_minute: Option<NonZeroU32>) -> Self {
        Self(actions_per_minute.map(|most| [Quota::per_minute(most), SUGGESTIONS].map(DefaultKeyedRateLimiter::keyed)))
    }

    /// Counts one use, and says whether it is within the limit.
    pub fn admits(&self, user: UserId, usage: Usage) -> bool {
        self.0.as_ref().is_none_or(|limits| limits[usage as usize].check_key(&user).is_ok())
    }

    pub fn tidy(&self) {
        for limit in self.0.iter().flatten() {
            limit.retain_recent();
            limit.shrink_to_fit();
        }
    }
}

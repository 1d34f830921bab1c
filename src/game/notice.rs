//! A notice is a message that the bot sends by itself. It is stored in the commit that causes it, and stays stored
//! until Discord has taken it, so a crash cannot lose it.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{GameId, NoticeId, Place, Timestamp};

const FIRST_RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: NoticeId,
    pub place: Place,
    pub subject: Subject,
    pub made_at: Timestamp,
}

/// What a notice is about. It names no person, so that erasing one leaves nothing here. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// The board of a match's second game.
    NextGame { game: GameId, after: GameId },
}

impl Notice {
    pub fn new(place: Place, subject: Subject, now: Timestamp, rng: &mut impl Rng) -> Self {
        Self { id: NoticeId::generate(now, rng), place, subject, made_at: now }
    }

    /// When to send it again, if the try at `now` fails. The pauses double.
    pub fn next_try(&self, now: Timestamp) -> Timestamp {
        now + now.since(self.made_at).max(FIRST_RETRY_AFTER)
    }
}

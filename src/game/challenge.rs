//! An offer to play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::setup::{Setup, TimeControl};
use super::{ChallengeId, Language, MessageId, Place, Stakes, Timestamp, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    /// Counts the saves, and is zero before the first.
    pub version: i64,
    pub place: Place,
    pub challenger: UserId,
    /// `None` invites anyone.
    pub opponent: Option<UserId>,
    pub message: Option<MessageId>,
    /// That of its message.
    pub language: Language,
    pub challenger_reads: Language,
    pub terms: Terms,
    pub status: ChallengeStatus,
    pub made_at: Timestamp,
    pub expires_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terms {
    Casual(#[serde(with = "super::as_notation")] Setup),
    /// The stakes are as they stood when the challenge was made, and are settled again on Accept.
    Match(#[serde(with = "super::as_notation")] TimeControl, Stakes),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ChallengeStatus {
    Pending,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

impl Challenge {
    /// For this long, a repeat to someone who has not accepted does not notify them.
    pub const QUIET_FOR: Duration = Duration::from_hours(1);

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.deadline().is_some_and(|at| at <= now)
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        (self.status == ChallengeStatus::Pending).then_some(self.expires_at)
    }
}

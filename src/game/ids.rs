//! Typed ids. They are signed because SQL integers are; Discord's own fit in 63 bits.

use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Timestamp;

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub i64);
    )+};
}

ids!(
    ApplicationId,
    UserId,
    ChannelId,
    ServerId,
    MessageId,
    InteractionId,
    GameId,
    ChallengeId,
    MatchId,
    NoticeId,
    TournamentId,
    ExerciseId
);

impl fmt::Display for UserId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! made_here {
    ($($name:ident),+) => {$(
        impl $name {
            /// Ordered by time, which keeps inserts at the end of an index, and random enough that processes
            /// need not agree on anything. The rare collision is a conflict, and is retried.
            pub fn generate(now: Timestamp, rng: &mut impl Rng) -> Self {
                Self((now.0 / 1000) << 20 | rng.random_range(0..1 << 20))
            }
        }
    )+};
}

made_here!(GameId, ChallengeId, MatchId, NoticeId, TournamentId, ExerciseId);

impl GameId {
    pub fn made_at(self) -> Timestamp {
        time_in(self.0)
    }
}

impl ExerciseId {
    pub fn made_at(self) -> Timestamp {
        time_in(self.0)
    }
}

/// When an id was generated, to the millisecond.
fn time_in(id: i64) -> Timestamp {
    Timestamp((id >> 20).saturating_mul(1000))
}

/// Where something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
}

/// Something that one message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CardId {
    Game(GameId),
    Challenge(ChallengeId),
    Notice(NoticeId),
    Tournament(TournamentId),
    /// A tournament's match, as an onlooker sees it.
    Match(MatchId),
    Exercise(ExerciseId),
}

/// Something that has a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Due {
    Game(GameId),
    Challenge(ChallengeId),
    Notice(NoticeId),
    Tournament(TournamentId),
    Exercise(ExerciseId),
    /// A server's daily post.
    Daily(ServerId),
}

/// One of the parts into which Discord divides a bot's servers. No game names its shard, so the count can change
/// between runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const ONLY: Self = Self { index: 0, count: 1 };

    pub fn serves(self, place: Place) -> bool {
        place.server.map_or(0, |server| server.0 >> 22) % i64::from(self.count) == i64::from(self.index)
    }
}

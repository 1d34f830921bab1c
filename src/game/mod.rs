//! The life of a hosted game, from challenge to rating. Pure: time and randomness are arguments.

mod challenge;
pub mod deal;
mod ids;
mod language;
pub mod learning;
pub mod notation;
mod notice;
mod play;
pub mod range;
mod rated;
pub mod setup;
mod time;
pub mod title;
pub mod tournament;
pub mod when;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use challenge::{Challenge, ChallengeStatus, Terms};
pub use ids::{
    ApplicationId, CardId, ChallengeId, ChannelId, Due, ExerciseId, GameId, InteractionId, MatchId, MessageId,
    NoticeId, Place, ServerId, Shard, TournamentId, UserId,
};
pub use language::{Language, Languages};
pub use learning::progress::{Progress, Record, Streak};
pub use notice::{Life, Notice, Subject, Trouble};
pub use play::clock::Clock;
pub use play::kind::{HelpCost, Kind, Slot};
pub use play::outcome::{Abort, Outcome, Rematch, Win};
pub use play::players::{Pair, Player, Side};
pub use play::{Forbidden, Game, Phase, State, Tick, TurnId, Wait};
pub use rated::rating::{Rating, RatingChange};
pub use rated::standings::{Entry, Ranking, Standings};
pub use rated::tiers::{Dealt, TierRecord};
pub use rated::{Leg, Match, MatchResult, MatchStep, MatchTerms, Stakes, Starts};
pub use time::{Day, Moment, Outage, Timestamp};

/// Stores a value as its notation.
mod as_notation {
    use std::fmt::Display;

    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::notation::Stored;

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        T::from_stored(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

//! The life of a hosted game, from challenge to rating. Pure: time and randomness are arguments.

mod challenge;
mod clock;
pub mod daily;
pub mod exercise;
pub mod help;
mod ids;
mod kind;
mod language;
pub mod lesson;
pub mod notation;
mod notice;
mod outcome;
mod play;
mod players;
mod progress;
pub mod puzzle;
mod rated;
mod rating;
pub mod setup;
mod standings;
mod time;
pub mod tournament;
pub mod when;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use challenge::{Challenge, ChallengeStatus, Terms};
pub use clock::Clock;
pub use ids::{
    ApplicationId, CardId, ChallengeId, ChannelId, Due, ExerciseId, GameId, InteractionId, MatchId, MessageId,
    NoticeId, Place, ServerId, Shard, TournamentId, UserId,
};
pub use kind::{HelpCost, Kind, Slot};
pub use language::{Language, Languages};
pub use notice::{Life, Notice, Subject, Trouble};
pub use outcome::{Abort, Outcome, Rematch, Win};
pub use play::{Forbidden, Game, Phase, State, Tick, TurnId, Wait};
pub use players::{Pair, Player, Side};
pub use progress::{Progress, Record, Streak};
pub use rated::{Leg, Match, MatchResult, MatchStep, MatchTerms, Stakes};
pub use rating::{Rating, RatingChange};
pub use standings::{Entry, Ranking, Standings};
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

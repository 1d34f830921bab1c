//! Glicko-2 ratings, each match a rating period of its own.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::game::{Day, Pair, Side, Timestamp};

/// One person's standing in one server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    /// The time up to which absence has been counted.
    pub as_of: Timestamp,
    pub matches: i64,
    /// How many different people the matches were against.
    pub opponents: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
    pub provisional: bool,
}

impl Rating {
    pub const OPPONENTS_TO_RANK: i64 = 3;
    const MAX_DEVIATION: f64 = 350.0;
    const PROVISIONAL_ABOVE: f64 = 110.0;

    pub fn new(now: Timestamp) -> Self {
        Self { glicko: Glicko2Rating::new(), as_of: now, matches: 0, opponents: 0 }
    }

    /// Whether these are numbers that matches could have led to. With others, aging might never end.
    pub fn is_plausible(self) -> bool {
        let Glicko2Rating { rating, deviation, volatility } = self.glicko;
        rating.is_finite() && (0.0..1000.0).contains(&deviation) && (0.001..10.0).contains(&volatility)
    }

    /// Takes in a new count of different opponents. Erasures can lower it, but a rank that has been earned stays.
    pub fn count_opponents(&mut self, count: i64) {
        self.opponents = if self.score().is_some() { self.opponents.max(count) } else { count };
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > Self::PROVISIONAL_ABOVE
    }

    /// What the leaderboard ranks by, in thousandths of a point, once there are enough opponents.
    #[expect(clippy::cast_possible_truncation, reason = "ratings are small")]
    pub fn score(self) -> Option<i64> {
        let cautious = self.glicko.rating - 2.0 * self.glicko.deviation;
        (self.opponents >= Self::OPPONENTS_TO_RANK).then_some((cautious * 1000.0) as i64)
    }

    /// When absence next widens the deviation.
    pub fn deadline(self) -> Option<Timestamp> {
        (self.glicko.deviation < Self::MAX_DEVIATION).then(|| self.as_of + Day::LENGTH)
    }

    /// The rating with one empty period for each whole day without a match.
    pub fn aged(mut self, now: Timestamp) -> Self {
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            self.glicko = decay_deviation(&self.glicko);
            self.as_of = due;
        }
        self
    }

    /// Both ratings after a match, which is a draw if it has no winner.
    pub fn after_match(before: Pair<Self>, winner: Option<Side>, now: Timestamp) -> Pair<Self> {
        Pair::from_fn(|side| {
            let outcome = match winner {
                None => Outcomes::DRAW,
                Some(winner) if winner == side => Outcomes::WIN,
                Some(_) => Outcomes::LOSS,
            };
            before[side].after_period(&[(before[!side].glicko, outcome)], now)
        })
    }

    pub(in crate::game) fn after_period(self, results: &[(Glicko2Rating, Outcomes)], now: Timestamp) -> Self {
        let config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };
        let glicko = glicko2_rating_period(&self.glicko, results, &config);
        Self { glicko, as_of: now, matches: self.matches + 1, ..self }
    }

    pub fn change_from(self, before: Self) -> RatingChange {
        RatingChange { before: before.glicko.rating, after: self.glicko.rating, provisional: self.is_provisional() }
    }
}

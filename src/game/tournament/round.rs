//! A tournament's rounds, and what came of them. Stored as JSON.

use serde::{Deserialize, Serialize};

use crate::game::{MatchId, NoticeId, Pair, Side};

/// A player's number in a tournament, from zero. Once it has started, a lower number is a higher seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seed(pub usize);

/// A score, counted in halves so that it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub halves: u16,
}

impl Points {
    pub const WIN: Self = Self { halves: 2 };
    pub const DRAW: Self = Self { halves: 1 };
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self { halves: points.map(|points| points.halves).sum() }
    }
}

/// Who is to meet whom in a round. In each pair, side `A` is the higher seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    pub pairs: Vec<Pair<Seed>>,
    pub byes: Vec<Seed>,
    /// The odd one out, in a round in which nobody may have the bye. They get no point.
    pub resting: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The notice that is its message.
    pub notice: NoticeId,
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Seed>,
    pub resting: Option<Seed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub seeds: Pair<Seed>,
    pub match_id: MatchId,
    pub result: Option<PairingResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PairingResult {
    Won(Side),
    /// With the side that goes on in a knockout.
    Drawn(Side),
    /// This side did not turn up, or left.
    ForfeitedBy(Side),
    BothAbsent,
}

impl PairingResult {
    pub fn points(self, side: Side) -> Points {
        match self {
            Self::Drawn(_) => Points::DRAW,
            _ if self.survivor() == Some(side) => Points::WIN,
            _ => Points::default(),
        }
    }

    /// The side that stays in a knockout.
    pub fn survivor(self) -> Option<Side> {
        match self {
            Self::Won(side) | Self::Drawn(side) => Some(side),
            Self::ForfeitedBy(side) => Some(!side),
            Self::BothAbsent => None,
        }
    }

    pub fn is_forfeit_by(self, side: Side) -> bool {
        self == Self::BothAbsent || self == Self::ForfeitedBy(side)
    }
}

impl Pairing {
    pub fn side_of(&self, seed: Seed) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seeds[side] == seed)
    }
}

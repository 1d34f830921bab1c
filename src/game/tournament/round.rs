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
    /// Whether both players have come, and play has begun.
    pub has_begun: bool,
    pub result: Option<PairingResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PairingResult {
    Won(Side),
    /// Each won a game, and this side used less time.
    Drawn(Side),
    /// Each won a game, and they used the same time.
    DrawnLevel,
    /// It was not played to its end, and is a draw. With the side that had used less time, if one had.
    CalledOff(Option<Side>),
    /// This side did not turn up, or left.
    ForfeitedBy(Side),
    BothAbsent,
}

impl PairingResult {
    pub fn points(self, side: Side) -> Points {
        match self {
            Self::Drawn(_) | Self::DrawnLevel | Self::CalledOff(_) => Points::DRAW,
            _ if self.survivor() == Some(side) => Points::WIN,
            _ => Points::default(),
        }
    }

    /// The side that stays in a knockout. A draw goes by time, and then to the higher seed.
    pub fn survivor(self) -> Option<Side> {
        match self {
            Self::Won(side) | Self::Drawn(side) | Self::CalledOff(Some(side)) => Some(side),
            Self::DrawnLevel | Self::CalledOff(None) => Some(Side::A),
            Self::ForfeitedBy(side) => Some(!side),
            Self::BothAbsent => None,
        }
    }

    /// Whether the match was played to its end.
    pub fn was_played(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn(_) | Self::DrawnLevel)
    }

    pub fn is_forfeit_by(self, side: Side) -> bool {
        self == Self::BothAbsent || self == Self::ForfeitedBy(side)
    }
}

impl Round {
    /// Everyone who is in it, with or without an opponent.
    pub fn seeds(&self) -> impl Iterator<Item = Seed> {
        self.pairings.iter().flat_map(|pairing| pairing.seeds.0).chain(self.byes.iter().copied()).chain(self.resting)
    }
}

impl Pairing {
    pub fn side_of(&self, seed: Seed) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seeds[side] == seed)
    }
}

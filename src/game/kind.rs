//! The kinds of game, and what follows from each. No match here has a catch-all, so a new kind must answer them all.

use serde::{Deserialize, Serialize};

use super::lesson::Rung;
use super::puzzle::Attempt;
use super::setup::{Guidance, Setup, Visibility};
use super::{Day, ExerciseId, Leg, MatchId};

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Casual(#[serde(with = "super::as_notation")] Setup),
    Lesson(Rung),
    Puzzle(Day, Attempt),
    /// A try at the position of a class set that has this index.
    Set(ExerciseId, usize, Attempt),
    Match(MatchId, Leg),
    /// A game of a tournament's match, which each player sees on a board of their own.
    Tournament(MatchId, Leg),
}

/// A player has at most one live game in each slot of a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    Game,
    Lesson,
    Puzzle,
    Tournament,
    Set,
}

impl Kind {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Casual(_) | Self::Match(..) => Slot::Game,
            Self::Lesson(_) => Slot::Lesson,
            Self::Puzzle(..) => Slot::Puzzle,
            Self::Set(..) => Slot::Set,
            Self::Tournament(..) => Slot::Tournament,
        }
    }

    pub fn visibility(&self) -> Visibility {
        match self {
            Self::Casual(setup) => setup.visibility,
            Self::Match(..) => Visibility::Public,
            Self::Lesson(_) | Self::Puzzle(..) | Self::Set(..) | Self::Tournament(..) => Visibility::Private,
        }
    }

    /// Whether people other than its players may look at it, and review it.
    pub fn has_onlookers(&self) -> bool {
        self.visibility() == Visibility::Public || self.slot() == Slot::Tournament
    }

    pub fn guidance(&self) -> Guidance {
        match self {
            Self::Casual(setup) => setup.guidance,
            Self::Lesson(_) | Self::Puzzle(..) | Self::Match(..) | Self::Set(..) | Self::Tournament(..) => {
                Guidance::Plain
            }
        }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.leg().map(|(id, _)| id)
    }

    pub fn exercise(&self) -> Option<ExerciseId> {
        match *self {
            Self::Set(id, ..) => Some(id),
            Self::Casual(_) | Self::Lesson(_) | Self::Puzzle(..) | Self::Match(..) | Self::Tournament(..) => None,
        }
    }

    pub fn leg(&self) -> Option<(MatchId, Leg)> {
        match *self {
            Self::Match(id, leg) | Self::Tournament(id, leg) => Some((id, leg)),
            Self::Casual(_) | Self::Lesson(_) | Self::Puzzle(..) | Self::Set(..) => None,
        }
    }

    /// Whether a move that gives the win away ends the game at once.
    pub(super) fn ends_on_mistake(&self) -> bool {
        match self {
            Self::Puzzle(..) => true,
            Self::Casual(_) | Self::Lesson(_) | Self::Match(..) | Self::Set(..) | Self::Tournament(..) => false,
        }
    }

    /// Whether merely seeing the stones commits a player, so that leaving is a loss even before they have moved.
    pub(super) fn binds_on_sight(&self) -> bool {
        match self {
            Self::Match(..) | Self::Tournament(..) | Self::Set(..) | Self::Puzzle(_, Attempt::First) => true,
            Self::Casual(_) | Self::Lesson(_) | Self::Puzzle(_, Attempt::Practice | Attempt::Extra) => false,
        }
    }

    /// Whether a player who does not turn up for the start loses. Otherwise the game is called off.
    pub(super) fn must_be_attended(&self) -> bool {
        match self {
            Self::Match(_, Leg::Second) | Self::Tournament(..) => true,
            Self::Match(_, Leg::First) | Self::Casual(_) | Self::Lesson(_) | Self::Puzzle(..) | Self::Set(..) => false,
        }
    }
}

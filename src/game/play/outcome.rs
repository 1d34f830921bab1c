//! How games end.

use serde::{Deserialize, Serialize};

use crate::game::{Side, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Side, Win),
    /// Called off, with no loss to anyone.
    Aborted(Abort),
    /// Nobody moved for too long.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Win {
    Play,
    Resignation,
    Time,
    /// The loser did not press Ready for the second game of a match.
    Forfeit,
    /// The loser let the deadline of a slow game pass.
    Idle,
    /// In a puzzle, the loser's move gave the win away.
    Mistake,
    /// In a set, the winner made enough right moves running.
    RightMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Abort {
    /// A player left before making a move.
    Unplayed,
    /// It made way for another game.
    Replaced,
    Moderator,
    /// Its tournament was cancelled, or one of its players was removed.
    Organiser,
    NotReady,
    /// It has a clock, and Discord would not take its board.
    Unshown,
    /// It was a try at a class set, and the set has been deleted.
    SetDeleted,
    /// It was a try at a class set, and the teacher has given its pupil a fresh first try.
    FreshTry,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side, _) => Some(side),
            Self::Aborted(_) | Self::Abandoned => None,
        }
    }
}

/// How far two people are toward playing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rematch {
    Open,
    Offered(Side, Timestamp),
    Begun,
}

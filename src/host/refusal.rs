//! Why a request was not carried out.

use super::Control;
use crate::game::notation::MoveError;
use crate::game::{Forbidden, Game, UserId};
use crate::nim::{ParseError, Position};

#[derive(Debug)]
pub enum Refusal {
    BadGame(ParseError),
    BadMove(MoveError, Position),
    NoFirstMove,
    BotWords,
    NoGame,
    NoGameToWatch(UserId),
    NothingToReview,
    NotYourGame,
    NotYourTurn,
    NotReady,
    Stale,
    /// The asker has not been shown the board that their typed move would be played on.
    Unseen,
    GameOver,
    /// The control's game or challenge is not in this channel, or no longer exists.
    Gone,
    NamePerson,
    Yourself,
    OtherBot,
    NoAudience,
    Muted,
    NotYourChallenge,
    OwnChallenge,
    ChallengeOver,
    Busy(UserId),
    InMatch(UserId),
    TooMany(UserId),
    AlreadyWaiting,
    RematchBegun,
    SolverClosed,
    MatchUnfinished,
    MatchHere,
    /// The answer would spoil the asker's first try at the puzzle. The control shows it all the same.
    SpoilsPuzzle(Control),
    PuzzleNotShared,
    AlreadyShared,
    BotNeverRated,
    ServerOnly,
    RungNotReached,
    NotModerator,
    OwnMatch,
    TooFast,
    UnknownControl,
    NotSaved,
    Unconfirmed,
    Broken,
}

impl Refusal {
    /// Whether the click that gets this refusal may have come from a board that missed an edit.
    pub(super) fn suggests_old_board(&self) -> bool {
        matches!(self, Self::Stale | Self::GameOver | Self::AlreadyWaiting | Self::RematchBegun)
    }

    pub(super) fn of(why: Forbidden, game: &Game) -> Self {
        match why {
            Forbidden::Over => Self::GameOver,
            Forbidden::NotBegun => Self::NotReady,
            Forbidden::TooLate => Self::Stale,
            Forbidden::NotTheirTurn => Self::NotYourTurn,
            Forbidden::AlreadyReady => Self::AlreadyWaiting,
            Forbidden::Illegal(illegal) => Self::BadMove(MoveError::Illegal(illegal), game.position().clone()),
        }
    }
}

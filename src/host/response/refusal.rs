//! Why a request was not carried out.

use crate::family::Part;
use crate::game::tournament::Denied;
use crate::game::{Forbidden, Game, GameId, Place, UserId};
use crate::grammar::{Flaw, MoveFlaw, Unclear};
use crate::host::{Barrier, Control, Verb};

#[derive(Debug)]
pub enum Refusal {
    /// The text of this command was refused.
    Unclear(Verb, Box<Unclear>),
    /// What was typed into a form was refused.
    BadField(Box<Unclear>),
    /// A move was refused, and this is the part that it was meant for, if that is plain.
    BadMove(Box<Unclear>, Option<Box<Part>>),
    NoGame,
    /// The asker has no game here, but this rush in another channel.
    RushElsewhere(GameId),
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
    NotAPerson,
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
    /// Help is closed until this rush ends.
    InRush(GameId),
    MatchUnfinished,
    MatchHere,
    /// Help would spoil this open first try. The control gives it all the same.
    SpoilsTry {
        open: GameId,
        again: Control,
    },
    PuzzleNotShared,
    AlreadyShared,
    BotNeverRated,
    ServerOnly,
    RungNotReached,
    TournamentNeedsServer,
    CannotPost(Barrier),
    Tournament(Denied),
    TooManyTournaments,
    NoTournament,
    NotOrganiser,
    NotAnEntrant(UserId),
    NoMatchThisRound,
    NotManager,
    UnknownLanguage,
    TooManySets,
    SetClosed,
    SetFull,
    /// The asker is in the middle of this try at another set.
    OtherTry(GameId),
    /// A move was made in this quiz.
    InQuiz(GameId),
    /// This quiz was submitted with nothing ticked.
    NoTicks(GameId),
    NotSetter,
    AnswersPosted,
    /// The set's answers can be posted only from this place of its own.
    AnswersElsewhere(Place),
    NotModerator,
    OwnMatch,
    TooFast,
    /// With the most characters that the text may have.
    TooLong(u16),
    /// The asker's last download has yet to arrive.
    Downloading,
    UnknownControl,
    NotSaved,
    Unconfirmed,
    Broken,
}

impl Refusal {
    pub fn of_text(verb: Verb, unclear: impl Into<Unclear>) -> Self {
        Self::Unclear(verb, Box::new(unclear.into()))
    }

    pub fn of_field(unclear: impl Into<Unclear>) -> Self {
        Self::BadField(Box::new(unclear.into()))
    }

    /// Whether the click that gets this refusal may have come from a board that missed an edit.
    pub(in crate::host) fn suggests_old_board(&self) -> bool {
        matches!(self, Self::Stale | Self::NotReady | Self::GameOver | Self::AlreadyWaiting | Self::RematchBegun)
    }

    pub(in crate::host) fn of(why: Forbidden, game: &Game) -> Self {
        match why {
            Forbidden::Over => Self::GameOver,
            Forbidden::NotBegun => Self::NotReady,
            Forbidden::TooLate => Self::Stale,
            Forbidden::NotTheirTurn => Self::NotYourTurn,
            Forbidden::AlreadyReady => Self::AlreadyWaiting,
            Forbidden::NoMoves => Self::InQuiz(game.id()),
            Forbidden::Illegal(illegal) => Self::BadMove(
                Box::new(Flaw::Move(MoveFlaw::Illegal(illegal)).into()),
                game.position().alone().cloned().map(Box::new),
            ),
        }
    }
}

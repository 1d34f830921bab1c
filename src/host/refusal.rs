//! Why a request was not carried out.

use super::{Barrier, Control, Verb};
use crate::game::exercise::SetPlan;
use crate::game::notation::{LocalTimeError, MoveError, PlanError, SetError, Usual, fold, repairs};
use crate::game::setup::Setup;
use crate::game::tournament::{Denied, Plan};
use crate::game::{Forbidden, Game, GameId, UserId};
use crate::nim::{Move, ParseError, Position};

#[derive(Debug)]
pub enum Refusal {
    /// With the command that was typed, and the games that may have been meant.
    BadGame(Flaw, Verb, Vec<Setup>),
    /// With the legal move that is most like it.
    BadMove(MoveError, Position, Option<Move>),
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
    MatchUnfinished,
    MatchHere,
    /// The answer would spoil the asker's first try at the puzzle. The control shows it all the same.
    SpoilsPuzzle(Control),
    PuzzleNotShared,
    AlreadyShared,
    BotNeverRated,
    ServerOnly,
    RungNotReached,
    /// With the tournament that may have been meant.
    BadPlan(PlanError, Box<Plan>),
    TournamentNeedsServer,
    CannotPost(Barrier),
    Tournament(Denied),
    TooManyTournaments,
    NoTournament,
    NotOrganiser,
    NotAnEntrant(UserId),
    NoMatchThisRound,
    BadTime(LocalTimeError),
    NotManager,
    UnknownLanguage,
    /// With the set that may have been meant.
    BadSet(SetError, Option<SetPlan>),
    TooManySets,
    SetClosed,
    SetFull,
    /// The asker is in the middle of this try at another set.
    OtherTry(GameId),
    NotSetter,
    AnswersPosted,
    /// As [`Self::SpoilsPuzzle`], for a first try at a position of a set.
    SpoilsSet(Control),
    SetNotShared,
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

/// What is wrong with the words of a game.
#[derive(Debug)]
pub enum Flaw {
    Unreadable(ParseError),
    NoFirstMove,
    BotWords,
}

impl Refusal {
    pub fn of_words(verb: Verb, text: &str, error: ParseError) -> Self {
        let suit = |setup: Setup| if verb.usual() == Usual::Classic { setup.for_people() } else { setup };
        Self::BadGame(Flaw::Unreadable(error), verb, repairs(text, verb.usual()).into_iter().map(suit).collect())
    }

    /// If it names an unknown word, names that as it was `typed`.
    pub(super) fn quote(&mut self, typed: &str) {
        if let Self::BadGame(Flaw::Unreadable(error), ..)
        | Self::BadPlan(PlanError::Words(error), _)
        | Self::BadSet(SetError::Words(error), _) = self
            && let ParseError::UnknownWord { word, similar } = error
        {
            // A word that was translated is not a misspelling of whatever its translation is like.
            similar.take_if(|_| fold(typed) != *word);
            typed.clone_into(word);
        }
    }

    pub(super) fn no_first_move(verb: Verb) -> Self {
        Self::BadGame(Flaw::NoFirstMove, verb, repairs("", verb.usual()))
    }

    /// Whether the click that gets this refusal may have come from a board that missed an edit.
    pub(super) fn suggests_old_board(&self) -> bool {
        matches!(self, Self::Stale | Self::NotReady | Self::GameOver | Self::AlreadyWaiting | Self::RematchBegun)
    }

    pub(super) fn of(why: Forbidden, game: &Game) -> Self {
        match why {
            Forbidden::Over => Self::GameOver,
            Forbidden::NotBegun => Self::NotReady,
            Forbidden::TooLate => Self::Stale,
            Forbidden::NotTheirTurn => Self::NotYourTurn,
            Forbidden::AlreadyReady => Self::AlreadyWaiting,
            Forbidden::Illegal(illegal) => Self::BadMove(
                MoveError::Illegal(illegal),
                game.position().clone(),
                game.position().legal_moves().next(),
            ),
        }
    }
}

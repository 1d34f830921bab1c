//! Cards: the things that a message shows over time.

use super::tournament::match_revision;
use crate::game::learning::exercise::Exercise;
use crate::game::setup::Visibility;
use crate::game::tournament::Status;
use crate::game::{CardId, Challenge, ChallengeStatus, Language, MessageId, Notice, Place, TurnId, UserId};
use crate::host::{Board, Effort, TournamentCard, Watch};

/// Something that lives in one message and changes there.
#[derive(Clone, Debug)]
pub enum Card {
    Board(Box<Board>),
    Challenge(Box<Challenge>),
    Reminder(Box<Reminder>),
    Tournament(Box<TournamentCard>),
    Watch(Box<Watch>),
    Exercise(Box<ExerciseCard>),
}

#[derive(Clone, Debug)]
pub struct ExerciseCard {
    pub exercise: Exercise,
    /// For a daily post, the server's longest streaks.
    pub streaks: Vec<(UserId, i64)>,
    /// If this is not a set's own card, but the message that reminds of it.
    pub reminder: Option<Notice>,
}

#[derive(Clone, Debug)]
pub struct Reminder {
    pub notice: Notice,
    /// The board on which somebody is to move. `None` once the reminder is withdrawn.
    pub board: Option<Board>,
    pub language: Language,
}

impl Card {
    /// What showing it can take, since a board may give hints, a turning point or explanations.
    pub fn effort(&self) -> Effort {
        match self {
            Self::Board(board) if board.game.rush().is_some() && !board.game.is_live() => Effort::Search,
            Self::Board(board) => Effort::of([board.game.start()]),
            _ => Effort::Formula,
        }
    }

    pub fn id(&self) -> CardId {
        match self {
            Self::Board(board) => CardId::Game(board.game.id()),
            Self::Challenge(challenge) => CardId::Challenge(challenge.id),
            Self::Reminder(reminder) => CardId::Notice(reminder.notice.id),
            Self::Watch(watch) => CardId::Match(watch.match_id),
            Self::Exercise(card) => {
                card.reminder.as_ref().map_or(CardId::Exercise(card.exercise.id), |notice| CardId::Notice(notice.id))
            }
            Self::Tournament(card) => {
                card.notice().map_or(CardId::Tournament(card.tournament.id), |notice| CardId::Notice(notice.id))
            }
        }
    }

    /// Higher for a later state of the same card.
    pub fn revision(&self) -> i64 {
        match self {
            Self::Board(board) => board.game.version(),
            Self::Challenge(challenge) => challenge.version,
            Self::Reminder(reminder) => reminder.notice.life as i64,
            Self::Exercise(card) => card.exercise.version,
            Self::Tournament(card) => card.revision(),
            Self::Watch(watch) => match_revision(&watch.board),
        }
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Board(board) => board.game.place(),
            Self::Challenge(challenge) => challenge.place,
            Self::Reminder(reminder) => reminder.notice.place,
            Self::Watch(watch) => watch.board.game.place(),
            Self::Exercise(card) => card.exercise.place,
            Self::Tournament(card) => card.tournament.place,
        }
    }

    pub fn message(&self) -> Option<MessageId> {
        match self {
            Self::Board(board) => board.game.message(),
            Self::Challenge(challenge) => challenge.message,
            Self::Reminder(reminder) => reminder.notice.message,
            Self::Watch(_) => None,
            Self::Exercise(card) => card.reminder.as_ref().map_or(card.exercise.message, |notice| notice.message),
            Self::Tournament(card) => card.notice().map_or(card.tournament.message, |notice| notice.message),
        }
    }

    /// The language of its public message, or of the private one that this `reader` sees.
    pub fn language(&self, reader: Option<UserId>) -> Language {
        match self {
            Self::Board(board) => {
                let (languages, side) =
                    (board.game.languages(), reader.and_then(|user| board.game.players().side_of(user)));
                side.map_or(languages.public, |side| languages.readers[side])
            }
            Self::Challenge(challenge) => challenge.language,
            Self::Reminder(reminder) => reminder.language,
            Self::Tournament(card) => card.tournament.language,
            Self::Watch(watch) => watch.language,
            Self::Exercise(card) => card.exercise.language,
        }
    }

    pub fn visibility(&self) -> Visibility {
        match self {
            Self::Board(board) => board.game.kind().rules().visibility,
            Self::Watch(_) => Visibility::Private,
            Self::Challenge(_) | Self::Reminder(_) | Self::Tournament(_) | Self::Exercise(_) => Visibility::Public,
        }
    }

    /// The people whom a new message of it concerns.
    pub fn people(&self) -> Vec<UserId> {
        match self {
            Self::Board(board) => board.game.players().people().collect(),
            Self::Challenge(_) | Self::Exercise(_) => Vec::new(),
            Self::Reminder(reminder) => reminder.board.iter().flat_map(|board| board.game.awaited()).collect(),
            Self::Tournament(card) => card.people(),
            Self::Watch(watch) => vec![watch.onlooker],
        }
    }

    /// Whether the next thing to happen is for this person to do.
    pub fn awaits(&self, user: UserId) -> bool {
        match self {
            Self::Board(board) => board.game.players().side_of(user).is_some_and(|side| board.game.awaits(side)),
            Self::Challenge(challenge) => challenge.opponent == Some(user),
            Self::Tournament(card) => card.tournament.status_of(user) == Some(Status::Called),
            Self::Reminder(_) | Self::Watch(_) | Self::Exercise(_) => false,
        }
    }

    /// The turn whose timer starts when this is shown.
    pub fn unshown_turn(&self) -> Option<TurnId> {
        match self {
            Self::Board(board) => board.game.unshown_turn(),
            Self::Challenge(_) | Self::Reminder(_) | Self::Tournament(_) | Self::Watch(_) | Self::Exercise(_) => None,
        }
    }

    /// Whether it has served its purpose, so that its message is deleted.
    pub fn is_spent(&self) -> bool {
        match self {
            Self::Board(_) | Self::Tournament(_) | Self::Watch(_) | Self::Exercise(_) => false,
            Self::Challenge(challenge) => challenge.status == ChallengeStatus::Accepted,
            Self::Reminder(reminder) => reminder.board.is_none(),
        }
    }

    pub fn is_live(&self) -> bool {
        match self {
            Self::Board(board) => board.game.is_live(),
            Self::Challenge(challenge) => challenge.deadline().is_some(),
            Self::Reminder(reminder) => reminder.board.is_some(),
            Self::Watch(watch) => watch.board.game.is_live(),
            Self::Exercise(card) => card.exercise.is_open() && card.reminder.is_none(),
            Self::Tournament(card) => card.tournament.is_live(),
        }
    }
}

impl From<Board> for Card {
    fn from(board: Board) -> Self {
        Self::Board(Box::new(board))
    }
}

impl From<Challenge> for Card {
    fn from(challenge: Challenge) -> Self {
        Self::Challenge(Box::new(challenge))
    }
}

impl From<TournamentCard> for Card {
    fn from(card: TournamentCard) -> Self {
        Self::Tournament(Box::new(card))
    }
}

//! A notice is a message that the bot sends by itself. It is stored in the commit that causes it, and stays stored
//! until Discord has taken it, so a crash cannot lose it.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{ExerciseId, GameId, MessageId, NoticeId, Place, Timestamp, TournamentId};

const FIRST_RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: NoticeId,
    pub place: Place,
    pub subject: Subject,
    pub made_at: Timestamp,
    pub life: Life,
    pub message: Option<MessageId>,
}

/// How long a notice stays stored. The numbers are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i64)]
pub enum Life {
    UntilSent = 0,
    /// Its message is to be edited or deleted later.
    UntilWithdrawn = 1,
    Withdrawn = 2,
}

/// Why Discord has refused a notice for good. The numbers and the names are stored formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr)]
#[repr(i64)]
pub enum Trouble {
    ChannelGone = 1,
    NoPermission = 2,
    /// Such as a thread that is locked, or a rule of the server's against so many mentions.
    Other = 3,
}

/// What a notice is about. It names no person, so that erasing one leaves nothing here. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// The board of a match's second game.
    NextGame {
        game: GameId,
        after: GameId,
    },
    /// It is somebody's turn in this game.
    Reminder(GameId),
    /// The pairings of a tournament's present round.
    Round(TournamentId),
    /// A tournament's games are paused until their players come back.
    Recall(TournamentId),
    Podium(TournamentId),
    /// A tournament's entrants are to check in.
    CheckIn(TournamentId),
    /// Its organiser is told that too few have come.
    TooFew(TournamentId),
    /// Its start has been moved after its entrants were called.
    Moved(TournamentId),
    Cancelled(TournamentId),
    /// The card of a weekly tournament's next evening.
    NextWeek(TournamentId),
    DailyPost(ExerciseId),
    /// A set is due in a day.
    DueSoon(ExerciseId),
}

impl Notice {
    pub fn new(place: Place, subject: Subject, now: Timestamp, rng: &mut impl Rng) -> Self {
        let life = match subject {
            Subject::Reminder(_) | Subject::Round(_) => Life::UntilWithdrawn,
            _ => Life::UntilSent,
        };
        Self { id: NoticeId::generate(now, rng), place, subject, made_at: now, life, message: None }
    }

    /// When to send it again, if the try at `now` fails. The pauses double.
    pub fn next_try(&self, now: Timestamp) -> Timestamp {
        now + now.since(self.made_at).max(FIRST_RETRY_AFTER)
    }
}

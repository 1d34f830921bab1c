//! What there is to show of a tournament.

use crate::game::tournament::{Round, Status, Tournament};
use crate::game::{Language, MatchId, Notice, Subject, UserId};
use crate::host::Board;

/// More than a match's board ever has.
const BOARD_REVISIONS: i64 = 1 << 24;

/// One of a tournament's public messages.
#[derive(Clone, Debug)]
pub struct TournamentCard {
    pub tournament: Tournament,
    pub part: TournamentPart,
}

#[derive(Clone, Debug)]
pub enum TournamentPart {
    /// The sign-up, which becomes the standings.
    Table,
    /// The present round, with the board of its featured match.
    Round(Notice, Option<Box<Board>>),
    /// Calls these people back to their paused games.
    Recall(Notice, Vec<UserId>),
    /// A message that needs nothing but the tournament. The notice's subject says which it is.
    Announcement(Notice),
}

/// The private board on which an onlooker follows a match.
#[derive(Clone, Debug)]
pub struct Watch {
    pub match_id: MatchId,
    pub board: Board,
    pub onlooker: UserId,
    pub language: Language,
}

/// The private answer to one of a tournament's controls.
#[derive(Clone, Copy, Debug)]
pub enum TournamentNews {
    Joined,
    /// They will be called to check in.
    JoinedAhead,
    JoinedLate,
    CheckedIn,
    Left,
    Started,
    Cancelled,
    Removed(UserId),
    StoppedRepeating,
}

impl TournamentCard {
    pub fn table(tournament: Tournament) -> Self {
        Self { tournament, part: TournamentPart::Table }
    }

    pub(super) fn notice(&self) -> Option<&Notice> {
        match &self.part {
            TournamentPart::Table => None,
            TournamentPart::Round(notice, _)
            | TournamentPart::Recall(notice, _)
            | TournamentPart::Announcement(notice) => Some(notice),
        }
    }

    /// It rises with the tournament, and between two of its changes with the moves on its board.
    pub(super) fn revision(&self) -> i64 {
        let board = if let TournamentPart::Round(_, board) = &self.part { board.as_deref() } else { None };
        self.tournament.version.saturating_mul(BOARD_REVISIONS).saturating_add(board.map_or(0, match_revision))
    }

    /// Those whom its message notifies.
    pub fn people(&self) -> Vec<UserId> {
        let tournament = &self.tournament;
        match &self.part {
            TournamentPart::Table => Vec::new(),
            TournamentPart::Round(..) => {
                let seeds = tournament.rounds().last().into_iter().flat_map(Round::seeds);
                seeds.filter_map(|seed| tournament.player(seed).person()).collect()
            }
            TournamentPart::Recall(_, people) => people.clone(),
            TournamentPart::Announcement(notice) => match notice.subject {
                Subject::CheckIn(_) => tournament.people(|status| status == Status::Called),
                Subject::TooFew(_) => tournament.organiser.person().into_iter().collect(),
                Subject::Moved(_) | Subject::Cancelled(_) => {
                    tournament.people(Status::is_entrant).into_iter().take(Tournament::MOST_PLAYERS).collect()
                }
                _ => tournament.podium().iter().filter_map(|row| row.player.person()).collect(),
            },
        }
    }
}

/// Rises with every change to either game of a match.
pub(super) fn match_revision(board: &Board) -> i64 {
    let leg = board.game.kind().leg().map_or(0, |(_, leg)| i64::from(leg.number()));
    (leg * (BOARD_REVISIONS / 4)).saturating_add(board.game.version())
}

//! A tournament, from its sign-up to its podium. It pairs players and counts results, and plays no game itself.

mod entry;
mod knockout;
mod meetings;
mod plan;
mod round;
mod swiss;
mod table;

#[cfg(test)]
pub mod tests;

use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use entry::Status;
pub use knockout::{Berth, Depth, Tie};
pub use plan::{Plan, System};
pub use round::{Lineup, Pairing, PairingResult, Points, Round, Seed};
pub use table::{Row, TieBreak};

use super::{
    Day, Language, MatchId, MessageId, NoticeId, Place, Player, Side, Timestamp, TournamentId, Trouble, UserId,
};
use swiss::ByeClaim;

const BREAK: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    /// Counts the saves, and is zero before the first.
    pub version: i64,
    pub place: Place,
    pub message: Option<MessageId>,
    pub language: Language,
    pub organiser: Player,
    /// By seed.
    players: Vec<Player>,
    state: TournamentState,
}

/// Stored as JSON. It names players only by their seeds, so that erasing one leaves nothing here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentState {
    #[serde(with = "super::as_notation")]
    plan: Plan,
    stage: Stage,
    /// By seed.
    statuses: Vec<Status>,
    /// Zero until it starts.
    planned_rounds: usize,
    rounds: Vec<Round>,
    /// Why the players could not be called, until a later notice has reached them.
    trouble: Option<Trouble>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    SignUp {
        starts_at: Option<Timestamp>,
        lapses_at: Timestamp,
    },
    Playing,
    /// Every result is in, and the next round or the podium comes at this time.
    Break {
        until: Timestamp,
    },
    Over(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Finished,
    Cancelled,
    Lapsed,
}

/// Why a tournament cannot do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    Over,
    AlreadyIn,
    NotIn,
    Removed,
    Full,
    /// No round is left to join.
    Closed,
    AlreadyStarted,
    TooFew,
}

#[derive(Debug, thiserror::Error)]
#[error("a tournament's players and rounds do not agree")]
pub struct Inconsistent;

impl Tournament {
    pub const FEWEST_PLAYERS: usize = 3;
    pub const MOST_PLAYERS: usize = 64;

    pub fn new(id: TournamentId, place: Place, organiser: UserId, plan: Plan, now: Timestamp) -> Self {
        let starts_at = plan.start.as_ref().map(|start| start.after(now));
        let sign_up = Stage::SignUp { starts_at, lapses_at: starts_at.unwrap_or(now) + Day::LENGTH };
        let state = TournamentState {
            plan,
            stage: sign_up,
            statuses: Vec::new(),
            planned_rounds: 0,
            rounds: Vec::new(),
            trouble: None,
        };
        Self::unsaved((id, place, Player::Person(organiser)), Vec::new(), state)
    }

    fn unsaved(
        (id, place, organiser): (TournamentId, Place, Player),
        players: Vec<Player>,
        state: TournamentState,
    ) -> Self {
        Self { id, version: 0, place, message: None, language: Language::ENGLISH, organiser, players, state }
    }

    /// Puts a stored tournament together, as yet with no version and no message.
    pub fn restored(
        identity: (TournamentId, Place, Player),
        players: Vec<Player>,
        state: TournamentState,
    ) -> Result<Self, Inconsistent> {
        let is_sound = players.len() == state.statuses.len()
            && state.planned_rounds <= *Plan::ROUNDS.end()
            && state.rounds.iter().flat_map(Round::seeds).all(|seed| seed.0 < players.len());
        is_sound.then(|| Self::unsaved(identity, players, state)).ok_or(Inconsistent)
    }

    /// For storing. It can be read only through the tournament.
    pub fn state(&self) -> &TournamentState {
        &self.state
    }

    pub fn plan(&self) -> &Plan {
        &self.state.plan
    }

    pub fn stage(&self) -> Stage {
        self.state.stage
    }

    pub fn is_knockout(&self) -> bool {
        self.plan().system == System::Knockout
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.state.stage, Stage::Over(_))
    }

    /// Why Discord would not take the message that calls the players, while that matters.
    pub fn trouble(&self) -> Option<Trouble> {
        self.state.trouble.filter(|_| self.is_live())
    }

    /// Says whether this is news.
    pub fn note_trouble(&mut self, trouble: Option<Trouble>) -> bool {
        std::mem::replace(&mut self.state.trouble, trouble) != trouble
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, seed: Seed) -> Player {
        self.players[seed.0]
    }

    pub fn rounds(&self) -> &[Round] {
        &self.state.rounds
    }

    pub fn planned_rounds(&self) -> usize {
        self.state.planned_rounds
    }

    /// When time will next change it.
    pub fn due_at(&self) -> Option<Timestamp> {
        match self.state.stage {
            Stage::SignUp { starts_at, lapses_at } => Some(starts_at.unwrap_or(lapses_at)),
            Stage::Break { until } => Some(until),
            Stage::Playing | Stage::Over(_) => None,
        }
    }

    /// Ends a sign-up that has gone on too long, and says whether one is due to start instead. Its time is then used up,
    /// so if too few have joined, it waits for the organiser.
    pub fn tick_sign_up(&mut self, now: Timestamp) -> bool {
        let Stage::SignUp { starts_at, lapses_at } = &mut self.state.stage else { return false };
        if *lapses_at <= now {
            self.state.stage = Stage::Over(End::Lapsed);
            return false;
        }
        starts_at.take_if(|at| *at <= now).is_some()
    }

    /// Seeds the players by their `ratings`, which are in the order of [`Self::players`]. The first round is then due.
    pub fn start(&mut self, ratings: &[f64], now: Timestamp) -> Result<(), Denied> {
        self.require_live()?;
        let field = self.table().len();
        match self.state.stage {
            Stage::SignUp { .. } if field < Self::FEWEST_PLAYERS => return Err(Denied::TooFew),
            Stage::SignUp { .. } => {}
            _ => return Err(Denied::AlreadyStarted),
        }
        let seeded = self.players.iter().copied().zip(self.state.statuses.iter().copied()).zip(ratings);
        let seeded =
            seeded.sorted_by(|((_, one), a), ((_, other), b)| other.is_in().cmp(&one.is_in()).then(b.total_cmp(a)));
        (self.players, self.state.statuses) = seeded.map(|(entrant, _)| entrant).unzip();
        (self.state.planned_rounds, self.state.stage) = (self.plan().rounds_for(field), Stage::Break { until: now });
        Ok(())
    }

    pub fn is_break_over(&self, now: Timestamp) -> bool {
        matches!(self.state.stage, Stage::Break { until } if until <= now)
    }

    /// The next round's pairs, unless there is to be no other round.
    pub fn lineup(&self) -> Option<Lineup> {
        if self.rounds().len() >= self.state.planned_rounds {
            return None;
        }
        let rows = self.rows().into_iter().filter(|row| row.status.is_in());
        match self.plan().system {
            System::Knockout => {
                knockout::pair(&rows.filter(Row::is_alive).map(|row| row.seed).collect_vec(), self.state.planned_rounds)
            }
            System::Swiss => {
                let candidate = |row: Row| swiss::Candidate {
                    seed: row.seed,
                    points: row.points,
                    met: row.matches.iter().map(|played| played.0).collect(),
                    bye: self.bye_claim(&row),
                };
                swiss::pair(&rows.map(candidate).collect_vec(), self.state.planned_rounds - self.rounds().len() - 1)
            }
        }
    }

    /// A bye goes only to someone who has turned up, which before the first round is everyone.
    fn bye_claim(&self, row: &Row) -> ByeClaim {
        let has_turned_up = self.rounds().is_empty() || row.last_played.is_some();
        match row.byes {
            0 if has_turned_up && row.status == Status::In => ByeClaim::Eligible,
            0 => ByeClaim::Ineligible,
            _ => ByeClaim::HadOne,
        }
    }

    /// Begins the round of a lineup, whose pairs play these `matches`.
    pub fn begin_round(&mut self, Lineup { pairs, byes, resting }: Lineup, matches: Vec<MatchId>, notice: NoticeId) {
        let pairings = pairs.into_iter().zip(matches).map(|(seeds, match_id)| Pairing {
            seeds,
            match_id,
            has_begun: false,
            result: None,
        });
        self.state.rounds.push(Round { notice, pairings: pairings.collect(), byes, resting });
        self.state.stage = Stage::Playing;
    }

    /// Counts a match's result. Only the first report of a match in the present round does anything.
    pub fn report(&mut self, match_id: MatchId, result: PairingResult, now: Timestamp) {
        let (Stage::Playing, Some(round)) = (self.state.stage, self.state.rounds.last_mut()) else { return };
        let is_open = |pairing: &&mut Pairing| pairing.match_id == match_id && pairing.result.is_none();
        let Some(pairing) = round.pairings.iter_mut().find(is_open) else { return };
        pairing.result = Some(result);
        let (seeds, is_complete) = (pairing.seeds, round.pairings.iter().all(|pairing| pairing.result.is_some()));
        for seed in Side::BOTH.into_iter().filter(|&side| result.is_forfeit_by(side)).map(|side| seeds[side]) {
            if self.state.statuses[seed.0].is_in() {
                self.state.statuses[seed.0] = Status::Away;
            }
        }
        if is_complete {
            let is_last = self.rounds().len() >= self.state.planned_rounds;
            self.state.stage = Stage::Break { until: if is_last { now } else { now + BREAK } };
        }
    }

    pub fn finish(&mut self) {
        self.state.stage = Stage::Over(End::Finished);
    }

    pub fn cancel(&mut self) -> Result<(), Denied> {
        self.require_live()?;
        self.state.stage = Stage::Over(End::Cancelled);
        Ok(())
    }

    fn seed_of(&self, user: UserId) -> Option<Seed> {
        self.players.iter().position(|&player| player == Player::Person(user)).map(Seed)
    }

    fn require_live(&self) -> Result<(), Denied> {
        if self.is_live() { Ok(()) } else { Err(Denied::Over) }
    }
}

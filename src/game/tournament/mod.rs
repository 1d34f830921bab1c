//! A tournament, from its sign-up to its podium. It pairs players and counts results, and plays no game itself.

mod entry;
mod knockout;
mod meetings;
mod plan;
mod round;
mod sign_up;
mod swiss;
mod table;

#[cfg(test)]
pub mod tests;

use std::mem::replace;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use entry::Status;
pub use knockout::{Berth, Depth, Tie};
pub use plan::{Plan, Repeat, System};
pub use round::{Lineup, Pairing, PairingResult, Points, Round, Seed};
pub use sign_up::SignUpEvent;
pub use table::{Row, TieBreak};

use super::title::Title;
use super::{Language, MatchId, MessageId, NoticeId, Place, Player, Side, Timestamp, TournamentId, Trouble, UserId};
use sign_up::CheckIn;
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
    pub title: Option<Title>,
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
    /// `None` if no call is to be made, or Discord has taken it.
    check_in: Option<CheckIn>,
    /// For a weekly tournament, how many running have failed to start before it.
    misses: u8,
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
    TooFewCheckedIn,
}

#[derive(Debug, thiserror::Error)]
#[error("a tournament's players and rounds do not agree")]
pub struct Inconsistent;

impl Tournament {
    pub const FEWEST_PLAYERS: usize = 3;
    pub const MOST_PLAYERS: usize = 64;

    pub fn new(id: TournamentId, place: Place, organiser: UserId, plan: Plan, now: Timestamp) -> Self {
        let state = TournamentState {
            plan: Plan::default(),
            stage: Stage::SignUp { starts_at: None, lapses_at: now },
            statuses: Vec::new(),
            check_in: None,
            misses: 0,
            planned_rounds: 0,
            rounds: Vec::new(),
            trouble: None,
        };
        let mut tournament = Self::unsaved((id, place, Player::Person(organiser)), Vec::new(), state);
        tournament.schedule(plan, now);
        tournament
    }

    fn unsaved(
        (id, place, organiser): (TournamentId, Place, Player),
        players: Vec<Player>,
        state: TournamentState,
    ) -> Self {
        Self {
            id,
            version: 0,
            place,
            message: None,
            language: Language::ENGLISH,
            organiser,
            title: None,
            players,
            state,
        }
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
        replace(&mut self.state.trouble, trouble) != trouble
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
            Stage::SignUp { starts_at, lapses_at } => Some(self.calls_at().or(starts_at).unwrap_or(lapses_at)),
            Stage::Break { until } => Some(until),
            Stage::Playing | Stage::Over(_) => None,
        }
    }

    /// How many would be paired, if it may start now.
    pub fn field(&self) -> Result<usize, Denied> {
        self.require_sign_up()?;
        let is_excused = matches!(self.state.check_in, Some(CheckIn::Unheard(_)));
        let is_paired = |status: &&Status| status.is_in() || is_excused && status.is_signed_up();
        match self.state.statuses.iter().filter(is_paired).count() {
            ..Self::FEWEST_PLAYERS if self.is_checking_in() => Err(Denied::TooFewCheckedIn),
            ..Self::FEWEST_PLAYERS => Err(Denied::TooFew),
            field => Ok(field),
        }
    }

    /// Seeds the players by their `ratings`, which are in the order of [`Self::players`]. The first round is then due.
    pub fn start(&mut self, ratings: &[f64], now: Timestamp) -> Result<(), Denied> {
        let field = self.field()?;
        self.excuse_unheard();
        self.change_statuses(Status::Called, Status::Away);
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

    /// Takes in that play has begun in a match of the present round, and says whether that is news.
    pub fn note_begun(&mut self, match_id: MatchId) -> bool {
        let mut pairings = self.state.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings);
        pairings
            .find(|pairing| pairing.match_id == match_id)
            .is_some_and(|pairing| !replace(&mut pairing.has_begun, true))
    }

    /// The match whose board the round's message shows, with its number: the top one that is being played, or a final.
    pub fn featured(&self) -> Option<(usize, &Pairing)> {
        let round = self.rounds().last()?;
        let is_final = self.depth(round) == Some(Depth::FINAL);
        let is_in_play = |pairing: &Pairing| self.is_live() && pairing.has_begun && pairing.result.is_none();
        (1..).zip(&round.pairings).find(|(_, pairing)| is_final || is_in_play(pairing))
    }

    /// Counts a match's result. Only the first report of a match in the present round does anything, and says so.
    pub fn report(&mut self, match_id: MatchId, result: PairingResult, now: Timestamp) -> bool {
        let (Stage::Playing, Some(round)) = (self.state.stage, self.state.rounds.last_mut()) else { return false };
        let is_open = |pairing: &&mut Pairing| pairing.match_id == match_id && pairing.result.is_none();
        let Some(pairing) = round.pairings.iter_mut().find(is_open) else { return false };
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
        true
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

    fn require_sign_up(&self) -> Result<(), Denied> {
        self.require_live()?;
        if let Stage::SignUp { .. } = self.state.stage { Ok(()) } else { Err(Denied::AlreadyStarted) }
    }

    fn require_live(&self) -> Result<(), Denied> {
        if self.is_live() { Ok(()) } else { Err(Denied::Over) }
    }
}

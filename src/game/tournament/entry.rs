//! Joining a tournament and leaving it.

use serde::{Deserialize, Serialize};

use super::{Denied, PairingResult, Seed, Stage, Tournament};
use crate::game::{Player, Timestamp, UserId};

/// Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    In,
    /// Has been called to check in, and has yet to answer.
    Called,
    /// Missed the check-in or a round of a Swiss, and is not paired until they say that they are back.
    Away,
    /// Missed a round or left, and came back, and so gets no bye.
    Back,
    Withdrawn,
    /// By the organiser or by erasure, and for good.
    Removed,
}

impl Status {
    /// Whether they are to be paired.
    pub fn is_in(self) -> bool {
        matches!(self, Self::In | Self::Back)
    }

    /// The same, or they will be once they check in.
    pub fn is_signed_up(self) -> bool {
        self.is_in() || self == Self::Called
    }

    /// Whether they have joined, and have neither left nor been removed.
    pub fn is_entrant(self) -> bool {
        !matches!(self, Self::Withdrawn | Self::Removed)
    }
}

impl Tournament {
    /// Whether anyone new could still be paired.
    pub fn takes_players(&self) -> bool {
        match self.state.stage {
            Stage::SignUp { .. } => true,
            Stage::Playing | Stage::Break { .. } => {
                !self.is_knockout() && self.rounds().len() < self.state.planned_rounds
            }
            Stage::Over(_) => false,
        }
    }

    /// `None` for someone who has never joined.
    pub fn status_of(&self, user: UserId) -> Option<Status> {
        self.seed_of(user).map(|seed| self.state.statuses[seed.0])
    }

    /// The people whose status `is_wanted`, by seed.
    pub fn people(&self, is_wanted: impl Fn(Status) -> bool) -> Vec<UserId> {
        let entrants = self.players.iter().zip(&self.state.statuses);
        entrants.filter(|&(_, &status)| is_wanted(status)).filter_map(|(player, _)| player.person()).collect()
    }

    /// Whether the person has joined, and has or may yet get a match to play.
    pub fn has_ahead(&self, user: UserId) -> bool {
        self.seed_of(user).is_some_and(|seed| match self.rows().swap_remove(seed.0) {
            row if row.status == Status::Away => self.takes_players(),
            row => row.status == Status::Called || row.is_alive() || row.status.is_in() && !self.is_knockout(),
        })
    }

    /// Joining is also how someone checks in, or says that they are back.
    pub fn join(&mut self, user: UserId) -> Result<(), Denied> {
        self.require_live()?;
        match self.seed_of(user).map(|seed| (seed, self.state.statuses[seed.0])) {
            Some((_, Status::In | Status::Back)) => return Err(Denied::AlreadyIn),
            Some((_, Status::Removed)) => return Err(Denied::Removed),
            _ if !self.takes_players() => return Err(Denied::Closed),
            _ if self.table().iter().filter(|row| row.player != Player::Person(user)).count() >= Self::MOST_PLAYERS => {
                return Err(Denied::Full);
            }
            Some((seed, Status::Called | Status::Away)) if self.rows()[seed.0].forfeits() == 0 => {
                self.state.statuses[seed.0] = Status::In;
            }
            Some((seed, _)) => self.state.statuses[seed.0] = Status::Back,
            None => {
                self.players.push(Player::Person(user));
                self.state.statuses.push(Status::In);
            }
        }
        Ok(())
    }

    /// The seed of someone who may leave.
    pub fn entrant(&self, user: UserId) -> Result<Seed, Denied> {
        self.require_live()?;
        self.seed_of(user).filter(|seed| self.state.statuses[seed.0].is_entrant()).ok_or(Denied::NotIn)
    }

    pub fn leave(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        let seed = self.entrant(user)?;
        if let Stage::SignUp { .. } = self.state.stage {
            self.players.remove(seed.0);
            self.state.statuses.remove(seed.0);
        } else {
            self.take_out(seed, Status::Withdrawn, now);
        }
        Ok(())
    }

    pub fn remove(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        self.require_live()?;
        self.take_out(self.seed_of(user).ok_or(Denied::NotIn)?, Status::Removed, now);
        Ok(())
    }

    /// A match that the player has under way is forfeited.
    fn take_out(&mut self, seed: Seed, status: Status, now: Timestamp) {
        self.state.statuses[seed.0] = status;
        let mut open = self.rounds().last().into_iter().flat_map(|round| &round.pairings);
        let own = open.find_map(|pairing| Some((pairing.match_id, pairing.side_of(seed)?)));
        if let Some((match_id, side)) = own {
            self.report(match_id, PairingResult::ForfeitedBy(side), now);
        }
    }
}

//! Joining a tournament and leaving it.

use serde::{Deserialize, Serialize};

use super::{Denied, PairingResult, Seed, Stage, System, Tournament};
use crate::game::{Player, Timestamp, UserId};

/// Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    In,
    /// Left and came back, and so gets no bye.
    Back,
    /// Left, or forfeited twice.
    Withdrawn,
    /// By the organiser or by erasure, and for good.
    Removed,
}

impl Status {
    pub fn is_in(self) -> bool {
        matches!(self, Self::In | Self::Back)
    }
}

impl Tournament {
    /// Whether anyone new could still be paired.
    pub fn takes_players(&self) -> bool {
        match self.state.stage {
            Stage::SignUp { .. } => true,
            Stage::Playing | Stage::Break { .. } => {
                self.plan().system == System::Swiss && self.rounds().len() < self.state.planned_rounds
            }
            Stage::Over(_) => false,
        }
    }

    pub fn has_removed(&self, user: UserId) -> bool {
        self.seed_of(user).is_some_and(|seed| self.state.statuses[seed.0] == Status::Removed)
    }

    pub fn join(&mut self, user: UserId) -> Result<(), Denied> {
        self.require_live()?;
        match self.seed_of(user).map(|seed| (seed, self.state.statuses[seed.0])) {
            Some((_, Status::In | Status::Back)) => return Err(Denied::AlreadyIn),
            Some((_, Status::Removed)) => return Err(Denied::Removed),
            _ if !self.takes_players() => return Err(Denied::Closed),
            _ if self.table().iter().filter(|row| row.player != Player::Person(user)).count() >= Self::MOST_PLAYERS => {
                return Err(Denied::Full);
            }
            Some((seed, Status::Withdrawn)) => self.state.statuses[seed.0] = Status::Back,
            None => {
                self.players.push(Player::Person(user));
                self.state.statuses.push(Status::In);
            }
        }
        Ok(())
    }

    pub fn leave(&mut self, user: UserId, now: Timestamp) -> Result<(), Denied> {
        self.require_live()?;
        let seed = self.seed_of(user).filter(|seed| self.state.statuses[seed.0].is_in()).ok_or(Denied::NotIn)?;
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

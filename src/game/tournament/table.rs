//! The standings, which are worked out from the rounds whenever they are wanted.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{PairingResult, Points, Seed, Status, System, Tournament};
use crate::game::{Player, Side};

#[derive(Clone, Debug)]
pub struct Row {
    pub seed: Seed,
    pub player: Player,
    pub status: Status,
    pub points: Points,
    /// The sum of the opponents' points, which is the first tie-break.
    pub opponents_points: Points,
    pub byes: usize,
    /// Each match that has a result: the opponent, the player's own side, and the result.
    pub matches: Vec<(Seed, Side, PairingResult)>,
}

impl Row {
    /// How many of the matches earned these points.
    pub fn count(&self, points: Points) -> usize {
        self.matches.iter().filter(|&&(_, side, result)| result.points(side) == points).count()
    }

    pub fn forfeits(&self) -> usize {
        self.matches.iter().filter(|&&(_, side, result)| result.is_forfeit_by(side)).count()
    }

    /// Whether the player is still in a knockout.
    pub fn is_alive(&self) -> bool {
        self.status.is_in() && self.survivals() == self.byes + self.matches.len()
    }

    fn survivals(&self) -> usize {
        self.byes + self.matches.iter().filter(|&&(_, side, result)| result.survivor() == Some(side)).count()
    }

    fn points_against(&self, opponents: &[Seed]) -> Points {
        let met = self.matches.iter().filter(|(opponent, ..)| opponents.contains(opponent));
        met.map(|&(_, side, result)| result.points(side)).sum()
    }
}

impl Tournament {
    /// From the top down. Those who were removed come last, and those who went without ever playing are left out.
    pub fn table(&self) -> Vec<Row> {
        let mut rows = self.rows();
        rows.retain(|row| row.status.is_in() || row.byes + row.matches.len() > 0);
        let standing = |row: &Row| {
            let merit = match self.plan().system {
                System::Swiss => (row.points.halves.into(), row.opponents_points.halves),
                System::Knockout => (row.survivals(), row.is_alive().into()),
            };
            (row.status == Status::Removed, Reverse(merit))
        };
        rows.sort_by_key(standing);
        for tied in rows.chunk_by_mut(|one, other| standing(one) == standing(other)) {
            let seeds = tied.iter().map(|row| row.seed).collect_vec();
            tied.sort_by_key(|row| Reverse(row.points_against(&seeds)));
        }
        rows
    }

    /// Everyone's row, by seed.
    pub(super) fn rows(&self) -> Vec<Row> {
        let (points, entrants) = (Points::default(), self.players.iter().zip(&self.state.statuses).enumerate());
        let empty = |(seed, (&player, &status))| Row {
            seed: Seed(seed),
            player,
            status,
            points,
            opponents_points: points,
            byes: 0,
            matches: Vec::new(),
        };
        let mut rows = entrants.map(empty).collect_vec();
        for round in self.rounds() {
            round.byes.iter().for_each(|seed| rows[seed.0].byes += 1);
            for (pairing, side) in round.pairings.iter().cartesian_product(Side::BOTH) {
                let played = pairing.result.map(|result| (pairing.seeds[!side], side, result));
                rows[pairing.seeds[side].0].matches.extend(played);
            }
        }
        let earned = |row: &Row| {
            let matches = row.matches.iter().map(|&(_, side, result)| result.points(side));
            matches.chain(std::iter::repeat_n(Points::WIN, row.byes)).sum()
        };
        let points: Vec<Points> = rows.iter().map(earned).collect();
        for row in &mut rows {
            row.points = points[row.seed.0];
            row.opponents_points = row.matches.iter().map(|(opponent, ..)| points[opponent.0]).sum();
        }
        rows
    }
}

//! The bracket of a knockout, in which the highest seeds meet as late as they can.

use itertools::Itertools;

use super::{Lineup, Round, Row, Seed, Tournament};
use crate::game::Pair;

/// A round of the bracket, by how many rounds come after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth(pub usize);

/// A place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Berth {
    Taken(Seed),
    /// The bracket was not full, or those who could have come here have all gone.
    Empty,
    Undecided,
}

/// Two neighbours in the bracket, and which of them goes on.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    pub berths: [Berth; 2],
    pub winner: Berth,
}

impl Depth {
    pub const FINAL: Self = Self(0);

    /// How many players it has room for.
    pub fn players(self) -> usize {
        2 << self.0
    }
}

/// The seeds of a bracket of so many `rounds`, from its top down. Each doubling puts a newcomer beside every seed: the
/// lowest beside the highest.
fn seeding(rounds: usize) -> Vec<Seed> {
    (0..rounds).fold(vec![Seed(0)], |seeds, _| {
        seeds.iter().flat_map(|&seed| [seed, Seed(2 * seeds.len() - 1 - seed.0)]).collect()
    })
}

/// Pairs those who are still in a bracket of so many `rounds`. A player whose neighbours have all gone has a bye.
pub fn pair(alive: &[Seed], rounds: usize) -> Option<Lineup> {
    let bracket = seeding(rounds);
    let lineup = |round: usize| {
        let mut lineup = Lineup::default();
        for part in bracket.chunks(1 << round) {
            match part.iter().copied().filter(|seed| alive.contains(seed)).collect_vec()[..] {
                [one, other] => lineup.pairs.push(Pair([one.min(other), one.max(other)])),
                ref alone => lineup.byes.extend(alone),
            }
        }
        lineup
    };
    (1..=rounds).map(lineup).find(|lineup| !lineup.pairs.is_empty())
}

impl Tournament {
    /// Where in a knockout's bracket a round is played. A round of the bracket in which nobody meets is passed over.
    pub fn depth(&self, round: &Round) -> Option<Depth> {
        let (rounds, seeds) = (self.planned_rounds(), round.pairings.first().filter(|_| self.is_knockout())?.seeds);
        let bracket = seeding(rounds);
        let [one, other] = seeds.0.map(|seed| bracket.iter().position(|&placed| placed == seed));
        Some(Depth(rounds.checked_sub(1 + (one? ^ other?).checked_ilog2()? as usize)?))
    }

    /// A knockout's rounds up to the final, with those that are yet to come.
    pub fn bracket(&self) -> Vec<(Depth, Vec<Tie>)> {
        let rows = self.rows();
        // Whether the player got this far, or still may.
        let reaches = |seed: Seed, depth: Depth| {
            let is_far_enough = |round: &&Round| self.depth(round).is_some_and(|played| played.0 <= depth.0);
            rows.get(seed.0).is_some_and(Row::is_alive)
                || self.rounds().iter().filter(is_far_enough).any(|round| round.seeds().contains(&seed))
        };
        let (mut berths, mut bracket) =
            (seeding(self.planned_rounds()).into_iter().map(Berth::Taken).collect_vec(), vec![]);
        for depth in (0..self.planned_rounds()).rev().map(Depth) {
            let present = berths.iter().map(|&berth| match berth {
                Berth::Taken(seed) if !reaches(seed, depth) => Berth::Empty,
                berth => berth,
            });
            let ties = present.tuples().map(|(one, other)| self.tie([one, other])).collect_vec();
            berths = ties.iter().map(|tie| tie.winner).collect();
            bracket.push((depth, ties));
        }
        bracket
    }

    fn tie(&self, berths: [Berth; 2]) -> Tie {
        let mut pairings = self.rounds().iter().flat_map(|round| &round.pairings);
        let pairing = pairings.find(|pairing| pairing.seeds.0.iter().all(|&seed| berths.contains(&Berth::Taken(seed))));
        let winner = match (berths, pairing.and_then(|pairing| Some((pairing.seeds, pairing.result?)))) {
            (_, Some((seeds, result))) => result.survivor().map_or(Berth::Empty, |side| Berth::Taken(seeds[side])),
            ([alone, Berth::Empty] | [Berth::Empty, alone], None) => alone,
            _ => Berth::Undecided,
        };
        Tie { berths, winner }
    }
}

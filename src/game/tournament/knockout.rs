//! The bracket of a knockout, in which the highest seeds meet as late as they can.

use super::{Lineup, Seed};
use crate::game::Pair;

/// Pairs those who are still in a bracket of so many `rounds`. A player whose neighbours have all gone has a bye.
pub fn pair(alive: &[Seed], rounds: usize) -> Option<Lineup> {
    // Each doubling puts a newcomer beside every seed: the lowest beside the highest.
    let bracket = (0..rounds).fold(vec![0], |seeds, _| {
        seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect::<Vec<usize>>()
    });
    let lineup = |round: usize| {
        let mut lineup = Lineup::default();
        for part in bracket.chunks(1 << round) {
            match part.iter().map(|&seed| Seed(seed)).filter(|seed| alive.contains(seed)).collect::<Vec<_>>()[..] {
                [one, other] => lineup.pairs.push(Pair([one.min(other), one.max(other)])),
                ref alone => lineup.byes.extend(alone),
            }
        }
        lineup
    };
    (1..=rounds).map(lineup).find(|lineup| !lineup.pairs.is_empty())
}

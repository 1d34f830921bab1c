//! Swiss pairing. Going down the table can reach a dead end while a pairing exists, so this finds a matching of
//! greatest weight among all the pairs that have not met.

use itertools::Itertools;
use mwmatching::Matching;

use super::{Lineup, Points, Seed};
use crate::game::Pair;

pub struct Candidate {
    pub seed: Seed,
    pub points: Points,
    pub met: Vec<Seed>,
    pub may_have_bye: bool,
}

/// More than the squared gaps of a whole round can add up to, so that who has the bye is settled before them.
const PLACE_WEIGHT: i32 = 1 << 16;

/// Pairs a `table` that is given from its top down. The bye goes as low as it can, and then the sum of the squared gaps
/// in points is as small as it can be. `None` means that somebody would have to meet an opponent again.
pub fn pair(table: &[Candidate]) -> Option<Lineup> {
    let mut edges = Vec::new();
    for ((one, a), (other, b)) in table.iter().enumerate().tuple_combinations() {
        if !a.met.contains(&b.seed) {
            edges.push((one, other, PLACE_WEIGHT - i32::from(a.points.halves.abs_diff(b.points.halves)).pow(2)));
        }
    }
    if edges.is_empty() {
        return None;
    }
    // With an odd number, whoever is matched with this further vertex has no opponent.
    let nobody = table.len();
    if !table.len().is_multiple_of(2) {
        let keenest_last = table.iter().enumerate().sorted_by_key(|(_, candidate)| candidate.may_have_bye);
        edges.extend((1..).zip(keenest_last).map(|(rank, (place, _))| (place, nobody, rank * PLACE_WEIGHT)));
    }
    let mates = Matching::new(edges).max_cardinality().solve();

    let mut lineup = Lineup::default();
    for (place, candidate) in table.iter().enumerate() {
        match *mates.get(place)? {
            mate if mate == nobody && candidate.may_have_bye => lineup.byes.push(candidate.seed),
            mate if mate == nobody => lineup.resting = Some(candidate.seed),
            mate if mate < place => {}
            mate => {
                let (one, other) = (candidate.seed, table.get(mate)?.seed);
                lineup.pairs.push(Pair([one.min(other), one.max(other)]));
            }
        }
    }
    Some(lineup)
}

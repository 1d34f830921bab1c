//! Swiss pairing. Going down the table can reach a dead end while a pairing exists, so this finds a matching of
//! greatest weight among all the pairs that have not met.

use std::cmp::Reverse;

use itertools::Itertools;

use super::meetings::{Meetings, Pairs};
use super::{Lineup, Points, Seed};
use crate::game::Pair;

pub struct Candidate {
    pub seed: Seed,
    pub points: Points,
    pub met: Vec<Seed>,
    pub bye: ByeClaim,
}

/// Who is left without an opponent if the number is odd: the first of these that anyone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ByeClaim {
    Eligible,
    /// They would sit out for no point.
    Ineligible,
    HadOne,
}

/// More than a whole round can stray from the usual order, so that the gaps in points are settled before that.
const GAP_COST: i32 = 1 << 12;

/// Pairs a `field` that is given by seed, so that as many of the `later` rounds as possible can be paired too. The bye
/// goes as low as it can, the sum of the squared gaps in points is as small as it can be, and within a score the top
/// half meets the bottom half. `None` means that somebody would have to meet an opponent again.
pub fn pair(field: &[Candidate], later: usize) -> Option<Lineup> {
    let swiss = Swiss::new(field);
    let best = swiss.best(&swiss.unmet)?;
    let (later, safe) = (1..=later).rev().find_map(|later| Some((later, swiss.open.plan(1 + later)?))).unzip();
    let leaves_room = |pairs: &Pairs| later.is_none_or(|later| swiss.open.without(pairs).allows(later));
    if leaves_room(&best) {
        return Some(swiss.lineup(&best));
    }
    let nearest = best.iter().filter_map(|&pair| swiss.best(&swiss.unmet.without(&[pair])));
    let others = nearest.chain(safe).sorted_by_cached_key(|pairs| swiss.demerit(pairs));
    Some(swiss.lineup(&others.into_iter().find(leaves_room).unwrap_or(best)))
}

/// Players go by their places in the field. If their number is odd, the place after the last stands for nobody.
struct Swiss<'a> {
    field: &'a [Candidate],
    /// From the top score down, and by seed within a score.
    ranked: Vec<usize>,
    /// Who may meet now.
    unmet: Meetings,
    /// The same for a plan of the rounds to come, in which nobody is left out twice.
    open: Meetings,
}

impl<'a> Swiss<'a> {
    fn new(field: &'a [Candidate]) -> Self {
        let meetings = |may_be_left_out: fn(&Candidate) -> bool| {
            Meetings::new(field.len().next_multiple_of(2), |one, other| match field.get(other) {
                Some(other) => !field[one].met.contains(&other.seed),
                None => may_be_left_out(&field[one]),
            })
        };
        let ranked = (0..field.len()).sorted_by_key(|&place| Reverse(field[place].points)).collect();
        Self { field, ranked, unmet: meetings(|_| true), open: meetings(|player| player.bye != ByeClaim::HadOne) }
    }

    /// Who may be left without an opponent, from the first choice on.
    fn odd_ones(&self) -> Vec<Option<usize>> {
        if self.field.len().is_multiple_of(2) {
            return vec![None];
        }
        self.ranked.iter().copied().rev().sorted_by_key(|&place| self.field[place].bye).map(Some).collect()
    }

    fn best(&self, allowed: &Meetings) -> Option<Pairs> {
        let nobody = self.field.len();
        let with = |odd: Option<usize>| {
            let cost = self.costs(odd);
            allowed
                .cheapest(|pair| if pair[1] == nobody { (odd == Some(pair[0])).then_some(0) } else { Some(cost(pair)) })
        };
        self.odd_ones().into_iter().filter(|_| nobody > 1).find_map(with)
    }

    /// The lower it is, the better these pairs keep the rules.
    fn demerit(&self, pairs: &Pairs) -> (Option<usize>, i32) {
        let (left_out, matches): (Pairs, Pairs) = pairs.iter().partition(|pair| pair[1] == self.field.len());
        let odd = left_out.first().map(|pair| pair[0]);
        (self.odd_ones().iter().position(|&choice| choice == odd), matches.into_iter().map(self.costs(odd)).sum())
    }

    /// What each pair costs, once the `odd` one is left out.
    fn costs(&self, odd: Option<usize>) -> impl Fn([usize; 2]) -> i32 {
        let ranked = self.ranked.iter().copied().filter(|&place| Some(place) != odd).collect_vec();
        let usual = usual_opponents(&ranked.iter().map(|&place| self.field[place].points).collect_vec());
        let mut ranks = vec![0; self.field.len()];
        ranked.iter().enumerate().for_each(|(rank, &place)| ranks[place] = rank);
        move |[one, other]| {
            let gap = i32::from(self.field[one].points.halves.abs_diff(self.field[other].points.halves));
            let strays = usual[ranks[one]].abs_diff(ranks[other]) + usual[ranks[other]].abs_diff(ranks[one]);
            gap.pow(2) * GAP_COST + i32::try_from(strays).unwrap_or(0)
        }
    }

    fn lineup(&self, pairs: &Pairs) -> Lineup {
        let mut lineup = Lineup::default();
        let top_rank = |pair: &&[usize; 2]| self.ranked.iter().position(|place| pair.contains(place));
        for &[one, other] in pairs.iter().sorted_by_key(top_rank) {
            let one = &self.field[one];
            match self.field.get(other) {
                Some(other) => lineup.pairs.push(Pair([one.seed, other.seed])),
                None if one.bye == ByeClaim::Eligible => lineup.byes.push(one.seed),
                None => lineup.resting = Some(one.seed),
            }
        }
        lineup
    }
}

/// For each rank among an even number of `scores`, the rank that it meets if no pair has met before. The top half of a
/// score meets its bottom half, and one who is left over meets the first of the next score.
fn usual_opponents(scores: &[Points]) -> Vec<usize> {
    let mut opponents = Vec::new();
    while let Some(score) = scores.get(opponents.len()) {
        let first = opponents.len();
        let size = scores[first..].iter().take_while(|&other| other == score).count();
        let (middle, end) = (first + size / 2, first + size / 2 * 2);
        opponents.extend((middle..end).chain(first..middle));
        if size % 2 == 1 {
            opponents.extend([end + 1, end]);
        }
    }
    opponents
}

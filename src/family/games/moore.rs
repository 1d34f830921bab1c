//! Moore's Nim: take any numbers from several piles at once. How many piles that may be is the game's *reach*.
//!
//! Write the piles in binary. A position is cold if the count of 1s in every column divides by one more than the reach.
//! That gives the verdict but not the worth, which takes a search.

use itertools::Itertools;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use smallvec::SmallVec;

use crate::family::limits::{check_piles, check_take, total, within};
use crate::family::part::Moves;
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit};
use crate::nim::{Ending, IllegalMove, MAX_PILES, MAX_STONES, Verdict};

type Piles = SmallVec<[u16; MAX_PILES]>;

/// A large position can have millions of winning moves, of which this many are found.
const MOST_WINS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moore {
    reach: u16,
    piles: Piles,
}

/// The binary columns, from the largest.
fn columns() -> impl Iterator<Item = u16> {
    (0..=MAX_STONES.ilog2()).rev().map(|power| 1 << power)
}

impl Moore {
    pub const USUAL_REACH: u16 = 2;
    /// The largest position whose worth is searched.
    pub const MOST_PILES_IN_A_SUM: usize = 5;
    pub const MOST_STONES_IN_A_SUM: u16 = 7;

    pub fn new(reach: u16, piles: &[u16]) -> Result<Self, Unfit> {
        within((1..=MAX_PILES).contains(&reach.into()), Unfit::Reach)?;
        check_piles(piles).map(|()| Self { reach, piles: piles.into() })
    }

    pub fn deal(reach: u16, rng: &mut impl Rng) -> Layout {
        let piles = MAX_PILES.min(usize::from(reach) + 2);
        Layout::Sizes((0..piles).map(|_| rng.random_range(2..=5)).sorted().collect())
    }

    pub fn reach(&self) -> u16 {
        self.reach
    }

    pub fn piles(&self) -> &[u16] {
        &self.piles
    }

    fn filled(&self) -> impl Iterator<Item = usize> + Clone {
        self.piles.iter().positions(|&stones| stones > 0)
    }

    fn census(&self) -> Option<u64> {
        self.check_in_sum().ok().map(|()| self.piles.iter().copied().map(census::of_pile).sum())
    }

    /// Whether a column of these piles is as it must be in a cold position. When the last move loses and no pile is
    /// above 1, the count must leave a remainder of 1.
    fn is_balanced(&self, piles: &[u16], column: u16, count: usize, ending: Ending) -> bool {
        let is_twist = ending == Ending::Misere && column == 1 && piles.iter().all(|&stones| stones <= 1);
        count % (usize::from(self.reach) + 1) == usize::from(is_twist)
    }

    /// Each way to balance one more column of what a move leaves. A pile that has shrunk in a larger column is free to
    /// have this one or not, and any other may lose it. One way or more always exists.
    fn balance(&self, left: Piles, column: u16, ending: Ending) -> impl Iterator<Item = Piles> {
        let has_shrunk = |&pile: &usize| left[pile] < self.piles[pile];
        let (free, whole): (Vec<_>, Vec<_>) = (0..left.len()).partition(has_shrunk);
        let holders = whole.into_iter().filter(|&pile| left[pile] & column != 0).collect_vec();
        let most_lost = holders.len().min(usize::from(self.reach) - free.len());
        let counts = (0..=most_lost).cartesian_product(0..=free.len());
        let counts =
            counts.filter(|(lost, given)| self.is_balanced(&left, column, holders.len() - lost + given, ending));
        let choices = counts.collect_vec().into_iter().flat_map(move |(lost, given)| {
            holders
                .clone()
                .into_iter()
                .combinations(lost)
                .cartesian_product(free.clone().into_iter().combinations(given))
        });
        choices.map(move |(losers, gainers)| {
            let mut left = left.clone();
            for pile in losers {
                left[pile] &= !(2 * column - 1);
            }
            for pile in gainers {
                left[pile] |= column;
            }
            left
        })
    }
}

impl Impartial for Moore {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::Moore { reach: self.reach }, Layout::Sizes(self.piles.to_vec())))
    }

    // Those that take from fewer piles come first.
    fn moves(&self) -> Moves<'_> {
        let choices = (1..=self.reach.into()).flat_map(|count| self.filled().combinations(count));
        Box::new(choices.flat_map(|chosen| {
            let counts = |(pile, &stones)| if chosen.contains(&pile) { 1..=stones } else { 0..=0 };
            self.piles.iter().enumerate().map(counts).multi_cartesian_product().filter_map(PartMove::taking)
        }))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        check_take(&self.piles, mv, self.reach.into())
    }

    fn apply(&mut self, mv: PartMove) {
        mv.take_from(&mut self.piles);
    }

    fn pieces(&self) -> Vec<Part> {
        let mut piles: Piles = self.filled().map(|pile| self.piles[pile]).collect();
        piles.sort_unstable();
        (!piles.is_empty()).then_some(Part::Moore(Self { reach: self.reach, piles })).into_iter().collect()
    }

    fn size(&self) -> usize {
        total(&self.piles)
    }

    fn check_in_sum(&self) -> Result<(), Unfit> {
        let is_small = self.piles.iter().all(|&stones| stones <= Self::MOST_STONES_IN_A_SUM);
        within(is_small && self.filled().count() <= Self::MOST_PILES_IN_A_SUM, Unfit::MooreInSum)
    }

    fn options_by_rule(&self) -> Option<Vec<Part>> {
        let part = |census| Part::Moore(Self { reach: self.reach, piles: census::piles(census) });
        Some(census::options(self.census()?, self.reach).into_iter().map(part).collect())
    }

    fn worth_by_rule(&self, solver: &Solver) -> Option<u16> {
        let packing = (Ruleset::Moore { reach: self.reach }, 0);
        Some(solver.packed_worth(packing, self.census()?, |census| census::options(census, self.reach)))
    }

    fn verdict_by_rule(&self, ending: Ending, _: &Solver) -> Option<Verdict> {
        let count = |column: u16| self.piles.iter().filter(|&stones| stones & column != 0).count();
        Some(Verdict::cold_if(columns().all(|column| self.is_balanced(&self.piles, column, count(column), ending))))
    }

    fn wins_by_rule(&self, ending: Ending) -> Option<Vec<PartMove>> {
        let cold = columns().fold(vec![self.piles.clone()], |found, column| {
            found.into_iter().flat_map(|left| self.balance(left, column, ending)).take(MOST_WINS).collect()
        });
        let move_to = |left: Piles| PartMove::taking(self.piles.iter().zip(left).map(|(stones, left)| stones - left));
        Some(cold.into_iter().filter_map(move_to).collect())
    }

    fn random_move(&self, rng: &mut dyn Rng) -> Option<PartMove> {
        let count = rng.random_range(1..=self.reach.into());
        let chosen = self.filled().sample(rng, count);
        let take = |(pile, &stones)| if chosen.contains(&pile) { rng.random_range(1..=stones) } else { 0 };
        PartMove::taking(self.piles.iter().enumerate().map(take))
    }
}

/// The small positions that are searched, each packed into a number: a byte counts the piles of each size from 1 to 7.
mod census {
    use super::Piles;

    pub fn of_pile(stones: u16) -> u64 {
        if stones == 0 { 0 } else { 1 << (8 * stones) }
    }

    /// In rising order.
    pub fn piles(census: u64) -> Piles {
        (0..).zip(census.to_le_bytes()).flat_map(|(stones, count)| std::iter::repeat_n(stones, count.into())).collect()
    }

    /// A sorted list can be reached if none of its piles is larger than the one in its place, and enough are unchanged.
    pub fn options(census: u64, reach: u16) -> Vec<u64> {
        let mut lists = vec![(0, 0)];
        for most in piles(census) {
            let longer = |(list, last): (u64, u16)| (last..=most).map(move |stones| (list + of_pile(stones), stones));
            lists = lists.into_iter().flat_map(longer).collect();
        }
        let changed = |list: u64| {
            let counts = census.to_le_bytes().into_iter().zip(list.to_le_bytes());
            counts.map(|(before, after)| u16::from(before.saturating_sub(after))).sum()
        };
        lists.into_iter().map(|(list, _)| list).filter(|&list| (1..=reach).contains(&changed(list))).collect()
    }
}

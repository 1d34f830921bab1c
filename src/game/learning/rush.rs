//! A rush: one position after another against a clock, each of which wants a winning move, or the word that it has none.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::family::{Sum, SumMove};
use crate::game::deal::{Dealer, Tier};
use crate::nim::shape::Shape;
use crate::nim::{Rule, Verdict};

/// So many positions in a row have one rule.
const STAGE: usize = 3;
/// The share of cold positions, after the first two stages.
const COLD_SHARE: f64 = 0.25;

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rush {
    /// All that have been dealt, to the end of the present stage.
    positions: Vec<Dealt>,
    solved: usize,
    misses: Vec<Miss>,
    /// The player's best score when it began.
    pub best_before: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Dealt(#[serde(with = "crate::game::as_notation")] Sum);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    Move(#[serde(with = "crate::game::as_notation")] SumMove),
    Cold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    /// The position's index.
    pub index: usize,
    pub guess: Guess,
}

impl Rush {
    pub const SECONDS: u32 = 180;
    pub const MOST_MISSES: usize = 3;
    /// The first second of each answer is free, so without this a program could go on for ever.
    const MOST_POSITIONS: usize = 200;

    pub fn new(best_before: usize, rng: &mut impl Rng) -> Self {
        let mut rush = Self { positions: Vec::new(), solved: 0, misses: Vec::new(), best_before };
        rush.deal_stage(rng);
        rush
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn misses(&self) -> &[Miss] {
        &self.misses
    }

    /// How many positions have been answered, which is also the index of the present one.
    pub fn answered(&self) -> usize {
        self.solved.saturating_add(self.misses.len())
    }

    pub fn position(&self, index: usize) -> Option<&Sum> {
        self.positions.get(index).map(|dealt| &dealt.0)
    }

    /// The position to answer, unless the misses or the positions have run out.
    pub fn present(&self) -> Option<&Sum> {
        let goes_on = self.misses.len() < Self::MOST_MISSES && self.answered() < Self::MOST_POSITIONS;
        self.position(self.answered()).filter(|_| goes_on)
    }

    /// Judges a guess at the present position, in which a move must be legal, and goes on to the next.
    pub(in crate::game) fn answer(&mut self, guess: Guess, rng: &mut impl Rng) {
        let Some(position) = self.present() else { return };
        let left = if let Guess::Move(mv) = guess { &position.after(mv) } else { position };
        match left.verdict() {
            Verdict::Losing => self.solved += 1,
            Verdict::Winning => self.misses.push(Miss { index: self.answered(), guess }),
        }
        if self.answered() == self.positions.len() {
            self.deal_stage(rng);
        }
    }

    fn deal_stage(&mut self, rng: &mut impl Rng) {
        let stage = self.positions.len() / STAGE;
        let dealer = match stage {
            0 => Dealer::of_piles(Shape { stones: 5..=15, ..Shape::one_pile(3) }),
            1 => Dealer::of_piles(Shape { rule: Rule::Any, piles: 2, stones: 1..=7 }),
            2..4 => Dealer::new(Tier::Nim.variant(rng), rng),
            4..6 => Dealer::new(Tier::Worths.variant(rng), rng),
            6..8 => Dealer::new(Tier::Family.variant(rng), rng),
            _ => Dealer::new(Tier::Grids.variant(rng), rng),
        };
        while self.positions.len() < (stage + 1) * STAGE {
            let position = dealer.start(Verdict::cold_if(stage >= 2 && rng.random_bool(COLD_SHARE)), rng);
            if !self.positions.iter().any(|earlier| earlier.0.is_like(&position)) {
                self.positions.push(Dealt(position));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::family::oracle::{Node, Oracle};

    /// Answers so many positions as the oracle would, and gives them.
    fn solve(rush: &mut Rush, count: usize, oracle: &mut Oracle, rng: &mut ChaCha8Rng) -> Vec<Sum> {
        let solve_one = || {
            let position = rush.present()?.clone();
            let winning = position.moves().find(|&mv| !oracle.wins(&Node::of(&position.after(mv))));
            rush.answer(winning.map_or(Guess::Cold, Guess::Move), rng);
            Some(position)
        };
        std::iter::from_fn(solve_one).take(count).collect()
    }

    #[test]
    fn it_begins_with_plain_won_positions_and_climbs_through_the_tiers_without_a_repeat() {
        let (rng, oracle, mut cold) = (&mut ChaCha8Rng::seed_from_u64(1), &mut Oracle::default(), 0);
        for _ in 0..8 {
            let mut rush = Rush::new(0, rng);
            let asked = solve(&mut rush, 27, oracle, rng);
            assert_eq!((rush.solved(), rush.misses()), (27, &[][..]));
            assert!(asked.iter().tuple_combinations().all(|(one, other)| !one.is_like(other)));
            for plain in &asked[..6] {
                assert!(plain.verdict() == Verdict::Winning && plain.nim().unwrap().piles().len() <= 2, "{plain}");
            }
            assert!(asked[..18].iter().all(|position| position.nim().is_some()) && asked[18].nim().is_none());
            assert!(asked[24].to_string().contains('/'), "{}", asked[24]);
            cold += asked.iter().filter(|position| position.verdict() == Verdict::Losing).count();
        }
        assert!((20..70).contains(&cold), "{cold}");
    }

    #[test]
    fn three_misses_end_it() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut rush = Rush::new(0, rng);
        for left in [true, true, false] {
            solve(&mut rush, 1, &mut Oracle::default(), rng);
            rush.answer(Guess::Cold, rng);
            assert_eq!(rush.present().is_some(), left);
        }
        assert_eq!((rush.solved(), rush.misses().iter().map(|miss| miss.index).collect_vec()), (3, vec![1, 3, 5]));
    }
}

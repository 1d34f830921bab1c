//! Random piles that have a given verdict.

use rand::{Rng, RngExt};

use super::{Ending, Position, Rule, Verdict};

/// A rule and the sizes to draw for it. Both verdicts must occur among them.
#[derive(Clone, Debug)]
pub struct Shape {
    pub rule: Rule,
    pub piles: usize,
    pub stones: std::ops::RangeInclusive<u16>,
}

impl Shape {
    /// One pile that lasts four to six rounds of perfect play.
    pub fn one_pile(max: u16) -> Self {
        Self { rule: Rule::UpTo(max), piles: 1, stones: 4 * (max + 1)..=6 * (max + 1) + 1 }
    }

    /// Three or four small piles.
    pub fn piles(piles: usize) -> Self {
        Self { rule: Rule::Any, piles, stones: 1..=7 }
    }

    /// Draws until the verdict comes up. Piles differ in size, as equal ones cancel at a glance.
    pub fn position(&self, ending: Ending, verdict: Verdict, rng: &mut impl Rng) -> Position {
        loop {
            let mut piles: Vec<u16> = (0..self.piles).map(|_| rng.random_range(self.stones.clone())).collect();
            piles.sort_unstable();
            piles.dedup();
            if piles.len() == self.piles
                && let Ok(position) = Position::new(piles, self.rule.clone(), ending)
                && position.verdict() == verdict
            {
                return position;
            }
        }
    }
}

//! Random starts. Most random piles are won for the mover, so the verdict is chosen first.

use rand::{Rng, RngExt};

use super::{Ending, Position, Rule, Verdict};

/// A family of starts, each with at most 25 legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Draw {
    /// One pile with a drawn limit.
    Limit,
    /// Several piles.
    Piles,
    /// Either of those, or one pile with 1 to 3.
    Random,
}

impl Draw {
    pub fn position(self, ending: Ending, verdict: Verdict, rng: &mut impl Rng) -> Position {
        self.shape(rng).position(ending, verdict, rng)
    }

    pub fn shape(self, rng: &mut impl Rng) -> Shape {
        match self {
            Self::Limit => Shape::one_pile([2, 4, 5, 6][rng.random_range(0..4)]),
            Self::Piles => Shape::piles(rng.random_range(3..=4)),
            Self::Random => match rng.random_range(0..3) {
                0 => Self::Limit.shape(rng),
                1 => Self::Piles.shape(rng),
                _ => Shape::one_pile(3),
            },
        }
    }
}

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

/// Either verdict, evenly.
pub(crate) fn fair_verdict(rng: &mut impl Rng) -> Verdict {
    if rng.random() { Verdict::Winning } else { Verdict::Losing }
}

//! The ladder of lessons.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::nim::draw::{Draw, Shape};
use crate::nim::{AmountSet, Ending, Position, Rule, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rung {
    TwentyOne,
    Limits,
    Piles,
    Misere,
    Sets,
}

impl Rung {
    pub const ALL: [Self; 5] = [Self::TwentyOne, Self::Limits, Self::Piles, Self::Misere, Self::Sets];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    /// A start that the learner, who begins, can win.
    pub fn draw(self, rng: &mut impl Rng) -> Position {
        let shape = match self {
            Self::TwentyOne => Shape { stones: 17..=23, ..Shape::one_pile(3) },
            Self::Limits => Draw::Limit.shape(rng),
            Self::Piles | Self::Misere => Shape::piles(3),
            Self::Sets => {
                let amounts = [[1, 3, 4], [1, 2, 4], [1, 4, 5]][rng.random_range(0..3)];
                Shape { rule: AmountSet::new(amounts).map_or(Rule::Any, Rule::Only), piles: 1, stones: 10..=15 }
            }
        };
        let ending = if self == Self::Misere { Ending::Misere } else { Ending::Normal };
        shape.position(ending, Verdict::Winning, rng)
    }
}

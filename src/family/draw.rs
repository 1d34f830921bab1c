//! Random starts. Most random positions are won for the mover, so the verdict is chosen first.

use rand::{Rng, RngExt};

use super::Sum;
use crate::nim::shape::Shape;
use crate::nim::{Ending, Verdict};

/// A kind of start, each with at most 25 legal moves.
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
    pub fn position(self, ending: Ending, verdict: Verdict, rng: &mut impl Rng) -> Sum {
        self.shape(rng).position(ending, verdict, rng).into()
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

/// Either verdict, evenly.
pub fn fair_verdict(rng: &mut impl Rng) -> Verdict {
    if rng.random() { Verdict::Winning } else { Verdict::Losing }
}

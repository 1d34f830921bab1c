//! Random starts. Most random positions are won for the mover, so the verdict is chosen first.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::{Ruleset, Solver, Sum, Unfit};
use crate::nim::shape::Shape;
use crate::nim::{Ending, Verdict};

/// A kind of start. Those of Nim have at most 25 legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// One pile with a drawn limit.
    Limit,
    /// Several piles.
    Piles,
    /// Either of those, or one pile with 1 to 3.
    Random,
    /// A small position of a game that has a name.
    Game(Ruleset),
}

impl Draw {
    /// The draw for a game's name, if that game can have this ending.
    pub fn of(ruleset: Ruleset, ending: Ending) -> Result<Self, Unfit> {
        ruleset.example(ending).map(|_| Self::Game(ruleset))
    }

    pub fn position(self, ending: Ending, verdict: Verdict, rng: &mut impl Rng) -> Sum {
        let named = match self {
            Self::Game(ruleset) => deal(|rng| Ok(Sum::of(ruleset.deal(ending, rng)?, ending)), verdict, rng).ok(),
            Self::Limit | Self::Piles | Self::Random => None,
        };
        named.unwrap_or_else(|| self.shape(rng).position(ending, verdict, rng).into())
    }

    /// The piles to draw for Nim.
    pub fn shape(self, rng: &mut impl Rng) -> Shape {
        match self {
            Self::Limit => Shape::one_pile([2, 4, 5, 6][rng.random_range(0..4)]),
            Self::Piles => Shape::piles(rng.random_range(3..=4)),
            Self::Random | Self::Game(_) => match rng.random_range(0..3) {
                0 => Self::Limit.shape(rng),
                1 => Self::Piles.shape(rng),
                _ => Shape::one_pile(3),
            },
        }
    }
}

/// Deals until the verdict comes up. Cold positions can be rare, so one is also made by playing a winning move. A game
/// that has no cold start, as when a move may empty every pile, gets its last deal.
fn deal<R: Rng>(next: impl Fn(&mut R) -> Result<Sum, Unfit>, verdict: Verdict, rng: &mut R) -> Result<Sum, Unfit> {
    const MOST_DEALS: usize = 500;
    let solver = Solver::default();
    for _ in 0..MOST_DEALS {
        let dealt = next(rng)?;
        let found = match (solver.verdict(&dealt), verdict) {
            (Verdict::Winning, Verdict::Losing) => {
                let cold = solver.winning_moves(&dealt).map(|mv| dealt.after(mv).renumbered());
                cold.filter(|cold| 3 * cold.size() >= 2 * dealt.size()).choose(rng)
            }
            (found, _) => (found == verdict).then_some(dealt),
        };
        if let Some(start) = found.filter(|start| !start.is_over()) {
            return Ok(start);
        }
    }
    next(rng)
}

/// Either verdict, evenly.
pub fn fair_verdict(rng: &mut impl Rng) -> Verdict {
    if rng.random() { Verdict::Winning } else { Verdict::Losing }
}

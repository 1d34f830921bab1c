//! Random starts. Most random positions are won for the mover, so the verdict is chosen first.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::games::rows::RowRule;
use super::{Layout, Part, Ruleset, Solver, Sum, Unfit};
use crate::nim::shape::Shape;
use crate::nim::{Ending, Position, Rule, Verdict};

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
    /// A row of Kayles, Wythoff's game and one pile, side by side.
    Sum,
}

impl Draw {
    /// The draw for a game's name, if that game can have this ending.
    pub fn of(ruleset: Ruleset, ending: Ending) -> Result<Self, Unfit> {
        Self::Game(ruleset).example(ending).map(|_| Self::Game(ruleset))
    }

    /// One for each game of the family but Nim itself.
    pub fn family() -> impl Iterator<Item = Self> {
        Ruleset::ALL.into_iter().map(Self::Game).chain([Self::Sum])
    }

    /// Some start of this kind, which is the same every time.
    pub fn example(self, ending: Ending) -> Result<Sum, Unfit> {
        self.any(ending, &mut ChaCha8Rng::seed_from_u64(0))
    }

    pub fn position(self, ending: Ending, verdict: Verdict, rng: &mut impl Rng) -> Sum {
        let is_nim = matches!(self, Self::Limit | Self::Piles | Self::Random);
        let dealt = if is_nim { None } else { self.deal(ending, verdict, rng).ok() };
        dealt.unwrap_or_else(|| self.shape(rng).position(ending, verdict, rng).into())
    }

    /// A start with either verdict.
    fn any(self, ending: Ending, rng: &mut impl Rng) -> Result<Sum, Unfit> {
        match self {
            Self::Game(ruleset) => ruleset.deal(ending, rng),
            Self::Sum => small_sum(ending, rng),
            Self::Limit | Self::Piles | Self::Random => Ok(self.position(ending, fair_verdict(rng), rng)),
        }
    }

    /// Deals until the verdict comes up. Cold positions can be rare, so one is also made by playing a winning move. A game
    /// that has no cold start, as when a move may empty every pile, gets its last deal.
    fn deal(self, ending: Ending, verdict: Verdict, rng: &mut impl Rng) -> Result<Sum, Unfit> {
        const MOST_DEALS: usize = 500;
        let solver = Solver::default();
        for _ in 0..MOST_DEALS {
            let dealt = self.any(ending, rng)?;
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
        self.any(ending, rng)
    }

    /// The piles to draw for Nim.
    pub fn shape(self, rng: &mut impl Rng) -> Shape {
        match self {
            Self::Limit => Shape::one_pile([2, 4, 5, 6][rng.random_range(0..4)]),
            Self::Piles => Shape::piles(rng.random_range(3..=4)),
            Self::Random | Self::Game(_) | Self::Sum => match rng.random_range(0..3) {
                0 => Self::Limit.shape(rng),
                1 => Self::Piles.shape(rng),
                _ => Shape::one_pile(3),
            },
        }
    }
}

fn small_sum(ending: Ending, rng: &mut impl Rng) -> Result<Sum, Unfit> {
    let named = |ruleset: Ruleset, sizes| ruleset.set_up(Layout::Sizes(sizes));
    let kayles = named(Ruleset::Rows(RowRule::Kayles), vec![rng.random_range(3..=5)])?;
    let wythoff = named(Ruleset::Wythoff, vec![rng.random_range(1..=2), rng.random_range(2..=4)])?;
    let pile = Position::new([rng.random_range(4..=7)], Rule::UpTo(rng.random_range(2..=3)), Ending::Normal)?;
    Sum::new(vec![kayles, wythoff, Part::Nim(pile)], ending)
}

/// Either verdict, evenly.
pub fn fair_verdict(rng: &mut impl Rng) -> Verdict {
    if rng.random() { Verdict::Winning } else { Verdict::Losing }
}

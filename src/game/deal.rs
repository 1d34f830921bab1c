//! What matches and rushes are played with. The games come in *tiers*, each of which asks more than the one before.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::family::draw::Draw;
use crate::family::games::rows::RowRule;
use crate::family::{Ruleset, Solver, Sum, expert};
use crate::nim::shape::Shape;
use crate::nim::{AmountSet, Ending, Rule, Verdict};

/// Four rows of buttons, so that every move is one tap.
const MOST_MOVES: usize = 20;

/// The names and the numbers are stored formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::FromRepr)]
#[repr(i64)]
pub enum Tier {
    #[default]
    Nim = 1,
    Worths = 2,
    Family = 3,
    Grids = 4,
}

/// A game that is dealt, apart from its limit or amounts and its ending. The names are a stored format.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
pub enum Variant {
    /// One pile with a limit, or several with none.
    Nim,
    /// Several piles with a limit.
    Limit,
    /// Several piles with a set of amounts.
    Set,
    Wythoff,
    Kayles,
    Staircase,
    Sum,
    Chomp,
    Dawson,
}

pub type Variants = BTreeSet<Variant>;

impl Tier {
    pub const TOP: Self = Self::Grids;

    pub fn number(self) -> i64 {
        self as i64
    }

    pub fn above(self) -> Self {
        Self::from_repr(self.number() + 1).unwrap_or(self)
    }

    pub fn below(self) -> Self {
        Self::from_repr(self.number() - 1).unwrap_or(self)
    }

    pub fn variant(self, rng: &mut impl Rng) -> Variant {
        let variants: &[_] = match self {
            Self::Nim => &[Variant::Nim],
            Self::Worths => &[Variant::Limit, Variant::Set],
            Self::Family => &[Variant::Wythoff, Variant::Kayles, Variant::Staircase, Variant::Sum],
            Self::Grids => &[Variant::Chomp, Variant::Dawson],
        };
        variants.choose(rng).copied().unwrap_or(Variant::Nim)
    }
}

/// Deals any number of starts under one rule.
pub struct Dealer {
    deck: Deck,
    solver: Solver,
}

enum Deck {
    Piles(Shape, Ending),
    Small(Draw),
    Expert(Ruleset),
}

impl Dealer {
    /// Draws whatever the variant leaves open of the rule.
    pub fn new(variant: Variant, rng: &mut impl Rng) -> Self {
        const SETS: [[u16; 3]; 4] = [[1, 3, 4], [1, 2, 4], [1, 4, 5], [1, 2, 6]];
        let ending = if rng.random() { Ending::Normal } else { Ending::Misere };
        let several = |rule| Deck::Piles(Shape { rule, piles: 3, stones: 3..=11 }, ending);
        let deck = match variant {
            Variant::Nim => Deck::Piles(Draw::Random.shape(rng), ending),
            Variant::Limit => several(Rule::UpTo(rng.random_range(2..=5))),
            Variant::Set => {
                several(AmountSet::new(SETS[rng.random_range(0..SETS.len())]).map_or(Rule::Any, Rule::Only))
            }
            Variant::Wythoff => Deck::Small(Draw::Game(Ruleset::Wythoff)),
            Variant::Kayles => Deck::Small(Draw::Game(Ruleset::Rows(RowRule::Kayles))),
            Variant::Staircase => Deck::Small(Draw::Game(Ruleset::Staircase)),
            Variant::Sum => Deck::Small(Draw::Sum),
            Variant::Chomp => Deck::Expert(Ruleset::Chomp),
            Variant::Dawson => Deck::Expert(Ruleset::DawsonGrid),
        };
        Self { deck, solver: Solver::default() }
    }

    /// For plain Nim of this shape, in which the last stone wins.
    pub fn of_piles(shape: Shape) -> Self {
        Self { deck: Deck::Piles(shape, Ending::Normal), solver: Solver::default() }
    }

    pub fn start(&self, verdict: Verdict, rng: &mut impl Rng) -> Sum {
        loop {
            let start = match self.deck {
                Deck::Piles(ref shape, ending) => shape.position(ending, verdict, rng).into(),
                Deck::Small(draw) => draw.position(Ending::Normal, verdict, rng),
                Deck::Expert(ruleset) => expert::deal(ruleset, verdict, &self.solver, rng)
                    .unwrap_or_else(|_| Draw::Game(ruleset).position(Ending::Normal, verdict, rng)),
            };
            if start.moves().nth(MOST_MOVES).is_none() && start.live_parts().count() == start.parts().len() {
                return start;
            }
        }
    }

    /// Two different starts with one verdict, whose perfect games differ by one round at most.
    pub fn like_starts(&self, verdict: Verdict, rng: &mut impl Rng) -> [Sum; 2] {
        const SIMILAR_SIZE: usize = 3;
        let mut dealt: Vec<(Sum, usize)> = Vec::new();
        loop {
            let start = self.start(verdict, rng);
            let length = self.solver.perfect_game(&start).count();
            // Cold sizes of one pile lie a whole round apart, which may be more stones than that.
            let is_one_pile = start.nim().is_some_and(|nim| nim.piles().len() == 1);
            let is_like = |(other, other_length): &(Sum, usize)| {
                !other.is_like(&start)
                    && other_length.abs_diff(length) <= 2
                    && (is_one_pile || other.size().abs_diff(start.size()) <= SIMILAR_SIZE)
            };
            match dealt.iter().position(is_like) {
                Some(index) => return [dealt.swap_remove(index).0, start],
                None => dealt.push((start, length)),
            }
        }
    }
}

//! The ladder of lessons.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::family::Sum;
use crate::family::draw::Draw;
use crate::game::notation::Stored;
use crate::game::setup::Setup;
use crate::nim::shape::Shape;
use crate::nim::{AmountSet, Ending, Level, Position, Rule, Verdict};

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

    /// The lesson whose rule wins this game, if there is one.
    pub fn teaching(start: &Sum) -> Option<Self> {
        let start = start.nim()?;
        match (start.rule(), start.piles().len(), start.ending()) {
            (Rule::UpTo(3), 1, Ending::Normal) => Some(Self::TwentyOne),
            (Rule::UpTo(_), 1, Ending::Normal) => Some(Self::Limits),
            (Rule::Any, 2.., Ending::Normal) => Some(Self::Piles),
            (Rule::Any, 2.., Ending::Misere) => Some(Self::Misere),
            (Rule::Only(_), 1, Ending::Normal) => Some(Self::Sets),
            _ => None,
        }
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

/// What to play after beating the bot: the same game a level up, and after Hard the next game in the lessons' order.
pub fn next_step(beaten: &Setup, start: &Sum) -> Option<Setup> {
    let start = match beaten.level.unwrap_or_default() {
        Level::Easy => return Some(Setup { level: Some(Level::Medium), ..beaten.clone() }),
        Level::Medium => return Some(Setup { level: Some(Level::Hard), ..beaten.clone() }),
        Level::Hard => start.nim()?,
    };
    let words = match (start.rule(), start.piles().len(), start.ending()) {
        (Rule::Fibonacci { .. }, ..) => "random hard",
        (Rule::Only(_), ..) => "fibonacci 20 hard",
        (Rule::UpTo(3) | Rule::Count { .. }, 1, _) => "limit hard",
        (_, 1, _) => "piles hard",
        (.., Ending::Normal) => "piles misere hard",
        (.., Ending::Misere) => "20 take 1,3,4 hard",
    };
    Some(Setup { visibility: beaten.visibility, ..Setup::from_stored(words).ok()? })
}

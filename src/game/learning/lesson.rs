//! The ladder of lessons.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::family::draw::Draw;
use crate::family::games::rows::RowRule;
use crate::family::{Part, Sum};
use crate::game::notation::Stored;
use crate::game::setup::Setup;
use crate::nim::shape::Shape;
use crate::nim::{Ending, Level, Rule, Verdict};

/// Three rows of buttons, which leaves one for Hint and Resign, and one for the menu of lessons.
const MOST_MOVES: usize = 15;

/// A person's progress is stored as a count, so a new rung goes at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Rung {
    TwentyOne,
    Limits,
    Piles,
    Misere,
    Sets,
    OnePileMisere,
    LimitedPiles,
    Wythoff,
    Kayles,
    Sums,
}

impl Rung {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    /// The lesson whose rule wins this game, if there is one.
    pub fn teaching(start: &Sum) -> Option<Self> {
        let nim = match (start.parts(), start.ending()) {
            ([Part::Nim(nim)], _) => nim,
            ([Part::Wythoff(_)], Ending::Normal) => return Some(Self::Wythoff),
            ([Part::Rows(rows)], Ending::Normal) if rows.rule() == RowRule::Kayles => return Some(Self::Kayles),
            ([_, _, ..], Ending::Normal) => return Some(Self::Sums),
            _ => return None,
        };
        match (nim.rule(), nim.piles().len(), nim.ending()) {
            (Rule::UpTo(3), 1, Ending::Normal) => Some(Self::TwentyOne),
            (Rule::UpTo(_), 1, Ending::Normal) => Some(Self::Limits),
            (Rule::UpTo(_), 1, Ending::Misere) => Some(Self::OnePileMisere),
            (Rule::UpTo(_), 2.., Ending::Normal) => Some(Self::LimitedPiles),
            (Rule::Any, 2.., Ending::Normal) => Some(Self::Piles),
            (Rule::Any, 2.., Ending::Misere) => Some(Self::Misere),
            (Rule::Only(_), 1, Ending::Normal) => Some(Self::Sets),
            _ => None,
        }
    }

    /// A start that the learner, who begins, can win.
    pub fn draw(self, rng: &mut impl Rng) -> Sum {
        let is_fit = |start: &Sum| start.verdict() == Verdict::Winning && start.moves().count() <= MOST_MOVES;
        loop {
            if let Some(start) = Sum::from_stored(&self.any_start(rng)).ok().filter(is_fit) {
                return start;
            }
        }
    }

    /// In notation.
    fn any_start(self, rng: &mut impl Rng) -> String {
        let mut size = |sizes| rng.random_range::<u16, RangeInclusive<u16>>(sizes);
        match self {
            Self::TwentyOne => format!("{} max 3", size(17..=23)),
            Self::Limits => Draw::Limit.position(Ending::Normal, Verdict::Winning, rng).to_string(),
            Self::Piles => Shape::piles(3).position(Ending::Normal, Verdict::Winning, rng).to_string(),
            Self::Misere => Shape::piles(3).position(Ending::Misere, Verdict::Winning, rng).to_string(),
            Self::Sets => format!("{} take {}", size(10..=15), ["1,3,4", "1,2,4", "1,4,5"][usize::from(size(0..=2))]),
            Self::OnePileMisere => format!("{} max 3 misere", size(14..=20)),
            Self::LimitedPiles => format!("{} {} {} max 3", size(2..=4), size(5..=7), size(8..=10)),
            Self::Wythoff => format!("wythoff {} {}", size(3..=4), size(5..=8)),
            Self::Kayles => format!("kayles {} {}", size(2..=3), size(4..=6)),
            Self::Sums => format!("kayles {} + {} max {}", size(3..=5), size(5..=9), size(2..=3)),
        }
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

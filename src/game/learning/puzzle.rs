//! The daily puzzle. Every release must give the same position for the same day, so this file borrows no
//! sampling code: it uses only the raw output of a named generator. A test pins five years of puzzles.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::family::Sum;
use crate::game::Day;
use crate::nim::{AmountSet, Ending, InvalidPosition, Position, Rule};

/// Only the first try of a day can count toward a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    First,
    Practice,
    /// One of the endless puzzles that are no day's, and count toward nothing.
    Extra,
}

/// Names an extra puzzle. Each is drawn as for a day before 1970, so none is a day's puzzle by its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraId(pub u32);

impl ExtraId {
    pub fn of(day: Day) -> Option<Self> {
        day.0.checked_neg()?.try_into().ok().map(Self)
    }

    /// Its day, or the nearest one before whose position is not `today`'s by chance.
    pub fn day(self, today: Day) -> Day {
        let mut day = Day(-i64::from(self.0));
        while is_of(today, &position(day).into()) {
            day = day.previous();
        }
        day
    }
}

/// The day's position: exactly one first move wins, and it is not the last move.
pub fn position(day: Day) -> Position {
    let mut seed = [0; 32];
    seed[..8].copy_from_slice(&day.0.to_le_bytes());
    let mut dice = Dice(ChaCha8Rng::from_seed(seed));
    loop {
        if let Ok(position) = candidate(day, &mut dice)
            && let [only] = position.winning_moves()[..]
            && !position.after(only).is_over()
            && (2..=25).contains(&position.legal_moves().count())
        {
            return position;
        }
    }
}

/// The puzzles are numbered from the first day of 2025.
pub fn number(day: Day) -> i64 {
    day.0.saturating_sub(20_088)
}

/// Whether a position is the day's puzzle, but for the order of its piles and the like.
pub fn is_of(day: Day, other: &Sum) -> bool {
    /// No puzzle has more stones, so most large games are told apart without drawing it.
    const MOST_STONES: u16 = 45;
    other.nim().is_none_or(|nim| nim.piles().iter().sum::<u16>() <= MOST_STONES) && other.is_like(&position(day).into())
}

fn candidate(day: Day, dice: &mut Dice) -> Result<Position, InvalidPosition> {
    use Ending::{Misere, Normal};
    match day.weekday() {
        0 => Position::new(dice.piles(1, 10..=30), Rule::UpTo(dice.roll(2..=4)), Normal),
        1 => Position::new(dice.piles(1, 16..=40), Rule::UpTo(dice.roll(3..=7)), Misere),
        2 => Position::new(dice.piles(3, 1..=7), Rule::Any, Normal),
        3 => Position::new(dice.piles(4, 1..=9), Rule::Any, Normal),
        4 => Position::new(dice.piles(4, 1..=9), Rule::Any, Misere),
        5 => Position::new(dice.piles(3, 5..=15), Rule::UpTo(dice.roll(3..=5)), Misere),
        _ => {
            let set = AmountSet::new([1, dice.roll(3..=4), dice.roll(5..=7)])?;
            Position::new(dice.piles(2, 7..=20), Rule::Only(set), Normal)
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn roll(&mut self, range: RangeInclusive<u16>) -> u16 {
        let [low, high, ..] = self.0.next_u32().to_le_bytes();
        range.start() + u16::from_le_bytes([low, high]) % (range.end() - range.start() + 1)
    }

    /// Piles of different sizes, smallest first.
    fn piles(&mut self, count: usize, stones: RangeInclusive<u16>) -> Vec<u16> {
        let mut piles = std::collections::BTreeSet::new();
        while piles.len() < count {
            piles.insert(self.roll(stones.clone()));
        }
        piles.into_iter().collect()
    }
}

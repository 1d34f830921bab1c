//! The daily puzzle. Every release must give the same position for the same day, so this file borrows no
//! sampling code: it uses only the raw output of a named generator. A test pins five years of puzzles.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::family::Sum;
use crate::game::{Day, Timestamp};
use crate::nim::{AmountSet, Ending, InvalidPosition, Position, Rule};

/// Only the first try of a day can count toward a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    First,
    Practice,
    /// One of the endless puzzles that are no day's, and count toward no streak.
    Extra,
}

/// Names an extra puzzle. Each is drawn as for a day before 1970, so none is a day's puzzle by its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraId(pub u32);

impl ExtraId {
    pub fn of(day: Day) -> Option<Self> {
        day.0.checked_neg()?.try_into().ok().map(Self)
    }

    /// A new one, which is as hard as that weekday's puzzle.
    pub fn like(weekday: i64, rng: &mut impl Rng) -> Self {
        let drawn = Self(rng.next_u32() / 2);
        (drawn.0..).map(Self).take(7).find(|id| Day(-i64::from(id.0)).weekday() == weekday).unwrap_or(drawn)
    }

    /// Its day, or the nearest such weekday before it whose position is not by chance one that is open somewhere.
    pub fn day(self, now: Timestamp) -> Day {
        let open = (-2..=1).map(|offset| Day(now.day().0 + offset));
        let mut day = Day(-i64::from(self.0));
        while open.clone().any(|open| is_of(open, &position(day).into())) {
            day = Day(day.0 - 7);
        }
        day
    }
}

/// The puzzle that a place has now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub day: Day,
    pub next_at: Timestamp,
}

impl Today {
    /// Where no daily post is open, the day is UTC's.
    pub fn in_utc(now: Timestamp) -> Self {
        Self { day: now.day(), next_at: now.day().end() }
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

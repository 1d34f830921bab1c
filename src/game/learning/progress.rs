//! What a person has achieved, in every server alike.

use super::lesson::Rung;
use crate::family::Solver;
use crate::family::review::Judgement;
use crate::game::{Day, Game, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many rungs have been climbed.
    pub climbed: usize,
    /// The day of the last puzzle that was begun.
    pub tried: Option<Day>,
    pub streak: Streak,
}

impl Progress {
    /// The rung to climb next, unless all are climbed.
    pub fn next_rung(self) -> Option<Rung> {
        Rung::ALL.get(self.climbed).copied()
    }

    pub fn has_reached(self, rung: Rung) -> bool {
        rung.index() <= self.climbed
    }
}

/// Puzzles solved on days in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub length: i64,
    /// The last day that counted.
    pub until: Day,
    pub best: i64,
}

impl Default for Streak {
    fn default() -> Self {
        Self { length: 0, until: Day(0), best: 0 }
    }
}

impl Streak {
    /// A streak lives until a whole day has gone by unsolved.
    pub fn on(self, today: Day) -> i64 {
        if self.until >= today.previous() { self.length } else { 0 }
    }

    pub fn solved(self, day: Day) -> Self {
        let length = self.on(day) + 1;
        Self { length, until: day, best: self.best.max(length) }
    }

    pub fn missed(self, day: Day) -> Self {
        Self { length: 0, until: day, ..self }
    }
}

/// Results against one opponent, or summed over several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: i64,
    pub losses: i64,
    /// Moves made from winning positions.
    pub chances: i64,
    /// Those of them that kept the win.
    pub kept: i64,
}

impl Record {
    /// What a game that has a winner adds to the record of each side.
    pub fn of(game: &Game) -> Option<[Self; 2]> {
        let (winner, review) = (game.winner()?, game.review(&Solver::default()));
        Some(Side::BOTH.map(|side| {
            let mut record = Self { wins: (side == winner).into(), losses: (side != winner).into(), ..Self::default() };
            for (_, judgement) in review.chances(game.order_of(side)) {
                record.chances += 1;
                record.kept += i64::from(judgement == Judgement::Kept);
            }
            record
        }))
    }
}

impl std::iter::Sum for Record {
    fn sum<I: Iterator<Item = Self>>(records: I) -> Self {
        records.fold(Self::default(), |a, b| Self {
            wins: a.wins + b.wins,
            losses: a.losses + b.losses,
            chances: a.chances + b.chances,
            kept: a.kept + b.kept,
        })
    }
}

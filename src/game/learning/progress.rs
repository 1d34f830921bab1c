//! What a person has achieved, in every server alike.

use std::collections::BTreeMap;

use super::lesson::Rung;
use crate::family::Solver;
use crate::family::review::Judgement;
use crate::game::{Day, Game, Kind, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many rungs have been climbed.
    pub climbed: usize,
    pub streak: Streak,
    /// The most positions that they have solved in one rush.
    pub best_rush: usize,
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

/// Puzzles with consecutive numbers that were each solved unaided at the first try, in whatever order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub length: i64,
    /// The latest day whose first try has ended.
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

    /// Takes in the end of the first try at a day's puzzle. `lengths` has the streak that ends at each day whose first
    /// try has ended, from the day before this one on, and is brought up to date.
    pub fn after(self, day: Day, is_solved: bool, lengths: &mut BTreeMap<Day, i64>) -> Self {
        let mut length = if is_solved { lengths.get(&day.previous()).unwrap_or(&0).saturating_add(1) } else { 0 };
        lengths.insert(day, length);
        // It may close the gap before puzzles that were solved earlier.
        for later in (day.0 + 1..).map(Day).take_while(|_| is_solved) {
            let Some(stored) = lengths.get_mut(&later).filter(|stored| **stored > 0) else { break };
            length = length.saturating_add(1);
            *stored = length;
        }
        let (until, latest) = lengths.last_key_value().map_or((day, length), |(&day, &length)| (day, length));
        Self { length: latest, until, best: self.best.max(length) }
    }

    /// Its length, if this day's puzzle is part of it.
    pub fn through(self, day: Day) -> Option<i64> {
        (0..self.length).contains(&self.until.0.saturating_sub(day.0)).then_some(self.length)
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
    /// What a game that has a winner adds to the record of each side. A lesson or a puzzle adds only to accuracy.
    pub fn of(game: &Game) -> Option<[Self; 2]> {
        let (winner, review) = (game.winner()?, game.review(&Solver::default()));
        let is_contest = !matches!(game.kind(), Kind::Lesson(_) | Kind::Puzzle(..));
        Some(Side::BOTH.map(|side| {
            let [wins, losses] = [winner, !winner].map(|result| (is_contest && result == side).into());
            let mut record = Self { wins, losses, ..Self::default() };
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

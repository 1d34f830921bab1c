//! What each person has done with each puzzle.

use std::collections::BTreeMap;

use sqlx::{Row, query};

use crate::game::{Day, Timestamp, UserId};
use crate::store::{Batch, Reader, Result};

impl Reader {
    /// Whether a person has solved a puzzle, or `None` if they have not begun it.
    pub async fn has_solved(&self, user: UserId, day: Day) -> Result<Option<bool>> {
        let query = query("SELECT is_solved FROM puzzles WHERE player = $1 AND day = $2");
        Ok(self.number(query.bind(user.0).bind(day.0)).await?.map(|is_solved| is_solved != 0))
    }

    pub async fn puzzles_solved(&self, user: UserId) -> Result<i64> {
        self.count(query("SELECT COUNT(*) FROM puzzles WHERE player = $1 AND is_solved = 1").bind(user.0)).await
    }

    /// The streak that ends at each day from `first` on whose first try has ended. A day that has yet to begin at `now`
    /// is left out.
    pub async fn streak_lengths(&self, user: UserId, first: Day, now: Timestamp) -> Result<BTreeMap<Day, i64>> {
        let query = query("SELECT day, streak FROM puzzles WHERE player = $1 AND day >= $2 AND streak IS NOT NULL");
        let rows = self.rows(query.bind(user.0).bind(first.0)).await?;
        let lengths = rows.iter().filter_map(|row| Some((Day(row.try_get(0).ok()?), row.try_get(1).ok()?)));
        Ok(lengths.filter(|(day, _)| day.has_begun(now)).collect())
    }
}

impl Batch {
    /// Forgets the days after the `last` that has begun, which only a wrong clock can have stored.
    pub fn forget_puzzles_after(&mut self, user: UserId, last: Day) {
        self.push(query("DELETE FROM puzzles WHERE player = $1 AND day > $2").bind(user.0).bind(last.0));
    }

    /// Conflicts if the person has begun this day's puzzle already, anywhere.
    pub fn claim_first_try(&mut self, user: UserId, day: Day) {
        self.push(query("INSERT INTO puzzles (player, day) VALUES ($1, $2)").bind(user.0).bind(day.0));
    }

    pub fn save_streak_lengths(&mut self, user: UserId, lengths: &BTreeMap<Day, i64>) {
        for (day, &length) in lengths {
            let update = query("UPDATE puzzles SET streak = $3 WHERE player = $1 AND day = $2");
            self.push(update.bind(user.0).bind(day.0).bind(length));
        }
    }

    pub fn note_solved(&mut self, user: UserId, day: Day) {
        let upsert = query(
            "INSERT INTO puzzles (player, day, is_solved) VALUES ($1, $2, 1)
             ON CONFLICT (player, day) DO UPDATE SET is_solved = 1",
        );
        self.push(upsert.bind(user.0).bind(day.0));
    }
}

//! A page of one of a server's rankings.

use crate::game::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Ratings,
    Streaks,
    Rushes,
}

#[derive(Clone, Debug)]
pub struct Standings<T> {
    /// From zero, and never past the last page.
    pub page: usize,
    /// How many are listed on all pages together.
    pub people: usize,
    pub rows: Vec<Entry<T>>,
    /// The asker's row, on whichever page it is.
    pub own: Option<Entry<T>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<T> {
    /// From one. `None` is unranked.
    pub rank: Option<i64>,
    pub user: UserId,
    pub value: T,
}

impl<T> Standings<T> {
    pub const PAGE: usize = 10;

    /// A page with no rows yet, of a ranking that lists so many `people`.
    pub fn empty(people: i64, page: usize) -> Self {
        let people = usize::try_from(people).unwrap_or(0);
        Self { page: page.min(people.saturating_sub(1) / Self::PAGE), people, rows: Vec::new(), own: None }
    }

    /// How many rows come before this page, and how many it has room for.
    pub fn window(&self) -> [i64; 2] {
        [self.page * Self::PAGE, Self::PAGE].map(|rows| rows.try_into().unwrap_or(i64::MAX))
    }

    /// Adds the next row.
    pub fn push(&mut self, user: UserId, value: T) {
        let above = self.rows.last().and_then(|entry| entry.rank).unwrap_or(self.window()[0]);
        self.rows.push(Entry { rank: Some(above + 1), user, value });
    }
}

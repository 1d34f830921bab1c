//! A page of one of a server's rankings.

use super::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Ratings,
    Streaks,
}

#[derive(Clone, Debug)]
pub struct Standings<T> {
    /// From zero, and never past the last page.
    pub page: i64,
    pub pages: i64,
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
    pub const PAGE: i64 = 10;

    /// A page with no rows yet, of a ranking that lists so many `people`.
    pub fn empty(people: i64, page: i64) -> Self {
        let pages = ((people + Self::PAGE - 1) / Self::PAGE).max(1);
        Self { page: page.clamp(0, pages - 1), pages, rows: Vec::new(), own: None }
    }

    /// Adds the next row.
    pub fn push(&mut self, user: UserId, value: T) {
        let above = self.rows.last().and_then(|entry| entry.rank).unwrap_or(self.page * Self::PAGE);
        self.rows.push(Entry { rank: Some(above + 1), user, value });
    }
}

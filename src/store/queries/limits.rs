//! The things of which one person may have only so many.

use sqlx::query;

use crate::game::UserId;
use crate::store::tables::columns;
use crate::store::{Batch, Reader, Result};

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    /// Live games and pending challenges.
    Commitments,
    OpenSets,
    /// Live tournaments that they are the organiser of.
    Tournaments,
}

/// A statement with the count of a limit between two pieces of text. `$1` is the person.
macro_rules! around_count {
    ($limit:expr, $before:literal, $after:literal) => {
        query(match $limit {
            Limit::Commitments => concat!(
                $before,
                "(SELECT COUNT(*) FROM seats WHERE player = $1)
                 + (SELECT COUNT(*) FROM challenges WHERE challenger = $1 AND due_at IS NOT NULL)",
                $after
            ),
            Limit::OpenSets => {
                concat!($before, "(SELECT COUNT(*) FROM exercises WHERE setter = $1 AND status = 'open')", $after)
            }
            Limit::Tournaments => concat!(
                $before,
                "(SELECT COUNT(*) FROM tournaments WHERE organiser = $1 AND live_channel IS NOT NULL)",
                $after
            ),
        })
    };
}

impl Reader {
    pub async fn count_toward(&self, user: UserId, limit: Limit) -> Result<usize> {
        Ok(self.count(around_count!(limit, "SELECT ", "").bind(user.0)).await?.try_into().unwrap_or(0))
    }
}

impl Batch {
    /// Conflicts unless the person has fewer than `most`. It must come before the new one is saved.
    pub fn require_fewer(&mut self, user: UserId, limit: Limit, most: usize) {
        // Writing the person's own row first makes requests from several channels take turns.
        let own_row = "INSERT INTO progress (player) VALUES ($1) ON CONFLICT (player) DO UPDATE SET player = $1";
        self.push(query(own_row).bind(user.0));
        let check = around_count!(limit, "UPDATE progress SET player = $1 WHERE player = $1 AND ", " < $2");
        self.require(check.bind(user.0).bind(columns::number(most)));
    }
}

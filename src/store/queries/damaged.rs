//! Taking an unreadable row out of everyone's way: its players are freed and its deadline stopped, but it is kept.

use sqlx::query;

use crate::game::{Due, MatchId};
use crate::store::{Batch, Result, Store};

/// A row that this version cannot make sense of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damaged {
    Due(Due),
    Match(MatchId),
    /// A row such as a rating, which holds up nothing by staying as it is.
    Other,
}

impl Store {
    /// Frees the players of an unreadable row and stops its deadline. The row itself stays, to be looked into.
    pub async fn set_aside(&self, damaged: Damaged) -> Result<()> {
        let (id, statements): (i64, &[&'static str]) = match damaged {
            Damaged::Due(Due::Challenge(id)) => (id.0, &["UPDATE challenges SET due_at = NULL WHERE id = $1"]),
            Damaged::Due(Due::Game(id)) => (
                id.0,
                &[
                    "DELETE FROM match_players
                 WHERE match_id IN (SELECT match_id FROM games WHERE id = $1 AND due_at IS NOT NULL)",
                    "DELETE FROM seats WHERE game_id = $1",
                    "UPDATE games SET due_at = NULL, flag_at = NULL, played_at = NULL WHERE id = $1",
                ],
            ),
            Damaged::Due(Due::Notice(id)) => (id.0, &["UPDATE notices SET due_at = NULL WHERE id = $1"]),
            Damaged::Due(Due::Tournament(id)) => {
                (id.0, &["UPDATE tournaments SET due_at = NULL, live_channel = NULL WHERE id = $1"])
            }
            Damaged::Due(Due::Exercise(id)) => (id.0, &["UPDATE exercises SET due_at = NULL WHERE id = $1"]),
            // A schedule holds nothing worth looking into, and would keep its server from setting another.
            Damaged::Due(Due::Daily(id)) => (id.0, &["DELETE FROM dailies WHERE server_id = $1"]),
            Damaged::Other => return Ok(()),
            Damaged::Match(id) => (
                id.0,
                &[
                    "DELETE FROM match_players WHERE match_id = $1",
                    "DELETE FROM seats
                     WHERE game_id IN (SELECT id FROM games WHERE match_id = $1 AND due_at IS NOT NULL)",
                    "UPDATE games SET due_at = NULL, flag_at = NULL WHERE match_id = $1 AND due_at IS NOT NULL",
                ],
            ),
        };
        let mut batch = Batch::default();
        for &sql in statements {
            batch.push(query(sql).bind(id));
        }
        self.commit(batch).await
    }
}

//! What has fallen due, and taking an unreadable row out of everyone's way.

use sqlx::{Row, query};

use super::{Batch, Damaged, Query, Result, Store, columns};
use crate::game::{CardId, ChallengeId, GameId, Place, Shard, Timestamp};

/// Binds the parameters of `due_at <= $1 AND (server_id >> 22) % $2 = $3`.
pub(super) fn bind_due(query: Query, shard: Shard, now: Timestamp) -> Query {
    query.bind(now.0).bind(i64::from(shard.count)).bind(i64::from(shard.index))
}

impl Store {
    /// The most overdue games and challenges of one shard.
    pub async fn due(&self, shard: Shard, now: Timestamp) -> Result<Vec<(CardId, Place)>> {
        let due = query(
            "SELECT 'game' AS kind, id, channel_id, server_id, due_at FROM games
             WHERE due_at <= $1 AND (server_id >> 22) % $2 = $3
             UNION ALL
             SELECT 'challenge' AS kind, id, channel_id, server_id, due_at FROM challenges
             WHERE due_at <= $1 AND (server_id >> 22) % $2 = $3
             ORDER BY due_at LIMIT 200",
        );
        let rows = self.rows(bind_due(due, shard, now)).await?;
        rows.iter()
            .map(|row| {
                let id = row.try_get("id")?;
                let is_game = row.try_get::<String, _>("kind")? == "game";
                let card = if is_game { CardId::Game(GameId(id)) } else { CardId::Challenge(ChallengeId(id)) };
                Ok((card, columns::place(row)?))
            })
            .collect()
    }

    /// Frees the players of an unreadable row and stops its deadline. The row itself stays, to be looked into.
    pub async fn set_aside(&self, damaged: Damaged) -> Result<()> {
        let (id, statements): (i64, &[&'static str]) = match damaged {
            Damaged::Card(CardId::Challenge(id)) => (id.0, &["UPDATE challenges SET due_at = NULL WHERE id = $1"]),
            Damaged::Card(CardId::Game(id)) => (
                id.0,
                &[
                    "DELETE FROM match_players
                 WHERE match_id IN (SELECT match_id FROM games WHERE id = $1 AND due_at IS NOT NULL)",
                    "DELETE FROM seats WHERE game_id = $1",
                    "UPDATE games SET due_at = NULL, played_at = NULL WHERE id = $1",
                ],
            ),
            Damaged::Match(id) => (
                id.0,
                &[
                    "DELETE FROM match_players WHERE match_id = $1",
                    "DELETE FROM seats
                     WHERE game_id IN (SELECT id FROM games WHERE match_id = $1 AND due_at IS NOT NULL)",
                    "UPDATE games SET due_at = NULL WHERE match_id = $1 AND due_at IS NOT NULL",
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

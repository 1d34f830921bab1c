//! What has fallen due, and taking an unreadable row out of everyone's way.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::{Batch, Damaged, Query, Result, Store, columns};
use crate::game::{CardId, ChallengeId, GameId, Moment, Place, Shard, Timestamp};

/// Binds the first two parameters, as in `(server_id >> 22) % $1 = $2`.
pub(super) fn bind_shard(query: Query, shard: Shard) -> Query {
    query.bind(i64::from(shard.count)).bind(i64::from(shard.index))
}

impl Store {
    /// The most overdue games and challenges of one shard. A game whose timer runs is left out during an outage,
    /// and while the time of its flag has passed but is not confirmed.
    pub async fn due(&self, shard: Shard, moment: Moment) -> Result<Vec<(CardId, Place)>> {
        let due = query(
            "SELECT 'game' AS kind, id, channel_id, server_id, due_at FROM games
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2
                 AND (flag_at IS NULL OR ($5 = 0 AND (flag_at <= $4 OR flag_at > $3)))
             UNION ALL
             SELECT 'challenge' AS kind, id, channel_id, server_id, due_at FROM challenges
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2
             ORDER BY due_at LIMIT 200",
        );
        let due = bind_shard(due, shard).bind(moment.now.0).bind(moment.confirmed.0);
        self.cards(due.bind(i64::from(moment.is_down()))).await
    }

    /// The games of one shard whose timers run, the most pressing first.
    pub async fn timed(&self, shard: Shard) -> Result<Vec<(CardId, Place)>> {
        let timed = query(
            "SELECT 'game' AS kind, id, channel_id, server_id FROM games
             WHERE flag_at IS NOT NULL AND (server_id >> 22) % $1 = $2 ORDER BY flag_at",
        );
        self.cards(bind_shard(timed, shard)).await
    }

    pub async fn next_flag(&self, shard: Shard) -> Result<Option<Timestamp>> {
        let next = query(
            "SELECT flag_at FROM games WHERE flag_at IS NOT NULL AND (server_id >> 22) % $1 = $2
             ORDER BY flag_at LIMIT 1",
        );
        Ok(self.number(bind_shard(next, shard)).await?.map(Timestamp))
    }

    /// Reads rows that have a `kind`, an `id` and a place.
    pub(super) async fn cards(&self, query: Query) -> Result<Vec<(CardId, Place)>> {
        let card = |row: &AnyRow| {
            let id = row.try_get("id")?;
            let is_game = row.try_get::<String, _>("kind")? == "game";
            let card = if is_game { CardId::Game(GameId(id)) } else { CardId::Challenge(ChallengeId(id)) };
            Ok((card, columns::place(row)?))
        };
        self.rows(query).await?.iter().map(card).collect()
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
                    "UPDATE games SET due_at = NULL, flag_at = NULL, played_at = NULL WHERE id = $1",
                ],
            ),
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

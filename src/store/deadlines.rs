//! What has fallen due, and taking an unreadable row out of everyone's way.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::{Batch, Damaged, Query, Reader, Result, Store, columns};
use crate::game::{
    ChallengeId, Due, ExerciseId, GameId, Moment, NoticeId, Place, ServerId, Shard, Timestamp, TournamentId,
};

/// Binds the first two parameters, as in `(server_id >> 22) % $1 = $2`.
pub(super) fn bind_shard(query: Query, shard: Shard) -> Query {
    query.bind(i64::from(shard.count)).bind(i64::from(shard.index))
}

impl Reader {
    /// What is most overdue in one shard. A game whose timer runs is left out during an outage,
    /// and while the time of its flag has passed but is not confirmed.
    pub async fn due(&self, shard: Shard, moment: Moment) -> Result<Vec<(Due, Place)>> {
        let due = query(
            "SELECT 'game' AS kind, id, channel_id, server_id, due_at FROM games
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2
                 AND (flag_at IS NULL OR ($5 = 0 AND (flag_at <= $4 OR flag_at > $3)))
             UNION ALL
             SELECT 'challenge' AS kind, id, channel_id, server_id, due_at FROM challenges
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2
             UNION ALL
             SELECT 'notice' AS kind, id, channel_id, server_id, due_at FROM notices
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2
             UNION ALL
             SELECT 'tournament' AS kind, id, channel_id, server_id, due_at FROM tournaments
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2
             UNION ALL
             SELECT 'exercise' AS kind, id, channel_id, server_id, due_at FROM exercises
             WHERE due_at <= $3 AND setter IS NOT NULL AND (server_id >> 22) % $1 = $2
             ORDER BY due_at LIMIT 200",
        );
        let due = bind_shard(due, shard).bind(moment.now.0).bind(moment.confirmed.0);
        self.due_items(due.bind(i64::from(moment.is_down()))).await
    }

    /// The games of one shard whose timers run, the most pressing first.
    pub async fn timed(&self, shard: Shard) -> Result<Vec<(Due, Place)>> {
        let timed = query(
            "SELECT 'game' AS kind, id, channel_id, server_id FROM games
             WHERE flag_at IS NOT NULL AND (server_id >> 22) % $1 = $2 ORDER BY flag_at",
        );
        self.due_items(bind_shard(timed, shard)).await
    }

    pub async fn next_flag(&self, shard: Shard) -> Result<Option<Timestamp>> {
        let next = query(
            "SELECT flag_at FROM games WHERE flag_at IS NOT NULL AND (server_id >> 22) % $1 = $2
             ORDER BY flag_at LIMIT 1",
        );
        Ok(self.number(bind_shard(next, shard)).await?.map(Timestamp))
    }

    /// Reads rows that have a `kind`, an `id` and a place. One with no readable place is left out, so that it cannot
    /// hold up the others.
    pub(super) async fn due_items(&self, query: Query) -> Result<Vec<(Due, Place)>> {
        let item = |row: &AnyRow| {
            let id = row.try_get("id").ok()?;
            let due = match row.try_get::<String, _>("kind").ok()?.as_str() {
                "game" => Due::Game(GameId(id)),
                "challenge" => Due::Challenge(ChallengeId(id)),
                "notice" => Due::Notice(NoticeId(id)),
                "tournament" => Due::Tournament(TournamentId(id)),
                "exercise" => Due::Exercise(ExerciseId(id)),
                "daily" => Due::Daily(ServerId(id)),
                _ => return None,
            };
            Some((due, columns::place(row).ok()?))
        };
        Ok(self.rows(query).await?.iter().filter_map(item).collect())
    }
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

//! What has fallen due.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use crate::game::{
    ChallengeId, Due, ExerciseId, GameId, Moment, NoticeId, Place, ServerId, Shard, Timestamp, TournamentId,
};
use crate::store::tables::columns;
use crate::store::{Query, Reader, Result};

/// Something whose deadline has passed.
#[derive(Clone, Copy, Debug)]
pub struct Overdue {
    pub item: Due,
    pub place: Place,
    pub due_at: Timestamp,
}

/// Binds the first two parameters, as in `(server_id >> 22) % $1 = $2`.
pub(in crate::store) fn bind_shard(query: Query, shard: Shard) -> Query {
    query.bind(i64::from(shard.count)).bind(i64::from(shard.index))
}

impl Reader {
    /// What is most overdue in one shard, after the first `skip` items. A game whose timer runs is left out during an
    /// outage, and while the time of its flag has passed but is not confirmed. With no `sets_until`, so are class sets.
    pub async fn due(
        &self,
        shard: Shard,
        moment: Moment,
        sets_until: Option<Timestamp>,
        skip: usize,
    ) -> Result<Vec<Overdue>> {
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
             WHERE due_at <= $7 AND setter IS NOT NULL AND (server_id >> 22) % $1 = $2
             ORDER BY due_at LIMIT 200 OFFSET $6",
        );
        let due = bind_shard(due, shard).bind(moment.now.0).bind(moment.confirmed.0);
        let due = due.bind(i64::from(moment.is_down())).bind(columns::number(skip));
        self.overdue(due.bind(sets_until.map(|at| at.0))).await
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

    /// Reads rows that have a `kind`, an `id` and a place.
    pub(in crate::store) async fn due_items(&self, query: Query) -> Result<Vec<(Due, Place)>> {
        Ok(self.rows(query).await?.iter().filter_map(item).collect())
    }

    /// The same, for rows that have a `due_at` too.
    pub(in crate::store) async fn overdue(&self, query: Query) -> Result<Vec<Overdue>> {
        let overdue = |row: &AnyRow| {
            let (item, place) = item(row)?;
            Some(Overdue { item, place, due_at: Timestamp(row.try_get("due_at").ok()?) })
        };
        Ok(self.rows(query).await?.iter().filter_map(overdue).collect())
    }
}

/// A row with no readable place is left out, so that it cannot hold up the others.
fn item(row: &AnyRow) -> Option<(Due, Place)> {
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
}

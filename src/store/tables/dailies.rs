//! The servers' schedules for the daily post.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns;
use crate::game::learning::daily::Daily;
use crate::game::{Day, Due, ServerId, Shard, Timestamp, Trouble};
use crate::store::queries::deadlines::bind_shard;
use crate::store::{Batch, Damaged, Decoded, Overdue, Reader, Result};

impl Reader {
    pub async fn daily(&self, server: ServerId) -> Result<Option<Daily>> {
        let query = query(
            "SELECT server_id, version, channel_id, local_time, due_at, posted_day, trouble, failures, locale FROM dailies
             WHERE server_id = $1",
        );
        self.entity(query.bind(server.0), Damaged::Due(Due::Daily(server)), decode).await
    }

    /// One shard's most overdue schedules and daily posts, after the first `skip` of each sort. Thousands of these fall
    /// due together, so they are kept apart from the other deadlines.
    pub async fn due_dailies(&self, shard: Shard, now: Timestamp, skip: usize) -> Result<Vec<Overdue>> {
        let due = query(
            "SELECT 'daily' AS kind, server_id AS id, channel_id, server_id, due_at FROM dailies
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2 ORDER BY due_at LIMIT 1 OFFSET $4",
        );
        let over = query(
            "SELECT 'exercise' AS kind, id, channel_id, server_id, due_at FROM exercises
             WHERE due_at <= $3 AND setter IS NULL AND (server_id >> 22) % $1 = $2 ORDER BY due_at LIMIT 1 OFFSET $4",
        );
        let too_far_off = query(
            "SELECT 'daily' AS kind, server_id AS id, channel_id, server_id, due_at FROM dailies
             WHERE due_at > $3 AND (server_id >> 22) % $1 = $2 ORDER BY due_at LIMIT 1 OFFSET $4",
        );
        let mut found = Vec::new();
        for (query, bound) in [(due, now), (too_far_off, now + Daily::LONGEST_WAIT), (over, now)] {
            found.extend(self.overdue(bind_shard(query, shard).bind(bound.0).bind(columns::number(skip))).await?);
        }
        Ok(found)
    }
}

impl Batch {
    /// Inserts a new schedule or updates the version that was read.
    pub fn save_daily(&mut self, daily: &mut Daily) {
        let upsert = query(
            "INSERT INTO dailies (server_id, version, channel_id, local_time, due_at, posted_day, trouble, failures, locale)
             VALUES ($1, $2 + 1, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (server_id) DO UPDATE SET version = $2 + 1, channel_id = $3, local_time = $4, due_at = $5,
                 posted_day = $6, trouble = $7, failures = $8, locale = $9
             WHERE dailies.version = $2",
        );
        let upsert =
            upsert.bind(daily.server.0).bind(daily.version).bind(daily.place.channel.0).bind(daily.at.to_string());
        let upsert = upsert.bind(daily.due_at.map(|at| at.0)).bind(daily.posted.map(|day| day.0));
        let (trouble, failures) = daily.trouble.unzip();
        self.require(
            upsert
                .bind(trouble.map(|trouble| trouble as i64))
                .bind(failures.unwrap_or(0))
                .bind(daily.locale.code().to_owned()),
        );
        daily.version += 1;
    }
}

fn decode(row: &AnyRow) -> Decoded<Daily> {
    let trouble = row.try_get::<Option<i64>, _>("trouble")?.and_then(Trouble::from_repr);
    Ok(Daily {
        server: ServerId(row.try_get("server_id")?),
        version: row.try_get("version")?,
        place: columns::place(row)?,
        at: row.try_get::<String, _>("local_time")?.parse()?,
        locale: columns::language(row, "locale"),
        due_at: row.try_get::<Option<i64>, _>("due_at")?.map(Timestamp),
        posted: row.try_get::<Option<i64>, _>("posted_day")?.map(Day),
        trouble: trouble.zip(Some(row.try_get("failures")?)),
    })
}

//! Ratings.

use skillratings::glicko2::Glicko2Rating;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use crate::game::{Rating, ServerId, Shard, Timestamp, UserId};
use crate::store::queries::deadlines::bind_shard;
use crate::store::{Batch, Query, Reader, Result, Store, StoreError};

impl Reader {
    pub async fn rating(&self, server: ServerId, user: UserId) -> Result<Option<Rating>> {
        let query = query(
            "SELECT rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE player = $1 AND server_id = $2",
        );
        Ok(self.row(query.bind(user.0).bind(server.0)).await?.as_ref().map(decode).transpose()?)
    }
}

impl Store {
    /// Widens some of the deviations that are due. Each falls due a day after its own last change, so the
    /// work is spread out, and the leaderboard can be read straight from an index.
    pub async fn age_ratings(&self, shard: Shard, now: Timestamp) -> Result<()> {
        let due = query(
            "SELECT player, server_id FROM ratings
             WHERE due_at <= $3 AND (server_id >> 22) % $1 = $2 ORDER BY due_at LIMIT 200",
        );
        let key = |row: &AnyRow| Some((UserId(row.try_get("player").ok()?), ServerId(row.try_get("server_id").ok()?)));
        let keys: Vec<_> = self.reader.rows(bind_shard(due, shard).bind(now.0)).await?.iter().filter_map(key).collect();
        let mut batch = Batch::default();
        for (user, server) in keys {
            match self.reader.rating(server, user).await {
                Ok(Some(old)) => {
                    let update = query(
                        "UPDATE ratings SET deviation = $3, as_of = $4, score = $5, due_at = $6
                         WHERE player = $1 AND server_id = $2 AND as_of = $7",
                    );
                    batch.push(bind_aging(update, (user, server), old.aged(now)).bind(old.as_of.0));
                }
                Ok(None) => {}
                Err(error @ StoreError::Unreadable(..)) => {
                    self.reader.check_schema().await?;
                    tracing::error!(%error, "a rating has been taken off its leaderboard");
                    let update =
                        query("UPDATE ratings SET score = NULL, due_at = NULL WHERE player = $1 AND server_id = $2");
                    batch.push(update.bind(user.0).bind(server.0));
                }
                Err(error) => return Err(error),
            }
        }
        self.commit(batch).await
    }
}

impl Batch {
    /// Safe without a version: only a match changes a rating, and a person is in one match at a time.
    pub fn save_rating(&mut self, server: ServerId, user: UserId, rating: Rating) {
        let upsert = query(
            "INSERT INTO ratings
             (player, server_id, deviation, as_of, score, due_at, rating, volatility, matches, opponents)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (player, server_id) DO UPDATE SET deviation = $3, as_of = $4, score = $5, due_at = $6,
                 rating = $7, volatility = $8, matches = $9, opponents = $10",
        );
        let upsert = bind_aging(upsert, (user, server), rating).bind(rating.glicko.rating);
        self.push(upsert.bind(rating.glicko.volatility).bind(rating.matches).bind(rating.opponents));
    }
}

/// Binds the key, and then the four columns that absence changes.
fn bind_aging(query: Query, (user, server): (UserId, ServerId), rating: Rating) -> Query {
    let query = query.bind(user.0).bind(server.0).bind(rating.glicko.deviation).bind(rating.as_of.0);
    query.bind(rating.score()).bind(rating.deadline().map(|at| at.0))
}

pub(in crate::store) fn decode(row: &AnyRow) -> sqlx::Result<Rating> {
    let rating = Rating {
        glicko: Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        },
        as_of: Timestamp(row.try_get("as_of")?),
        matches: row.try_get("matches")?,
        opponents: row.try_get("opponents")?,
    };
    Some(rating)
        .filter(|rating| rating.is_plausible())
        .ok_or_else(|| sqlx::Error::Decode("an impossible rating".into()))
}

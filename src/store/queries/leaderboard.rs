//! A server's rankings, read a page at a time from their indexes.

use sqlx::{Row, query};

use crate::game::{Day, Entry, Rating, ServerId, Standings, UserId};
use crate::store::tables::ratings;
use crate::store::{Batch, Query, Reader, Result};

/// A query whose first parameter is a server, with a condition between its two parts that leaves the excluded out.
macro_rules! unless_excluded {
    ($before:expr, $after:literal) => {
        query(concat!($before, " AND player NOT IN (SELECT player FROM exclusions WHERE server_id = $1) ", $after))
    };
}

/// Counts the rows of a table and a condition, less those of the excluded. They are few, so it is much quicker to
/// subtract them than to test every row.
macro_rules! count_unless_excluded {
    ($($rows:expr),+) => {
        query(concat!(
            "SELECT (SELECT COUNT(*) FROM ", $($rows),+, ") - (SELECT COUNT(*) FROM exclusions WHERE server_id = $1
             AND EXISTS (SELECT 1 FROM ", $($rows),+, " AND player = exclusions.player))"
        ))
    };
}

/// The rows of the server `$1` whose streaks still stood on the day `$2`.
macro_rules! live_streaks {
    () => {
        "server_streaks WHERE server_id = $1 AND streak_until >= $2 AND streak > 0"
    };
}

/// The rows of the server `$1` in the week that begins on the day `$2`.
macro_rules! weeks_rushes {
    () => {
        "rushes WHERE server_id = $1 AND monday = $2"
    };
}

/// The queries of a ranking by one number. Each takes a server and a day first.
struct Ladder {
    count: Query,
    /// It then takes a limit and an offset.
    page: Query,
    /// The number of the person `$3`.
    own: Query,
    /// How many stand above the person `$4`, whose number is `$3`.
    above: Query,
}

impl Reader {
    pub async fn top_ratings(&self, server: ServerId, asker: UserId, page: usize) -> Result<Standings<Rating>> {
        let ranked = count_unless_excluded!("ratings WHERE server_id = $1 AND score IS NOT NULL");
        let unranked = count_unless_excluded!("ratings WHERE server_id = $1 AND score IS NULL");
        let (ranked, unranked) = (self.count(ranked.bind(server.0)).await?, self.count(unranked.bind(server.0)).await?);
        let mut standings = Standings::empty(ranked + unranked, page);
        let [before, size] = standings.window();
        // The inner query finds the page along the index. The `+ 0` keeps the outer one from walking that index again.
        let top = unless_excluded!(
            "SELECT player, rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE server_id = $1 AND player IN (
                 SELECT player FROM ratings WHERE server_id = $1 AND score IS NOT NULL",
            "ORDER BY score DESC, player LIMIT $2 OFFSET $3) ORDER BY score + 0 DESC, player"
        );
        for row in self.rows(top.bind(server.0).bind(size).bind(before)).await? {
            standings.push(UserId(row.try_get("player")?), ratings::decode(&row)?);
        }
        let (skipped, room) = (before - ranked, before + size - ranked);
        let rest = unless_excluded!(
            "SELECT player, rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE server_id = $1 AND score IS NULL",
            "ORDER BY rating DESC, player LIMIT $2 OFFSET $3"
        );
        for row in self.rows(rest.bind(server.0).bind(room.clamp(0, size)).bind(skipped.max(0))).await? {
            // An unreadable rating has no score either, and is left out.
            if let Ok(value) = ratings::decode(&row) {
                standings.rows.push(Entry { rank: None, user: UserId(row.try_get("player")?), value });
            }
        }
        if !self.is_excluded(server, asker).await? {
            standings.own = self.rating_entry(server, asker).await?;
        }
        Ok(standings)
    }

    pub async fn rating_entry(&self, server: ServerId, user: UserId) -> Result<Option<Entry<Rating>>> {
        let Some(rating) = self.rating(server, user).await? else {
            return Ok(None);
        };
        let above =
            count_unless_excluded!("ratings WHERE server_id = $1 AND score >= $2 AND (score > $2 OR player < $3)");
        let rank = match rating.score() {
            Some(score) if !self.is_excluded(server, user).await? => {
                Some(1 + self.count(above.bind(server.0).bind(score).bind(user.0)).await?)
            }
            _ => None,
        };
        Ok(Some(Entry { rank, user, value: rating }))
    }

    pub async fn is_excluded(&self, server: ServerId, user: UserId) -> Result<bool> {
        let query = query("SELECT player FROM exclusions WHERE server_id = $1 AND player = $2");
        Ok(self.number(query.bind(server.0).bind(user.0)).await?.is_some())
    }

    /// A server's three longest streaks.
    pub async fn longest_streaks(&self, server: ServerId, today: Day) -> Result<Vec<(UserId, i64)>> {
        let top = unless_excluded!(
            concat!("SELECT player, streak FROM ", live_streaks!()),
            "ORDER BY streak DESC, player LIMIT 3"
        );
        let rows = self.rows(top.bind(server.0).bind(today.previous().0)).await?;
        Ok(rows.iter().filter_map(|row| Some((UserId(row.try_get(0).ok()?), row.try_get(1).ok()?))).collect())
    }

    pub async fn top_streaks(
        &self,
        server: ServerId,
        asker: UserId,
        page: usize,
        today: Day,
    ) -> Result<Standings<i64>> {
        let queries = Ladder {
            count: count_unless_excluded!(live_streaks!()),
            page: unless_excluded!(
                concat!("SELECT player, streak FROM ", live_streaks!()),
                "ORDER BY streak DESC, player LIMIT $3 OFFSET $4"
            ),
            own: unless_excluded!(concat!("SELECT streak FROM ", live_streaks!()), "AND player = $3"),
            above: count_unless_excluded!(live_streaks!(), " AND streak >= $3 AND (streak > $3 OR player < $4)"),
        };
        self.ladder(queries, (server, today.previous()), asker, page).await
    }

    /// Of two equal scores, the earlier stands higher.
    pub async fn top_rushes(&self, server: ServerId, asker: UserId, page: usize, today: Day) -> Result<Standings<i64>> {
        let queries = Ladder {
            count: count_unless_excluded!(weeks_rushes!()),
            page: unless_excluded!(
                concat!("SELECT player, score FROM ", weeks_rushes!()),
                "ORDER BY score DESC, ended_at LIMIT $3 OFFSET $4"
            ),
            own: unless_excluded!(concat!("SELECT score FROM ", weeks_rushes!()), "AND player = $3"),
            above: count_unless_excluded!(
                weeks_rushes!(),
                " AND score >= $3 AND (score > $3
                     OR ended_at < (SELECT own.ended_at FROM rushes own WHERE own.player = $4 AND own.server_id = $1))"
            ),
        };
        self.ladder(queries, (server, today.monday()), asker, page).await
    }

    async fn ladder(
        &self,
        queries: Ladder,
        (server, day): (ServerId, Day),
        asker: UserId,
        page: usize,
    ) -> Result<Standings<i64>> {
        let here = |query: Query| query.bind(server.0).bind(day.0);
        let mut standings = Standings::empty(self.count(here(queries.count)).await?, page);
        let [before, size] = standings.window();
        for row in self.rows(here(queries.page).bind(size).bind(before)).await? {
            standings.push(UserId(row.try_get(0)?), row.try_get(1)?);
        }
        if let Some(value) = self.number(here(queries.own).bind(asker.0)).await? {
            let above = self.count(here(queries.above).bind(value).bind(asker.0)).await?;
            standings.own = Some(Entry { rank: Some(1 + above), user: asker, value });
        }
        Ok(standings)
    }
}

impl Batch {
    /// Takes a person off a server's leaderboards. Conflicts if they are off already.
    pub fn exclude(&mut self, server: ServerId, user: UserId) {
        self.push(query("INSERT INTO exclusions (server_id, player) VALUES ($1, $2)").bind(server.0).bind(user.0));
    }

    pub fn include(&mut self, server: ServerId, user: UserId) {
        self.require(query("DELETE FROM exclusions WHERE server_id = $1 AND player = $2").bind(server.0).bind(user.0));
    }
}

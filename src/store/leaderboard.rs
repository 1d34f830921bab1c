//! A server's two rankings, read a page at a time from their indexes.

use sqlx::{Row, query};

use super::{Batch, Reader, Result, ratings};
use crate::game::{Day, Entry, Rating, ServerId, Standings, UserId};

/// A query whose first parameter is a server, with a condition between its two parts that leaves the excluded out.
macro_rules! listed {
    ($before:expr, $after:literal) => {
        query(concat!($before, " AND player NOT IN (SELECT player FROM exclusions WHERE server_id = $1) ", $after))
    };
}

const PAGE: i64 = Standings::<()>::PAGE;

impl Reader {
    pub async fn top_ratings(&self, server: ServerId, asker: UserId, page: i64) -> Result<Standings<Rating>> {
        let ranked = listed!("SELECT COUNT(*) FROM ratings WHERE server_id = $1 AND score IS NOT NULL", "");
        let unranked = listed!("SELECT COUNT(*) FROM ratings WHERE server_id = $1 AND score IS NULL", "");
        let (ranked, unranked) = (self.count(ranked.bind(server.0)).await?, self.count(unranked.bind(server.0)).await?);
        let mut standings = Standings::empty(ranked + unranked, page);
        let top = listed!(
            "SELECT player, rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE server_id = $1 AND player IN (
                 SELECT player FROM ratings WHERE server_id = $1 AND score IS NOT NULL",
            "ORDER BY score DESC, player LIMIT $2 OFFSET $3) ORDER BY score + 0 DESC, player"
        );
        for row in self.rows(top.bind(server.0).bind(PAGE).bind(standings.page * PAGE)).await? {
            standings.push(UserId(row.try_get("player")?), ratings::decode(&row)?);
        }
        let (skipped, room) = (standings.page * PAGE - ranked, (standings.page + 1) * PAGE - ranked);
        let rest = listed!(
            "SELECT player, rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE server_id = $1 AND score IS NULL",
            "ORDER BY rating DESC, player LIMIT $2 OFFSET $3"
        );
        for row in self.rows(rest.bind(server.0).bind(room.clamp(0, PAGE)).bind(skipped.max(0))).await? {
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
        let rank = listed!(
            "SELECT 1 + COUNT(*) FROM ratings WHERE server_id = $1 AND score >= $2 AND (score > $2 OR player < $3)",
            ""
        );
        let rank = match rating.score() {
            Some(score) if !self.is_excluded(server, user).await? => {
                self.number(rank.bind(server.0).bind(score).bind(user.0)).await?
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
        let top = listed!(
            "SELECT player, streak FROM server_streaks WHERE server_id = $1 AND streak_until >= $2 AND streak > 0",
            "ORDER BY streak DESC, player LIMIT 3"
        );
        let rows = self.rows(top.bind(server.0).bind(today.previous().0)).await?;
        Ok(rows.iter().filter_map(|row| Some((UserId(row.try_get(0).ok()?), row.try_get(1).ok()?))).collect())
    }

    pub async fn top_streaks(&self, server: ServerId, asker: UserId, page: i64, today: Day) -> Result<Standings<i64>> {
        macro_rules! live_streaks {
            ($columns:literal, $rest:literal) => {
                listed!(
                    concat!("SELECT ", $columns, " FROM server_streaks WHERE server_id = $1 AND streak_until >= $2"),
                    $rest
                )
                .bind(server.0)
                .bind(today.previous().0)
            };
        }
        let mut standings = Standings::empty(self.count(live_streaks!("COUNT(*)", "AND streak > 0")).await?, page);
        let top = live_streaks!("player, streak", "AND streak > 0 ORDER BY streak DESC, player LIMIT $3 OFFSET $4");
        for row in self.rows(top.bind(PAGE).bind(standings.page * PAGE)).await? {
            standings.push(UserId(row.try_get("player")?), row.try_get("streak")?);
        }
        if let Some(streak @ 1..) = self.number(live_streaks!("streak", "AND player = $3").bind(asker.0)).await? {
            let rank = live_streaks!("1 + COUNT(*)", "AND streak >= $3 AND (streak > $3 OR player < $4)");
            let rank = self.number(rank.bind(streak).bind(asker.0)).await?;
            standings.own = Some(Entry { rank, user: asker, value: streak });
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

//! A server's two rankings, read a page at a time from their indexes.

use sqlx::{Row, query};

use super::{Reader, Result, ratings};
use crate::game::{Day, Entry, Rating, ServerId, Standings, UserId};

const PAGE: i64 = Standings::<()>::PAGE;

impl Reader {
    pub async fn top_ratings(&self, server: ServerId, asker: UserId, page: i64) -> Result<Standings<Rating>> {
        let ranked = query("SELECT COUNT(*) FROM ratings WHERE server_id = $1 AND score IS NOT NULL");
        let unranked = query("SELECT COUNT(*) FROM ratings WHERE server_id = $1 AND score IS NULL");
        let (ranked, unranked) = (self.count(ranked.bind(server.0)).await?, self.count(unranked.bind(server.0)).await?);
        let mut standings = Standings::empty(ranked + unranked, page);
        let top = query(
            "SELECT player, rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE server_id = $1 AND player IN (
                 SELECT player FROM ratings WHERE server_id = $1 AND score IS NOT NULL
                 ORDER BY score DESC, player LIMIT $2 OFFSET $3)
             ORDER BY score + 0 DESC, player",
        );
        for row in self.rows(top.bind(server.0).bind(PAGE).bind(standings.page * PAGE)).await? {
            standings.push(UserId(row.try_get("player")?), ratings::decode(&row)?);
        }
        let (skipped, room) = (standings.page * PAGE - ranked, (standings.page + 1) * PAGE - ranked);
        let rest = query(
            "SELECT player, rating, deviation, volatility, as_of, matches, opponents FROM ratings
             WHERE server_id = $1 AND score IS NULL ORDER BY rating DESC, player LIMIT $2 OFFSET $3",
        );
        for row in self.rows(rest.bind(server.0).bind(room.clamp(0, PAGE)).bind(skipped.max(0))).await? {
            // An unreadable rating has no score either, and is left out.
            if let Ok(value) = ratings::decode(&row) {
                standings.rows.push(Entry { rank: None, user: UserId(row.try_get("player")?), value });
            }
        }
        standings.own = self.rating_entry(server, asker).await?;
        Ok(standings)
    }

    pub async fn rating_entry(&self, server: ServerId, user: UserId) -> Result<Option<Entry<Rating>>> {
        let Some(rating) = self.rating(server, user).await? else {
            return Ok(None);
        };
        let rank = query(
            "SELECT 1 + COUNT(*) FROM ratings WHERE server_id = $1 AND score >= $2 AND (score > $2 OR player < $3)",
        );
        let rank = match rating.score() {
            Some(score) => self.number(rank.bind(server.0).bind(score).bind(user.0)).await?,
            None => None,
        };
        Ok(Some(Entry { rank, user, value: rating }))
    }

    pub async fn top_streaks(&self, server: ServerId, asker: UserId, page: i64, today: Day) -> Result<Standings<i64>> {
        macro_rules! live_streaks {
            ($columns:literal, $rest:literal) => {
                query(concat!(
                    "SELECT ",
                    $columns,
                    " FROM server_streaks WHERE server_id = $1 AND streak_until >= $2 ",
                    $rest
                ))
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

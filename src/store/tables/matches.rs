//! Rated matches. A match changes only together with one of its games, whose version guards both.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, json, player_code};
use crate::game::{ChannelId, Match, MatchId, ServerId, Timestamp, UserId};
use crate::store::{Batch, Damaged, Decoded, Reader, Result, StoreError};

impl Reader {
    pub async fn rated_match(&self, id: MatchId) -> Result<Match> {
        let query = query("SELECT id, server_id, player_a, player_b, state FROM matches WHERE id = $1");
        let missing = || StoreError::Unreadable(Damaged::Match(id), "its row is missing".into());
        self.entity(query.bind(id.0), Damaged::Match(id), decode).await?.ok_or_else(missing)
    }

    /// Never cached, since the match may be in another process.
    pub async fn is_in_match(&self, user: UserId) -> Result<bool> {
        Ok(self.match_of(user).await?.is_some())
    }

    pub async fn match_of(&self, user: UserId) -> Result<Option<MatchId>> {
        let query = query("SELECT match_id FROM match_players WHERE player = $1");
        Ok(self.number(query.bind(user.0)).await?.map(MatchId))
    }

    pub async fn has_match_in(&self, channel: ChannelId) -> Result<bool> {
        let query = query(
            "SELECT g.id FROM match_players m JOIN seats s ON s.player = m.player AND s.channel_id = $1
             JOIN games g ON g.id = s.game_id AND g.match_id = m.match_id LIMIT 1",
        );
        Ok(self.number(query.bind(channel.0)).await?.is_some())
    }

    /// How many matches between two people have changed their ratings after `since`.
    pub async fn rated_matches_between(&self, server: ServerId, [a, b]: [UserId; 2], since: Timestamp) -> Result<i64> {
        let query = query(
            "SELECT COUNT(*) FROM matches
             WHERE player_a IN ($2, $3) AND server_id = $1 AND rated_at > $4 AND player_b IN ($2, $3)",
        );
        self.count(query.bind(server.0).bind(a.0).bind(b.0).bind(since.0)).await
    }

    /// How many rated matches after `since` a person played against erased people who could be `other`. Those are the
    /// matches from before the two first met.
    pub async fn rated_matches_with_erased(
        &self,
        server: ServerId,
        [user, other]: [UserId; 2],
        since: Timestamp,
    ) -> Result<i64> {
        let query = query(
            "SELECT COUNT(*) FROM (
                 SELECT rated_at FROM matches WHERE player_a = $2 AND server_id = $1 AND rated_at > $4 AND player_b = 0
                 UNION ALL
                 SELECT rated_at FROM matches WHERE player_b = $2 AND server_id = $1 AND rated_at > $4 AND player_a = 0
             ) AS erased WHERE NOT EXISTS (
                 SELECT 1 FROM matches WHERE player_a IN ($2, $3) AND server_id = $1 AND player_b IN ($2, $3)
                     AND matches.rated_at < erased.rated_at)",
        );
        self.count(query.bind(server.0).bind(user.0).bind(other.0).bind(since.0)).await
    }

    /// How many different people a person will have played rated matches against, once they have played `next`.
    /// Walkovers do not count, and all who have been erased count as one.
    pub async fn opponents(&self, server: ServerId, user: UserId, next: UserId) -> Result<i64> {
        let query = query(
            "SELECT COUNT(*) FROM (
                 SELECT player_b FROM matches WHERE player_a = $2 AND server_id = $1 AND rated_at > 0 AND is_walkover = 0
                 UNION
                 SELECT player_a FROM matches WHERE player_b = $2 AND server_id = $1 AND rated_at > 0 AND is_walkover = 0
                 UNION
                 SELECT $3
             ) AS opponents",
        );
        self.count(query.bind(server.0).bind(user.0).bind(next.0)).await
    }

    /// A person's rating before and after their latest matches, oldest first.
    pub async fn rating_history(&self, server: ServerId, user: UserId, matches: i64) -> Result<Vec<f64>> {
        let query = query(
            "SELECT id, server_id, player_a, player_b, state, rated_at FROM matches
             WHERE player_a = $2 AND server_id = $1 AND rated_at IS NOT NULL
             UNION ALL
             SELECT id, server_id, player_a, player_b, state, rated_at FROM matches
             WHERE player_b = $2 AND server_id = $1 AND rated_at IS NOT NULL
             ORDER BY rated_at DESC LIMIT $3",
        );
        let rows = self.rows(query.bind(server.0).bind(user.0).bind(matches)).await?;
        let changes = rows.iter().rev().filter_map(|row| {
            let past = decode(row).ok()?;
            Some(past.state.changes?[past.players.side_of(user)?])
        });
        let mut changes = changes.peekable();
        let start = changes.peek().map(|change| change.before);
        Ok(start.into_iter().chain(changes.map(|change| change.after)).collect())
    }
}

impl Batch {
    /// Closes the solver to a person until the match is over. Conflicts if they are in a match already.
    pub fn enter_match(&mut self, user: UserId, id: MatchId) {
        self.push(query("INSERT INTO match_players (player, match_id) VALUES ($1, $2)").bind(user.0).bind(id.0));
    }

    pub fn save_match(&mut self, changed: &Match, now: Timestamp) {
        let rated_at = changed.state.changes.map(|_| now.0);
        let upsert = query(
            "INSERT INTO matches (id, server_id, player_a, player_b, state, rated_at, is_walkover)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET state = $5, rated_at = $6, is_walkover = $7",
        );
        let [a, b] = changed.players.0.map(player_code);
        let upsert = upsert.bind(changed.id.0).bind(changed.server.0).bind(a).bind(b).bind(json(&changed.state));
        self.push(upsert.bind(rated_at).bind(i64::from(changed.walkover().is_some())));
        if changed.state.result.is_some() {
            for user in changed.players.people() {
                let unlock = query("DELETE FROM match_players WHERE player = $1 AND match_id = $2");
                self.push(unlock.bind(user.0).bind(changed.id.0));
            }
        }
    }
}

fn decode(row: &AnyRow) -> Decoded<Match> {
    Ok(Match {
        id: MatchId(row.try_get("id")?),
        server: ServerId(row.try_get("server_id")?),
        players: columns::players(row)?,
        state: serde_json::from_str(&row.try_get::<String, _>("state")?)?,
    })
}

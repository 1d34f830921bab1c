//! Lessons, streaks, rushes and records.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{number, player, player_code};
use crate::game::learning::lesson::Rung;
use crate::game::{Day, Player, Progress, Record, ServerId, Streak, Timestamp, UserId};
use crate::nim::Level;
use crate::store::{Batch, Reader, Result};

impl Reader {
    pub async fn progress(&self, user: UserId) -> Result<Progress> {
        let query =
            query("SELECT climbed, streak, streak_until, best_streak, best_rush FROM progress WHERE player = $1");
        let Some(row) = self.row(query.bind(user.0)).await? else {
            return Ok(Progress::default());
        };
        Ok(Progress {
            climbed: row.try_get::<i64, _>("climbed")?.try_into().unwrap_or(0),
            best_rush: row.try_get::<i64, _>("best_rush")?.try_into().unwrap_or(0),
            streak: Streak {
                length: row.try_get("streak")?,
                until: Day(row.try_get("streak_until")?),
                best: row.try_get("best_streak")?,
            },
        })
    }

    /// A person's record against each level that they have played, and under `None` against all people.
    pub async fn records(&self, user: UserId) -> Result<Vec<(Option<Level>, Record)>> {
        let query = query(
            "SELECT MAX(opponent) AS opponent, CAST(SUM(wins) AS BIGINT) AS wins, CAST(SUM(losses) AS BIGINT) AS losses,
                    CAST(SUM(chances) AS BIGINT) AS chances, CAST(SUM(kept) AS BIGINT) AS kept
             FROM records WHERE player = $1 GROUP BY CASE WHEN opponent < 0 THEN opponent ELSE 0 END",
        );
        let group = |row: &AnyRow| match player(row.try_get("opponent")?) {
            Player::Bot(level) => Ok((Some(level), record(row)?)),
            Player::Person(_) | Player::Forgotten => Ok((None, record(row)?)),
        };
        self.rows(query.bind(user.0)).await?.iter().map(group).collect()
    }

    pub async fn record_against(&self, user: UserId, opponent: UserId) -> Result<Record> {
        let query = query("SELECT wins, losses, chances, kept FROM records WHERE player = $1 AND opponent = $2");
        self.row(query.bind(user.0).bind(opponent.0)).await?.as_ref().map_or(Ok(Record::default()), record)
    }
}

impl Batch {
    pub fn add_record(&mut self, user: UserId, opponent: Player, record: Record) {
        let upsert = query(
            "INSERT INTO records (player, opponent, wins, losses, chances, kept) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player, opponent) DO UPDATE SET wins = records.wins + $3, losses = records.losses + $4,
                 chances = records.chances + $5, kept = records.kept + $6",
        );
        let upsert = upsert.bind(user.0).bind(player_code(opponent));
        self.push(upsert.bind(record.wins).bind(record.losses).bind(record.chances).bind(record.kept));
    }

    pub fn climb(&mut self, user: UserId, rung: Rung) {
        let upsert = query(
            "INSERT INTO progress (player, climbed) VALUES ($1, $2)
             ON CONFLICT (player) DO UPDATE SET climbed = $2 WHERE progress.climbed < $2",
        );
        self.push(upsert.bind(user.0).bind(rung as i64 + 1));
    }

    /// Keeps a rush's score if it is the person's best, or their best of the week in its server.
    pub fn add_rush(&mut self, user: UserId, server: Option<ServerId>, score: usize, at: Timestamp) {
        let best = query("UPDATE progress SET best_rush = $2 WHERE player = $1 AND best_rush < $2");
        self.push(best.bind(user.0).bind(number(score)));
        if let Some(server) = server.filter(|_| score > 0) {
            let upsert = query(
                "INSERT INTO rushes (player, server_id, monday, score, ended_at) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (player, server_id) DO UPDATE SET monday = $3, score = $4, ended_at = $5
                 WHERE rushes.monday <> $3 OR rushes.score < $4",
            );
            self.push(upsert.bind(user.0).bind(server.0).bind(at.day().monday().0).bind(number(score)).bind(at.0));
        }
    }

    /// Lists a person's streak in a server from now on.
    pub fn list_streak(&mut self, user: UserId, server: ServerId) {
        let insert = query(
            "INSERT INTO server_streaks (player, server_id, streak, streak_until)
             SELECT player, $2, streak, streak_until FROM progress WHERE player = $1
             ON CONFLICT (player, server_id) DO NOTHING",
        );
        self.push(insert.bind(user.0).bind(server.0));
    }

    pub fn save_streak(&mut self, user: UserId, streak: Streak) {
        let own = query("UPDATE progress SET streak = $2, streak_until = $3, best_streak = $4 WHERE player = $1");
        self.push(own.bind(user.0).bind(streak.length).bind(streak.until.0).bind(streak.best));
        let copies = query("UPDATE server_streaks SET streak = $2, streak_until = $3 WHERE player = $1");
        self.push(copies.bind(user.0).bind(streak.length).bind(streak.until.0));
    }
}

fn record(row: &AnyRow) -> Result<Record> {
    Ok(Record {
        wins: row.try_get("wins")?,
        losses: row.try_get("losses")?,
        chances: row.try_get("chances")?,
        kept: row.try_get("kept")?,
    })
}

//! Erasing a person.

use sqlx::{Connection, Executor, Row, query};

use crate::game::{Timestamp, UserId};
use crate::store::connection::connect::connect;
use crate::store::{Batch, OpenError, Store};

/// Rewriting a file of this size holds up moves for about half a second.
const LARGEST_REWRITTEN: u64 = 64 << 20;

/// Each takes the person's id. What they shared with others stays, with player 0 in their place.
const ERASURES: &[&str] = &[
    // All erased opponents count as one toward being ranked. A rank that has been earned stays.
    "UPDATE ratings SET opponents = (
         SELECT COUNT(DISTINCT CASE WHEN $1 IN (player_a, player_b) THEN 0
                                    WHEN player_a = ratings.player THEN player_b ELSE player_a END)
         FROM matches WHERE (player_a = ratings.player OR player_b = ratings.player)
             AND server_id = ratings.server_id AND rated_at > 0 AND is_walkover = 0)
     WHERE score IS NULL AND player IN (SELECT opponent FROM records WHERE player = $1)",
    "DELETE FROM games WHERE player_a = $1 AND player_b <= 0",
    "DELETE FROM games WHERE player_b = $1 AND player_b > 0 AND player_a = 0",
    "UPDATE games SET player_a = 0, version = version + 1 WHERE player_a = $1",
    "UPDATE games SET player_b = 0, version = version + 1 WHERE player_b = $1 AND player_b > 0",
    "UPDATE matches SET player_a = 0 WHERE player_a = $1",
    "UPDATE matches SET player_b = 0 WHERE player_b = $1",
    "DELETE FROM challenges WHERE challenger = $1 OR opponent = $1",
    "INSERT INTO records (player, opponent, wins, losses, chances, kept)
     SELECT player, 0, wins, losses, chances, kept FROM records
     WHERE opponent = $1 AND player IN (SELECT opponent FROM records WHERE player = $1)
     ON CONFLICT (player, opponent) DO UPDATE SET wins = records.wins + excluded.wins,
         losses = records.losses + excluded.losses, chances = records.chances + excluded.chances,
         kept = records.kept + excluded.kept",
    "DELETE FROM records WHERE opponent = $1 AND player IN (SELECT opponent FROM records WHERE player = $1)",
    "DELETE FROM records WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM tiers WHERE player = $1",
    "DELETE FROM puzzles WHERE player = $1",
    "DELETE FROM rushes WHERE player = $1",
    "DELETE FROM server_streaks WHERE player = $1",
    "DELETE FROM match_players WHERE player = $1",
    "UPDATE tournaments SET version = version + 1 WHERE id IN (SELECT tournament_id FROM entrants WHERE player = $1)",
    "UPDATE entrants SET player = 0, is_champion = 0 WHERE player = $1",
    "UPDATE tournaments SET organiser = 0, title = NULL, version = version + 1 WHERE organiser = $1",
    "UPDATE exercises SET version = version + 1, tried = tried - 1, erased = erased + 1,
         solved = solved - (SELECT COUNT(*) FROM work WHERE exercise_id = id AND player = $1 AND is_solved = 1) / size
     WHERE id IN (SELECT exercise_id FROM work WHERE player = $1 AND is_opened = 1)",
    "DELETE FROM work WHERE player = $1",
    "DELETE FROM work WHERE exercise_id IN (SELECT id FROM exercises WHERE setter = $1)",
    "DELETE FROM games WHERE exercise_id IN (SELECT id FROM exercises WHERE setter = $1) AND due_at IS NULL",
    "DELETE FROM exercises WHERE setter = $1",
    "DELETE FROM exclusions WHERE player = $1",
];

impl Batch {
    /// Conflicts if the person has a live game.
    pub fn forget(&mut self, user: UserId, now: Timestamp) {
        self.push(query("INSERT INTO erasures (made_at) VALUES ($1)").bind(now.0));
        for &sql in ERASURES {
            self.push(query(sql).bind(user.0));
        }
        // The row is made sure of first, so that its deletion can stand as the check for seats.
        self.push(query("INSERT INTO progress (player) VALUES ($1) ON CONFLICT (player) DO NOTHING").bind(user.0));
        let last = "DELETE FROM progress WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1)";
        self.require(query(last).bind(user.0));
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ScrubError {
    #[error(transparent)]
    Store(#[from] crate::store::StoreError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("another program is reading the database")]
    InUse,
}

impl Store {
    /// Removes what erasures have left in a SQLite file and its log. Says whether there was any erasure to follow up.
    pub async fn scrub(&self) -> Result<bool, ScrubError> {
        let latest = query("SELECT made_at FROM erasures ORDER BY made_at DESC LIMIT 1");
        let Some(latest) = self.reader.number(latest).await? else { return Ok(false) };
        if let Some(url) = &self.file {
            let mut connection = connect(url).await?;
            connection.execute("PRAGMA busy_timeout = 1000").await?;
            // `secure_delete` has zeroed the rows, but not a copy that one may have left when it moved between pages.
            if url.file().and_then(|file| file.metadata().ok()).is_some_and(|file| file.len() <= LARGEST_REWRITTEN) {
                connection.execute("VACUUM").await?;
            }
            let was_blocked: i64 = connection.fetch_one("PRAGMA wal_checkpoint(TRUNCATE)").await?.try_get(0)?;
            connection.close().await?;
            if was_blocked != 0 {
                return Err(ScrubError::InUse);
            }
        }
        let mut batch = Batch::default();
        batch.push(query("DELETE FROM erasures WHERE made_at <= $1").bind(latest));
        self.commit(batch).await?;
        Ok(true)
    }
}

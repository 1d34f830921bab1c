//! Erasing a person.

use sqlx::query;

use super::Batch;
use crate::game::UserId;

/// Each takes the person's id. What they shared with others stays, with player 0 in their place.
const ERASURES: [&str; 14] = [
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
    "DELETE FROM server_streaks WHERE player = $1",
    "DELETE FROM match_players WHERE player = $1",
];

impl Batch {
    /// Conflicts if the person has a live game.
    pub fn forget(&mut self, user: UserId) {
        for sql in ERASURES {
            self.push(query(sql).bind(user.0));
        }
        // The row is made sure of first, so that its deletion can stand as the check for seats.
        self.push(query("INSERT INTO progress (player) VALUES ($1) ON CONFLICT (player) DO NOTHING").bind(user.0));
        let last = "DELETE FROM progress WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1)";
        self.require(query(last).bind(user.0));
    }
}

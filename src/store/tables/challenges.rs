//! Challenges. They are kept once they are over, so that their buttons can say what became of them.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, json, server_code};
use crate::game::{Challenge, ChallengeId, ChallengeStatus, Due, Timestamp, UserId};
use crate::store::{Batch, Damaged, Decoded, Reader, Result};

impl Reader {
    pub async fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        let query = query(
            "SELECT id, version, channel_id, server_id, message_id, challenger, opponent, terms, status, made_at,
                    expires_at, language, challenger_reads
             FROM challenges WHERE id = $1",
        );
        self.entity(query.bind(id.0), Damaged::Due(Due::Challenge(id)), decode).await
    }

    /// The pending challenges by and to a person.
    pub async fn pending_challenges(&self, user: UserId) -> Result<Vec<ChallengeId>> {
        let query = query("SELECT id FROM challenges WHERE (challenger = $1 OR opponent = $1) AND due_at IS NOT NULL");
        self.rows(query.bind(user.0)).await?.iter().map(|row| Ok(ChallengeId(row.try_get(0)?))).collect()
    }

    /// Whether `to` has left the latest challenge from `from` unaccepted, if one is stored that was made after `since`.
    pub async fn has_ignored(&self, to: UserId, from: UserId, since: Timestamp) -> Result<Option<bool>> {
        let query = query(
            "SELECT status FROM challenges WHERE opponent = $1 AND challenger = $2 AND made_at > $3
             ORDER BY made_at DESC LIMIT 1",
        );
        let row = self.row(query.bind(to.0).bind(from.0).bind(since.0)).await?;
        let status = row.map(|row| row.try_get::<String, _>(0)).transpose()?;
        Ok(status.map(|status| status.parse() != Ok(ChallengeStatus::Accepted)))
    }
}

impl Batch {
    /// Inserts a new challenge or updates the version that was read.
    pub fn save_challenge(&mut self, challenge: &mut Challenge, now: Timestamp) {
        let sql = if challenge.version == 0 {
            "INSERT INTO challenges
             (id, version, status, due_at, changed_at, channel_id, server_id, challenger, opponent, terms, made_at,
              expires_at, language, challenger_reads)
             VALUES ($1, $2 + 1, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)"
        } else {
            "UPDATE challenges SET version = $2 + 1, status = $3, due_at = $4, changed_at = $5
             WHERE id = $1 AND version = $2"
        };
        let mut query = query(sql)
            .bind(challenge.id.0)
            .bind(challenge.version)
            .bind(<&str>::from(challenge.status))
            .bind(challenge.deadline().map(|at| at.0))
            .bind(now.0);
        if challenge.version == 0 {
            query = query
                .bind(challenge.place.channel.0)
                .bind(server_code(challenge.place))
                .bind(challenge.challenger.0)
                .bind(challenge.opponent.map(|user| user.0))
                .bind(json(&challenge.terms))
                .bind(challenge.made_at.0)
                .bind(challenge.expires_at.0)
                .bind(challenge.language.code().to_owned())
                .bind(challenge.challenger_reads.code().to_owned());
        }
        self.require(query);
        challenge.version += 1;
    }
}

fn decode(row: &AnyRow) -> Decoded<Challenge> {
    Ok(Challenge {
        id: ChallengeId(row.try_get("id")?),
        version: row.try_get("version")?,
        place: columns::place(row)?,
        challenger: UserId(row.try_get("challenger")?),
        opponent: row.try_get::<Option<i64>, _>("opponent")?.map(UserId),
        message: columns::message(row)?,
        language: columns::language(row, "language"),
        challenger_reads: columns::language(row, "challenger_reads"),
        terms: serde_json::from_str(&row.try_get::<String, _>("terms")?)?,
        status: row.try_get::<String, _>("status")?.parse()?,
        made_at: Timestamp(row.try_get("made_at")?),
        expires_at: Timestamp(row.try_get("expires_at")?),
    })
}

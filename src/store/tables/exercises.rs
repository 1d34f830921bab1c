//! Class sets and daily posts.

use itertools::Itertools;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, server_code};
use crate::game::learning::exercise::{Exercise, Origin, Question, Tally};
use crate::game::notation::Stored;
use crate::game::when::Zone;
use crate::game::{ChannelId, Day, Due, ExerciseId, Place, ServerId, Timestamp, UserId};
use crate::store::{Batch, Damaged, Decoded, Query, Reader, Result};

/// The most sets that a list or a gradebook has.
const MOST_LISTED: i64 = 200;

macro_rules! select {
    ($condition:literal) => {
        query(concat!(
            "SELECT id, version, channel_id, server_id, message_id, setter, day, positions, status, tried, solved,
                    closes_at, language, zone, erased, title, remind_at
             FROM exercises WHERE ",
            $condition
        ))
    };
}

impl Reader {
    pub async fn exercise(&self, id: ExerciseId) -> Result<Option<Exercise>> {
        self.entity(select!("id = $1").bind(id.0), Damaged::Due(Due::Exercise(id)), decode).await
    }

    /// The daily posts that are open in a server, the latest last. The index finds them by when they close, however many
    /// sets are open there.
    pub async fn open_posts(&self, server: ServerId, now: Timestamp) -> Result<Vec<Exercise>> {
        let posts = select!(
            "server_id = $1 AND closes_at BETWEEN $2 AND $3 AND setter IS NULL AND status = 'open' ORDER BY id"
        );
        let (from, to) = (now - Exercise::LONGEST_POST, now + Exercise::LONGEST_POST + Day::LENGTH);
        self.exercises(posts.bind(server.0).bind(from.0).bind(to.0)).await
    }

    /// The posts of a day under which a person has opened the puzzle.
    pub async fn daily_posts_of(&self, user: UserId, day: Day) -> Result<Vec<Exercise>> {
        let joined = select!("id IN (SELECT exercise_id FROM work WHERE player = $1) AND day = $2");
        self.exercises(joined.bind(user.0).bind(day.0)).await
    }

    /// All of a person's sets, open or not.
    pub async fn sets_by(&self, setter: UserId) -> Result<Vec<ExerciseId>> {
        let rows = self.rows(query("SELECT id FROM exercises WHERE setter = $1").bind(setter.0)).await?;
        rows.iter().map(|row| Ok(ExerciseId(row.try_get(0)?))).collect()
    }

    /// A person's latest sets in a channel, open or not, the earliest first.
    pub async fn sets_in(&self, setter: UserId, channel: ChannelId) -> Result<Vec<Exercise>> {
        let latest = select!("setter = $1 AND channel_id = $2 ORDER BY id DESC LIMIT $3");
        Ok(self.exercises(latest.bind(setter.0).bind(channel.0).bind(MOST_LISTED)).await?.into_iter().rev().collect())
    }

    /// The sets that a person has set or opened anywhere, and those of this place. The open ones come first, the one that
    /// is due soonest at their head, and then the others from the latest.
    pub async fn sets_concerning(&self, user: UserId, place: Place) -> Result<Vec<Exercise>> {
        let sets = select!(
            "setter IS NOT NULL AND id IN (
                 SELECT id FROM exercises WHERE setter = $1
                 UNION SELECT exercise_id FROM work WHERE player = $1
                 UNION SELECT id FROM exercises WHERE server_id = $2 AND channel_id = $3)
             ORDER BY status <> 'open', CASE WHEN status = 'open' THEN closes_at ELSE -closes_at END, id LIMIT $4"
        );
        self.exercises(sets.bind(user.0).bind(server_code(place)).bind(place.channel.0).bind(MOST_LISTED)).await
    }

    /// An unreadable one is left out, so that it cannot hold up a whole server. Its deadline will set it aside.
    async fn exercises(&self, query: Query) -> Result<Vec<Exercise>> {
        Ok(self.rows(query).await?.iter().filter_map(|row| decode(row).ok()).collect())
    }
}

impl Batch {
    /// Inserts a new exercise, or updates the version before its own.
    pub fn save_exercise(&mut self, exercise: &Exercise, now: Timestamp) {
        let sql = if exercise.version == 1 {
            "INSERT INTO exercises
             (id, version, status, tried, solved, closes_at, due_at, changed_at, title, remind_at, zone, channel_id,
              server_id, setter, day, positions, size, language)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)"
        } else {
            "UPDATE exercises SET version = $2, status = $3, tried = $4, solved = $5, closes_at = $6, due_at = $7,
                 changed_at = $8, title = $9, remind_at = $10, zone = $11
             WHERE id = $1 AND version = $2 - 1"
        };
        let query = query(sql).bind(exercise.id.0).bind(exercise.version).bind(<&str>::from(exercise.status));
        let query = query.bind(exercise.tally.tried).bind(exercise.tally.solved);
        let query = query.bind(exercise.closes_at.0).bind(exercise.due_at().0).bind(now.0);
        let query = query.bind(exercise.title.as_ref().map(|title| title.as_str().to_owned()));
        let mut query = query.bind(exercise.remind_at.map(|at| at.0)).bind(exercise.zone.as_ref().map(Zone::to_string));
        if exercise.version == 1 {
            let (setter, day) = match exercise.origin {
                Origin::SetBy(user) => (Some(user.0), None),
                Origin::Daily(day) => (None, Some(day.0)),
            };
            query = query.bind(exercise.place.channel.0).bind(server_code(exercise.place)).bind(setter).bind(day);
            query = query.bind(exercise.questions.iter().join("|")).bind(columns::number(exercise.questions.len()));
            query = query.bind(exercise.language.code().to_owned());
        }
        self.require(query);
    }

    /// Deletes an exercise with all its results, of which the games of its tries are a part.
    pub fn delete_exercise(&mut self, id: ExerciseId) {
        for sql in [
            "DELETE FROM seats WHERE game_id IN (SELECT id FROM games WHERE exercise_id = $1 AND due_at IS NOT NULL)",
            "DELETE FROM games WHERE exercise_id = $1",
            "DELETE FROM work WHERE exercise_id = $1",
            "DELETE FROM exercises WHERE id = $1",
        ] {
            self.push(query(sql).bind(id.0));
        }
    }
}

fn decode(row: &AnyRow) -> Decoded<Exercise> {
    let origin = match row.try_get::<Option<i64>, _>("setter")? {
        Some(setter) => Origin::SetBy(UserId(setter)),
        None => Origin::Daily(Day(row.try_get("day")?)),
    };
    Ok(Exercise {
        id: ExerciseId(row.try_get("id")?),
        version: row.try_get("version")?,
        place: columns::place(row)?,
        message: columns::message(row)?,
        language: columns::language(row, "language"),
        origin,
        title: columns::title(row)?,
        remind_at: row.try_get::<Option<i64>, _>("remind_at")?.map(Timestamp),
        questions: row.try_get::<String, _>("positions")?.split('|').map(Question::from_stored).try_collect()?,
        closes_at: Timestamp(row.try_get("closes_at")?),
        zone: row.try_get::<Option<String>, _>("zone")?.map(|zone| zone.parse()).transpose()?,
        status: row.try_get::<String, _>("status")?.parse()?,
        tally: Tally { tried: row.try_get("tried")?, solved: row.try_get("solved")?, erased: row.try_get("erased")? },
    })
}

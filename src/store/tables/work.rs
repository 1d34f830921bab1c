//! What each person has done with each position of an exercise.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns;
use crate::game::learning::exercise::Exercise;
use crate::game::learning::quiz::Ticks;
use crate::game::learning::work::{FirstTry, Work, is_pupil};
use crate::game::setup::Order;
use crate::game::{ExerciseId, GameId, Timestamp, UserId};
use crate::store::{Batch, Decoded, Query, Reader, Result};

macro_rules! select {
    ($rest:literal) => {
        query(concat!(
            "SELECT player, number, is_opened, had_help, tries, is_solved, finished_at, first_game, bot_began, first_move,
                    first_won, first_ticks
             FROM work WHERE exercise_id = $1 ",
            $rest
        ))
    };
}

impl Reader {
    /// One person's work on each position in turn.
    pub async fn work_of(&self, exercise: &Exercise, user: UserId) -> Result<Vec<Work>> {
        let stored = self.work(select!("AND player = $2").bind(exercise.id.0).bind(user.0)).await?;
        Ok(exercise.all_work(user, &stored))
    }

    /// The same for every pupil, in the order of their ids.
    pub async fn class_work(&self, exercise: &Exercise) -> Result<Vec<Vec<Work>>> {
        let stored = self.work(select!("ORDER BY player").bind(exercise.id.0)).await?;
        let pupils = stored.chunk_by(|one, other| one.user == other.user).filter(|work| is_pupil(work));
        Ok(pupils.map(|work| exercise.all_work(work[0].user, work)).collect())
    }

    /// An unreadable row counts as no work, and is written over by the next.
    async fn work(&self, query: Query) -> Result<Vec<Work>> {
        Ok(self.rows(query).await?.iter().filter_map(|row| decode(row).ok()).collect())
    }
}

impl Batch {
    pub fn save_work(&mut self, id: ExerciseId, work: &Work) {
        let upsert = query(
            "INSERT INTO work
             (exercise_id, player, number, is_opened, had_help, tries, is_solved, finished_at, first_game, bot_began,
              first_move, first_won, first_ticks)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (exercise_id, player, number) DO UPDATE SET is_opened = $4, had_help = $5,
                 tries = $6, is_solved = $7, finished_at = $8, first_game = $9, bot_began = $10, first_move = $11,
                 first_won = $12, first_ticks = $13",
        );
        let (first, opening) = (work.first, work.first.and_then(|first| first.opening));
        self.push(
            upsert
                .bind(id.0)
                .bind(work.user.0)
                .bind(columns::number(work.position))
                .bind(i64::from(work.is_opened))
                .bind(i64::from(work.had_help))
                .bind(work.tries)
                .bind(i64::from(work.is_solved))
                .bind(work.finished_at.map(|at| at.0))
                .bind(first.map(|first| first.game.0))
                .bind(first.map(|first| i64::from(first.order == Order::Second)))
                .bind(opening.map(|mv| mv.to_string()).unwrap_or_default())
                .bind(first.map(|first| i64::from(first.is_won)))
                .bind(first.and_then(|first| first.ticked).map(|ticked| i64::from(ticked.0))),
        );
    }
}

fn decode(row: &AnyRow) -> Decoded<Work> {
    let number = |column| row.try_get::<Option<i64>, _>(column);
    let is_set = |column| number(column).map(|flag| flag == Some(1));
    let opening: String = row.try_get("first_move")?;
    let opening = (!opening.is_empty()).then(|| opening.parse()).transpose()?;
    let (order, is_won) = (if is_set("bot_began")? { Order::Second } else { Order::First }, is_set("first_won")?);
    let ticked = number("first_ticks")?.map(u32::try_from).transpose()?.map(Ticks);
    Ok(Work {
        user: UserId(row.try_get("player")?),
        position: row.try_get::<i64, _>("number")?.try_into()?,
        is_opened: is_set("is_opened")?,
        had_help: is_set("had_help")?,
        first: number("first_game")?.map(|game| FirstTry { game: GameId(game), order, opening, ticked, is_won }),
        tries: row.try_get("tries")?,
        is_solved: is_set("is_solved")?,
        finished_at: number("finished_at")?.map(Timestamp),
    })
}

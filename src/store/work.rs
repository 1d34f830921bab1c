//! What each person has done with each position of an exercise.

use itertools::Itertools;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::{Batch, Query, Reader, Result, columns};
use crate::game::exercise::{Exercise, FirstTry, Work, is_pupil};
use crate::game::setup::Order;
use crate::game::{ExerciseId, GameId, Timestamp, UserId};
use crate::nim::Move;

/// A class has up to 5,000 rows, and the driver's cost is per cell. So each row comes as one text, with commas between
/// its numbers and nothing for a NULL.
macro_rules! select {
    ($rest:literal) => {
        query(concat!(
            "SELECT concat(player, ',', number, ',', is_opened, ',', had_help, ',', tries, ',', is_solved, ',',
                           finished_at, ',', first_game, ',', bot_began, ',', first_pile, ',', first_count, ',', first_won)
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
        Ok(self.rows(query).await?.iter().filter_map(decode).collect())
    }
}

impl Batch {
    /// Help is never unsaid, since it can be recorded from any channel at the same moment.
    pub fn save_work(&mut self, id: ExerciseId, work: &Work) {
        let upsert = query(
            "INSERT INTO work
             (exercise_id, player, number, is_opened, had_help, tries, is_solved, finished_at, first_game, bot_began,
              first_pile, first_count, first_won)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (exercise_id, player, number) DO UPDATE SET is_opened = $4, had_help = work.had_help | $5,
                 tries = $6, is_solved = $7, finished_at = $8, first_game = $9, bot_began = $10, first_pile = $11,
                 first_count = $12, first_won = $13",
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
                .bind(opening.map(|mv| i64::from(mv.pile)))
                .bind(opening.map(|mv| i64::from(mv.count)))
                .bind(first.map(|first| i64::from(first.is_won))),
        );
    }

    /// Changes nothing else of the work, which its own channel may be writing.
    pub fn note_help_with(&mut self, id: ExerciseId, work: &Work) {
        let upsert = query(
            "INSERT INTO work (exercise_id, player, number, is_opened, had_help, tries, is_solved)
             VALUES ($1, $2, $3, 0, 1, 0, 0) ON CONFLICT (exercise_id, player, number) DO UPDATE SET had_help = 1",
        );
        self.push(upsert.bind(id.0).bind(work.user.0).bind(columns::number(work.position)));
    }
}

fn decode(row: &AnyRow) -> Option<Work> {
    let numbers = row.try_get::<&str, _>(0).ok()?.split(',').map(|number| number.parse::<i64>().ok());
    let [player, position, is_opened, had_help, tries, is_solved, finished_at, game, bot_began, pile, count, is_won] =
        numbers.collect_array()?;
    let is_set = |flag| flag == Some(1);
    let opening = match pile.zip(count) {
        Some((pile, count)) => Some(Move { pile: pile.try_into().ok()?, count: count.try_into().ok()? }),
        None => None,
    };
    let order = if is_set(bot_began) { Order::Second } else { Order::First };
    Some(Work {
        user: UserId(player?),
        position: position?.try_into().ok()?,
        is_opened: is_set(is_opened),
        had_help: is_set(had_help),
        first: game.map(|game| FirstTry { game: GameId(game), order, opening, is_won: is_set(is_won) }),
        tries: tries?,
        is_solved: is_set(is_solved),
        finished_at: finished_at.map(Timestamp),
    })
}

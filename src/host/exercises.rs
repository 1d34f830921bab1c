//! What daily posts and class sets share: their card, their tally and their deadlines.

use super::changes::Changes;
use super::context::{Context, Decided, unless_unreadable};
use super::{Card, ExerciseCard};
use crate::game::exercise::{Exercise, Origin, Status, Work};
use crate::game::{Abort, Day, ExerciseId, Game, Progress, Side, UserId};

pub async fn card(cx: &Context<'_>, exercise: Exercise) -> Decided<Card> {
    let streaks = match (exercise.origin, exercise.place.server) {
        (Origin::Daily(day), Some(server)) => cx.store.longest_streaks(server, day).await?,
        _ => Vec::new(),
    };
    Ok(Card::Exercise(Box::new(ExerciseCard { exercise, streaks })))
}

pub async fn save(cx: &Context<'_>, changes: &mut Changes, exercise: &mut Exercise) -> Decided<()> {
    changes.batch.save_exercise(exercise, cx.now);
    changes.refresh(card(cx, exercise.clone()).await?);
    Ok(())
}

/// Changes a person's work on one position, given their work on all of them, and keeps the tally up.
pub async fn change_work(
    cx: &Context<'_>,
    changes: &mut Changes,
    mut exercise: Exercise,
    (before, position): (&[Work], usize),
    change: impl FnOnce(&mut Work),
) -> Decided<()> {
    let mut after = before.to_vec();
    let Some(work) = after.get_mut(position) else { return Ok(()) };
    change(work);
    if *work != before[position] {
        changes.batch.save_work(exercise.id, work);
    }
    if exercise.count(before, &after) {
        save(cx, changes, &mut exercise).await?;
    }
    Ok(())
}

/// Closes an exercise, or deletes one that has been closed for long enough.
pub async fn fall_due(cx: &Context<'_>, changes: &mut Changes, id: ExerciseId) -> Decided<()> {
    match cx.store.exercise(id).await?.filter(|exercise| cx.has_date_come(exercise.due_at())) {
        Some(mut exercise) if exercise.is_open() => {
            exercise.close(cx.now);
            save(cx, changes, &mut exercise).await?;
        }
        Some(_) => {
            abort_tries(cx, changes, id).await?;
            changes.batch.delete_exercise(id);
        }
        None => {}
    }
    Ok(())
}

/// Ends the live tries at a set that is about to be deleted with them, so that their boards say why.
pub async fn abort_tries(cx: &Context<'_>, changes: &mut Changes, id: ExerciseId) -> Decided<()> {
    for mut game in cx.store.live_tries(id).await? {
        if !changes.has_saved(game.id()) {
            game.abort(Abort::SetDeleted, cx.now);
            changes.save_and_refresh(cx, game).await?;
        }
    }
    Ok(())
}

/// Records a try at a set that has just ended.
pub async fn count_try(
    cx: &Context<'_>,
    changes: &mut Changes,
    (id, position): (ExerciseId, usize),
    game: &Game,
) -> Decided<()> {
    match (unless_unreadable(cx.store.exercise(id).await)?, game.players()[Side::A].person()) {
        (Some(Some(set)), Some(user)) if set.status != Status::Answered => {
            let work = cx.store.work_of(&set, user).await?;
            change_work(cx, changes, set, (&work, position), |work| work.record(game, cx.now)).await?;
        }
        // The try was begun at the very moment at which its set was deleted, and goes the same way.
        (Some(None), _) => changes.batch.delete_exercise(id),
        _ => {}
    }
    Ok(())
}

/// Counts someone who opens today's puzzle in the tally of this server's post, even if they have solved it elsewhere.
pub async fn join_daily_post(cx: &Context<'_>, changes: &mut Changes, user: UserId, progress: Progress) -> Decided<()> {
    let today = cx.now.day();
    let is_solved = progress.streak.until == today && progress.streak.length > 0;
    let open = cx.store.open_exercises_in(cx.place, cx.now).await?;
    for post in open.into_iter().filter(|open| open.origin == Origin::Daily(today)) {
        let work = cx.store.work_of(&post, user).await?;
        change_work(cx, changes, post, (&work, 0), |work| {
            (work.is_opened, work.is_solved) = (true, work.is_solved || is_solved);
        })
        .await?;
    }
    Ok(())
}

/// Counts a solved puzzle in every post under which the person has opened it.
pub async fn count_daily_solve(cx: &Context<'_>, changes: &mut Changes, user: UserId, day: Day) -> Decided<()> {
    let open = cx.store.open_exercises_of(user, cx.now).await?;
    for post in open.into_iter().filter(|open| open.origin == Origin::Daily(day)) {
        let work = cx.store.work_of(&post, user).await?;
        change_work(cx, changes, post, (&work, 0), |work| work.is_solved = true).await?;
    }
    Ok(())
}

//! What daily posts and class sets share: their card, their tally and their deadlines.

use crate::game::learning::exercise::{Exercise, Origin, Status, Work};
use crate::game::{Abort, ExerciseId, Game, Side};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Card, ExerciseCard};

pub async fn card(cx: &Context<'_>, exercise: Exercise) -> HostResult<Card> {
    let streaks = match (exercise.origin, exercise.place.server) {
        (Origin::Daily(day), Some(server)) => cx.store.longest_streaks(server, day).await?,
        _ => Vec::new(),
    };
    Ok(Card::Exercise(Box::new(ExerciseCard { exercise, streaks })))
}

pub async fn save(cx: &Context<'_>, exercise: &mut Exercise) -> HostResult<()> {
    cx.save_exercise(exercise);
    cx.refresh(card(cx, exercise.clone()).await?);
    Ok(())
}

/// Changes a person's work on one position, given their work on all of them, and keeps the tally up.
pub async fn change_work(
    cx: &Context<'_>,
    mut exercise: Exercise,
    (before, position): (&[Work], usize),
    change: impl FnOnce(&mut Work),
) -> HostResult<()> {
    let mut after = before.to_vec();
    let Some(work) = after.get_mut(position) else { return Ok(()) };
    change(work);
    if *work != before[position] {
        cx.batch().save_work(exercise.id, work);
    }
    if exercise.count(before, &after) {
        save(cx, &mut exercise).await?;
    }
    Ok(())
}

/// Closes an exercise, or deletes one that has been closed for long enough.
pub async fn fall_due(cx: &Context<'_>, id: ExerciseId) -> HostResult<()> {
    match cx.read_exercise(id).await?.filter(|exercise| cx.has_date_come(exercise.due_at())) {
        Some(mut exercise) if exercise.is_open() => {
            exercise.close(cx.now);
            save(cx, &mut exercise).await?;
        }
        Some(_) => {
            abort_tries(cx, id).await?;
            cx.batch().delete_exercise(id);
        }
        None => {}
    }
    Ok(())
}

/// Ends the live tries at a set that is about to be deleted with them, so that their boards say why.
pub async fn abort_tries(cx: &Context<'_>, id: ExerciseId) -> HostResult<()> {
    for mut game in cx.live_tries(id).await? {
        game.abort(Abort::SetDeleted, cx.now);
        cx.save_and_refresh(game).await?;
    }
    Ok(())
}

/// Records a try at a set that has just had help, or ended. It does nothing for any other game.
pub async fn note_try(cx: &Context<'_>, game: &Game) -> HostResult<()> {
    let Some((id, position)) = game.kind().question() else { return Ok(()) };
    match (unless_unreadable(cx.read_exercise(id).await)?, game.players()[Side::A].person()) {
        (Some(Some(set)), Some(user)) if set.status != Status::Answered => {
            let work = cx.store.work_of(&set, user).await?;
            change_work(cx, set, (&work, position), |work| work.record(game, cx.now)).await?;
        }
        // The try was begun at the very moment at which its set was deleted, and goes the same way.
        (Some(None), _) if !game.is_live() => cx.batch().delete_exercise(id),
        _ => {}
    }
    Ok(())
}

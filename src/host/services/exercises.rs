//! What daily posts and class sets share: their card, their tally and their deadlines.

use crate::game::learning::exercise::{Exercise, Origin, Status};
use crate::game::learning::work::Work;
use crate::game::{Abort, ExerciseId, Game, Notice, Side, Subject};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Card, ExerciseCard};

pub async fn card(cx: &Context<'_>, exercise: Exercise) -> HostResult<Card> {
    let streaks = match (exercise.origin, exercise.place.server) {
        (Origin::Daily(day), Some(server)) => cx.store.longest_streaks(server, day).await?,
        _ => Vec::new(),
    };
    Ok(Card::Exercise(Box::new(ExerciseCard { exercise, streaks, reminder: None })))
}

pub async fn save(cx: &Context<'_>, exercise: &mut Exercise) -> HostResult<()> {
    cx.save_exercise(exercise);
    cx.refresh(card(cx, exercise.clone()).await?);
    Ok(())
}

/// Changes a person's work on some `positions`, given their work on all of them, and keeps the tally up.
pub async fn change_work(
    cx: &Context<'_>,
    mut exercise: Exercise,
    before: &[Work],
    positions: &[usize],
    change: impl Fn(&mut Work),
) -> HostResult<()> {
    let mut after = before.to_vec();
    after.iter_mut().filter(|work| positions.contains(&work.position)).for_each(change);
    for work in after.iter().filter(|work| !before.contains(work)) {
        cx.batch().save_work(exercise.id, work);
    }
    if exercise.count(before, &after) {
        save(cx, &mut exercise).await?;
    }
    Ok(())
}

/// Reminds of an exercise, closes it, or deletes one that has been closed for long enough.
pub async fn fall_due(cx: &Context<'_>, id: ExerciseId) -> HostResult<()> {
    match cx.read_exercise(id).await?.filter(|exercise| cx.has_date_come(exercise.due_at())) {
        Some(mut set) if set.is_open() && set.closes_at > cx.now => {
            set.remind_at = None;
            cx.save_exercise(&mut set);
            let notice = Notice::new(set.place, Subject::DueSoon(id), cx.now, &mut rand::rng());
            remind(cx, id, notice).await?;
        }
        Some(mut exercise) if exercise.is_open() => {
            exercise.close(cx.now);
            save(cx, &mut exercise).await?;
        }
        Some(_) => delete(cx, id).await?,
        None => {}
    }
    Ok(())
}

/// Sends a set's reminder, unless it has closed or has been given more time.
pub async fn remind(cx: &Context<'_>, id: ExerciseId, notice: Notice) -> HostResult<()> {
    let is_due_soon = |set: &Exercise| set.is_open() && set.remind_at.is_none();
    match unless_unreadable(cx.read_exercise(id).await)?.flatten().filter(is_due_soon) {
        Some(exercise) => {
            let card = ExerciseCard { exercise, streaks: Vec::new(), reminder: Some(notice.clone()) };
            cx.send(&notice, Card::Exercise(Box::new(card)), None);
        }
        None => cx.batch().delete_notice(notice.id),
    }
    Ok(())
}

/// Deletes an exercise with all its results. Its live tries are ended first, so that their boards say why.
pub async fn delete(cx: &Context<'_>, id: ExerciseId) -> HostResult<()> {
    for mut game in cx.live_tries(id).await? {
        game.abort(Abort::SetDeleted, cx.now);
        cx.save_and_refresh(game).await?;
    }
    cx.batch().delete_exercise(id);
    Ok(())
}

/// Has the card of a set that is about to be deleted say so, and lose its title.
pub async fn withdraw_card(cx: &Context<'_>, set: &mut Exercise) -> HostResult<()> {
    (set.status, set.title) = (Status::Deleted, None);
    save(cx, set).await
}

/// Records a try at a set that has just had help, or ended. It does nothing for any other game.
pub async fn note_try(cx: &Context<'_>, game: &Game) -> HostResult<()> {
    let Some((id, position)) = game.kind().question() else { return Ok(()) };
    match (unless_unreadable(cx.read_exercise(id).await)?, game.players()[Side::A].person()) {
        (Some(Some(set)), Some(user)) if matches!(set.status, Status::Open | Status::Closed) => {
            let work = cx.store.work_of(&set, user).await?;
            change_work(cx, set, &work, &[position], |work| work.record(game, cx.now)).await?;
        }
        // The try was begun at the very moment at which its set was deleted, and goes the same way.
        (Some(None), _) if !game.is_live() => cx.batch().delete_exercise(id),
        _ => {}
    }
    Ok(())
}

//! What a teacher does to a set once it has been posted.

use itertools::Itertools;

use super::help::permit;
use crate::game::learning::exercise::{Exercise, SetPlan, Status};
use crate::game::learning::work::Work;
use crate::game::when::When;
use crate::game::{Abort, ExerciseId, UserId};
use crate::grammar::{self, Here};
use crate::host::services::exercises;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Advice, Control, Edits, MAX_OPEN_SETS, Page, Refusal, Reply, SetAction, SetNews, SetPage, SetStep};
use crate::store::Limit;

pub async fn question(cx: &Context<'_>, set: &Exercise, step: SetStep) -> HostResult<SetPage> {
    let work = match step {
        SetStep::Close => ensure(set.is_open(), Refusal::SetClosed).map(|()| Vec::new())?,
        SetStep::PostAnswers => check_answers(cx, set).map(|()| Vec::new())?,
        SetStep::Delete => Vec::new(),
        SetStep::FreshTry(pupil, _) => cx.store.work_of(set, pupil).await?,
    };
    Ok(SetPage::Question(step, work))
}

pub async fn confirmed(cx: &Context<'_>, me: UserId, mut set: Exercise, step: SetStep) -> HostResult<Reply> {
    set.setter().ok_or(Refusal::UnknownControl)?;
    let news = match step {
        SetStep::PostAnswers => return post_answers(cx, me, set).await,
        SetStep::Close => {
            // The summary says which first moves win.
            cx.require_solver(me).await?;
            set.close(cx.now);
            exercises::save(cx, &mut set).await?;
            let summary = SetPage::Summary(cx.store.class_work(&set).await?);
            return Ok(Reply::replace_private(Page::Set(Box::new(set), summary)));
        }
        SetStep::Delete => {
            exercises::withdraw_card(cx, &mut set).await?;
            exercises::delete(cx, set.id).await?;
            SetNews::Deleted
        }
        SetStep::FreshTry(pupil, position) => fresh_tries(cx, &set, pupil, position).await?,
    };
    Ok(Reply::replace_private(Page::Set(Box::new(set), SetPage::News(news))))
}

fn check_answers(cx: &Context<'_>, set: &Exercise) -> HostResult<()> {
    ensure(set.status != Status::Answered, Refusal::AnswersPosted)?;
    // A reply can be posted only where it was asked for.
    ensure(cx.place == set.place, Refusal::AnswersElsewhere(set.place))
}

async fn post_answers(cx: &Context<'_>, me: UserId, mut set: Exercise) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    ensure(!cx.store.has_match_in(cx.place.channel).await?, Refusal::MatchHere)?;
    check_answers(cx, &set)?;
    let again = Control::Set(set.id, SetAction::Confirm(SetStep::PostAnswers));
    let (permit, _) = permit(cx, me, &set.starts().cloned().collect_vec(), again).await?;
    set.close(cx.now);
    set.status = Status::Answered;
    exercises::save(cx, &mut set).await?;
    Ok(Reply::public(Page::Advice(permit, Advice::Answers(Box::new(set)))))
}

async fn fresh_tries(cx: &Context<'_>, set: &Exercise, pupil: UserId, only: Option<usize>) -> HostResult<SetNews> {
    let work = cx.store.work_of(set, pupil).await?;
    let is_meant = |work: &&Work| work.can_begin_afresh() && only.is_none_or(|only| only == work.position);
    let positions = work.iter().filter(is_meant).map(|work| work.position).collect_vec();
    for mut game in cx.games_anywhere(pupil).await? {
        if game.kind().question().is_some_and(|(id, index)| id == set.id && positions.contains(&index)) {
            game.abort(Abort::FreshTry, cx.now);
            cx.save_and_refresh(game).await?;
        }
    }
    exercises::change_work(cx, set.clone(), &work, &positions, Work::begin_afresh).await?;
    Ok(SetNews::FreshTries(pupil, positions.len()))
}

pub async fn reopen(cx: &Context<'_>, mut set: Exercise) -> HostResult<Reply> {
    let news = if set.is_open() { SetNews::Changed } else { open_until(cx, &mut set, &SetPlan::USUAL_DUE).await? };
    exercises::save(cx, &mut set).await?;
    Ok(Reply::replace_private(Page::Set(Box::new(set), SetPage::News(news))))
}

async fn open_until(cx: &Context<'_>, set: &mut Exercise, due: &When) -> HostResult<SetNews> {
    let (setter, before) = (set.setter().ok_or(Refusal::UnknownControl)?, set.status);
    if before != Status::Open {
        cx.require_fewer(setter, Limit::OpenSets, MAX_OPEN_SETS, Refusal::TooManySets).await?;
    }
    set.open_until(due, cx.now);
    Ok(if before == Status::Answered { SetNews::ReopenedAfterAnswers } else { SetNews::Changed })
}

pub async fn form(cx: &Context<'_>, set: &Exercise) -> HostResult<SetPage> {
    Ok(SetPage::Form(here(cx, set).await?.write(Some(set.closes_at))))
}

/// A new due date opens a closed set again, and a blank one changes nothing.
pub async fn edit(cx: &Context<'_>, me: UserId, id: ExerciseId, edits: &Edits) -> HostResult<Reply> {
    let mut set = cx.exercise(id).await?;
    ensure(cx.is_teacher(me, &set) && set.setter().is_some(), Refusal::NotSetter)?;
    edits.retitle(&mut set.title)?;
    let here = here(cx, &set).await?;
    let time = edits.time.as_deref().filter(|time| time.trim() != here.write(Some(set.closes_at)));
    let due = grammar::due_time(&here).read(time.unwrap_or_default(), cx.language).map_err(Refusal::of_field)?;
    let news = if let Some(due) = due { open_until(cx, &mut set, &due).await? } else { SetNews::Changed };
    exercises::save(cx, &mut set).await?;
    Ok(Reply::private(Page::Set(Box::new(set), SetPage::News(news))))
}

/// A time that names no zone is in that of the set's due date, or else in that of its server.
async fn here(cx: &Context<'_>, set: &Exercise) -> HostResult<Here> {
    Ok(Context { place: set.place, ..*cx }.here().await?.or_in(set.zone.as_ref()))
}

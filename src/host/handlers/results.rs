//! A set's results. A pupil sees their own, and its teacher everyone's.

use super::set_changes;
use crate::game::{ExerciseId, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Page, Refusal, Reply, SetAction, SetPage};

pub async fn click(cx: &Context<'_>, me: UserId, id: ExerciseId, action: SetAction) -> HostResult<Reply> {
    let set = cx.exercise(id).await?;
    if !cx.is_teacher(me, &set) {
        ensure(action == SetAction::Results, Refusal::NotSetter)?;
        let own = SetPage::Own(cx.store.work_of(&set, me).await?);
        return Ok(Reply::private(Page::Set(Box::new(set), own)));
    }
    // These pages say which first moves win.
    if matches!(action, SetAction::Results | SetAction::Summary | SetAction::Position(_)) {
        cx.require_solver(me).await?;
    }
    let page = match action {
        SetAction::Try(_) | SetAction::Gradebook => return Err(Refusal::UnknownControl.into()),
        SetAction::Results | SetAction::Summary => SetPage::Summary(cx.store.class_work(&set).await?),
        SetAction::Position(index) => {
            ensure(index < set.questions.len(), Refusal::UnknownControl)?;
            SetPage::Position(cx.store.class_work(&set).await?, index)
        }
        SetAction::Pupils(page) => SetPage::Pupils(cx.store.class_work(&set).await?, page),
        SetAction::Pupil(user) => SetPage::Pupil(cx.store.work_of(&set, user).await?),
        SetAction::Csv => SetPage::File(cx.store.class_work(&set).await?),
        SetAction::Edit => set_changes::form(cx, &set).await?,
        SetAction::Ask(step) => set_changes::question(cx, &set, step).await?,
        SetAction::Confirm(step) => return set_changes::confirmed(cx, me, set, step).await,
        SetAction::Reopen => return set_changes::reopen(cx, set).await,
    };
    let placed = match action {
        SetAction::Results | SetAction::Csv | SetAction::Edit => Reply::private,
        _ => Reply::replace_private,
    };
    Ok(placed(Page::Set(Box::new(set), page)))
}

/// The gradebook that this set is in. It only reads, so no move in the channel waits for it.
pub async fn gradebook(cx: &Context<'_>, me: UserId, id: ExerciseId) -> HostResult<Reply> {
    let set = cx.read_exercise(id).await?.ok_or(Refusal::Gone)?;
    let setter = set.setter().filter(|_| cx.is_teacher(me, &set)).ok_or(Refusal::NotSetter)?;
    Ok(Reply::private(Page::Gradebook(cx.store.gradebook(setter, set.place.channel).await?)))
}

//! A set's results. A pupil sees their own, and its teacher everyone's.

use super::help::permit;
use crate::game::learning::exercise::Status;
use crate::game::{ExerciseId, UserId};
use crate::host::services::exercises;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Advice, Control, Page, Refusal, Reply, SetAction, SetPage};

pub async fn click(cx: &Context<'_>, me: UserId, id: ExerciseId, action: SetAction) -> HostResult<Reply> {
    let mut set = cx.exercise(id).await?;
    if !cx.is_teacher(me, &set) {
        ensure(action == SetAction::Results, Refusal::NotSetter)?;
        let own = SetPage::Own(cx.store.work_of(&set, me).await?);
        return Ok(Reply::private(Page::Set(Box::new(set), own)));
    }
    // These pages say which first moves win.
    if matches!(action, SetAction::Results | SetAction::Summary | SetAction::Position(_) | SetAction::Close) {
        cx.require_solver(me).await?;
    }
    let page = match action {
        SetAction::Try(_) => return Err(Refusal::UnknownControl.into()),
        SetAction::Results | SetAction::Summary => SetPage::Summary(cx.store.class_work(&set).await?),
        SetAction::Position(index) => {
            ensure(index < set.questions.len(), Refusal::UnknownControl)?;
            SetPage::Position(cx.store.class_work(&set).await?, index)
        }
        SetAction::Pupils(page) => SetPage::Pupils(cx.store.class_work(&set).await?, page),
        SetAction::Pupil(user) => SetPage::Pupil(cx.store.work_of(&set, user).await?),
        SetAction::Csv => SetPage::File(cx.store.class_work(&set).await?),
        SetAction::Close => {
            set.close(cx.now);
            exercises::save(cx, &mut set).await?;
            SetPage::Summary(cx.store.class_work(&set).await?)
        }
        SetAction::PostAnswers => {
            cx.require_solver(me).await?;
            ensure(!cx.store.has_match_in(cx.place.channel).await?, Refusal::MatchHere)?;
            ensure(set.status != Status::Answered, Refusal::AnswersPosted)?;
            let (permit, _) =
                permit(cx, me, &set.starts().cloned().collect::<Vec<_>>(), Control::Set(id, action)).await?;
            set.close(cx.now);
            set.status = Status::Answered;
            exercises::save(cx, &mut set).await?;
            return Ok(Reply::public(Page::Advice(permit, Advice::Answers(Box::new(set)))));
        }
    };
    let placed = match action {
        SetAction::Results | SetAction::Csv => Reply::private,
        _ => Reply::replace_private,
    };
    Ok(placed(Page::Set(Box::new(set), page)))
}

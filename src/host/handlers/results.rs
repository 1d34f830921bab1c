//! A set's results. A pupil sees their own, and its teacher everyone's.

use super::solver::{Question, consult};
use crate::game::exercise::Status;
use crate::game::{ExerciseId, UserId};
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{Control, Page, Refusal, Reply, SetAction, SetPage, exercises};

pub async fn click(cx: &Context<'_>, me: UserId, id: ExerciseId, action: SetAction) -> Decided<Decision> {
    let (mut set, mut changes) = (cx.exercise(id).await?, Changes::default());
    if !cx.is_teacher(me, &set) {
        ensure(action == SetAction::Results, Refusal::NotSetter)?;
        let own = SetPage::Own(cx.store.work_of(&set, me).await?);
        return Ok(Reply::private(Page::Set(Box::new(set), own)).into());
    }
    // These pages say which first moves win.
    if matches!(action, SetAction::Results | SetAction::Summary | SetAction::Position(_) | SetAction::Close) {
        let question = Question { positions: &set.positions, retry: Control::Set(id, action), except: None };
        consult(cx, &mut changes, me, question).await?;
    }
    let page = match action {
        SetAction::Try(_) => return Err(Refusal::UnknownControl.into()),
        SetAction::Results | SetAction::Summary => SetPage::Summary(cx.store.class_work(&set).await?),
        SetAction::Position(index) => {
            ensure(index < set.positions.len(), Refusal::UnknownControl)?;
            SetPage::Position(cx.store.class_work(&set).await?, index)
        }
        SetAction::Pupils(page) => SetPage::Pupils(cx.store.class_work(&set).await?, page),
        SetAction::Pupil(user) => SetPage::Pupil(cx.store.work_of(&set, user).await?),
        SetAction::Csv => SetPage::File(cx.store.class_work(&set).await?),
        SetAction::Close => {
            set.close(cx.now);
            exercises::save(cx, &mut changes, &mut set).await?;
            SetPage::Summary(cx.store.class_work(&set).await?)
        }
        SetAction::PostAnswers => {
            cx.require_solver(me).await?;
            ensure(!cx.store.has_match_in(cx.place.channel).await?, Refusal::MatchHere)?;
            ensure(set.status != Status::Answered, Refusal::AnswersPosted)?;
            set.close(cx.now);
            set.status = Status::Answered;
            exercises::save(cx, &mut changes, &mut set).await?;
            SetPage::Answers(cx.now.day())
        }
    };
    let placed = match action {
        SetAction::PostAnswers => Reply::public,
        SetAction::Results | SetAction::Csv => Reply::private,
        _ => Reply::replace_private,
    };
    Ok(changes.and(placed(Page::Set(Box::new(set), page))))
}

//! Setting positions for a class, and trying them.

use super::games::{against_bot, post, require_room, return_to};
use crate::game::learning::exercise::{Exercise, Question};
use crate::game::learning::puzzle::Attempt;
use crate::game::learning::quiz::{Quiz, Ticks};
use crate::game::learning::work::is_pupil;
use crate::game::title::Titled;
use crate::game::{Abort, ExerciseId, Kind, Side, Slot, State, UserId};
use crate::grammar;
use crate::host::services::exercises;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Barrier, Effort, MAX_OPEN_SETS, Page, Refusal, Reply, Request, SetPage, Verb};
use crate::nim::Level;
use crate::store::Limit;

pub async fn assign(cx: &Context<'_>, request: &Request, text: &str) -> HostResult<Reply> {
    cx.place.server.ok_or(Refusal::ServerOnly)?;
    if let Some(barrier @ Barrier::NotInstalled(_)) = request.barrier {
        return Err(Refusal::CannotPost(barrier).into());
    }
    let here = cx.here().await?;
    let Titled { title, plan } = cx.read(Verb::Assign, &grammar::class_set(&here), text)?;
    cx.require_fewer(request.user, Limit::OpenSets, MAX_OPEN_SETS, Refusal::TooManySets).await?;
    let (place, setter, now) = (cx.place, request.user, cx.now);
    let played = plan
        .questions
        .iter()
        .filter_map(|question| if let Question::Play(source) = question { Some(source) } else { None });
    let mut set =
        Effort::of_sources(played).run(move || Exercise::set(place, setter, &plan, now, &mut rand::rng())).await;
    set.title = title;
    set.language = cx.common_language().await?;
    cx.save_exercise(&mut set);
    Ok(Reply::post(exercises::card(cx, set).await?, None))
}

/// Gives the try that is under way, or else begins one at the first unsolved position `from` an index on.
pub async fn try_it(cx: &Context<'_>, me: UserId, id: ExerciseId, from: usize) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let set = cx.exercise(id).await?;
    if let Some(game) = cx.games_anywhere(me).await?.into_iter().find(|game| game.kind().exercise() == Some(id)) {
        return return_to(cx, me, cx.up_to_date(game)?).await;
    }
    if !set.is_open() {
        // The card would not have this button, had it not missed its last edit.
        cx.refresh(exercises::card(cx, set).await?);
        return Ok(Reply::private(Page::Refusal(Refusal::SetClosed)));
    }
    let work = cx.store.work_of(&set, me).await?;
    let Some(next) = work.iter().skip(from).chain(&work).copied().find(|work| !work.is_solved) else {
        return Ok(Reply::private(Page::Set(Box::new(set), SetPage::Own(work))));
    };
    ensure(is_pupil(&work) || set.tally.tried < Exercise::MOST_PUPILS, Refusal::SetFull)?;
    match cx.live_game(me, Slot::Set).await? {
        // Another set's try gives way only if that costs nothing.
        Some(other) if other.ply() > 0 || other.kind().attempt() == Some(Attempt::First) => {
            return Err(Refusal::OtherTry(other.id()).into());
        }
        Some(mut other) => {
            other.abort(Abort::Replaced, cx.now);
            cx.save_and_refresh(other).await?;
        }
        None => require_room(cx, me).await?,
    }
    let attempt = if next.first.is_none() { Attempt::First } else { Attempt::Practice };
    let (kind, start) = match &set.questions[next.position] {
        Question::Play(start) => (Kind::Set(id, next.position, attempt), start),
        Question::Which(range) => {
            let quiz = Quiz { set: id, index: next.position, attempt, range: range.clone(), ticked: Ticks::default() };
            (Kind::Quiz(Box::new(quiz)), range.largest())
        }
    };
    let mut game = against_bot(cx, me, Level::Hard, start.clone(), State::new(kind, Side::A, None, cx.now)).await?;
    if next.had_help && attempt == Attempt::First {
        game.note_help(Side::A);
    }
    exercises::change_work(cx, set, &work, &[next.position], |work| work.is_opened = true).await?;
    post(cx, game).await
}

//! Lessons and the daily puzzle.

use super::games::{against_bot, post, require_room, return_to};
use super::help::permit;
use crate::game::learning::lesson::Rung;
use crate::game::learning::puzzle::{self, Attempt, ExtraId};
use crate::game::{Abort, Game, GameId, Kind, Side, Slot, State, UserId};
use crate::host::services::exercises;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Control, Page, Refusal, Reply};
use crate::nim::Level;

/// The ladder's way to a lesson, which skips none.
pub async fn learn(cx: &Context<'_>, me: UserId, wanted: Option<Rung>) -> HostResult<Reply> {
    if let Some(rung) = wanted {
        ensure(cx.store.progress(me, cx.now).await?.has_reached(rung), Refusal::RungNotReached)?;
    }
    lesson(cx, me, wanted).await
}

/// Resumes the lesson that is under way, unless another rung is asked for.
pub async fn lesson(cx: &Context<'_>, me: UserId, wanted: Option<Rung>) -> HostResult<Reply> {
    permit(cx, me, &[], wanted.map_or(Control::Learn(None), Control::Lesson)).await?;
    let progress = cx.store.progress(me, cx.now).await?;
    match cx.live_game(me, Slot::Lesson).await? {
        Some(game) if wanted.is_none_or(|rung| *game.kind() == Kind::Lesson(rung)) => {
            return return_to(cx, me, game).await;
        }
        Some(mut game) => {
            game.abort(Abort::Replaced, cx.now);
            cx.save_and_refresh(game).await?;
        }
        None => require_room(cx, me).await?,
    }
    let Some(rung) = wanted.or(progress.next_rung()) else {
        return Ok(Reply::private(Page::LadderClimbed(progress)));
    };
    let (start, state) = (rung.draw(&mut rand::rng()).into(), State::new(Kind::Lesson(rung), Side::A, None, cx.now));
    post(cx, against_bot(cx, me, Level::Hard, start, state).await?).await
}

/// A person has one try under way at most, and it follows them between channels. With two, one could scout for the
/// other.
pub async fn puzzle(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let today = cx.now.day();
    let reply = match live_puzzle(cx, me).await? {
        Some(game) if matches!(*game.kind(), Kind::Puzzle(day, _) if day >= today && day.has_begun(cx.now)) => {
            return_to(cx, me, game).await?
        }
        Some(mut old) => {
            if matches!(old.kind(), Kind::Puzzle(_, Attempt::Extra)) {
                old.abort(Abort::Replaced, cx.now);
            } else {
                old.abandon(cx.now);
            }
            cx.save_and_refresh(old).await?;
            begin_puzzle(cx, me).await?
        }
        None => {
            require_room(cx, me).await?;
            begin_puzzle(cx, me).await?
        }
    };
    if let Some(server) = cx.place.server {
        cx.batch().list_streak(me, server);
        exercises::join_daily_post(cx, me, cx.store.progress(me, cx.now).await?).await?;
    }
    Ok(reply)
}

/// A puzzle for practice: the one that is named, or a new one. A first try that is under way must be finished first.
pub async fn extra(cx: &Context<'_>, me: UserId, wanted: Option<ExtraId>) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    match live_puzzle(cx, me).await? {
        Some(game) if matches!(game.kind(), Kind::Puzzle(_, Attempt::First)) => return puzzle(cx, me).await,
        Some(mut old) => {
            old.abort(Abort::Replaced, cx.now);
            cx.save_and_refresh(old).await?;
        }
        None => require_room(cx, me).await?,
    }
    let day = wanted.unwrap_or_else(|| ExtraId(rand::random())).day(cx.now.day());
    let state = State::new(Kind::Puzzle(day, Attempt::Extra), Side::A, None, cx.now);
    post(cx, against_bot(cx, me, Level::Hard, puzzle::position(day).into(), state).await?).await
}

async fn live_puzzle(cx: &Context<'_>, me: UserId) -> HostResult<Option<Game>> {
    Ok(cx.games_anywhere(me).await?.into_iter().find(|game| game.kind().rules().slot == Slot::Puzzle))
}

async fn begin_puzzle(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    let today = cx.now.day();
    let progress = cx.store.progress(me, cx.now).await?;
    let attempt = if progress.tried < Some(today) {
        cx.batch().claim_first_try(me, today);
        Attempt::First
    } else {
        Attempt::Practice
    };
    let state = State::new(Kind::Puzzle(today, attempt), Side::A, None, cx.now);
    post(cx, against_bot(cx, me, Level::Hard, puzzle::position(today).into(), state).await?).await
}

pub async fn share_puzzle(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    cx.side_in(&game, me).await?;
    let is_daily = matches!(game.kind(), Kind::Puzzle(_, Attempt::First | Attempt::Practice));
    ensure(is_daily && !game.is_live(), Refusal::UnknownControl)?;
    ensure(game.share(), Refusal::AlreadyShared)?;
    let board = cx.save_as_it_is(game).await?;
    cx.refresh(board.clone());
    Ok(Reply::public(Page::SharedPuzzle(Box::new(board))))
}

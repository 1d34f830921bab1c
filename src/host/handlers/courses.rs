//! Lessons and the daily puzzle.

use super::games::{against_bot, post, require_room, return_to};
use crate::game::lesson::Rung;
use crate::game::puzzle::{self, Attempt, ExtraId};
use crate::game::{Abort, Game, GameId, Kind, Side, Slot, State, UserId};
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{Page, Refusal, Reply, exercises};
use crate::nim::Level;

/// The ladder's way to a lesson, which skips none.
pub async fn learn(cx: &Context<'_>, me: UserId, wanted: Option<Rung>) -> Decided<Decision> {
    if let Some(rung) = wanted {
        ensure(cx.store.progress(me, cx.now).await?.has_reached(rung), Refusal::RungNotReached)?;
    }
    lesson(cx, me, wanted).await
}

/// Resumes the lesson that is under way, unless another rung is asked for.
pub async fn lesson(cx: &Context<'_>, me: UserId, wanted: Option<Rung>) -> Decided<Decision> {
    cx.require_solver(me).await?;
    let (progress, mut changes) = (cx.store.progress(me, cx.now).await?, Changes::default());
    match cx.live_game(me, Slot::Lesson).await? {
        Some(game) if wanted.is_none_or(|rung| *game.kind() == Kind::Lesson(rung)) => {
            return return_to(cx, changes, me, game).await;
        }
        Some(mut game) => {
            game.abort(Abort::Replaced, cx.now);
            changes.save_and_refresh(cx, game).await?;
        }
        None => require_room(cx, me).await?,
    }
    let Some(rung) = wanted.or(progress.next_rung()) else {
        return Ok(changes.and(Reply::private(Page::LadderClimbed(progress))));
    };
    let (start, state) = (rung.draw(&mut rand::rng()), State::new(Kind::Lesson(rung), Side::A, None, cx.now));
    post(cx, changes, against_bot(cx, me, Level::Hard, start, state).await?).await
}

/// A person has one try under way at most, and it follows them between channels. With two, one could scout for the
/// other.
pub async fn puzzle(cx: &Context<'_>, me: UserId) -> Decided<Decision> {
    cx.require_solver(me).await?;
    let (today, mut changes) = (cx.now.day(), Changes::default());
    let mut decision = match live_puzzle(cx, me).await? {
        Some(mut game) if matches!(*game.kind(), Kind::Puzzle(day, _) if day >= today && day.has_begun(cx.now)) => {
            if game.place() != cx.place {
                game.relocate(cx.place);
                changes.batch.relocate_game(&game);
            }
            return_to(cx, changes, me, game).await?
        }
        Some(mut old) => {
            if matches!(old.kind(), Kind::Puzzle(_, Attempt::Extra)) {
                old.abort(Abort::Replaced, cx.now);
            } else {
                old.abandon(cx.now);
            }
            changes.save_and_refresh(cx, old).await?;
            begin_puzzle(cx, changes, me).await?
        }
        None => {
            require_room(cx, me).await?;
            begin_puzzle(cx, changes, me).await?
        }
    };
    if let Some(server) = cx.place.server {
        decision.changes.batch.list_streak(me, server);
        exercises::join_daily_post(cx, &mut decision.changes, me, cx.store.progress(me, cx.now).await?).await?;
    }
    Ok(decision)
}

/// A puzzle for practice: the one that is named, or a new one. A first try that is under way must be finished first.
pub async fn extra(cx: &Context<'_>, me: UserId, wanted: Option<ExtraId>) -> Decided<Decision> {
    cx.require_solver(me).await?;
    let mut changes = Changes::default();
    match live_puzzle(cx, me).await? {
        Some(game) if matches!(game.kind(), Kind::Puzzle(_, Attempt::First)) => return puzzle(cx, me).await,
        Some(mut old) => {
            old.abort(Abort::Replaced, cx.now);
            changes.save_and_refresh(cx, old).await?;
        }
        None => require_room(cx, me).await?,
    }
    let day = wanted.unwrap_or_else(|| ExtraId(rand::random())).day(cx.now.day());
    let state = State::new(Kind::Puzzle(day, Attempt::Extra), Side::A, None, cx.now);
    post(cx, changes, against_bot(cx, me, Level::Hard, puzzle::position(day), state).await?).await
}

pub async fn live_puzzle(cx: &Context<'_>, me: UserId) -> Decided<Option<Game>> {
    Ok(cx.store.live_games(me).await?.into_iter().find(|game| game.kind().slot() == Slot::Puzzle))
}

async fn begin_puzzle(cx: &Context<'_>, mut changes: Changes, me: UserId) -> Decided<Decision> {
    let today = cx.now.day();
    let progress = cx.store.progress(me, cx.now).await?;
    let attempt = if progress.tried < Some(today) {
        changes.batch.claim_first_try(me, today, progress.helped == Some(today));
        Attempt::First
    } else {
        Attempt::Practice
    };
    let state = State::new(Kind::Puzzle(today, attempt), Side::A, None, cx.now);
    let mut game = against_bot(cx, me, Level::Hard, puzzle::position(today), state).await?;
    if attempt == Attempt::First && progress.helped == Some(today) {
        game.note_help(Side::A);
    }
    post(cx, changes, game).await
}

pub async fn share_puzzle(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    let (mut game, mut changes) = (cx.game(id).await?, Changes::default());
    cx.side_in(&game, me).await?;
    let is_daily = matches!(game.kind(), Kind::Puzzle(_, Attempt::First | Attempt::Practice));
    ensure(is_daily && !game.is_live(), Refusal::UnknownControl)?;
    ensure(game.share(), Refusal::AlreadyShared)?;
    let mut board = cx.board(game).await?;
    changes.write(cx, &mut board);
    changes.refresh(board.clone());
    Ok(changes.and(Reply::public(Page::SharedPuzzle(Box::new(board)))))
}

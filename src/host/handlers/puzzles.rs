//! The daily puzzle, and the practice puzzles that follow it.

use super::games::{against_bot, post, require_room, return_to};
use crate::game::learning::puzzle::{self, Attempt, ExtraId};
use crate::game::{Abort, Day, Game, GameId, Kind, Side, Slot, State, UserId};
use crate::host::services::puzzles;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Calendar, Page, Refusal, Reply};
use crate::nim::Level;

/// A person has one try at each puzzle at most, and it follows them between channels. With two, one could scout for the
/// other.
pub async fn puzzle(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let today = puzzles::today(cx, cx.place).await?.day;
    let mut tries = live_tries(cx, me).await?;
    let is_todays = |game: &Game| matches!(*game.kind(), Kind::Puzzle(day, _) if day == today);
    let begun = tries.iter().position(is_todays).map(|index| tries.swap_remove(index));
    // The first try at another day's puzzle may still count, so it stays unless it is in the way.
    tries.retain(|game| game.place() == cx.place || !is_first(game));
    if cx.calendar == Calendar::Sure {
        cx.batch().forget_puzzles_after(me, Day::latest(cx.now));
    }
    let reply = if let Some(game) = begun {
        end_all(cx, tries).await?;
        return_to(cx, me, game).await?
    } else {
        let attempt = if cx.store.has_solved(me, today).await?.is_some() { Attempt::Practice } else { Attempt::First };
        if attempt == Attempt::First {
            cx.batch().claim_first_try(me, today);
        }
        begin(cx, me, (today, attempt), tries).await?
    };
    if let Some(server) = cx.place.server {
        cx.batch().list_streak(me, server);
        puzzles::join_post(cx, me).await?;
    }
    Ok(reply)
}

/// A practice puzzle that is as hard as this weekday's, or else as today's.
pub async fn another(cx: &Context<'_>, me: UserId, weekday: Option<i64>) -> HostResult<Reply> {
    let id = ExtraId::like(weekday.unwrap_or(cx.now.day().weekday()), &mut rand::rng());
    extra(cx, me, id).await
}

/// A first try that is under way must be finished first.
pub async fn extra(cx: &Context<'_>, me: UserId, id: ExtraId) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let tries = live_tries(cx, me).await?;
    match tries.iter().filter(|game| is_first(game)).max_by_key(|game| game.place() == cx.place) {
        Some(first) => return_to(cx, me, cx.up_to_date(first.clone())?).await,
        None => begin(cx, me, (id.day(cx.now), Attempt::Extra), tries).await,
    }
}

fn is_first(game: &Game) -> bool {
    game.kind().attempt() == Some(Attempt::First)
}

async fn live_tries(cx: &Context<'_>, me: UserId) -> HostResult<Vec<Game>> {
    let games = cx.games_anywhere(me).await?.into_iter();
    Ok(games.filter(|game| game.kind().rules().slot == Slot::Puzzle).collect())
}

async fn end_all(cx: &Context<'_>, tries: Vec<Game>) -> HostResult<()> {
    for mut game in tries {
        if is_first(&game) {
            game.abandon(cx.now);
        } else {
            game.abort(Abort::Replaced, cx.now);
        }
        cx.save_and_refresh(game).await?;
    }
    Ok(())
}

/// Begins a try, in the place of those that are `replaced`.
async fn begin(cx: &Context<'_>, me: UserId, (day, attempt): (Day, Attempt), replaced: Vec<Game>) -> HostResult<Reply> {
    if replaced.is_empty() {
        require_room(cx, me).await?;
    }
    end_all(cx, replaced).await?;
    let state = State::new(Kind::Puzzle(day, attempt), Side::A, None, cx.now);
    post(cx, against_bot(cx, me, Level::Hard, puzzle::position(day).into(), state).await?).await
}

pub async fn share(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    cx.side_in(&game, me).await?;
    let is_daily = matches!(game.kind(), Kind::Puzzle(_, Attempt::First | Attempt::Practice));
    ensure(is_daily && !game.is_live(), Refusal::UnknownControl)?;
    ensure(game.share(), Refusal::AlreadyShared)?;
    let board = cx.save_as_it_is(game).await?;
    cx.refresh(board.clone());
    Ok(Reply::public(Page::SharedPuzzle(Box::new(board))))
}

//! Beginning a rush, and what can be done with one that is over. Its positions are answered in `moves.rs`.

use super::coaching;
use super::games::{against_bot, require_room, return_to};
use super::help::permit;
use crate::game::learning::rush::Rush;
use crate::game::setup::TimeControl;
use crate::game::{Game, GameId, Kind, Side, State, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Control, Page, Placement, Refusal, Reply, RushAction, Topic};
use crate::nim::Level;

pub async fn click(cx: &Context<'_>, me: UserId, action: RushAction) -> HostResult<Reply> {
    match action {
        RushAction::Offer => offer(cx, me).await,
        RushAction::Start => Ok(Reply { placement: Placement::ReplacePrivate, ..start(cx, me).await? }),
        RushAction::Share(id) => share(cx, me, id).await,
        RushAction::Explain(id, index) => {
            let game = finished(cx, me, id).await?;
            let position = game.rush().and_then(|rush| rush.position(index)).ok_or(Refusal::UnknownControl)?;
            coaching::topic(cx, me, position, Topic::Overview, Reply::private).await
        }
    }
}

/// Gives the rush that is under way, wherever that is, or else the page that has Start.
pub async fn offer(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    match live(cx, me).await? {
        Some(game) => return_to(cx, me, game).await,
        None => Ok(Reply::private(Page::RushOffer(cx.store.progress(me).await?.best_rush))),
    }
}

/// A rush is a new game against the bot that ends in explanations, and so is help.
async fn start(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    if let Some(game) = live(cx, me).await? {
        return return_to(cx, me, game).await;
    }
    permit(cx, me, &[], Control::Rush(RushAction::Start)).await?;
    require_room(cx, me).await?;
    let best = cx.store.progress(me).await?.best_rush;
    let rush = Rush::new(best, &mut rand::rng());
    let start = rush.present().ok_or(Refusal::Broken)?.clone();
    let state = State::new(Kind::Rush(Box::new(rush)), Side::A, TimeControl::new(Rush::SECONDS, 0), cx.now);
    Ok(Reply::post(cx.save(against_bot(cx, me, Level::Hard, start, state).await?).await?, None))
}

async fn live(cx: &Context<'_>, me: UserId) -> HostResult<Option<Game>> {
    let found = cx.games_anywhere(me).await?.into_iter().find(|game| game.rush().is_some());
    found.map(|game| cx.up_to_date(game)).transpose()
}

async fn finished(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Game> {
    let game = cx.game(id).await?;
    cx.side_in(&game, me).await?;
    ensure(game.rush().is_some() && !game.is_live(), Refusal::UnknownControl).map(|()| game)
}

async fn share(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let mut game = finished(cx, me, id).await?;
    ensure(game.share(), Refusal::AlreadyShared)?;
    let board = cx.save_as_it_is(game).await?;
    cx.refresh(board.clone());
    Ok(Reply::public(Page::SharedRush(Box::new(board.game))))
}

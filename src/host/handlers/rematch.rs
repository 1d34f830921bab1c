//! Playing again.

use super::moves::LOOKED_AWAY_AFTER;
use super::{challenges, games};
use crate::game::setup::Setup;
use crate::game::{Game, GameId, Kind, Pair, Phase, Player, Rematch, Side};
use crate::host::transaction::context::{Context, HostResult};
use crate::host::{Refusal, Reply, Request, Someone};

pub async fn rematch(cx: &Context<'_>, request: &Request, id: GameId) -> HostResult<Reply> {
    let (me, mut game) = (request.user, cx.game(id).await?);
    let side = cx.act_in(&mut game, me).await?;
    let Phase::Over { rematch, .. } = game.phase() else {
        return Err(Refusal::Stale.into());
    };
    let (setup, other) = match (game.kind().clone(), game.players()[!side]) {
        (Kind::Casual(setup), Player::Bot(_)) => {
            return games::start_after(cx, me, Setup { order: Some(game.order_of(side)), ..setup }, Some(&game)).await;
        }
        (Kind::Casual(setup), Player::Person(other)) => (setup, other),
        (Kind::Match(..), Player::Person(other)) if rematch != Rematch::Begun => {
            // Both players' languages are known here, so the challenge can be in the one that they share.
            let shared = cx.languages(game.languages().readers.0).await?.public;
            let reply = challenges::rated(cx, request, Some(Someone::Person(other)), shared).await?;
            return conclude(cx, game).await.map(|()| reply);
        }
        (Kind::Match(..), Player::Person(_)) => return Err(Refusal::RematchBegun.into()),
        _ => return Err(Refusal::Gone.into()),
    };
    let stands = |at| cx.now.since(at) < cx.policy.challenge_timeout;
    match rematch {
        Rematch::Begun => Err(Refusal::RematchBegun.into()),
        Rematch::Offered(by, at) if stands(at) && by == side => Err(Refusal::AlreadyWaiting.into()),
        Rematch::Offered(by, at) if stands(at) => {
            let users = if side == Side::A { [me, other] } else { [other, me] };
            challenges::clear_seats(cx, users, &users).await?;
            let languages = cx.languages(game.languages().readers.0).await?;
            let asked_at = Pair::from_fn(|seat| if seat == by { at } else { cx.now });
            let mut next =
                challenges::between(cx, users, setup, !game.mover_at(0), asked_at).await.in_languages(languages);
            next.follow(&game);
            if next.awaits(!side) {
                next.note_notified();
            }
            let board = cx.save(next).await?;
            conclude(cx, game).await.map(|()| Reply::post(board, Some(other)))
        }
        // An old offer is no longer consent to a game, so it must be made again.
        Rematch::Open | Rematch::Offered(..) => {
            let is_away = cx.now.since(game.touched(!side)) > LOOKED_AWAY_AFTER;
            game.set_rematch(Rematch::Offered(side, cx.now));
            let board = cx.save_as_it_is(game).await?;
            Ok(Reply::after_click(board, is_away.then_some(other)))
        }
    }
}

/// Takes the Rematch button off the old board.
async fn conclude(cx: &Context<'_>, mut old: Game) -> HostResult<()> {
    old.set_rematch(Rematch::Begun);
    cx.refresh(cx.save_as_it_is(old).await?);
    Ok(())
}

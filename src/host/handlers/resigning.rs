//! Giving a game up. The command acts at once, and the button asks first.

use super::moves::{absent_opponent, has_been_still};
use crate::game::setup::Visibility;
use crate::game::{Game, GameId, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Board, Page, Refusal, Reply};

pub async fn typed(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    let (board, notify) = resign(cx, me, cx.require_focus(me).await?).await?;
    Ok(Reply::post(board, notify))
}

/// Also gives the other player, if a new board should call them back.
async fn resign(cx: &Context<'_>, me: UserId, mut game: Game) -> HostResult<(Board, Option<UserId>)> {
    let side = cx.act_in(&mut game, me).await?;
    let notify = absent_opponent(cx, &game, side);
    game.resign(side, cx.now);
    Ok((cx.save(game).await?, notify))
}

pub async fn ask(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    let side = cx.side_in(&game, me).await?;
    Ok(Reply::private(Page::ConfirmResign(Box::new(game), side)))
}

pub async fn confirmed(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    let (is_private, is_far_up) = (game.kind().rules().visibility == Visibility::Private, has_been_still(cx, &game));
    let (board, notify) = resign(cx, me, game).await?;
    // A private board may be past editing, so the question's own message becomes the board.
    if is_private {
        return Ok(Reply::in_place(board));
    } else if is_far_up {
        return Ok(Reply::post(board, notify));
    }
    cx.refresh(board);
    Ok(Reply::replace_private(Page::Resigned))
}

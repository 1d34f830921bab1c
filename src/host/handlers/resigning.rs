//! Giving a game up. The command acts at once, and the button asks first.

use super::moves::{absent_opponent, has_been_still};
use crate::game::setup::Visibility;
use crate::game::{Game, GameId, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Page, Refusal, Reply};

pub async fn typed(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    resign_and_post(cx, me, cx.focus(me).await?.ok_or(Refusal::NoGame)?).await
}

async fn resign_and_post(cx: &Context<'_>, me: UserId, mut game: Game) -> HostResult<Reply> {
    let side = cx.side_in(&game, me).await?;
    let notify = absent_opponent(cx, &game, side);
    game.note_reader(side, cx.language);
    game.resign(side, cx.now);
    let board = cx.save(game).await?;
    Ok(Reply::post(board, notify))
}

pub async fn ask(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    let side = cx.side_in(&game, me).await?;
    Ok(Reply::private(Page::ConfirmResign(Box::new(game), side)))
}

pub async fn confirmed(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    let is_private = game.kind().rules().visibility == Visibility::Private;
    if !is_private && has_been_still(cx, &game) {
        return resign_and_post(cx, me, game).await;
    }
    let side = cx.side_in(&game, me).await?;
    game.note_reader(side, cx.language);
    game.resign(side, cx.now);
    let board = cx.save(game).await?;
    // A private board may be past editing, so the question's own message becomes the board.
    if is_private {
        return Ok(Reply::in_place(board));
    }
    cx.refresh(board);
    Ok(Reply::replace_private(Page::Resigned))
}

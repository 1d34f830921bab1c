//! Giving a game up. The command acts at once, and the button asks first.

use super::moves::{absent_opponent, has_been_still};
use crate::game::setup::Visibility;
use crate::game::{Game, GameId, UserId};
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{Page, Refusal, Reply};

pub async fn typed(cx: &Context<'_>, me: UserId) -> Decided<Decision> {
    resign_and_post(cx, me, cx.focus(me).await?.ok_or(Refusal::NoGame)?).await
}

async fn resign_and_post(cx: &Context<'_>, me: UserId, mut game: Game) -> Decided<Decision> {
    let side = cx.side_in(&game, me).await?;
    let (mut changes, notify) = (Changes::default(), absent_opponent(cx, &game, side));
    game.note_reader(side, cx.language);
    game.resign(side, cx.now);
    let board = changes.save(cx, game).await?;
    Ok(changes.and(Reply::post(board, notify)))
}

pub async fn ask(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    let side = cx.side_in(&game, me).await?;
    Ok(Reply::private(Page::ConfirmResign(Box::new(game), side)).into())
}

pub async fn confirmed(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    let (mut game, mut changes) = (cx.game(id).await?, Changes::default());
    ensure(game.is_live(), Refusal::GameOver)?;
    let is_private = game.kind().visibility() == Visibility::Private;
    if !is_private && has_been_still(cx, &game) {
        return resign_and_post(cx, me, game).await;
    }
    let side = cx.side_in(&game, me).await?;
    game.note_reader(side, cx.language);
    game.resign(side, cx.now);
    let board = changes.save(cx, game).await?;
    // A private board may be past editing, so the question's own message becomes the board.
    if is_private {
        return Ok(changes.and(Reply::in_place(board)));
    }
    changes.refresh(board);
    Ok(changes.and(Reply::replace_private(Page::Resigned)))
}

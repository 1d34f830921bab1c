//! Ticking the losing starts of a range, and submitting them.

use crate::game::learning::quiz::Ticks;
use crate::game::{GameId, UserId};
use crate::host::transaction::context::{Context, HostResult};
use crate::host::{Effort, Refusal, Reply};

pub async fn tick(cx: &Context<'_>, me: UserId, id: GameId, ticked: Ticks) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    cx.act_in(&mut game, me).await?;
    game.tick_sizes(ticked, cx.now).map_err(|why| Refusal::of(why, &game))?;
    Ok(Reply::in_place(cx.save(game).await?))
}

pub async fn submit(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    cx.act_in(&mut game, me).await?;
    let now = cx.now;
    let marked = Effort::of([game.start()]).run(move || {
        game.submit(now).map_err(|why| Refusal::of(why, &game))?;
        Ok::<_, Refusal>(game)
    });
    Ok(Reply::in_place(cx.save(marked.await?).await?))
}

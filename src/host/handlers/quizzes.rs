//! Ticking the losing starts of a range, and submitting them.

use crate::game::learning::help::Consent;
use crate::game::learning::quiz::Ticks;
use crate::game::{GameId, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Effort, Refusal, Reply};

pub async fn tick(cx: &Context<'_>, me: UserId, id: GameId, ticked: Ticks) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    cx.act_in(&mut game, me).await?;
    game.tick_sizes(ticked, cx.now).map_err(|why| Refusal::of(why, &game))?;
    Ok(Reply::in_place(cx.save(game).await?))
}

/// An answer with no ticks is more often a slip of the thumb than meant, so it needs consent.
pub async fn submit(cx: &Context<'_>, me: UserId, id: GameId, to_no_ticks: Consent) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    cx.act_in(&mut game, me).await?;
    let is_blank = game.is_live() && game.quiz().is_some_and(|quiz| quiz.ticked == Ticks::default());
    ensure(!is_blank || to_no_ticks == Consent::Given, Refusal::NoTicks(id))?;
    let now = cx.now;
    let marked = Effort::of([game.start()]).run(move || {
        game.submit(now).map_err(|why| Refusal::of(why, &game))?;
        Ok::<_, Refusal>(game)
    });
    Ok(Reply::in_place(cx.save(marked.await?).await?))
}

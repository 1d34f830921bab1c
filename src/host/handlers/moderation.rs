//! What a moderator may do.

use crate::game::{Abort, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Page, Refusal, Reply, Someone};

pub async fn abort(cx: &Context<'_>, me: UserId, whose: Someone) -> HostResult<Reply> {
    cx.place.server.ok_or(Refusal::ServerOnly)?;
    ensure(cx.authority.manages_messages, Refusal::NotModerator)?;
    let Someone::Person(user) = whose else {
        return Err(Refusal::NotAPerson.into());
    };
    let mut game = cx.main_game(user).await?.ok_or(Refusal::NoGameToWatch(user))?;
    ensure(game.kind().match_id().is_none() || game.players().side_of(me).is_none(), Refusal::OwnMatch)?;
    game.abort(Abort::Moderator, cx.now);
    cx.save_and_refresh(game).await?;
    Ok(Reply::private(Page::AbortedFor(user)))
}

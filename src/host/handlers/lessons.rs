//! The ladder of lessons.

use super::games::{against_bot, post, require_room, return_to};
use super::help::permit;
use crate::game::learning::lesson::Rung;
use crate::game::{Abort, Kind, Side, Slot, State, UserId};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Control, Page, Refusal, Reply};
use crate::nim::Level;

/// The ladder's way to a lesson, which skips none.
pub async fn learn(cx: &Context<'_>, me: UserId, wanted: Option<Rung>) -> HostResult<Reply> {
    if let Some(rung) = wanted {
        ensure(cx.store.progress(me).await?.has_reached(rung), Refusal::RungNotReached)?;
    }
    lesson(cx, me, wanted).await
}

/// Resumes the lesson that is under way, unless another rung is asked for.
pub async fn lesson(cx: &Context<'_>, me: UserId, wanted: Option<Rung>) -> HostResult<Reply> {
    permit(cx, me, &[], wanted.map_or(Control::Learn(None), Control::Lesson)).await?;
    let progress = cx.store.progress(me).await?;
    match cx.live_game(me, Slot::Lesson).await? {
        Some(game) if wanted.is_none_or(|rung| *game.kind() == Kind::Lesson(rung)) => {
            return return_to(cx, me, game).await;
        }
        Some(mut game) => {
            game.abort(Abort::Replaced, cx.now);
            cx.save_and_refresh(game).await?;
        }
        None => require_room(cx, me).await?,
    }
    let Some(rung) = wanted.or(progress.next_rung()) else {
        return Ok(Reply::private(Page::LadderClimbed(progress)));
    };
    let (start, state) = (rung.draw(&mut rand::rng()), State::new(Kind::Lesson(rung), Side::A, None, cx.now));
    post(cx, against_bot(cx, me, Level::Hard, start, state).await?).await
}

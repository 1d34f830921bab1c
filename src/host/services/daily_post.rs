//! Posting the puzzle on a server's schedule, and stopping when its channel is closed to the bot.

use super::exercises;
use crate::game::learning::daily::Daily;
use crate::game::learning::exercise::Exercise;
use crate::game::{ExerciseId, Notice, Place, ServerId, Subject, Trouble};
use crate::host::Calendar;
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};

pub async fn fall_due(cx: &Context<'_>, server: ServerId) -> HostResult<()> {
    if let Some(mut daily) = cx.store.daily(server).await?.filter(|daily| daily.is_due(cx.now)) {
        advance(cx, &mut daily).await?;
    }
    Ok(())
}

/// Moves a schedule on, with today's post if it is owed, and says whether it was. The schedule's version keeps a second
/// process from posting too.
pub async fn advance(cx: &Context<'_>, daily: &mut Daily) -> HostResult<bool> {
    let is_sure = cx.calendar == Calendar::Sure;
    let owed = is_sure.then(|| daily.advance(cx.now)).flatten();
    cx.batch().save_daily(daily);
    for earlier in cx.store.open_posts(daily.server, cx.now).await?.into_iter().filter(|_| is_sure) {
        let mut post = earlier.clone();
        // Its own deadline closes it, so that thousands of new posts need not wait for those edits.
        post.keep_open_until(if owed.is_some() { Some(cx.now.min(post.closes_at)) } else { daily.due_at });
        if post != earlier {
            exercises::save(cx, &mut post).await?;
        }
    }
    if let Some(day) = owed {
        let mut post = Exercise::daily(daily.place, day, daily.due_at, cx.now, &mut rand::rng());
        let notice = Notice::new(daily.place, Subject::DailyPost(post.id), cx.now, &mut rand::rng());
        post.language = Context { server_locale: daily.locale, ..*cx }.common_language().await?;
        cx.save_exercise(&mut post);
        announce(cx, &notice, post).await?;
    }
    Ok(owed.is_some())
}

/// Sends a post again, unless its day is over.
pub async fn resend(cx: &Context<'_>, id: ExerciseId, notice: &Notice) -> HostResult<()> {
    match unless_unreadable(cx.store.exercise(id).await)?.flatten().filter(|post| post.closes_at > cx.now) {
        Some(post) => announce(cx, notice, post).await?,
        None => cx.batch().delete_notice(notice.id),
    }
    Ok(())
}

async fn announce(cx: &Context<'_>, notice: &Notice, post: Exercise) -> HostResult<()> {
    let card = exercises::card(cx, post).await?;
    cx.send(notice, card, None);
    Ok(())
}

/// Records whether Discord took a day's post in this place, or refused it with this `trouble`.
pub async fn note_outcome(cx: &Context<'_>, place: Place, trouble: Option<Trouble>) -> HostResult<()> {
    let Some(server) = place.server else { return Ok(()) };
    if let Some(before) = cx.store.daily(server).await?.filter(|daily| daily.place == place) {
        let mut daily = before.clone();
        match trouble {
            Some(trouble) => daily.note_failure(trouble),
            None => daily.trouble = None,
        }
        if daily != before {
            cx.batch().save_daily(&mut daily);
        }
    }
    Ok(())
}

//! Which puzzle a place has, and what a try at one counts toward.

use super::exercises::change_work;
use crate::game::learning::exercise::{Exercise, Origin};
use crate::game::learning::puzzle::{Attempt, Today};
use crate::game::{Day, Game, Place, Side, Streak, UserId};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};

/// The server's daily post, if one is open. One that is due to close counts until it has, which is after the next has
/// been made, so that no other puzzle comes between the two.
async fn open_post(cx: &Context<'_>, place: Place) -> HostResult<Option<(Day, Exercise)>> {
    let Some(server) = place.server else { return Ok(None) };
    let posts = cx.store.open_posts(server, cx.now).await?.into_iter();
    let mut open = posts.filter(|post| cx.now < post.closes_at.max(post.latest_close()));
    Ok(open.next_back().and_then(|post| if let Origin::Daily(day) = post.origin { Some((day, post)) } else { None }))
}

/// The puzzle of the server's open post, or else that of UTC's day.
pub async fn today(cx: &Context<'_>, place: Place) -> HostResult<Today> {
    let Some((server, (day, post))) = place.server.zip(open_post(cx, place).await?) else {
        return Ok(Today::in_utc(cx.now));
    };
    // A server's first post can close before its next is due.
    let next_post = unless_unreadable(cx.store.daily(server).await)?.flatten().and_then(|daily| daily.due_at);
    Ok(Today { day, next_at: next_post.unwrap_or(post.closes_at) })
}

/// Counts someone who opens the puzzle in the tally of this server's post, even if they have solved it elsewhere.
pub async fn join_post(cx: &Context<'_>, user: UserId) -> HostResult<()> {
    let Some((day, post)) = open_post(cx, cx.place).await? else { return Ok(()) };
    let (is_solved, work) = (cx.store.has_solved(user, day).await? == Some(true), cx.store.work_of(&post, user).await?);
    change_work(cx, post, &work, &[0], |work| (work.is_opened, work.is_solved) = (true, work.is_solved || is_solved))
        .await
}

/// Records a try that has ended, and gives its player's streak if that may have changed.
pub async fn record(cx: &Context<'_>, game: &Game, (day, attempt): (Day, Attempt)) -> HostResult<Option<Streak>> {
    let Some(user) = game.players()[Side::A].person() else { return Ok(None) };
    if game.winner() == Some(Side::A) {
        cx.batch().note_solved(user, day);
        // It counts in every post under which the person has opened it.
        for post in cx.store.daily_posts_of(user, day).await?.into_iter().filter(Exercise::is_open) {
            let work = cx.store.work_of(&post, user).await?;
            change_work(cx, post, &work, &[0], |work| work.is_solved = true).await?;
        }
    }
    let progress = unless_unreadable(cx.store.progress(user).await)?;
    let Some(progress) = progress.filter(|_| attempt == Attempt::First && day.has_begun(cx.now)) else {
        return Ok(None);
    };
    let mut lengths = cx.store.streak_lengths(user, day.previous(), cx.now).await?;
    let streak = progress.streak.after(day, game.is_unaided_win(), &mut lengths);
    cx.batch().save_streak_lengths(user, &lengths);
    cx.batch().save_streak(user, streak);
    Ok(Some(streak))
}

//! `/nim server`: settings for those who manage the server.

use crate::game::ServerId;
use crate::game::learning::daily::Daily;
use crate::grammar::{self, Here, Schedule};
use crate::host::services::daily_post;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Page, Refusal, Reply, Request, Someone, Verb};
use crate::languages;

/// Sets the daily post's time, switches it off, or shows how it stands.
pub async fn daily(cx: &Context<'_>, request: &Request, text: &str) -> HostResult<Reply> {
    let server = managed_server(cx)?;
    let mut daily = cx.store.daily(server).await?;
    let mut is_posted = false;
    let here = Here::new(cx.now, daily.as_ref());
    let schedule = cx.read(Verb::Daily, &grammar::daily(&here), text)?;
    match (schedule, &mut daily) {
        (Schedule::Unchanged, _) | (Schedule::Off, None) => {}
        (Schedule::Off, Some(daily)) => {
            daily.switch_off();
            cx.batch().save_daily(daily);
        }
        (Schedule::At(at), earlier) => {
            request.barrier.map_or(Ok(()), |barrier| Err(Refusal::CannotPost(barrier)))?;
            let new = Daily { locale: cx.server_locale, ..Daily::new(server, cx.place, at, earlier.as_ref(), cx.now) };
            is_posted = daily_post::advance(cx, earlier.insert(new)).await?;
        }
    }
    Ok(Reply::private(Page::DailySetting { daily, is_posted }))
}

/// Takes a person off this server's leaderboards, or puts them back.
pub async fn unrank(cx: &Context<'_>, whom: Someone) -> HostResult<Reply> {
    let server = managed_server(cx)?;
    let Someone::Person(user) = whom else { return Err(Refusal::NotAPerson.into()) };
    let page = if cx.store.is_excluded(server, user).await? {
        cx.batch().include(server, user);
        Page::Included(user)
    } else {
        cx.batch().exclude(server, user);
        Page::Excluded(user)
    };
    Ok(Reply::private(page))
}

/// Chooses the language of public messages, undoes the choice, or shows it.
pub async fn language(cx: &Context<'_>, text: &str) -> HostResult<Reply> {
    let server = managed_server(cx)?;
    let is_new = !text.trim().is_empty();
    let language = match languages::named(text) {
        _ if !is_new => cx.store.server_language(server).await?,
        Some(language) => Some(language),
        _ if grammar::reset().accept(text, cx.language).is_some() => None,
        _ => return Err(Refusal::UnknownLanguage.into()),
    };
    if is_new {
        cx.batch().save_server_language(server, language);
    }
    Ok(Reply::private(Page::ServerLanguage { language, is_new }))
}

fn managed_server(cx: &Context<'_>) -> HostResult<ServerId> {
    let server = cx.place.server.ok_or(Refusal::ServerOnly)?;
    ensure(cx.authority.manages_server, Refusal::NotManager).map(|()| server)
}

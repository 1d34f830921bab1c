//! Leaderboards and stats.

use crate::game::{Ranking, UserId};
use crate::host::services::puzzles;
use crate::host::transaction::context::{Context, HostResult};
use crate::host::{Page, Refusal, Someone, Stats};

/// How many matches the chart of a rating covers.
const CHART_MATCHES: i64 = 20;

pub async fn leaderboard(cx: &Context<'_>, me: UserId, ranking: Ranking, page: usize) -> HostResult<Page> {
    let server = cx.place.server.ok_or(Refusal::ServerOnly)?;
    let rushes = |page| cx.store.top_rushes(server, me, page, cx.now.day());
    Ok(match ranking {
        Ranking::Ratings => Page::Ratings(cx.store.top_ratings(server, me, page).await?, rushes(0).await?.rows),
        Ranking::Rushes => Page::Rushes(rushes(page).await?),
        Ranking::Streaks => {
            let today = puzzles::today(cx, cx.place).await?.day;
            Page::Streaks(cx.store.top_streaks(server, me, page, today).await?)
        }
    })
}

pub async fn stats(cx: &Context<'_>, me: UserId, whose: Option<Someone>) -> HostResult<Page> {
    let user = match whose {
        Some(Someone::Person(user)) => user,
        Some(Someone::ThisBot) => return Err(Refusal::BotNeverRated.into()),
        Some(Someone::OtherBot) => return Err(Refusal::OtherBot.into()),
        None => me,
    };
    let (mut rating, mut tier, mut history) = (None, None, Vec::new());
    if let Some(server) = cx.place.server {
        rating = cx.store.rating_entry(server, user).await?;
        let record = cx.store.tier(server, user).await?;
        tier = (rating.is_some() || !record.known.is_empty()).then_some(record.tier);
        history = cx.store.rating_history(server, user, CHART_MATCHES).await?;
    }
    Ok(Page::Stats(Box::new(Stats {
        user,
        place: cx.place,
        rating,
        tier,
        history,
        records: cx.store.records(user).await?,
        titles: cx.store.titles(user).await?,
        progress: cx.store.progress(user).await?,
        puzzles_solved: cx.store.puzzles_solved(user).await?,
        today: puzzles::today(cx, cx.place).await?.day,
        versus: if user == me { None } else { Some(cx.store.record_against(me, user).await?) },
    })))
}

//! Leaderboards and stats.

use super::visit::{Flow, Visit};
use super::{Page, Refusal, Reply, Someone, Stats};
use crate::game::{Ladder, UserId};

/// How many matches the chart of a rating covers.
const CHART_MATCHES: i64 = 20;

impl Visit<'_> {
    pub async fn leaderboard(&self, me: UserId, ladder: Ladder, page: i64) -> Flow<Page> {
        let server = self.place.server.ok_or(Refusal::ServerOnly)?;
        Ok(match ladder {
            Ladder::Ratings => Page::Ratings(self.store.top_ratings(server, me, page).await?),
            Ladder::Streaks => Page::Streaks(self.store.top_streaks(server, me, page, self.now.day()).await?),
        })
    }

    pub async fn stats(&self, me: UserId, whose: Option<Someone>) -> Flow<Reply> {
        let user = match whose {
            Some(Someone::Person(user)) => user,
            Some(Someone::ThisBot) => return Err(Refusal::BotNeverRated.into()),
            Some(Someone::OtherBot) => return Err(Refusal::OtherBot.into()),
            None => me,
        };
        let (rating, course) = match self.place.server {
            Some(server) => (
                self.store.rating_entry(server, user).await?,
                self.store.rating_course(server, user, CHART_MATCHES).await?,
            ),
            None => (None, Vec::new()),
        };
        Ok(Reply::private(Page::Stats(Box::new(Stats {
            user,
            place: self.place,
            rating,
            course,
            records: self.store.records(user).await?,
            progress: self.store.progress(user).await?,
            today: self.now.day(),
            versus: if user == me { None } else { Some(self.store.record_against(me, user).await?) },
        }))))
    }
}

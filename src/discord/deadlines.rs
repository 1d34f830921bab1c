//! The loops that run with nobody asking: each shard's deadlines, and the checks that clocks depend on.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::Bot;
use super::http::error::CallError;
use crate::game::{Clock, Shard, Timestamp};
use crate::host::{Calendar, Effect, Part};

const SLOW_TICK: Duration = Duration::from_secs(1);
/// The pace while a flag or its warning is near.
const QUICK_TICK: Duration = Duration::from_millis(250);
/// The longest that a saved card can take to reach its worker: the waits for the session, the database and a reply.
const REACHES_WORKER_WITHIN: Duration = Duration::from_secs(20);
/// While a flag is further off than this, a few seconds of unnoticed outage do not matter.
const FAR_OFF: Duration = Duration::from_mins(5);
/// While this many messages wait for Discord, no daily post is added to them.
const MOST_BEHIND: u32 = 100;
const ASK_THE_TIME_EVERY: Duration = Duration::from_secs(30);

impl Bot {
    /// Shows the cards that the last process left behind at `shown_until`, and then sweeps for ever.
    pub(super) async fn run_deadlines(self: &Arc<Self>, shard: Shard, mut shown_until: Timestamp) -> Infallible {
        while self
            .host
            .show_changed(shard, shown_until, self.uptime.now(), |effects| self.show(&effects))
            .await
            .is_err()
        {
            sleep(SLOW_TICK).await;
        }
        let (mut saved_at, mut is_failing) = (Timestamp(0), false);
        loop {
            let (bot, now) = (Arc::clone(self), self.uptime.now());
            if self.host.needs_checkpoint(shard, shown_until) && !(saved_at..saved_at + SLOW_TICK).contains(&now) {
                let reached = self.behind.earliest(now) - REACHES_WORKER_WITHIN;
                if self.host.save_checkpoint(shard, now, reached).await.is_ok() {
                    (saved_at, shown_until) = (now, reached);
                }
            }
            // A task of its own, so that stopping does not cancel a commit and a panic ends only this sweep.
            let sweep = async move {
                bot.show(&bot.host.watched_boards(shard, bot.uptime.now()).await);
                bot.host.sweep(shard, bot.uptime.now(), |effects| bot.show(&effects)).await
            };
            let failure = self.tasks.spawn(sweep).await.ok().and_then(Result::err);
            if let Some(error) = failure.as_ref().filter(|_| !is_failing) {
                tracing::error!(%error, shard = shard.index, "deadlines are waiting for the database");
            }
            is_failing = failure.is_some();
            sleep(tick(self.uptime.next_flag(shard), now)).await;
        }
    }

    /// Makes the daily posts at a pace that leaves room, both here and in Discord's rate limit, for everything else.
    pub(super) async fn run_daily_posts(self: &Arc<Self>, shards: &[Shard]) -> Infallible {
        let between_posts = self.api.http.limits.interval * 4 / 3;
        loop {
            let mut is_idle = true;
            for &shard in shards {
                let (bot, pause) = (Arc::clone(self), sleep(between_posts));
                let post = async move {
                    bot.host.next_daily_post(shard, bot.uptime.now(), |effects| bot.show(&effects)).await
                };
                let has_room = self.behind.count().saturating_sub(self.resting.count()) < MOST_BEHIND;
                if has_room && matches!(self.tasks.spawn(post).await, Ok(Ok(true))) {
                    is_idle = false;
                    pause.await;
                }
            }
            if is_idle {
                sleep(SLOW_TICK).await;
            }
        }
    }

    /// While a clock runs, makes sure that some call to Discord is answered every two seconds, and at each flag.
    pub(super) async fn watch_api(&self, shards: &[Shard]) -> Infallible {
        loop {
            let (now, api) = (self.uptime.now(), self.uptime.health(Part::Api));
            let next_flag = shards.iter().filter_map(|&shard| self.uptime.next_flag(shard)).min();
            let is_due = next_flag.is_some_and(|flag| {
                let every = Duration::from_secs(if flag.since(now) > FAR_OFF { 30 } else { 2 });
                api.failing.is_some() || now.since(api.confirmed) > every || (api.confirmed < flag && flag <= now)
            });
            // A call that is held back by a pause has not been reported.
            if is_due && let Err(CallError::RateLimited(_)) = self.api.http.bot_user().await {
                self.uptime.failed(Part::Api, now, self.uptime.now());
            }
            sleep(tick(next_flag, now)).await;
        }
    }

    /// Logs when the machine's clock is wrong, and asks Discord for the time whenever the date is in doubt.
    pub(super) async fn watch_calendar(&self) -> Infallible {
        let (mut was_wrong, mut next_question) = (false, Instant::now());
        loop {
            let calendar = self.uptime.calendar();
            match (calendar, was_wrong) {
                (Calendar::Wrong(hours_ahead), false) => tracing::error!(
                    hours_ahead,
                    "this machine's clock is over twelve hours from Discord's. Daily posts, due dates and deletion \
                     wait until it is set right"
                ),
                (Calendar::Sure, true) => tracing::info!("this machine's clock agrees with Discord's again"),
                _ => {}
            }
            was_wrong = matches!(calendar, Calendar::Wrong(_));
            if calendar != Calendar::Sure && next_question <= Instant::now() {
                self.api.http.bot_user().await.ok();
                next_question = Instant::now() + ASK_THE_TIME_EVERY;
            }
            sleep(SLOW_TICK).await;
        }
    }

    /// Shows that the process is not standing still, as a paused or swapped-out one does.
    pub(super) async fn stay_awake(&self) -> Infallible {
        loop {
            self.uptime.awake(self.uptime.now());
            sleep(SLOW_TICK / 2).await;
        }
    }

    pub(super) fn show(self: &Arc<Self>, effects: &[Effect]) {
        for effect in effects {
            self.apply(effect);
        }
    }
}

fn tick(next_flag: Option<Timestamp>, now: Timestamp) -> Duration {
    let is_near = next_flag.is_some_and(|flag| flag.since(now) <= Clock::LOW + Clock::GRACE + SLOW_TICK);
    if is_near { QUICK_TICK } else { SLOW_TICK }
}

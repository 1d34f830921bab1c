//! The pauses that Discord has asked for, and the pace that keeps the bot from being asked.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, Quota};
use reqwest::Method;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use crate::config::Sharding;
use crate::game::{ChannelId, ServerId};

/// Discord allows a bot 50 calls a second. A steady 40 with a burst of 10 stays within that in any one second.
const STEADY_INTERVAL: Duration = Duration::from_millis(25);
const BURST: u32 = 10;
/// For a 429 that does not say how long.
const USUAL_PAUSE: Duration = Duration::from_secs(1);
/// No pause is believed beyond this, so that an absurd one cannot close a route for good.
const LONGEST_PAUSE: Duration = Duration::from_hours(1);
/// Each call that Cloudflare refuses counts toward a longer block, so few are made meanwhile.
const PAUSE_WHEN_BLOCKED: Duration = Duration::from_secs(2);

/// What a call is about. Not `Debug`, so that a token cannot reach a log.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Resource {
    /// The interaction with this token.
    Interaction(Arc<str>),
    Channel(ChannelId),
    /// A channel's messages that are over an hour old. Editing them has a tight limit of its own.
    OldMessages(ChannelId),
    Members(ServerId),
    /// One route that is about the bot itself.
    Route(&'static str),
}

/// Calls that share one of Discord's rate limits.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// Every call but those of an interaction.
    Global,
    Of(Method, Resource),
}

impl Bucket {
    pub fn counts_globally(&self) -> bool {
        !matches!(self, Self::Of(_, Resource::Interaction(_)))
    }
}

pub struct RateLimits {
    /// Holds only the buckets that are paused, each with the end of its pause.
    paused: DashMap<Bucket, Instant>,
    /// The time between two calls at this process's steady pace.
    pub interval: Duration,
    steady: DefaultDirectRateLimiter,
    /// Calls wait for the pace in the order in which they came. The limiter alone would let later ones overtake.
    queue: Mutex<()>,
    spare_turn: Mutex<()>,
}

impl RateLimits {
    /// The limit for each second is the whole bot's, so a process takes the same share of it as of the shards.
    pub fn new(sharding: Sharding) -> Self {
        let (own, all) = match sharding {
            Sharding::Recommended => (1, NonZeroU32::MIN),
            Sharding::Fixed { first, last, count } => (last - first + 1, count),
        };
        let interval = STEADY_INTERVAL * all.get() / own;
        let burst = NonZeroU32::new(BURST.saturating_mul(own) / all).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(interval).unwrap_or(Quota::per_second(burst)).allow_burst(burst);
        let steady = DefaultDirectRateLimiter::direct(quota);
        Self { paused: DashMap::new(), interval, steady, queue: Mutex::default(), spare_turn: Mutex::default() }
    }

    /// How much longer a call in this bucket must wait, if at all.
    pub fn pause_left(&self, bucket: &Bucket) -> Option<Duration> {
        let until = |bucket| self.paused.get(bucket).map(|until| *until);
        let global = if bucket.counts_globally() { until(&Bucket::Global) } else { None };
        until(bucket).max(global)?.checked_duration_since(Instant::now())
    }

    /// Waits for a place among the calls that count toward the bot's limit for each second.
    pub async fn pace(&self) {
        let _first = self.queue.lock().await;
        self.steady.until_ready().await;
    }

    /// Comes before a call that no game depends on. Such calls go one by one, at half the pace at most, and only while
    /// no other is waiting.
    pub async fn wait_for_spare_room(&self) {
        let _turn = self.spare_turn.lock().await;
        sleep(2 * self.interval).await;
        while self.queue.try_lock().is_err() {
            sleep(self.interval).await;
        }
    }

    /// Takes in a 429, and returns the pause that it asks for.
    pub fn refused(&self, bucket: &Bucket, headers: &HeaderMap, body: &Value) -> Duration {
        // The body has the exact figure, and the header one that is rounded up.
        let seconds = body["retry_after"].as_f64().or_else(|| number(headers, RETRY_AFTER.as_str()));
        let pause = seconds.map_or(USUAL_PAUSE, duration);
        if body["global"] == true || headers.contains_key("x-ratelimit-global") {
            self.pause(Bucket::Global, pause);
        }
        self.pause(bucket.clone(), pause);
        pause
    }

    /// Takes in a refusal by Cloudflare.
    pub fn blocked(&self) {
        self.pause(Bucket::Global, PAUSE_WHEN_BLOCKED);
    }

    /// Takes in any other answer, which may say that its bucket is now empty.
    pub fn answered(&self, bucket: &Bucket, headers: &HeaderMap) {
        if headers.get("x-ratelimit-remaining").is_some_and(|left| left == "0")
            && let Some(seconds) = number(headers, "x-ratelimit-reset-after")
        {
            self.pause(bucket.clone(), duration(seconds));
        }
    }

    /// Forgets the pauses that are over.
    pub fn tidy(&self) {
        let now = Instant::now();
        self.paused.retain(|_, until| *until > now);
    }

    fn pause(&self, bucket: Bucket, pause: Duration) {
        let until = Instant::now() + pause;
        self.paused.entry(bucket).and_modify(|known| *known = until.max(*known)).or_insert(until);
    }
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(LONGEST_PAUSE.as_secs_f64())).unwrap_or(USUAL_PAUSE)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use serde_json::json;

    use super::*;

    const CHANNEL: Bucket = Bucket::Of(Method::PATCH, Resource::Channel(ChannelId(1)));
    const OTHER: Bucket = Bucket::Of(Method::POST, Resource::Channel(ChannelId(1)));

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn the_pause_comes_from_the_body_or_the_header_and_is_bounded() {
        let pause = |header, body| {
            RateLimits::new(Sharding::Recommended).refused(&CHANNEL, &headers(&[("retry-after", header)]), &body)
        };
        assert_eq!(pause("2", json!({"retry_after": 1.5})), Duration::from_millis(1500));
        assert_eq!(pause("2", Value::Null), Duration::from_secs(2));
        assert_eq!(pause("soon", Value::Null), USUAL_PAUSE);
        assert_eq!(pause("-1", Value::Null), USUAL_PAUSE);
        assert_eq!(pause("1e300", Value::Null), LONGEST_PAUSE);
    }

    #[test]
    fn a_pause_holds_its_own_bucket_and_a_global_one_spares_only_interactions() {
        let (limits, interaction) =
            (RateLimits::new(Sharding::Recommended), Bucket::Of(Method::POST, Resource::Interaction("token".into())));
        let paused = || [&CHANNEL, &OTHER, &interaction].map(|bucket| limits.pause_left(bucket).is_some());
        limits.answered(&CHANNEL, &headers(&[("x-ratelimit-remaining", "1"), ("x-ratelimit-reset-after", "600")]));
        assert_eq!(paused(), [false, false, false]);
        limits.answered(&CHANNEL, &headers(&[("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "600")]));
        assert_eq!(paused(), [true, false, false]);
        limits.refused(&CHANNEL, &HeaderMap::new(), &json!({"retry_after": 600, "global": true}));
        assert_eq!(paused(), [true, true, false]);
    }

    #[test]
    fn a_process_with_a_quarter_of_the_shards_takes_a_quarter_of_the_calls() {
        let limits = RateLimits::new(Sharding::Fixed { first: 2, last: 3, count: NonZeroU32::new(8).unwrap() });
        assert_eq!(limits.interval, Duration::from_millis(100));
    }

    #[tokio::test]
    async fn a_waiting_call_is_not_overtaken_by_a_later_one() {
        let limits = RateLimits::new(Sharding::Fixed { first: 0, last: 0, count: NonZeroU32::new(10).unwrap() });
        limits.pace().await;
        let mut waiting = Box::pin(limits.pace());
        assert!(waiting.as_mut().now_or_never().is_none());
        // The next place comes free while the call that waits for it is not looking.
        sleep(limits.interval).await;
        assert!(limits.pace().now_or_never().is_none());
        waiting.await;
    }

    #[tokio::test]
    async fn a_spare_call_goes_after_every_call_that_is_waiting() {
        let (limits, order) = (RateLimits::new(Sharding::Recommended), std::sync::Mutex::new(String::new()));
        let spare = async {
            limits.wait_for_spare_room().await;
            order.lock().unwrap().push('s');
        };
        let urgent = async |_| {
            limits.pace().await;
            order.lock().unwrap().push('u');
        };
        tokio::join!(spare, futures_util::future::join_all((0..20).map(urgent)));
        assert_eq!(order.into_inner().unwrap(), "u".repeat(20) + "s");
    }
}

//! The pauses that Discord has asked for.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, Quota};
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;
use tokio::time::Instant;

use crate::game::{ChannelId, ServerId};

/// Discord allows a bot 50 calls a second. A steady 40 with a burst of 10 stays within that in any one second.
const STEADY: Quota = Quota::per_second(NonZeroU32::new(40).unwrap()).allow_burst(NonZeroU32::new(10).unwrap());
/// For a 429 that does not say how long.
const USUAL_PAUSE: Duration = Duration::from_secs(1);
/// No pause is believed beyond this, so that an absurd one cannot close a route for good.
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

/// Calls that share one of Discord's rate limits. Not `Debug`, so that a token cannot reach a log.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// Every call but those of an interaction.
    Global,
    /// The calls of the interaction with this token.
    Interaction(Arc<str>),
    Channel(ChannelId),
    Members(ServerId),
    /// One route that is about the bot itself.
    Route(&'static str),
}

pub struct RateLimits {
    /// Holds only the buckets that are paused, each with the end of its pause.
    paused: DashMap<Bucket, Instant>,
    steady: DefaultDirectRateLimiter,
}

impl Default for RateLimits {
    fn default() -> Self {
        Self { paused: DashMap::new(), steady: DefaultDirectRateLimiter::direct(STEADY) }
    }
}

impl RateLimits {
    /// How much longer a call in this bucket must wait, if at all.
    pub fn pause_left(&self, bucket: &Bucket) -> Option<Duration> {
        let until = |bucket| self.paused.get(bucket).map(|until| *until);
        let global = if matches!(bucket, Bucket::Interaction(_)) { None } else { until(&Bucket::Global) };
        until(bucket).max(global)?.checked_duration_since(Instant::now())
    }

    /// Waits for a place among the calls that count toward the bot's limit for each second.
    pub async fn pace(&self) {
        self.steady.until_ready().await;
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
    use serde_json::json;

    use super::*;

    const CHANNEL: Bucket = Bucket::Channel(ChannelId(1));
    const OTHER: Bucket = Bucket::Channel(ChannelId(2));

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn the_pause_comes_from_the_body_or_the_header_and_is_bounded() {
        let pause = |header, body| RateLimits::default().refused(&CHANNEL, &headers(&[("retry-after", header)]), &body);
        assert_eq!(pause("2", json!({"retry_after": 1.5})), Duration::from_millis(1500));
        assert_eq!(pause("2", Value::Null), Duration::from_secs(2));
        assert_eq!(pause("soon", Value::Null), USUAL_PAUSE);
        assert_eq!(pause("-1", Value::Null), USUAL_PAUSE);
        assert_eq!(pause("1e300", Value::Null), LONGEST_PAUSE);
    }

    #[test]
    fn a_pause_holds_its_own_bucket_and_a_global_one_spares_only_interactions() {
        let (limits, interaction) = (RateLimits::default(), Bucket::Interaction("token".into()));
        let paused = || [&CHANNEL, &OTHER, &interaction].map(|bucket| limits.pause_left(bucket).is_some());
        limits.answered(&CHANNEL, &headers(&[("x-ratelimit-remaining", "1"), ("x-ratelimit-reset-after", "600")]));
        assert_eq!(paused(), [false, false, false]);
        limits.answered(&CHANNEL, &headers(&[("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "600")]));
        assert_eq!(paused(), [true, false, false]);
        limits.refused(&CHANNEL, &HeaderMap::new(), &json!({"retry_after": 600, "global": true}));
        assert_eq!(paused(), [true, true, false]);
    }
}

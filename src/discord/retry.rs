//! Trying a call again after a passing failure.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::{Instant, sleep};

use super::error::{CallError, Called, DiscordError};

const FIRST_PAUSE: Duration = Duration::from_millis(150);
/// With jitter a pause is up to twice this, which still shows a board within ten seconds of Discord's recovery.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// Pauses that double from `first` up to `longest`. Jitter makes each up to twice as long.
pub struct Backoff(backon::ExponentialBackoff);

impl Backoff {
    pub fn new(first: Duration, longest: Duration) -> Self {
        let pauses = ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest);
        Self(pauses.with_jitter().without_max_times().build())
    }

    /// For a call that a player is waiting on.
    pub fn quick() -> Self {
        Self::new(FIRST_PAUSE, LONGEST_PAUSE)
    }

    /// For reaching Discord at all, which takes at most 20 seconds after its recovery.
    pub fn slow() -> Self {
        Self::new(Duration::from_secs(1), Duration::from_secs(10))
    }

    pub fn pause(&mut self) -> Duration {
        self.0.next().unwrap_or(LONGEST_PAUSE)
    }
}

/// Tries a call until it succeeds or fails for good, or until the next try would begin after `deadline`.
pub async fn until<T, F: Future<Output = Called<T>>>(deadline: Instant, once: impl Fn() -> F) -> Called<T> {
    until_unless(deadline, |_| false, once).await
}

/// As [`until`], for a call that there is a way around.
pub async fn briefly<T, F: Future<Output = Called<T>>>(once: impl Fn() -> F) -> Called<T> {
    until(Instant::now() + LONGEST_PAUSE, once).await
}

/// As [`until`], for a call that would take effect twice if it were repeated after it had arrived.
pub async fn without_doubling<T, F: Future<Output = Called<T>>>(deadline: Instant, once: impl Fn() -> F) -> Called<T> {
    until_unless(deadline, |error| matches!(error, CallError::Unanswered(_)), once).await
}

async fn until_unless<T, F: Future<Output = Called<T>>>(
    deadline: Instant,
    is_final: fn(&CallError) -> bool,
    once: impl Fn() -> F,
) -> Called<T> {
    let mut backoff = None;
    loop {
        match once().await {
            Err(error) if error.is_passing() && !is_final(&error) => {
                let pause = error.pause(backoff.get_or_insert_with(Backoff::quick).pause());
                if Instant::now() + pause > deadline {
                    return Err(error);
                }
                sleep(pause).await;
            }
            result => return result,
        }
    }
}

/// Tries a call of start-up for as long as Discord is out of reach. `what` completes "cannot …".
pub async fn patiently<T, F: Future<Output = Called<T>>>(
    what: &'static str,
    once: impl Fn() -> F,
) -> Result<T, DiscordError> {
    let mut backoff = Backoff::slow();
    loop {
        match once().await {
            Err(error) if error.is_passing() => {
                let pause = error.pause(backoff.pause());
                tracing::warn!(%error, retry_in_seconds = pause.as_secs(), "cannot {what}");
                sleep(pause).await;
            }
            result => return result.map_err(|error| DiscordError::of_call(what, error)),
        }
    }
}

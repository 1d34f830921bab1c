//! Trying a call again after a passing failure.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::Instant;

use super::error::{CallError, Called, DiscordError};

/// For a call that a player is waiting on. With jitter a pause is up to four seconds, which still shows a board within
/// ten seconds of Discord's recovery.
pub const QUICK: ExponentialBuilder = pauses(Duration::from_millis(150), Duration::from_secs(2));
/// For reaching Discord at all, which takes at most 20 seconds after its recovery.
pub const SLOW: ExponentialBuilder = pauses(Duration::from_secs(1), Duration::from_secs(10));

/// Endless pauses that double from `first` up to `longest`. Jitter makes each up to twice as long.
pub const fn pauses(first: Duration, longest: Duration) -> ExponentialBuilder {
    ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest).with_jitter().without_max_times()
}

/// Tries a call until it succeeds or fails for good, or until the next try would begin after `deadline`.
pub async fn until<T, F: Future<Output = Called<T>>>(deadline: Instant, call: impl Fn() -> F) -> Called<T> {
    call.retry(QUICK).when(CallError::is_passing).adjust(pause_before(deadline)).await
}

/// As [`until`], for a call that there is a way around.
pub async fn briefly<T, F: Future<Output = Called<T>>>(call: impl Fn() -> F) -> Called<T> {
    until(Instant::now() + Duration::from_secs(2), call).await
}

/// As [`until`], for a call that would take effect twice if it were repeated after it had arrived.
pub async fn without_doubling<T, F: Future<Output = Called<T>>>(deadline: Instant, call: impl Fn() -> F) -> Called<T> {
    let cannot_have_arrived = |error: &CallError| error.is_passing() && !matches!(error, CallError::Unanswered(_));
    call.retry(QUICK).when(cannot_have_arrived).adjust(pause_before(deadline)).await
}

fn pause_before(deadline: Instant) -> impl FnMut(&CallError, Option<Duration>) -> Option<Duration> {
    move |error, pause| Some(error.pause(pause)).filter(|&pause| Instant::now() + pause <= deadline)
}

/// Tries a call of start-up for as long as Discord is out of reach. `what` completes "cannot …".
pub async fn patiently<T, F: Future<Output = Called<T>>>(
    what: &'static str,
    call: impl Fn() -> F,
) -> Result<T, DiscordError> {
    call.retry(SLOW)
        .when(CallError::is_passing)
        .adjust(|error, pause| Some(error.pause(pause)))
        .notify(|error, pause| tracing::warn!(%error, retry_in_seconds = pause.as_secs(), "cannot {what}"))
        .await
        .map_err(|error| DiscordError::of_call(what, error))
}

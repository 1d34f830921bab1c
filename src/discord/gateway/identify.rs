//! Discord's limits on identifying, which is how a session begins. All shards share them.

use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::DiscordError;
use crate::discord::http::Http;
use crate::discord::retry::patiently;

const IDENTIFY_EVERY: Duration = Duration::from_secs(5);

/// Holds the time before which no shard may identify.
#[derive(Default)]
pub struct Identifies(Mutex<Option<Instant>>);

/// The right to identify once. Keep it until Discord has answered, so that the next shard reads the true allowance.
pub struct IdentifyTurn<'a>(MutexGuard<'a, Option<Instant>>);

impl Identifies {
    /// Also gives the gateway's address. The day's allowance is read afresh each time, as other processes draw on
    /// it too, and Discord resets the token of a bot that passes it.
    pub async fn wait_for_turn(&self, http: &Http) -> Result<(IdentifyTurn<'_>, String), DiscordError> {
        let not_before = self.0.lock().await;
        if let Some(time) = *not_before {
            sleep_until(time).await;
        }
        loop {
            let info = patiently("reach Discord", || http.gateway_info()).await?;
            if info.identifies_left > 0 {
                return Ok((IdentifyTurn(not_before), info.url));
            }
            let renewed_in_seconds = info.renewed_after.as_secs();
            tracing::warn!(renewed_in_seconds, "Discord allows no more identifies today, so the bot waits");
            sleep(info.renewed_after.clamp(Duration::from_secs(1), Duration::from_mins(1))).await;
        }
    }
}

impl Drop for IdentifyTurn<'_> {
    fn drop(&mut self) {
        *self.0 = Some(Instant::now() + IDENTIFY_EVERY);
    }
}

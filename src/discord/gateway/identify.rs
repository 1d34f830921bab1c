//! Discord's limits on identifying, which is how a session begins. All shards share them.

use std::time::Duration;

use backon::BackoffBuilder;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::DiscordError;
use crate::discord::http::client::Http;
use crate::discord::http::retry::{self, SLOW};

const IDENTIFY_EVERY: Duration = Duration::from_secs(5);

pub struct Identifies(Mutex<Allowance>);

struct Allowance {
    url: String,
    /// What Discord last said was left of the day's identifies, less the turns since.
    left: u64,
    /// No shard may identify before this.
    not_before: Instant,
}

/// The right to identify once. Keep it until Discord has answered, so that the next shard reads the true allowance.
pub struct IdentifyTurn<'a>(MutexGuard<'a, Allowance>);

impl Identifies {
    pub fn new(url: String, left: u64) -> Self {
        Self(Mutex::new(Allowance { url, left, not_before: Instant::now() }))
    }

    /// Also gives the gateway's address. The day's allowance is asked for afresh each time, as other processes draw on
    /// it too, and Discord resets the token of a bot that passes it. With no answer, it is counted down here.
    pub async fn wait_for_turn(&self, http: &Http) -> Result<(IdentifyTurn<'_>, String), DiscordError> {
        let (mut allowance, mut backoff) = (self.0.lock().await, SLOW.build());
        sleep_until(allowance.not_before).await;
        loop {
            let pause = match retry::briefly(|| http.gateway_info()).await {
                Ok(info) => {
                    (allowance.url, allowance.left) = (info.address.url, info.identifies_left);
                    info.renewed_after.clamp(Duration::from_secs(1), Duration::from_mins(1))
                }
                Err(error) if error.is_passing() => {
                    tracing::warn!(%error, "cannot ask for the gateway, so the bot uses the address that it knows");
                    error.pause(backoff.next())
                }
                Err(error) => return Err(DiscordError::of_call("reach Discord", error)),
            };
            if let Some(left) = allowance.left.checked_sub(1) {
                allowance.left = left;
                let url = allowance.url.clone();
                return Ok((IdentifyTurn(allowance), url));
            }
            tracing::warn!(
                retry_in_seconds = pause.as_secs(),
                "Discord allows no more identifies today, so the bot waits"
            );
            sleep(pause).await;
        }
    }
}

impl Drop for IdentifyTurn<'_> {
    fn drop(&mut self) {
        self.0.not_before = Instant::now() + IDENTIFY_EVERY;
    }
}

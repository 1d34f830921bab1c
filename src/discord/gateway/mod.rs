//! Keeps each shard connected, by beginning a new session whenever serenity cannot resume the old one.

pub(super) mod handler;
mod heartbeats;
mod identify;
pub mod probe;
mod session;
mod shared;
mod watch;
pub(super) mod workarounds;

use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use secrecy::SecretString;
use tokio::time::{Instant, sleep};

use super::http::retry::{self, SLOW};
use super::{Bot, DiscordError};
use crate::game::Shard;
use crate::host::Part;
pub use identify::Identifies;
use probe::{Probe, ProbeError};
use session::GatewaySession;
use shared::{Address, SessionEnd};

/// A session that lasts this long was not cut short by a fault that will recur.
const STEADY_AFTER: Duration = Duration::from_mins(5);
/// With jitter, this keeps a shard that never stays up within Discord's 1,000 identifies a day.
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// After this many refused identifies in a row, waiting is unlikely to help.
const MOST_REFUSALS: u32 = 4;

pub struct Gateway {
    bot: Arc<Bot>,
    token: SecretString,
    identifies: Identifies,
}

/// What came of one try at a session.
enum ConnectOutcome {
    /// No identify was spent.
    Unreachable(ProbeError),
    /// The probe identified, to learn why a session had not begun.
    Diagnosed(Result<(), ProbeError>),
    NeverReady(SessionEnd),
    Served(SessionEnd, Duration),
}

impl Gateway {
    pub(super) fn new(bot: Arc<Bot>, token: SecretString, identifies: Identifies) -> Self {
        Self { bot, token, identifies }
    }

    /// Ends only with what cannot be recovered.
    pub async fn keep_connected(&self, shard: Shard) -> Result<std::convert::Infallible, DiscordError> {
        let identify_backoff = || retry::pauses(Duration::from_secs(1), LONGEST_PAUSE).build();
        let (mut reaching, mut identifying) = (SLOW.build(), identify_backoff());
        let (mut needs_diagnosis, mut refusals) = (false, 0);
        loop {
            let attempt = self.attempt(shard, needs_diagnosis).await?;
            if !matches!(attempt, ConnectOutcome::Unreachable(_)) {
                reaching = SLOW.build();
            }
            let (cause, pause) = match attempt {
                ConnectOutcome::Unreachable(error) => (error.to_string(), reaching.next().unwrap_or(LONGEST_PAUSE)),
                ConnectOutcome::Diagnosed(Ok(())) => {
                    (needs_diagnosis, refusals) = (false, 0);
                    continue;
                }
                ConnectOutcome::Diagnosed(Err(error @ ProbeError::Closed { code: code @ 4000.., .. })) => {
                    refusals += 1;
                    if let Some(fatal) = DiscordError::of_close(code, refusals >= MOST_REFUSALS) {
                        return Err(fatal);
                    }
                    (error.to_string(), reaching.next().unwrap_or(LONGEST_PAUSE))
                }
                ConnectOutcome::Diagnosed(Err(error)) => {
                    (error.to_string(), identifying.next().unwrap_or(LONGEST_PAUSE))
                }
                ConnectOutcome::NeverReady(ending) => {
                    needs_diagnosis = true;
                    (ending.to_string(), identifying.next().unwrap_or(LONGEST_PAUSE))
                }
                ConnectOutcome::Served(ending, lasted) => {
                    if lasted > STEADY_AFTER {
                        identifying = identify_backoff();
                    }
                    (ending.to_string(), identifying.next().unwrap_or(LONGEST_PAUSE))
                }
            };
            metrics::counter!("nim_gateway_reconnects_total").increment(1);
            tracing::warn!(shard = shard.index, cause, retry_in_seconds = pause.as_secs(), "the gateway is down");
            sleep(pause).await;
        }
    }

    async fn attempt(&self, shard: Shard, needs_diagnosis: bool) -> Result<ConnectOutcome, DiscordError> {
        let (turn, url) = self.identifies.wait_for_turn(&self.bot.api.http).await?;
        let probe = match Probe::open(&url).await {
            Ok(probe) => probe,
            Err(error) => return Ok(ConnectOutcome::Unreachable(error)),
        };
        if needs_diagnosis {
            return Ok(ConnectOutcome::Diagnosed(probe.identify(&self.token, shard).await));
        }
        let address = Address { url, token: self.token.clone(), shard, heartbeat_interval: probe.heartbeat_interval };
        probe.close().await;

        let mut session = GatewaySession::begin(&self.bot, address);
        if let Err(ending) = session.ready().await {
            return Ok(ConnectOutcome::NeverReady(ending.unless_fatal()?));
        }
        drop(turn);
        tracing::info!(shard = shard.index, of = shard.count, "connected");
        let (began, ending) = (Instant::now(), session.ended().await);
        let now = self.bot.uptime.now();
        self.bot.uptime.failed(Part::Gateway(shard), now - ending.noticed_after(), now);
        Ok(ConnectOutcome::Served(ending.unless_fatal()?, began.elapsed()))
    }
}

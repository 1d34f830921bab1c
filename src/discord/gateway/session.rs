//! One gateway session: a serenity `Client` on a thread of its own.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serenity::all::{GatewayError, ShardId, ShardMessenger};
use tokio::sync::{Notify, oneshot};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::watch::Watch;
use crate::discord::handler::{Handler, RawHandler};
use crate::discord::workarounds::{self, ConnectGate, Runner, Watchdog};
use crate::discord::{Bot, DiscordError};
use crate::game::Shard;

const CLOSE_WITHIN: Duration = Duration::from_millis(1500);

/// All that a session needs to begin.
pub struct Address {
    pub url: String,
    pub token: SecretString,
    pub shard: Shard,
    pub heartbeat_interval: Duration,
}

/// Why a session is over.
#[derive(Debug, thiserror::Error)]
pub enum SessionEnd {
    #[error("Discord closed the gateway with {0}")]
    Closed(u16),
    #[error("the connection was closed, and its session cannot be resumed")]
    Invalid,
    #[error("Discord closed the connection in a way that allows no resume")]
    Stuck,
    #[error("the connection was closed, and the tries to resume it failed")]
    NotResumed,
    #[error("Discord has stopped answering on the connection")]
    Silent,
    #[error("cannot run serenity's client: {0}")]
    Broken(String),
}

impl SessionEnd {
    pub fn unless_fatal(self) -> Result<Self, DiscordError> {
        match self {
            Self::Closed(code) => DiscordError::of_close(code, false).map_or(Ok(self), Err),
            _ => Ok(self),
        }
    }

    /// How long the session had been over when that was noticed.
    pub fn noticed_after(&self) -> Duration {
        if let Self::Stuck = self { Watchdog::STARVED_AFTER } else { Duration::ZERO }
    }
}

/// Dropping it closes the connection as Discord asks of a bot that stops.
pub struct GatewaySession {
    shared: Arc<Shared>,
    ending: oneshot::Receiver<SessionEnd>,
    _stop: DropGuard,
}

/// What the session's thread shares with the main runtime.
pub(super) struct Shared {
    pub bot: Arc<Bot>,
    pub handler: Arc<Handler>,
    pub messenger: OnceLock<ShardMessenger>,
    pub watchdog: Watchdog,
    pub ready: Notify,
    stop: CancellationToken,
}

impl GatewaySession {
    pub fn begin(bot: &Arc<Bot>, address: Address) -> Self {
        let shared = Arc::new(Shared {
            bot: Arc::clone(bot),
            handler: Arc::new(Handler::new(Arc::clone(bot))),
            messenger: OnceLock::new(),
            watchdog: Watchdog::default(),
            ready: Notify::new(),
            stop: CancellationToken::new(),
        });
        let (inside, (report, ending), unfinished) = (Arc::clone(&shared), oneshot::channel(), bot.tasks.token());
        // If there is no thread or no runtime, `report` is dropped, and `ended` says so.
        let thread = std::thread::Builder::new().name(format!("shard-{}", address.shard.index));
        let spawned = thread.spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().ok()?;
            let ending = runtime.block_on(inside.run(&address));
            runtime.shutdown_background();
            drop(unfinished);
            report.send(ending?).ok()
        });
        drop(spawned);
        Self { _stop: shared.stop.clone().drop_guard(), shared, ending }
    }

    /// Waits for Discord's READY.
    pub async fn ready(&mut self) -> Result<(), SessionEnd> {
        let shared = Arc::clone(&self.shared);
        tokio::select! {
            biased;
            () = shared.ready.notified() => Ok(()),
            ending = self.ended() => Err(ending),
        }
    }

    pub async fn ended(&mut self) -> SessionEnd {
        tokio::select! {
            ending = &mut self.ending => ending.unwrap_or_else(|_| SessionEnd::Broken("its thread failed".into())),
            () = self.shared.watchdog.until_starved() => {
                self.shared.heartbeat();
                SessionEnd::Stuck
            }
        }
    }
}

impl Shared {
    pub fn heartbeat(&self) {
        if let Some(messenger) = self.messenger.get() {
            workarounds::send_heartbeat(messenger, self.handler.received().events);
        }
    }

    /// Gives `None` if the session was stopped.
    async fn run(&self, address: &Address) -> Option<SessionEnd> {
        let builder = workarounds::client_builder(address.token.expose_secret());
        let builder = builder.event_handler_arc(Arc::clone(&self.handler));
        let mut client = match builder.raw_event_handler(RawHandler(Arc::clone(&self.handler))).await {
            Ok(client) => client,
            Err(error) => return Some(SessionEnd::Broken(error.to_string())),
        };
        let Shard { index, count } = address.shard;
        let runner = Runner::new(Arc::clone(&client.shard_manager), ShardId(index));
        let gate = ConnectGate::close(Arc::clone(&client.ws_url)).await;
        let mut watch = Watch::new(self, address, gate);
        tokio::select! {
            biased;
            () = self.stop.cancelled() => {
                timeout(CLOSE_WITHIN, runner.close()).await.ok();
                None
            }
            result = client.start_shard(index, count) => Some(match result {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => SessionEnd::Closed(4004),
                Err(serenity::Error::Gateway(GatewayError::InvalidGatewayIntents)) => SessionEnd::Closed(4013),
                Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => SessionEnd::Closed(4014),
                Err(error) => SessionEnd::Broken(error.to_string()),
                Ok(()) => SessionEnd::Invalid,
            }),
            Err(ending) = watch.run(&runner) => Some(ending),
        }
    }
}

//! What a gateway session and its watch have in common.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::ShardMessenger;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::handler::Handler;
use super::workarounds::{self, Watchdog};
use crate::discord::{Bot, DiscordError};
use crate::game::Shard;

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

/// What the session's thread shares with the main runtime.
pub(super) struct Shared {
    pub bot: Arc<Bot>,
    pub handler: Arc<Handler>,
    pub messenger: OnceLock<ShardMessenger>,
    pub watchdog: Watchdog,
    pub ready: Notify,
    pub stop: CancellationToken,
}

impl Shared {
    pub fn heartbeat(&self) {
        if let Some(messenger) = self.messenger.get() {
            workarounds::send_heartbeat(messenger, self.handler.received().events);
        }
    }
}

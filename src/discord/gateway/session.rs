//! One gateway session: a serenity `Client` on a thread of its own.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use secrecy::ExposeSecret;
use serenity::all::{GatewayError, ShardId};
use tokio::sync::{Notify, oneshot};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::handler::{Handler, RawHandler};
use super::shared::{Address, SessionEnd, Shared};
use super::watch::Watch;
use super::workarounds::{self, ConnectGate, Runner, Watchdog};
use crate::discord::Bot;
use crate::game::Shard;

const CLOSE_WITHIN: Duration = Duration::from_millis(1500);

/// Dropping it closes the connection as Discord asks of a bot that stops.
pub struct GatewaySession {
    shared: Arc<Shared>,
    ending: oneshot::Receiver<SessionEnd>,
    _stop: DropGuard,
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
            let ending = runtime.block_on(run(&inside, &address));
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

/// Gives `None` if the session was stopped.
async fn run(shared: &Shared, address: &Address) -> Option<SessionEnd> {
    let builder = workarounds::client_builder(address.token.expose_secret());
    let mut client = match builder.raw_event_handler(RawHandler(Arc::clone(&shared.handler))).await {
        Ok(client) => client,
        Err(error) => return Some(SessionEnd::Broken(error.to_string())),
    };
    let Shard { index, count } = address.shard;
    let runner = Runner::new(Arc::clone(&client.shard_manager), ShardId(index));
    let gate = ConnectGate::close(Arc::clone(&client.ws_url)).await;
    let mut watch = Watch::new(shared, address, gate);
    tokio::select! {
        biased;
        () = shared.stop.cancelled() => {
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

//! What works around the client of serenity 0.12.5, which `Cargo.toml` pins for that reason.
//!
//! Each piece gives its reason, and names the test in `tests/e2e/gateway.rs` that fails without it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serenity::all::{ClientBuilder, GatewayIntents, HttpBuilder, ShardId, ShardManager, ShardMessenger};
use tokio::sync::{Mutex, OwnedMutexGuard};

/// Building a `Client` asks discord.com for the gateway, whatever `discord_api_url` says. The bot has asked already,
/// so serenity gets an address that leads nowhere. It heeds that only with its rate limiter off.
///
/// Test: `the_bot_calls_only_the_address_that_it_was_given`.
pub fn client_builder(token: &str) -> ClientBuilder {
    let http = HttpBuilder::new(token).proxy("unused:").ratelimiter_disabled(true).build();
    ClientBuilder::new_with_http(http, GatewayIntents::empty())
}

/// serenity reconnects with no pause, ignores `resume_gateway_url`, and identifies without asking whether the day's
/// allowance has room. But each of its connections begins by locking `Client::ws_url`, so whoever holds that lock
/// decides when and where it connects.
///
/// Tests: `a_proxy_that_hangs_up_is_not_flooded`, `a_dropped_connection_resumes_at_the_address_that_ready_gave` and
/// `shards_share_the_days_identifies`.
pub struct ConnectGate(Arc<Mutex<String>>, Option<OwnedMutexGuard<String>>);

impl ConnectGate {
    pub async fn close(ws_url: Arc<Mutex<String>>) -> Self {
        Self(Arc::clone(&ws_url), Some(ws_url.lock_owned().await))
    }

    /// Says whether serenity is waiting to connect. If so, it goes to `url` when this thread next yields, which
    /// must be in [`ConnectGate::close_again`] unless the runtime ends first.
    pub fn admit(&mut self, url: &str) -> bool {
        if let Some(mut held) = self.1.take() {
            url.clone_into(&mut held);
        }
        // The lock is fair, so it can be taken straight back only if nobody was waiting.
        self.1 = Arc::clone(&self.0).try_lock_owned().ok();
        self.1.is_none()
    }

    pub async fn close_again(&mut self) {
        self.1 = Some(Arc::clone(&self.0).lock_owned().await);
    }
}

/// After close codes 4003, 4010, 4011 and a few other endings, serenity's runner loops without yielding. So it has a
/// thread to itself, where a task calls [`Watchdog::feed`], and another thread calls [`Watchdog::until_starved`].
/// Any message for the closed socket, such as a heartbeat, then ends the runner.
///
/// Test: `a_session_that_cannot_be_resumed_is_replaced`.
#[derive(Default)]
pub struct Watchdog(AtomicU32);

impl Watchdog {
    pub const STARVED_AFTER: Duration = Duration::from_secs(2);

    pub fn feed(&self) {
        self.0.store(0, Ordering::Relaxed);
    }

    /// It counts its own steps, and not the time, so that a stall of the whole process does not set it off.
    pub async fn until_starved(&self) {
        const STEPS: u32 = 4;
        while self.0.fetch_add(1, Ordering::Relaxed) <= STEPS {
            tokio::time::sleep(Self::STARVED_AFTER / STEPS).await;
        }
    }
}

/// The one runner of a `Client`, which serenity shows only through its manager.
pub struct Runner {
    manager: Arc<ShardManager>,
    id: ShardId,
}

impl Runner {
    /// A runner that needs a new session waits five seconds for its own end before it leaves the manager, unless
    /// that end has been announced beforehand.
    ///
    /// Test: `a_session_that_cannot_be_resumed_is_replaced`.
    pub fn new(manager: Arc<ShardManager>, id: ShardId) -> Self {
        manager.shutdown_finished(id);
        Self { manager, id }
    }

    /// The runner's messenger and latency, or `None` if it has not begun or has given its session up. An
    /// acknowledged heartbeat shows only as a new latency.
    ///
    /// Test: `heartbeats_are_added_only_near_a_flag`.
    pub async fn status(&self) -> Option<(ShardMessenger, Option<Duration>)> {
        self.manager.runners.lock().await.get(&self.id).map(|runner| (runner.runner_tx.clone(), runner.latency))
    }

    /// Closes with 1000, and waits for Discord's answer. The first wait only uses up the announcement of `new`.
    ///
    /// Test: `sigterm_finishes_what_is_in_flight_and_closes_the_gateway`.
    pub async fn close(&self) {
        let Some((messenger, _)) = self.status().await else { return };
        messenger.shutdown_clean();
        self.manager.shutdown(self.id, 1000).await;
        self.manager.shutdown(self.id, 1000).await;
    }
}

/// serenity has no call for a heartbeat, and keeps the sequence number to itself. That number is the count of the
/// session's events.
///
/// Test: `heartbeats_are_added_only_near_a_flag`.
pub fn send_heartbeat(messenger: &ShardMessenger, events: u64) {
    let sequence = Some(events).filter(|&events| events > 0);
    messenger.websocket_message(serde_json::json!({"op": 1, "d": sequence}).to_string().into());
}

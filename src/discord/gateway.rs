//! Keeps a shard connected, and keeps proving that it is.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use secrecy::ExposeSecret;
use serenity::all::{Context, Event, Http, RawEventHandler};
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::connection::Connection;
use super::incoming::Incoming;
use super::link::Link;
use super::login::Identity;
use super::{Bot, DiscordError};
use crate::game::Shard;

/// Discord's pace for new sessions.
const IDENTIFY_EVERY: Duration = Duration::from_secs(5);
/// Keeps a shard that never stays up within Discord's 1,000 new sessions a day.
const LONGEST_BACKOFF: Duration = Duration::from_mins(2);
const STEADY_AFTER: Duration = Duration::from_mins(5);
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(10);
const SILENT_FOR_AT_MOST: Duration = Duration::from_secs(30);
/// At most 48 extra heartbeats a minute, of the 120 messages that Discord allows.
const PROBE_EVERY: Duration = Duration::from_millis(1250);
const ACK_WITHIN: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(25);

pub struct Gateway {
    url: String,
    http: Arc<Http>,
    next_identify: Mutex<Instant>,
}

impl Gateway {
    pub fn new(identity: &Identity) -> Self {
        let http = Arc::new(Http::new(identity.token.expose_secret()));
        Self { url: identity.gateway.url.clone(), http, next_identify: Mutex::new(Instant::now()) }
    }

    /// Returns only with what cannot be recovered.
    pub(super) async fn keep_connected(&self, shard: Shard, link: &Link, bot: &Arc<Bot>) -> DiscordError {
        let inlet = Arc::new(Inlet { bot: Arc::clone(bot), link: link.clone(), runtime: Handle::current() });
        let mut backoff = Duration::from_secs(1);
        loop {
            self.wait_for_turn().await;
            let opened = Instant::now();
            match Connection::open(&self.url, &self.http, shard, inlet.clone()) {
                Ok(connection) => tokio::select! {
                    fatal = connection.closed() => if let Some(fatal) = fatal { return fatal },
                    () = watch(&connection, shard, link) => {}
                },
                Err(error) => tracing::error!(%error, "cannot start a thread for the gateway"),
            }
            link.lose();
            if opened.elapsed() > STEADY_AFTER {
                backoff = Duration::from_secs(1);
            }
            metrics::counter!("nim_gateway_reconnects_total").increment(1);
            tracing::warn!(shard = shard.index, retry_in_seconds = backoff.as_secs(), "the gateway is down");
            sleep(backoff).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
    }

    async fn wait_for_turn(&self) {
        let mut next = self.next_identify.lock().await;
        sleep_until(*next).await;
        *next = Instant::now() + IDENTIFY_EVERY;
    }
}

/// Probes the connection, and returns once it has been silent for too long. serenity alone would take over a
/// minute to notice.
async fn watch(connection: &Connection, shard: Shard, link: &Link) {
    if timeout(HANDSHAKE_WITHIN, new_latency(connection, None)).await.is_err() {
        return;
    }
    tracing::info!(shard = shard.index, of = shard.count, "connected");
    link.prove(SystemTime::now().into());
    let mut heard = Instant::now();
    while heard.elapsed() < SILENT_FOR_AT_MOST {
        sleep(PROBE_EVERY).await;
        let (sent, before) = (SystemTime::now(), connection.latency().await);
        connection.heartbeat();
        if timeout(ACK_WITHIN, new_latency(connection, before)).await.is_ok() {
            link.prove(sent.into());
            heard = Instant::now();
        } else {
            link.lose();
        }
    }
}

async fn new_latency(connection: &Connection, old: Option<Duration>) {
    while connection.latency().await.is_none_or(|latency| Some(latency) == old) {
        sleep(LOOK_EVERY).await;
    }
}

/// Stamps each interaction with its time of arrival, and hands it over to the main runtime.
struct Inlet {
    bot: Arc<Bot>,
    link: Link,
    runtime: Handle,
}

#[serenity::async_trait]
impl RawEventHandler for Inlet {
    async fn raw_event(&self, _: Context, event: Event) {
        let incoming = match event {
            Event::InteractionCreate(event) => Some(Ok(Incoming::from(event.interaction))),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Some(Incoming::from_json(&event.value)),
            _ => None,
        };
        if let Some(parsed) = incoming {
            let (bot, moment) = (Arc::clone(&self.bot), self.link.moment(SystemTime::now().into()));
            let received = Instant::now();
            self.bot.tasks.spawn_on(async move { bot.serve(parsed, moment, received).await }, &self.runtime);
        }
    }
}

//! The task that runs beside a session's `Client`, on the same thread.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::handler::Received;
use super::heartbeats::Heartbeats;
use super::shared::{Address, SessionEnd, Shared};
use super::workarounds::{ConnectGate, Runner};
use crate::game::Timestamp;
use crate::host::Part;

const LOOK_EVERY: Duration = Duration::from_millis(100);
const LOOK_FOR_READY_EVERY: Duration = Duration::from_millis(5);
const CONNECT_EVERY: Duration = Duration::from_millis(500);
const MOST_RESUMES: u32 = 3;
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(10);
const SILENT_FOR_AT_MOST: Duration = Duration::from_secs(15);

/// Where a session's connection stands.
#[derive(Clone, Copy)]
enum Connection {
    Unconnected,
    /// Connection number `tries` since the session last worked began at `since`, and awaits READY or RESUMED.
    Handshake {
        since: Instant,
        tries: u32,
    },
    Connected {
        silent_since: Option<Instant>,
    },
}

/// Lets serenity connect when that is right, and reports whether the shard can hear Discord.
pub struct Watch<'a> {
    shared: &'a Shared,
    address: &'a Address,
    gate: ConnectGate,
    stage: Connection,
    heartbeats: Heartbeats,
    /// What had been received, and the latency, at the last look.
    before: (Received, Option<Duration>),
}

impl<'a> Watch<'a> {
    pub fn new(shared: &'a Shared, address: &'a Address, gate: ConnectGate) -> Self {
        let heartbeats = Heartbeats::new(address.heartbeat_interval, shared.bot.uptime.now());
        Self { shared, address, gate, stage: Connection::Unconnected, heartbeats, before: Default::default() }
    }

    pub async fn run(&mut self, runner: &Runner) -> Result<std::convert::Infallible, SessionEnd> {
        loop {
            self.shared.watchdog.feed();
            let (status, received) = (runner.status().await, self.shared.handler.received().clone());
            // A second READY is the session's history being sent again.
            if received.readies > 1 || (status.is_none() && self.shared.messenger.get().is_some()) {
                return Err(SessionEnd::Invalid);
            }
            let latency = status.map(|(messenger, latency)| {
                self.shared.messenger.get_or_init(|| messenger);
                latency
            });
            self.listen(&received, latency.flatten())?;
            self.admit(&received, latency.is_some()).await?;
            let pause = if received.readies == 0 { LOOK_FOR_READY_EVERY } else { LOOK_EVERY };
            self.before = (received, latency.flatten());
            sleep(pause).await;
        }
    }

    /// Takes in what has arrived since the last look.
    fn listen(&mut self, received: &Received, latency: Option<Duration>) -> Result<(), SessionEnd> {
        let (uptime, part, now) =
            (&self.shared.bot.uptime, Part::Gateway(self.address.shard), self.shared.bot.uptime.now());
        let (before, old_latency) = &self.before;
        if (received.readies, received.resumes) != (before.readies, before.resumes) {
            self.stage = Connection::Connected { silent_since: None };
            self.heartbeats = Heartbeats::new(self.address.heartbeat_interval, now);
            self.shared.ready.notify_one();
        }
        let silent_since = match &mut self.stage {
            Connection::Handshake { since, .. } if since.elapsed() > HANDSHAKE_WITHIN => {
                return Err(SessionEnd::Silent);
            }
            Connection::Unconnected | Connection::Handshake { .. } => return Ok(()),
            Connection::Connected { silent_since } => silent_since,
        };
        if latency.is_some() && latency != *old_latency {
            // A move that has arrived is confirmed only once it has been decided.
            let confirmed = self.shared.bot.undecided.earliest(self.heartbeats.acknowledged(now));
            uptime.worked(part, confirmed, now);
        } else if received.events != before.events || received.resumes != before.resumes {
            self.heartbeats.heard = now;
            uptime.worked(part, Timestamp(0), now);
        }
        if !self.heartbeats.is_silent(now) {
            *silent_since = None;
        } else if silent_since.get_or_insert_with(Instant::now).elapsed() > SILENT_FOR_AT_MOST {
            return Err(SessionEnd::Silent);
        } else if uptime.failed(part, self.heartbeats.heard, now) {
            tracing::warn!(shard = self.address.shard.index, "the gateway is silent, so clocks are stopped");
        }
        if self.heartbeats.should_send(uptime.next_flag(self.address.shard), now) {
            self.shared.heartbeat();
        }
        Ok(())
    }

    /// Lets through the first connection, and after that only resumes, with a pause between them.
    async fn admit(&mut self, received: &Received, has_runner: bool) -> Result<(), SessionEnd> {
        let is_too_soon = matches!(self.stage, Connection::Handshake { since, .. } if since.elapsed() < CONNECT_EVERY);
        if is_too_soon || !self.gate.admit(received.resume_url.as_deref().unwrap_or(&self.address.url)) {
            return Ok(());
        }
        let tries = match self.stage {
            Connection::Unconnected => 1,
            _ if !has_runner => return Err(SessionEnd::Invalid),
            Connection::Handshake { tries: MOST_RESUMES.., .. } => return Err(SessionEnd::NotResumed),
            Connection::Handshake { tries, .. } => tries + 1,
            Connection::Connected { .. } => {
                let (shard, now) = (self.address.shard, self.shared.bot.uptime.now());
                self.shared.bot.uptime.failed(Part::Gateway(shard), now, now);
                tracing::info!(shard = shard.index, "the gateway's connection was closed, and is being resumed");
                1
            }
        };
        self.stage = Connection::Handshake { since: Instant::now(), tries };
        self.gate.close_again().await;
        Ok(())
    }
}

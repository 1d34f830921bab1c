//! One gateway connection: serenity's shard runner, on a thread of its own.
//!
//! serenity's own supervision cannot be used. After some close codes its runner loops without yielding, which
//! would freeze a shared runtime, and it names those codes only in its log. So each connection gets a runtime
//! to itself and a log subscriber to itself, which also keeps the payloads that serenity logs out of our log.

use std::fmt;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    ConnectionStage, GatewayIntents, Http, RawEventHandler, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio_util::sync::{CancellationToken, DropGuard};
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::DiscordError;
use crate::game::Shard;

const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// Closes when it is dropped.
pub struct Connection {
    status: Arc<Status>,
    _close: DropGuard,
}

#[derive(Default)]
struct Status {
    runner: OnceLock<(ShardMessenger, Arc<ShardManager>)>,
    fatal: std::sync::Mutex<Option<DiscordError>>,
    closed: CancellationToken,
}

impl Connection {
    pub fn open(url: &str, http: &Arc<Http>, shard: Shard, handler: Arc<dyn RawEventHandler>) -> std::io::Result<Self> {
        let status = Arc::<Status>::default();
        let (inside, url, http) = (Arc::clone(&status), url.to_owned(), Arc::clone(http));
        std::thread::Builder::new().name(format!("shard-{}", shard.index)).spawn(move || {
            let _closed = inside.closed.clone().drop_guard();
            let watcher = CloseWatcher(Arc::clone(&inside)).with_filter(LevelFilter::WARN);
            let _log = tracing::subscriber::set_default(tracing_subscriber::registry().with(watcher));
            if let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build() {
                runtime.block_on(inside.closed.run_until_cancelled(run(url, http, shard, handler, &inside)));
                runtime.shutdown_background();
            }
        })?;
        Ok(Self { _close: status.closed.clone().drop_guard(), status })
    }

    /// Waits for the end, and gives its cause if connecting again cannot help.
    pub async fn closed(&self) -> Option<DiscordError> {
        self.status.closed.cancelled().await;
        self.status.fatal.lock().ok()?.take()
    }

    /// Sends an extra heartbeat. Its acknowledgement shows as a new latency.
    pub fn heartbeat(&self) {
        self.status.heartbeat();
    }

    /// serenity's latest latency, or `None` while there is no session.
    pub async fn latency(&self) -> Option<Duration> {
        let runners = self.status.runner.get()?.1.runners.lock().await;
        let info = runners.values().find(|info| info.stage == ConnectionStage::Connected)?;
        Some(info.latency.unwrap_or_default())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.heartbeat();
    }
}

impl Status {
    /// On a socket that has closed, the failed send is also what ends a runner that is looping.
    fn heartbeat(&self) {
        if let Some((messenger, _)) = self.runner.get() {
            messenger.websocket_message(HEARTBEAT.into());
        }
    }
}

/// Runs until serenity would identify afresh. It resumes by itself.
async fn run(url: String, http: Arc<Http>, shard: Shard, handler: Arc<dyn RawEventHandler>, status: &Status) {
    let (id, intents, ws_url) = (ShardId(shard.index), GatewayIntents::empty(), Arc::new(Mutex::new(url)));
    let info = ShardInfo { id, total: shard.count };
    let Ok(socket) = serenity::all::Shard::new(Arc::clone(&ws_url), http.token(), info, intents, None).await else {
        return;
    };
    // This manager never starts a shard: the runtime is gone before it could. It only holds the runner's status.
    let (manager, _errors) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: vec![],
        raw_event_handlers: vec![],
        shard_index: 0,
        shard_init: 0,
        shard_total: shard.count,
        ws_url,
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    // Said in advance, or a runner that asks to be restarted waits five seconds for its own end.
    manager.shutdown_finished(id);
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: vec![],
        raw_event_handlers: vec![handler],
        manager: Arc::clone(&manager),
        shard: socket,
        http,
    });
    let messenger = ShardMessenger::new(&runner);
    let report = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage: ConnectionStage::Handshake };
    manager.runners.lock().await.insert(id, report);
    status.runner.get_or_init(|| (messenger, manager));
    // Every cause that it can return has been seen by the watcher already.
    drop(Box::pin(runner.run()).await);
}

/// Reads close codes from serenity's log. The end-to-end tests hold it to each of them.
struct CloseWatcher(Arc<Status>);

impl<S: tracing::Subscriber> Layer<S> for CloseWatcher {
    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
        if event.metadata().target() != "serenity::gateway::shard" {
            return;
        }
        let mut message = String::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| message = format!("{value:?}"));
        let fatal = match message.split_once("] ").map_or("", |(_, text)| text) {
            text if text.starts_with("Sent no authentication") => None,
            text if text.starts_with("Sent invalid authentication") => Some(DiscordError::Token),
            text if text.starts_with("Sent invalid shard data") => Some(DiscordError::InvalidShard),
            text if text.starts_with("Shard has too many guilds") => Some(DiscordError::ShardingRequired),
            text if text.starts_with("Unknown unclean close 4012") => Some(DiscordError::Outdated(4012)),
            text if text.starts_with("Invalid gateway intents") => Some(DiscordError::Outdated(4013)),
            text if text.starts_with("Disallowed gateway intents") => Some(DiscordError::Outdated(4014)),
            _ => return,
        };
        if let Ok(mut cause) = self.0.fatal.lock() {
            *cause = fatal;
        }
        self.0.closed.cancel();
        self.0.heartbeat();
    }
}

//! What the stand-in knows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, UNIX_EPOCH};

use axum::Router;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::faults::{Fault, Outage};
use super::gateway::{self, Gateway};
use super::rest;

pub const TOKEN: &str = "loopback.bot.secret";
pub const INTERACTION_TOKEN: &str = "interaction-secret-";
pub const BOT: u64 = 900;

/// The start of 2015, from which the time in an id is counted.
const EPOCH_MILLIS: u64 = 1_420_070_400_000;

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    world: Arc<Mutex<World>>,
}

#[derive(Default)]
pub struct World {
    pub messages: BTreeMap<u64, Message>,
    pub interactions: HashMap<u64, Interaction>,
    pub gateway: Gateway,
    /// The application's commands, by name.
    pub commands: BTreeMap<String, Value>,
    /// The switch on the application's Installation page.
    pub user_install: bool,
    pub registrations: usize,
    pub calls: usize,
    /// Each call that counts toward the bot's limit for each second: when it was made, and its `METHOD path`.
    pub limited_calls: Vec<(Instant, String)>,
    /// Every rule of Discord's that the bot has broken.
    pub problems: Vec<String>,
    /// If it is `Some`, every state of every message.
    pub history: Option<Vec<Message>>,
    /// Each happens once, to the next call whose `METHOD path` holds the text.
    pub faults: Vec<(&'static str, Fault)>,
    pub outages: Vec<Outage>,
    /// Every call waits this long before it takes effect.
    pub latency: Duration,
    /// How many milliseconds Discord's clock, which its ids and answers show, is ahead of the bot's.
    pub clock_skew: i64,
    /// Changes every interaction, READY and HTTP answer before it is sent.
    pub tamper: Option<fn(&mut Value)>,
    /// Channels whose routes answer 403.
    pub closed: HashSet<u64>,
    /// Threads in which every edit is refused, until a message or an interaction opens them.
    pub archived: HashSet<u64>,
    /// Channels that are private threads. The bot has not been added to those that are also `closed`.
    pub private_threads: HashSet<u64>,
    /// Whether the application was added to servers without the scope `bot`.
    pub lacks_bot_user: bool,
    /// Skips the check of each message, which in a benchmark would take CPU from the bot.
    pub unchecked: bool,
    pub recommended_shards: u64,
    /// The message that was posted with each nonce.
    pub(super) nonces: HashMap<String, u64>,
    /// For each channel, the interaction that was last deferred there.
    pub(super) deferred: HashMap<u64, u64>,
    last_id: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub only_for: Option<u64>,
    /// The person whose interaction made it.
    pub asker: Option<u64>,
    pub text: String,
    pub components: Value,
    /// Set if this is no message, but a form that has opened.
    pub form: Value,
    pub notified: Vec<u64>,
    /// Those who got a badge but no sound.
    pub badged: Vec<u64>,
    /// Those whom a client that has never met them draws as an unknown user.
    pub unnamed: Vec<u64>,
    pub changed: Option<Instant>,
    pub files: BTreeMap<String, Vec<u8>>,
    /// Clients show the answer to a click as a reply to the clicked message, and a follow-up as one to the first response.
    pub replies_to: Option<u64>,
    /// The entries that people have chosen since the last edit. Their menus go on showing them.
    pub chosen: HashSet<(u64, String)>,
}

pub struct Interaction {
    pub user: u64,
    pub channel: u64,
    pub clicked: Option<u64>,
    pub sent: Instant,
    pub response: Option<u64>,
    pub original: Option<u64>,
    pub expired: bool,
    /// Takes the first message that the interaction fills or changes, or that is posted in its channel in place of an
    /// answer.
    pub answer: Option<oneshot::Sender<Message>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let world = World { recommended_shards: 1, user_install: true, ..World::default() };
        let discord = Self { url: format!("http://{}", listener.local_addr().unwrap()), world: Arc::new(world.into()) };
        let routes =
            Router::new().route("/gateway/{door}", get(gateway::serve)).route("/api/v10/{*path}", any(rest::serve));
        let routes = routes.layer(axum::middleware::map_response_with_state(discord.clone(), rest::add_date));
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes.with_state(discord.clone())).into_future());
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn gateway_url(&self, door: &str) -> String {
        format!("{}/gateway/{door}", self.url.replace("http", "ws"))
    }
}

impl World {
    /// An id that holds the present time, as Discord's do.
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        (self.now_in_millis() - EPOCH_MILLIS) << 22 | (self.last_id % (1 << 22))
    }

    pub(super) fn now_in_millis(&self) -> u64 {
        u64::try_from(UNIX_EPOCH.elapsed().unwrap().as_millis()).unwrap().saturating_add_signed(self.clock_skew)
    }

    /// Deletes a message, as the bot asks.
    pub(super) fn delete(&mut self, id: u64) -> Option<Message> {
        let deleted = self.messages.remove(&id)?;
        let is_orphan = |message: &Message| message.replies_to == Some(id) && message.only_for.is_none();
        if self.messages.range(id..).any(|(_, message)| is_orphan(message)) {
            self.problems.push(format!("a public message replies to a deleted one: {}", deleted.text));
        }
        Some(deleted)
    }

    pub(super) fn tampered(&self, mut json: Value) -> Value {
        self.tamper.inspect(|tamper| tamper(&mut json));
        json
    }
}

impl Message {
    /// The text of its CSV file, if it has one.
    pub fn csv(&self) -> Option<String> {
        let (_, file) = self.files.iter().find(|(name, _)| name.split('.').next_back() == Some("csv"))?;
        String::from_utf8(file.clone()).ok()
    }

    /// The label, the `custom_id` and the value, if it is in a menu, of each control.
    pub fn controls(&self) -> Vec<(&str, &str, Option<&str>)> {
        fn list(value: &Value) -> &[Value] {
            value.as_array().map_or(&[], Vec::as_slice)
        }
        let controls = list(&self.components).iter().flat_map(|row| list(&row["components"]));
        controls
            .flat_map(|control| {
                let entries = control.get("options").map_or(std::slice::from_ref(control), list);
                let id = control["custom_id"].as_str().unwrap();
                entries.iter().map(move |entry| (entry["label"].as_str().unwrap(), id, entry["value"].as_str()))
            })
            .collect()
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": user(BOT), "type": 0,
            "content": self.text, "embeds": [], "components": self.components.as_array().unwrap_or(&vec![]),
            "flags": if self.only_for.is_some() { 64 } else { 0 }, "timestamp": "2026-01-01T00:00:00Z", "tts": false,
            "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        })
    }
}

/// Ids from 900 to 999 are bots.
pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": "someone", "discriminator": "0", "bot": (900..1000).contains(&id)})
}

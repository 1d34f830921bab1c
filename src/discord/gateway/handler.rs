//! serenity's event handlers: where commands and clicks arrive.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serenity::all::{Context, Event, EventHandler, Interaction, RawEventHandler, Ready, ResumedEvent};
use tokio::runtime::Handle;

use crate::discord::Bot;
use crate::discord::http::json::{self, Field};
use crate::discord::interaction::incoming::Incoming;

/// The handler of one gateway session. It runs on that session's thread, and passes the work to the main runtime.
pub struct Handler {
    bot: Arc<Bot>,
    runtime: Handle,
    received: Mutex<Received>,
}

/// What a session has received so far.
#[derive(Clone, Default)]
pub struct Received {
    pub events: u64,
    pub readies: u32,
    pub resumes: u32,
    pub resume_url: Option<Arc<str>>,
}

impl Handler {
    /// Must be called on the main runtime.
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, runtime: Handle::current(), received: Mutex::default() }
    }

    pub fn received(&self) -> MutexGuard<'_, Received> {
        self.received.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note_ready(&self, resume_url: Option<&str>) {
        let mut received = self.received();
        (received.readies, received.resume_url) = (received.readies + 1, resume_url.map(Arc::from));
    }

    fn serve(&self, incoming: Field<Incoming>) {
        if let Some((incoming, arrival)) = self.bot.admit(incoming) {
            let bot = Arc::clone(&self.bot);
            self.bot.tasks.spawn_on(async move { bot.serve(incoming, arrival).await }, &self.runtime);
        }
    }
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        self.note_ready(Some(&ready.resume_gateway_url));
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.received().resumes += 1;
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.serve(Incoming::from_model(&interaction));
    }
}

/// An event that does not fit serenity's models, perhaps for a field that the bot never uses, arrives only here.
pub struct RawHandler(pub Arc<Handler>);

#[serenity::async_trait]
impl RawEventHandler for RawHandler {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.received().events += 1;
        let Event::Unknown(event) = event else { return };
        match event.kind.as_str() {
            "INTERACTION_CREATE" => self.0.serve(Incoming::from_json(&event.value)),
            "READY" => self.0.note_ready(json::text(&event.value, "/resume_gateway_url").ok()),
            "RESUMED" => self.0.received().resumes += 1,
            _ => {}
        }
    }
}

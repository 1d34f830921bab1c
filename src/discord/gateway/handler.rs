//! serenity's event handler: where commands and clicks arrive.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serenity::all::{Context, Event, RawEventHandler};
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

/// Only a raw handler hears of an event that does not fit serenity's models, perhaps for a field that the bot never
/// uses. It takes the others too, since serenity copies every event for each handler.
pub struct RawHandler(pub Arc<Handler>);

#[serenity::async_trait]
impl RawEventHandler for RawHandler {
    async fn raw_event(&self, _: Context, event: Event) {
        let Self(handler) = self;
        handler.received().events += 1;
        match event {
            Event::InteractionCreate(event) => handler.serve(Incoming::from_model(&event.interaction)),
            Event::Ready(event) => handler.note_ready(Some(&event.ready.resume_gateway_url)),
            Event::Resumed(_) => handler.received().resumes += 1,
            Event::Unknown(event) => match event.kind.as_str() {
                "INTERACTION_CREATE" => handler.serve(Incoming::from_json(&event.value)),
                "READY" => handler.note_ready(json::text(&event.value, "/resume_gateway_url").ok()),
                "RESUMED" => handler.received().resumes += 1,
                _ => {}
            },
            _ => {}
        }
    }
}

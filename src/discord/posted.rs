//! Where each card was last shown, and at which revision. Tokens live here and nowhere else.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::Instant;

use super::api::Target;
use crate::game::MessageId;
use crate::host::Card;
use crate::store::CardId;

/// Discord's 15 minutes, less a margin.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// Long enough for any older revision of a finished card to have had its turn.
const LINGER: Duration = Duration::from_secs(15);

/// The right to edit one message through an interaction.
#[derive(Clone)]
pub struct Handle {
    pub token: Arc<str>,
    pub target: Target,
    pub issued: Instant,
}

/// The ways to reach one message.
#[derive(Clone, Default)]
pub struct Location {
    pub handle: Option<Handle>,
    pub message: Option<MessageId>,
    /// The message, if channel routes can reach it. This is what the database holds.
    pub durable: Option<MessageId>,
}

impl Location {
    pub fn live_handle(&self) -> Option<&Handle> {
        self.handle.as_ref().filter(|handle| handle.issued.elapsed() < TOKEN_LIFE)
    }

    /// Whether this is known to be another message.
    pub fn differs_from(&self, message: MessageId) -> bool {
        self.message.is_some_and(|own| own != message)
    }
}

pub struct Posted {
    /// Zero when it is not known what the message shows.
    pub revision: i64,
    pub location: Location,
    keep_until: Instant,
}

/// Holding one keeps a card's messages in order.
pub type Turn = OwnedMutexGuard<Posted>;

#[derive(Default)]
pub struct Registry(DashMap<CardId, Arc<Mutex<Posted>>>);

impl Registry {
    pub async fn lock(&self, card: &Card) -> Turn {
        let new = || {
            let location = Location { handle: None, message: card.message(), durable: card.message() };
            Arc::new(Mutex::new(Posted { revision: 0, location, keep_until: Instant::now() }))
        };
        let posted = self.0.entry(card.id()).or_insert_with(new).clone();
        let mut turn = posted.lock_owned().await;
        turn.keep_until = Instant::now() + if card.is_live() { TOKEN_LIFE } else { LINGER };
        turn
    }

    pub async fn handle(&self, card: CardId) -> Option<Handle> {
        let posted = Arc::clone(&*self.0.get(&card)?);
        posted.lock().await.location.live_handle().cloned()
    }

    pub fn tidy(&self) {
        let now = Instant::now();
        self.0.retain(|_, posted| Arc::get_mut(posted).is_none_or(|unheld| unheld.get_mut().keep_until > now));
    }
}

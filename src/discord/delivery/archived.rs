//! The cards that wait for their threads to be opened again.
//!
//! Discord refuses edits in an archived thread, and tells a bot with no intents nothing when one is opened. So the cards
//! are shown at the first sign of life there, and now and then on the off chance.

use std::collections::HashMap;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use crate::game::{CardId, ChannelId};
use crate::host::Card;

const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);
/// After this, a card catches up only when it changes or is clicked.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

#[derive(Default)]
pub struct Archived(DashMap<ChannelId, Thread>);

struct Thread {
    cards: HashMap<CardId, Card>,
    since: Instant,
    next_try: Instant,
}

impl Archived {
    pub fn keep(&self, card: Card) {
        let now = Instant::now();
        let new = || Thread { cards: HashMap::new(), since: now, next_try: now };
        let mut thread = self.0.entry(card.place().channel).or_insert_with(new);
        thread.next_try = now + (now - thread.since).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        thread.cards.insert(card.id(), card);
    }

    /// Gives up the cards of a channel that is known to be open.
    pub fn reopened(&self, channel: ChannelId) -> impl Iterator<Item = Card> {
        self.0.remove(&channel).into_iter().flat_map(|(_, thread)| thread.cards.into_values())
    }

    /// Gives up the cards that are worth another try. Those whose threads are still archived will come back.
    pub fn due(&self) -> Vec<Card> {
        let (now, mut due) = (Instant::now(), Vec::new());
        self.0.retain(|_, thread| {
            let is_due = thread.next_try <= now;
            let is_over = is_due && (thread.cards.is_empty() || now - thread.since > KEPT_FOR);
            if is_due && !is_over {
                due.extend(thread.cards.drain().map(|(_, card)| card));
            }
            !is_over
        });
        due
    }
}

//! For each message of each card: the newest state, and the state last shown. Tokens are kept here and nowhere else.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::plan::{Backlog, Known, Posted, Reach, Sent, Shows, TOKEN_LIFE, Viewer};
use crate::game::{CardId, ChannelId, MessageId, NoticeId, UserId};
use crate::host::Card;

/// Long enough for any older revision of a finished card to have come and been turned away.
const LINGER: Duration = Duration::from_secs(15);
/// Enough for the clicks that were on their way while a card moved several times.
const RETIRED_KEPT: usize = 16;

/// Names the message in which one viewer sees one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub card: CardId,
    pub viewer: Viewer,
}

/// Held during an edit, so that two edits of one message cannot pass each other on the way.
pub type EditLock = Arc<Mutex<()>>;

pub struct Tracked {
    pub known: Known,
    /// Set while the message is behind its card, or a reply is on its way.
    pub pending: Option<Box<Pending>>,
    pub edit_lock: EditLock,
    /// The worker makes no edit before this.
    pub next_edit: Option<Instant>,
    /// The notice that is done once the card has a message.
    pub notice: Option<NoticeId>,
    /// The channel that the message is in.
    channel: ChannelId,
    /// The message that the database names.
    recorded: Option<MessageId>,
    keep_until: Instant,
}

pub struct Pending {
    /// The newest state. Older ones are never sent.
    pub card: Card,
    pub gap: Backlog,
    pub has_worker: bool,
}

/// A message that its card has moved away from, and that has yet to be deleted.
pub struct Superseded {
    pub message: Posted,
    pub channel: ChannelId,
    pub edit_lock: EditLock,
}

#[derive(Default)]
pub struct Tracker {
    messages: DashMap<Key, Box<Tracked>>,
    /// The people whose latest answer in a channel failed to show its card, each with the revision that it held.
    unseen: DashMap<(ChannelId, UserId), (Key, i64)>,
    /// The messages that have lately been given a public reply, each with the time of that.
    replied_to: DashMap<MessageId, Instant>,
}

impl Tracker {
    /// Takes in a state of a card, and then runs `change`. A state older than a known one changes nothing.
    pub fn want<T>(&self, key: Key, card: &Card, change: impl FnOnce(&mut Tracked) -> T) -> T {
        let mut tracked = self.messages.entry(key).or_insert_with(|| Box::new(Tracked::new(card)));
        tracked.want(card);
        change(&mut tracked)
    }

    pub fn with<T>(&self, key: Key, change: impl FnOnce(&mut Tracked) -> T) -> Option<T> {
        self.messages.get_mut(&key).map(|mut tracked| change(&mut tracked))
    }

    /// Notes whether the answer to `user` has shown them `card`.
    pub fn note_answer(&self, user: UserId, key: Key, card: &Card) {
        let (asker, awaited) = ((card.place().channel, user), (key, card.revision()));
        if self.is_behind(awaited) {
            self.unseen.insert(asker, awaited);
        } else {
            self.unseen.remove(&asker);
        }
    }

    /// Whether a person has yet to be shown what came of the last thing that they did in a channel.
    pub fn is_unseen(&self, channel: ChannelId, user: UserId) -> bool {
        self.unseen.get(&(channel, user)).is_some_and(|awaited| self.is_behind(*awaited))
    }

    fn is_behind(&self, (key, revision): (Key, i64)) -> bool {
        self.messages.get(&key).is_some_and(|tracked| tracked.known.shown < revision)
    }

    /// Keeps a message from being deleted, since a public reply to it would then be headed "Original message was
    /// deleted".
    pub fn note_reply_to(&self, message: MessageId) {
        self.replied_to.insert(message, Instant::now());
    }

    pub fn has_reply(&self, message: MessageId) -> bool {
        self.replied_to.contains_key(&message)
    }

    /// Forgets the messages that no token can reach any more, and those of cards that have ended.
    pub fn tidy(&self) {
        let now = Instant::now();
        self.messages.retain(|_, tracked| tracked.pending.is_some() || tracked.keep_until > now);
        self.replied_to.retain(|_, at| now < *at + TOKEN_LIFE);
        self.unseen.retain(|_, awaited| self.is_behind(*awaited));
    }
}

impl Tracked {
    fn new(card: &Card) -> Self {
        Self {
            known: Known::default(),
            pending: None,
            notice: None,
            next_edit: None,
            edit_lock: EditLock::default(),
            channel: card.place().channel,
            recorded: None,
            keep_until: Instant::now(),
        }
    }

    fn want(&mut self, card: &Card) {
        if card.revision() < self.known.newest {
            return;
        }
        self.known.newest = card.revision();
        self.keep_until = Instant::now() + if card.is_live() { TOKEN_LIFE } else { LINGER };
        // The database knows of a later message after a restart, or if another process has posted one.
        if let Some(stored) = card.message().filter(|&stored| Some(stored) > self.recorded)
            && self.known.message.as_ref().is_none_or(|own| own.id.is_some_and(|own| own < stored))
            && !self.known.retired.contains(&stored)
        {
            self.known.message = Some(Posted { id: Some(stored), token: None, reach: Reach::Channel });
            (self.known.shown, self.recorded) = (0, Some(stored));
        }
        if let Some(pending) = &mut self.pending {
            (pending.card, pending.gap.is_live, pending.gap.is_archived) = (card.clone(), card.is_live(), false);
            pending.gap.owed.take_if(|_| card.is_spent());
        } else {
            let gap = Backlog {
                is_live: card.is_live(),
                replies_under_way: 0,
                doubtful_reply: None,
                owed: None,
                follow_up: None,
                follows: None,
                reach: self.known.message.as_ref().map_or(Reach::Channel, |message| message.reach),
                has_failed: false,
                is_archived: false,
            };
            self.pending = Some(Box::new(Pending { card: card.clone(), gap, has_worker: false }));
        }
    }

    pub fn gap(&mut self) -> Option<&mut Backlog> {
        self.pending.as_mut().map(|pending| &mut pending.gap)
    }

    /// The message that a new one would take the place of, or else the last that the card has left.
    pub fn last_message(&self) -> Option<MessageId> {
        self.known.message.as_ref().and_then(|message| message.id).or(self.known.retired.last().copied())
    }

    /// Takes in a new message that shows `revision`. Of it and the one before, the lower in the channel stays.
    pub fn adopt_new(
        &mut self,
        Sent { message, shows }: Sent,
        channel: ChannelId,
        revision: i64,
    ) -> Option<Superseded> {
        let own = self.known.message.as_ref().and_then(|own| own.id);
        if message.id.is_some_and(|new| Some(new) < own) {
            return Some(self.supersede(message, channel, EditLock::default()));
        }
        let edit_lock = if message.id.is_some() && message.id == own {
            Arc::clone(&self.edit_lock)
        } else {
            std::mem::take(&mut self.edit_lock)
        };
        let superseded = self.replace(message, channel, if shows == Shows::Earlier { 0 } else { revision }, edit_lock);
        self.known.lacks_names = shows == Shows::AllButNames;
        superseded
    }

    /// Takes in a clicked message that shows `revision`, unless the card has meanwhile moved away from it.
    pub fn adopt_clicked(&mut self, message: Posted, channel: ChannelId, revision: i64) -> Option<Superseded> {
        if message.id.is_some_and(|id| self.known.retired.contains(&id)) {
            return None;
        }
        // A message whose id was never learnt is most likely the one that was clicked.
        if let Some(own) = self.known.message.as_mut().filter(|own| own.id.is_none()) {
            own.id = message.id;
        }
        self.replace(message, channel, revision, Arc::clone(&self.edit_lock))
    }

    fn replace(&mut self, new: Posted, channel: ChannelId, revision: i64, old_lock: EditLock) -> Option<Superseded> {
        if let Some(gap) = self.gap() {
            (gap.owed, gap.has_failed, gap.reach) = (None, false, new.reach);
        }
        (self.known.shown, self.known.lacks_names) = (revision, false);
        let (new_id, old_channel) = (new.id, std::mem::replace(&mut self.channel, channel));
        let old = self.known.message.replace(new).filter(|old| new_id.is_none() || old.id != new_id)?;
        Some(self.supersede(old, old_channel, old_lock))
    }

    fn supersede(&mut self, message: Posted, channel: ChannelId, edit_lock: EditLock) -> Superseded {
        self.note_retired(message.id);
        Superseded { message, channel, edit_lock }
    }

    /// Remembers that the card has left a message, so that a click that was on its way does not bring it back.
    pub fn note_retired(&mut self, message: Option<MessageId>) {
        self.known.message.take_if(|own| own.id.is_some() && own.id == message);
        let retired = &mut self.known.retired;
        retired.extend(message.filter(|message| !retired.contains(message)));
        retired.drain(..retired.len().saturating_sub(RETIRED_KEPT));
    }

    /// The message that the database should name, if it does not yet. It is then taken to do so.
    pub fn message_to_record(&mut self, viewer: Viewer) -> Option<MessageId> {
        let message = self.known.message.as_ref()?;
        let id = message.id.filter(|_| viewer == Viewer::Everyone && message.reach == Reach::Channel)?;
        (self.recorded.replace(id) != Some(id)).then_some(id)
    }
}

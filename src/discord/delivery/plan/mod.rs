//! Which call a card's message needs. Pure: it looks at what is known, and makes no call itself.
//!
//! A card is something that a message shows over time, such as a board. Its revision rises with each change. A
//! message that its card has left, or whose card is *spent* (an accepted challenge, a withdrawn reminder), is deleted.
//! Only where Discord does not allow that is it edited into a stub.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::discord::http::api::Target;
use crate::game::setup::Visibility;
use crate::game::{Language, MessageId, UserId};
use crate::host::Card;

#[cfg(test)]
mod tests;

/// Discord's 15 minutes, less a margin.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);

/// Whom a message is for. A card has one message for each of its viewers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Everyone,
    Only(UserId),
}

impl Viewer {
    pub fn all_of(card: &Card) -> Vec<Self> {
        match card.visibility() {
            Visibility::Public => vec![Self::Everyone],
            Visibility::Private => card.people().into_iter().map(Self::Only).collect(),
        }
    }

    /// The viewer of the message in which `user` sees `card`.
    pub fn of(card: &Card, user: UserId) -> Self {
        if card.visibility() == Visibility::Public { Self::Everyone } else { Self::Only(user) }
    }

    pub fn language(self, card: &Card) -> Language {
        card.language(self.reader())
    }

    /// The one person who sees the message, if it is private.
    pub fn reader(self) -> Option<UserId> {
        if let Self::Only(user) = self { Some(user) } else { None }
    }

    pub fn visibility(self) -> Visibility {
        if self == Self::Everyone { Visibility::Public } else { Visibility::Private }
    }
}

/// An interaction's token. Not `Debug`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Token {
    pub secret: Arc<str>,
    pub issued: Instant,
}

impl Token {
    fn is_valid(&self, now: Instant) -> bool {
        now < self.issued + TOKEN_LIFE
    }
}

/// Whether the routes of a channel, which need no token, are open to the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Channel,
    TokenOnly,
}

/// One of the bot's messages, and the ways to edit it.
#[derive(Clone, PartialEq, Eq)]
pub struct Posted {
    /// `None` if Discord's answer did not say.
    pub id: Option<MessageId>,
    pub token: Option<(Token, Target)>,
    pub reach: Reach,
}

/// A message that has just been posted.
#[derive(Clone)]
pub struct Sent {
    pub message: Posted,
    pub shows: Shows,
}

/// How much a new message shows of what was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    All,
    /// A mention that was not to notify anyone shows no name until the message has been edited.
    AllButNames,
    /// Discord has answered a repeated nonce with an earlier post.
    Earlier,
}

/// What is known of the message in which one viewer sees one card.
#[derive(Clone, Default)]
pub struct Known {
    pub message: Option<Posted>,
    /// The revision that the message shows, or zero if that is not known.
    pub shown: i64,
    /// Whether it needs an edit all the same, so that every mention shows a name.
    pub lacks_names: bool,
    /// The highest revision that the card is known to have reached.
    pub newest: i64,
    /// The latest messages that the card has moved away from.
    pub retired: Vec<MessageId>,
}

/// What more is known while a message is behind its card.
#[derive(Clone)]
pub struct Backlog {
    /// Whether the card can still change or be used. Only then is it worth a new message that nobody asked for.
    pub is_live: bool,
    /// How many answers to interactions are on their way with this card in them.
    pub replies_under_way: u32,
    /// The token of a reply that failed, but may have made a message all the same.
    pub doubtful_reply: Option<Token>,
    /// Set if the card needs a new message, with the people whom that should notify.
    pub owed: Option<Vec<UserId>>,
    /// A token with which a new message could be sent.
    pub follow_up: Option<Token>,
    /// The message that clients would show such a follow-up as a reply to, if the bot may yet delete it.
    pub follows: Option<MessageId>,
    pub reach: Reach,
    pub has_failed: bool,
    /// Whether its thread is archived, so that no edit works.
    pub is_archived: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Call {
    Edit(Edit),
    /// Edits the message of the doubtful reply, which also finds out whether there is one.
    Recover(Token),
    PostInChannel,
    FollowUp(Token),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Edit {
    ByToken(Token, Target),
    InChannel(MessageId),
}

/// The next call that brings a message closer to its card, if there is one to make now.
pub fn next_call(viewer: Viewer, known: &Known, gap: &Backlog, now: Instant) -> Option<Call> {
    let valid = |token: &Option<Token>| token.clone().filter(|token| token.is_valid(now));
    // A post in the channel comes first, because its nonce makes it safe to repeat.
    let post = || match (viewer, gap.reach) {
        (Viewer::Everyone, Reach::Channel) => Some(Call::PostInChannel),
        _ => valid(&gap.follow_up).map(Call::FollowUp),
    };
    if gap.replies_under_way > 0 {
        return None;
    }
    if let Some(token) = valid(&gap.doubtful_reply) {
        return Some(Call::Recover(token));
    }
    if let Some(post) = gap.owed.as_ref().and_then(|_| post()) {
        return Some(post);
    }
    let is_behind = known.shown < known.newest;
    let message = known.message.as_ref().filter(|_| (is_behind || known.lacks_names) && !gap.is_archived)?;
    edit(viewer, message, now).map(Call::Edit).or_else(|| post().filter(|_| is_behind && gap.is_live))
}

/// The way to edit a message. A token comes first, because it needs no permission.
pub fn edit(viewer: Viewer, message: &Posted, now: Instant) -> Option<Edit> {
    match (&message.token, viewer, message.reach) {
        (Some((token, target)), ..) if token.is_valid(now) => Some(Edit::ByToken(token.clone(), *target)),
        (_, Viewer::Everyone, Reach::Channel) => message.id.map(Edit::InChannel),
        _ => None,
    }
}

/// What the answer to a click does with the card on the clicked message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The answer is that card, in place.
    Update,
    /// The answer is that card, in a new message.
    MoveDown,
    /// The answer is something else, and the card should be brought up to date beside it.
    Aside,
}

/// What a click's one first response does to the clicked message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnClick {
    /// Shows the card there, which makes it the card's message.
    Show,
    /// Gets a token with which to delete it, as the card has moved.
    Retire,
    Leave,
}

/// A first response is the surest way to change the clicked message, but then the answer proper needs a second
/// call. So it is spent on anything but the answer only where no other way is likely to work.
pub fn on_click(
    known: &Known,
    gap: Option<&Backlog>,
    (clicked, revision, purpose): (MessageId, i64, Purpose),
    now: Instant,
) -> OnClick {
    let own = known.message.as_ref().filter(|message| message.id.is_none_or(|id| id == clicked));
    let has_token = own.and_then(|own| own.token.as_ref()).is_some_and(|(token, _)| token.is_valid(now));
    let is_editable = has_token && gap.is_none_or(|gap| !gap.has_failed);
    match purpose {
        Purpose::Update if known.retired.contains(&clicked) => OnClick::Retire,
        _ if known.retired.contains(&clicked) || revision < known.newest => OnClick::Leave,
        Purpose::Update => OnClick::Show,
        _ if is_editable => OnClick::Leave,
        Purpose::Aside if known.shown < revision => OnClick::Show,
        Purpose::Aside if own.is_some() => OnClick::Leave,
        Purpose::Aside | Purpose::MoveDown => OnClick::Retire,
    }
}

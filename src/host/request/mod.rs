//! What a person asks for.

pub mod commands;
pub(super) mod control;
pub(super) mod suggest;

use super::{Control, Verb};
use crate::game::{ApplicationId, InteractionId, Language, Place, Timestamp, UserId};

#[derive(Clone, Debug)]
pub struct Request {
    /// Set where the same request might reach another process too.
    pub id: Option<InteractionId>,
    pub user: UserId,
    pub authority: Authority,
    pub place: Place,
    pub audience: Audience,
    pub barrier: Option<Barrier>,
    /// The asker's language.
    pub language: Language,
    /// The language that Discord gives for the server, which is English unless it is a Community.
    pub server_locale: Language,
    /// When it arrived.
    pub now: Timestamp,
    pub action: Action,
}

/// Which of Discord's permissions a person has here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Authority {
    pub manages_messages: bool,
    pub manages_server: bool,
}

/// Who else would see a public reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Others,
    /// A DM with the bot.
    Nobody,
    /// A server that turns every reply of an outside app private.
    Muted,
}

/// Why the bot cannot post in a channel by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// This application's bot is no member of the server: only a user installed it, or it was added with no bot.
    NotInstalled(ApplicationId),
    /// The channel is a private thread that the bot has not been added to.
    PrivateThread,
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
}

#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    Click(Control),
    /// Something from a person who is over their rate limit. It has not been read.
    TooFast,
    /// A command whose text has more than this many characters, and has not been read.
    TooLong(u16),
    /// A command or control that this version does not know.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Command {
    pub verb: Verb,
    pub person: Option<Someone>,
    /// Empty when nothing was typed.
    pub text: String,
}

impl Command {
    pub fn new(verb: Verb, person: Option<Someone>, text: impl Into<String>) -> Self {
        Self { verb, person, text: text.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Someone {
    Person(UserId),
    ThisBot,
    OtherBot,
}

//! What a person asks for.

pub mod commands;
pub(super) mod control;
pub(super) mod suggest;

use super::{Control, Refusal, Verb};
use crate::game::title::Title;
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
    /// The form that this control opens has been filled in.
    Submit(Control, Edits),
    /// Something from a person who is over their rate limit. It has not been read.
    TooFast,
    /// A command or a form whose text has more than this many characters, and has not been read.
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

/// The fields that a form can have. Their names are the ids of its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum FormField {
    Title,
    Time,
}

/// What a form holds. A field that it does not have is to stay as it is.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    pub title: Option<String>,
    pub time: Option<String>,
}

impl FormField {
    /// The most characters that it may have.
    pub fn longest(self) -> u16 {
        match self {
            Self::Title => Title::LONGEST,
            Self::Time => commands::TIME.longest,
        }
    }
}

impl Edits {
    /// Changes a title, if the form has that field. A blank takes the title away.
    pub fn retitle(&self, title: &mut Option<Title>) -> Result<(), Refusal> {
        if let Some(text) = &self.title {
            *title = Title::new(text).map_err(|_| Refusal::TooLong(Title::LONGEST))?;
        }
        Ok(())
    }
}

impl Action {
    /// A form with these fields, unless one is over its limit.
    pub fn submit<'a>(form: Control, fields: impl IntoIterator<Item = (FormField, &'a str)>) -> Self {
        let mut edits = Edits::default();
        for (field, text) in fields {
            match field {
                // A title is kept as it is typed, and is never read.
                FormField::Title if text.chars().nth(field.longest().into()).is_none() => {
                    edits.title = Some(text.into());
                }
                FormField::Time if commands::fits(text, field.longest()) => edits.time = Some(text.into()),
                _ => return Self::TooLong(field.longest()),
            }
        }
        Self::Submit(form, edits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Someone {
    Person(UserId),
    ThisBot,
    OtherBot,
}

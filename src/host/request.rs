//! What a person asks for.

use super::Control;
use crate::game::{InteractionId, Place, Timestamp, UserId};

#[derive(Clone, Debug)]
pub struct Request {
    /// Set where the same request might reach another process too.
    pub id: Option<InteractionId>,
    pub user: UserId,
    pub authority: Authority,
    pub place: Place,
    pub audience: Audience,
    /// When it arrived.
    pub now: Timestamp,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    Member,
    /// May manage messages here.
    Moderator,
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

#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    Click(Control),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Someone {
    Person(UserId),
    ThisBot,
    OtherBot,
}

/// The subcommands of `/nim`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Verb {
    Start,
    Take,
    Challenge,
    Open,
    Explain,
    Board,
    Resign,
    Help,
    Hint,
    Review,
    Learn,
    Puzzle,
    Rated,
    Leaderboard,
    Stats,
    Abort,
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Required,
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TextOption {
    Game,
    Move,
}

impl Verb {
    /// The option that names a person. It comes first.
    pub fn person_option(self) -> Option<(&'static str, Need)> {
        match self {
            Self::Challenge => Some(("opponent", Need::Required)),
            Self::Rated => Some(("opponent", Need::Optional)),
            Self::Board | Self::Stats => Some(("player", Need::Optional)),
            Self::Abort => Some(("player", Need::Required)),
            _ => None,
        }
    }

    /// The option that takes words. There is never a second, as Discord's client would then drop free text.
    pub fn text_option(self) -> Option<(TextOption, Need)> {
        match self {
            Self::Start | Self::Challenge | Self::Open | Self::Explain => Some((TextOption::Game, Need::Optional)),
            Self::Take => Some((TextOption::Move, Need::Required)),
            _ => None,
        }
    }
}

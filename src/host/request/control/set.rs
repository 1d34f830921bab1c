//! The controls of a class set.

use std::fmt::{self, Display, Formatter};

use crate::game::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum SetAction {
    /// Play the first unsolved position from this index on.
    #[strum(to_string = "try:{0}")]
    Try(usize),
    /// Open the results in a new message.
    Results,
    Summary,
    #[strum(to_string = "position:{0}")]
    Position(usize),
    #[strum(to_string = "pupils:{0}")]
    Pupils(usize),
    #[strum(to_string = "pupil:{0}")]
    Pupil(UserId),
    Csv,
    /// Download the gradebook of its teacher's sets in its channel.
    Gradebook,
    /// Open the form for the title and the due date.
    Edit,
    Reopen,
    #[strum(to_string = "{0}")]
    Ask(SetStep),
    #[strum(to_string = "{0}:yes")]
    Confirm(SetStep),
}

/// Something that a teacher is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetStep {
    Close,
    PostAnswers,
    Delete,
    /// Give a pupil a fresh first try at the position with this index, or else at each that they did not win unaided.
    FreshTry(UserId, Option<usize>),
}

impl SetAction {
    pub(super) fn decode(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["try", from] => Self::Try(from.parse().ok()?),
            ["results"] => Self::Results,
            ["summary"] => Self::Summary,
            ["position", index] => Self::Position(index.parse().ok()?),
            ["pupils", page] => Self::Pupils(page.parse().ok()?),
            ["pupil", user] => Self::Pupil(UserId(user.parse().ok()?)),
            ["csv"] => Self::Csv,
            ["gradebook"] => Self::Gradebook,
            ["edit"] => Self::Edit,
            ["reopen"] => Self::Reopen,
            [step @ .., "yes"] => Self::Confirm(SetStep::decode(step)?),
            step => Self::Ask(SetStep::decode(step)?),
        })
    }
}

impl SetStep {
    fn decode(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["close"] => Self::Close,
            ["answers"] => Self::PostAnswers,
            ["delete"] => Self::Delete,
            ["fresh", user] => Self::FreshTry(UserId(user.parse().ok()?), None),
            ["fresh", user, index] => Self::FreshTry(UserId(user.parse().ok()?), Some(index.parse().ok()?)),
            _ => return None,
        })
    }
}

impl Display for SetStep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Close => f.write_str("close"),
            Self::PostAnswers => f.write_str("answers"),
            Self::Delete => f.write_str("delete"),
            Self::FreshTry(user, None) => write!(f, "fresh:{user}"),
            Self::FreshTry(user, Some(index)) => write!(f, "fresh:{user}:{index}"),
        }
    }
}

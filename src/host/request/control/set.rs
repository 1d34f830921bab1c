//! The controls of a class set.

use std::fmt;

use crate::game::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetAction {
    /// Play the first unsolved position from this index on.
    Try(usize),
    /// Open the results in a new message.
    Results,
    Summary,
    Position(usize),
    Pupils(usize),
    Pupil(UserId),
    Close,
    PostAnswers,
    Csv,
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
            ["close"] => Self::Close,
            ["answers"] => Self::PostAnswers,
            ["csv"] => Self::Csv,
            _ => return None,
        })
    }
}

impl fmt::Display for SetAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Try(from) => write!(f, "try:{from}"),
            Self::Results => f.write_str("results"),
            Self::Summary => f.write_str("summary"),
            Self::Position(index) => write!(f, "position:{index}"),
            Self::Pupils(page) => write!(f, "pupils:{page}"),
            Self::Pupil(UserId(user)) => write!(f, "pupil:{user}"),
            Self::Close => f.write_str("close"),
            Self::PostAnswers => f.write_str("answers"),
            Self::Csv => f.write_str("csv"),
        }
    }
}

//! The controls of a class set.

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
    Close,
    #[strum(to_string = "answers")]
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

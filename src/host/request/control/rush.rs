//! The controls around a rush. Those of its positions are a board's.

use std::fmt;

use crate::game::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RushAction {
    /// Say what a rush is, in a new message that has Start.
    Offer,
    Start,
    Share(GameId),
    /// Explain the position that has this index.
    Explain(GameId, usize),
}

impl RushAction {
    pub(super) fn decode(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["offer"] => Self::Offer,
            ["start"] => Self::Start,
            ["share", id] => Self::Share(GameId(id.parse().ok()?)),
            ["explain", id, index] => Self::Explain(GameId(id.parse().ok()?), index.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for RushAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Offer => f.write_str("offer"),
            Self::Start => f.write_str("start"),
            Self::Share(GameId(id)) => write!(f, "share:{id}"),
            Self::Explain(GameId(id), index) => write!(f, "explain:{id}:{index}"),
        }
    }
}

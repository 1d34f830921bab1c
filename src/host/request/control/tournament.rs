//! The controls of a tournament's messages.

use std::fmt;

use crate::game::MatchId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    /// Asks first, once it has started.
    Cancel,
    ReallyCancel,
    Play,
    /// A page of the standings, or else the page of one's own row.
    Table(Option<usize>),
    Watch(MatchId),
    Csv,
}

impl TournamentAction {
    pub(super) fn decode(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["join"] => Self::Join,
            ["leave"] => Self::Leave,
            ["start"] => Self::Start,
            ["cancel"] => Self::Cancel,
            ["cancel", "yes"] => Self::ReallyCancel,
            ["play"] => Self::Play,
            ["table"] => Self::Table(None),
            ["table", page] => Self::Table(Some(page.parse().ok()?)),
            ["watch", id] => Self::Watch(MatchId(id.parse().ok()?)),
            ["csv"] => Self::Csv,
            _ => return None,
        })
    }
}

impl fmt::Display for TournamentAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join => f.write_str("join"),
            Self::Leave => f.write_str("leave"),
            Self::Start => f.write_str("start"),
            Self::Cancel => f.write_str("cancel"),
            Self::ReallyCancel => f.write_str("cancel:yes"),
            Self::Play => f.write_str("play"),
            Self::Table(None) => f.write_str("table"),
            Self::Table(Some(page)) => write!(f, "table:{page}"),
            Self::Watch(MatchId(id)) => write!(f, "watch:{id}"),
            Self::Csv => f.write_str("csv"),
        }
    }
}

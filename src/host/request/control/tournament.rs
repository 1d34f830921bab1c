//! The controls of a tournament's messages.

use std::fmt;

use crate::game::MatchId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    /// Check in, or come back. It is Join, for someone who may be in already.
    Here,
    /// It asks first, where that matters.
    Ask(Irrevocable),
    Confirm(Irrevocable),
    /// Opens the form for the title and the time.
    Edit,
    Play,
    /// A page of the standings, or else the page of one's own row.
    Table(Option<usize>),
    Watch(MatchId),
    Csv,
}

/// Something that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Irrevocable {
    Start,
    Leave,
    Cancel,
    StopRepeating,
}

impl TournamentAction {
    pub(super) fn decode(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["join"] => Self::Join,
            ["here"] => Self::Here,
            ["edit"] => Self::Edit,
            ["play"] => Self::Play,
            ["table"] => Self::Table(None),
            ["table", page] => Self::Table(Some(page.parse().ok()?)),
            ["watch", id] => Self::Watch(MatchId(id.parse().ok()?)),
            ["csv"] => Self::Csv,
            [step] => Self::Ask(step.parse().ok()?),
            [step, "yes"] => Self::Confirm(step.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for TournamentAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join => f.write_str("join"),
            Self::Here => f.write_str("here"),
            Self::Ask(step) => step.fmt(f),
            Self::Confirm(step) => write!(f, "{step}:yes"),
            Self::Edit => f.write_str("edit"),
            Self::Play => f.write_str("play"),
            Self::Table(None) => f.write_str("table"),
            Self::Table(Some(page)) => write!(f, "table:{page}"),
            Self::Watch(MatchId(id)) => write!(f, "watch:{id}"),
            Self::Csv => f.write_str("csv"),
        }
    }
}

//! How far a player has got in choosing a move that takes several taps. It is held in the controls, and never stored.

use std::fmt;
use std::str::FromStr;

use crate::family::{PartMove, SumMove};

/// The board shows the choices that are left. It ignores whatever does not fit its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The part of a sum.
    pub part: Option<u8>,
    /// One of the groups into which a game sorts its moves, such as a pile.
    pub group: Option<u16>,
    /// Which menuful of a long group is shown.
    pub page: Option<u16>,
    /// A legal move to which more can be added.
    pub begun: Option<PartMove>,
}

impl Selection {
    /// A group of a game that is played alone.
    pub fn pile(pile: u16) -> Self {
        Self { group: Some(pile), ..Self::default() }
    }

    pub(super) fn decode(fields: &[&str]) -> Option<Self> {
        fn optional<T: FromStr>(field: &str) -> Result<Option<T>, T::Err> {
            (!field.is_empty()).then(|| field.parse()).transpose()
        }
        let [part, group, page, begun @ ..] = fields else { return None };
        let begun = optional::<SumMove>(&begun.join(":")).ok()?.map(|mv| mv.within);
        Some(Self { part: optional(part).ok()?, group: optional(group).ok()?, page: optional(page).ok()?, begun })
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn optional(field: Option<impl ToString>) -> String {
            field.map(|field| field.to_string()).unwrap_or_default()
        }
        let begun = self.begun.map(|within| SumMove { part: 0, within });
        write!(f, "{}:{}:{}:{}", optional(self.part), optional(self.group), optional(self.page), optional(begun))
    }
}

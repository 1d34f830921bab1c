//! The games that have a name, and the one way to set any of them up.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::games::grundy::Grundy;
use super::games::rows::{Code, RowRule, Rows};
use super::{Part, Unfit};
use crate::nim::Ending;

/// A game's rules, apart from any position of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    Rows(RowRule),
    Grundy,
}

/// What a game is played with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// The size of each pile or row.
    Sizes(Vec<u16>),
}

impl Ruleset {
    /// One of each, in the order in which they are offered.
    pub const ALL: [Self; 4] = [
        Self::Rows(RowRule::Kayles),
        Self::Rows(RowRule::Dawson),
        Self::Grundy,
        Self::Rows(RowRule::Octal(Code::USUAL)),
    ];

    /// A position of this game, if it is within the limits of one that is played alone.
    pub fn set_up(self, layout: Layout, ending: Ending) -> Result<Part, Unfit> {
        match (self, layout) {
            (Self::Rows(rule), Layout::Sizes(sizes)) => Rows::new(rule, &sizes, ending).map(Part::Rows),
            (Self::Grundy, Layout::Sizes(piles)) => Grundy::new(piles, ending).map(Part::Grundy),
        }
    }

    /// Some position of it, which is the same every time.
    pub fn example(self, ending: Ending) -> Result<Part, Unfit> {
        self.deal(ending, &mut ChaCha8Rng::seed_from_u64(0))
    }

    /// A small random position, with either verdict.
    pub fn deal(self, ending: Ending, rng: &mut impl Rng) -> Result<Part, Unfit> {
        let layout = match self {
            Self::Rows(rule) => Rows::deal(rule, rng),
            Self::Grundy => Grundy::deal(rng),
        };
        self.set_up(layout, ending)
    }
}

//! What a move may take, and what taking the last stone means.

use super::AmountSet;

/// The most piles in a position.
pub const MAX_PILES: usize = 10;
/// The most stones in a pile, and so the most that a rule may name.
pub const MAX_STONES: u16 = 1000;
/// The most amounts in an [`AmountSet`].
pub const MAX_AMOUNTS: usize = 12;

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// Whoever made the last move wins.
    Normal,
    /// Whoever made the last move loses.
    Misere,
}

/// How many stones a move may take from one pile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Any number.
    Any,
    /// From one up to this many.
    UpTo(u16),
    /// One of these amounts.
    Only(AmountSet),
    /// Counting aloud. The one pile holds the numbers that are still to be said.
    Count {
        /// The most numbers that one turn may say.
        max: u16,
        /// The last number.
        target: u16,
    },
    /// One pile, and each move takes at most twice as many as the move before.
    Fibonacci {
        /// The most that the next move may take.
        limit: u16,
    },
}

impl Rule {
    /// The amounts that may be taken from a pile of `stones`, smallest first.
    #[must_use]
    pub fn amounts(&self, stones: u16) -> impl DoubleEndedIterator<Item = u16> + '_ {
        let (run, listed) = match self {
            Self::Any => (stones, &[][..]),
            Self::UpTo(max) | Self::Count { max, .. } | Self::Fibonacci { limit: max } => (stones.min(*max), &[][..]),
            Self::Only(set) => (0, set.amounts()),
        };
        (1..=run).chain(listed.iter().copied().filter(move |&n| n <= stones))
    }

    /// Whether `count` may be taken from a pile of `stones`.
    #[must_use]
    pub fn allows(&self, count: u16, stones: u16) -> bool {
        (1..=stones).contains(&count)
            && match self {
                Self::Any => true,
                Self::UpTo(max) | Self::Count { max, .. } | Self::Fibonacci { limit: max } => count <= *max,
                Self::Only(set) => set.amounts().contains(&count),
            }
    }
}

/// Why piles and a rule make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// There are no piles, or more than [`MAX_PILES`].
    #[error("a position has 1 to {MAX_PILES} piles")]
    PileCount,
    /// A pile holds more than [`MAX_STONES`].
    #[error("a pile holds at most {MAX_STONES} stones")]
    PileSize,
    /// The rule names zero, or more than [`MAX_STONES`].
    #[error("an amount is 1 to {MAX_STONES}")]
    Amount,
    /// A set has no amounts, or more than [`MAX_AMOUNTS`].
    #[error("a set has 1 to {MAX_AMOUNTS} amounts")]
    SetSize,
    /// Counting or Fibonacci Nim was given several piles.
    #[error("this rule is for one pile")]
    OnePileOnly,
    /// The count stands outside the numbers that are to be said.
    #[error("the count is past its target")]
    PastTarget,
}

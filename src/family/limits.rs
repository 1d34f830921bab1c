//! The limits of the games. Each is there so that every position can be drawn in one message, and solved at once.

use super::PartMove;
use crate::nim::{IllegalMove, InvalidPosition, MAX_PILES, MAX_STONES};

/// The most pins in all the rows of a game that is played, and so the most rows that play can make.
pub const MOST_PINS: usize = 60;
/// The same when the last move loses, which takes a search.
pub const MOST_MISERE_PINS: usize = 36;
pub const MOST_PARTS: usize = 3;
/// The size of a whole sum when the last move loses, which takes a search.
pub const MOST_IN_MISERE_SUM: usize = 24;

/// Why a game cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Piles(InvalidPosition),
    NoFirstMove,
    /// The rows are too many or too long.
    Rows,
    MisereRows,
    /// An octal game has no code, or one that is malformed.
    Code,
    /// Wythoff's game has two piles.
    WythoffPiles,
    /// It is not plain how many piles a move may take from in Moore's game, or they are too many.
    Reach,
    Staircase,
    /// A grid is missing, malformed, too thin or too large.
    Grid,
    NoPoison,
    MisereChomp,
    /// A sum has too many parts, or one whose start is not given.
    Parts,
    MisereSum,
    /// Counting and Fibonacci Nim cannot be parts of a sum.
    StandsAlone,
    WythoffInSum,
    MooreInSum,
}

impl From<InvalidPosition> for Unfit {
    fn from(invalid: InvalidPosition) -> Self {
        Self::Piles(invalid)
    }
}

/// Goes on only if `is_within`.
pub fn within(is_within: bool, otherwise: impl Into<Unfit>) -> Result<(), Unfit> {
    if is_within { Ok(()) } else { Err(otherwise.into()) }
}

pub fn total(sizes: &[u16]) -> usize {
    sizes.iter().copied().map(usize::from).sum()
}

pub fn check_piles(piles: &[u16]) -> Result<(), Unfit> {
    within((1..=MAX_PILES).contains(&piles.len()), InvalidPosition::PileCount)?;
    within(piles.iter().all(|&stones| stones <= MAX_STONES), InvalidPosition::PileSize)
}

/// Whether the piles have what a move takes, and it takes from no more than `most_piles` of them.
pub fn check_take(piles: &[u16], mv: PartMove, most_piles: usize) -> Result<(), IllegalMove> {
    for (pile, count) in mv.takes() {
        let &stones = piles.get(usize::from(pile)).ok_or(IllegalMove::NoSuchPile)?;
        if count > stones {
            return Err(IllegalMove::TooFewStones { pile_number: pile + 1, stones });
        }
    }
    (mv.count() > 0 && mv.takes().count() <= most_piles).then_some(()).ok_or(IllegalMove::Amount)
}

/// Rows, or piles that split. There may be more than a start can have, since moves make more.
pub fn check_rows(sizes: &[u16]) -> Result<(), Unfit> {
    let is_few = (1..=MOST_PINS).contains(&sizes.len()) && total(sizes) <= MAX_PILES * usize::from(MAX_STONES);
    within(is_few && sizes.iter().all(|&size| size <= MAX_STONES), Unfit::Rows)
}

pub fn check_start_of_rows(sizes: &[u16]) -> Result<(), Unfit> {
    within(sizes.len() <= MAX_PILES && total(sizes) <= MOST_PINS, Unfit::Rows)
}

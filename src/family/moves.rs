//! One form of move for every game, and its one text form, which controls, stored games and class work share.

use std::fmt;
use std::str::FromStr;

use crate::nim::{MAX_PILES, Move};

/// A move within one part: it takes something at one place, and perhaps at the places after it. Each game says what
/// its places are, such as piles or cells, and numbers them from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PartMove {
    place: u16,
    counts: [u16; MAX_PILES],
}

/// A move in the part that has this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SumMove {
    pub part: u8,
    pub within: PartMove,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the text of a move")]
pub struct NotAMove;

impl PartMove {
    pub const fn new(place: u16, count: u16) -> Self {
        let mut counts = [0; MAX_PILES];
        counts[0] = count;
        Self { place, counts }
    }

    /// The first place at which it takes something.
    pub fn place(self) -> u16 {
        self.place
    }

    /// How much it takes there.
    pub fn count(self) -> u16 {
        self.counts[0]
    }

    /// Whether it takes at one place only.
    pub fn is_single(self) -> bool {
        self == Self::new(self.place, self.count())
    }

    /// The move that takes so much from each pile in turn, unless that is nothing at all.
    pub fn taking(counts: impl IntoIterator<Item = u16>) -> Option<Self> {
        let mut takes = (0..).zip(counts).skip_while(|&(_, count)| count == 0).peekable();
        let mut mv = Self::new(takes.peek()?.0, 0);
        for (slot, (_, count)) in mv.counts.iter_mut().zip(takes) {
            *slot = count;
        }
        Some(mv)
    }

    /// Each place at which it takes something, and how much.
    pub fn takes(self) -> impl Iterator<Item = (u16, u16)> {
        (self.place..=u16::MAX).zip(self.counts).filter(|&(_, count)| count > 0)
    }

    pub fn count_at(self, place: u16) -> u16 {
        place.checked_sub(self.place).and_then(|offset| self.counts.get(usize::from(offset))).copied().unwrap_or(0)
    }

    /// Two takes from piles as one move, unless they share a pile.
    pub fn and(self, other: Self) -> Option<Self> {
        let counts = (0..).take(MAX_PILES).map(|pile| self.count_at(pile).max(other.count_at(pile)));
        Self::taking(counts).filter(|both| both.takes().count() == self.takes().count() + other.takes().count())
    }

    /// Whether it takes just what the other does, and perhaps at more places.
    pub fn includes(self, other: Self) -> bool {
        other.takes().all(|(place, count)| self.count_at(place) == count)
    }

    /// Takes from piles for which it is legal.
    pub fn take_from(self, piles: &mut [u16]) {
        for (pile, count) in self.takes() {
            piles[usize::from(pile)] -= count;
        }
    }
}

impl From<Move> for PartMove {
    fn from(mv: Move) -> Self {
        Self::new(mv.pile.into(), mv.count)
    }
}

/// A place that is beyond a `u8` becomes a pile that no position has.
impl From<PartMove> for Move {
    fn from(mv: PartMove) -> Self {
        Self { pile: mv.place.try_into().unwrap_or(u8::MAX), count: mv.count() }
    }
}

impl From<Move> for SumMove {
    fn from(mv: Move) -> Self {
        Self { part: 0, within: mv.into() }
    }
}

/// `PLACE:COUNT`. The counts at later places follow with commas, and any part but the first stands before a slash.
impl fmt::Display for SumMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PartMove { place, counts } = self.within;
        if self.part > 0 {
            write!(f, "{}/", self.part)?;
        }
        write!(f, "{place}:{}", counts[0])?;
        let last = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
        counts[1..=last].iter().try_for_each(|count| write!(f, ",{count}"))
    }
}

impl FromStr for SumMove {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let read = || {
            let (part, within) = text.split_once('/').unwrap_or(("0", text));
            let (place, listed) = within.split_once(':')?;
            let mut counts = [0; MAX_PILES];
            for (index, count) in listed.split(',').enumerate() {
                *counts.get_mut(index)? = count.parse().ok()?;
            }
            Some(Self { part: part.parse().ok()?, within: PartMove { place: place.parse().ok()?, counts } })
        };
        read().ok_or(NotAMove)
    }
}

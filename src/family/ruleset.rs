//! The games that have a name, and the one way to set any of them up.

use rand::Rng;

use super::games::amounts::{AmountRule, Amounts};
use super::games::chomp::Chomp;
use super::games::dawson_grid::DawsonGrid;
use super::games::grundy::Grundy;
use super::games::moore::Moore;
use super::games::rows::{Code, RowRule, Rows};
use super::games::staircase::Staircase;
use super::games::wythoff::Wythoff;
use super::{Grid, Part, Sum, Unfit};
use crate::nim::Ending;

/// A game's rules, apart from any position of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    Rows(RowRule),
    Grundy,
    Amounts(AmountRule),
    Wythoff,
    Moore { reach: u16 },
    Staircase,
    Chomp,
    DawsonGrid,
}

/// What a game is played with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// The size of each pile or row.
    Sizes(Vec<u16>),
    Grid(Grid),
}

impl Ruleset {
    /// One of each, in the order in which they are offered.
    pub const ALL: [Self; 15] = [
        Self::Rows(RowRule::Kayles),
        Self::Chomp,
        Self::Wythoff,
        Self::Staircase,
        Self::Moore { reach: Moore::USUAL_REACH },
        Self::Grundy,
        Self::Rows(RowRule::Dawson),
        Self::DawsonGrid,
        Self::Rows(RowRule::Octal(Code::USUAL)),
        Self::Amounts(AmountRule::Squares),
        Self::Amounts(AmountRule::Primes),
        Self::Amounts(AmountRule::Odd),
        Self::Amounts(AmountRule::Powers),
        Self::Amounts(AmountRule::Half),
        Self::Amounts(AmountRule::Divisors),
    ];

    /// A position of this game, if it is within its widest limits.
    pub fn set_up(self, layout: Layout) -> Result<Part, Unfit> {
        match (self, layout) {
            (Self::Rows(rule), Layout::Sizes(sizes)) => Rows::new(rule, &sizes).map(Part::Rows),
            (Self::Grundy, Layout::Sizes(piles)) => Grundy::new(piles).map(Part::Grundy),
            (Self::Amounts(rule), Layout::Sizes(piles)) => Amounts::new(rule, piles).map(Part::Amounts),
            (Self::Wythoff, Layout::Sizes(piles)) => Wythoff::new(&piles).map(Part::Wythoff),
            (Self::Moore { reach }, Layout::Sizes(piles)) => Moore::new(reach, &piles).map(Part::Moore),
            (Self::Staircase, Layout::Sizes(steps)) => Staircase::new(steps).map(Part::Staircase),
            (Self::Chomp, Layout::Grid(grid)) => Chomp::new(grid).map(Part::Chomp),
            (Self::DawsonGrid, Layout::Grid(grid)) => DawsonGrid::new(grid).map(Part::DawsonGrid),
            (Self::Chomp | Self::DawsonGrid, Layout::Sizes(_)) | (_, Layout::Grid(_)) => Err(Unfit::Grid),
        }
    }

    /// A small random position, with either verdict.
    pub fn deal(self, ending: Ending, rng: &mut impl Rng) -> Result<Sum, Unfit> {
        let layout = match self {
            Self::Rows(rule) => Rows::deal(rule, rng),
            Self::Grundy => Grundy::deal(rng),
            Self::Amounts(rule) => Amounts::deal(rule, rng),
            Self::Wythoff => Wythoff::deal(rng),
            Self::Moore { reach } => Moore::deal(reach, rng),
            Self::Staircase => Staircase::deal(rng),
            Self::Chomp => Chomp::deal(rng)?,
            Self::DawsonGrid => DawsonGrid::deal(rng)?,
        };
        Sum::new(vec![self.set_up(layout)?], ending)
    }
}

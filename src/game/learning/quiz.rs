//! A quiz is a try at the question which starts of a range lose. The pupil ticks them, and submits the answer.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::puzzle::Attempt;
use crate::family::Solver;
use crate::game::ExerciseId;
use crate::game::notation::NotNotation;
use crate::game::range::StartRange;

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quiz {
    pub set: ExerciseId,
    /// The index of its question in the set.
    pub index: usize,
    pub attempt: Attempt,
    #[serde(with = "crate::game::as_notation")]
    pub range: StartRange,
    pub ticked: Ticks,
}

impl Quiz {
    /// As many as a menu has entries.
    pub const MOST_SIZES: usize = 25;

    /// The sizes that are ticked and should not be, or the other way round.
    pub fn mistakes(&self) -> Ticks {
        self.ticked.differences(Ticks::right_for(&self.range, &Solver::default()))
    }
}

/// Some of the sizes of a range. It has a bit for each, from the smallest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// The losing starts.
    pub fn right_for(range: &StartRange, solver: &Solver) -> Self {
        range.losing(solver).positions(|loses| loses).fold(Self::default(), Self::toggled)
    }

    pub fn has(self, index: usize) -> bool {
        self.indexes().contains(&index)
    }

    pub fn toggled(self, index: usize) -> Self {
        if index < Quiz::MOST_SIZES { Self(self.0 ^ 1 << index) } else { self }
    }

    pub fn differences(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    pub fn indexes(self) -> impl Iterator<Item = usize> {
        (0..Quiz::MOST_SIZES).filter(move |index| self.0 >> index & 1 == 1)
    }

    pub fn sizes(self, range: &StartRange) -> Vec<u16> {
        range.sizes().enumerate().filter(|&(index, _)| self.has(index)).map(|(_, size)| size).collect()
    }
}

/// The indexes, with commas between them.
impl Display for Ticks {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.indexes().format(",").fmt(f)
    }
}

impl FromStr for Ticks {
    type Err = NotNotation;

    fn from_str(text: &str) -> Result<Self, NotNotation> {
        let index = |word: &str| word.parse().ok().filter(|&index| index < Quiz::MOST_SIZES).ok_or(NotNotation);
        text.split_terminator(',').map(index).process_results(|all| all.unique().fold(Self::default(), Self::toggled))
    }
}

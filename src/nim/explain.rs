//! Why a position is won or lost, as data.

use super::solver::fibonacci_parts;
use super::{AmountSet, Ending, Position, Rule, Verdict};

/// The idea that solves a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    /// No move is left.
    Over,
    /// One pile, all of which may be taken.
    WholePile,
    /// One pile with a limit, whose cold sizes are `step` apart.
    Steps { step: u16 },
    /// One pile with a set: work upward from the end.
    Table(AmountSet),
    /// The stones that matter as a sum of Fibonacci numbers, largest first.
    Fibonacci { parts: Vec<u16>, limit: u16 },
    /// Several piles: split their values into 1s, 2s, 4s… and cancel pairs.
    Pairs(PowerPairs),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PowerPairs {
    /// Each pile's value.
    pub values: Vec<u16>,
    /// The nim-sum.
    pub left_over: u16,
    pub twist: Option<Twist>,
}

/// How near a misère game is to the point where pairing stops being the aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twist {
    /// Two or more values are above 1, so play is as usual.
    Later,
    /// One value is above 1, and the mover decides how many 1s remain.
    Now,
    /// No value is above 1, and this many are 1.
    Singles(usize),
}

/// One size of a lone pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub stones: u16,
    pub verdict: Verdict,
}

impl PowerPairs {
    pub fn new(values: Vec<u16>, ending: Ending) -> Self {
        let twist = match values.iter().filter(|&&value| value > 1).count() {
            0 => Twist::Singles(values.iter().filter(|&&value| value == 1).count()),
            1 => Twist::Now,
            _ => Twist::Later,
        };
        let left_over = values.iter().fold(0, |sum, value| sum ^ value);
        Self { left_over, twist: (ending == Ending::Misere).then_some(twist), values }
    }

    /// The biggest group that has no partner, or 0 if all have one.
    pub fn biggest_left_over(&self) -> u16 {
        self.left_over.checked_ilog2().map_or(0, |bit| 1 << bit)
    }
}

impl Position {
    pub(crate) fn idea(&self) -> Idea {
        if self.is_over() {
            return Idea::Over;
        }
        let Some((_, stones)) = self.lone_pile() else {
            return Idea::Pairs(PowerPairs::new(
                self.piles().iter().map(|&stones| self.value(stones)).collect(),
                self.ending(),
            ));
        };
        match self.rule() {
            Rule::Any => Idea::WholePile,
            &Rule::UpTo(max) if stones <= max => Idea::WholePile,
            Rule::UpTo(max) | Rule::Count { max, .. } => Idea::Steps { step: max + 1 },
            Rule::Only(set) => Idea::Table(set.clone()),
            &Rule::Fibonacci { limit } => {
                let wanted = stones - u16::from(self.ending() == Ending::Misere);
                Idea::Fibonacci { parts: fibonacci_parts(wanted).collect(), limit }
            }
        }
    }

    /// Whether there is a move, and every move ends the game.
    pub(crate) fn is_last_move(&self) -> bool {
        !self.is_over() && self.legal_moves().all(|mv| self.after(mv).is_over())
    }

    /// Whether some pile's value is not simply its number of stones.
    pub(crate) fn needs_values(&self) -> bool {
        self.piles().iter().any(|&stones| self.value(stones) != stones)
    }

    /// The verdict on each size of a lone pile, upward to the present one. In Fibonacci Nim a verdict depends
    /// on the move that led to it, so the line holds only the sizes that are one move away.
    pub(crate) fn number_line(&self) -> Vec<Mark> {
        let Some((pile, present)) = self.lone_pile() else {
            return Vec::new();
        };
        if let Rule::Fibonacci { .. } = self.rule() {
            let reached = self.moves_from(pile).rev().map(|mv| self.after(mv));
            let mark = |position: Self| Mark { stones: position.stones(pile), verdict: position.verdict() };
            return reached.chain([self.clone()]).map(mark).collect();
        }
        let cold = self.cold_value(pile);
        let verdict = |stones| Verdict::cold_if(self.value(stones) == cold);
        (0..=present).map(|stones| Mark { stones, verdict: verdict(stones) }).collect()
    }
}

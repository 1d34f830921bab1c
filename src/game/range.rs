//! A range is one game at several sizes, such as `1..20 take 1,3,6` or `wythoff 3 1..10`.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::notation;
use crate::family::games::amounts::AmountRule;
use crate::family::{Part, Solver, Sum};
use crate::nim::{Ending, Period, Rule, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartRange {
    /// The notation before the number that varies, and after it.
    around: [String; 2],
    first: u16,
    /// One for each size in turn. There are at least two.
    starts: Vec<Sum>,
}

impl StartRange {
    pub const MOST_SIZES: usize = 100;

    /// The range that has these starts, for the sizes from `first` on. There is none unless they differ in one number.
    pub fn of(first: u16, starts: &[Sum]) -> Option<Self> {
        let last = (first..=u16::MAX).nth(starts.len().checked_sub(1)?)?;
        // The notation leaves a usual number out, so each start is asked where its own stands.
        (first..=last).zip(starts).find_map(|(size, start)| {
            let (words, number) = (start.to_string(), size.to_string());
            words.match_indices(&number).find_map(|(at, _)| {
                Self::new([&words[..at], &words[at + number.len()..]], first..=last)
                    .filter(|range| range.starts == starts)
            })
        })
    }

    fn new([before, after]: [&str; 2], sizes: RangeInclusive<u16>) -> Option<Self> {
        let is_whole_number = !before.ends_with(char::is_numeric) && !after.starts_with(char::is_numeric);
        (is_whole_number && (2..=Self::MOST_SIZES).contains(&sizes.len())).then_some(())?;
        let start = |size| notation::filled_in(&format!("{before}{size}{after}"));
        let (first, starts) = (*sizes.start(), sizes.map(start).collect::<Option<_>>()?);
        Some(Self { around: [before.into(), after.into()], first, starts })
    }

    pub fn sizes(&self) -> impl Iterator<Item = u16> + use<> {
        (self.first..=u16::MAX).take(self.starts.len())
    }

    pub fn first(&self) -> u16 {
        self.first
    }

    pub fn last(&self) -> u16 {
        self.sizes().last().unwrap_or(self.first)
    }

    pub fn starts(&self) -> &[Sum] {
        &self.starts
    }

    pub fn largest(&self) -> &Sum {
        &self.starts[self.starts.len() - 1]
    }

    /// Whether each start in turn loses for the player to move.
    pub fn losing(&self, solver: &Solver) -> impl Iterator<Item = bool> {
        self.starts.iter().map(|start| solver.verdict(start) == Verdict::Losing)
    }

    /// The worth of each start, unless worths do not decide this game, or it is too large for them to be found.
    pub fn worths(&self, solver: &Solver) -> Option<Vec<u16>> {
        let has_worth =
            |part: &Part| part.game().check_in_sum().is_ok() || matches!(part, Part::Nim(nim) if nim.count().is_some());
        let has_worths = |start: &Sum| start.ending() == Ending::Normal && start.parts().iter().all(has_worth);
        self.starts.iter().all(has_worths).then(|| self.starts.iter().map(|start| solver.total_worth(start)).collect())
    }

    /// The period with which the answers repeat for ever, if one is proved. That is so where the number is the size of
    /// a pile or a row whose worth has a proved period, and worths decide the game.
    pub fn period(&self, solver: &Solver) -> Option<Period> {
        let (smallest, largest) = (&self.starts[0], self.largest());
        let varied = smallest.parts().iter().zip(largest.parts()).find(|(one, other)| one != other)?;
        let every = |length: u16| Some(Period { from: 0, length: length.into() });
        match varied {
            _ if largest.ending() == Ending::Misere && largest.alone().is_none() => None,
            (Part::Nim(one), Part::Nim(other)) => match (one.rule(), other.rule()) {
                (&Rule::Count { max, .. }, &Rule::Count { max: same, .. }) | (&Rule::UpTo(max), &Rule::UpTo(same)) => {
                    every(max + 1).filter(|_| max == same)
                }
                (Rule::Only(set), Rule::Only(same)) if set == same => set.period(),
                _ => None,
            },
            (Part::Amounts(piles), _) if piles.rule() == AmountRule::Odd => every(2),
            (Part::Amounts(piles), _) if piles.rule() == AmountRule::Powers => every(3),
            (Part::Rows(one), Part::Rows(other))
                if one.rule() == other.rule() && largest.ending() == Ending::Normal =>
            {
                one.rule().code().period(solver)
            }
            _ => None,
        }
    }
}

impl Display for StartRange {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [before, after] = &self.around;
        write!(f, "{before}{}..{}{after}", self.first, self.last())
    }
}

impl notation::Stored for StartRange {
    fn read(words: &mut notation::Words<'_>) -> Option<Self> {
        let text = words.rest().join(" ");
        let (head, tail) = text.split_once("..")?;
        let (before, after) = (head.trim_end_matches(char::is_numeric), tail.trim_start_matches(char::is_numeric));
        let (first, last) = (&head[before.len()..], &tail[..tail.len() - after.len()]);
        Self::new([before, after], first.parse().ok()?..=last.parse().ok()?)
    }
}

//! Rows of pins, from which a move takes some neighbours, and so may split a row. These are the *octal games*, of which
//! Kayles and Dawson's chess are two.
//!
//! The pins of all rows are numbered in one sequence, and keep their numbers when others fall. A move's place is the first
//! pin that it takes.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::str::FromStr;

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::family::limits::{MOST_MISERE_PINS, check_rows, check_start_of_rows, total, within};
use crate::family::part::Moves;
use crate::family::solver::{nim_sum, smallest_missing};
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit};
use crate::nim::{IllegalMove, MAX_STONES, Period};

/// Digit number `t` says what may remain of a row after `t` pins are taken. It is the sum of 1 for nothing, 2 for one
/// row, and 4 for two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; Code::MOST_DIGITS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowRule {
    Kayles,
    Dawson,
    Octal(Code),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rows {
    rule: RowRule,
    /// The length of each row at the start.
    frame: Vec<u16>,
    /// The pins of each row that stands now.
    standing: Vec<Range<u16>>,
}

impl Code {
    pub const MOST_DIGITS: usize = 6;
    /// The game for when no code is given: take two neighbours.
    pub const USUAL: Self = Self([0, 7, 0, 0, 0, 0]);

    /// Each number of pins that a move can take, with its digit.
    pub fn digits(self) -> impl Iterator<Item = (u16, u8)> {
        (1..).zip(self.0).filter(|&(_, digit)| digit > 0)
    }

    /// The most pins that a move can take.
    pub fn most(self) -> u16 {
        self.digits().last().map_or(0, |(count, _)| count)
    }

    /// Each move in a row of `length`: the pins that it leaves on its left, those that it takes, and those on its right.
    fn cuts(self, length: u16) -> impl Iterator<Item = [u16; 3]> {
        self.cuts_within(length, length)
    }

    /// Those of them that leave no more than `most_left` pins on the left.
    fn cuts_within(self, length: u16, most_left: u16) -> impl Iterator<Item = [u16; 3]> {
        self.digits().filter(move |&(count, _)| count <= length).flat_map(move |(count, digit)| {
            let cuts = (0..=most_left.min(length - count)).map(move |left| [left, count, length - count - left]);
            cuts.filter(move |&[left, _, right]| digit >> (u8::from(left > 0) + u8::from(right > 0)) & 1 == 1)
        })
    }

    /// The worth of a row of each length, at least up to `longest`.
    pub fn worths(self, longest: u16, solver: &Solver) -> Rc<[u16]> {
        solver.table(Ruleset::Rows(RowRule::Octal(self)), longest, |length, known| {
            let worth = |length: u16| known[usize::from(length)];
            // The other half of the moves are their mirror images.
            smallest_missing(self.cuts_within(length, length / 2).map(|[left, _, right]| worth(left) ^ worth(right)))
        })
    }

    /// The shortest period of the worths that their table proves. By the theorem of Guy and Smith, a repeat that holds from
    /// `from` up to `2 * from + length + most` holds for ever. That needs `from` to be at least 1.
    pub fn period(self, solver: &Solver) -> Option<Period> {
        let proved_by = |worths: Rc<[u16]>| {
            (1..worths.len() / 2).find_map(|length| {
                let compared = worths.len() - length;
                let differs = |&size: &usize| worths[size] != worths[size + length];
                let from = (1..compared).rfind(differs).map_or(1, |size| size + 1);
                (2 * from + length + usize::from(self.most()) <= compared).then_some(Period { from, length })
            })
        };
        // A short table is enough for most games, and takes far less work.
        [MAX_STONES / 5, MAX_STONES].into_iter().find_map(|longest| proved_by(self.worths(longest, solver)))
    }
}

/// The digits after the point, such as `137`.
impl FromStr for Code {
    type Err = Unfit;

    fn from_str(digits: &str) -> Result<Self, Unfit> {
        let (digits, mut code) = (digits.trim_end_matches('0'), [0; Self::MOST_DIGITS]);
        within((1..=Self::MOST_DIGITS).contains(&digits.len()), Unfit::Code)?;
        for (slot, digit) in code.iter_mut().zip(digits.bytes()) {
            within((b'0'..=b'7').contains(&digit), Unfit::Code)?;
            *slot = digit - b'0';
        }
        Ok(Self(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[..self.most().into()].iter().format("").fmt(f)
    }
}

impl RowRule {
    pub fn code(self) -> Code {
        match self {
            Self::Kayles => Code([7, 7, 0, 0, 0, 0]),
            Self::Dawson => Code([1, 3, 7, 0, 0, 0]),
            Self::Octal(code) => code,
        }
    }
}

impl Rows {
    pub fn new(rule: RowRule, lengths: &[u16]) -> Result<Self, Unfit> {
        check_rows(lengths).map(|()| Self::whole(rule, lengths))
    }

    fn whole(rule: RowRule, lengths: &[u16]) -> Self {
        let frame = lengths.iter().copied().filter(|&length| length > 0).collect_vec();
        Self { rule, standing: spans(&frame).collect(), frame }
    }

    /// Any code has both verdicts among these: the shortest row that has a move allows just one.
    pub fn deal(rule: RowRule, rng: &mut impl Rng) -> Layout {
        let mut lengths =
            |rows, lengths: Range<u16>| (0..rows).map(|_| rng.random_range(lengths.clone())).collect_vec();
        Layout::Sizes(match rule {
            RowRule::Kayles => lengths(2, 3..7),
            RowRule::Dawson => lengths(2, 4..10),
            RowRule::Octal(_) => lengths(2, 0..11),
        })
    }

    pub fn rule(&self) -> RowRule {
        self.rule
    }

    /// The length of each row that stands.
    pub fn lengths(&self) -> Vec<u16> {
        self.standing.iter().map(|row| row.end - row.start).collect()
    }

    /// The pins of each row at the start.
    pub fn frame(&self) -> impl Iterator<Item = Range<u16>> {
        spans(&self.frame)
    }

    /// The row in which a pin stands.
    pub fn row_of(&self, pin: u16) -> Option<&Range<u16>> {
        self.standing.iter().find(|row| row.contains(&pin))
    }

    /// The same rows with only the pins that `stands` picks.
    pub fn with_pins(&self, stands: impl Fn(u16) -> bool) -> Self {
        let runs = |row: Range<u16>| {
            let pins = row.filter(|&pin| stands(pin)).map(|pin| pin..pin + 1);
            pins.coalesce(|run, next| if run.end == next.start { Ok(run.start..next.end) } else { Err((run, next)) })
        };
        Self { standing: self.frame().flat_map(runs).collect(), ..self.clone() }
    }

    /// In Dawson's chess, the move that takes a cell with its neighbours.
    pub fn around(&self, cell: u16) -> Option<PartMove> {
        let row = self.row_of(cell)?;
        let first = row.start.max(cell.saturating_sub(1));
        Some(PartMove::new(first, row.end.min(cell + 2) - first))
    }

    /// The cell that such a move is made at.
    pub fn centre(&self, mv: PartMove) -> u16 {
        mv.place() + u16::from(self.around(mv.place()) != Some(mv))
    }
}

fn spans(lengths: &[u16]) -> impl Iterator<Item = Range<u16>> {
    lengths.iter().scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end))
}

impl Impartial for Rows {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        let lengths = if self.standing.is_empty() { vec![0] } else { self.lengths() };
        Some((Ruleset::Rows(self.rule), Layout::Sizes(lengths)))
    }

    fn moves(&self) -> Moves<'_> {
        let code = self.rule.code();
        Box::new(self.standing.iter().flat_map(move |row| {
            code.cuts(row.end - row.start).map(|[left, count, _]| PartMove::new(row.start + left, count))
        }))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        let row = self.row_of(mv.place()).ok_or(IllegalMove::NoSuchPile)?;
        let mut cuts = self.rule.code().cuts(row.end - row.start);
        cuts.any(|[left, count, _]| PartMove::new(row.start + left, count) == mv)
            .then_some(())
            .ok_or(IllegalMove::Amount)
    }

    fn apply(&mut self, mv: PartMove) {
        let index = self.standing.partition_point(|row| row.end <= mv.place());
        let Range { start, end } = self.standing[index];
        let left = [start..mv.place(), mv.place() + mv.count()..end];
        self.standing.splice(index..=index, left.into_iter().filter(|row| !row.is_empty()));
    }

    fn pieces(&self) -> Vec<Part> {
        let code = self.rule.code();
        let live = self.lengths().into_iter().filter(|&length| code.cuts(length).next().is_some());
        live.map(|length| Part::Rows(Self::whole(RowRule::Octal(code), &[length]))).collect()
    }

    fn size(&self) -> usize {
        total(&self.lengths())
    }

    fn check_misere(&self) -> Result<(), Unfit> {
        within(self.size() <= MOST_MISERE_PINS, Unfit::MisereRows)
    }

    fn check_start(&self) -> Result<(), Unfit> {
        check_start_of_rows(&self.lengths())
    }

    fn unmirrored(&self) -> Option<Layout> {
        Some(Layout::Sizes(self.lengths().into_iter().sorted().collect()))
    }

    fn mirror_move(&self) -> Option<PartMove> {
        let [row] = &self.standing[..] else { return None };
        let length = row.end - row.start;
        let middle = PartMove::new(row.start + (length - 1) / 2, 2 - length % 2);
        (self.rule.code() == RowRule::Kayles.code() && length > 2).then_some(middle)
    }

    fn worth_by_rule(&self, solver: &Solver) -> Option<u16> {
        let worths = self.rule.code().worths(self.frame.iter().copied().max().unwrap_or(0), solver);
        Some(nim_sum(self.standing.iter().map(|row| worths[row.len()])))
    }
}

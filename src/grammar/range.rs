//! The grammar of ranges: a game in which one number is written as two, such as the `1..20` of `1..20 take 1,3,6`.
//!
//! The line is read once for each size, with that size in the place of the two numbers.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::cursor::Cursor;
use super::flaw::{Fault, Flaw, RangeFlaw};
use super::lexer::Line;
use super::start::{self, Usual};
use super::word::Word as W;
use crate::game::range::StartRange;
use crate::game::setup::{Setup, Source};

/// What `/nim explain` can be asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explained {
    Game(Setup),
    Range(StartRange),
}

/// What stands between the two numbers, from the surest sign of a range to the least sure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    Dots,
    To,
    Dash,
}

/// Two numbers that may be the ends of a range.
#[derive(Clone)]
pub struct Ends<'a> {
    pub joint: Joint,
    /// Its first token, and the place after its last.
    from: Cursor<'a>,
    to: Cursor<'a>,
    sizes: RangeInclusive<u16>,
}

/// Whatever is a game as it stands, such as `20 take 1..4`, is that game, unless the line says `which`.
pub fn explained(line: Cursor<'_>) -> Result<Explained, Fault> {
    if let Some(which) = line.and_later().find(|place| place.is(W::Which)) {
        let rest = which.without(which.ahead(1));
        return range(Cursor::new(&rest), |_| true)?.ok_or_else(|| which.fault_here(RangeFlaw::Missing));
    }
    let is_meant = |ends: &Ends<'_>| match ends.joint {
        Joint::Dots => true,
        Joint::To => source(&ends.with(0)).is_ok(),
        Joint::Dash => false,
    };
    start::setup(line, Usual::TwentyOne).map(Explained::Game).or_else(|fault| range(line, is_meant)?.ok_or(fault))
}

fn range(line: Cursor<'_>, is_meant: impl Fn(&Ends<'_>) -> bool) -> Result<Option<Explained>, Fault> {
    let Some(ends) = Ends::surest(line.and_later(), is_meant)? else { return Ok(None) };
    ends.check(StartRange::MOST_SIZES)?;
    let sources: Vec<_> = (0..ends.count()).map(|index| source(&ends.with(index))).try_collect()?;
    ends.range(&sources).map(|range| Some(Explained::Range(range)))
}

fn source(line: &Line) -> Result<Source, Fault> {
    start::setup(Cursor::new(line), Usual::TwentyOne).map(|setup| setup.source)
}

impl<'a> Ends<'a> {
    /// The surest range that begins at one of these places. Two with dots are a fault.
    pub fn surest(
        places: impl Iterator<Item = Cursor<'a>>,
        is_meant: impl Fn(&Self) -> bool,
    ) -> Result<Option<Self>, Fault> {
        match &places.filter_map(Self::at).filter(is_meant).min_set_by_key(|ends| ends.joint)[..] {
            [one, other, ..] if one.joint == Joint::Dots => Err(other.fault(RangeFlaw::NotOneNumber)),
            found => Ok(found.first().cloned()),
        }
    }

    fn at(start: Cursor<'a>) -> Option<Self> {
        let mut c = start;
        let first = c.number().ok().filter(|_| !is_amount(start))?;
        let joints = [(W::Dots, Joint::Dots), (W::To, Joint::To), (W::FromAfter, Joint::To), (W::Dash, Joint::Dash)];
        let (is_circumfix, joint) = (c.is(W::FromAfter), c.one_of(&joints).ok()?);
        let last = c.number().ok()?;
        // `2027-01-08` is a date, and `1-3-5` a list.
        let goes_on = |mark: Cursor<'_>| mark.is(W::Dash) && mark.joins_numbers();
        if joint != Joint::Dots && (first >= last || goes_on(c) || goes_on(start.back())) {
            return None;
        }
        // Some languages have a word for `to` after the second number.
        let to = c.ahead((is_circumfix && c.is([W::To, W::MaxAfter]) && !c.ahead(1).is_number()).into());
        let from = if start.back().is(W::From) && joint == Joint::To { start.back() } else { start };
        Some(Self { joint, from, to, sizes: first..=last })
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// Checks that it has at most so many sizes, and is not the end of a list such as `1, 2, 3 ... 20`.
    pub fn check(&self, most: usize) -> Result<(), Fault> {
        let has_comma = self.from.back().is(W::Comma);
        let before = if has_comma { self.from.back().back() } else { self.from.back() };
        let is_rising = before.value().is_some_and(|number| number < (*self.sizes.start()).into());
        let is_plain = !has_comma && self.from.ahead(1).joins_numbers() && self.from.ahead(1).text() == "..";
        if self.joint == Joint::Dots && is_rising && !is_plain && !is_amount(before) && !before.back().is(W::Max) {
            return Err(before.through(self.to.back()).fault(Flaw::TwoSenses));
        }
        if (2..=most).contains(&self.count()) { Ok(()) } else { Err(self.fault(RangeFlaw::Sizes(most))) }
    }

    /// The line with the size at this index in the place of the range, or with its last size if there is none.
    fn with(&self, index: usize) -> Line {
        let mut line = self.from.line().clone();
        self.fill_in(&mut line, index);
        line
    }

    /// Does the same to a copy of the line. Of several ranges, the later must be filled in first.
    pub fn fill_in(&self, line: &mut Line, index: usize) {
        let size = self.sizes.clone().nth(index).unwrap_or(*self.sizes.end());
        line.put_number(self.from.index()..self.to.index(), size);
    }

    /// The range, given what has been read for each size.
    pub fn range(&self, sources: &[Source]) -> Result<StartRange, Fault> {
        let given = |source: &Source| if let Source::Given(start) = source { Some(start.clone()) } else { None };
        let starts: Option<Vec<_>> = sources.iter().take(self.count()).map(given).collect();
        let range = starts.and_then(|starts| StartRange::of(*self.sizes.start(), &starts));
        range.ok_or_else(|| self.fault(RangeFlaw::NotOneNumber))
    }

    pub fn fault(&self, flaw: RangeFlaw) -> Fault {
        self.from.through(self.to.back()).fault(flaw)
    }
}

/// Whether the number here is among the amounts that a move may take, where `1,3..9` means something else.
fn is_amount(number: Cursor<'_>) -> bool {
    let mut word = number.back();
    while word.is([W::Comma, W::Or, W::And]) && word.back().is_number() {
        // The list of `take 1 or 2, 1..15` ends with its `or`.
        if word.is(W::Comma) && word.back().back().is([W::Or, W::And]) {
            return false;
        }
        word = word.back().back();
    }
    while word.is([W::Filler, W::From, W::Open, W::Colon, W::Equals]) && !word.is([W::Brace, W::Take]) {
        word = word.back();
    }
    word.is([W::Take, W::Say, W::Only, W::Brace])
}

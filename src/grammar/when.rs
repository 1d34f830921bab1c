//! The one grammar of times, for the daily post, a tournament's start and a set's due date: `in 1h30m`,
//! `friday 20:00 Europe/Berlin`, `2027-01-08`, or a pasted timestamp.

use std::ops::Range;
use std::time::Duration;

use jiff::civil::{Date, Weekday};

use super::cursor::{Cursor, NotRead, Once, Parsed, only_if};
use super::duration::{Spare, duration, is_unit};
use super::flaw::TimeFlaw;
use super::time_of_day::{Half, TimeOfDay};
use super::vocabulary::Meaning;
use super::word::Word as W;
use super::zone;
use crate::game::when::{When, Zone};

const DAYS: [(W, NamedDay); 9] = [
    (W::Today, NamedDay::Ahead(0)),
    (W::Tomorrow, NamedDay::Ahead(1)),
    (W::Monday, NamedDay::Next(Weekday::Monday)),
    (W::Tuesday, NamedDay::Next(Weekday::Tuesday)),
    (W::Wednesday, NamedDay::Next(Weekday::Wednesday)),
    (W::Thursday, NamedDay::Next(Weekday::Thursday)),
    (W::Friday, NamedDay::Next(Weekday::Friday)),
    (W::Saturday, NamedDay::Next(Weekday::Saturday)),
    (W::Sunday, NamedDay::Next(Weekday::Sunday)),
];

pub fn is_weekday(c: Cursor<'_>) -> bool {
    DAYS.iter().any(|&(word, day)| c.is(word) && matches!(day, NamedDay::Next(_)))
}

/// What a time is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimeUse {
    Daily,
    Start,
    Due,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum NamedDay {
    /// So many days after today.
    Ahead(u32),
    Next(Weekday),
    On(Date),
}

/// What the phrases so far have said.
pub struct Timing<'a> {
    pub purpose: TimeUse,
    /// The grammar around this one keeps it up to date.
    pub spare: Spare,
    /// A length of time or a timestamp, which needs no zone.
    pub exact: Once<When>,
    pub day: Once<NamedDay>,
    pub time: Once<TimeOfDay>,
    pub half: Once<Half>,
    pub zone: Once<Zone>,
    /// Where each of its phrases stands.
    pub phrases: Vec<Range<Cursor<'a>>>,
    /// The places just after the day, and just after the time of day.
    pub after_day: Option<Cursor<'a>>,
    pub after_time: Option<Cursor<'a>>,
}

impl<'a> Timing<'a> {
    pub fn new(purpose: TimeUse) -> Self {
        Self {
            purpose,
            spare: Spare::PartOfTime,
            exact: Once::default(),
            day: Once::default(),
            time: Once::default(),
            half: Once::default(),
            zone: Once::default(),
            phrases: Vec::new(),
            after_day: None,
            after_time: None,
        }
    }

    pub fn phrase(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let start = *c;
        c.apply(self, &[|_, c| day_of_month(c), Self::due, Self::moment, Self::zone])?;
        self.phrases.push(start..*c);
        Ok(())
    }

    fn moment(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(
            self,
            &[Self::timestamp, Self::wait, Self::date, Self::day, Self::time_of_day, Self::half, Self::unclear_date],
        )
    }

    /// `due` and what follows it. Some languages have it after the time, or have one word for it and for `up to`.
    fn due(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(self.purpose == TimeUse::Due)?;
        let word = *c;
        c.need(W::Due)?;
        while !(c.is(W::One) && is_unit(c.ahead(1))) && c.eat([W::Colon, W::Equals, W::Filler, W::The, W::At]) {}
        c.optional(day_of_month)?;
        if word.is(W::DueOrAt) && c.value() < Some(24) && c.ahead(1).is(W::OClock) && c.ahead(1).is(W::Hours) {
            let hour = c.through(c.ahead(1 + usize::from(c.ahead(2).is_number() && c.ahead(2).is_attached())));
            if !c.back().is(W::At) {
                return Err(hour.fault(TimeFlaw::NoPurpose).into());
            }
        }
        // `until 18h` is a time of day, and `due 18h` a length of time.
        let is_time_of_day = c.back().is(W::At) || word.is(W::To) && c.ahead(1).is(W::OClock);
        let length = c.optional(|c| only_if(!is_time_of_day).and_then(|()| duration(c, self.spare)))?;
        if let Some(seconds) = length {
            c.eat(W::InAfter);
            return self.fill_wait(seconds, *c);
        }
        let follows_time = self.exact.is_filled() || self.day.is_filled() || self.time.is_filled();
        match c.apply(self, &[Self::moment]) {
            Err(NotRead::NoMatch) if word.is([W::Max, W::To]) || word.is(W::MaxAfter) && !follows_time => {
                Err(NotRead::NoMatch)
            }
            Err(NotRead::NoMatch) if follows_time => Ok(()),
            Err(NotRead::NoMatch) => {
                Err(word.through(if c.is_at_end() { word } else { *c }).fault(TimeFlaw::Unreadable).into())
            }
            read => read,
        }
    }

    fn timestamp(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let [Meaning::Moment(at)] = *c.meanings() else { return Err(NotRead::NoMatch) };
        c.advance();
        self.exact.fill(When::At(at), *c)
    }

    /// `in 30m`, or the same with its word after it.
    fn wait(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let has_word = c.eat(W::In);
        only_if(has_word || c.and_later().any(|later| later.is(W::InAfter)))?;
        let is_lone_number = c.is_number() && !c.ahead(1).is([W::Pile, W::Piles, W::Rounds, W::Stones]);
        match c.optional(|c| duration(c, self.spare))? {
            Some(seconds) if c.eat(W::InAfter) || has_word => self.fill_wait(seconds, *c),
            None if has_word && is_lone_number && self.purpose != TimeUse::Daily && !c.ahead(1).joins_numbers() => {
                Err(c.ahead(1).fault(TimeFlaw::Unreadable).into())
            }
            // `in 1:30` is no time of day.
            None if has_word && !c.back().is(W::At) && c.ahead(1).is(W::Colon) && c.ahead(1).joins_numbers() => {
                Err(c.ahead(3).fault(TimeFlaw::Unreadable).into())
            }
            _ => Err(NotRead::NoMatch),
        }
    }

    fn fill_wait(&mut self, seconds: u32, c: Cursor<'a>) -> Parsed {
        self.exact.fill(When::In(Duration::from_secs(seconds.into())), c)
    }

    /// `2027-01-08`. Only a date that begins with its year means the same everywhere.
    fn date(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(c.digits() == 4)?;
        let [year, month, day] = joined(c)?.1[..] else { return Err(NotRead::NoMatch) };
        let date = || Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
        self.after_day = Some(*c);
        self.day.fill(NamedDay::On(date().ok_or_else(|| c.fault(TimeFlaw::Date))?), *c)
    }

    /// Numbers that may be a date in either order, a clock such as `3+2`, or piles.
    fn unclear_date(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let follows_due = c.back().is([W::Due, W::The]);
        let may_be_start = self.purpose == TimeUse::Start && self.spare == Spare::MayBePile;
        let flaw = match joined(c)? {
            (W::Plus, numbers) if numbers.len() == 2 && self.purpose == TimeUse::Start => TimeFlaw::Clock,
            (W::Plus, _) => return Err(NotRead::NoMatch),
            (mark, numbers) => match numbers[..] {
                // Elsewhere, `5-7` is piles or amounts.
                [_, _] if mark != W::Dash || follows_due || may_be_start => TimeFlaw::Date,
                [..=31, ..=31, 20..=u16::MAX] => TimeFlaw::Date,
                _ => return Err(NotRead::NoMatch),
            },
        };
        Err(c.fault(flaw).into())
    }

    fn day(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let word = *c;
        self.day.fill(c.one_of(&DAYS)?, *c)?;
        self.after_day = Some(*c);
        // `tonight` is a day and a part of it.
        if word.is(W::Evening) { self.fill_half(Half::Evening, *c) } else { Ok(()) }
    }

    /// A zone, or an offset such as the `-5` of `9:00 -5`.
    fn zone(&mut self, c: &mut Cursor<'a>) -> Parsed {
        // `9:00-10:00` is a span of time.
        let is_offset = self.after_time == Some(*c) && c.ahead(1).is_attached() && (c.is(W::Plus) || !c.is_attached());
        let zone = match c.optional(zone::named)? {
            Some(zone) => zone,
            None => only_if(is_offset).and_then(|()| zone::offset(c))?,
        };
        self.zone.fill(zone, *c)
    }
}

/// Refuses the `8日` of `8日 20時`, which may be the eighth, or eight days from now.
fn day_of_month(c: &mut Cursor<'_>) -> Parsed {
    only_if(c.number()? <= 31)?;
    c.need(W::DayOfMonth)?;
    let has_time = c.and_later().any(|later| later.is(W::OClock) || later.is(W::Colon) && later.joins_numbers());
    only_if(!c.is(W::InAfter) && (has_time || c.is(W::Due)))?;
    Err(c.fault(TimeFlaw::Date).into())
}

/// Two or more numbers that one mark joins, with that mark.
fn joined(c: &mut Cursor<'_>) -> Parsed<(W, Vec<u16>)> {
    let mut numbers = vec![c.number()?];
    let mark = [W::Dash, W::Slash, W::Point, W::Plus].into_iter().find(|&mark| c.is(mark)).ok_or(NotRead::NoMatch)?;
    while c.joins_numbers() && c.eat(mark) {
        numbers.push(c.number()?);
    }
    only_if(numbers.len() > 1).map(|()| (mark, numbers))
}

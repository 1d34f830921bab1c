//! Times of day: `20:30`, `8pm`, `20h30`, `at 18`, `noon`.

use super::cursor::{Cursor, Parsed, only_if};
use super::duration::{Spare, is_counted, is_unit, sixtieths};
use super::flaw::TimeFlaw;
use super::when::{TimeUse, Timing};
use super::word::Word as W;
use super::zone::is_zone;

const HALVES: [(W, Half); 4] =
    [(W::Am, Half::Am), (W::Pm, Half::Pm), (W::Morning, Half::Morning), (W::Evening, Half::Evening)];

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum TimeOfDay {
    /// The hour, the minute and the second.
    Exact(u16, u16, u16),
    /// An hour below twelve and a minute, with nothing to show that it is on the 24-hour clock, as in `at 8`.
    EitherHalf(u16, u16),
    Noon,
    /// The end of its day.
    Midnight,
}

/// A part of the day. Unlike `12am` and `12pm`, twelve in the morning or the evening has no agreed meaning.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Half {
    Am,
    Pm,
    Morning,
    Evening,
}

impl Half {
    /// On the 24-hour clock, if this part of the day has such an hour.
    pub fn hour(self, hour: u16) -> Option<u16> {
        match (self, hour) {
            (Self::Am, 12) => Some(0),
            (Self::Am | Self::Morning, ..12) | (Self::Pm, 12..) | (Self::Evening, 16..) => Some(hour),
            (Self::Pm, 1..) | (Self::Evening, 4..12) => Some(hour + 12),
            _ => None,
        }
    }
}

impl<'a> Timing<'a> {
    pub(super) fn half(&mut self, c: &mut Cursor<'a>) -> Parsed {
        // German `am` is also "on".
        only_if(!c.is(W::Filler))?;
        self.fill_half(c.one_of(&HALVES)?, *c)
    }

    /// `tonight 8pm` says one thing twice.
    pub(super) fn fill_half(&mut self, half: Half, c: Cursor<'a>) -> Parsed {
        match (self.half.get(), half) {
            (Some(Half::Evening), Half::Pm) | (Some(Half::Morning), Half::Am) => return Ok(()),
            (Some(Half::Pm), Half::Evening) | (Some(Half::Am), Half::Morning) => self.half.0 = None,
            _ => {}
        }
        self.half.fill(half, c)
    }

    pub(super) fn time_of_day(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let time = c.one_of(&[(W::Noon, TimeOfDay::Noon), (W::Midnight, TimeOfDay::Midnight)]);
        self.time.fill(time.or_else(|_| self.in_numbers(c))?, *c)?;
        if follows_hour(*c) {
            self.fill_half(c.one_of(&HALVES)?, *c)?;
        }
        self.after_time = Some(*c);
        Ok(())
    }

    fn in_numbers(&self, c: &mut Cursor<'a>) -> Parsed<TimeOfDay> {
        let place = *c;
        let number = c.number()?;
        let mark = c.optional(|c| {
            only_if(c.joins_numbers())?;
            let mark = c.one_of(&[(W::Colon, W::Colon), (W::Point, W::Point)])?;
            Ok((mark, two_digits(c, mark)?))
        })?;
        let second =
            c.optional(|c| only_if(c.joins_numbers() && c.eat(W::Colon)).and_then(|()| two_digits(c, W::Colon)))?;
        // In `21 Uhr 90 Sekunden` the word for "o'clock" is that for a clock.
        let word = Some(*c).filter(|word| word.is(W::OClock) && !(word.is(W::Clock) && is_unit(word.ahead(2))));
        *c = c.ahead(word.is_some().into());
        let is_half_past = c.is(W::HalfAfter);
        let minute = match mark {
            Some((_, minute)) => Some(minute),
            None => c.optional(|c| self.minutes(c, word.is_some()))?,
        };
        only_if(!c.joins_numbers() || c.is([W::Plus, W::Comma]) && minute.is_some())?;

        let is_announced = self.purpose == TimeUse::Daily
            || place.back().is([W::At, W::Am, W::Pm, W::Morning, W::Evening]) && self.after_time != Some(place)
            || follows_hour(*c)
            || is_zone(*c);
        let follows_day = self.after_day == Some(place) || place.back().is(W::Begins);
        let is_time = match (mark, word) {
            (Some((W::Colon, _)), _) => true,
            // `2h` may be a length of time.
            (_, Some(word)) => {
                let follows_date = self.after_day == Some(place) || place.back().is(W::Due);
                !word.is(W::Hours) || number >= 12 || is_announced || follows_date
            }
            // `15.01` may be a date.
            (Some((_, 1..=12)), _) => self.purpose == TimeUse::Daily || follows_hour(*c) && !c.is(W::Filler),
            (Some(_), _) => is_announced || follows_day,
            _ if c.is([W::Stones, W::Pile]) || is_counted(place) && !follows_hour(*c) => false,
            _ if is_announced || place.has_leading_zero() && place.digits() == 4 => true,
            _ if !follows_day || number > 24 || c.past(W::Comma).is_number() => false,
            _ if self.spare == Spare::MayBePile => return Err(c.fault(TimeFlaw::TimeOrPile(":00")).into()),
            _ => true,
        };
        only_if(is_time)?;
        let is_bare = word.is_none_or(|word| word.is(W::TwelveHour))
            && !place.has_leading_zero()
            && self.purpose != TimeUse::Daily;
        Ok(match minute {
            None if place.digits() > 2 => TimeOfDay::Exact(number / 100, number % 100, 0),
            _ if is_bare && (1..12).contains(&number) && (minute.is_none() || is_half_past) => {
                TimeOfDay::EitherHalf(number, minute.unwrap_or(0))
            }
            _ => TimeOfDay::Exact(number, minute.unwrap_or(0), second.unwrap_or(0)),
        })
    }

    /// The minutes of `9時30分`, `9時半`, `20h30`, or the daily post's `9 30`.
    fn minutes(&self, c: &mut Cursor<'a>, has_oclock: bool) -> Parsed<u16> {
        if c.eat(W::HalfAfter) {
            Ok(30)
        } else if has_oclock && c.ahead(1).is(W::Minutes) {
            c.number().inspect(|_| c.advance())
        } else if self.purpose == TimeUse::Daily {
            only_if(c.digits() == 2).and_then(|()| c.number())
        } else {
            // `20 Uhr 30` is spaced evenly, whereas `20h 30` may end with a pile.
            let spare = if c.back().is_attached() { self.spare } else { Spare::PartOfTime };
            only_if(has_oclock).and_then(|()| sixtieths(c, spare, "m"))
        }
    }
}

/// The minutes or seconds after a mark. `9:5` may be five past or fifty, and `9.5` is left for the rule about dates.
fn two_digits(c: &mut Cursor<'_>, mark: W) -> Parsed<u16> {
    let (digits, number) = (c.digits(), c.number()?);
    only_if(digits == 2 || mark == W::Colon)?;
    if digits == 2 { Ok(number) } else { Err(c.fault(TimeFlaw::Unreadable).into()) }
}

/// Whether a part of the day stands here for the hour before it, and not for one that follows as in `21 午後8時`.
fn follows_hour(c: Cursor<'_>) -> bool {
    let has_own = c.ahead(1).is_number() && c.ahead(2).is([W::OClock, W::Colon]);
    c.is(HALVES.map(|half| half.0)) && !c.is([W::Today, W::Tomorrow]) && !has_own
}

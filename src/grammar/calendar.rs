//! Puts the phrases of a time together into a moment, or into the daily post's time of day.

use std::time::Duration;

use jiff::civil::{Date, Time};

use super::cursor::{Cursor, Parsed, only_if};
use super::duration::DAY;
use super::flaw::{Fault, Flaw, TimeFlaw};
use super::punctuation::punctuation;
use super::time_of_day::{Half, TimeOfDay};
use super::when::{NamedDay, TimeUse, Timing};
use super::word::Word as W;
use super::zone::is_zone;
use crate::game::Timestamp;
use crate::game::learning::daily::{Daily, LocalTime};
use crate::game::when::{When, Zone};

/// The last second of a day, at which a set that is due on that day closes.
const END_OF_DAY: Time = Time::constant(23, 59, 59, 0);

/// What a typed time leaves out.
#[derive(Clone, Debug)]
pub struct Here {
    pub now: Timestamp,
    /// The zone of a time that names none.
    pub zone: Zone,
}

impl Here {
    /// A server's zone is that of its daily post, and else UTC.
    pub fn new(now: Timestamp, daily: Option<&Daily>) -> Self {
        Self { now, zone: daily.map_or(Zone::UTC, |daily| daily.at.zone.clone()) }
    }

    /// The same, but in this zone if there is one.
    pub fn or_in(self, zone: Option<&Zone>) -> Self {
        Self { zone: zone.cloned().unwrap_or(self.zone), ..self }
    }

    /// A moment as it would be typed here, or a blank for none.
    pub fn write(&self, at: Option<Timestamp>) -> String {
        at.map(|at| When::Local(self.zone.local(at), self.zone.clone()).to_string()).unwrap_or_default()
    }
}

/// What the words of `/nim server daily` ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Schedule {
    Unchanged,
    Off,
    At(LocalTime),
}

pub fn schedule(line: Cursor<'_>, here: &Here) -> Result<Schedule, Fault> {
    let first = line.past([W::Filler, W::Clock, W::Colon, W::Mark]);
    if line.is_at_end() {
        return Ok(Schedule::Unchanged);
    } else if first.is(W::Off) && first.ahead(1).past([W::Filler, W::Mark, W::Point]).is_at_end() {
        return Ok(Schedule::Off);
    }
    let timing = time_alone(line, TimeUse::Daily)?;
    let zone = timing.zone.get().unwrap_or_else(|| here.zone.clone());
    let time = match (&timing.exact.0, &timing.day.0, timing.clock_time()?) {
        (Some(exact), None, None) if matches!(exact.value, When::At(_)) => {
            zone.local(exact.value.after(here.now)).time()
        }
        (Some(exact), ..) => return Err(exact.fault(TimeFlaw::NotEveryDay)),
        (_, Some(day), _) => return Err(day.fault(TimeFlaw::NotEveryDay)),
        (.., time) => time.ok_or_else(|| Fault::overall(TimeFlaw::NoTimeOfDay))?,
    };
    Ok(Schedule::At(LocalTime { time: Time::constant(time.hour(), time.minute(), 0, 0), zone }))
}

/// Reads a line that holds a time and nothing else.
pub fn time_alone(line: Cursor<'_>, purpose: TimeUse) -> Result<Timing<'_>, Fault> {
    let mut timing = Timing::new(purpose);
    line.read_all(&mut timing, &[Timing::phrase, |_, c| punctuation(c), |_, c| filler(c)]).map(|()| timing)
}

/// `off` is also a word for "from", and must not be taken for one.
fn filler(c: &mut Cursor<'_>) -> Parsed {
    only_if(!c.is(W::Off)).and_then(|()| c.need([W::Filler, W::The, W::In, W::At, W::From, W::Clock]))
}

impl<'a> Timing<'a> {
    /// Refuses a lone pile at `place` that may as well belong to the time beside it, as in `at 20 30`, `20:00 - 22`,
    /// `18 to 20h`, `UTC 2` or `8pm on the 30`.
    pub fn check_beside(&self, place: Cursor<'a>) -> Result<(), Fault> {
        let number = place.value().unwrap_or(0);
        let ends_at = |at: Cursor<'a>| self.phrases.iter().any(|phrase| phrase.end == at);
        let starts_at = |at: Cursor<'a>| self.phrases.iter().any(|phrase| phrase.start == at);
        let (before, after, joints) = (place.back(), place.ahead(1), [W::And, W::Dash, W::Plus, W::To]);
        let follows_hour = self.after_time == Some(place) && before.is_number() && !before.back().joins_numbers();
        let may_belong = before.is(joints) && ends_at(before)
            || after.is([W::Dash, W::To]) && starts_at(after.ahead(1))
            || before.is([W::From, W::The]) && after.is(W::At) && starts_at(after.ahead(1))
            || follows_hour && number.is_multiple_of(5)
            || is_zone(before) && number <= 14
            || ends_at(place) && starts_at(after) && number <= 31
            || before.is([W::The, W::Filler]) && self.time.is_filled() && !self.day.is_filled() && number <= 31;
        if may_belong && number < 60 { Err(place.fault_here(TimeFlaw::TimeOrPile(""))) } else { Ok(()) }
    }

    /// The moment that was named, if one was. One that is over `furthest` away has the flaw `too_far`.
    pub fn when(&self, here: &Here, furthest: Duration, too_far: impl Into<Flaw>) -> Result<Option<When>, Fault> {
        let when = self.named(here)?;
        match when.as_ref().map(|when| when.after(here.now)) {
            Some(at) if at <= here.now => Err(Fault::overall(TimeFlaw::Past)),
            Some(at) if at > here.now + furthest => Err(Fault::overall(too_far)),
            _ => Ok(when),
        }
    }

    fn named(&self, here: &Here) -> Result<Option<When>, Fault> {
        let time = self.clock_time()?;
        let day = match (&self.exact.0, &self.day.0, &self.time.0, &self.zone.0) {
            (None, None, None, None) => return Ok(None),
            (None, None, None, Some(zone)) => return Err(zone.fault(TimeFlaw::NoTimeOfDay)),
            (None, Some(day), None, _) if self.purpose == TimeUse::Start => {
                return Err(day.fault(TimeFlaw::NoTimeOfDay));
            }
            (None, ..) => self.day.get(),
            (Some(exact), None, None, None) => return Ok(Some(exact.value.clone())),
            (Some(exact), Some(day), ..) => return Err(exact.contradicts(day)),
            (Some(exact), _, None, Some(zone)) => return Err(exact.contradicts(zone)),
            // `in 2 days at 14:30`
            (Some(exact), _, Some(time), _) => match exact.value {
                When::In(wait) if wait.as_secs().is_multiple_of(DAY.into()) => {
                    Some(NamedDay::Ahead((wait.as_secs() / u64::from(DAY)).try_into().unwrap_or(u32::MAX)))
                }
                _ => return Err(exact.contradicts(time)),
            },
        };
        let zone = self.zone.get().unwrap_or_else(|| here.zone.clone());
        let on = |date: Date| {
            let date =
                if self.time.get() == Some(TimeOfDay::Midnight) { date.tomorrow().unwrap_or(date) } else { date };
            When::Local(date.to_datetime(time.unwrap_or(END_OF_DAY)), zone.clone())
        };
        let today = zone.local(here.now).date();
        let coming = std::iter::successors(Some(today), |date| date.tomorrow().ok());
        let is_ahead = |when: &When| when.after(here.now) > here.now;
        Ok(match day {
            Some(NamedDay::On(date)) => Some(on(date)),
            Some(NamedDay::Ahead(days)) => Some(on(today.saturating_add(Duration::from_hours(24 * u64::from(days))))),
            Some(NamedDay::Next(weekday)) => coming.filter(|date| date.weekday() == weekday).map(on).find(is_ahead),
            None => coming.map(on).find(is_ahead),
        })
    }

    /// The time of day on the 24-hour clock, if one was named.
    fn clock_time(&self) -> Result<Option<Time>, Fault> {
        let Some(time) = &self.time.0 else {
            return self.half.0.as_ref().map_or(Ok(None), |half| Err(half.fault(TimeFlaw::NoTimeOfDay)));
        };
        let (hour, minute, second) = match (time.value, self.half.get()) {
            (TimeOfDay::Noon, None | Some(Half::Pm)) => (Some(12), 0, 0),
            (TimeOfDay::Midnight, None | Some(Half::Am | Half::Evening)) => (Some(0), 0, 0),
            (TimeOfDay::Noon | TimeOfDay::Midnight, _) => (None, 0, 0),
            (TimeOfDay::EitherHalf(..), None) => return Err(time.fault(TimeFlaw::MorningOrEvening)),
            (TimeOfDay::EitherHalf(hour, minute), Some(half)) => (half.hour(hour), minute, 0),
            (TimeOfDay::Exact(hour, minute, second), half) => {
                (half.map_or(Some(hour), |half| half.hour(hour)), minute, second)
            }
        };
        let checked = || Time::new(hour?.try_into().ok()?, minute.try_into().ok()?, second.try_into().ok()?, 0).ok();
        checked().map(Some).ok_or_else(|| time.fault(TimeFlaw::Unreadable))
    }
}

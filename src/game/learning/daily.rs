//! A server's schedule for posting the daily puzzle.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::Duration;

use jiff::civil::Time;

use crate::game::notation::NotNotation;
use crate::game::when::Zone;
use crate::game::{Day, Language, Place, ServerId, Timestamp, Trouble};

/// A time of day on the clocks of one zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub time: Time,
    pub zone: Zone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub server: ServerId,
    /// Counts the saves, and is zero before the first.
    pub version: i64,
    pub place: Place,
    pub at: LocalTime,
    /// The language that Discord gave for the server when this was set, as no interaction will give it later.
    pub locale: Language,
    /// `None` if it is switched off, or has stopped itself.
    pub due_at: Option<Timestamp>,
    /// The day of the last puzzle that was posted in this channel.
    pub posted: Option<Day>,
    /// Why the latest posts have failed, and on how many days running.
    pub trouble: Option<(Trouble, i64)>,
}

impl LocalTime {
    /// Its first occurrence after `now`.
    pub fn next(&self, now: Timestamp) -> Option<Timestamp> {
        let days = std::iter::successors(self.zone.local(now).date().yesterday().ok(), |day| day.tomorrow().ok());
        days.map(|day| self.zone.moment(day.to_datetime(self.time))).find(|&at| at > now)
    }
}

impl Display for LocalTime {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.time.strftime("%H:%M"), self.zone)
    }
}

/// Reads a stored time.
impl FromStr for LocalTime {
    type Err = NotNotation;

    fn from_str(text: &str) -> Result<Self, NotNotation> {
        let (time, zone) = text.split_once(' ').ok_or(NotNotation)?;
        Ok(Self { time: Time::strptime("%H:%M", time).map_err(|_| NotNotation)?, zone: zone.parse()? })
    }
}

impl Daily {
    pub const FAILURES_TO_STOP: i64 = 3;
    /// The rest of one day, and a day in which the clocks go back. Only a wrong clock puts the next post further off.
    pub const LONGEST_WAIT: Duration = Duration::from_hours(50);

    /// A schedule that takes the place of an `earlier` one, and is due at once.
    pub fn new(server: ServerId, place: Place, at: LocalTime, earlier: Option<&Self>, now: Timestamp) -> Self {
        let is_same = |earlier: &&Self| earlier.place == place && earlier.trouble.is_none();
        let (version, posted) =
            (earlier.map_or(0, |old| old.version), earlier.filter(is_same).and_then(|old| old.posted));
        Self { server, version, place, at, locale: Language::ENGLISH, due_at: Some(now), posted, trouble: None }
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.due_at.is_some_and(|at| at <= now || at > now + Self::LONGEST_WAIT)
    }

    /// Moves on to the next time, and gives the local date if its puzzle is to be posted now. No puzzle is posted twice,
    /// and a post that was missed is not made up for if today's time is still to come.
    pub fn advance(&mut self, now: Timestamp) -> Option<Day> {
        let (today, next) = (self.at.zone.day(now), self.at.next(now));
        let is_today = |at: &Timestamp| self.at.zone.day(*at) == today;
        let is_time = self.due_at.as_ref().is_some_and(is_today) || !next.as_ref().is_some_and(is_today);
        self.posted.take_if(|day| !day.has_begun(now));
        let owed = (is_time && self.posted < Some(today)).then_some(today);
        self.posted = owed.or(self.posted);
        let mut times = std::iter::successors(next, |&at| self.at.next(at));
        self.due_at = times.find(|at| self.posted < Some(today) || !is_today(at));
        owed
    }

    pub fn switch_off(&mut self) {
        // A puzzle whose post has failed is still owed, if the schedule is set again that day.
        self.posted.take_if(|_| self.trouble.is_some());
        (self.due_at, self.trouble) = (None, None);
    }

    pub fn note_failure(&mut self, trouble: Trouble) {
        let days = self.trouble.map_or(0, |(_, days)| days).saturating_add(1);
        self.trouble = Some((trouble, days));
        self.due_at.take_if(|_| days >= Self::FAILURES_TO_STOP);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ChannelId;

    fn at(time: &str) -> Timestamp {
        humantime::parse_rfc3339_weak(&format!("{time}:00")).unwrap().into()
    }

    fn schedule(words: &str, now: &str) -> Daily {
        Daily::new(ServerId(1), Place { channel: ChannelId(1), server: None }, words.parse().unwrap(), None, at(now))
    }

    #[test]
    fn the_local_time_holds_through_both_changes_of_daylight_saving() {
        for (words, posts) in [
            ("09:00 Europe/Berlin", ["2027-03-26 05:00", "2027-03-27 08:00", "2027-03-28 07:00", "2027-03-29 07:00"]),
            ("09:00 Europe/Berlin", ["2027-10-29 12:00", "2027-10-30 07:00", "2027-10-31 08:00", "2027-11-01 08:00"]),
            // In spring this time does not happen, and in autumn it happens twice.
            ("02:30 Europe/Berlin", ["2027-03-26 12:00", "2027-03-27 01:30", "2027-03-28 01:30", "2027-03-29 00:30"]),
            ("02:30 Europe/Berlin", ["2027-10-29 12:00", "2027-10-30 00:30", "2027-10-31 00:30", "2027-11-01 01:30"]),
            ("00:00 UTC", ["2027-10-29 23:59", "2027-10-30 00:00", "2027-10-31 00:00", "2027-11-01 00:00"]),
        ] {
            let mut daily = schedule(words, posts[0]);
            for post in posts {
                assert_eq!(daily.due_at, Some(at(post)), "{words} {post}");
                assert!(daily.advance(at(post)).is_some());
            }
        }
    }

    #[test]
    fn each_post_has_the_puzzle_of_its_local_date() {
        for (words, first, day) in [
            ("08:30 Asia/Tokyo", "2027-03-01 23:30", "2027-03-02 00:00"),
            ("00:00 Pacific/Kiritimati", "2027-03-01 10:00", "2027-03-02 00:00"),
            // Summer time moves this one from after UTC's midnight to before it.
            ("16:30 America/Los_Angeles", "2027-03-02 00:30", "2027-03-01 00:00"),
        ] {
            let mut daily = schedule(words, first);
            for later in 0..30 {
                assert_eq!(daily.advance(daily.due_at.unwrap()), Some(Day(at(day).day().0 + later)), "{words}");
            }
        }
    }

    #[test]
    fn after_downtime_only_todays_puzzle_is_posted_and_not_before_its_time() {
        let mut daily = schedule("09:00 UTC", "2027-01-01 12:00");
        daily.advance(at("2027-01-01 12:00"));
        assert_eq!(daily.clone().advance(at("2027-01-05 08:00")), None);
        assert_eq!(daily.advance(at("2027-01-05 10:00")), Some(at("2027-01-05 00:00").day()));
        assert_eq!(daily.due_at, Some(at("2027-01-06 09:00")));
    }
}

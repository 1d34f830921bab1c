//! The moment at which a tournament starts or a set is due, and the time zones in which people name such moments.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::{self, Offset, TimeZone};

use super::notation::NotNotation;
use super::{Day, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    /// This long after it was asked for.
    In(Duration),
    At(Timestamp),
    /// When the clocks of this zone show this date and time.
    Local(DateTime, Zone),
}

/// The clocks of a place, with its summer time, or a fixed offset from UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl When {
    /// The moment, for something that was asked for `now`.
    pub fn after(&self, now: Timestamp) -> Timestamp {
        match self {
            &Self::In(wait) => now + wait,
            &Self::At(at) => at,
            Self::Local(local, zone) => zone.moment(*local),
        }
    }

    pub fn zone(&self) -> Option<&Zone> {
        if let Self::Local(_, zone) = self { Some(zone) } else { None }
    }
}

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// So many minutes ahead of UTC, if any place's clocks could be.
    pub fn offset(minutes: i32) -> Option<Self> {
        let offset = Offset::from_seconds(minutes.checked_mul(60)?).ok();
        offset.filter(|_| (-12 * 60..=14 * 60).contains(&minutes)).map(|offset| Self(TimeZone::fixed(offset)))
    }

    /// The zone with this name in the tz database. Some of its names are offsets that look like something else:
    /// `Etc/GMT-2` is two hours ahead of UTC, and `EST` has no summer time. They become plain offsets.
    pub fn named(name: &str) -> Option<Self> {
        let zone = tz::db().get(name).ok().filter(|zone| zone.iana_name().is_some())?;
        let is_offset = name.starts_with("Etc/") || ["UTC", "EST", "MST", "HST"].contains(&name);
        Some(Self(if is_offset { TimeZone::fixed(zone.to_offset(jiff::Timestamp::MAX)) } else { zone }))
    }

    /// What its clocks show at a moment.
    pub fn local(&self, at: Timestamp) -> DateTime {
        self.0.to_datetime(jiff::Timestamp::from_second(at.seconds()).unwrap_or_default())
    }

    /// The date on its calendars at a moment.
    pub fn day(&self, at: Timestamp) -> Day {
        Self::UTC.moment(self.local(at)).day()
    }

    /// When its clocks show `local`. Where they go forward over that time, it comes as much later, and where they go
    /// back over it, the first counts.
    pub fn moment(&self, local: DateTime) -> Timestamp {
        Timestamp(self.0.to_timestamp(local).unwrap_or(jiff::Timestamp::MAX).as_microsecond())
    }
}

impl Display for Zone {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.0.iana_name() {
            return f.write_str(name);
        }
        let minutes = self.0.to_offset(jiff::Timestamp::UNIX_EPOCH).seconds() / 60;
        write!(f, "UTC{}{}", if minutes < 0 { '-' } else { '+' }, minutes.abs() / 60)?;
        if minutes % 60 == 0 { Ok(()) } else { write!(f, ":{:02}", minutes.abs() % 60) }
    }
}

/// Reads a stored zone.
impl FromStr for Zone {
    type Err = NotNotation;

    fn from_str(text: &str) -> Result<Self, NotNotation> {
        let offset = || {
            let (sign, size) = text.strip_prefix("UTC")?.split_at_checked(1)?;
            let (hours, minutes) = size.split_once(':').unwrap_or((size, "0"));
            let minutes = 60 * i32::from(hours.parse::<u8>().ok()?) + i32::from(minutes.parse::<u8>().ok()?);
            Self::offset(if sign == "-" { -minutes } else { minutes }).filter(|zone| zone.to_string() == text)
        };
        offset().or_else(|| Self::named(text)).ok_or(NotNotation)
    }
}

//! Instants and days, in UTC.

use std::fmt;
use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// Microseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn from_seconds(seconds: i64) -> Self {
        Self(seconds.saturating_mul(1_000_000))
    }

    pub fn seconds(self) -> i64 {
        self.0 / 1_000_000
    }

    pub fn day(self) -> Day {
        Day(self.seconds() / 86_400)
    }

    /// To the second.
    pub fn in_utc(self) -> jiff::civil::DateTime {
        jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(self.seconds()).unwrap_or_default())
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_micros(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

fn micros(duration: Duration) -> i64 {
    duration.as_micros().try_into().unwrap_or(i64::MAX)
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self(time.duration_since(UNIX_EPOCH).map_or(0, micros))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(micros(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(micros(duration)))
    }
}

/// Days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    pub const LENGTH: Duration = Duration::from_hours(24);

    /// Monday is 0.
    pub fn weekday(self) -> i64 {
        (self.0.rem_euclid(7) + 3) % 7
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        Self(self.0.saturating_sub(self.weekday()))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The latest that has begun anywhere. The minute allows for a request that was made just before midnight, and is
    /// decided just after.
    pub fn latest(now: Timestamp) -> Self {
        const EARLIEST_ZONE: Duration = Duration::from_hours(14);
        (now + EARLIEST_ZONE + Duration::from_mins(1)).day()
    }

    /// Whether a stored day can be right. One that a wrong clock has put in the future is to be taken as no day at all.
    pub fn has_begun(self, now: Timestamp) -> bool {
        self <= Self::latest(now)
    }

    pub fn end(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(micros(Self::LENGTH))) + Self::LENGTH
    }
}

/// In UTC, to the second, in a form that spreadsheets read as a time.
impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_utc().strftime("%Y-%m-%d %H:%M:%S").fmt(f)
    }
}

/// A stretch of time in which players could not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Timestamp,
    pub to: Timestamp,
}

impl Outage {
    /// One outage that covers both.
    pub fn joined(self, other: Self) -> Self {
        Self { from: self.from.min(other.from), to: self.to.max(other.to) }
    }
}

/// The time, and what is known of whether players could move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub now: Timestamp,
    /// Every move that was made before this has arrived. No later flag may fall yet.
    pub confirmed: Timestamp,
    /// The latest outage, which reaches up to `now` while it lasts.
    pub outage: Option<Outage>,
}

impl Moment {
    pub fn is_down(self) -> bool {
        self.outage.is_some_and(|outage| outage.to >= self.now)
    }
}

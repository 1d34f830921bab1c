//! Times of day as people type them, with a zone: `09:00 Europe/Berlin`, `9.30 pm new york`, `9am`.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use itertools::Itertools;
use jiff::civil::Time;
use jiff::tz::{self, TimeZone};

use super::lexer::{Gap, Tokens, fold};
use crate::game::daily::LocalTime;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LocalTimeError {
    #[error("no time of day")]
    Time,
    /// With the time, and the zone whose name is most like the words.
    #[error("no such zone")]
    Zone(Box<LocalTime>),
}

impl FromStr for LocalTime {
    type Err = LocalTimeError;

    fn from_str(text: &str) -> Result<Self, LocalTimeError> {
        let (time, words) = split(text).ok_or(LocalTimeError::Time)?;
        if let Some(zone) = zone(&words) {
            return Ok(Self { time, zone });
        }
        let nearest = zone_names().min_by_key(|name| strsim::levenshtein(&city(name), &city(&words)));
        Err(LocalTimeError::Zone(Box::new(Self {
            time,
            zone: nearest.and_then(|name| zone(&name)).unwrap_or(TimeZone::UTC),
        })))
    }
}

impl Display for LocalTime {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02} {}", self.time.hour(), self.time.minute(), self.zone.iana_name().unwrap_or("UTC"))
    }
}

/// The ways in which the text might go on. Without a time, they are for nine in the morning.
pub fn local_time_completions(text: &str) -> impl Iterator<Item = LocalTime> {
    let (time, words) = split(text).unwrap_or_else(|| (Time::constant(9, 0, 0, 0), folded(text)));
    let exact = zone(&words);
    let names = zone_names().filter(|name| name.contains('/') && name.to_lowercase().contains(&words));
    let names = names.sorted_by_key(|name| (!city(name).starts_with(&words), name.clone()));
    exact.into_iter().chain(names.filter_map(|name| zone(&name))).map(move |zone| LocalTime { time, zone }).dedup()
}

/// In lower case and without accents, with `_` between its words, as in the names of zones.
fn folded(text: &str) -> String {
    fold(text).split([' ', ',']).filter(|word| !word.is_empty()).join("_")
}

/// The time, and the words of the zone, which may stand before it or after it.
fn split(text: &str) -> Option<(Time, String)> {
    let text = folded(text);
    let words = text.split('_').filter(|word| !["at", "in", "time", "daily"].contains(word)).collect_vec();
    (1..=words.len().min(3)).rev().find_map(|length| {
        let ((first, after), (before, last)) = (words.split_at(length), words.split_at(words.len() - length));
        [(first, after), (last, before)]
            .into_iter()
            .find_map(|(time, zone)| Some((read_time(&time.join(" "))?, zone.join("_"))))
    })
}

fn read_time(text: &str) -> Option<Time> {
    let mut tokens = Tokens::new(
        &text.replace("a.m", "am").replace("p.m", "pm").replace("noon", "12:00").replace("midnight", "0:00"),
    );
    let (_, first) = tokens.eat_number().filter(|&(gap, _)| gap != Gap::Minus)?;
    tokens.eat(&["h"]);
    let (hour, minute) = match tokens.eat_number() {
        Some((Gap::Minus | Gap::Plus, _)) => return None,
        // `9.5` may be half past or five past.
        Some((_, minute @ 1..10)) if !text.contains(&format!("0{minute}")) => return None,
        Some((_, minute)) => (first, minute),
        None if text.chars().filter(char::is_ascii_digit).count() > 2 => (first / 100, first % 100),
        None => (first, 0),
    };
    let hour = match tokens.word(0) {
        Some("am") if hour <= 12 => hour % 12,
        Some("pm") if hour > 0 => hour % 12 + 12 * (1 + hour / 24),
        Some("h") | None => hour,
        Some(_) => return None,
    };
    tokens.skip(1);
    Time::new(hour.try_into().ok()?, minute.try_into().ok()?, 0, 0).ok().filter(|_| tokens.next().is_none())
}

/// By its full name, its city, or whole hours from UTC. With no words it is UTC.
fn zone(words: &str) -> Option<TimeZone> {
    let hours = words
        .strip_prefix("utc")
        .or(words.strip_prefix("gmt"))
        .and_then(|hours| hours.replace('_', "").parse::<i16>().ok());
    let name = match hours {
        _ if words.is_empty() => "UTC".into(),
        // The database's names for these zones have the opposite sign.
        Some(hours) => format!("Etc/GMT{:+}", -i32::from(hours)),
        None => words.to_owned(),
    };
    let by_city = || zone_names().filter(|name| city(name) == words).min_by_key(String::len);
    tz::db().get(&name).ok().or_else(|| tz::db().get(&by_city()?).ok()).filter(|zone| zone.iana_name().is_some())
}

fn zone_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string())
}

fn city(name: &str) -> String {
    name.rsplit('/').next().unwrap_or(name).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_zones_are_read_as_people_type_them() {
        for (usual, typed) in [
            ("09:00 UTC", &["9", "9am", "9 A.M.", "09:00", "0900", "9h", "at 9:00 utc", "９：００", "nine am"][..]),
            ("09:30 Europe/Berlin", &["9.30 Europe/Berlin", "9h30 berlin", "europe/berlin 9:30am", "930, Berlin time"]),
            ("21:05 America/New_York", &["9:05 pm new york", "21:05 America/New_York"]),
            ("00:00 America/Sao_Paulo", &["12am São Paulo", "midnight sao paulo"]),
            ("12:00 Etc/GMT-2", &["12pm UTC+2", "noon gmt +2"]),
        ] {
            for text in typed.iter().chain([&usual]) {
                assert_eq!(text.parse::<LocalTime>().map(|time| time.to_string()).as_deref(), Ok(usual), "{text}");
            }
        }
        for text in ["", "Berlin", "24:00", "9:60", "13am", "9.5", "-9"] {
            assert_eq!(text.parse::<LocalTime>(), Err(LocalTimeError::Time), "{text}");
        }
        assert_eq!(
            "9 Europe/Berln".parse::<LocalTime>(),
            Err(LocalTimeError::Zone(Box::new("9 berlin".parse().unwrap())))
        );
        assert_eq!(local_time_completions("7pm berl").next(), "19:00 berlin".parse().ok());
    }
}

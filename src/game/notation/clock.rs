//! Time controls: `60s`, `3m+2s`, `1 min 30 sec`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::ParseError;
use super::lexer::{Gap, Tokens};
use crate::game::setup::TimeControl;

pub(super) fn read(tokens: &mut Tokens) -> Result<TimeControl, ParseError> {
    if matches!(tokens.gap(0), Some(Gap::Minus | Gap::Point)) {
        return Err(ParseError::Clock);
    }
    let base = seconds(tokens)?;
    let plus = tokens.gap(0) == Some(Gap::Plus) || tokens.eat(&["plus"]);
    let increment = if plus { seconds(tokens)? } else { 0 };
    TimeControl::new(base, increment).ok_or(ParseError::Clock)
}

/// Reads numbers with ever smaller units, and leaves any other number to be a pile.
pub(super) fn seconds(tokens: &mut Tokens) -> Result<u32, ParseError> {
    let mut read: Option<(u32, u32)> = None;
    while let (Some(number), Some(word)) = (tokens.number(0), tokens.word(1)) {
        let unit = match word {
            "w" | "week" | "weeks" => 604_800,
            "d" | "day" | "days" => 86_400,
            "h" | "hrs" | "hr" | "hour" | "hours" => 3600,
            "m" | "min" | "mins" | "minute" | "minutes" => 60,
            "s" | "sec" | "secs" | "seconds" => 1,
            // In `clock 1m 21 second` it says who begins.
            "second" if read.is_none() => 1,
            _ => break,
        };
        if read.is_some_and(|(_, last)| unit >= last || tokens.gap(0) == Some(Gap::Plus)) {
            break;
        }
        let before = read.map_or(0, |(total, _)| total);
        read = Some((before.saturating_add(number.saturating_mul(unit)), unit));
        tokens.skip(2);
    }
    // `clock 1m30` must not become a pile of 30.
    let unfinished = tokens.number(0).is_some() && tokens.gap(0) == Some(Gap::None);
    read.filter(|_| !unfinished).map(|(total, _)| total).ok_or(ParseError::Clock)
}

/// In the largest unit that measures it exactly.
pub(super) fn spelt(time: Duration) -> String {
    let (seconds, units) = (time.as_secs(), [(86_400, 'd'), (3600, 'h'), (60, 'm')]);
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds.is_multiple_of(size)).unwrap_or((1, 's'));
    format!("{}{unit}", seconds / size)
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut tokens = Tokens::new(text);
        let control = read(&mut tokens)?;
        tokens.next().map_or(Ok(control), |_| Err(ParseError::Clock))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |time: Duration| match time.as_secs() {
            seconds if seconds > 60 && seconds.is_multiple_of(60) => format!("{}m", seconds / 60),
            seconds => format!("{seconds}s"),
        };
        f.write_str(&spell(self.base()))?;
        if !self.increment().is_zero() {
            write!(f, "+{}", spell(self.increment()))?;
        }
        Ok(())
    }
}

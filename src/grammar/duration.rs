//! Lengths of time, and the clocks that are made of them: `90s`, `1 min 30`, `3m+2s`.

use super::cursor::{Cursor, NotRead, Parsed, only_if};
use super::flaw::TimeFlaw;
use super::word::Word as W;
use crate::game::setup::TimeControl;

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
pub const DAY: u32 = 24 * HOUR;
const UNITS: [(W, u32); 5] =
    [(W::Weeks, 7 * DAY), (W::Days, DAY), (W::Hours, HOUR), (W::Minutes, MINUTE), (W::Seconds, 1)];

/// What a number with no word of its own can be, where a time has come before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spare {
    /// The piles are known, or there are none to name.
    PartOfTime,
    MayBePile,
}

/// Numbers with ever smaller units, in seconds.
pub fn duration(c: &mut Cursor<'_>, spare: Spare) -> Parsed<u32> {
    length(c, spare, &[(HOUR, "m")])
}

/// The same. After each of the `divisible` units, a number can go without the next unit, whose letter stands beside it.
fn length(c: &mut Cursor<'_>, spare: Spare, divisible: &[(u32, &'static str)]) -> Parsed<u32> {
    let (mut total, mut unit) = part(c)?;
    while let Some((more, smaller)) = c.optional(|c| {
        c.eat(W::And);
        only_if(is_unit(c.ahead(1)))?;
        part(c).and_then(|next| only_if(next.1 < unit).map(|()| next))
    })? {
        (total, unit) = (total.saturating_add(more), smaller);
    }
    if let Some(&(_, letter)) = divisible.iter().find(|divisible| divisible.0 == unit) {
        let sixtieths = c.optional(|c| sixtieths(c, spare, letter))?.unwrap_or(0);
        total = total.saturating_add(u32::from(sixtieths) * unit / 60);
    }
    // `7d12` must not become a pile of 12.
    let number = c.ahead((c.is(W::Colon) && c.is_attached()).into());
    if number.is_number() && number.is_attached() && c.back().text().is_ascii() {
        return Err(number.ahead(1).fault(TimeFlaw::TimeOrPile("s")).into());
    }
    Ok(total)
}

/// One number and its unit, as the seconds in all and the seconds in that unit.
fn part(c: &mut Cursor<'_>) -> Parsed<(u32, u32)> {
    let count = c.value().or(c.is(W::One).then_some(1)).ok_or(NotRead::NoMatch)?;
    c.advance();
    c.one_of(&UNITS).map(|unit| (count.saturating_mul(unit), unit))
}

/// The minutes after an hour, or the seconds after a minute, where they have no unit: the 30 of `1h30` or `1 min 30`.
/// After a space only a round number is taken for them, since `clock 2m 21` is a clock and a pile.
pub fn sixtieths(c: &mut Cursor<'_>, spare: Spare, unit: &'static str) -> Parsed<u16> {
    only_if(!is_counted(*c) && !c.ahead(1).is(W::Stones))?;
    let place = *c;
    let count = c.number()?;
    only_if(count < 60 && (place.is_attached() || place.digits() == 2 && count.is_multiple_of(5)))?;
    if spare == Spare::MayBePile && !place.is_attached() && !place.has_leading_zero() {
        return Err(place.fault_here(TimeFlaw::TimeOrPile(unit)).into());
    }
    Ok(count)
}

/// Each player's time, and what a move adds. `None` if a clock cannot be that long or short.
pub fn time_control(c: &mut Cursor<'_>, spare: Spare) -> Parsed<Option<TimeControl>> {
    let base = length(c, spare, &[(HOUR, "m"), (MINUTE, "s")])?;
    let increment = if c.eat(W::Plus) { c.optional(|c| duration(c, spare))? } else { Some(0) };
    Ok(increment.and_then(|increment| TimeControl::new(base, increment)))
}

/// Whether the word here can only be a unit. `second` may also say who begins.
pub fn is_unit(c: Cursor<'_>) -> bool {
    c.is(UNITS.map(|unit| unit.0)) && !c.is([W::Second, W::Filler])
}

/// Whether the number here has a word or a mark after it that makes it something other than stones.
pub fn is_counted(number: Cursor<'_>) -> bool {
    let next = number.ahead(1);
    next.is([W::Rounds, W::Piles, W::Players, W::Times, W::Am, W::Pm])
        || is_unit(next)
        || next.is(W::OClock) && !next.is(W::Clock)
        || next.is([W::Colon, W::Point]) && next.joins_numbers()
        || number.digits() == 4 && next.joins_numbers() && !next.is(W::Comma)
}
